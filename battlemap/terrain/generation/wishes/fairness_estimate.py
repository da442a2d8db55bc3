"""A quick estimate of each side's figures, built so that moving one cluster is cheap to judge.

Each sampled point looks at a side's zone through a fan of 128 directions, one bit for each. A piece sets the
bits that it hides, so the view through any set of pieces is the OR of theirs.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points

from battlemap.geometry.arrays import Flags, Floats, Points, as_points
from battlemap.geometry.plane import EPSILON, STEP, polygons_of
from battlemap.model.lengths import TROOPER_BASE
from battlemap.model.table import Table
from battlemap.terrain.analysis.cells import Cells
from battlemap.terrain.analysis.starts_and_goals import Start
from battlemap.terrain.generation.drafting.posed_pieces import (
    EYE,
    Cluster,
    PlacedPiece,
    PosedPiece,
    is_in_the_way,
    slid,
)
from battlemap.terrain.transform import Box

FAN = 128
RADIUS = TROOPER_BASE.length / 2
FINE_ZONE, SHALLOW = 420, 4.5
"""A zone of more square inches is sampled more coarsely, unless it has so few for each inch round it: the
shadows in a strip are short, and a base's width makes much difference to them."""
WAYS = np.linspace(-10, 10, 15)
"""The straight walks tried to each goal, by how far along the zone's front from the nearest they start."""
_RIM = ((0, 0), (0, 1), (1, 0), (0, -1), (-1, 0))
"""The cells that a base reaches, from the one at its centre."""
_Quick = NDArray[np.float32]
_ALL = np.uint64(2**64 - 1)
_BELOW = np.array([divmod(2**bit - 1, 2**64) for bit in range(FAN + 1)], dtype=np.uint64).T


class Effect(NamedTuple):
    """What some pieces do to a contest."""

    hides: NDArray[np.uint64]
    fills: NDArray[np.uint8]
    """For each point: bit 0 if it is inside something, and bit 1 if no base fits there."""
    amounts: Floats
    """The area under terrain in each side's half, and then the delay on each walk."""

    def plus(self, other: "Effect") -> "Effect":
        return Effect(self.hides | other.hides, self.fills | other.fills, self.amounts + other.amounts)


class _Outlines(NamedTuple):
    screen: BaseGeometry
    solid: BaseGeometry
    cramped: BaseGeometry
    delays: list[tuple[Box, float, float]]
    """Boxes that slow a walk, each with what it costs to meet and to cross an inch of."""


@lru_cache(maxsize=2048)
def _outlines(pose: PosedPiece) -> _Outlines:
    screens = [part.outline for part in pose.parts if part.screens(EYE)]
    walls = [part for part in pose.parts if is_in_the_way(part) and part.top > STEP + EPSILON]
    solid = shapely.union_all([part.outline for part in walls])
    delays = [(each.buffer(0.3).bounds, 0.8, 0.3) for each in polygons_of(solid)]
    delays += [(part.outline.bounds, 0.0, 0.5) for part in pose.parts if part.movement == "difficult"]
    cramped = solid.buffer(RADIUS - EPSILON, quad_segs=2)
    return _Outlines(shapely.union_all(screens).simplify(0.2), solid, cramped, delays)


def _turns(east: _Quick, north: _Quick) -> _Quick:
    """Directions, as shares of the way round a diamond: in the order of angles, but far quicker."""
    return np.asarray(np.copysign(0.25 - 0.25 * east / (np.abs(east) + np.abs(north) + 1e-9), north))


def _sweep(ring: Floats, x: _Quick, y: _Quick, ahead: _Quick | float = 0) -> tuple[Floats, Floats]:
    """The turns that an outline fills from each eye: its middle, from `ahead`, and its half width."""
    east, north = ring.T.astype(np.float32)[:, :, None]
    turns = _turns(east - x, north - y)
    for row in range(1, len(turns)):
        turns[row] -= np.rint(turns[row] - turns[row - 1])
    least, most = turns.min(axis=0), turns.max(axis=0)
    middle = (least + most) / 2 - ahead
    return middle - np.rint(middle), (most - least) / 2


class _View:
    """The points that one side's zone may see: some all over the table, then those of its enemy's zone."""

    def __init__(self, table: Table, start: Start, enemy: Start) -> None:
        self.zone = start.region
        ground = Cells.over(table, 2.5, 400).centres.ravel()
        area, is_strip = enemy.region.area, enemy.region.area <= SHALLOW * enemy.region.length
        cells = Cells.over(table, 0.5 if area <= FINE_ZONE else 1.1 * RADIUS if is_strip else 1.0, 10_000)
        room = cells.inside(enemy.region.buffer(EPSILON - RADIUS))
        rows, columns = np.nonzero(room)
        rim = _RIM if max(cells.cell) < 1.3 * RADIUS else _RIM[:1]
        around = np.array(
            [
                np.ravel_multi_index((rows + up, columns + across), cells.shape, mode="clip")
                for up, across in rim
            ]
        )
        used, which = np.unique(around, return_inverse=True)
        self.ground, self.bases = len(ground), which.reshape(around.shape) + len(ground)
        self.points = np.concatenate([ground, cells.centres.ravel()[used]]).astype(np.complex64)
        outline = self.zone if isinstance(self.zone, shapely.Polygon) else self.zone.convex_hull
        self.x, self.y = self.points.real.copy(), self.points.imag.copy()
        middle, half = _sweep(shapely.get_coordinates(outline.simplify(0.2).boundary), self.x, self.y)
        self.ahead, self.bits_a_turn = middle.astype(np.float32), FAN / 2 / half
        self.in_zone = shapely.contains_xy(self.zone, self.points.real, self.points.imag)
        self.is_island = not self.zone.intersects(table.region.exterior.buffer(0.1))

    def hidden_by(self, screen: BaseGeometry, is_foliage: bool) -> NDArray[np.uint64]:
        bits = np.zeros((2, len(self.points)), dtype=np.uint64)
        for polygon in polygons_of(screen - self.zone if screen.intersects(self.zone) else screen):
            middle, half = _sweep(shapely.get_coordinates(polygon.exterior), self.x, self.y, self.ahead)
            ends = np.array([middle - half, middle + half]) * self.bits_a_turn + (FAN + 1) / 2
            first, last = ends.clip(0, FAN).astype(np.intp)
            if is_foliage:  # It is all round a model that stands in it, who is seen all the same.
                last = np.where(half > 0.499, first, last)
            if self.is_island:  # Only such a zone has ground behind it, where a piece hides nothing.
                piece, zone = (complex(*each.centroid.coords[0]) for each in (polygon, self.zone))
                last = np.where(np.abs(self.points - piece) < np.abs(self.points - zone) + 4, last, first)
            bits |= _BELOW.take(first, axis=1) ^ _BELOW.take(last, axis=1)
        return bits

    def figures(self, hides: NDArray[np.uint64], fills: NDArray[np.uint8]) -> tuple[float, float]:
        """The share of the ground that the side sees, and of its enemy's room that it does not."""
        is_open = fills & 1 == 0
        seen = (((hides[0] & hides[1]) != _ALL) | self.in_zone) & is_open
        room = fills.take(self.bases[0]) == 0
        hidden = room & ~np.logical_or.reduce(seen.take(self.bases))
        return _share(seen[: self.ground], is_open[: self.ground]), _share(hidden, room)


def _share(part: Flags, whole: Flags) -> float:
    return int(np.count_nonzero(part)) / (int(np.count_nonzero(whole)) or 1)


class FairnessEstimate:
    """For two sides. `pairs` holds their starts once for each set of goals that they may be given."""

    def __init__(self, table: Table, pairs: Sequence[tuple[Start, Start]]) -> None:
        one, other = pairs[0]
        self._views = _View(table, one, other), _View(table, other, one)
        self._points = np.concatenate([view.points for view in self._views])
        self._zones, self._half = (one.region, other.region), table.region.area / 2
        self._goals = np.array([len(start.goals) for pair in pairs for start in pair])
        walks = [_ways(start, goal.region) for pair in pairs for start in pair for goal in start.goals]
        self._from, self._to = np.concatenate(walks).T
        self._first_goals = np.cumsum([0, *self._goals[:-1]])
        self._lengths = np.abs(self._to - self._from)
        self._effects: dict[Cluster, Effect] = {}
        size = len(self._points)
        self.nothing = Effect(
            np.zeros((2, size), np.uint64), np.zeros(size, np.uint8), np.zeros(2 + len(self._to))
        )

    def effect(self, pieces: Iterable[PlacedPiece]) -> Effect:
        cluster = tuple(pieces)
        if cluster and cluster not in self._effects:
            self._effects[cluster] = reduce(Effect.plus, map(self._effect, cluster))
        return self._effects.get(cluster, self.nothing)

    def figures(self, effect: Effect) -> Floats:
        """A column for each side. The rows are coverage, sees, hidden, and a walk for each set of goals."""
        cut = len(self._views[0].points)
        ours, theirs = (
            view.figures(effect.hides[:, part], effect.fills[part])
            for view, part in zip(self._views, (slice(cut), slice(cut, None)), strict=True)
        )
        best = (self._lengths + effect.amounts[2:]).reshape(-1, len(WAYS)).min(axis=1)
        walks = np.add.reduceat(best, self._first_goals) / self._goals
        shares = [*effect.amounts[:2] / self._half, ours[0], theirs[0], theirs[1], ours[1]]
        return np.concatenate([shares, walks]).reshape(-1, 2)

    def _effect(self, placed: PlacedPiece) -> Effect:
        outlines, (west, south, east, north) = _outlines(placed.pose), placed.box
        hides, fills = self.nothing.hides, self.nothing.fills
        if not outlines.screen.is_empty:
            screen = slid(outlines.screen, placed.at)
            hides = np.concatenate(
                [view.hidden_by(screen, not placed.pose.is_screen) for view in self._views], axis=1
            )
        if not outlines.solid.is_empty:
            x, y = self._points.real, self._points.imag
            near = np.flatnonzero((x > west - 1) & (x < east + 1) & (y > south - 1) & (y < north + 1))
            x, y, fills = x[near] - placed.at[0], y[near] - placed.at[1], fills.copy()
            fills[near] = shapely.contains_xy(outlines.solid, x, y) + 2 * shapely.contains_xy(
                outlines.cramped, x, y
            )
        ours, theirs = shapely.distance(self._zones, shapely.Point((west + east) / 2, (south + north) / 2))
        share = min(1, max(0, 0.5 + (theirs - ours) / (east - west + north - south)))
        delays = np.zeros(len(self._to))
        for box, to_meet, to_cross in outlines.delays:
            inches = self._lengths * _share_in(self._from - complex(*placed.at), self._to - self._from, box)
            delays += np.minimum(inches, 1) * to_meet + inches * to_cross
        return Effect(hides, fills, np.concatenate([placed.pose.area * np.array([share, 1 - share]), delays]))


def _ways(start: Start, goal: BaseGeometry) -> Points:
    """Straight walks from the zone to the goal, as rows of start and end."""
    nearest = complex(*nearest_points(start.region, goal.centroid)[0].coords[0])
    heading = complex(*goal.centroid.coords[0]) - nearest or 1
    tried = nearest + 1j * heading / abs(heading) * WAYS
    starts = shapely.get_point(shapely.shortest_line(start.region, shapely.points(tried.real, tried.imag)), 0)
    return as_points(shapely.get_coordinates(shapely.shortest_line(starts, goal))).reshape(-1, 2)


def _share_in(starts: Points, along: Points, box: Box) -> Floats:
    """How much of each line is in a box."""
    enter, leave = np.zeros(len(starts)), np.ones(len(starts))
    for at, step, (least, most) in (
        (starts.real, along.real, box[::2]),
        (starts.imag, along.imag, box[1::2]),
    ):
        one, other = (least - at) / (step + 1e-9), (most - at) / (step + 1e-9)
        enter, leave = np.maximum(enter, np.minimum(one, other)), np.minimum(leave, np.maximum(one, other))
    return (leave - enter).clip(0)
