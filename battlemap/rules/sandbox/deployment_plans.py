"""Plans: named arrangements of the models on a free table, kept in its save."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from battlemap.model.frozen import SIDES
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import LONGEST
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.sandbox.arranging import Arrange
from battlemap.rules.table.sight import EDGES, Looking

PLANS = Fact[object]("plans", [])
SIGHT = Fact[object]("sight", None)
PLAN_SIGHTS = Fact[object]("plan_sights", None)
"""These three are checked as they are read, since a fault in one should not cost the table."""
MOST_PLANS, LONGEST_NAME = 9, 40


class PlannedPlace(NamedTuple):
    x: float
    y: float
    facing: float
    level: float


Plan = Mapping[str, PlannedPlace]
"""By model."""
_KEPT = TypeAdapter(list[tuple[str, dict[str, PlannedPlace]]])
_LOOKING = TypeAdapter(Looking)
_SOURCES = {*EDGES, *SIDES, *(f"{side} zone" for side in SIDES)}


def plans_in(state: State) -> dict[str, Plan]:
    """By name, oldest first."""
    try:
        return dict(_KEPT.validate_python(state.fact(PLANS)))
    except ValidationError:
        return {}


def sight_in(state: State) -> Looking | None:
    """Where the enemy looked from, when a plan was last kept or followed, or models were hidden."""
    return _looking_from(state.fact(SIGHT))


def plan_sights_in(state: State) -> dict[str, Looking]:
    """By plan, for those that were kept with one."""
    kept = state.fact(PLAN_SIGHTS)
    facts = kept.items() if isinstance(kept, Mapping) else ()
    return {name: looking for name, fact in facts if (looking := _looking_from(fact))}


def _looking_from(fact: object) -> Looking | None:
    try:
        kept = _LOOKING.validate_python(fact)
    except ValidationError:
        return None
    numbers = kept.moved, kept.max_range, kept.front_arc, kept.depth, kept.target_height
    is_sound = all(0 <= number <= LONGEST for number in numbers) and kept.depth and kept.target_height
    return kept if is_sound and kept.source in _SOURCES else None


def keep_sight(game: Game, looking: Looking) -> None:
    if looking.source in _SOURCES and looking != sight_in(game.state):
        game.remember(SIGHT, asdict(looking))


def _keep_plan_sight(game: Game, name: str, looking: Looking | None) -> None:
    before = plan_sights_in(game.state)
    sights = {other: sight for other, sight in before.items() if other != name}
    if looking and looking.source in _SOURCES:
        sights[name] = looking
    if sights != before:
        game.remember(PLAN_SIGHTS, {plan: asdict(sight) for plan, sight in sights.items()})


def arrangement_of(state: State) -> Plan:
    return {model.id: PlannedPlace(*model.at, model.facing, model.level) for model in state.models}


def _keep(game: Game, plans: Mapping[str, Plan], wording: str) -> None:
    game.remember(PLANS, [[name, {key: [*at] for key, at in plan.items()}] for name, plan in plans.items()])
    game.note(wording)


def _named(state: State, name: str) -> Plan:
    if name not in (plans := plans_in(state)):
        raise Refusal(f"There is no plan called {name}")
    return plans[name]


@dataclass(frozen=True)
class KeepPlan:
    """In place of any with that name."""

    name: str
    looking: Looking | None = None

    def carry_out(self, game: Game) -> None:
        plans = {**plans_in(game.state), self.name: arrangement_of(game.state)}
        if not game.state.models:
            raise Refusal("A plan is where the models stand, and there are none on the table")
        if not 0 < len(self.name) <= LONGEST_NAME:
            raise Refusal(f"A plan needs a name of up to {LONGEST_NAME} letters")
        if len(plans) > MOST_PLANS:
            raise Refusal(f"A table keeps {MOST_PLANS} plans at most: forget one first")
        _keep(game, plans, f"{self.name} is kept")
        _keep_plan_sight(game, self.name, self.looking)
        if self.looking:
            keep_sight(game, self.looking)


@dataclass(frozen=True)
class ForgetPlan:
    name: str

    def carry_out(self, game: Game) -> None:
        _named(game.state, self.name)
        others = {name: plan for name, plan in plans_in(game.state).items() if name != self.name}
        _keep(game, others, f"{self.name} is forgotten")
        _keep_plan_sight(game, self.name, None)


@dataclass(frozen=True)
class FollowPlan:
    """Models that have come since the plan was kept stay where they are."""

    name: str

    def carry_out(self, game: Game) -> None:
        plan = _named(game.state, self.name)
        placed = [_at(model, plan[model.id]) for model in game.state.models if model.id in plan]
        Arrange(placed, f"put as in {self.name}").carry_out(game)
        if looking := plan_sights_in(game.state).get(self.name):
            keep_sight(game, looking)


def _at(model: Model, stand: PlannedPlace) -> Model:
    return model.but(at=(stand.x, stand.y), facing=stand.facing, level=stand.level)
