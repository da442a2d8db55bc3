"""A hex game in print: its map on one page, counters of a size to suit the map, and the aliens' cards."""

from collections.abc import Iterator, Mapping, Sequence

from battlemap.draw.core.colours import GREY, INK, SIDE_COLOURS, WHITE, mixed
from battlemap.draw.core.shapes import Colour, Group, Line, Pen, Shape, Text, rectangle
from battlemap.draw.core.text_layout import shortened, size_to_fit
from battlemap.draw.maps.map_sheet import TableMap
from battlemap.draw.models.hex_counters import SHARE_OF_HEX, STATES, counter_for, face_colours, face_shapes
from battlemap.draw.pages.columns import height_of, paragraph_rows, pour
from battlemap.draw.pages.page import POINT, Page, Paper
from battlemap.draw.pages.pagination import UnnumberedPage
from battlemap.draw.sheets.table_set_up import TableSetUp
from battlemap.draw.sheets.true_scale import CUT, blank_page, ruled_foot
from battlemap.files.default_set_up import forces_for
from battlemap.model.forces.force import Force
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.hexmap import HexMap
from battlemap.rules.checks.support_check import unrefereed
from battlemap.rules.engine.registry import rules_of
from battlemap.rules.special.dimension_x.alien_deck import AlienDeck

Face = tuple[Colour, Sequence[Shape]]
"""A colour, and what is printed on it, 1 across."""

SMALLEST_COUNTER, LARGEST_COUNTER = 0.5, 1.0
_GAP = 0.12
_HOW = (
    "Cut out each pair, fold it back along the dashes, and glue it round a scrap of card. The figures are "
    "dice, range and movement points, by the house rules. A Marine’s pale side means out of ammo."
)
_CARD_WIDTH, _CARD_HEIGHT = 1.8, 2.25
_INSET, _HEAD = 0.12, 0.55


def map_page(setting: TableSetUp, hexmap: HexMap, paper: Paper) -> tuple[UnnumberedPage, float]:
    """With the width of a hex on it, in inches of paper."""
    table = setting.layout.table
    page = Page.of(paper, landscape=table.width > table.depth)
    page.heading(setting.title, setting.subtitle(""), north_arrow=True)
    page.south += 0.1
    table_map = TableMap(setting.deployment, units=setting.units)
    scale, _ = table_map.arrangement(page.free_width, page.free_height)
    table_map.put_on(page, page.free_height)
    credit = setting.scenario.credit if setting.scenario else ""
    return UnnumberedPage(
        page, setting.title, credit, setting.layout.seed
    ), hexmap.grid.across * scale * page.zoom


def counter_pages(
    setting: TableSetUp, forces: Mapping[Side, Force], paper: Paper, across: float
) -> Iterator[UnnumberedPage]:
    """For hexes so many inches `across`. A side that is given no force has the sample one."""
    if setting.scenario is None:
        return
    sides = tuple(party.side for party in setting.deployment.sides)
    pairs = list(_pairs(forces_for(setting.scenario, sides, options=setting.options) | dict(forces)))
    side = min(max(across * SHARE_OF_HEX, SMALLEST_COUNTER), LARGEST_COUNTER)
    while pairs:
        page = blank_page(paper)
        page.west, page.east, page.north = page.west + 0.1, page.east - 0.1, page.north - 0.2
        page.heading("Counters", f"{setting.scenario.name} · fronts and backs")
        rows = paragraph_rows(_HOW, 9 * POINT, page.free_width)
        page.add([*pour(rows, page.free)[0], *ruled_foot(page, setting.units)], height_of(rows) + 0.2)
        abreast = int((page.free_width + _GAP) / (2 * side + _GAP))
        while pairs and page.free_height > side + _GAP:
            line, pairs = pairs[:abreast], pairs[abreast:]
            for index, pair in enumerate(line):
                fold = page.west + side + index * (2 * side + _GAP), page.north - side / 2
                page.add([Group(tuple(_folded(pair, side)), fold, side)])
            page.north -= side + _GAP
        yield UnnumberedPage(page, footnote="House counters. Print at actual size.")


def _pairs(forces: Mapping[Side, Force]) -> Iterator[tuple[Face, Face]]:
    """The first side is the Marines. An alien is alike on both faces."""
    for index, (side, force) in enumerate(forces.items()):
        for number, profile in enumerate(force.profiles(), 1):
            front = counter_for(profile, side, number, index == 0)
            back = front._replace(has_ammo=False)
            yield (face_colours(front)[0], face_shapes(front)), (face_colours(back)[0], face_shapes(back))
    stunned, paralyzed = (_marker(word.capitalize(), *colours) for word, colours in STATES.items())
    yield from [(stunned, paralyzed)] * -(-next(iter(forces.values())).size // 2)


def _marker(word: str, fill: Colour, ink: Colour) -> Face:
    size = size_to_fit(word, 0.2, 0.86, bold=True)
    return fill, [Text((0, 0.13), word[0], 0.56, ink, True), Text((0, -0.29), word, size, ink, True)]


def _folded(pair: tuple[Face, Face], side: float) -> Iterator[Shape]:
    """Side by side, so that both are upright once folded, on any printer."""
    for east, (fill, shapes) in zip((-0.5, 0.5), pair, strict=True):
        yield Group((rectangle((-0.5, -0.5, 0.5, 0.5), fill), *shapes), (east, 0))
    fold, width = ((0, -0.5), (0, 0.5)), CUT.width / side
    yield Line(fold, Pen(WHITE, width))
    yield Line(fold, Pen(INK, width, (0.06, 0.06)))
    yield rectangle((-1, -0.5, 1, 0.5), None, Pen(INK, width))


def card_pages(setting: TableSetUp, paper: Paper) -> Iterator[UnnumberedPage]:
    """They share their edges, so that one cut parts two."""
    if setting.scenario is None or unrefereed(setting.scenario):
        return
    state = State(setting.scene)
    deck = rules_of(state.scene.terms).first(AlienDeck)
    if deck is None:
        return
    colour = SIDE_COLOURS[deck.aliens(state)]
    cards = [_card("Activation", card.name, card.wording, colour) for card in deck.cards]
    cards += [
        _card("Mission Goal", goal.name, deck.goal_wording(state, goal), mixed(colour, WHITE, 0.6))
        for goal in deck.mission_goals
    ]
    while cards:
        page = blank_page(paper)
        page.west, page.north = page.west + 0.1, page.north - 0.2
        page.heading("The aliens’ cards", f"{setting.scenario.name} · shuffle each kind apart")
        abreast, down = int(page.free_width / _CARD_WIDTH), int(page.free_height / _CARD_HEIGHT)
        for index, card in enumerate(cards[: abreast * down]):
            row, column = divmod(index, abreast)
            page.add([Group(card, (page.west + column * _CARD_WIDTH, page.north - row * _CARD_HEIGHT))])
        cards = cards[abreast * down :]
        yield UnnumberedPage(page, footnote=f"Cards for {setting.scenario.name}")


def _card(kind: str, name: str, text: str, colour: Colour) -> tuple[Shape, ...]:
    """Hanging from the origin."""
    width, room = _CARD_WIDTH - 2 * _INSET, _CARD_HEIGHT - _HEAD - 2 * _INSET
    tries = [paragraph_rows(text, points * POINT, width) for points in (11, 9, 7.5, 6, 4)]
    rows = next((rows for rows in tries if height_of(rows) <= room), tries[-1])
    size = max(size_to_fit(name, 13 * POINT, width, bold=True), 7 * POINT)
    return (
        rectangle((0, -_HEAD, _CARD_WIDTH, 0), colour),
        Text((_INSET, -0.15), kind.upper(), 6.5 * POINT, mixed(GREY, INK, 0.6), True, "start"),
        Text((_INSET, -0.36), shortened(name, size, width, bold=True), size, INK, True, "start"),
        *pour(rows, (_INSET, _INSET - _CARD_HEIGHT, _CARD_WIDTH - _INSET, -_HEAD - _INSET))[0],
        rectangle((0, -_CARD_HEIGHT, _CARD_WIDTH, 0), None, CUT),
    )
