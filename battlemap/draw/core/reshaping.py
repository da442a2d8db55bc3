"""Shapes that are already drawn, made over: turned and moved, cut to an outline, or paled to save ink."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.colours import INK, WHITE, channels, mixed
from battlemap.draw.core.shapes import (
    Area,
    Box,
    Colour,
    Disc,
    Group,
    Line,
    Photo,
    Shape,
    Text,
    area_of,
    box_at,
    lines_of,
)
from battlemap.draw.core.text_layout import outline_of
from battlemap.geometry.plane import Point, turned
from battlemap.model.mat import decoded, encoded

PALENESS = 0.6
"""The share of the ink that a pale print leaves out of every fill."""


def moved(shapes: Iterable[Shape], angle: float = 0.0, by: Point = (0.0, 0.0)) -> Iterator[Shape]:
    """Turned about the origin, and then shifted. A photo needs an outline, and a group cannot be turned."""
    (cos, sin), (east, north) = turned((1, 0), angle), by

    def placed(*points: Point) -> tuple[Point, ...]:
        return tuple([(east + x * cos - y * sin, north + x * sin + y * cos) for x, y in points])

    for shape in shapes:
        match shape:
            case Area():
                yield Area(tuple(placed(*ring) for ring in shape.rings), shape.fill, shape.pen)
            case Line():
                yield Line(placed(*shape.points), shape.pen)
            case Disc():
                yield replace(shape, at=placed(shape.at)[0])
            case Text():
                yield replace(shape, at=placed(shape.at)[0], angle=shape.angle + angle)
            case Photo(box=(left, low, right, high)):
                box = box_at(placed(shape.middle)[0], right - left, high - low)
                yield Photo(box, shape.jpeg, shape.angle + angle, placed(*shape.outline))
            case Group():
                raise TypeError("a group cannot be turned")


def bounds_of(shape: Shape) -> Box | None:
    """Without the width of its pen. None for a group, or for a shape with no points."""
    match shape:
        case Area():
            return _bounds([point for ring in shape.rings for point in ring])
        case Line():
            return _bounds(shape.points)
        case Disc():
            return box_at(shape.at, 2 * shape.radius, 2 * shape.radius)
        case Text():
            return outline_of(shape).bounds
        case Photo():
            return _bounds(shape.outline) or shape.box
    return None


def _bounds(points: Sequence[Point]) -> Box | None:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return (min(xs), min(ys), max(xs), max(ys)) if xs else None


def meets(box: Box | None, other: Box) -> bool:
    return box is not None and all(box[n] < other[n + 2] and other[n] < box[n + 2] for n in (0, 1))


def near(shape: Shape, view: Box) -> Shape:
    """Without those of its rings that are wholly out of view."""
    if isinstance(shape, Area):
        return replace(shape, rings=tuple(ring for ring in shape.rings if meets(_bounds(ring), view)))
    return shape


def clipped(shapes: Iterable[Shape], region: BaseGeometry) -> Iterator[Shape]:
    """What lies in the region. Lettering and photos are never cut: they go, unless they are wholly in it."""
    view, roomy = region.bounds, region.buffer(1e-6, join_style="mitre")
    shapely.prepare(roomy)
    for shape in (near(each, view) for each in shapes):
        if not ((box := bounds_of(shape)) and meets(box, view)):
            continue
        if roomy.covers(shapely.box(*box)):
            yield shape
        elif isinstance(shape, Line):
            yield from lines_of(shapely.LineString(shape.points) & roomy, shape.pen)
        elif isinstance(shape, Disc):
            disc = shapely.Point(shape.at).buffer(shape.radius, quad_segs=8)
            yield from _cut_area(area_of(disc, shape.fill, shape.pen), roomy)
        elif isinstance(shape, Area):
            yield from _cut_area(shape, roomy)


def _cut_area(area: Area, region: BaseGeometry) -> Iterator[Shape]:
    """Ring by ring: under the even-odd rule, that comes to the same as cutting what they fill."""
    whole, crossing = [], []
    for ring in (ring for ring in area.rings if len(ring) > 2):
        if region.covers(polygon := shapely.Polygon(ring)):
            whole.append(ring)
        elif region.intersects(polygon):
            crossing.append(polygon)
    if area.fill:
        cut = (area_of(shapely.make_valid(each, method="structure") & region).rings for each in crossing)
        yield Area((*whole, *chain(*cut)), area.fill)
    if area.pen:
        yield Area(tuple(whole), None, area.pen)
        for polygon in crossing:
            yield from lines_of(shapely.line_merge(polygon.exterior & region), area.pen)


def paled(shapes: Iterable[Shape]) -> Iterator[Shape]:
    """Fills and photos are much paler, lines a little, and lettering is dark so that it still shows."""
    for shape in shapes:
        match shape:
            case Area() | Disc():
                pen = shape.pen and replace(shape.pen, colour=_pale(shape.pen.colour, PALENESS / 2))
                yield replace(shape, fill=shape.fill and _pale(shape.fill), pen=pen)
            case Line():
                yield replace(shape, pen=replace(shape.pen, colour=_pale(shape.pen.colour, PALENESS / 2)))
            case Text():
                yield replace(shape, colour=INK if min(channels(shape.colour)[:3]) > 200 else shape.colour)
            case Photo():
                yield replace(shape, jpeg=_pale_jpeg(shape.jpeg))
            case Group():
                yield replace(shape, shapes=tuple(paled(shape.shapes)))


@lru_cache(maxsize=4096)
def _pale(colour: Colour, share: float = PALENESS) -> Colour:
    return mixed(colour, WHITE, share) + colour[7:]


@lru_cache(maxsize=64)
def _pale_jpeg(jpeg: str) -> str:
    image = decoded(jpeg).convert("RGB")
    return encoded(image.point(lambda level: level + (255 - level) * PALENESS), quality=85)
