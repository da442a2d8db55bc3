"""What state a model or a side is in: engaged, shaken, withdrawn, or last harmed by whom."""

import math
from typing import Literal

from battlemap.geometry.plane import CONTACT
from battlemap.geometry.ranges import in_contact
from battlemap.model.frozen import Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Model

Condition = Literal["shocked", "panicked", "engaged"]


CONDITIONS: tuple[Condition, ...] = ("shocked", "panicked", "engaged")


WITHDRAWN = Fact[bool]("withdrawn", False)
"""By side."""


HARMED_BY = Fact[Side | None]("harmed-by", None)
"""By token: the side that last damaged it, destroyed it or took it as a prize, if that was a player."""


HIDDEN_POINTS = Fact[float]("hidden-points", 0)
"""By side: what its counters that are still hidden are worth."""


def is_engaged(state: State, model: Model) -> bool:
    """In contact with an enemy, or said by the players to be in close combat."""
    if "engaged" in model.marks:
        return True
    reach = model.base.reach + 2 * CONTACT
    return not model.from_scenario and any(
        in_contact(model.figure, enemy.figure)
        for enemy in state.troops()
        if enemy.side != model.side and math.dist(enemy.at, model.at) <= reach + enemy.base.reach
    )


def hindrance(state: State, model: Model, *conditions: Condition) -> str:
    """The first of those conditions that the model is in, as an objection."""
    for condition in conditions:
        if is_engaged(state, model) if condition == "engaged" else condition in model.marks:
            return f"{model.title} is {condition}"
    return ""


def has_withdrawn(state: State, side: Side) -> bool:
    return state.fact(WITHDRAWN.of(side))
