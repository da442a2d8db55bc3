"""Finds room on a map for each label, clear of everything that is already there."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.shapes import Box

Floats = NDArray[np.float64]
Geometries = NDArray[np.object_]


class Harm(NamedTuple):
    """What it costs to put a label on something, and to run a line across it."""

    label: float
    line: float


COLLISION = 1000.0
SOLID = Harm(COLLISION, COLLISION)
"""Labels and markers."""
ARROW = Harm(COLLISION, 2.0)
OUTLINE = Harm(6.0, 0.0)
PENCIL = Harm(5.0, 5.0)
SCENERY = Harm(2.0, 3.0)
TERRAIN = Harm(5.0, 0.0)
FLAT_TERRAIN = Harm(1.0, 0.0)
CROWDING = Harm(0.0, 2.0)
"""The strip beside an arrow, where another would be mistaken for it."""


def boxes_at(centres: ArrayLike, width: float, height: float) -> Geometries:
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


class Placer:
    """Prices the places where something might go. The caller takes the cheapest, and claims it."""

    def __init__(self, bounds: Box) -> None:
        self.bounds = bounds
        self._claimed: list[BaseGeometry] = []
        self._harms: list[Harm] = []

    def claim(self, region: BaseGeometry, harm: Harm = SOLID) -> None:
        self._claimed.append(region)
        self._harms.append(harm)

    @contextmanager
    def in_pencil(self) -> Iterator[None]:
        """What is claimed inside this only discourages others, and lasts until `rub_out`."""
        first = len(self._claimed)
        yield
        self._harms[first:] = [PENCIL] * (len(self._claimed) - first)

    def rub_out(self) -> None:
        self._harms = [Harm(0, 0) if harm is PENCIL else harm for harm in self._harms]

    def release(self, region: BaseGeometry) -> None:
        if region in self._claimed:
            self._harms[self._claimed.index(region)] = Harm(0, 0)

    def label_costs(self, boxes: Geometries) -> Floats:
        edges = shapely.bounds(boxes)
        outside = (edges[:, :2] < self.bounds[:2]).any(axis=1) | (edges[:, 2:] > self.bounds[2:]).any(axis=1)
        return self._costs(boxes, [harm.label for harm in self._harms]) + outside * 3 * COLLISION

    def line_costs(self, lines: Geometries) -> Floats:
        return self._costs(lines, [harm.line for harm in self._harms])

    def _costs(self, candidates: Geometries, harms: Sequence[float]) -> Floats:
        costs = np.zeros(len(candidates))
        if self._claimed:
            claimed, hit = shapely.STRtree(candidates).query(self._claimed, predicate="intersects")
            np.add.at(costs, hit, np.array(harms)[claimed])
        return costs
