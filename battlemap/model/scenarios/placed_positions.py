"""Where set-up has put something of a scenario's map, and how to get there from the place that is written."""

from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import Point, between, offset, shifted, turned
from battlemap.model.frozen import Frozen
from battlemap.model.lengths import Angle, Place
from battlemap.model.terrain import Piece


class Stand(Frozen):
    at: Place
    """Its middle."""
    turn: Angle = 0.0
    """Degrees from the way that the scenario's file has it, before any option turns the map."""


@dataclass(frozen=True)
class Shift:
    """Turns things about `start`, and carries that point to `end`."""

    start: Point
    end: Point
    angle: float = 0.0

    def point(self, point: Point) -> Point:
        x, y = shifted(turned(offset(self.start, point), self.angle), self.end)
        return round(x, 9), round(y, 9)

    def region(self, region: BaseGeometry) -> BaseGeometry:
        return shapely.transform(
            region, lambda points: np.array([self.point(each) for each in points.tolist()]).reshape(-1, 2)
        )

    def piece(self, piece: Piece) -> Piece:
        return piece.model_copy(
            update={"at": self.point(piece.at), "angle": (piece.angle + self.angle) % 360}
        )


def middle_of(region: BaseGeometry) -> Point:
    west, south, east, north = region.bounds
    return between((west, south), (east, north))
