"""Fire lanes: the longest straight strips of ground with nothing in them to hide a model.

A strip that is mostly in one side's zone is left out.
"""

import math
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Edges, Flags, Points, nearest_on, spread
from battlemap.geometry.plane import EPSILON, Point
from battlemap.model.battlefield import Battlefield
from battlemap.model.frozen import Side
from battlemap.terrain.analysis.cell_maps import CellMaps

WIDTH = 1.0
"""Anything narrower is a glimpse, which a model steps out of at will."""
DIRECTIONS = 90
MOST_LANES = 5
_SAMPLES = np.linspace(0, 1, 33)
_SAME_LANE = 5.0
"""A line that mostly runs within this of a longer lane is part of that lane."""


@dataclass(frozen=True)
class Lane:
    start: Point
    end: Point
    joins: tuple[Side, ...] = ()
    """The sides whose zones it runs between, if it does."""

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)


def sight_blocks(field: Battlefield, height: float) -> BaseGeometry:
    """The terrain that hides one model of that height from another, both on the ground."""
    return (
        shapely.union_all([part.outline for part in field.parts if part.screens(height)]) & field.table.region
    )


def fire_lanes(maps: CellMaps, blocks: BaseGeometry) -> tuple[Lane, ...]:
    """Longest first, with one between zones if there is any. A line mostly in one zone is no lane."""
    cells, table = maps.cells, maps.field.table
    clear = table.region.difference(blocks.buffer(WIDTH / 2 - EPSILON, quad_segs=2))
    starts, ends = _chords(clear, complex(*table.centre), max(cells.cell))
    points = starts[:, None] + (ends - starts)[:, None] * _SAMPLES
    under = cells.holding(points)
    shares = {
        start.side: cells.inside(start.region)[under].mean(axis=1)
        for start in maps.starts
        if not start.assumed or start.region.area < table.region.area / 4
    }
    zones = np.array(list(shares.values())).reshape(len(shares), len(starts))
    is_lane, is_between = np.asarray((zones <= 0.5).all(axis=0)), (zones > 0).sum(axis=0) > 1
    chosen = _distinct(points, is_lane)
    if not is_between[chosen].any() and (between := np.flatnonzero(is_lane & is_between).tolist()):
        chosen = [*chosen[: MOST_LANES - 1], between[0]]
    return tuple(
        Lane(
            (float(starts[index].real), float(starts[index].imag)),
            (float(ends[index].real), float(ends[index].imag)),
            tuple(side for side, share in shares.items() if share[index] and is_between[index]),
        )
        for index in chosen
    )


def _chords(clear: BaseGeometry, centre: complex, spacing: float) -> tuple[Points, Points]:
    """The longest stretches that parallel lines, in each direction, have in a region; longest first."""
    edges = Edges.of([clear])
    found = []
    for turn in np.exp(1j * np.pi * np.arange(DIRECTIONS) / DIRECTIONS):
        start, end = (edges.start - centre) / turn, (edges.end - centre) / turn
        # A hair off the whole numbers, so that no line runs along an edge.
        first, last = (np.ceil(y / spacing - 1e-6).astype(np.int64) for y in (start.imag, end.imag))
        edge, line = spread(np.minimum(first, last), np.maximum(first, last))
        y, along = (line + 1e-6) * spacing, (end - start)[edge]
        x = start.real[edge] + (y - start.imag[edge]) * along.real / along.imag
        pairs = (x + 1j * y)[np.lexsort((x, line))].reshape(-1, 2)
        found.append(pairs[np.argsort((pairs[:, 0] - pairs[:, 1]).real, kind="stable")[:40]] * turn + centre)
    starts, ends = np.concatenate(found).T
    order = np.argsort(-np.abs(ends - starts).round(6), kind="stable")
    return starts[order], ends[order]


def _distinct(points: Points, wanted: Flags) -> list[int]:
    chosen: list[int] = []
    left = wanted.copy()
    while left.any() and len(chosen) < MOST_LANES:
        chosen.append(int(left.argmax()))
        start, end = points[chosen[-1], [0, -1]]
        away = np.abs(points - nearest_on(points, start, end))
        left &= (away < _SAME_LANE).mean(axis=1) < 0.5
    return chosen
