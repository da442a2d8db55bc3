"""The few lines between two bases that are worth trying.

A clear line can be slid and turned until it is pinched: something stops it on the left and something on the
right. Each of those is a corner of an obstacle or the rim of a base, so there are only so many pinched
lines, and trying them all is exact. Everything here is in the pair's frame.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from battlemap.geometry.arrays import Edges, Floats, Points, cross
from battlemap.geometry.sight.sight_plane import Bases

OVAL_ERROR = 0.004
"""How far inside an oval's rim a line may have to pass to be found."""
_HAIR = 1e-7
"""How far a pinched line keeps from a corner: well under GRAZE, and well over any rounding."""
_SIDES = np.array([[1j], [-1j]])


class _Stops(NamedTuple):
    """Circles that can stop a line. A corner pushes it away; a rim holds it in, so its radius is negative."""

    centre: Points
    radius: Floats
    arriving: Points
    """The directions of the edges into and out of a corner, or 0 where any line may touch."""
    leaving: Points


def pinched_lines(viewer: Bases, target: Bases, edges: Edges) -> tuple[Points, Points]:
    """A point on each line, and its direction. Some of them miss a base."""
    (viewer_x, viewer_y), (target_x, target_y) = (
        b.extent(np.array([1, 1j])).tolist() for b in (viewer, target)
    )
    length = float(target.centre.real)
    corridor = -viewer_x, length + target_x, max(viewer_y, target_y)
    groups = _rim(viewer), _rim(target), _corners(edges, *corridor), _rim_crossings(viewer, target, edges)
    centre, radius, arriving, leaving = _Stops._make(map(np.concatenate, zip(*groups, strict=True)))

    # No line that meets both bases is steeper than this, so none can brush a corner between steeper edges.
    steepest = complex(max(0.0, length - viewer_x - target_x), viewer_y + target_y)
    slopes = np.array([[steepest], [steepest.conjugate()]])
    turns = np.concatenate([cross(slopes, arriving), cross(slopes, leaving)])
    kept = (turns.min(axis=0) <= 0) & (turns.max(axis=0) >= 0)
    centre, radius, arriving, leaving = centre[kept], radius[kept], arriving[kept], leaving[kept]

    # A line through two corners must only brush each. A round rim turns the line, so that is always tried.
    apart = centre - centre[:, None]
    distance = np.abs(apart)
    brushes = cross(apart, arriving) * cross(apart, leaving) <= 1e-4 * np.minimum(distance, 0.1) * distance
    is_round = radius < -2 * _HAIR
    first, second = np.triu((brushes & brushes.T) | is_round | is_round[:, None], 1).nonzero()

    with np.errstate(divide="ignore", invalid="ignore"):
        # Each couple can pinch a line in two ways: with the first on its left, or the second.
        sine = (radius[first] + radius[second]) / distance[first, second]
        step = apart[first, second] * (np.sqrt(1 - sine * sine) + _SIDES * sine)
        return (centre[first] - _SIDES * radius[first] * step / np.abs(step)).ravel(), step.ravel()


def _corners(edges: Edges, west: float, east: float, half_width: float) -> _Stops:
    """The corners in the corridor that jut out. Each starts an edge, since outlines are closed."""
    start, end, _ = edges
    leaving = np.exp(1j * np.angle(end - start))
    arriving = np.zeros_like(leaving)
    arriving[1:] = leaving[:-1] * (end[:-1] == start[1:])
    inside = (np.abs(start.imag) <= half_width) & (start.real >= west) & (start.real <= east)
    kept = (inside & (cross(arriving, leaving) > -1e-9)).nonzero()[0]
    return _Stops(start[kept], np.full(len(kept), _HAIR), arriving[kept], leaving[kept])


def _rim_crossings(viewer: Bases, target: Bases, edges: Edges) -> _Stops:
    """Where a base overlaps an obstacle, the points at which it comes out."""
    step = edges.end - edges.start
    shares = np.array([*viewer.chord(edges.start, step), *target.chord(edges.start, step)])
    which, edge = ((shares >= 0) & (shares <= 1)).nonzero()
    points = edges.start[edge] + shares[which, edge] * step[edge]
    return _Stops(points, np.full(len(points), _HAIR), 0 * points, 0 * points)


def _rim(base: Bases) -> _Stops:
    centre, radius, arriving, leaving = _plain_rim(
        float(base.half_length), float(base.half_width), bool(base.is_rect)
    )
    return _Stops(base.centre + base.facing * centre, radius, base.facing * arriving, base.facing * leaving)


@lru_cache(maxsize=64)
def _plain_rim(length: float, width: float, is_rect: bool) -> _Stops:
    """A rim at the origin, facing along the axis, given half its length and half its width."""
    if is_rect:
        unit = np.array([1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j])
    elif length == width:
        return _Stops(np.array([0j]), np.array([_HAIR - length]), np.array([0j]), np.array([0j]))
    else:
        count = math.ceil(math.pi * math.sqrt(max(length, width) / (2 * OVAL_ERROR))) + 3
        unit = np.exp(np.arange(count) * (1j * math.tau / count))
    rim = unit.real * (length - 3 * _HAIR) + 1j * unit.imag * (width - 3 * _HAIR)
    leaving = np.exp(1j * np.angle(np.roll(rim, -1) - rim))
    return _Stops(rim, np.full(len(rim), -_HAIR), np.roll(leaving, 1), leaving)
