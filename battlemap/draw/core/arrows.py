"""Arrows: thin ones that give a distance, and broad ones that give a direction."""

import math

from battlemap.draw.core.colours import INK, WHITE
from battlemap.draw.core.shapes import Area, Colour, Line, Pen, Shape
from battlemap.geometry.plane import Point, bearing, polar, shifted, turned

HEAD_LENGTH = 0.75
"""In sizes of the lettering."""

_BROAD = ((0.5, 0), (0.05, 0.4), (0.05, 0.16), (-0.5, 0.16), (-0.5, -0.16), (0.05, -0.16), (0.05, -0.4))


def arrowhead(tip: Point, angle: float, length: float, colour: Colour = INK) -> Area:
    base = polar(tip, angle, -length)
    return Area(
        ((tip, polar(base, angle + 90, length * 0.28), polar(base, angle - 90, length * 0.28)),), colour
    )


def dimension_arrow(start: Point, end: Point, size: float, *, both_heads: bool = True) -> list[Shape]:
    angle = bearing(start, end)
    head = min(HEAD_LENGTH * size, math.dist(start, end) * 0.4)
    shaft = polar(start, angle, head / 2 * both_heads), polar(end, angle, -head / 2)
    shapes: list[Shape] = [Line(shaft, Pen(INK, size * 0.075)), arrowhead(end, angle, head)]
    return [*shapes, arrowhead(start, angle + 180, head)] if both_heads else shapes


def broad_arrow(at: Point, angle: float, length: float, colour: Colour, *, hollow: bool = False) -> Area:
    """Centred on `at`."""
    ring = tuple(shifted(turned((x * length, y * length), angle), at) for x, y in _BROAD)
    return Area((ring,), WHITE if hollow else colour, Pen(colour, length * 0.07))
