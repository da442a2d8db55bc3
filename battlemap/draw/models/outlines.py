"""The few strokes of which figures and icons are made."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

import shapely

from battlemap.draw.core.shapes import Area, Disc, Line, Pen
from battlemap.geometry.plane import Point, shifted, turned

Outline = tuple[Point, ...]
Stroke = Area | Line | Disc


def oval(at: Point, along: float, across: float, angle: float = 0) -> Outline:
    turns = (math.tau * n / 24 for n in range(24))
    return tuple(shifted(at, turned((along * math.cos(t), across * math.sin(t)), angle)) for t in turns)


def limb(girth: float, *points: Point) -> Outline:
    """With round ends and joints."""
    return tuple((x, y) for x, y in shapely.LineString(points).buffer(girth / 2, quad_segs=4).exterior.coords)


def bar(girth: float, start: Point, end: Point) -> Outline:
    """With square ends."""
    region = shapely.LineString((start, end)).buffer(girth / 2, cap_style="flat")
    return tuple((x, y) for x, y in region.exterior.coords)


@lru_cache(maxsize=256)
def slab(back: float, right: float, front: float, left: float, radius: float = 0.05) -> Outline:
    core = shapely.box(back + radius, right + radius, front - radius, left - radius)
    return tuple((x, y) for x, y in core.buffer(radius, quad_segs=3).exterior.coords)


def flipped(outline: Outline) -> Outline:
    """From its left to its right."""
    return tuple((x, -y) for x, y in outline)


def whole(*left_half: Point) -> Outline:
    return (*left_half, *flipped(left_half)[::-1])


def placed(strokes: Iterable[Stroke], at: Point, size: float, facing: float = 0) -> list[Stroke]:
    """Drawn about the origin and facing east, they are scaled, turned and moved."""
    (east, north), (cos, sin) = at, turned((size, 0), facing)

    def moved(points: Outline) -> Outline:
        return tuple([(east + x * cos - y * sin, north + x * sin + y * cos) for x, y in points])

    def scaled(pen: Pen) -> Pen:
        return Pen(pen.colour, pen.width * size)

    def one(stroke: Stroke) -> Stroke:
        if isinstance(stroke, Line):
            return Line(moved(stroke.points), scaled(stroke.pen))
        pen = stroke.pen and scaled(stroke.pen)
        if isinstance(stroke, Disc):
            return replace(stroke, at=moved((stroke.at,))[0], radius=stroke.radius * size, pen=pen)
        return Area(tuple(map(moved, stroke.rings)), stroke.fill, pen)

    return [*map(one, strokes)]
