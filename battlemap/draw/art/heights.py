"""Where a piece's heights are written."""

from collections.abc import Iterator
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import STEP, Point, between, polygons_of
from battlemap.model.parts import ENCLOSURES, sections_of
from battlemap.model.terrain import Piece

MOST_MARKS = 6
_ROOM_TO_WRITE = 1.5
"""In square inches."""


class Mark(NamedTuple):
    at: Point
    """In the piece's own coordinates."""
    height: float


def marks_of(piece: Piece) -> Iterator[Mark]:
    """One for each top that shows from above, unless a model can simply step over it."""
    sections = sections_of(piece)
    walls = [section for section in sections if section.kind == "wall"]
    tops = [section for section in sections if section.kind != "wall"]
    if piece.kind != "ruin":
        tops.append(piece)
    elif walls:
        tallest = max(walls, key=lambda wall: wall.nature.height)
        if tallest.nature.height > STEP:
            yield Mark(_along(tallest.shape), tallest.nature.height)
    above: BaseGeometry = shapely.Polygon()
    for section in sorted(tops, key=lambda top: -top.nature.height)[:MOST_MARKS]:
        height, showing = section.nature.height, section.shape.difference(above)
        if height > STEP and showing.area > (0 if above.is_empty else _ROOM_TO_WRITE):
            at = _heart(showing)
            yield Mark(_aside(piece, at) if section is piece and piece.kind in ENCLOSURES else at, height)
        above = above.union(section.shape)


def _heart(region: BaseGeometry) -> Point:
    """The centre, unless there is much more room somewhere else."""
    largest = max(polygons_of(region), key=lambda polygon: polygon.area)
    centre = largest.centroid
    if largest.contains(centre) and largest.boundary.distance(centre) > 0.9 * largest.area / largest.length:
        return centre.x, centre.y
    x, y = shapely.maximum_inscribed_circle(largest, max(0.05, largest.length / 500)).coords[0]
    return x, y


def _along(wall: shapely.Polygon) -> Point:
    """The place on a wall that is nearest its centre."""
    x, y = shapely.shortest_line(wall, wall.centroid).coords[0]
    return x, y


def _aside(piece: Piece, middle: Point) -> Point:
    """Towards a corner, since scenarios put their markers in the middle of a room."""
    x, y = piece.shape.exterior.coords[-2]
    aside = between(middle, (x, y), 0.5)
    return aside if shapely.contains_xy(piece.shape, *aside) else middle
