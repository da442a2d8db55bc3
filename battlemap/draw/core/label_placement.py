"""Finds room on a map for each label, clear of everything that is already there."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import ArrayLike
from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.shapes import Box
from battlemap.geometry.arrays import Floats, Shapes


class Penalty(NamedTuple):
    """What it costs to put a label on something, and to run a line across it."""

    label: float
    line: float


COLLISION = 1000.0
SOLID = Penalty(COLLISION, COLLISION)
"""Labels and markers."""
ARROW = Penalty(COLLISION, 2.0)
OUTLINE = Penalty(6.0, 0.0)
PENCIL = Penalty(5.0, 5.0)
SCENERY = Penalty(2.0, 3.0)
TERRAIN = Penalty(5.0, 0.0)
FLAT_TERRAIN = Penalty(1.0, 0.0)
CROWDING = Penalty(0.0, 2.0)
"""The strip beside an arrow, where another would be mistaken for it."""


def boxes_at(centres: ArrayLike, width: float, height: float) -> Shapes:
    x, y = np.asarray(centres, dtype=float).reshape(-1, 2).T
    return np.asarray(shapely.box(x - width / 2, y - height / 2, x + width / 2, y + height / 2))


def lattice(box: Box, step: float) -> Floats:
    """Points `step` apart across the box, with one at its centre."""
    west, south, east, north = box
    xs, ys = (
        (low + high) / 2 + step * np.arange(-(reach := int((high - low) / 2 / step)), reach + 1)
        for low, high in ((west, east), (south, north))
    )
    return np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)


class LabelPlacer:
    """Prices the places where something might go. The caller takes the cheapest, and claims it."""

    def __init__(self, bounds: Box) -> None:
        self.bounds = bounds
        self._claimed: list[BaseGeometry] = []
        self._penalties: list[Penalty] = []
        self.misfits = 0
        """How many labels have found no clear room."""

    def claim(self, region: BaseGeometry, penalty: Penalty = SOLID) -> None:
        self._claimed.append(region)
        self._penalties.append(penalty)

    @contextmanager
    def in_pencil(self) -> Iterator[None]:
        """What is claimed inside this only discourages others, and lasts until `rub_out`."""
        first = len(self._claimed)
        yield
        self._penalties[first:] = [PENCIL] * (len(self._claimed) - first)

    def rub_out(self) -> None:
        self._penalties = [Penalty(0, 0) if penalty is PENCIL else penalty for penalty in self._penalties]

    def release(self, region: BaseGeometry) -> None:
        if region in self._claimed:
            self._penalties[self._claimed.index(region)] = Penalty(0, 0)

    def label_costs(self, boxes: Shapes) -> Floats:
        edges = shapely.bounds(boxes)
        outside = (edges[:, :2] < self.bounds[:2]).any(axis=1) | (edges[:, 2:] > self.bounds[2:]).any(axis=1)
        return self._costs(boxes, [penalty.label for penalty in self._penalties]) + outside * 3 * COLLISION

    def line_costs(self, lines: Shapes) -> Floats:
        return self._costs(lines, [penalty.line for penalty in self._penalties])

    def _costs(self, candidates: Shapes, penalties: Sequence[float]) -> Floats:
        costs = np.zeros(len(candidates))
        if self._claimed:
            claimed, hit = shapely.STRtree(candidates).query(self._claimed, predicate="intersects")
            np.add.at(costs, hit, np.array(penalties)[claimed])
        return costs
