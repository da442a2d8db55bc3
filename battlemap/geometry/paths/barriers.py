"""The lines that a base's centre may not cross, and how far a straight move gets among them.

Movement shrinks the base to its centre and grows the terrain to match, so the face of a wall becomes a
segment with a radius.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from battlemap.geometry.arrays import Flags, Floats, Ints, Points
from battlemap.geometry.paths.blocked_cells import Stencil

SLACK = 1e-5
"""Fences stand back by this much, so that touching one is never mistaken for crossing it."""
_MANY_MOVES = 400
_FEW_FENCES = 60
_AT_ONCE = 40_000
"""Up to this many pairs of a move and a fence are quicker to try together than to sort out."""
_BOTH_WAYS = np.array([[1.0], [-1.0]])


def directions(steps: Points) -> tuple[Points, Floats]:
    """Unit vectors and lengths. A step of no length faces east."""
    lengths = np.abs(steps)
    return np.divide(steps, lengths, out=np.ones(steps.shape, complex), where=lengths > 1e-12), lengths


@dataclass(frozen=True)
class Fences:
    """Segments, each keeping the centre its radius away."""

    start: Points
    end: Points
    radius: Floats

    @classmethod
    def joined(cls, groups: Iterable[Self]) -> Self:
        columns = zip(*((group.start, group.end, group.radius) for group in groups), strict=True)
        return cls(*map(np.concatenate, columns))

    def __len__(self) -> int:
        return len(self.start)

    def near(self, point: complex, inches: float) -> Self:
        chosen = self._gaps(point) <= inches
        return type(self)(self.start[chosen], self.end[chosen], self.radius[chosen])

    def admit(self, point: complex) -> bool:
        return bool((self._gaps(point) >= 0).all())

    def clear(self, starts: Points, ends: Points) -> Flags:
        """Which straight moves meet no fence."""
        if len(starts) < _MANY_MOVES:
            return self._clear_together(starts, ends)
        clear = np.zeros(len(starts), bool)
        moves = self._stencil.missed_by(starts, ends) if len(self) > _FEW_FENCES else np.arange(len(starts))
        for group in _neighbourhoods(starts[moves], len(self)):
            clear[moves[group]] = self._clear_together(starts[moves[group]], ends[moves[group]])
        return clear

    def _clear_together(self, starts: Points, ends: Points) -> Flags:
        headings, lengths = directions(ends - starts)
        clear = np.ones(len(starts), bool)
        if len(self) <= _FEW_FENCES or len(starts) * len(self) <= _AT_ONCE:
            clear[self._meetings(starts, headings, lengths, slice(None))[0]] = False
            return clear
        # Nearest fences first: most moves are stopped, or over, before the far ones.
        middle = starts.mean()
        gaps, farthest = self._gaps(middle), np.maximum(np.abs(starts - middle), np.abs(ends - middle))
        fences, moves, count = np.argsort(gaps), np.arange(len(starts)), _FEW_FENCES
        while len(fences) and len(moves):
            met, _ = self._meetings(starts[moves], headings[moves], lengths[moves], fences[:count])
            clear[moves[met]] = False
            fences = fences[count:]
            moves = moves[clear[moves] & (farthest[moves] >= gaps[fences[:1]].sum())]
            count = max(_FEW_FENCES, 2 * _AT_ONCE // max(1, len(moves)))
        return clear

    def runs(self, starts: Points, headings: Points, lengths: Floats) -> Floats:
        """How much of each straight move is made before it meets a fence."""
        runs = lengths.copy()
        count = max(1, 2 * _AT_ONCE // max(1, len(self)))
        for first in range(0, len(starts), count):
            batch = slice(first, first + count)
            move, distance = self._meetings(starts[batch], headings[batch], lengths[batch], slice(None))
            np.minimum.at(runs[batch], move, np.maximum(distance, 0))
        return runs

    def cuts(self, centres: Points, radii: Floats) -> tuple[Ints, Points]:
        """Points on circles that are out of bounds, as the circle's index and a direction from its centre.

        Every stretch of a circle that a fence takes out holds one of them: it is deepest where it crosses
        the segment, or where it faces one of the segment's ends or the foot of the perpendicular.
        """
        middle, bulk = self._bounds
        circle, fence = np.nonzero(np.abs(centres[:, None] - middle) < radii[:, None] + bulk)
        along, length = self._course[0][fence], self._course[1][fence]
        radius, keep_off = radii[circle], self.radius[fence]
        # In the fence's own frame it runs from 0 to `length` along the real axis.
        centre = (centres[circle] - self.start[fence]) * along.conj()
        half_chord = np.sqrt(np.maximum(radius**2 - centre.imag**2, 0))
        aims = np.array([0 * length, length, centre.real, centre.real - half_chord, centre.real + half_chord])
        towards, _ = directions(aims - centre)
        rim = centre + radius * towards
        out = np.abs(rim - np.clip(rim.real, 0, length)) < np.maximum(keep_off, 1e-9)
        return np.broadcast_to(circle, out.shape)[out], (towards * along)[out]

    @cached_property
    def _stencil(self) -> Stencil:
        return Stencil(self.start, self.end, self.radius)

    @cached_property
    def _tips(self) -> Points:
        return np.array([self.start, self.end])

    @cached_property
    def _course(self) -> tuple[Points, Floats]:
        return directions(self.end - self.start)

    @cached_property
    def _bounds(self) -> tuple[Points, Floats]:
        """A circle round each fence."""
        return (self.start + self.end) / 2, self._course[1] / 2 + self.radius

    @cached_property
    def _sieve(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """The same circles in single precision, with a margin for its rounding."""
        middle, bulk = self._bounds
        rows = np.array([middle.real, middle.imag, np.ones(len(self))])
        return rows.astype(np.float32), (bulk + 1e-3).astype(np.float32)

    def _gaps(self, point: complex) -> Floats:
        along, length = self._course
        local = (point - self.start) * along.conj()
        return np.abs(local - np.minimum(np.maximum(local.real, 0), length)) - self.radius

    def _meetings(
        self, starts: Points, headings: Points, lengths: Floats, fences: Ints | slice
    ) -> tuple[Ints, Floats]:
        """For each time that a move meets one of those fences: which move, and how far along."""
        unturn = headings.conj()
        move, fence = self._close_pairs(starts, unturn, lengths, fences)
        if not len(move):
            return move, np.empty(0)
        # In the move's own frame it runs from 0 along the real axis.
        unturn, radius = unturn[move], self.radius[fence]
        tips = (self._tips.take(fence, axis=1) - starts[move]) * unturn
        along = self._course[0][fence] * unturn
        aside = _BOTH_WAYS * radius
        # The axis crosses a fence's outline on its round ends or its straight sides; a miss is NaN.
        with np.errstate(invalid="ignore", divide="ignore"):
            half_chord = np.sqrt(radius**2 - tips.imag**2)
            down_side = (aside * along.real - tips[0].imag) / along.imag
            down_side[(down_side < -1e-9) | (down_side > self._course[1][fence] + 1e-9)] = np.nan
            on_side = tips[0].real + aside * along.imag + down_side * along.real
        enters = np.fmin(*np.fmin(tips.real - half_chord, on_side))
        leaves = np.fmax(*np.fmax(tips.real + half_chord, on_side))
        met = (leaves > 0) & (enters < lengths[move])
        return move[met], enters[met]

    def _close_pairs(
        self, starts: Points, unturn: Points, lengths: Floats, fences: Ints | slice
    ) -> tuple[Ints, Ints]:
        """The moves and fences that might meet, sieved by two products of matrices."""
        rows, bulk = self._sieve[0][:, fences], self._sieve[1][fences]
        half = lengths / 2
        frame = np.array([unturn, 1j * unturn, -starts * unturn - half]).T
        aside = frame.imag.astype(np.float32, order="C") @ rows
        beyond = frame.real.astype(np.float32, order="C") @ rows
        np.abs(aside, out=aside)
        np.abs(beyond, out=beyond)
        beyond -= half.astype(np.float32)[:, None]
        move, fence = np.divmod(np.flatnonzero(np.maximum(aside, beyond, out=aside) < bulk), len(bulk) or 1)
        return move, fence if isinstance(fences, slice) else fences[fence]


def _neighbourhoods(points: Points, fences: int) -> list[Ints]:
    """Groups of points near each other, small enough for their tables of pairs to stay in the cache."""
    size = 1200 if fences <= _FEW_FENCES else 300
    strips = (points.imag // 12).astype(np.intp)
    # Along each strip of the table in turn, there and back.
    order = np.argsort(strips * 10_000 + np.where(strips % 2, -points.real, points.real))
    return [order[first : first + size] for first in range(0, len(order), size)]
