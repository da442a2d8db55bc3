"""The rulers round a table and the grid across it, in table inches."""

import math

from battlemap.draw.core.shapes import Colour, Line, Pen, Shape, Text
from battlemap.geometry.plane import EPSILON
from battlemap.model.lengths import Units
from battlemap.model.table import Table

RULER_REACH = 3.4
"""How far a ruler stands out from the table, in sizes of its lettering."""

_INCHES_IN = {"in": 1.0, "cm": 1 / 2.54}
_STEPS = {
    "in": ((1, 1), (1, 6), (2, 12), (6, 24), (12, 48)),
    "cm": ((1, 5), (2, 10), (5, 20), (10, 50), (20, 100)),
}
"""From tick to tick and from number to number, finest first."""


def lettering_size(table: Table) -> float:
    """A size, in table inches, that reads well when the whole table fills a page or a window."""
    return max(table.width, table.depth, (table.width + table.depth) / 2 + 4) / 58


def rulers(table: Table, colour: Colour, *, units: Units = "in", size: float | None = None) -> list[Shape]:
    """Numbered along the south and west edges, from the corner where they meet."""
    size = size or lettering_size(table) * 0.85
    fine, coarse = next(
        (steps for steps in _STEPS[units] if steps[1] * _INCHES_IN[units] >= 4.2 * size), _STEPS[units][-1]
    )
    pen = Pen(colour, size * 0.06)
    shapes: list[Shape] = []
    for upright, length in enumerate(table.size):
        for number, along in _marks(length, fine, units):
            reach = size * (0.4 if number % coarse else 0.75)
            ends = ((0.0, along), (-reach, along)) if upright else ((along, 0.0), (along, -reach))
            shapes.append(Line(ends, pen))
            if number % coarse:
                continue
            if upright:
                shapes.append(Text((-1.1 * size, along), str(number), size, colour, anchor="end"))
            else:
                shapes.append(Text((along, -1.55 * size), str(number), size, colour))
    return shapes


def grid(
    table: Table, colour: Colour = "#22262c1c", *, units: Units = "in", width: float | None = None
) -> list[Shape]:
    """A line every foot, or every 20 centimetres."""
    pen = Pen(colour, width or lettering_size(table) * 0.05)
    step = 12 if units == "in" else 20
    east, north = table.size
    across, up = ([at for _, at in _marks(length - 2 * EPSILON, step, units)[1:]] for length in table.size)
    return [
        *(Line(((x, 0.0), (x, north)), pen) for x in across),
        *(Line(((0.0, y), (east, y)), pen) for y in up),
    ]


def _marks(length: float, step: int, units: Units) -> list[tuple[int, float]]:
    """Each number along a side, with its distance in inches."""
    last = math.floor((length + EPSILON) / _INCHES_IN[units])
    return [(number, number * _INCHES_IN[units]) for number in range(0, last + 1, step)]
