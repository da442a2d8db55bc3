"""The angular sweep: what can be seen from points among walls.

Directions are whole numbers of ticks, counted from the start of an eye's field of view, with the eye's
number above them. So one sort serves many eyes, and edges that share a corner leave no crack between them.
"""

import math
from typing import NamedTuple

import numpy as np

from battlemap.geometry.arrays import Flags, Floats, Ints, Points, spread

EYE_SHIFT = 34
TURN = 1 << 32
"""Ticks in a full turn."""
_TICK = math.tau / TURN


class Eyes(NamedTuple):
    """Points to look from, each with a field of view that runs anticlockwise."""

    at: Points
    first: Floats
    """Where the field of view starts, in radians."""
    span: Ints
    """Its width in ticks."""

    def only(self, chosen: Ints | slice) -> "Eyes":
        return Eyes(self.at[chosen], self.first[chosen], self.span[chosen])

    def ticks(self, offsets: Points) -> Ints:
        """The directions of `offsets`, which has a row for each eye."""
        angles = np.arctan2(offsets.imag, offsets.real) - self.first[:, None]
        return (angles * (1 / _TICK)).astype(np.int64) & (TURN - 1)

    def directions(self, rays: Ints) -> Points:
        angles = (rays & (2 * TURN - 1)) * _TICK + self.first[rays >> EYE_SHIFT]
        directions = np.empty(rays.shape, dtype=np.complex128)
        directions.real, directions.imag = np.cos(angles), np.sin(angles)
        return directions


class Rings(NamedTuple):
    """Closed outlines, as their corners and the corner that follows each."""

    corner: Points
    following: Ints

    @classmethod
    def of(cls, start: Points, end: Points) -> "Rings":
        """From the edges of one outline after another."""
        following = np.arange(1, len(start) + 1)
        first = 0
        starts = start.tolist()
        for index, point in enumerate(end.tolist()):
            if point == starts[first]:
                following[index], first = first, index + 1
        return cls(start, following)


class Stretches(NamedTuple):
    """Edges as eyes see them: each fills the rays from `first` up to `last`."""

    first: Ints
    last: Ints
    start: Points
    """From the eye, like `end`."""
    end: Points

    def only(self, chosen: Ints) -> "Stretches":
        return Stretches(self.first[chosen], self.last[chosen], self.start[chosen], self.end[chosen])

    def distances(self, which: Ints | slice, directions: Points) -> Floats:
        """How far along each direction its edge lies."""
        along = (self.end - self.start).conj()
        farthest = np.maximum(np.abs(self.start), np.abs(self.end))
        found = (along * self.start).imag[which] / ((along[which] * directions).imag + 1e-300)
        # An edge seen end on could give any answer.
        return np.asarray(np.minimum(np.abs(found), farthest[which]))


def in_view(eyes: Eyes, eye: Ints, first: Ints, width: Ints) -> tuple[Ints, Ints, Ints]:
    """The pieces of some arcs that lie in their eyes' fields of view: the arc, its first ray and its last."""
    wraps = (first + width > TURN).nonzero()[0]
    arc = np.concatenate([np.arange(len(eye)), wraps])
    first = np.concatenate([first, first[wraps] - TURN])
    eye = eye[arc]
    first, last = np.maximum(first, 0), np.minimum(first + width[arc], eyes.span[eye])
    kept = (first < last).nonzero()[0]
    number = eye[kept] << EYE_SHIFT
    return arc[kept], first[kept] + number, last[kept] + number


def distinct(values: Ints) -> Ints:
    """Sorted, without repeats. Several times quicker than `numpy.unique` at these sizes."""
    values = np.sort(values)
    return np.concatenate([values[:1], values[1:].compress(values[1:] != values[:-1])])


def sweep(eyes: Eyes, walls: Rings, ignored: Flags, crossings: Points) -> Stretches:
    """The nearest wall in every direction, in order. A wall shows only to the eyes on its left.

    For each eye, `ignored` picks out any of the last walls. Walls cross nowhere but at `crossings`.
    """
    ticks = eyes.ticks(walls.corner - eyes.at[:, None])
    widths = (ticks.take(walls.following, axis=1) - ticks) & (TURN - 1)
    shows = widths < TURN // 2
    shows[:, shows.shape[1] - ignored.shape[1] :] &= ~ignored
    facing = shows.ravel().nonzero()[0]
    eye, corner = np.divmod(facing, len(walls.corner))
    arc, first, last = in_view(eyes, eye, ticks.take(facing), widths.take(facing))
    corner, at = corner[arc], eyes.at[eye[arc]]
    start, end = walls.corner[corner] - at, walls.corner[walls.following[corner]] - at

    # Between two neighbouring corners the nearest wall cannot change, so one ray down the middle finds it.
    cuts = np.minimum(eyes.ticks(crossings - eyes.at[:, None]), eyes.span[:, None])
    cuts += np.arange(len(eyes.at))[:, None] << EYE_SHIFT
    bounds = distinct(np.concatenate([first, last, cuts.ravel()]))
    wall, gap = spread(bounds.searchsorted(first), bounds.searchsorted(last))
    middles = eyes.directions((bounds[:-1] + bounds[1:]) >> 1)
    along = (end - start).conj()
    nearness = ((along * (1 / ((along * start).imag + 1e-300)))[wall] * middles[gap]).imag
    best = np.full(len(middles), -np.inf)
    np.maximum.at(best, gap, nearness)
    winners = (nearness == best[gap]).nonzero()[0]
    nearest = np.full(len(bounds) + 1, -1)
    nearest[gap[winners] + 1] = wall[winners]

    changes = (nearest[1:] != nearest[:-1]).nonzero()[0]
    seen = nearest[changes[:-1] + 1]
    real = (seen >= 0).nonzero()[0]
    seen = seen[real]
    return Stretches(bounds[changes[real]], bounds[changes[real + 1]], start[seen], end[seen])


def outlines(eyes: Eyes, seen: Stretches) -> list[Points]:
    """For each eye, the outline of what it sees."""
    directions, eye = eyes.directions(np.array([seen.first, seen.last])), seen.first >> EYE_SHIFT
    points = (eyes.at[eye] + directions * seen.distances(slice(None), directions)).ravel("F")
    ends = [0, *(2 * end for end in eye.searchsorted(np.arange(len(eyes.at)), "right").tolist())]
    return [
        points[first:last] if span == TURN else np.append(points[first:last], at)
        for first, last, span, at in zip(ends, ends[1:], eyes.span.tolist(), eyes.at, strict=False)
        if last > first
    ]
