"""Which places, models and markers a trigger speaks of."""

from collections.abc import Sequence
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.ranges import is_within
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.triggers import Result, Trigger
from battlemap.rules.scoring.tally import candidates, regions_named, times


class Occasion(NamedTuple):
    """What set a trigger off."""

    side: Side
    model: str = ""
    marker: str = ""


def regions_of(state: State, names: Sequence[str], occasion: Occasion) -> list[BaseGeometry]:
    regions = regions_named(state, tuple(n for n in names if n not in ("it", "centre")), occasion.side)
    regions += [shapely.Point(state.scene.table.centre)] * ("centre" in names)
    if "it" in names and isinstance(model := state.find(occasion.model), Model):
        regions.append(model.figure.outline)
    return regions


def is_near(token: Model | Marker, regions: Sequence[BaseGeometry], inches: float = 0.0) -> bool:
    return any(is_within(token.figure, region, inches) for region in regions)


def could_set_off(trigger: Trigger, model: Model) -> bool:
    traits = set(model.traits)
    has_traits = (not trigger.traits or traits & {*trigger.traits}) and not traits & {*trigger.without}
    return bool(has_traits) and trigger.side in (None, model.side) and not model.from_scenario


def picked(state: State, result: Result, occasion: Occasion, within: float = 0.0) -> list[Model | Marker]:
    """Of those on the table."""
    if occasion.model and not result.picks:
        key = occasion.marker if result.do == "remove" and occasion.marker else occasion.model
        return [token for token in [state.things.get(key)] if isinstance(token, Model | Marker)]
    counted, side = result.counted, occasion.side
    items = candidates(state, result.each or "model", counted, side)
    tokens = (item.token for item in items if times(state, item, counted, side))
    near, outside = (regions_of(state, names, occasion) for names in (result.near, result.outside))
    return [
        token
        for token in tokens
        if token and token.state == "table"
        if (not result.near or is_near(token, near, within)) and not is_near(token, outside)
    ]


def sides_meant(state: State, whose: str | None, own: Side) -> list[Side]:
    if whose == "enemy":
        return [side for side in state.scene.sides if side != own]
    return [side for side in state.scene.sides if side == (own if whose in (None, "own") else whose)]
