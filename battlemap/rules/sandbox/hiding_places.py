"""Where in a side's own ground a base can stand, seen or unseen, and packing a unit into it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Figure
from battlemap.geometry.open_ground import centres_touching
from battlemap.geometry.plane import STEP, Point, polygons_of
from battlemap.model.game.scene import Scene

TOGETHER = 2.0
"""The most between a base and the nearest of its unit."""
_GRID, _MARGIN = 0.2, 0.04
_MOST_SPOTS = 40_000
_IS_CLOSE = 4

Spots = NDArray[np.float64]
"""A row for each place: east, north, level and facing."""


def kind_of(figure: Figure) -> Figure:
    """All that decides where it fits and whether it is seen there."""
    return Figure(figure.base, (0.0, 0.0), figure.facing, figure.height)


def spots_in(scene: Scene, region: BaseGeometry, level: float, kind: Figure) -> Spots:
    """Where the base is wholly in the region, on that level or a step above. A long one may turn sideways."""
    ground, found = scene.field.open_ground, [np.empty((0, 4))]
    region = shapely.MultiPolygon(polygons_of(region))
    if region.is_empty:
        return found[0]
    step = max(_GRID, math.sqrt(region.envelope.area / _MOST_SPOTS))
    west, south, east, north = region.bounds
    xs, ys = np.meshgrid(np.arange(west, east, step), np.arange(south, north, step))
    outside = region.envelope.buffer(1, join_style="mitre").difference(region)
    floors = {
        top: floor for top, floor in ground.floors(region, highest=False).items() if 0 <= top - level <= STEP
    }
    for facing in (kind.facing, (kind.facing + 90) % 360)[: 1 if kind.base.is_round else 2]:
        figure = replace(kind, facing=facing)
        jutting = centres_touching(outside, figure, _MARGIN)
        for top, floor in floors.items():
            room = ground.room_on(floor, replace(figure, level=top), margin=_MARGIN).difference(jutting)
            inside = shapely.contains_xy(room, xs, ys)
            # The corners too, since a scrap of room may lie between the lines of the grid.
            corners = shapely.get_coordinates(room.simplify(_MARGIN))
            places = np.concatenate([corners, np.column_stack([xs[inside], ys[inside]])]).round(3)
            found.append(np.column_stack([places, np.tile((top, facing), (len(places), 1))]))
    return np.concatenate(found)


def gaps_to(spots: Spots, at: Point) -> NDArray[np.float64]:
    return np.sqrt((spots[:, 0] - at[0]) ** 2 + (spots[:, 1] - at[1]) ** 2)  # hypot is far slower.


def clear_of(spots: Spots, kind: Figure, others: Sequence[Figure]) -> Spots:
    for other in others:
        taken = gaps_to(spots, other.at) < kind.base.reach + other.base.reach + _MARGIN
        if not (kind.base.is_round and other.base.is_round):
            for facing in np.unique(spots[taken, 3]):
                near = taken & (spots[:, 3] == facing)
                touching = centres_touching(other.outline, replace(kind, facing=float(facing)), _MARGIN)
                taken[near] = shapely.contains_xy(touching, spots[near, 0], spots[near, 1])
        spots = spots[~taken]
    return spots


def _least_radius(figure: Figure) -> float:
    return min(figure.base.length, figure.base.width) / 2


def packed(
    unit: dict[str, Figure], spots_for: Callable[[Figure], Spots], seed: Point, placed: dict[str, Figure]
) -> dict[str, Figure]:
    """Those already placed, and as many more of the unit as fit with them, as near to `seed` as they can."""
    placed = dict(placed)
    free: dict[Figure, tuple[Spots, int]] = {}
    for key, figure in unit.items():
        if key in placed:
            continue
        kind, friends = kind_of(figure), list(placed.values())
        spots, allowed_for = free.get(kind) or (_nearest_first(spots_for(kind), seed), 0)
        spots = clear_of(spots, kind, friends[allowed_for:])
        for friend in friends[allowed_for:]:
            reach = _least_radius(kind) + _least_radius(friend) + TOGETHER
            spots[gaps_to(spots, friend.at) <= reach, _IS_CLOSE] = True
        free[kind] = spots, len(friends)
        if len(close := spots[:, _IS_CLOSE].nonzero()[0] if friends else range(len(spots))):
            x, y, level, facing, _ = spots[close[0]].tolist()
            placed[key] = replace(figure, at=(x, y), level=level, facing=facing)
    return placed


def _nearest_first(spots: Spots, seed: Point) -> Spots:
    """With one more column, for whether a place is close to a model of the unit."""
    return np.column_stack([spots, np.zeros(len(spots))])[gaps_to(spots, seed).argsort(kind="stable")]
