"""The boundary of an area as a person would mark it out: straight sides, and arcs about a centre."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry
from shapely.geometry.polygon import orient

from battlemap.geometry.plane import EPSILON, Point, polygons_of
from battlemap.model.scenarios.deployment import Circle
from battlemap.model.table import Table

STRAY = 0.08
"""How far a typed polygon may be from the arc that it is taken for."""

_FEWEST_CHORDS, _SHARPEST_TURN, _LEAST_SWEEP = 4, math.radians(23), math.radians(25)
_ROUNDINGS = (1.0, 0.5, 0.25, 0.1, 0.01)

_Points = NDArray[np.float64]


class Leg(NamedTuple):
    """From one corner to the next. A whole circle is one leg, which ends where it starts."""

    start: Point
    end: Point
    arc: Circle | None = None
    clockwise: bool = False

    @property
    def level_axis(self) -> int | None:
        """0 for a straight side that keeps one distance from the west edge, and 1 from the south."""
        level = (axis for axis in (0, 1) if abs(self.start[axis] - self.end[axis]) < EPSILON)
        return None if self.arc else next(level, None)


class Loop(NamedTuple):
    legs: tuple[Leg, ...]
    is_hole: bool


@lru_cache(maxsize=256)
def survey(region: BaseGeometry, circles: tuple[Circle, ...], table: Table) -> tuple[Loop, ...]:
    """Each part, then its holes. Arcs are of these `circles`, or of any that a run of corners follows."""
    return tuple(
        Loop(tuple(_legs(_corners(np.array(ring.coords)), circles, table)), index > 0)
        for part in map(orient, polygons_of(region))
        for index, ring in enumerate((part.exterior, *part.interiors))
    )


def _corners(ring: _Points) -> _Points:
    """Without repeats, or points in the middle of a side. The most south-westerly is first."""
    points = ring[1:][np.hypot(*np.diff(ring, axis=0).T) > 1e-7]
    points = points[np.abs(_turns(points)) > 1e-6]
    first = int(np.lexsort(points.round(6).T)[0]) if len(points) else 0
    return np.concatenate([points[first:], points[:first]], dtype=np.float64)


def _turns(points: _Points) -> _Points:
    """At each point of a ring, in radians to the left."""
    east, north = (np.roll(points, -1, axis=0) - points).T
    headings = np.arctan2(north, east)
    turns: _Points = (headings - np.roll(headings, 1) + math.pi) % math.tau - math.pi
    return turns


def _legs(points: _Points, circles: Sequence[Circle], table: Table) -> Iterator[Leg]:
    count = len(points)
    if count < 3:
        return
    arcs: list[Circle | None] = [None] * count
    for circle in circles:
        for side in np.flatnonzero(_strays(points[[*range(count), 0]], circle) < 2 * EPSILON).tolist():
            arcs[side] = circle
    _find_arcs(points, arcs, table)
    first = next((side for side in range(count) if not arcs[side] or arcs[side] != arcs[side - 1]), 0)
    sides = [(first + step) % count for step in range(count)]
    for _, run in groupby(sides, lambda side: arcs[side] or side):
        side, *rest = run
        start, second, end = (points[each % count] for each in (side, side + 1, side + len(rest) + 1))
        arc, is_clockwise = arcs[side], False
        if arc:
            (x, y), (east, north) = start - arc.centre, second - start
            is_clockwise = bool(x * north < y * east)
        yield Leg(_point(start), _point(end), arc, is_clockwise)


def _point(point: _Points) -> Point:
    return round(float(point[0]), 9) + 0.0, round(float(point[1]), 9) + 0.0


def _off(points: _Points, circle: Circle) -> _Points:
    off: _Points = np.abs(np.hypot(*(points - circle.centre).T) - circle.radius)
    return off


def _strays(line: _Points, circle: Circle) -> _Points:
    """How far each side of a line is from a circle, at the worst of its ends and its middle."""
    ends = _off(line, circle)
    return np.maximum(np.maximum(ends[:-1], ends[1:]), _off((line[:-1] + line[1:]) / 2, circle))


def _find_arcs(points: _Points, arcs: list[Circle | None], table: Table) -> None:
    """Gives its circle to each side in a run that bends gently and keeps within `STRAY` of one."""
    count, turns = len(points), _turns(points)
    is_gentle = np.abs(turns) <= _SHARPEST_TURN
    lengths = np.hypot(*(np.roll(points, -1, axis=0) - points).T)
    # Begin where no arc can be under way: at a sharp corner, or else on the longest side.
    start = int(lengths.argmax() if is_gentle.all() else is_gentle.argmin())
    last = start + count
    while start < last:
        end, found = start, None
        while end < last and not arcs[end % count] and (end == start or is_gentle[end % count]):
            if end + 1 - start >= _FEWEST_CHORDS:
                if not (circle := _fitted(points[np.arange(start, end + 2) % count])):
                    break
                found = circle
            end += 1
        run = np.arange(start, end + 1) % count
        if found and lengths[run[:-1]].sum() >= _LEAST_SWEEP * found.radius:
            found = _roundest(found, points[run])
            if all(0 <= found.centre[axis] <= table.size[axis] for axis in (0, 1)):
                for side in run[:-1]:
                    arcs[side] = found
        start = end if found else start + 1


def _fitted(line: _Points) -> Circle | None:
    terms = np.column_stack([2 * line, np.ones(len(line))])
    x, y, rest = np.linalg.lstsq(terms, (line**2).sum(axis=1))[0].tolist()
    circle = Circle((x, y), math.sqrt(max(rest + x * x + y * y, 0)))
    return circle if _strays(line, circle).max() <= STRAY else None


def _roundest(circle: Circle, line: _Points) -> Circle:
    """The one in the roundest figures that suits the corners nearly as well."""
    allowed = 2 * _off(line, circle).max() + 0.01
    for step in _ROUNDINGS:
        x, y, radius = (round(round(each / step) * step, 2) + 0.0 for each in (*circle.centre, circle.radius))
        rounded = Circle((x, y), radius)
        if _off(line, rounded).max() <= allowed and _strays(line, rounded).max() <= STRAY + 0.01:
            return rounded
    return circle
