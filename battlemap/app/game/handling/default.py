"""How a ruleset's models are handled on screen, unless `registry` names a subclass for it."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

import shapely
from pygame import FRect, Surface
from shapely.geometry.base import BaseGeometry

from battlemap.app.game.game_view import GameView
from battlemap.app.game.handling.model_drag import ModelDrag
from battlemap.app.game.handling.placing import ModelPlacer
from battlemap.app.shell.chores import Gradual
from battlemap.app.table.inspector import floor_choice
from battlemap.app.table.roster import icon_of
from battlemap.app.tools.drags import Drag
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Pointer
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import INK, SIDE_COLOURS, faded, mixed
from battlemap.draw.core.shapes import Pen, Shape, area_of
from battlemap.draw.table.game_marks import NO_HARM, arc_shapes
from battlemap.geometry.plane import EPSILON, Point, shifted
from battlemap.geometry.steps import Steps
from battlemap.model.frozen import Side
from battlemap.model.game.clock import ORDERS, Order
from battlemap.model.game.questions import Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import spell_number
from battlemap.rules.engine.attempts import Ordering
from battlemap.rules.engine.dispatch import all_answers
from battlemap.rules.engine.hooks.turn import allowances_in, objection_to
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.play.activation import GiveOrder, inches_left, is_watching, objection_to_moving
from battlemap.rules.play.moving import Move
from battlemap.rules.table.conditions import CONDITIONS
from battlemap.rules.table.routes import moves_of

SHUFFLE = 1.0
"""A model that has moved, with no more inches left than these, has gone where it was wanted."""

ORDER_TIPS: dict[Order, str] = {
    "overwatch": "Stay here, and try to shoot at an enemy that moves in sight this turn (O)",
    "snap-fire": "Move and shoot, in either order. A model that you drag is under this order",
    "lock-fire": "Stay here, and shoot with better odds (X)",
}


def new_marks(was: Model | Marker, now: Model | Marker) -> list[str]:
    return [mark for mark in ("shocked", "panicked") if mark in now.marks and mark not in was.marks]


class Handling:
    """Attacks, offers, questions and the computer's play are the same in every ruleset, and are not here."""

    is_solitaire: ClassVar[bool] = False
    """Whether every side but the first runs itself."""
    has_phases: ClassVar[bool] = False
    """Whether a turn may be played in the phases of its orders."""
    aims_by_own_rules: ClassVar[bool] = True
    """If not, people who play each other by their own rules just report what those did."""
    conditions: tuple[str, ...] = CONDITIONS
    """Those that people may report."""
    orders_known: tuple[Order, ...] = ORDERS
    no_effect: ClassVar[str] = NO_HARM
    key_hints: ClassVar[str] = ""
    """For the status line, if the usual ones do not apply."""
    ends_turn_in_own_row: ClassVar[bool] = False

    def __init__(self, view: GameView) -> None:
        self.view, self.placer = view, ModelPlacer(view)
        self._reach: Gradual[list[BaseGeometry]] = Gradual(view.window.chores)
        self.tips: dict[str, str] = {}
        """For the buttons of actions, by their ids."""

    @staticmethod
    def changes(before: State, after: State, was: Model | Marker, now: Model | Marker) -> list[str]:
        """What a step did to it, in the few words that go over its base."""
        if now.state == "killed":
            return ["killed"]
        wounds = now.damage - was.damage
        return [
            *(["wounded" if wounds == 1 else f"{wounds} wounds"] if wounds > 0 else []),
            *new_marks(was, now),
        ]

    # Moving

    def drag(self, start: Point, model: Model) -> Drag:
        """For a player's model, taken hold of at `start`. Attacks are shown from where its `things` are."""
        return ModelDrag(self.view, start, model)

    def nudge(self, model: Model, by: Point) -> None:
        """For an arrow key."""
        self.view.do(Move(model, shifted(model.at, by)))

    def turn(self, model: Model, degrees: float) -> bool:
        """For Q and E. False leaves it to turn on the spot."""
        return False

    def click(self, at: Point, pointer: Pointer) -> bool:
        """True if it has used a click on the table that neither answers a question nor attacks."""
        return False

    def can_move(self, model: Model) -> bool:
        """Whether it has any move left. An activation ends by itself once nothing can move or act."""
        state = self.view.state
        done = state.clock.activation(model.id)
        if done.rushed and not state.scene.rulebook:
            return False
        return max(self._ranges(model), default=0) > (SHUFFLE if done.moved else 0)

    def _ranges(self, model: Model) -> list[float]:
        """How far it may still go, with a rush and without."""
        state = self.view.state
        ways = (way for way in (True, False) if not objection_to_moving(state, model, model, 0, way))
        return [
            inches for inches in dict.fromkeys(inches_left(state, model, w) for w in ways) if inches > EPSILON
        ]

    # On the table

    def reach(self, model: Model) -> Iterable[Shape] | None:
        """Where the selected model can go, if it may act. Kept until the state or the zoom changes.

        None while that is being worked out, to be asked again.
        """
        state, colour = self.view.state, SIDE_COLOURS[model.side]
        if not self.view.ways.are_ready(state, model):
            return None
        pen, hurry = Pen(mixed(colour, INK, 0.3), self.view.board.size * 0.08), not self.view.is_dragging
        regions = self._reach.get((model, state), partial(self._reaching, state, model), hurry=hurry)
        return None if regions is None else [area_of(region, faded(colour, 0.16), pen) for region in regions]

    def _reaching(self, state: State, model: Model) -> Steps[list[BaseGeometry]]:
        regions = []
        for inches in self._ranges(model):
            regions.append(shapely.simplify((yield from moves_of(state, model).reaching(inches)), 0.005))
        return regions

    def under(self, state: State) -> Iterable[Shape]:
        """Under the models, in every frame. `state` shows a dragged or gliding model where it has got to."""
        if (arc := allowances_in(state).front_arc) and arc < 360:
            for model in state.troops():
                is_lit = model.id in self.view.selection or is_watching(state, model)
                yield from arc_shapes(model, arc, self.view.board.size, is_lit)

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

    def overlay_switches(self) -> list[tuple[Action, bool]]:
        """If it has any, they take the place of sight, reach and threat."""
        return []

    def roster(self, side: Side) -> list[Model]:
        return self.view.state.force(side)

    def is_picked(self, model: Model) -> bool:
        """Whether its line of the roster is lit."""
        return model.id in self.view.selection

    def icon(self, model: Model, scale: float) -> Surface:
        """For its line of the roster."""
        return icon_of(model, scale)

    # In the panel

    def prompt(self, question: Question) -> tuple[str, str]:
        """The title and the words of the Next card."""
        return question.what, question.detail

    def profile(self, column: Column, model: Model) -> None:
        """Under the selected model's name."""
        column.note(
            f"Move {self.view.spell(model.move)} · Strength {model.strength} · "
            f"Toughness {model.toughness} · Command {model.command} · {spell_number(model.cost)} points"
            + (" · leader" if model.leader else "")
        )
        column.note(" · ".join(all_answers(Rule.particulars, self.view.state, model)))

    def what_is_left(self, model: Model) -> list[str]:
        """Of its go."""
        state = self.view.state
        if state.clock.order_of(model.id) in ("lock-fire", "overwatch"):
            return ["it stays where it is"]
        inches = inches_left(state, model)
        return [f"{self.view.spell(inches)} of its move left"] if inches or not state.scene.rulebook else []

    def orders(self, column: Column, model: Model) -> None:
        """Controls for a selected model that has not finished its activation, after the rules' offers."""
        view, state = self.view, self.view.state
        done = state.clock.activation(model.id)
        is_settled = state.clock.quick_rules and (done.moved or done.has_acted)
        known = () if is_settled else self.orders_known
        allowed = (each for each in known if not objection_to(state, Ordering(model, each)))
        names = {each: each.capitalize() for each in allowed}
        column.note(
            " · ".join(["Order"] * bool(names and not state.scene.rulebook) + self.what_is_left(model))
        )
        column.space(3)
        tips = ORDER_TIPS if state.clock.quick_rules else None
        column.chips(
            names, lambda each: each == done.order, lambda each: view.do(GiveOrder(model, each)), tips
        )
        floor_choice(column, view, model, lambda level: view.do(Move(model, model.at, level=level)))

    def panel(self, column: Column) -> None:
        """A section of the right-hand panel, above the score, whatever is selected."""

    def actions(self) -> list[Action]:
        """Keys, which the help lists. They come before the game's own."""
        keys: dict[Order, str] = {"lock-fire": "x", "overwatch": "o"}
        known = (order for order in keys if order in self.orders_known)
        return [Action(order.capitalize(), keys[order], partial(self._give, order)) for order in known]

    def _give(self, order: Order) -> None:
        if self.view.actor is None:
            raise Refusal("Select a model that may act")
        self.view.do(GiveOrder(self.view.actor, order))
