"""The players' own notes, arrows and lines."""

import math

from battlemap.draw.core.arrows import arrowhead
from battlemap.draw.core.colours import GOLD, INK, SIDE_COLOURS, WHITE, faded, mixed
from battlemap.draw.core.shapes import Box, Colour, Line, Pen, Shape, Text, box_at, rectangle
from battlemap.draw.core.text_layout import few_lines, text_width, wrap
from battlemap.geometry.plane import bearing, polar
from battlemap.model.frozen import SIDES
from battlemap.model.game.things import Ink, Note, Sketch
from battlemap.model.table import Table

INKS: dict[Ink, Colour] = {"black": INK, "red": "#c4231c", **{side: SIDE_COLOURS[side] for side in SIDES}}
PAPER = mixed(GOLD, WHITE, 0.65)
EMS, MOST_LINES, LEADING = 13, 8, 1.3
_STRETCH = 1.06
"""On a screen, letters are rounded to whole pixels, and a line may run this much longer."""


def _lines(note: Note) -> list[str]:
    return few_lines(wrap(note.text, 1, EMS), MOST_LINES, 1, EMS)


def note_box(note: Note, table: Table, size: float) -> Box:
    """As near to its place as keeps it on the table."""
    lines = _lines(note)
    width = size * (max(text_width(line, _STRETCH) for line in lines) + 1)
    height = size * (LEADING * len(lines) + 0.6)
    x, y = (
        max(half, min(at, most - half))
        for at, half, most in zip(note.at, (width / 2, height / 2), table.size, strict=True)
    )
    return box_at((x, y), width, height)


def note_shapes(note: Note, table: Table, size: float) -> list[Shape]:
    west, _, _, north = box = note_box(note, table, size)
    texts = (
        Text((west + size / 2, north - size * (0.3 + LEADING * (row + 0.5))), line, size, INK, anchor="start")
        for row, line in enumerate(_lines(note))
    )
    return [rectangle(box, PAPER, Pen(mixed(GOLD, INK, 0.4), size * 0.07)), *texts]


def sketch_shapes(sketch: Sketch, size: float) -> list[Shape]:
    points, colour = sketch.path, INKS[sketch.ink]
    head: list[Shape] = []
    if sketch.is_arrow:
        angle, length = bearing(*points[-2:]), min(size * 1.5, math.dist(*points[-2:]))
        head = [arrowhead(points[-1], angle, length, colour)]
        points = (*points[:-1], polar(points[-1], angle, -length * 0.8))
    return [Line(points, Pen(faded(WHITE, 0.6), size * 0.4)), Line(points, Pen(colour, size * 0.24)), *head]
