"""Bases, and bases standing somewhere."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, Self, cast

import numpy as np
import shapely

from battlemap.geometry.arrays import Floats
from battlemap.geometry.plane import MM, Point

RIM_ERROR = 0.0002
"""How far inside a true curve the polygon that stands in for it may lie."""


@dataclass(frozen=True)
class Base:
    """The shape of a base. Its length lies along its facing."""

    shape: Literal["round", "oval", "rect"]
    length: float
    width: float

    @classmethod
    def round_mm(cls, diameter: float) -> Self:
        return cls("round", diameter * MM, diameter * MM)

    @property
    def is_round(self) -> bool:
        return self.shape == "round"

    @cached_property
    def reach(self) -> float:
        """From the centre to the farthest point of the rim."""
        if self.shape == "rect":
            return math.hypot(self.length, self.width) / 2
        return max(self.length, self.width) / 2


@lru_cache(maxsize=256)
def _rim(base: Base) -> Floats:
    half: Floats = np.array([base.length / 2, base.width / 2])
    if base.shape == "rect":
        return np.asarray(half * [[1, -1], [1, 1], [-1, 1], [-1, -1]], dtype=np.float64)
    # A multiple of four puts a vertex on the end of each axis.
    count = 4 * math.ceil(math.pi / math.acos(1 - RIM_ERROR / base.reach) / 4)
    angles = np.linspace(0, math.tau, count, endpoint=False)
    return np.asarray(half * np.column_stack([np.cos(angles), np.sin(angles)]), dtype=np.float64)


@dataclass(frozen=True)
class Figure:
    """A base at a place, with the height of the model on it and the level that it stands on."""

    base: Base
    at: Point
    facing: float = 0.0
    height: float = 1.25
    level: float = 0.0
    name: str = ""

    def __hash__(self) -> int:
        """Figures are looked up very often, and few share a place."""
        return hash((self.at, self.facing))

    @property
    def top(self) -> float:
        return self.level + self.height

    @cached_property
    def reach(self) -> float:
        return self.base.reach

    def moved_to(self, at: Point) -> Self:
        return type(self)(self.base, at, self.facing, self.height, self.level, self.name)

    @cached_property
    def rim(self) -> Floats:
        """The rim's vertices, anticlockwise."""
        cos, sin = math.cos(math.radians(self.facing)), math.sin(math.radians(self.facing))
        return np.asarray(_rim(self.base) @ [[cos, sin], [-sin, cos]] + self.at, dtype=np.float64)

    @cached_property
    def outline(self) -> shapely.Polygon:
        """The base as a polygon, for areas and drawing. Distances use `core` and `radius`."""
        return cast(shapely.Polygon, shapely.polygons(self.rim))

    @cached_property
    def core(self) -> shapely.Point | shapely.Polygon:
        """The base is every point within `radius` of this, which keeps a round base a true circle."""
        return shapely.points(self.at) if self.base.is_round else self.outline

    @cached_property
    def radius(self) -> float:
        return self.base.length / 2 if self.base.is_round else 0.0
