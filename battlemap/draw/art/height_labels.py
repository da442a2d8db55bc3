"""Small tags that say how tall terrain is."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from battlemap.draw.art.textures import roomiest
from battlemap.draw.core.colours import INK
from battlemap.draw.core.shapes import Area, Text, rectangle
from battlemap.draw.core.text_layout import text_width
from battlemap.geometry.plane import STEP, Point, bearing, between, polar, polygons_of
from battlemap.model.lengths import Units, spell_length
from battlemap.model.terrain import Piece
from battlemap.model.terrain_parts import ENCLOSURES, sections_of

SIZE = 0.6
PLATE = "#f6f3eac8"
"""Square-cornered, so that a tag is never taken for a base."""
MOST_TAGS = 6
_SMALLEST_TOP, _NARROWEST_TOP = 1.5, 0.6
"""The area and the half-width that a tag needs. It stands beside anything less, which it would hide."""


class HeightLabel(NamedTuple):
    height: float
    plate: Area
    text: Text


def height_labels(piece: Piece, units: Units) -> Iterator[HeightLabel]:
    """One for each top that shows from above, unless a model can simply step over it."""
    if piece.look == "traced":  # A map has hundreds of these walls, all of one height.
        return
    sections = sections_of(piece)
    walls = [section for section in sections if section.kind == "wall"]
    tops = [section for section in sections if section.kind != "wall"]
    tops += sorted(walls, key=lambda wall: -wall.nature.height)[:1] if piece.kind == "ruin" else [piece]
    above: BaseGeometry = Polygon()
    for section in sorted(tops, key=lambda top: -top.nature.height)[:MOST_TAGS]:
        height, outline = section.nature.height, piece.placed(section.shape)
        showing = outline if section.kind == "wall" else outline.difference(above)
        if height <= STEP or showing.area < min(_SMALLEST_TOP, outline.area / 2):
            continue
        above = above.union(outline)
        words = spell_length(height, units, 2 if units == "in" else 0)
        half = text_width(words, SIZE, bold=True) / 2 + 0.12, 0.6 * SIZE
        top = max(polygons_of(showing), key=lambda polygon: polygon.area)
        (x, y), room = _heart(top)
        if room < _NARROWEST_TOP or section.kind == "wreck":
            x, y = _beside(top, piece.region, half)
        elif section is piece and piece.kind in ENCLOSURES:
            x, y = _aside(piece, top, (x, y))
        plate = rectangle((x - half[0], y - half[1], x + half[0], y + half[1]), PLATE)
        yield HeightLabel(height, plate, Text((x, y), words, SIZE, INK, bold=True))


def _heart(top: Polygon) -> tuple[Point, float]:
    """The centre, unless there is much more room somewhere else, and the room that there is."""
    centre = top.centroid
    room = top.boundary.distance(centre)
    if top.contains(centre) and room > 0.9 * top.area / top.length:
        return (centre.x, centre.y), room
    return roomiest(top)


def _beside(top: Polygon, footprint: Polygon, half: Point) -> Point:
    """Just off the middle of the longest side, on the outside of the piece if it can be."""
    corners = [(x, y) for x, y in shapely.orient_polygons(top).exterior.coords]
    centre = footprint.centroid.coords[0]

    def merit(side: tuple[Point, Point]) -> tuple[float, float]:
        return round(math.dist(*side), 3), round(math.dist(between(*side), centre), 3)

    start, end = max(pairwise(corners), key=merit)
    outward = bearing(start, end) - 90
    east, north = polar((0, 0), outward, 1)
    return polar(between(start, end), outward, abs(east) * half[0] + abs(north) * half[1] + 0.08)


def _aside(piece: Piece, top: Polygon, middle: Point) -> Point:
    """Towards the corner furthest from the doors, since scenarios put markers in the middle of a room."""
    doors = [piece.on_table(door.at) for door in piece.doors]
    places = [between(middle, (x, y), 0.5) for x, y in top.exterior.coords]

    def merit(at: Point) -> tuple[float, float]:
        return round(min((math.dist(at, door) for door in doors), default=0), 3), round(at[1] - at[0], 3)

    aside = max(places, key=merit)
    return aside if shapely.contains_xy(top, *aside) else middle
