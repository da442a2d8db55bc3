"""What state a model or a side is in: engaged, shaken, withdrawn, or last harmed by whom."""

import math
from collections.abc import Iterator
from typing import Literal

from battlemap.geometry.plane import CONTACT
from battlemap.geometry.ranges import in_contact, is_within
from battlemap.model.frozen import Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model

Condition = Literal["shocked", "panicked", "engaged"]


CONDITIONS: tuple[Condition, ...] = ("shocked", "panicked", "engaged")


WITHDRAWN = Fact[bool]("withdrawn", False)
"""By side."""


HARMED_BY = Fact[Side | None]("harmed-by", None)
"""By token: the side that last damaged it, destroyed it or took it as a prize, if that was a player."""


HIDDEN_POINTS = Fact[float]("hidden-points", 0)
"""By side: what its counters that are still hidden are worth."""


def is_in_reach(model: Model, enemy: Model | Marker, inches: float) -> bool:
    """With no inches, their bases touch."""
    ours, theirs = model.figure, enemy.figure
    if math.dist(ours.at, theirs.at) > ours.reach + theirs.reach + inches + 2 * CONTACT:
        return False
    return in_contact(ours, theirs) or bool(inches and is_within(ours, theirs, inches))


def _engaged_within(state: State) -> float:
    return state.scene.rulebook.engaged_within if state.scene.rulebook else 0


def engaging(state: State, model: Model) -> Iterator[Model]:
    """The enemies that are near enough to engage it."""
    inches, memo = _engaged_within(state), state.things_memo
    if (key := ("enemy places", model.side)) not in memo:
        memo[key] = [(m, m.at, m.base.reach) for m in state.troops() if m.side != model.side]
    here, near = model.at, model.base.reach + inches + 2 * CONTACT
    close = [enemy for enemy, at, reach in memo[key] if math.dist(at, here) <= near + reach]
    return (enemy for enemy in close if is_in_reach(model, enemy, inches))


def is_engaged(state: State, model: Model) -> bool:
    """By an enemy, or said by the players to be in close combat."""
    key = "engaged", model.id, model.at, model.level, model.facing, _engaged_within(state)
    if key not in (memo := state.things_memo):
        memo[key] = not model.from_scenario and any(engaging(state, model))
    return "engaged" in model.marks or memo[key]


def hindrance(state: State, model: Model, *conditions: Condition) -> str:
    """The first of those conditions that the model is in, as an objection."""
    for condition in conditions:
        if is_engaged(state, model) if condition == "engaged" else condition in model.marks:
            return f"{model.title} is {condition}"
    return ""


def has_withdrawn(state: State, side: Side) -> bool:
    return state.fact(WITHDRAWN.of(side))
