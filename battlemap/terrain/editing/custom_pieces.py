"""Pieces of one's own: drawn on the table, or made by changing the size, height or doors of another."""

import math
from collections.abc import Sequence
from typing import Any

import shapely

from battlemap.geometry.plane import Point, offset
from battlemap.model.terrain import Door, Piece, Section
from battlemap.model.terrain_kinds import Kind
from battlemap.terrain.editing.arranging import tidy


def drawn(kind: Kind, points: Sequence[Point], *, as_line: bool = False, thickness: float = 0.25) -> Piece:
    """Through these points of the table, and about its own centre, as a catalogue wants it."""
    west, south, east, north = shapely.MultiPoint(points).bounds
    centre = tidy(((west + east) / 2, (south + north) / 2))
    own = tuple(tidy(offset(centre, point)) for point in points)
    return Piece.model_validate(
        {"kind": kind, "line" if as_line else "outline": own, "thickness": thickness, "at": centre}
    )


def size_of(piece: Piece) -> Point:
    """Its own width and depth, however it is turned. Those of a wall leave out its thickness."""
    west, south, east, north = shapely.MultiPoint(piece.outline or piece.line).bounds
    return east - west, north - south


def resized(piece: Piece, size: Point) -> Piece:
    """Stretched about its centre, with its parts and doors. It is no longer the catalogue's piece."""
    west, south, east, north = shapely.MultiPoint(piece.outline or piece.line).bounds
    x, y = (west + east) / 2, (south + north) / 2
    across, up = (new / old if old else 1.0 for new, old in zip(size, size_of(piece), strict=True))
    if min(across, up) <= 0:
        raise ValueError("A width and a depth must be more than 0")

    def stretch(point: Point) -> Point:
        return tidy((x + (point[0] - x) * across, y + (point[1] - y) * up))

    def shape(section: Section) -> dict[str, Any]:
        return {
            "line" if section.line else "outline": tuple(map(stretch, section.line or section.outline or ()))
        }

    return piece.but(
        piece=None,
        parts=tuple(part.but(**shape(part)) for part in piece.parts),
        doors=tuple(door.but(at=stretch(door.at)) for door in piece.doors),
        **shape(piece),
    )


def height_of(piece: Piece) -> float:
    """That of its tallest part."""
    return max(section.nature.height for section in (piece, *piece.parts))


def heightened(piece: Piece, height: float) -> Piece:
    """With its tallest part at that height, and its floors and lower walls in proportion."""
    if not (was := height_of(piece)):
        return piece.but(height=height)

    def levels(section: Section) -> dict[str, Any]:
        return {
            "height": round(section.nature.height * height / was, 4),
            "bottom": round(section.bottom * height / was, 4),
        }

    return piece.but(parts=tuple(part.but(**levels(part)) for part in piece.parts), **levels(piece))


def takes_doors(piece: Piece) -> bool:
    return piece.kind in ("room", "fortification", "wall", "barricade")


def of_kind(piece: Piece, kind: Kind) -> Piece:
    """With all that the new kind does by nature, and without doors unless it can have them."""
    plain = dict.fromkeys(
        ("height", "bottom", "sight", "cover", "movement", "climbable", "standable", "look")
    )
    changed = piece.but(kind=kind, piece=None, doors=(), **plain)
    return changed.but(doors=piece.doors) if takes_doors(changed) else changed


def nearest_on_wall(piece: Piece, at: Point) -> Point:
    """In the piece's own coordinates, for a point of the table."""
    is_fence = piece.line and piece.kind in ("wall", "barricade")
    wall = shapely.LineString(piece.line) if is_fence else piece.shape.exterior
    place = wall.interpolate(round(wall.project(shapely.Point(piece.own(at))) * 4) / 4)
    return tidy((place.x, place.y))


def door_at(piece: Piece, at: Point) -> Door | None:
    place = nearest_on_wall(piece, at)
    return next((door for door in piece.doors if math.dist(door.at, place) <= door.width / 2), None)


def with_door_worked(piece: Piece, at: Point, width: float) -> Piece:
    """Cuts an open door in the wall nearest to the point; shuts the one that is there; or walls it up."""
    door = door_at(piece, at)
    if door is None:
        return piece.but(doors=(*piece.doors, Door(at=nearest_on_wall(piece, at), width=width)))
    others = tuple(other for other in piece.doors if other is not door)
    return piece.but(doors=(*others, door.but(open=False)) if door.open else others)
