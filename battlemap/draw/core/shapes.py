"""A picture: a list of shapes in inches, with y upwards. Every back end paints this and nothing else."""

from dataclasses import dataclass, field
from typing import Literal

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import Point, polar, polygons_of, rings_of

Colour = str
"""`#rrggbb`, or `#rrggbbaa` to see through it."""
Box = tuple[float, float, float, float]
"""West, south, east, north."""


@dataclass(frozen=True)
class Pen:
    """How a line is drawn. Ends are cut square and joins are rounded."""

    colour: Colour
    width: float
    dash: tuple[float, ...] = ()


@dataclass(frozen=True)
class Area:
    """Closed rings, filled by the even-odd rule, so a ring inside another is a hole."""

    rings: tuple[tuple[Point, ...], ...]
    fill: Colour | None = None
    pen: Pen | None = None


@dataclass(frozen=True)
class Line:
    points: tuple[Point, ...]
    pen: Pen


@dataclass(frozen=True)
class Disc:
    at: Point
    radius: float
    fill: Colour | None = None
    pen: Pen | None = None


@dataclass(frozen=True)
class Text:
    """One line. `at` is halfway up its capitals, at its start, middle or end."""

    at: Point
    text: str
    size: float
    colour: Colour
    bold: bool = False
    anchor: Literal["start", "middle", "end"] = "middle"
    angle: float = 0.0


@dataclass(frozen=True)
class Photo:
    """A JPEG, in base64, stretched to fill its box."""

    box: Box
    jpeg: str = field(repr=False)
    angle: float = 0.0
    """It is turned about its middle only if it has an outline."""
    outline: tuple[Point, ...] = ()
    """What it is then cut to."""

    @property
    def middle(self) -> Point:
        return (self.box[0] + self.box[2]) / 2, (self.box[1] + self.box[3]) / 2


@dataclass(frozen=True)
class Group:
    """Shapes cut to `clip` in their own inches, then scaled, then moved: how a table goes on a page."""

    shapes: tuple["Shape", ...]
    offset: Point = (0.0, 0.0)
    scale: float = 1.0
    clip: Box | None = None


Shape = Area | Line | Disc | Text | Photo | Group


@dataclass(frozen=True)
class Picture:
    box: Box
    shapes: tuple[Shape, ...]
    background: Colour | None = None
    title: str = ""
    bleed: float = 0.0
    """How much a print shop is to trim off each side."""

    @property
    def width(self) -> float:
        return self.box[2] - self.box[0]

    @property
    def height(self) -> float:
        return self.box[3] - self.box[1]


def area_of(region: BaseGeometry, fill: Colour | None = None, pen: Pen | None = None) -> Area:
    return Area(tuple(ring for polygon in polygons_of(region) for ring in rings_of(polygon)), fill, pen)


def rectangle(box: Box, fill: Colour | None = None, pen: Pen | None = None) -> Area:
    west, south, east, north = box
    return Area((((west, south), (east, south), (east, north), (west, north)),), fill, pen)


def base_shape(figure: Figure, fill: Colour | None = None, pen: Pen | None = None, grow: float = 0) -> Shape:
    if figure.base.is_round:
        return Disc(figure.at, figure.radius + grow, fill, pen)
    return area_of(figure.outline.buffer(grow, join_style="mitre").simplify(0.003), fill, pen)


def lines_of(lines: BaseGeometry, pen: Pen) -> list[Line]:
    """Without the stray points that shapely may have returned."""
    return [Line(tuple(part.coords), pen) for part in shapely.get_parts(lines) if part.length]


def box_at(centre: Point, width: float, height: float) -> Box:
    x, y = centre
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def saltire(at: Point, reach: float, pen: Pen) -> list[Line]:
    """A cross like an ×."""
    return [Line((polar(at, angle, reach), polar(at, angle, -reach)), pen) for angle in (45, 135)]


def star(at: Point, points: int, outer: float, inner: float, first: float = 90) -> tuple[Point, ...]:
    """Its outline, with a point at the angle `first`."""
    return tuple(polar(at, first + 180 * n / points, inner if n % 2 else outer) for n in range(2 * points))
