"""Scatter: a direction and a distance from a point, and where a base ends up."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Floats
from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.open_ground import OpenGround, centres_touching
from battlemap.geometry.plane import EPSILON, Point, polar
from battlemap.geometry.ranges import is_partly_in

if TYPE_CHECKING:
    from scipy.spatial import KDTree

MOST_THROWS = 200
MOST_CELLS = 1_000_000
DIRECTIONS = 720
"""How many directions `spread` follows for each distance, at the least."""

Outcome = Literal["landed", "moved off terrain", "moved onto the table", "moved off a base"]
Failure = Literal["off the table", "forbidden", "no room"]


@dataclass(frozen=True)
class Throw:
    """One throw of the dice, the point that it gave, and what became of it."""

    direction: float
    distance: float
    at: Point
    outcome: Outcome | Failure
    terrain: str = ""
    """The name of the impassable piece that it hit, if any."""


@dataclass(frozen=True)
class Landing:
    """Every throw in order, and where the last one left things. `at` is None if nothing could land."""

    throws: tuple[Throw, ...]
    at: Point | None = None
    level: float = 0.0


def scatter(
    origin: Point,
    base: Base | None,
    throw: Callable[[], tuple[float, float]],
    ground: OpenGround,
    *,
    forbidden: Sequence[BaseGeometry] = (),
    others: Sequence[Figure] = (),
    facing: float = 0.0,
    height: float = Figure.height,
    most_throws: int = MOST_THROWS,
) -> Landing:
    """Throws (direction, distance) until the base lands, `most_throws` times at most.

    No part of the base may be in a forbidden region, where it falls or where it is then moved. With no base
    it is a bare point, such as the middle of a drop, which nothing moves.
    """
    throws: list[Throw] = []
    for _ in range(most_throws):
        direction, distance = throw()
        at = polar(origin, direction, distance)
        if not ground.holds(at):
            throws.append(Throw(direction, distance, at, "off the table"))
            continue
        fallen = ground.on_top(Figure(base or _SPECK, at, facing, height))
        outcome, placed = _land(ground, fallen, forbidden, others, moves=base is not None)
        hit = ground.obstruction(fallen)
        throws.append(Throw(direction, distance, at, outcome, hit.name if hit else ""))
        if placed:
            return Landing(tuple(throws), placed.at, placed.level)
        if outcome == "no room":  # The whole table was searched, so another throw would do no better.
            break
    return Landing(tuple(throws))


_SPECK = Base("round", EPSILON, EPSILON)


def _land(
    ground: OpenGround,
    fallen: Figure,
    forbidden: Sequence[BaseGeometry],
    others: Sequence[Figure],
    moves: bool,
) -> tuple[Outcome | Failure, Figure | None]:
    if any(is_partly_in(fallen, region) for region in forbidden):
        return "forbidden", None
    if not moves or ground.fits(fallen, others):
        return "landed", fallen
    placed = ground.nearest(fallen, others, highest=True)
    if placed is None:
        return "no room", None
    if any(is_partly_in(placed, region) for region in forbidden):
        return "forbidden", None
    if ground.fits(fallen):
        return "moved off a base", placed
    if ground.is_on_table(fallen) or ground.obstruction(fallen):
        return "moved off terrain", placed
    return "moved onto the table", placed


def spread(
    origin: Point,
    distances: Mapping[float, float],
    base: Base | None,
    ground: OpenGround,
    *,
    forbidden: Sequence[BaseGeometry] = (),
    cell: float = 1.0,
) -> Floats:
    """The chance that `scatter` ends in each square, as grid[row, column] from the south-west corner.

    `distances` gives the chance of each distance. The grid adds up to 1, or is all zeros if nothing can land.
    """
    width, depth = ground.width, ground.depth
    if cell <= 0 or width * depth > MOST_CELLS * cell**2:
        raise ValueError(f'squares of {cell:g}" are too small for a {width:g} x {depth:g} table')
    points, chances = _throws(origin, distances, cell)
    on_table = np.all((points >= -EPSILON) & (points <= (width + EPSILON, depth + EPSILON)), axis=1)
    points, chances = points[on_table], chances[on_table]

    figure = Figure(base or _SPECK, (0.0, 0.0))
    banned = shapely.union_all([centres_touching(region, figure, EPSILON) for region in forbidden])
    shapely.prepare(banned)
    kept = ~shapely.intersects_xy(banned, points[:, 0], points[:, 1])
    if base is not None:
        points = _settled(points, _levels(ground, figure))
        kept &= np.isfinite(points[:, 0]) & ~shapely.intersects_xy(banned, points[:, 0], points[:, 1])

    grid = np.zeros((math.ceil(depth / cell - 1e-9), math.ceil(width / cell - 1e-9)))
    squares = np.clip((points[kept, ::-1] // cell).astype(int), 0, np.array(grid.shape) - 1)
    np.add.at(grid, (squares[:, 0], squares[:, 1]), chances[kept])
    # A re-roll starts afresh, so it only scales up the throws that stand.
    total = float(grid.sum())
    return grid / total if total else grid


def _throws(origin: Point, distances: Mapping[float, float], cell: float) -> tuple[Floats, Floats]:
    """Evenly spaced points on each distance's circle, with the chance that each stands for."""
    points, chances = [np.empty((0, 2))], [np.empty(0)]
    for distance, chance in distances.items():
        count = max(DIRECTIONS, 8 * math.ceil(math.pi * distance / cell))
        angles = (np.arange(count) + 0.5) * math.tau / count
        points.append(np.array(origin) + distance * np.column_stack([np.cos(angles), np.sin(angles)]))
        chances.append(np.full(count, chance / count))
    return np.concatenate(points), np.concatenate(chances)


@dataclass(frozen=True)
class _Level:
    level: float
    floor: BaseGeometry
    room: BaseGeometry
    rim: "KDTree"
    """Points along the edge of `room`, where a base that does not fit is moved to."""


@lru_cache(maxsize=8)
def _levels(ground: OpenGround, figure: Figure) -> tuple[_Level, ...]:
    """Kept between calls, since the heat map follows the pointer over one table."""
    from scipy.spatial import KDTree  # Slow to load, and only a heat map needs it.

    levels = []
    for level, floor in ground.floors(ground.table, highest=True).items():
        room = ground.room_on(floor, replace(figure, level=level)).simplify(0.005)
        shapely.prepare([floor, room])
        levels.append(_Level(level, floor, room, KDTree(shapely.get_coordinates(room.segmentize(0.05)))))
    return tuple(levels)


def _settled(points: Floats, levels: Sequence[_Level]) -> Floats:
    """Where a base falling on each point ends up; NaN if it fits nowhere."""
    heights, fits = np.zeros(len(points)), np.zeros(len(points), dtype=bool)
    for each in levels:
        on_floor = shapely.intersects_xy(each.floor, points[:, 0], points[:, 1])
        heights[on_floor] = each.level
        fits[on_floor] = shapely.intersects_xy(each.room, points[on_floor, 0], points[on_floor, 1])
    moving = np.flatnonzero(~fits)
    settled, least = np.where(fits[:, None], points, np.nan), np.full(len(moving), np.inf)
    for each in sorted(levels, key=lambda each: each.level):
        climb = np.abs(heights[moving] - each.level)
        hopeful = np.flatnonzero(climb < least)
        if each.rim.n and len(hopeful):
            gaps, nearest = each.rim.query(points[moving[hopeful]])
            costs = gaps + climb[hopeful]
            better = costs < least[hopeful]
            settled[moving[hopeful[better]]] = each.rim.data[np.asarray(nearest)[better]]
            least[hopeful[better]] = costs[better]
    return settled
