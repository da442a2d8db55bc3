"""Points, angles and tolerances. Lengths are inches, x east and y north; angles are degrees anticlockwise."""

import math
from collections.abc import Iterable
from itertools import pairwise
from typing import Literal

from shapely import MultiPolygon, Polygon, box, get_parts
from shapely.geometry.base import BaseGeometry

Point = tuple[float, float]
Edge = Literal["north", "east", "south", "west"]

TOWARDS: dict[Edge, float] = {"east": 0.0, "north": 90.0, "west": 180.0, "south": 270.0}
MM = 1 / 25.4
EPSILON = 0.001
"""Lengths this close to each other are equal."""
CONTACT = 0.02
"""Bases this close are in contact, and terrain parts this close are one obstacle."""
STEP = 1.0
"""Levels this close count as one: for contact, for overlap and for stepping over an obstacle."""


def polar(origin: Point, angle: float, length: float) -> Point:
    """The point `length` from `origin` in the direction `angle`."""
    radians = math.radians(angle)
    return origin[0] + length * math.cos(radians), origin[1] + length * math.sin(radians)


def bearing(start: Point, end: Point) -> float:
    """The direction from `start` to `end`, from 0 up to 360."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) % 360


def edge_ahead(facing: float) -> Edge:
    """The table edge that a facing points most nearly at."""
    return min(TOWARDS, key=lambda edge: abs((TOWARDS[edge] - facing + 180) % 360 - 180))


def turned(point: Point, angle: float, about: Point = (0.0, 0.0)) -> Point:
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    x, y = point[0] - about[0], point[1] - about[1]
    return about[0] + x * cos - y * sin, about[1] + x * sin + y * cos


def shifted(point: Point, by: Point) -> Point:
    return point[0] + by[0], point[1] + by[1]


def offset(start: Point, end: Point) -> Point:
    """The shift that takes `start` to `end`."""
    return end[0] - start[0], end[1] - start[1]


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def length_of(path: Iterable[Point]) -> float:
    return sum(math.dist(start, end) for start, end in pairwise(path))


def square_round(point: Point, reach: float) -> Polygon:
    return box(point[0] - reach, point[1] - reach, point[0] + reach, point[1] + reach)


def centroid_of(region: BaseGeometry) -> Point:
    return region.centroid.x, region.centroid.y


def point_in(region: BaseGeometry) -> Point:
    """Unlike the centroid, it is always in the region."""
    return centroid_of(region.point_on_surface())


def polygons_of(region: BaseGeometry) -> list[Polygon]:
    """The polygons in whatever shapely returned, without the stray lines and points."""
    if isinstance(region, Polygon):
        return [] if region.is_empty else [region]
    return [part for part in get_parts(get_parts(region)) if isinstance(part, Polygon) and not part.is_empty]


def area_of(region: BaseGeometry) -> MultiPolygon:
    return MultiPolygon(polygons_of(region))


def rings_of(polygon: Polygon) -> list[tuple[Point, ...]]:
    """The outline and then each hole, without the closing point."""
    return [tuple((p[0], p[1]) for p in ring.coords[:-1]) for ring in (polygon.exterior, *polygon.interiors)]
