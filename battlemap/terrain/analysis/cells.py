"""A table cut into square cells, for the figures that are counted rather than worked out exactly."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Edges, Flags, Floats, Ints, Points, as_points, cross, spread
from battlemap.geometry.plane import Point, polygons_of
from battlemap.model.battlefield import Battlefield
from battlemap.model.table import Table

FINEST = 0.5
MOST_CELLS = 24_000
"""Enough for half inches on a table of 8' x 5'. A larger one has larger cells."""


@dataclass(frozen=True)
class Cells:
    """An array over them has a row for each y, from the south, and a column for each x, from the west.

    They fill the table exactly, so a table that is symmetric has symmetric figures.
    """

    width: float
    depth: float
    columns: int
    rows: int

    @classmethod
    def over(cls, table: Table, finest: float = FINEST, most: int = MOST_CELLS) -> Self:
        size = max(finest, math.sqrt(table.width * table.depth / most))
        return cls(*table.size, max(1, round(table.width / size)), max(1, round(table.depth / size)))

    @property
    def shape(self) -> tuple[int, int]:
        return self.rows, self.columns

    @property
    def cell(self) -> tuple[float, float]:
        """A cell's width and depth, which differ only where the table's sides have no common measure."""
        return self.width / self.columns, self.depth / self.rows

    @property
    def area(self) -> float:
        """Of one cell."""
        return math.prod(self.cell)

    @cached_property
    def centres(self) -> Points:
        across, up = self.cell
        x, y = (np.arange(self.columns) + 0.5) * across, (np.arange(self.rows) + 0.5) * up
        return np.asarray(x + 1j * y[:, None], dtype=np.complex128)

    def finer(self, times: int) -> "Cells":
        return Cells(self.width, self.depth, self.columns * times, self.rows * times)

    def centre(self, index: int) -> Point:
        """Of a cell, by its place in a flattened array."""
        at = complex(self.centres.flat[index])
        return at.real, at.imag

    def holding(self, points: Points) -> tuple[Ints, Ints]:
        """The row and column of each point."""
        across, up = self.cell
        rows, columns = (points.imag / up).astype(np.int64), (points.real / across).astype(np.int64)
        return rows.clip(0, self.rows - 1), columns.clip(0, self.columns - 1)

    def inside(self, region: BaseGeometry) -> Flags:
        """The cells whose centres are in a region."""
        edges = Edges.of(polygons_of(region))
        return self._winding(edges.start, edges.end, np.ones(len(edges.start))) > 0

    def share_inside(self, region: BaseGeometry, finer: int = 4) -> Floats:
        """How much of each cell a region covers."""
        fine = self.finer(finer).inside(region)
        return np.asarray(
            sum(fine[up::finer, across::finer] for up, across in np.ndindex(finer, finer)) / finer**2
        )

    def near(self, region: BaseGeometry, reach: float) -> Flags:
        """The cells whose centres are in a region or less than `reach` from it."""
        return self.inside(shapely.buffer(region, reach, quad_segs=4))

    def count(self, outlines: Sequence[Floats]) -> Ints:
        """How many of the outlines, which may run either way round, hold each cell's centre."""
        if not outlines:
            return np.zeros(self.shape, dtype=np.int64)
        lengths = np.array([len(outline) for outline in outlines])
        start, ends = as_points(np.concatenate(outlines)), lengths.cumsum()
        end = np.roll(start, -1)
        end[ends - 1] = start[ends - lengths]
        turn = np.sign(np.add.reduceat(cross(start, end), ends - lengths))
        return self._winding(start, end, turn.repeat(lengths))

    def seen_from(self, field: Battlefield, at: Point, height: float, level: float = 0.0) -> Flags:
        """The cells where a model on the ground is seen by one of the same height at that place."""
        return self.count(field.sightlines.view_from_point(at, height, height, level=level).polygons) > 0

    def within_reach(self, chosen: Flags, reach: float) -> Flags:
        """The cells whose centres are within `reach` of a chosen one's."""
        across, up = self.cell
        most = int(reach / up)
        padded = np.pad(chosen, ((most, most), (0, 0)))
        found = np.zeros_like(chosen)
        widened, half = padded.copy(), 0
        for north in range(most, -1, -1):  # A disc is a stack of rows, which grow wider towards its middle.
            while half < int(math.sqrt(max(0.0, reach**2 - (north * up) ** 2)) / across):
                half += 1
                widened[:, half:] |= padded[:, :-half]
                widened[:, :-half] |= padded[:, half:]
            found |= widened[most + north :][: self.rows] | widened[most - north :][: self.rows]
        return found

    def distances_to(self, chosen: Flags) -> Floats:
        """From each cell's centre to the nearest chosen one's. scipy's transform is slow to load."""
        x, y = self.centres[:1].real, self.centres[:, :1].imag
        squares = np.full(self.shape, np.inf)
        for row in np.flatnonzero(chosen.any(axis=1)):
            along = np.abs(x - x.T[chosen[row]]).min(axis=0)
            squares = np.minimum(squares, along**2 + (y - y[row]) ** 2)
        return np.asarray(np.sqrt(squares))

    def _winding(self, start: Points, end: Points, weight: Floats) -> Ints:
        """Each edge marks where it crosses a row, and a running sum along the row fills between the marks."""
        across, up = self.cell
        first, last = (
            np.ceil(y / up - 0.5).clip(0, self.rows).astype(np.int64) for y in (start.imag, end.imag)
        )
        edge, row = spread(np.minimum(first, last), np.maximum(first, last))
        along = end - start
        slope = along.real / np.where(along.imag == 0, 1, along.imag)
        x = start.real.take(edge) + ((row + 0.5) * up - start.imag.take(edge)) * slope.take(edge)
        column = np.ceil(x / across - 0.5).clip(0, self.columns).astype(np.int64)
        marks = np.zeros((self.rows, self.columns + 1), dtype=np.int64)
        signs = (np.sign(first - last) * weight).astype(np.int64)
        np.add.at(marks.ravel(), row * (self.columns + 1) + column, signs.take(edge))
        return marks.cumsum(axis=1, out=marks)[:, :-1]
