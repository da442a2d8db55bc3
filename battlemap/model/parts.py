"""Takes a piece apart into the walls, doors, floors and areas that sight and movement work on."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

import shapely
from shapely import LineString, Polygon

from battlemap.geometry.parts import Part
from battlemap.geometry.plane import bearing, polar, polygons_of
from battlemap.model.terrain import Door, Piece, Section

SLAB = 0.1
"""The thickness of a floor or a roof."""


def parts_of(pieces: Iterable[Piece]) -> tuple[Part, ...]:
    """Every part of these pieces, on the table."""
    return tuple(replace(part, piece=index) for index, piece in enumerate(pieces) for part in _placed(piece))


def sections_of(piece: Piece) -> tuple[Section, ...]:
    """The piece's own parts. A ruin that lists none has a wall along its first two sides."""
    if piece.kind == "ruin" and not piece.parts:
        inner = piece.shape.buffer(-piece.thickness, join_style="mitre")
        sides = LineString(piece.shape.exterior.coords[:3])
        strip = sides.buffer(piece.thickness * 1.01, cap_style="flat", join_style="mitre")
        walls = polygons_of(strip.intersection(piece.shape).difference(inner))
        height = piece.nature.height
        return tuple(
            Section(kind="wall", outline=tuple(wall.exterior.coords), height=height) for wall in walls
        )
    return piece.parts


def doorway(piece: Piece, door: Door) -> Polygon:
    """The stretch of wall that a door takes up, and a little before and behind it."""
    spot = shapely.Point(door.at)
    course = piece.line or piece.shape.exterior.coords
    side = min((LineString(ends) for ends in pairwise(course)), key=spot.distance)
    middle = side.interpolate(side.project(spot))
    along = bearing(side.coords[0], side.coords[1])  # type: ignore[arg-type]
    ends = [polar((middle.x, middle.y), along, way * door.width / 2) for way in (-1, 1)]
    return LineString(ends).buffer(2 * piece.thickness, cap_style="flat")


def walls_of(piece: Piece) -> list[Polygon]:
    """The walls round a room or a fortification, or the piece itself, less its doorways."""
    return polygons_of(
        _masonry(piece).difference(shapely.union_all([doorway(piece, d) for d in piece.doors]))
    )


def leaf_of(piece: Piece, door: Door) -> list[Polygon]:
    """What fills a doorway when the door is shut."""
    return polygons_of(_masonry(piece).intersection(doorway(piece, door)))


def _masonry(piece: Piece) -> shapely.Polygon | shapely.MultiPolygon:
    if piece.kind in ("room", "fortification"):
        inside = piece.shape.buffer(-piece.thickness, join_style="mitre")
        return shapely.MultiPolygon(polygons_of(piece.shape.difference(inside)))
    return piece.shape


@lru_cache(maxsize=4096)
def _placed(piece: Piece) -> tuple[Part, ...]:
    return tuple(
        replace(
            part,
            outline=piece.placed(part.outline),
            encloses=piece.placed(part.encloses) if part.encloses else None,
            name=piece.title,
        )
        for part in _own_parts(piece)
    )


def _own_parts(piece: Piece) -> Iterator[Part]:
    whole = _part(piece)
    shut = [leaf for door in piece.doors if not door.open for leaf in leaf_of(piece, door)]
    masonry = (
        walls_of(piece) + shut if piece.doors or piece.kind in ("room", "fortification") else [piece.shape]
    )
    if piece.kind == "room":
        yield from (replace(whole, outline=wall, standable=False, encloses=piece.shape) for wall in masonry)
        if piece.roof:
            roof = Section(kind="floor", outline=tuple(piece.shape.exterior.coords), height=whole.top)
            yield _part(roof.but(climbable=piece.climbable, standable=piece.standable))
    elif piece.kind == "fortification":
        yield whole
        yield from (
            replace(whole, outline=w, form="solid", sight="blocks", movement="impassable") for w in masonry
        )
    elif piece.kind == "ruin":
        # The piece's height is that of its walls; the ground among them only gives cover.
        yield replace(whole, top=min(whole.top, whole.bottom + 0.25))
    else:
        yield from (replace(whole, outline=stretch) for stretch in masonry)
    yield from map(_part, sections_of(piece))


def _part(section: Section) -> Part:
    nature = section.nature
    return Part(
        outline=section.shape,
        top=nature.height,
        bottom=max(section.bottom, nature.height - SLAB) if nature.form == "slab" else section.bottom,
        form=nature.form,
        sight=nature.sight,
        cover=nature.cover,
        movement=nature.movement,
        climbable=nature.climbable,
        standable=nature.standable,
    )
