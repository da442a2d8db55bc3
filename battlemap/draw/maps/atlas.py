"""A book of scenarios: its contents, each map with its briefing, and the rulings that they share."""

from collections.abc import Callable, Sequence
from itertools import count, repeat

from battlemap.draw.core.colours import GREY, INK
from battlemap.draw.core.shapes import Line, Pen, Picture, Text
from battlemap.draw.core.text_layout import shortened, text_width
from battlemap.draw.maps.scenario_pages import COLUMNS, ROOMY_TEXT, briefed_pages, section_rows, text_pages
from battlemap.draw.pages.columns import Row, column_width, heading_rows
from battlemap.draw.pages.page import POINT, Page, Paper
from battlemap.model.english import counted
from battlemap.model.lengths import Units
from battlemap.model.scenarios.briefing import TextSection, briefing
from battlemap.model.scenarios.scenario import Scenario

TITLE = "Atlas of deployment maps"

_SHARED = "Our general rulings"
_ENTRY = 11 * POINT

Entry = tuple[str, str, int]
"""A heading, a name under it, and a page number."""


def atlas(
    scenarios: Sequence[Scenario],
    units: Units = "in",
    paper: Paper = "a4",
    progress: Callable[[int, int], None] | None = None,
) -> list[Picture]:
    """Each scenario under its default options. `progress` is told how many are done, and of how many."""
    games = list(dict.fromkeys(scenario.game for scenario in scenarios))
    scenarios = sorted(scenarios, key=lambda scenario: games.index(scenario.game))
    briefings = [briefing(scenario, None, units) for scenario in scenarios]
    shared = _shared_rulings(briefings)
    names = [(scenario.game, scenario.name) for scenario in scenarios]
    names += [("For every scenario", _SHARED)] if shared else []
    # The contents come first, so how long they run must be known before any page has its number.
    first = 1 + len(_contents([(*name, 0) for name in names], len(scenarios), paper))
    pages: list[Picture] = []
    starts = []
    for scenario, sections in zip(scenarios, briefings, strict=True):
        starts.append(first + len(pages))
        own = [section for section in sections if section.kind != "general-rulings"]
        pages += briefed_pages(scenario, own, None, None, units, paper, starts[-1])
        if progress:
            progress(len(starts), len(scenarios))
    starts.append(first + len(pages))
    rows = section_rows(shared, ROOMY_TEXT, _column_width(paper))
    subtitle = "Where the authors left a question open, these are our answers, and not theirs"
    pages += _bookmarked(
        list(text_pages(rows, _SHARED, subtitle, paper, map(str, count(starts[-1])))), _SHARED
    )
    entries = [(*name, start) for name, start in zip(names, starts, strict=False)]
    return _contents(entries, len(scenarios), paper) + pages


def _shared_rulings(briefings: Sequence[Sequence[TextSection]]) -> list[TextSection]:
    """Once for each game, where each scenario's own sheet repeats them."""
    rulings: dict[str, dict[str, None]] = {}
    for sections in briefings:
        for section in sections:
            if section.kind == "general-rulings":
                rulings.setdefault(section.title, {}).update(dict.fromkeys(section.bullets))
    return [TextSection(title, (), tuple(bullets)) for title, bullets in rulings.items()]


def _contents(entries: Sequence[Entry], scenarios: int, paper: Paper) -> list[Picture]:
    width = _column_width(paper)
    rows: list[Row] = []
    last_heading = None
    for heading, name, number in entries:
        if heading != last_heading:
            rows += heading_rows(heading, _ENTRY, width)
        rows.append(_entry_row(name, number, width))
        last_heading = heading
    subtitle = f"{counted(scenarios, 'scenario')}, each with its map and its briefing"
    return _bookmarked(list(text_pages(rows, TITLE, subtitle, paper, repeat(""))), TITLE)


def _entry_row(name: str, number: int, width: float) -> Row:
    name, middle = shortened(name, _ENTRY, width - 0.6), -_ENTRY * 1.1
    foot = middle - _ENTRY * 0.33
    leader = (text_width(name, _ENTRY) + 0.08, foot), (width - 0.3, foot)
    shapes = (
        Text((0, middle), name, _ENTRY, INK, anchor="start"),
        Line(leader, Pen(GREY, 0.6 * POINT, (0.6 * POINT, 3 * POINT))),
        Text((width, middle), str(number), _ENTRY, INK, anchor="end"),
    )
    return Row(shapes, _ENTRY * 1.9)


def _column_width(paper: Paper) -> float:
    return column_width(Page.of(paper).free_width, COLUMNS)


def _bookmarked(pages: Sequence[Page], title: str) -> list[Picture]:
    return [page.picture("" if index else title) for index, page in enumerate(pages)]
