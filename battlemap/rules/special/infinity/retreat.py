"""A side that starts its turn with too few points left is in Retreat, and that turn is the last."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, ClassVar

from pydantic import Field

from battlemap.model.frozen import Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.attempts import Activating, Attempt
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import Moment, runs_at
from battlemap.rules.play.activation import has_active_turns
from battlemap.rules.scoring.tally import force_item
from battlemap.rules.special.infinity.null_states import is_null
from battlemap.rules.special.infinity.orders import whose_turn
from battlemap.rules.special.infinity.specialists import is_trooper

RETREATING = "retreating"
TESTED = Fact[int | None]("retreat-tested", None)
"""By side: the last turn that it has begun."""

IS_RETREATING = Fact[bool]("retreating", False)
"""By side."""


def _is_retreating(state: State, side: Side) -> bool:
    return state.fact(IS_RETREATING.of(side))


def _has_begun(state: State, side: Side) -> bool:
    return state.fact(TESTED.of(side)) == state.clock.turn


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
            game.remember(TESTED.of(side), game.turn)
            if (left := self.left(game.state, side)) <= self.percent + 1e-9:
                game.remember(IS_RETREATING.of(side), True)
                detail = f"It has {left:.0f}% of its points left, so this turn is the last"
                game.note(f"{side.capitalize()} is in Retreat", detail, side)

    @runs_at(Moment.TURN_BEGINS)
    def begin_the_first_turns(self, game: Game) -> None:
        """Where the sides take turns model by model, the round is the turn of both."""
        state = game.state
        for side in state.clock.initiative[:1] if has_active_turns(state) else state.scene.sides:
            self._begin(game, side)

    def begins_action(self, game: Game, model: Model, is_first: bool) -> None:
        if is_first:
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

    def objection(self, state: State, attempt: Attempt) -> str:
        if isinstance(attempt, Activating) and self._is_too_late(state, attempt.model.side):
            return "The game ends with the turn of the side in Retreat"
        return ""

    def items(self, state: State, what: str) -> list[Item] | None:
        if what != "force":
            return None
        forces = ((force_item(state, side), _is_retreating(state, side)) for side in state.scene.sides)
        return [replace(item, states=item.states | {RETREATING}) if is_so else item for item, is_so in forces]

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if _is_retreating(state, side):
            yield "In Retreat: this turn is the last"
        elif side in self.sides(state) and state.clock.turn:
            yield f"{self.left(state, side):.0f}% left · Retreat at {self.percent:g}%"
