"""Hexes with a point to the north, in axial coordinates: q runs east and r north-east."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import product

from battlemap.geometry.plane import Point, polar

Hex = tuple[int, int]

DIRECTIONS: tuple[Hex, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
"""From east, anticlockwise."""


def hex_distance(first: Hex, second: Hex) -> int:
    q, r = second[0] - first[0], second[1] - first[1]
    return max(abs(q), abs(r), abs(q + r))


def neighbours(of: Hex) -> tuple[Hex, ...]:
    return tuple((of[0] + q, of[1] + r) for q, r in DIRECTIONS)


_CORNERS: tuple[Hex, ...] = ((2, -1), (1, 1), (-1, 2), (-2, 1), (-1, -1), (1, -2))
"""In thirds of a step, to keep the arithmetic exact. Each starts the side that faces its direction."""


def hexes_between(first: Hex, second: Hex) -> tuple[tuple[Hex, ...], ...]:
    """What a line from centre to centre passes, in order: a hex that it crosses, or two that it runs between.

    A hex that it touches only at a corner is left out.
    """
    steps = _passed(second[0] - first[0], second[1] - first[1])
    return tuple(tuple((first[0] + q, first[1] + r) for q, r in step) for step in steps)


@cache
def _passed(east: int, north: int) -> tuple[tuple[Hex, ...], ...]:
    start, end = (0, 0), (east, north)
    length, found = hex_distance(start, end), set[tuple[Hex, ...]]()
    for q, r in product(*(range(min(0, far), max(0, far) + 1) for far in end)):
        if (q, r) in (start, end) or hex_distance(start, (q, r)) + hex_distance((q, r), end) > length:
            continue
        sides = [east * (3 * r + up) - north * (3 * q + along) for along, up in _CORNERS]
        if min(sides) < 0 < max(sides):
            found.add(((q, r),))
        for index, beyond in enumerate(neighbours((q, r))):
            if sides[index] == sides[(index + 1) % 6] == 0:
                found.add(tuple(sorted([(q, r), beyond])))
    return tuple(sorted(found, key=lambda step: (hex_distance(start, step[0]), step)))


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
