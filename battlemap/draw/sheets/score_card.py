"""The back of a placement sheet: the briefing over a turn track and a score card."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from battlemap.draw.core.colours import FAINT, GREY, INK, WHITE
from battlemap.draw.core.shapes import Line, Pen, Shape, Text, rectangle
from battlemap.draw.core.text_layout import text_width, wrap
from battlemap.draw.maps.briefing_rows import COLUMNS, rule_for_notes, section_rows
from battlemap.draw.pages.columns import Row, column_width, heading_rows, height_of, level_height
from battlemap.draw.pages.flow import Flow
from battlemap.draw.pages.page import POINT, Page, Paper
from battlemap.draw.pages.pagination import UnnumberedPage
from battlemap.draw.pages.striped_list import STRIPE
from battlemap.draw.sheets.table_set_up import TableSetUp
from battlemap.draw.table.zones import ink_of
from battlemap.model.game.scene import played_on
from battlemap.model.scenarios.deployment import Party
from battlemap.model.scenarios.words.briefing import TextSection, briefing

_SIZES = (9.5, 9, 8.5, 8, 7.5, 7)
"""In points."""
_OPEN_ENDED_TURNS, _TURNS_ABREAST, _MOST_TURNS = 12, 15, 30
_BLANK_LINES = 6
_BOX_PEN = Pen(GREY, 0.6 * POINT)
_GAP = 0.15


class _Entry(NamedTuple):
    """A line of the score card, with a box for each side that can score it."""

    text: str
    sides: Sequence[Party]
    bold: bool = False


def back_pages(setting: TableSetUp, paper: Paper) -> list[UnnumberedPage]:
    """One page, unless the briefing is too long for it even without the rulings."""
    scenario = setting.scenario and played_on(setting.scenario, setting.layout)
    sections = briefing(scenario, setting.options, setting.units) if scenario else ()
    scoring = next((section.bullets for section in sections if section.topic == "scoring"), ())
    # The front shows the table, and the card words the scoring.
    told = [s for s in sections if s.kind in ("scenario", "rulings") and not s.topic]
    title = scenario.name if scenario else setting.title
    facts = [scenario.game, setting.title, "briefing and score card"] if scenario else ["Score card"]
    flow = Flow(paper, title, " · ".join(filter(None, facts)), footer_lines=2)
    prose, card = _best_fit(setting, told, scoring, flow.page)
    flow.pour(prose, COLUMNS, _GAP)
    if prose:
        flow.need(height_of(card))
    flow.pour(card, 1, _GAP)
    rule_for_notes(flow.page)
    return flow.leaves("", scenario.credit if scenario else "")


def _best_fit(
    setting: TableSetUp, sections: Sequence[TextSection], scoring: Sequence[str], page: Page
) -> tuple[list[Row], list[Row]]:
    """The briefing and the card, in the largest lettering that lets them share the page."""

    def set_in(size: float, told: Sequence[TextSection]) -> tuple[list[Row], list[Row]]:
        card = [*_turn_track(setting, size, page.free_width), *_card(setting, scoring, size, page.free_width)]
        return section_rows(told, size, column_width(page.free_width, COLUMNS)), card

    essential = [section for section in sections if section.kind == "scenario"]
    for told, sizes in ((sections, _SIZES[:-1]), (essential, _SIZES)):
        for size in sizes:
            prose, card = set_in(size * POINT, told)
            if level_height(prose, COLUMNS) + _GAP + height_of(card) <= page.free_height:
                return prose, card
    return set_in(_SIZES[1] * POINT, sections)


def _sides(setting: TableSetUp) -> Sequence[Party]:
    return setting.deployment.sides or (Party("blue"), Party("orange"))


def _turn_track(setting: TableSetUp, size: float, width: float) -> Iterator[Row]:
    """A box to tick for each turn; and one for each side's points, if any are scored turn by turn."""
    scenario = setting.scene.terms
    limit = scenario.turns if scenario else None
    turns = range(1, min(limit or _OPEN_ENDED_TURNS, _MOST_TURNS) + 1)
    scorers = _sides(setting) if scenario and any(line.every_turn for line in scenario.scoring) else ()
    yield from heading_rows(
        "Turn track" + (" (no fixed limit)" if scenario and not limit else ""), size, width
    )
    indent = size * 7.5 if scorers else 0.0
    step = min((width - indent) / min(len(turns), _TURNS_ABREAST), 0.9)
    for first in range(0, len(turns), _TURNS_ABREAST):
        stretch = turns[first : first + _TURNS_ABREAST]
        for party in (None, *scorers):
            height = size * (2.3 if party else 3.2 - bool(scorers))
            shapes: list[Shape] = []
            if party:
                label = f"{party.side.capitalize()} scores"
                shapes.append(Text((0, -height / 2), label, size, ink_of(party.side), anchor="start"))
            for index, turn in enumerate(stretch):
                west = indent + index * step
                shapes.append(rectangle((west, -height, west + step, 0), None, _BOX_PEN))
                if not party:
                    shapes.append(
                        Text((west + size * 0.4, -size * 0.85), str(turn), size, INK, True, "start")
                    )
            yield Row(tuple(shapes), height, size * 0.6 * (not party))


def _card(setting: TableSetUp, scoring: Sequence[str], size: float, width: float) -> Iterator[Row]:
    sides = _sides(setting)
    lines = terms.scoring if (terms := setting.scene.terms) else ()
    entries = [
        _Entry(text, [party for party in sides if line.side in (None, party.side)])
        for line, text in zip(lines, scoring, strict=True)
    ]
    if not setting.scenario:
        entries = [_Entry("", sides)] * _BLANK_LINES
    totals = [_Entry("Total", sides, bold=True)] if entries else []
    step = min(1.25, width * 0.52 / len(sides))
    wests = {party: width - step * (len(sides) - index) for index, party in enumerate(sides)}
    yield from heading_rows("Score card", size, width)
    yield Row(tuple(_side_names(wests, step, size)), size * 1.7, size * 0.2, keep_with_next=True)
    for entry in (
        _Entry("Player", sides, True),
        *entries,
        *totals,
        _Entry("Result and signature", sides, True),
    ):
        texts = wrap(entry.text, size, width - step * len(sides) - size, entry.bold)
        height = size * max(2.4, 1.25 * len(texts) + 0.8)
        top = -(height - 1.25 * size * (len(texts) - 1)) / 2
        shapes: list[Shape] = [Line(((0, -height), (width, -height)), Pen(FAINT, 0.6 * POINT))]
        for row, text in enumerate(filter(None, texts)):
            shapes.append(Text((0, top - 1.25 * size * row), text, size, INK, entry.bold, "start"))
        for party, west in wests.items():
            scores = party in entry.sides
            shapes.append(rectangle((west, -height, west + step, 0), WHITE if scores else STRIPE, _BOX_PEN))
            shapes += [] if scores else [Text((west + step / 2, -height / 2), "–", size, GREY)]
        yield Row(tuple(shapes), height)


def _side_names(wests: dict[Party, float], width: float, size: float) -> Iterator[Shape]:
    for party, west in wests.items():
        name = party.side.capitalize()
        in_full = f"{name} ({party.role.lower()})" if party.role else name
        name = in_full if text_width(in_full, size * 0.9, bold=True) <= width - size / 3 else name
        yield Text((west + width / 2, -size * 0.9), name, size * 0.9, ink_of(party.side), bold=True)
