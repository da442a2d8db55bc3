"""How far a base's centre must keep from terrain and from other bases."""

import cmath
import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Self

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Points, as_coordinates, as_points
from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.paths import tangents
from battlemap.geometry.paths.barriers import SLACK, Fences
from battlemap.geometry.plane import polygons_of

OVAL_SIDES = 32
"""An oval moves as a polygon drawn round it, which is at most 0.5% larger, and exact along both axes."""
_SPECK: Points = 1e-6 * np.array([cmath.rect(1, math.tau * third / 3) for third in range(3)])
"""A circle is taken as a speck of a triangle with a radius, so that its arcs have ends like any others."""
_QUARTER_SIDES = 10
_ROUND_OUT = 1 / math.cos(1.5 * math.pi / 4 / _QUARTER_SIDES)
"""Puts a buffer's chords outside the true arc. A chord can span half as much again as it is asked to."""


def grown(region: BaseGeometry, inches: float) -> BaseGeometry:
    return region.buffer(inches, join_style="mitre")


@dataclass(frozen=True)
class KeepOut:
    """Where a centre may not be: everywhere within `radius` of `core`."""

    core: BaseGeometry
    radius: float = 0.0

    @cached_property
    def bounds(self) -> tuple[complex, float]:
        """The centre and radius of a circle round it."""
        west, south, east, north = self.core.bounds
        diagonal = math.hypot(east - west, north - south)
        return complex(west + east, south + north) / 2, diagonal / 2 + self.radius

    def drawn(self, *, generous: bool) -> BaseGeometry:
        """As polygons, whose arcs are a hair too large or a hair too small."""
        if not self.radius:
            # Short of the fence: a move from a point exactly on that could set off on its wrong side.
            return self.core if generous else grown(self.core, -SLACK / 2)
        radius = self.radius * _ROUND_OUT if generous else self.radius - SLACK
        return self.core.buffer(radius, quad_segs=_QUARTER_SIDES)

    @cached_property
    def fences(self) -> Fences:
        if isinstance(self.core, shapely.Point):
            start = end = as_points(shapely.get_coordinates(self.core))
        else:
            _, start, end = _sides(self.core if self.radius else grown(self.core, -SLACK))
        return Fences(start, end, np.full(len(start), max(0.0, self.radius - SLACK)))

    @cached_property
    def corners(self) -> tangents.Pivots:
        if isinstance(self.core, shapely.Point):
            pivots = _SPECK_CORNERS.copy()
            pivots["at"] += complex(self.core.x, self.core.y)
            pivots["radius"] = self.radius
            return pivots
        before, at, after = _sides(self.core)
        return tangents.corners(at, at - before, after - at, self.radius)


_SPECK_CORNERS = tangents.corners(_SPECK, _SPECK - np.roll(_SPECK, 1), np.roll(_SPECK, -1) - _SPECK, 0.0)


def outside_of(region: BaseGeometry) -> tuple[Fences, tangents.Pivots]:
    """The fences that keep a centre in a region, and the corners that stick into it."""
    _, start, end = _sides(grown(region, SLACK))
    after, at, before = _sides(region)
    return Fences(start, end, np.zeros(len(start))), tangents.corners(at, at - before, after - at, 0.0)


def _sides(region: BaseGeometry) -> tuple[Points, Points, Points]:
    """Each vertex between the one before and the one after, going round with the region on the left."""
    tidy = shapely.orient_polygons(shapely.remove_repeated_points(shapely.simplify(region, 1e-8)))
    rings = shapely.get_rings(np.array(polygons_of(tidy), object))
    vertices, ring = shapely.get_coordinates(rings, return_index=True)
    starts = np.flatnonzero(ring[1:] == ring[:-1])
    before = starts - 1
    firsts = np.diff(ring[starts], prepend=-1) > 0
    before[firsts] = starts[np.roll(firsts, -1)]
    points = as_points(vertices)
    return points[before], points[starts], points[starts + 1]


@dataclass(frozen=True)
class Footprint:
    """A base at a fixed facing: everywhere within `radius` of a convex polygon about its centre."""

    vertices: tuple[complex, ...]
    radius: float

    @classmethod
    @lru_cache(maxsize=256)
    def of(cls, base: Base, facing: float) -> Self:
        if base.is_round:
            return cls((0j,), base.length / 2)
        sides = 4 if base.shape == "rect" else OVAL_SIDES
        unit = np.exp(1j * math.tau * (np.arange(sides) + 0.5) / sides) / math.cos(math.pi / sides)
        # A shade small, so that a gap of just the base's width does not close up.
        shape = unit.real * (base.length / 2 - SLACK) + 1j * unit.imag * (base.width / 2 - SLACK)
        return cls(tuple((shape * np.exp(1j * math.radians(facing % 180))).tolist()), 0.0)

    @property
    def is_round(self) -> bool:
        return len(self.vertices) == 1

    def on_table(self, width: float, depth: float) -> shapely.Polygon:
        """Where the centre is when the whole base is on the table."""
        east = self.radius + max(vertex.real for vertex in self.vertices)
        north = self.radius + max(vertex.imag for vertex in self.vertices)
        if 2 * east >= width or 2 * north >= depth:
            return shapely.Polygon()
        return shapely.box(east, north, width - east, depth - north)

    def against(self, whole: BaseGeometry) -> KeepOut:
        """Where the centre is when the base overlaps any of that."""
        if self.is_round or whole.is_empty:
            return KeepOut(whole, self.radius)
        pieces = []
        for polygon in polygons_of(whole):
            _, start, end = _sides(polygon)
            if polygon.convex_hull.area - polygon.area < 1e-9:
                pieces.append(self._swept(start))
            else:
                pieces += [polygon, *self._swept(np.column_stack([start, end]))]
        return KeepOut(shapely.union_all(pieces))

    def against_base(self, other: Figure) -> KeepOut:
        shape = Footprint.of(other.base, other.facing)
        if self.is_round and shape.is_round:
            return KeepOut(shapely.Point(other.at), self.radius + shape.radius)
        return KeepOut(self._swept(complex(*other.at) + np.array(shape.vertices)), self.radius + shape.radius)

    def _swept(self, convex: Points) -> Any:
        """The shape for a row of corners, or an array of shapes for several rows."""
        clouds = as_coordinates(convex[..., None] + np.array(self.vertices))
        return shapely.convex_hull(shapely.linestrings(clouds.reshape(*convex.shape[:-1], -1, 2)))
