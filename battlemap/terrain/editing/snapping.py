"""Where a carried piece settles, and how far it then is from the edges and from its neighbours."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import CONTACT, Point, offset, shifted
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.terrain.editing.arranging import footprint, tidy

MOST_CORNERS = 12
"""An outline with more is a curve, which has no corner to measure from."""
NEIGHBOURLY = 8.0
MOST_NEIGHBOURS = 3


def corners_of(region: Polygon) -> list[Point]:
    points = region.exterior.coords[:-1]
    return [(x, y) for x, y in points] if len(points) <= MOST_CORNERS else []


@dataclass(frozen=True)
class Snap:
    table: Table
    step: float
    """Of the grid; 0 for none."""
    neighbours: Sequence[Piece] = ()
    reach: float = 0.25
    """How near a neighbour or a table edge must be to attract."""

    def _on_grid(self, inches: float) -> float:
        return round(inches / self.step) * self.step if self.step else inches

    def point(self, at: Point) -> Point:
        """On a neighbour's corner, or else on the grid."""
        corners = (corner for piece in self.neighbours for corner in corners_of(footprint(piece)))
        near = min(corners, key=lambda corner: math.dist(corner, at), default=None)
        if near is None or math.dist(near, at) > self.reach:
            near = self._on_grid(at[0]), self._on_grid(at[1])
        return tidy(self.table.nearest(near))

    def shift(self, piece: Piece) -> Point:
        """The small move that settles it: corner to corner, or flush with a side, or a corner on the grid."""
        region = piece.region
        corners = corners_of(region)
        near = [other for other in map(footprint, self.neighbours) if other.dwithin(region, self.reach)]
        theirs = [corner for other in near for corner in corners_of(other)]
        if corners and theirs:
            gaps = np.linalg.norm(np.array(corners)[:, None] - np.array(theirs), axis=2)
            if gaps.min() <= self.reach:
                mine, other = np.unravel_index(gaps.argmin(), gaps.shape)
                return offset(corners[mine], theirs[other])
        anchor = min(corners, key=lambda corner: round(sum(corner), 6), default=region.bounds[:2])
        east, north = (self._slide(axis, region, near, anchor[axis]) for axis in (0, 1))
        return self._to_touch(region, near, (east, north))

    def _slide(self, axis: int, region: Polygon, near: Sequence[Polygon], anchor: float) -> float:
        square = [other for other in near if _is_square(other)] if _is_square(region) else []
        lines = [line for other in (self.table.region, *square) for line in other.bounds[axis::2]]
        flush = min((line - side for line in lines for side in region.bounds[axis::2]), key=abs)
        return flush if abs(flush) <= self.reach else self._on_grid(anchor) - anchor

    def _to_touch(self, region: Polygon, near: Sequence[Polygon], by: Point) -> Point:
        """A slanting or a rounded neighbour has no side to be flush with, so the gap is simply closed."""
        apart = [other for other in near if not other.intersects(region)]
        if not apart or (_is_square(region) and any(map(_is_square, near))):
            return by
        start, end = shapely.shortest_line(region, min(apart, key=region.distance)).coords
        return offset((start[0], start[1]), (end[0], end[1]))


def _is_square(region: Polygon) -> bool:
    """Whether every side runs along the table."""
    runs = np.abs(np.diff(shapely.get_coordinates(region.exterior), axis=0))
    return bool((runs.min(axis=1) < 1e-6).all())


class Gap(NamedTuple):
    start: Point
    end: Point
    is_to_edge: bool

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)


def gaps_round(pieces: Sequence[Piece], others: Sequence[Piece], table: Table) -> list[Gap]:
    """To the nearer table edge each way, and to the nearest pieces that stand up and do not touch."""
    region = shapely.GeometryCollection([piece.region for piece in pieces])
    gaps = [_to_edge(region, axis, table) for axis in (0, 1)]
    standing = [footprint(other) for other in others if other.nature.height]
    for other in sorted(standing, key=region.distance)[:MOST_NEIGHBOURS]:
        if region.distance(other) <= NEIGHBOURLY:
            start, end = shapely.shortest_line(region, other).coords
            gaps.append(Gap((start[0], start[1]), (end[0], end[1]), False))
    return [gap for gap in gaps if gap.length > CONTACT]


def _to_edge(region: BaseGeometry, axis: int, table: Table) -> Gap:
    low, high = region.bounds[axis::2]
    side, run = (
        (low, -max(low, 0)) if low <= table.size[axis] - high else (high, max(table.size[axis] - high, 0))
    )
    points = shapely.get_coordinates(region)
    outermost = points[np.abs(points[:, axis] - side) < 1e-6]
    x, y = ((outermost.min(axis=0) + outermost.max(axis=0)) / 2).tolist()
    return Gap((x, y), shifted((x, y), (0, run) if axis else (run, 0)), True)
