"""Range and contact between bases, terrain and regions. Distance is horizontal, edge to edge."""

import math
from collections.abc import Iterable

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import CONTACT, EPSILON, STEP, Point, between

Measurable = Figure | BaseGeometry
"""A base, or any region: a zone, a terrain outline, a point."""


def _core(thing: Measurable) -> tuple[BaseGeometry, float]:
    return (thing.core, thing.radius) if isinstance(thing, Figure) else (thing, 0.0)


def distance(first: Measurable, second: Measurable) -> float:
    """Between the nearest points; 0 where the two touch or overlap."""
    if isinstance(first, Figure) and isinstance(second, Figure) and first.radius and second.radius:
        return max(0.0, math.dist(first.at, second.at) - first.radius - second.radius)
    (core, radius), (other, other_radius) = _core(first), _core(second)
    apart = float(shapely.distance(core, other))  # It is NaN if either is empty.
    return math.inf if math.isnan(apart) else max(0.0, apart - radius - other_radius)


def nearest_points(first: Measurable, second: Measurable) -> tuple[Point, Point]:
    """Where a tape between the two would start and end."""
    (core, radius), (other, other_radius) = _core(first), _core(second)
    (x1, y1), (x2, y2) = shapely.shortest_line(core, other).coords
    start, end = (x1, y1), (x2, y2)
    length = math.dist(start, end)
    if length <= radius + other_radius:
        meeting = between(start, end, radius / (radius + other_radius)) if length else start
        return meeting, meeting
    return between(start, end, radius / length), between(end, start, other_radius / length)


def is_within(first: Measurable, second: Measurable, inches: float) -> bool:
    return _is_no_farther(first, second, inches + EPSILON)


def _is_no_farther(first: Measurable, second: Measurable, inches: float) -> bool:
    """Between two bases, the centres mostly settle it, and spare making their outlines."""
    if isinstance(first, Figure) and isinstance(second, Figure) and not (first.radius and second.radius):
        apart = math.dist(first.at, second.at)
        if apart <= inches or apart > inches + first.reach + second.reach + EPSILON:
            return apart <= inches
    return distance(first, second) <= inches


def on_one_level(first: Figure, second: Figure) -> bool:
    return abs(first.level - second.level) <= STEP + EPSILON


def in_contact(first: Figure, second: Measurable) -> bool:
    if isinstance(second, Figure) and not on_one_level(first, second):
        return False
    return _is_no_farther(first, second, CONTACT + 1e-9)


def bases_near(at: Point, within: float, figures: Iterable[Figure]) -> list[Figure]:
    """Those whose rims may come that near to the point. It is quick, and leaves none out."""
    return [each for each in figures if math.dist(each.at, at) - each.reach <= within]


def overlaps(first: Figure, second: Measurable) -> bool:
    """Whether the two share more than an edge. Bases on different levels never do."""
    if isinstance(second, Figure):
        reach = first.base.reach + second.base.reach
        if math.dist(first.at, second.at) >= reach or not on_one_level(first, second):
            return False
    other, other_radius = _core(second)
    if first.radius + other_radius:
        return first.core.distance(other) < first.radius + other_radius - EPSILON
    return first.outline.intersects(other) and first.outline.buffer(-EPSILON).intersects(other)


def is_partly_in(figure: Figure, region: BaseGeometry) -> bool:
    return is_within(figure, region, 0)


def is_wholly_in(figure: Figure, region: BaseGeometry) -> bool:
    if not region.contains(shapely.Point(figure.at)):
        return False
    if figure.base.is_round:
        return region.boundary.distance(figure.core) >= figure.radius - EPSILON
    return region.covers(figure.outline.buffer(-EPSILON))


def share_inside(figure: Figure, region: BaseGeometry) -> float:
    """The part of the base's area that lies in the region, from 0 to 1."""
    return figure.outline.intersection(region).area / figure.outline.area
