"""A book of scenarios. Each has two facing pages: the table on the left, and how to play on the right."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count

from battlemap.draw.core.shapes import Picture
from battlemap.draw.maps.atlas_front import AtlasEntry, cover, index_pages
from battlemap.draw.maps.briefing_rows import (
    ROOMY_TEXT,
    height_in_columns,
    put_whole_sections,
    rule_for_notes,
    section_pages,
)
from battlemap.draw.maps.scenario_pages import map_of, subtitle_of
from battlemap.draw.pages.page import POINT, Page, Paper
from battlemap.model.lengths import Units
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.words.briefing import TextSection, briefing

_SHARED = "Our general rulings"
_MAP_SHARE = 0.62
"""Of a page's height, for every table."""
_SIZES = tuple(size * POINT for size in (10.5, 9.5, 9, 8.5, 8))
_UNDER_A_MAP = _SIZES[2:]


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
    entries = [AtlasEntry(scenario.game, scenario.name, scenario.deployment()) for scenario in scenarios]

    def front(last_number: int) -> list[Picture]:
        pages = index_pages(entries, (_SHARED, last_number) if shared else None, paper)
        return [cover(entries, paper), *_bookmarked(_in_pairs(pages, 2, paper), "Index")]

    # The index comes first, so how long it runs must be known before any page has its number.
    first = 1 + len(front(0))
    pages: list[Picture] = []
    for index, (scenario, sections) in enumerate(zip(scenarios, briefings, strict=True)):
        number = first + len(pages)
        entries[index] = entries[index]._replace(number=number)
        own = [section for section in sections if section.kind in ("scenario", "rulings")]
        pages += _bookmarked(
            _in_pairs(_spread(scenario, own, units, paper, number), number, paper), scenario.name
        )
        if progress:
            progress(index + 1, len(scenarios))
    number = first + len(pages)
    subtitle = "Where the authors left a question open, these are our answers, and not theirs"
    back = section_pages(shared, ROOMY_TEXT, _SHARED, subtitle, paper, _numbers(number))
    return [*front(number), *pages, *_bookmarked(list(back), _SHARED)]


def _spread(
    scenario: Scenario, sections: Sequence[TextSection], units: Units, paper: Paper, number: int
) -> list[Page]:
    """The type is smaller only if that keeps it to two pages."""
    table_map = map_of(scenario, None, None, units)
    subtitle = subtitle_of(scenario, table_map)
    left = Page.headed(paper, scenario.name, subtitle, scenario.credit, str(number), is_map=True)
    table_map.put_in_frame(left, _MAP_SHARE * (left.height - 2 * left.margin))
    laying_out = [section for section in sections if section.topic in ("table", "map")]
    fitting = (
        s for s in _UNDER_A_MAP if height_in_columns(laying_out, s, left.free_width) <= left.free_height
    )
    over = put_whole_sections(left, laying_out, next(fitting, _UNDER_A_MAP[0]))
    rest = [section for section in sections if section in over or section not in laying_out]

    def set_in(size: float) -> list[Page]:
        return list(section_pages(rest, size, scenario.name, scenario.summary, paper, _numbers(number + 1)))

    right = next((pages for pages in map(set_in, _SIZES) if len(pages) == 1), None) or set_in(_SIZES[0])
    right[-1].north -= 2 * ROOMY_TEXT
    rule_for_notes(right[-1])
    return [left, *right]


def _in_pairs(pages: Sequence[Page], first_number: int, paper: Paper) -> list[Page]:
    """With a page for notes if need be, so that the next map is on the left too."""
    spare = Page.of(paper)
    spare.footer("", str(first_number + len(pages)))
    rule_for_notes(spare)
    return [*pages, spare] if len(pages) % 2 else [*pages]


def _numbers(first: int) -> Iterator[str]:
    return map(str, count(first))


def _shared_rulings(briefings: Sequence[Sequence[TextSection]]) -> list[TextSection]:
    """Once for each game, where each scenario's own sheet repeats them."""
    rulings: dict[str, dict[str, None]] = {}
    for sections in briefings:
        for section in sections:
            if section.kind == "general-rulings":
                rulings.setdefault(section.title, {}).update(dict.fromkeys(section.bullets))
    return [TextSection(title, (), tuple(bullets)) for title, bullets in rulings.items()]


def _bookmarked(pages: Sequence[Page], title: str) -> list[Picture]:
    return [page.picture("" if index else title) for index, page in enumerate(pages)]
