"""A coarse picture of where a centre surely cannot be, which rules out most straight moves in a few looks."""

import math

import numpy as np

from battlemap.geometry.arrays import Floats, Ints, Points, spread

CELL = 0.2
_DIAGONAL = CELL * math.sqrt(2) + 0.001
_LOOKS = [((np.arange(count) + 0.5) / count).astype(np.float32)[:, None] for count in (8, 16, 32)]
"""Shares of the way along a move. Each round looks between the places that the rounds before it did."""


class Stencil:
    """Marks only cells that lie wholly within a segment's radius, so it never rules out a clear move."""

    def __init__(self, start: Points, end: Points, radius: Floats) -> None:
        thick = radius > _DIAGONAL
        start, step, depth = start[thick], (end - start)[thick], radius[thick] - _DIAGONAL
        # Dots along each segment, and a little past its ends, then rows of them on either side.
        along = np.exp(1j * np.angle(step))
        start, length, depth = start - along * depth / 2, np.abs(step) + depth, depth * math.sqrt(3) / 2
        counts = np.ceil(length / CELL).astype(np.intp) + 1
        owner, dot = spread(np.zeros_like(counts), counts)
        share = dot / (counts - 1)[owner]
        rows = np.linspace(-1, 1, 2 + int(2 * depth.max(initial=0) / CELL))[:, None]
        dots = (start[owner] + along[owner] * (share * length[owner] + 1j * rows * depth[owner])).ravel()
        # The margin of blank cells answers for everywhere beyond the picture.
        self._corner = complex(dots.real.min(initial=0), dots.imag.min(initial=0)) - 2 * CELL * (1 + 1j)
        cells = (dots - self._corner) / CELL
        east, north = cells.real.astype(np.intp), cells.imag.astype(np.intp)
        self._marked = np.zeros((east.max(initial=0) + 2, north.max(initial=0) + 2), bool)
        self._marked[east, north] = True

    def missed_by(self, starts: Points, ends: Points) -> Ints:
        """The moves that were not seen to cross a marked cell."""
        moves = np.arange(len(starts))
        first, step = (starts - self._corner) / CELL, (ends - starts) / CELL
        lines = np.array([first.real, first.imag, step.real, step.imag], np.float32)
        width, depth = self._marked.shape
        for shares in _LOOKS if self._marked.any() else ():
            east = (lines[0] + shares * lines[2]).astype(np.int32).clip(0, width - 1)
            north = (lines[1] + shares * lines[3]).astype(np.int32).clip(0, depth - 1)
            missed = np.flatnonzero(~self._marked.take(east * depth + north).any(axis=0))
            moves, lines = moves[missed], lines.take(missed, axis=1)
        return moves
