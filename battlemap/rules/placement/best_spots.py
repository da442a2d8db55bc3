"""The places that the referee would pick in an area, the best first."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Figure
from battlemap.geometry.levels import stops
from battlemap.geometry.plane import EPSILON, Point, polar
from battlemap.model.battlefield import Battlefield
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.table.units import enemy_troops

MOST_SPOTS = 240
GRID = 0.25
COVER_REACH = 1.0
SPREAD = 4.0
"""Friends further apart than this gain nothing by it."""
WARY = 8.0
"""The same for enemies."""
SEA_ROOM = 6.0

Points = NDArray[np.float64]


def spots_in(area: BaseGeometry, random: Random, most: int = MOST_SPOTS) -> Points:
    """Some of the quarter-inch grid's points in the area, or its middle if it falls between them."""
    if area.is_empty:
        return np.empty((0, 2))
    west, south, east, north = area.bounds
    step = GRID * max(1, round(max(east - west, north - south) / 48))
    xs, ys = np.meshgrid(
        np.arange(west // step, east // step + 1) * step, np.arange(south // step, north // step + 1) * step
    )
    shapely.prepare(area)
    inside = shapely.intersects_xy(area, xs, ys)
    spots = np.column_stack([xs[inside], ys[inside]])
    if not len(spots):
        return shapely.get_coordinates(area.point_on_surface())
    if len(spots) <= most:
        return spots
    return spots[list(dict.fromkeys(int(random.random() * len(spots)) for _ in range(most)))]


def gaps(spots: Points, others: Sequence[Model | Marker], most: float) -> Points:
    """From each spot to the nearest of the others' centres, up to `most`."""
    centres = np.array([other.at for other in others]).reshape(1, -1, 2)
    return np.asarray(np.linalg.norm(spots[:, None] - centres, axis=2).min(axis=1, initial=most))


def beside(figure: Figure, other: Figure, gap: float = 0.6) -> list[Point]:
    """Places for the figure in a ring round the other. Hulls first try for line abreast, then astern."""
    reach = figure.base.reach + other.base.reach + gap
    ring = [polar(other.at, angle, reach) for angle in (0, 180, 90, 270, *range(15, 360, 30))]
    if other.base.is_round:
        return ring
    abreast = (figure.base.width + other.base.width) / 2 + gap
    astern = (figure.base.length + other.base.length) / 2 + gap
    lines = ((90, abreast), (270, abreast), (180, astern), (0, astern))
    return [*(polar(other.at, other.facing + angle, apart) for angle, apart in lines), *ring]


@lru_cache(maxsize=8)
def _terrain_at(field: Battlefield, level: float) -> tuple[shapely.STRtree, shapely.STRtree]:
    """What gives cover at a level, and what is in the way there."""
    cover = [p.outline for p in field.parts if p.cover != "none" and p.bottom <= level < p.top]
    return shapely.STRtree(cover), shapely.STRtree([p.outline for p in field.parts if stops(p, level, 1.25)])


def _sea_room(state: State, hull: Model, spots: Points) -> Points:
    """A hull likes room to turn, away from terrain, markers and other squadrons."""
    walls, clear = _terrain_at(state.scene.field, 0.0)[1], np.full(len(spots), SEA_ROOM)
    if len(walls) and hull.move:
        (found, _), apart = walls.query_nearest(shapely.points(spots), SEA_ROOM, return_distance=True)
        clear[found] = apart
    others = [token for token in state.tokens if token.state == "table" and token.side in (None, hull.side)]
    return np.asarray(1.5 * clear + 1.5 * gaps(spots, others, SEA_ROOM))


def best_spots(
    state: State, token: Model | Marker, area: BaseGeometry, levels: set[float], random: Random
) -> list[Point]:
    """A model likes cover, room and a forward place. Anything else only likes clear ground."""
    radius = min(token.figure.base.length, token.figure.base.width) / 2
    spots = spots_in(area.buffer(EPSILON / 2 - radius), random)
    if not len(spots):
        return []
    inwards = np.array(state.scene.table.centre) - spots
    depths = np.maximum(np.linalg.norm(inwards, axis=1), EPSILON)
    ahead = shapely.linestrings(
        np.stack([spots, spots + inwards / depths[:, None] * (radius + COVER_REACH)], axis=1)
    )
    is_covered, is_blocked = np.zeros(len(spots), dtype=bool), np.ones(len(spots), dtype=bool)
    for level in levels:
        cover, walls = _terrain_at(state.scene.field, level)
        is_clear = np.ones(len(spots), dtype=bool)
        is_clear[walls.query(shapely.points(spots), "dwithin", radius - EPSILON)[0]] = False
        shielded = np.isin(np.arange(len(spots)), cover.query(ahead, "intersects")[0])
        is_covered |= shielded & is_clear
        is_blocked &= ~is_clear
    worth = np.array([random.random() for _ in spots]) - 100.0 * is_blocked
    if isinstance(token, Model) and token.ship:
        worth += _sea_room(state, token, spots) - 0.3 * depths
    elif isinstance(token, Model) and not token.from_scenario:
        friends, enemies = state.troops(token.side), enemy_troops(state, token.side)
        worth += 2.5 * is_covered + 1.5 * gaps(spots, friends, SPREAD) + 0.5 * gaps(spots, enemies, WARY)
        worth -= 0.1 * depths
    return [(x, y) for x, y in spots[np.argsort(-worth, kind="stable")].tolist()]
