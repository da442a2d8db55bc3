"""Between inches and pixels."""

from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import ArrayLike

from battlemap.draw.core.shapes import (
    Box,
)
from battlemap.geometry.plane import Point, shifted


@dataclass(frozen=True)
class Lens:
    """Where inches fall on a surface."""

    scale: float
    """Pixels to the inch."""
    origin: Point
    """The pixel of (0, 0)."""

    def pixel(self, at: Point) -> Point:
        return self.origin[0] + at[0] * self.scale, self.origin[1] - at[1] * self.scale

    def pixels(self, points: ArrayLike) -> list[Point]:
        xs, ys = (np.asarray(points).reshape(-1, 2) * (self.scale, -self.scale) + self.origin).T.tolist()
        return list(zip(xs, ys, strict=True))

    def inches(self, pixel: Point) -> Point:
        return (pixel[0] - self.origin[0]) / self.scale, (self.origin[1] - pixel[1]) / self.scale

    def box(self, rect: pygame.Rect) -> Box:
        return *self.inches(rect.bottomleft), *self.inches(rect.topright)

    def moved(self, by: Point) -> "Lens":
        return Lens(self.scale, shifted(self.origin, by))
