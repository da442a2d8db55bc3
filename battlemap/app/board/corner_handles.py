"""The handles by which an outline or a line is reshaped, in both editors."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from battlemap.draw.core.colours import GOLD, INK, WHITE
from battlemap.draw.core.shapes import Disc, Pen
from battlemap.geometry.plane import Point, between


class CornerHandle(NamedTuple):
    at: Point
    corner: int
    """The one that it moves, or makes."""
    is_new: bool = False


def corner_handles(corners: Sequence[Point], size: float, is_closed: bool = True) -> Iterator[CornerHandle]:
    """One on each corner, and one to add a corner on each side with room. `size` is the lettering's."""
    for n, corner in enumerate(corners):
        yield CornerHandle(corner, n)
        following = corners[(n + 1) % len(corners)]
        if (is_closed or n + 1 < len(corners)) and math.dist(corner, following) > 4 * size:
            yield CornerHandle(between(corner, following), n + 1, is_new=True)


def handle_mark(at: Point, size: float, *, is_chosen: bool, is_faint: bool) -> Disc:
    return Disc(at, size * (0.24 if is_faint else 0.38), GOLD if is_chosen else WHITE, Pen(INK, size * 0.1))
