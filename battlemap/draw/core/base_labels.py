"""Room for a label near a base in a crowd."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from battlemap.draw.core.shapes import Box
from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import Point

UNDER_FIRST = (0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)
"""The ways in which a label may lie from its base, in order of preference."""
OVER_FIRST = tuple((east, -north) for east, north in UNDER_FIRST)
_STEPS = np.arange(6)[:, None, None]
"""How much farther out a label may go, in its own heights."""
_ON_A_LABEL = 100
"""How much worse it is to cover a label than a base."""


def _half_size(figure: Figure) -> Point:
    if figure.base.is_round:
        return figure.radius, figure.radius
    cos, sin = (abs(part(math.radians(figure.facing))) for part in (math.cos, math.sin))
    length, width = figure.base.length, figure.base.width
    return (length * cos + width * sin) / 2, (length * sin + width * cos) / 2


class LabelSpacer:
    """The bases on a table and the labels placed so far, each as a middle and half a size."""

    def __init__(
        self, figures: Iterable[Figure], ways: Sequence[Point] = UNDER_FIRST, labels: Iterable[Box] = ()
    ) -> None:
        self._ways = np.array(ways)
        boxes = [(*each.at, *_half_size(each)) for each in figures]
        self._bases = len(boxes)
        boxes += [((w + e) / 2, (s + n) / 2, (e - w) / 2, (n - s) / 2) for w, s, e, n in labels]
        self._boxes = np.array(boxes, dtype=float).reshape(-1, 4)

    def place(self, near: Point, gap: float, size: tuple[float, float]) -> tuple[Point, bool]:
        """The middle of a label `gap` from a point, and whether it had to go further to cover nothing.

        Where there is no room at all, it covers as little as it can.
        """
        half = np.array(size) / 2
        middles = (near + self._ways * (gap + half + _STEPS * size[1])).reshape(-1, 2)
        overlaps = self._boxes[:, 2:] + half - abs(middles[:, None] - self._boxes[:, :2])
        covered = overlaps[..., 0].clip(0) * overlaps[..., 1].clip(0)
        covered[:, self._bases :] *= _ON_A_LABEL
        best = int(covered.sum(axis=1).round(6).argmin())
        x, y = middles[best].tolist()
        self._boxes = np.vstack([self._boxes, (x, y, *half)])
        return (x, y), best > 0
