"""A side that starts its turn with too few points left is in Retreat, and that turn is the last."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from pydantic import Field

from battlemap.model.frozen import Side
from battlemap.model.state import State
from battlemap.model.things import Model
from battlemap.rules.engine.tasks import Moment, runs_at
from battlemap.rules.game import Game
from battlemap.rules.rule import Rule
from battlemap.rules.special.null_states import is_null
from battlemap.rules.special.orders import has_active_turns, whose_turn
from battlemap.rules.special.specialists import is_trooper

RETREATING = "retreating"
TESTED = "retreat-tested"


def _is_retreating(state: State, side: Side) -> bool:
    return bool(state.facts.get(f"{RETREATING}/{side}"))


def _has_begun(state: State, side: Side) -> bool:
    return bool(state.facts.get(f"{TESTED}/{side}") == state.clock.turn)


class Retreat(Rule):
    percent: Annotated[float, Field(ge=0, lt=100)] = 25

    states: ClassVar = (RETREATING,)

    def left(self, state: State, side: Side) -> float:
        """Per cent of its starting points, without the dead and the Null."""
        force = list(filter(is_trooper, state.force(side)))
        total = sum(model.cost for model in force)
        standing = sum(model.cost for model in force if model.state != "killed" and not is_null(model))
        return 100 * standing / total if total else 100.0

    def _begin(self, game: Game, side: Side) -> None:
        """The start of that side's turn, unless it has already started."""
        if side in self.sides(game.state) and not _has_begun(game.state, side):
            game.remember({f"{TESTED}/{side}": game.turn})
            if (left := self.left(game.state, side)) <= self.percent + 1e-9:
                game.remember({f"{RETREATING}/{side}": True})
                detail = f"It has {left:.0f}% of its points left, so this turn is the last"
                game.note(f"{side.capitalize()} is in Retreat", detail, side)

    @runs_at(Moment.TURN_BEGINS)
    def begin_the_first_turns(self, game: Game) -> None:
        """Where the sides take turns model by model, the round is the turn of both."""
        state = game.state
        for side in state.clock.initiative[:1] if has_active_turns(state) else state.scene.sides:
            self._begin(game, side)

    def activated(self, game: Game, model: Model) -> None:
        self._begin(game, whose_turn(game.state, model))

    @runs_at(Moment.ACTIONS_END)
    def begin_the_idle_turns(self, game: Game) -> None:
        """A side that gave no order still had its turn, unless the game ended before that."""
        for side in game.state.clock.initiative:
            if not self._is_too_late(game.state, side):
                self._begin(game, side)

    def _is_too_late(self, state: State, side: Side) -> bool:
        is_last = any(_is_retreating(state, each) for each in state.scene.sides)
        return is_last and has_active_turns(state) and not _is_retreating(state, side)

    def objection_to_acting(self, state: State, model: Model) -> str:
        return "The game ends with the turn of the side in Retreat" * self._is_too_late(state, model.side)

    def states_of_force(self, state: State, side: Side) -> Iterable[str]:
        return [RETREATING] * _is_retreating(state, side)

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if _is_retreating(state, side):
            yield "In Retreat: this turn is the last"
        elif side in self.sides(state) and state.clock.turn:
            yield f"{self.left(state, side):.0f}% left · Retreat at {self.percent:g}%"
