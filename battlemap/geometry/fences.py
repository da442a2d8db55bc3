"""The lines that a base's centre may not cross, and how far a straight move gets among them.

Movement shrinks the base to its centre and grows the terrain to match, so the face of a wall becomes a
segment with a radius. Points are complex numbers here, because turning a whole array of them is then one
multiplication.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

Places = NDArray[np.complex128]
Numbers = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

SLACK = 1e-5
"""Fences stand back by this much, so that touching one is never mistaken for crossing it."""
_AT_ONCE = 20_000
"""Up to this many pairs of a move and a fence are quicker to try together than to sort out."""
_NEIGHBOURHOOD = 6.0
"""Moves that start within about this many inches share a list of their nearest fences."""


def places(coordinates: NDArray[np.float64]) -> Places:
    return coordinates[:, 0] + 1j * coordinates[:, 1]


def coordinates(points: Places) -> NDArray[np.float64]:
    return np.column_stack([points.real, points.imag])


def directions(steps: Places) -> tuple[Places, Numbers]:
    """Unit vectors and lengths. A step of no length faces east."""
    lengths = np.abs(steps)
    return np.divide(steps, lengths, out=np.ones(steps.shape, complex), where=lengths > 1e-12), lengths


@dataclass(frozen=True)
class Fences:
    """Segments, each keeping the centre its radius away."""

    start: Places
    end: Places
    radius: Numbers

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

    def clear(self, starts: Places, ends: Places) -> Mask:
        """Which straight moves meet no fence."""
        headings, lengths = directions(ends - starts)
        clear = np.ones(len(starts), bool)

        def try_against(moves: Indices, fences: Indices | slice) -> Indices:
            move, _ = self._meetings(starts[moves], headings[moves], lengths[moves], fences)
            clear[moves[move]] = False
            return moves[clear[moves]]

        if len(starts) * len(self) <= _AT_ONCE or len(self) <= 100:
            for first in range(0, len(starts), 2000):
                try_against(np.arange(first, min(first + 2000, len(starts))), slice(None))
            return clear
        # Most moves are stopped by something near their start, and never need the far fences.
        for moves in _neighbourhoods(starts):
            nearest_first = np.argsort(self._gaps(starts[moves].mean()))
            done = 0
            while done < len(self) and len(moves):
                count = max(24, 2 * done, _AT_ONCE // len(moves))
                moves = try_against(moves, nearest_first[done : done + count])
                done += count
        return clear

    def runs(self, starts: Places, headings: Places, lengths: Numbers) -> Numbers:
        """How much of each straight move is made before it meets a fence."""
        move, distance = self._meetings(starts, headings, lengths, slice(None))
        runs = lengths.copy()
        np.minimum.at(runs, move, np.maximum(distance, 0))
        return runs

    def cuts(self, centres: Places, radii: Numbers) -> tuple[Indices, Places]:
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
        aims = np.stack([0 * length, length, centre.real, centre.real - half_chord, centre.real + half_chord])
        towards, _ = directions(aims - centre)
        rim = centre + radius * towards
        out = np.abs(rim - np.clip(rim.real, 0, length)) < np.maximum(keep_off, 1e-9)
        return np.broadcast_to(circle, out.shape)[out], (towards * along)[out]

    @cached_property
    def _course(self) -> tuple[Places, Numbers]:
        return directions(self.end - self.start)

    @cached_property
    def _bounds(self) -> tuple[Places, Numbers]:
        """A circle round each fence."""
        return (self.start + self.end) / 2, self._course[1] / 2 + self.radius

    @cached_property
    def _sieve(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """The same circles in single precision, with a margin for its rounding."""
        middle, bulk = self._bounds
        rows = np.stack([middle.real, middle.imag, np.ones(len(self))])
        return rows.astype(np.float32), (bulk + 1e-3).astype(np.float32)

    def _gaps(self, point: complex) -> Numbers:
        along, length = self._course
        local = (point - self.start) * along.conj()
        return np.abs(local - np.minimum(np.maximum(local.real, 0), length)) - self.radius

    def _meetings(
        self, starts: Places, headings: Places, lengths: Numbers, fences: Indices | slice
    ) -> tuple[Indices, Numbers]:
        """For each time that a move meets one of those fences: which move, and how far along."""
        unturn = headings.conj()
        move, fence = self._close_pairs(starts, unturn, lengths, fences)
        # In the move's own frame it runs from 0 along the real axis.
        origin, unturn, radius = starts[move], unturn[move], self.radius[fence]
        tips = (np.stack([self.start[fence], self.end[fence]]) - origin) * unturn
        along = self._course[0][fence] * unturn
        sides = tips[0] + 1j * along * np.stack([radius, -radius])
        # The axis crosses a fence's outline on its round ends or its straight sides; a miss is NaN.
        with np.errstate(invalid="ignore", divide="ignore"):
            half_chord = np.sqrt(radius**2 - tips.imag**2)
            down_side = -sides.imag / along.imag
            down_side[(down_side < -1e-9) | (down_side > self._course[1][fence] + 1e-9)] = np.nan
            crossings = np.concatenate(
                [tips.real - half_chord, tips.real + half_chord, sides.real + down_side * along.real]
            )
        enters, leaves = np.fmin.reduce(crossings), np.fmax.reduce(crossings)
        met = (leaves > 0) & (enters < lengths[move])
        return move[met], enters[met]

    def _close_pairs(
        self, starts: Places, unturn: Places, lengths: Numbers, fences: Indices | slice
    ) -> tuple[Indices, Indices]:
        """The moves and fences that might meet, sieved by two products of matrices."""
        rows, bulk = self._sieve[0][:, fences], self._sieve[1][fences]
        frame = np.stack([unturn, 1j * unturn, -starts * unturn - lengths / 2], axis=1)
        aside = np.abs(frame.imag.astype(np.float32) @ rows)
        beyond = np.abs(frame.real.astype(np.float32) @ rows)
        beyond -= (lengths / 2).astype(np.float32)[:, None]
        move, fence = np.divmod(np.flatnonzero(np.maximum(aside, beyond, out=aside) < bulk), len(bulk) or 1)
        return move, fence if isinstance(fences, slice) else fences[fence]


def _neighbourhoods(points: Places) -> list[Indices]:
    if len(points) < 1000:
        return [np.arange(len(points))]
    squares = (points.real / _NEIGHBOURHOOD).astype(np.int16) * 181 + (points.imag / _NEIGHBOURHOOD).astype(
        np.int16
    )
    order = np.argsort(squares, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(squares[order])) + 1)
