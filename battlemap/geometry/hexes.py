"""Hexes with a point to the north, in axial coordinates: q runs east and r north-east."""

import math
from dataclasses import dataclass

from battlemap.geometry.plane import Point, polar

Hex = tuple[int, int]

DIRECTIONS: tuple[Hex, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
"""From east, anticlockwise."""


def hex_distance(first: Hex, second: Hex) -> int:
    q, r = second[0] - first[0], second[1] - first[1]
    return max(abs(q), abs(r), abs(q + r))


def neighbours(of: Hex) -> tuple[Hex, ...]:
    return tuple((of[0] + q, of[1] + r) for q, r in DIRECTIONS)


def from_offset(column: int, row: int) -> Hex:
    """The hex in a column and row, counted from 0, where odd rows sit half a hex to the east."""
    return column - row // 2, row


def to_offset(of: Hex) -> tuple[int, int]:
    return of[0] + of[1] // 2, of[1]


@dataclass(frozen=True)
class HexGrid:
    """Where hexes lie on the table."""

    across: float
    """From one flat side to the other, and so from one centre to the next."""
    origin: Point = (0.0, 0.0)
    """The centre of hex (0, 0)."""

    @property
    def radius(self) -> float:
        """From a centre to a corner."""
        return self.across / math.sqrt(3)

    def centre(self, of: Hex) -> Point:
        q, r = of
        return self.origin[0] + self.across * (q + r / 2), self.origin[1] + 1.5 * self.radius * r

    def corners(self, of: Hex) -> tuple[Point, ...]:
        """Anticlockwise."""
        return tuple(polar(self.centre(of), 30 + 60 * turn, self.radius) for turn in range(6))

    def hex_at(self, point: Point) -> Hex:
        r = (point[1] - self.origin[1]) / (1.5 * self.radius)
        q = (point[0] - self.origin[0]) / self.across - r / 2
        around = [(math.floor(q) + east, math.floor(r) + north) for east in (0, 1) for north in (0, 1)]
        return min(around, key=lambda near: math.dist(self.centre(near), point))
