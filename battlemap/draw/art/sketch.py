"""The sheet that one section of terrain is painted on."""

import math
import zlib
from collections.abc import Sequence
from itertools import accumulate, pairwise
from random import Random

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.colours import INK, WHITE, mixed
from battlemap.draw.core.shapes import Area, Colour, Disc, Line, Pen, Shape, box_at
from battlemap.geometry.plane import Point, turned
from battlemap.model.terrain import Piece, Section

SUN = (-0.6, 0.8)
"""The direction of the light on the table: from the north-west, as on most maps."""
EDGE = 0.06
"""The width of the line that marks a true outline."""


def lighter(colour: Colour, share: float) -> Colour:
    """Darker, for a share below zero."""
    return mixed(colour, WHITE, share) if share >= 0 else mixed(colour, INK, -share)


class Sketch:
    """Painters work on `shape`, which is centred and lies lengthwise along x however the outline was drawn.

    What they paint is collected, turned and mirrored like the piece but not yet moved.
    """

    def __init__(self, piece: Piece, section: Section, see_through: bool = False) -> None:
        self.section = section
        self.see_through = see_through
        self._shapes: list[Shape] = []
        outline = section.shape
        corners = shapely.get_coordinates(outline.exterior)
        self._axes = _axes(corners)
        low, high = (corners @ self._axes).min(axis=0), (corners @ self._axes).max(axis=0)
        self._centre = (low + high) / 2
        self.length, self.width = float(high[0] - low[0]), float(high[1] - low[1])
        self.shape = self.local(outline)
        pose = np.array([turned((-1 if piece.mirror else 1, 0), piece.angle), turned((0, 1), piece.angle)])
        self._pose = self._axes.T @ pose
        self.sun: Point = tuple((self._pose @ SUN).tolist())
        # Seeded by what the section is and not by where, so that it keeps its look when it is moved.
        identity = f"{section.kind} {self.length:.2f} {self.width:.2f} {outline.area:.1f}"
        self.random = Random(zlib.crc32(identity.encode()))

    def taken(self) -> tuple[Shape, ...]:
        """What has been painted since this was last asked."""
        shapes, self._shapes = tuple(self._shapes), []
        return shapes

    def local(self, region: BaseGeometry) -> BaseGeometry:
        """Something in the piece's own coordinates, in the sketch's."""
        moved = shapely.transform(region, lambda points: points @ self._axes - self._centre)
        return moved if moved.is_valid else moved.buffer(0)

    def fill(self, region: BaseGeometry, colour: Colour | None, pen: Pen | None = None) -> None:
        rings = shapely.get_rings(region if isinstance(region, Polygon) else shapely.get_parts(region))
        sizes = shapely.get_num_coordinates(rings).tolist()
        self._area(shapely.get_coordinates(rings), sizes, colour, pen, closed=True)

    def patches(
        self, rings: Sequence[Sequence[Point]], colour: Colour | None, pen: Pen | None = None
    ) -> None:
        """Rings that do not overlap, as one shape."""
        self._area([point for ring in rings for point in ring], [len(ring) for ring in rings], colour, pen)

    def stroke(self, lines: BaseGeometry, pen: Pen) -> None:
        for line in shapely.get_parts(lines):
            if line.length:
                self._shapes.append(Line(self._posed(shapely.get_coordinates(line)), pen))

    def disc(self, at: Point, radius: float, colour: Colour | None, pen: Pen | None = None) -> None:
        self._shapes.append(Disc(self._posed([at])[0], radius, colour, pen))

    def edge(self, colour: Colour, dashed: bool = False) -> None:
        """Marks the true outline: solid where it stops a base, and dashed where a base can walk in."""
        self.fill(self.shape, None, Pen(lighter(colour, -0.6), EDGE, (0.22, 0.16) if dashed else ()))

    def inset(self, depth: float, rounded: bool = False) -> BaseGeometry:
        return self.shape.buffer(-depth, quad_segs=3, join_style="round" if rounded else "mitre")

    def panel(self, back: float, front: float, right: float, left: float) -> BaseGeometry:
        """The part of the shape in a box, measured from -1 to 1 along its length and across its width."""
        x, y = self.length / 2, self.width / 2
        return self.shape.intersection(shapely.box(back * x, right * y, front * x, left * y))

    def sunward(self, at: Point, distance: float) -> Point:
        return at[0] + self.sun[0] * distance, at[1] + self.sun[1] * distance

    def slid(self, region: BaseGeometry, distance: float) -> BaseGeometry:
        """Moved towards the sun, or away for a distance below zero."""
        return shapely.transform(region, lambda points: points + self.sunward((0, 0), distance))

    def lit(self, colour: Colour, facing: Sequence[float], strength: float) -> Colour:
        """The colour of a slope that faces that way."""
        return lighter(colour, strength * (facing[0] * self.sun[0] + facing[1] * self.sun[1]))

    def _area(
        self,
        points: ArrayLike,
        sizes: list[int],
        colour: Colour | None,
        pen: Pen | None,
        closed: bool = False,
    ) -> None:
        """From the points of all its rings in one run, which is many times as quick as ring by ring."""
        if sum(sizes):
            posed, starts = self._posed(points), accumulate(sizes, initial=0)
            rings = tuple(posed[start : end - closed] for start, end in pairwise(starts) if end > start)
            self._shapes.append(Area(rings, colour, pen))

    def _posed(self, points: ArrayLike) -> tuple[Point, ...]:
        return tuple(map(tuple, ((np.asarray(points) + self._centre) @ self._pose).tolist()))


def slab(at: Point, length: float, width: float) -> Polygon:
    return shapely.box(*box_at(at, length, width))


def _axes(corners: NDArray[np.float64]) -> NDArray[np.float64]:
    """As columns: along the outline's length and across it, square to its longest side."""
    sides = np.diff(corners, axis=0)
    east, north = sides[np.hypot(*sides.T).round(6).argmax()]
    angle = round(math.degrees(math.atan2(north, east)), 6) % 90
    along, across = turned((1, 0), angle), turned((0, 1), angle)
    if np.ptp(corners @ along) < np.ptp(corners @ across) - 1e-6:
        along, across = across, turned((-1, 0), angle)
    return np.array([along, across]).T
