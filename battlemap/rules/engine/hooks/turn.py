"""What a rule can do while models act. To act at a fixed point of the turn, a method `runs_at` a `Moment`."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from battlemap.geometry.plane import Point
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.attempts import Attempt
from battlemap.rules.engine.base_rule import BaseRule
from battlemap.rules.engine.dispatch import first_answer, notify, refined
from battlemap.rules.engine.game import SETTLE, Game
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.tasks import rule_task, task

Modifiable = Literal["move", "nerve"]
"""A model's Move in inches, and its Command in checks of nerve."""


class Allowances(NamedTuple):
    """What holds for every model in the game."""

    sight_range: float | None = None
    front_arc: float | None = None
    """Its whole width in degrees, if a model that is not acting sees only ahead."""
    actions: int = 1
    """How many an activation is sure of. A rule that gives more than one offers its own `follow-on`."""


class TurnHooks(BaseRule):
    def allowances(self, state: State, usual: Allowances) -> Allowances:
        return usual

    def initiative(self, state: State) -> Side | None:
        """The side that has it this turn without a roll."""
        return None

    def modify(self, state: State, value: float, model: Model, stat: Modifiable) -> float:
        """The stat, given what it would be without this rule."""
        return value

    def objection(self, state: State, attempt: Attempt) -> str:
        """Why the referee would refuse it. The players may overrule that."""
        return ""

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        return ()

    def acts_with(self, state: State, model: Model) -> Iterable[Model]:
        """Those outside its unit that are activated along with it."""
        return ()

    def begins_action(self, game: Game, model: Model, is_first: bool) -> None:
        """The first begins its activation. It may not ask."""

    def on_the_way(self, game: Game, start: Model, path: Sequence[Point]) -> None:
        """As part of a move, before anything else looks at where it ended. It may not ask."""

    @rule_task("moved")
    def moved(self, game: Game, model: str, path: list[list[float]]) -> None:
        """After a player has moved a model."""

    def changed(self, game: Game) -> None:
        """In play, after any change to a model or a marker, until it changes no more. It may not ask."""


@task(SETTLE)
def settle(game: Game) -> None:
    notify(TurnHooks.changed, game)


def objection_to(state: State, attempt: Attempt) -> str:
    return first_answer(TurnHooks.objection, state, attempt) or ""


def allowances_in(state: State) -> Allowances:
    return refined(TurnHooks.allowances, state, Allowances())


def sight_limit(state: State) -> float | None:
    """How far anyone can see, if a rule says."""
    return allowances_in(state).sight_range


def speed_of(state: State, model: Model) -> float:
    return refined(TurnHooks.modify, state, model.move, model, "move")


def nerve_of(state: State, model: Model) -> int:
    return round(refined(TurnHooks.modify, state, model.command, model, "nerve"))
