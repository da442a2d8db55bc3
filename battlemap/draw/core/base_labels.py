"""Room for a label near a base in a crowd."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from battlemap.draw.core.shapes import Box, box_at
from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import Point

UNDER_FIRST = (0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)
"""The ways in which a label may lie from its base, in order of preference."""
OVER_FIRST = tuple((east, -north) for east, north in UNDER_FIRST)
_STEPS = np.arange(6)[:, None, None]
"""How much farther out a label may go, in its own heights."""
_SPREAD = np.linspace(1, -1, 61)
_ON_A_LABEL = 100
"""How much worse it is to cover a label than a base."""


def _half_size(figure: Figure) -> Point:
    if figure.base.is_round:
        return figure.radius, figure.radius
    cos, sin = (abs(part(math.radians(figure.facing))) for part in (math.cos, math.sin))
    length, width = figure.base.length, figure.base.width
    return (length * cos + width * sin) / 2, (length * sin + width * cos) / 2


def box_round(figure: Figure, margin: float = 0.0) -> Box:
    across, up = _half_size(figure)
    return box_at(figure.at, 2 * (across + margin), 2 * (up + margin))


def clear_place(near: Point, size: Point, view: Box, taken: Iterable[Box], dear: Iterable[Box] = ()) -> Point:
    """The middle of a plate of that size: within `view`, and as near to a point as covers nothing.

    Where there is no such room, it covers as little as it can, and least of what is `dear`.
    """
    taken, dear, (west, south, east, north) = [*taken], [*dear], box_at(near, *size)
    is_in_view = view[0] <= west and view[1] <= south and east <= view[2] and north <= view[3]
    if is_in_view and not any(
        w < east and s < north and west < e and south < n for w, s, e, n in taken + dear
    ):
        return near
    half, low, high = np.array(size) / 2, np.array(view[:2]), np.array(view[2:])
    low, high = np.minimum(low + half, (low + high) / 2), np.maximum(high - half, (low + high) / 2)
    boxes = [np.array(each, dtype=float).reshape(-1, 4) for each in (taken, dear)]
    weights = np.repeat([1, _ON_A_LABEL], [len(each) for each in boxes])
    corners = np.vstack(boxes)
    # The places make a grid, so what each covers is a product of its overlaps across and up.
    steps = np.sign(_SPREAD) * _SPREAD**2
    places = [(near[n] + steps * (high[n] - low[n])).clip(low[n], high[n])[:, None] for n in (0, 1)]
    across, up = (
        (np.minimum(at + half[n], corners[:, n + 2]) - np.maximum(at - half[n], corners[:, n])).clip(0)
        for n, at in enumerate(places)
    )
    covered = ((across * weights) @ up.T).round(6)
    gaps = [abs(at - near[n]) for n, at in enumerate(places)]
    away = np.hypot((gaps[0] - half[0]).clip(0), (gaps[1] - half[1]).clip(0).T) + (gaps[0] + gaps[1].T) / 8
    column, row = divmod(int(np.where(covered == covered.min(), away, np.inf).argmin()), len(steps))
    return float(places[0][column, 0]), float(places[1][row, 0])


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
