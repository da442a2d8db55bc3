"""A rectangle as a camera sees it. Points are pixels of the picture, which count down from the top."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from shapely import Polygon

from battlemap.geometry.plane import Point

PHONE_LENS = 0.78
"""The focal length of a phone's main camera, as a share of the picture's longer side."""
LEAST_CORNER = 0.01
"""Each three corners enclose this share of what all four do, or else they are as good as in one line."""


def in_order(corners: Sequence[Point]) -> list[Point]:
    """Clockwise on the picture, from the top left."""
    x, y = np.mean(corners, axis=0)
    ring = sorted(corners, key=lambda at: math.atan2(at[1] - y, at[0] - x))

    def rightwards(n: int) -> float:
        """How nearly the side from that corner runs to the right, and the opposite side back."""
        runs = (np.subtract(ring[(n + end) % 4], ring[(n + start) % 4]) for start, end in ((0, 1), (3, 2)))
        return sum(math.cos(math.atan2(down, across)) for across, down in runs)

    first = max(range(4), key=rightwards)
    return ring[first:] + ring[:first]


def could_be_rectangle(ring: Sequence[Point]) -> bool:
    """From any side a rectangle is convex."""
    whole = Polygon(ring)
    tips = (Polygon([ring[n - 2], ring[n - 1], ring[n]]).area for n in range(4))
    return (
        whole.is_valid
        and math.isclose(whole.area, whole.convex_hull.area)
        and min(tips) > LEAST_CORNER * whole.area
    )


def homography(ring: Sequence[Point], size: Point) -> NDArray[np.float64]:
    """The matrix that takes an upright rectangle of that size to those corners, from its top left round."""
    rows = []
    for (x, y), (u, v) in zip(((0, 0), (size[0], 0), size, (0, size[1])), ring, strict=True):
        rows += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
    return np.append(np.linalg.solve(np.array(rows, float), np.ravel(ring)), 1.0).reshape(3, 3)


def likely_proportion(ring: Sequence[Point], picture: Point) -> float:
    """The rectangle's first side over its second. It is exact for a scan, and a guess at a photo's lens."""
    matrix = homography([(x - picture[0] / 2, y - picture[1] / 2) for x, y in ring], (1, 1))
    across, down = np.linalg.norm(matrix[:, :2] * [[1], [1], [PHONE_LENS * max(picture)]], axis=0)
    return float(across / down)
