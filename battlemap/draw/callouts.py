"""Room for a label near a base in a crowd."""

from collections.abc import Iterable, Sequence

import numpy as np

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import Point

UNDER_FIRST = (0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)
"""The ways in which a label may lie from its base, in order of preference."""
OVER_FIRST = tuple((east, -north) for east, north in UNDER_FIRST)
_STEPS = np.arange(6)[:, None, None]
"""How much farther out a label may go, in its own heights."""


class Crowd:
    """The bases on a table and the labels placed so far, each as a middle and half a size."""

    def __init__(self, figures: Iterable[Figure], ways: Sequence[Point] = UNDER_FIRST) -> None:
        self._ways = np.array(ways)
        boxes = [(*each.at, *[min(each.base.length, each.base.width) / 2] * 2) for each in figures]
        self._boxes = np.array(boxes, dtype=float).reshape(-1, 4)

    def place(self, near: Point, gap: float, size: tuple[float, float]) -> tuple[Point, bool]:
        """The middle of a label `gap` from a point, and whether it had to go further to cover nothing.

        Where there is no room at all, it covers as little as it can.
        """
        half = np.array(size) / 2
        middles = (near + self._ways * (gap + half + _STEPS * size[1])).reshape(-1, 2)
        overlaps = self._boxes[:, 2:] + half - abs(middles[:, None] - self._boxes[:, :2])
        best = int(overlaps.clip(0).prod(axis=2).sum(axis=1).round(6).argmin())
        x, y = middles[best].tolist()
        self._boxes = np.vstack([self._boxes, (x, y, *half)])
        return (x, y), best > 0
