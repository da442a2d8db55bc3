"""Turning and mirroring on the table, and upright boxes, which the editor and the generator both use."""

from collections.abc import Iterable
from dataclasses import dataclass

from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import Point, offset, shifted, turned

Box = tuple[float, float, float, float]
"""West, south, east and north."""


def box_round(boxes: Iterable[Box]) -> Box:
    wests, souths, easts, norths = zip(*boxes, strict=True)
    return min(wests), min(souths), max(easts), max(norths)


def grown(box: Box, margin: float) -> Box:
    west, south, east, north = box
    return west - margin, south - margin, east + margin, north + margin


@dataclass(frozen=True)
class Transform:
    """Mirrors east to west if asked, then turns, both about a point."""

    angle: float
    mirror: bool = False
    about: Point = (0.0, 0.0)

    def point(self, point: Point) -> Point:
        x, y = offset(self.about, point)
        east, north = shifted(turned((-x if self.mirror else x, y), self.angle), self.about)
        return round(east, 9), round(north, 9)

    def facing(self, angle: float) -> float:
        return self.angle + (-angle if self.mirror else angle)

    @property
    def matrix(self) -> list[float]:
        """As Shapely has it."""
        (x, y), (xx, yx), (xy, yy) = (self.point(corner) for corner in ((0, 0), (1, 0), (0, 1)))
        return [xx - x, xy - x, yx - y, yy - y, x, y]

    def region(self, region: BaseGeometry) -> BaseGeometry:
        return affine_transform(region, self.matrix)
