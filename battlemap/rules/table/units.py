"""Picking models out of a force: its units, its leader, and the scenario's vehicles."""

import math
from collections.abc import Iterable, Sequence

from battlemap.geometry.plane import EPSILON
from battlemap.geometry.ranges import is_within
from battlemap.model.frozen import SIDES, Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model


def unit_key(model: Model) -> str:
    """The same for all of a unit, whoever is left in it. A model that is in no unit is one by itself."""
    return f"{model.side}/{model.unit}" if model.unit else model.id


def name_of_actor(state: State, actor: str) -> str:
    """Of a token by its id, or of a unit by its key. The actor of an upgraded event is its name already."""
    if found := state.things.get(actor) or state.aside.get(actor):
        return found.title
    side, _, unit = actor.partition("/")
    return f"{unit} ({side})" if unit and side in SIDES else actor


COHERENCY = 2.0
"""A unit's models are placed this near to one another."""


def unit_among(model: Model, models: Sequence[Model]) -> list[Model]:
    """Those that would come on with it, itself among them."""
    key, unit = model.id, model.unit
    return [each for each in models if (unit and each.unit == unit) or each.id == key]


def leader_of(state: State, side: Side) -> Model | None:
    """The model marked so, or else the costliest."""
    return max(state.force(side), key=lambda model: (model.leader, model.cost), default=None)


def picked_by(state: State, side: Side, word: str) -> list[Model]:
    """The side's leader if the word is `leader`, or else its models with that trait."""
    leader = leader_of(state, side)
    return [m for m in state.force(side) if (m == leader if word == "leader" else word in m.traits)]


def vehicle_in(state: State, key: str) -> Model | None:
    """On the table or off it."""
    found = state.things.get(key) or state.aside.get(key)
    return found if isinstance(found, Model) and found.from_scenario else None


def units_among(models: Iterable[Model]) -> list[list[Model]]:
    units: dict[str, list[Model]] = {}
    for model in models:
        units.setdefault(unit_key(model), []).append(model)
    return list(units.values())


def in_play(state: State, side: Side) -> list[Model]:
    """Those of its force that are on the table or still to come."""
    return [model for model in state.force(side) if model.state in ("table", "reserve")]


def enemy_troops(state: State, side: Side | None) -> list[Model]:
    return [model for model in state.troops() if model.side != side]


def are_coherent(model: Model, mate: Model) -> bool:
    """This is asked very often, so the centres settle it wherever they can."""
    apart, first, second = math.dist(model.at, mate.at) - COHERENCY, model.base, mate.base
    if 2 * apart <= min(first.length, first.width) + min(second.length, second.width):
        return True
    return apart <= first.reach + second.reach + EPSILON and is_within(model.figure, mate.figure, COHERENCY)


def stragglers(squad: Sequence[Model]) -> list[Model]:
    """Those that no chain of short gaps joins to the largest part of the unit."""
    parts: list[list[Model]] = []
    for model in squad:
        joined = [part for part in parts if any(are_coherent(model, mate) for mate in reversed(part))]
        parts = [part for part in parts if not any(part is each for each in joined)]
        parts.append([*(mate for part in joined for mate in part), model])
    return [model for part in sorted(parts, key=len, reverse=True)[1:] for model in part]
