"""A body's faces, each small enough for a page, and the edges along which they meet."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon
from shapely.affinity import rotate

from battlemap.draw.sheets.fold_ups.bodies import Body, is_thin
from battlemap.draw.sheets.page_packing import Size
from battlemap.geometry.plane import Point, bearing, between, length_of, polar, polygons_of, rings_of

GENTLE = 25
"""Degrees. Card is curled round a corner this slight, and not scored."""

Vector = NDArray[np.float64]
_ON = 1e-6


@dataclass(frozen=True, eq=False)
class Side:
    """A stretch of a body's outline from corner to corner, straight or curved, which is painted as one."""

    course: tuple[Point, ...]
    """With the body on its left, so that from outside it runs from left to right."""

    @property
    def length(self) -> float:
        return length_of(self.course)


@dataclass(frozen=True, eq=False)
class Face:
    """Flat, and seen from its printed side."""

    region: Polygon
    frame: Vector
    """Where its origin is in space, and the directions of its x and its y: a row for each."""
    side: Side | None = None
    """None for a level face."""
    skew: float = 0.0
    """The angle at which it lies when it is square to a page."""

    def in_space(self, points: Sequence[Point]) -> Vector:
        return np.asarray(self.frame[0] + np.array(points) @ self.frame[1:])

    @property
    def normal(self) -> Vector:
        return np.cross(self.frame[1], self.frame[2])


@dataclass(eq=False)
class Edge:
    """With its face on its left."""

    face: Face
    start: Point
    end: Point
    mate: "Edge | None" = field(default=None, repr=False)
    """The edge that it meets, which is as long and runs the other way."""
    bend: float = 0.0
    """Degrees: above zero for a mountain fold, and below for a valley."""
    tab: Polygon | None = None

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)


def faces_of(body: Body, room: Size) -> list[Face]:
    level = np.array([(0, 0, body.top), (1, 0, 0), (0, 1, 0)], float)
    faces = [Face(region, level, skew=skew_of(region)) for region in _tops(body)]
    for side in sides_of(body.region) if body.top > body.bottom else ():
        along = 0.0
        for start, end in pairwise(side.course):
            angle, length = bearing(start, end), math.dist(start, end)
            frame = np.array(
                [(*polar(start, angle, -along), body.bottom), (*polar((0, 0), angle, 1), 0), (0, 0, 1)]
            )
            faces.append(Face(shapely.box(along, 0, along + length, body.top - body.bottom), frame, side))
            along += length
    return [replace(face, region=panel) for face in faces for panel in _panels(face.region, face.skew, room)]


def sides_of(region: Polygon) -> Iterator[Side]:
    for ring in rings_of(region):
        turns = (
            bearing(at, ring[(n + 1) % len(ring)]) - bearing(ring[n - 1], at) for n, at in enumerate(ring)
        )
        corners = [n for n, turn in enumerate(turns) if abs((turn + 180) % 360 - 180) > GENTLE] or [0]
        for first, last in pairwise([*corners, corners[0] + len(ring)]):
            yield Side(tuple(ring[n % len(ring)] for n in range(first, last + 1)))


def skew_of(region: shapely.Geometry) -> float:
    start, end = shapely.get_coordinates(shapely.oriented_envelope(region))[:2].tolist()
    return round(bearing(start, end), 9) % 90


def _tops(body: Body) -> list[Polygon]:
    """The top of a wall is mitred at its corners, so that each length folds over as one strip."""
    region = body.region
    is_angular = shapely.get_num_coordinates(region) < region.length
    if body.top == body.bottom or not (is_angular and is_thin(region)):
        return [region]
    parts = polygons_of(shapely.constrained_delaunay_triangles(region))
    pairs = [(a, b) for a, b in combinations(range(len(parts)), 2) if parts[a].intersects(parts[b])]
    owners = list(range(len(parts)))
    for a, b in sorted(pairs, key=lambda pair: -(parts[pair[0]] & parts[pair[1]]).length):
        both = parts[owners[a]] | parts[owners[b]]
        if isinstance(both, Polygon) and both.convex_hull.area - both.area < _ON:
            parts[owners[a]] = both
            owners = [owners[a] if owner == owners[b] else owner for owner in owners]
    return [parts[owner] for owner in sorted(set(owners))]


def _panels(region: Polygon, skew: float, room: Size) -> list[Polygon]:
    """Cut into equal strips, as few as will fit, and each of those again if need be."""
    square = rotate(region, -skew, (0, 0))
    west, south, east, north = square.bounds
    columns, rows = min(
        (
            (math.ceil((east - west) / across - _ON), math.ceil((north - south) / down - _ON))
            for across, down in (room, room[::-1])
        ),
        key=lambda counts: (math.prod(counts), counts[1]),
    )
    if columns * rows <= 1:
        return [region]
    if columns > 1:
        cells = [(a, south - 1, b, north + 1) for a, b in _strips(west, east, columns)]
    else:
        cells = [(west - 1, a, east + 1, b) for a, b in _strips(south, north, rows)]
    strips = (
        rotate(strip, skew, (0, 0)) for cell in cells for strip in polygons_of(square & shapely.box(*cell))
    )
    return [panel for strip in strips if strip.area > _ON for panel in _panels(strip, skew, room)]


def _strips(start: float, end: float, count: int) -> Iterator[tuple[float, float]]:
    return pairwise([start - 1, *np.linspace(start, end, count + 1)[1:-1].tolist(), end + 1])


def edges_of(faces: Sequence[Face]) -> list[Edge]:
    """An edge ends wherever any face has a corner, so that those which meet do so from end to end."""
    rings = [(face, ring) for face in faces for ring in rings_of(shapely.orient_polygons(face.region))]
    corners = np.concatenate([face.in_space(ring) for face, ring in rings])
    waiting: dict[tuple[int, int], Edge] = {}
    edges = []
    for face, ring in rings:
        for start, end in pairwise([*ring, ring[0]]):
            near, far = face.in_space([start, end])
            for (first, since), (last, until) in pairwise(_stops(near, far, corners)):
                edges.append(edge := Edge(face, between(start, end, since), between(start, end, until)))
                if mate := waiting.pop((last, first), None):
                    edge.mate, mate.mate = mate, edge
                    edge.bend = mate.bend = _bend(face, mate.face, far - near)
                else:
                    waiting[first, last] = edge
    return edges


def _stops(start: Vector, end: Vector, corners: Vector) -> list[tuple[int, float]]:
    """The corners on a line, each by its first index, with its share of the way along."""
    length = float(np.linalg.norm(end - start))
    if length < 10 * _ON:
        return []
    shares = ((corners - start) @ (end - start) / length**2).clip(0, 1)
    gaps = np.linalg.norm(start + shares[:, None] * (end - start) - corners, axis=1)
    stops: list[tuple[int, float]] = []
    for index in np.flatnonzero(gaps < 10 * _ON).tolist():
        if all(abs(shares[index] - share) * length > 10 * _ON for _, share in stops):
            stops.append((index, float(shares[index])))
    return sorted(stops, key=lambda stop: stop[1])


def _bend(face: Face, other: Face, along: Vector) -> float:
    sine = np.cross(face.normal, other.normal) @ along / np.linalg.norm(along)
    return math.degrees(math.atan2(sine, face.normal @ other.normal))
