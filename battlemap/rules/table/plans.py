"""Plans: named arrangements of the models on a free table, kept in its save."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from battlemap.model.state import State
from battlemap.model.things import Model
from battlemap.rules.game import Game
from battlemap.rules.referee import Refusal
from battlemap.rules.table.moving import Arrange

PLANS = "plans"
MOST_PLANS, LONGEST_NAME = 9, 40


class Stand(NamedTuple):
    x: float
    y: float
    facing: float
    level: float


Plan = Mapping[str, Stand]
"""By model."""
_KEPT = TypeAdapter(list[tuple[str, dict[str, Stand]]])


def plans_in(state: State) -> dict[str, Plan]:
    """By name, oldest first."""
    try:
        return dict(_KEPT.validate_python(state.facts.get(PLANS, [])))
    except ValidationError:
        return {}


def arrangement_of(state: State) -> Plan:
    return {model.id: Stand(*model.at, model.facing, model.level) for model in state.models}


def _keep(game: Game, plans: Mapping[str, Plan], wording: str) -> None:
    game.remember({PLANS: [[name, {key: [*at] for key, at in plan.items()}] for name, plan in plans.items()]})
    game.note(wording)


def _named(state: State, name: str) -> Plan:
    if name not in (plans := plans_in(state)):
        raise Refusal(f"There is no plan called {name}")
    return plans[name]


@dataclass(frozen=True)
class KeepPlan:
    """In place of any with that name."""

    name: str

    def carry_out(self, game: Game) -> None:
        plans = {**plans_in(game.state), self.name: arrangement_of(game.state)}
        if not game.state.models:
            raise Refusal("A plan is where the models stand, and there are none on the table")
        if not 0 < len(self.name) <= LONGEST_NAME:
            raise Refusal(f"A plan needs a name of up to {LONGEST_NAME} letters")
        if len(plans) > MOST_PLANS:
            raise Refusal(f"A table keeps {MOST_PLANS} plans at most: forget one first")
        _keep(game, plans, f"{self.name} is kept")


@dataclass(frozen=True)
class ForgetPlan:
    name: str

    def carry_out(self, game: Game) -> None:
        _named(game.state, self.name)
        others = {name: plan for name, plan in plans_in(game.state).items() if name != self.name}
        _keep(game, others, f"{self.name} is forgotten")


@dataclass(frozen=True)
class FollowPlan:
    """Models that have come since the plan was kept stay where they are."""

    name: str

    def carry_out(self, game: Game) -> None:
        plan = _named(game.state, self.name)
        placed = [_at(model, plan[model.id]) for model in game.state.models if model.id in plan]
        Arrange(placed, f"put as in {self.name}").carry_out(game)


def _at(model: Model, stand: Stand) -> Model:
    return model.but(at=(stand.x, stand.y), facing=stand.facing, level=stand.level)
