"""How a ruleset's models are handled on screen.

The base class is the skirmish way. A ruleset that differs has a package here, named for it, whose module
`handling` has one subclass.
"""

import importlib
from collections.abc import Iterable
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING

import shapely
from pygame import FRect, Surface

from battlemap.app.board.board import model_sprite
from battlemap.app.game.handling.model_drag import ModelDrag
from battlemap.app.game.handling.placing import ModelPlacer
from battlemap.app.tools.drags import Drag
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Pointer
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import INK, SIDE_COLOURS, faded, mixed
from battlemap.draw.core.shapes import Pen, Shape, area_of
from battlemap.draw.table.front_arcs import arc_shapes
from battlemap.geometry.plane import EPSILON, Point, shifted
from battlemap.model.frozen import Side
from battlemap.model.game.clock import ORDERS, Order
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import TROOPER_BASE, spell_number
from battlemap.rules.engine.attempts import Ordering
from battlemap.rules.engine.dispatch import all_answers
from battlemap.rules.engine.hooks.turn import allowances_in, objection_to
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.play.activation import GiveOrder, inches_left, is_watching, objection_to_moving
from battlemap.rules.play.moving import Move
from battlemap.rules.table.routes import moves_of

if TYPE_CHECKING:
    from battlemap.app.game.screen import GameScreen


SHUFFLE = 1.0
"""A model that has moved, with no more inches left than these, has gone where it was wanted."""

ORDER_TIPS: dict[Order, str] = {
    "overwatch": "Stay here, and try to shoot at an enemy that moves in sight this turn (O)",
    "snap-fire": "Move and shoot, in either order. A model that you drag is under this order",
    "lock-fire": "Stay here, and shoot with better odds (X)",
}


class Handling:
    """Attacks, offers, questions and the computer's play are the same in every ruleset, and are not here."""

    def __init__(self, screen: "GameScreen") -> None:
        self.screen = screen

    def placer(self) -> ModelPlacer:
        """For the questions that a click on the table answers."""
        return ModelPlacer(self.screen)

    # Moving

    def drag(self, start: Point, model: Model) -> Drag:
        """For a player's model, taken hold of at `start`. Attacks are shown from where its `things` are."""
        return ModelDrag(self.screen, start, model)

    def nudge(self, model: Model, by: Point) -> None:
        """For an arrow key."""
        self.screen.do(Move(model, shifted(model.at, by)))

    def turn(self, model: Model, degrees: float) -> None:
        """For Q and E."""
        self.screen.nudges.turn(degrees)

    def click(self, at: Point, pointer: Pointer) -> bool:
        """True if it has used a click on the table that neither answers a question nor attacks."""
        return False

    def can_move(self, model: Model) -> bool:
        """Whether it has any move left. An activation ends by itself once nothing can move or act."""
        done = self.screen.state.clock.activation(model.id)
        return not done.rushed and max(self._ranges(model), default=0) > SHUFFLE * bool(done.moved)

    def _ranges(self, model: Model) -> list[float]:
        """How far it may still go, with a rush and without."""
        state = self.screen.state
        ways = (way for way in (True, False) if not objection_to_moving(state, model, model, 0, way))
        return [
            inches for inches in dict.fromkeys(inches_left(state, model, w) for w in ways) if inches > EPSILON
        ]

    # On the table

    def reach(self, model: Model) -> Iterable[Shape] | None:
        """Where the selected model can go, if it may act. Kept until the state or the zoom changes.

        None while that is being worked out, to be asked again.
        """
        state, colour = self.screen.state, SIDE_COLOURS[model.side]
        if not self.screen.ways.are_ready(state, model):
            return None
        moves, pen = moves_of(state, model), Pen(mixed(colour, INK, 0.3), self.screen.board.size * 0.08)
        regions = (shapely.simplify(moves.reach(inches), 0.005) for inches in self._ranges(model))
        return [area_of(region, faded(colour, 0.16), pen) for region in regions]

    def under(self, state: State) -> Iterable[Shape]:
        """Under the models, in every frame. `state` shows a dragged or gliding model where it has got to."""
        if (arc := allowances_in(state).front_arc) and arc < 360:
            for model in state.troops():
                is_lit = model.id in self.screen.selection or is_watching(state, model)
                yield from arc_shapes(model, arc, self.screen.board.size, is_lit)

    def over(self, state: State) -> Iterable[Shape]:
        """Over the models, likewise."""
        return ()

    def tags(self, conditions: dict[str, list[str]]) -> dict[str, list[str]]:
        """The words to put under each base, by its id."""
        return conditions

    # Round the table

    def beside_board(self, canvas: Canvas, room: FRect) -> FRect:
        """May take some of the room between the panels. Returns what is left for the board."""
        return room

    def lenses(self, column: Column) -> None:
        self.screen.lenses(column)

    def roster(self, side: Side) -> list[Model]:
        return self.screen.state.force(side)

    def icon(self, model: Model, scale: float) -> Surface:
        """For its line of the roster."""
        return model_sprite(TROOPER_BASE, model.side, str(model.number), 90, 18 * scale)

    # In the panel

    def profile(self, column: Column, model: Model) -> None:
        """Under the selected model's name."""
        column.note(
            f"Move {self.screen.spell(model.move)} · Strength {model.strength} · "
            f"Toughness {model.toughness} · Command {model.command} · {spell_number(model.cost)} points"
            + " · leader"
            * model.leader
        )
        column.note(" · ".join(all_answers(Rule.particulars, self.screen.state, model)))
        if self.screen.state.clock.quick_rules:
            arms = (f"{arm.name} {self.screen.spell(arm.range)}" for arm in model.arms)
            column.note(" · ".join([f"Shoot {model.shoot}", f"Fight {model.fight}", *arms]))

    def orders(self, column: Column, model: Model) -> None:
        """Controls for a selected model that has not finished its activation, after the rules' offers."""
        screen, state = self.screen, self.screen.state
        order = state.clock.activation(model.id).order
        names = {each: each.capitalize() for each in ORDERS if not objection_to(state, Ordering(model, each))}
        left = f"{screen.spell(inches_left(state, model))} of its move left"
        is_still = (order or state.clock.phase) in ("lock-fire", "overwatch")
        column.note(("Order · " if names else "") + ("it stays where it is" if is_still else left))
        column.space(3)
        tips = ORDER_TIPS if state.clock.quick_rules else None
        column.chips(names, lambda each: each == order, lambda each: screen.do(GiveOrder(model, each)), tips)
        if len(levels := state.scene.field.levels.at(model.figure)) > 1:
            floors = {level: f"{screen.spell(level, 2)} up" if level else "Ground" for level in levels}
            column.choice("Stands on", floors, model.level, screen.stand_on)

    def panel(self, column: Column) -> None:
        """A section of the right-hand panel, above the score, whatever is selected."""

    def actions(self) -> list[Action]:
        """Keys, which the help lists. They come before the game's own."""
        keys: dict[Order, str] = {"lock-fire": "x", "overwatch": "o"}
        return [Action(order.capitalize(), key, partial(self._give, order)) for order, key in keys.items()]

    def _give(self, order: Order) -> None:
        if self.screen.actor is None:
            raise Refusal("Select a model that may act")
        self.screen.do(GiveOrder(self.screen.actor, order))


def handling_for(screen: "GameScreen") -> Handling:
    package = f"battlemap.app.game.{ruleset_in(screen.state).key}"
    name = f"{package}.handling"
    if not (find_spec(package) and find_spec(name)):
        return Handling(screen)
    importlib.import_module(name)
    return next(kind for kind in Handling.__subclasses__() if kind.__module__ == name)(screen)
