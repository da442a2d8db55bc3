"""The aliens' activation and Mission Goal cards, to cut out."""

from collections.abc import Iterator

from battlemap.draw.core.colours import GREY, INK, SIDE_COLOURS, WHITE, mixed
from battlemap.draw.core.shapes import Colour, Group, Shape, Text, rectangle
from battlemap.draw.core.text_layout import shortened, size_to_fit
from battlemap.draw.pages.columns import height_of, paragraph_rows, pour
from battlemap.draw.pages.page import POINT, Paper
from battlemap.draw.pages.pagination import UnnumberedPage
from battlemap.draw.sheets.table_set_up import TableSetUp
from battlemap.draw.sheets.true_scale import CUT, blank_page
from battlemap.model.game.scene import Scene
from battlemap.model.game.state import State
from battlemap.rules.checks.support_check import unrefereed
from battlemap.rules.engine.registry import rules_of
from battlemap.rules.special.dimension_x.alien_deck import AlienDeck

WIDTH, HEIGHT = 1.8, 2.25
_INSET, _HEAD = 0.12, 0.55


def card_pages(setting: TableSetUp, paper: Paper) -> Iterator[UnnumberedPage]:
    """They share their edges, so that one cut parts two."""
    if setting.scenario is None or unrefereed(setting.scenario):
        return
    state = State(Scene(layout=setting.layout, scenario=setting.scenario, options=dict(setting.options)))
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
        abreast, down = int(page.free_width / WIDTH), int(page.free_height / HEIGHT)
        for index, card in enumerate(cards[: abreast * down]):
            row, column = divmod(index, abreast)
            page.add([Group(card, (page.west + column * WIDTH, page.north - row * HEIGHT))])
        cards = cards[abreast * down :]
        yield UnnumberedPage(page, footnote=f"Cards for {setting.scenario.name}")


def _card(kind: str, name: str, text: str, colour: Colour) -> tuple[Shape, ...]:
    """Hanging from the origin."""
    width, room = WIDTH - 2 * _INSET, HEIGHT - _HEAD - 2 * _INSET
    tries = [paragraph_rows(text, points * POINT, width) for points in (11, 9, 7.5, 6, 4)]
    rows = next((rows for rows in tries if height_of(rows) <= room), tries[-1])
    size = max(size_to_fit(name, 13 * POINT, width, bold=True), 7 * POINT)
    return (
        rectangle((0, -_HEAD, WIDTH, 0), colour),
        Text((_INSET, -0.15), kind.upper(), 6.5 * POINT, mixed(GREY, INK, 0.6), True, "start"),
        Text((_INSET, -0.36), shortened(name, size, width, bold=True), size, INK, True, "start"),
        *pour(rows, (_INSET, _INSET - HEIGHT, WIDTH - _INSET, -_HEAD - _INSET))[0],
        rectangle((0, -HEIGHT, WIDTH, 0), None, CUT),
    )
