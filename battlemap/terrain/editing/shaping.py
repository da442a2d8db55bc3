"""Changing the shape of a piece: its corners, and its walls and floors. Points are in its own coordinates."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

import shapely
from shapely import LineString, Polygon

from battlemap.geometry.plane import (
    Point,
    bearing,
    between,
    length_of,
    offset,
    polar,
    polygons_of,
    rings_of,
    shifted,
    turned,
)
from battlemap.model.terrain import Piece, Section
from battlemap.model.terrain_parts import doorway
from battlemap.terrain.editing.arranging import tidy
from battlemap.terrain.editing.custom_pieces import height_of, heightened

Part = int | None
"""An index into a piece's parts. None is the piece's own outline or line."""
STOREY = 3.0
ALONG_A_SIDE = 0.3
"""A wall, a door or the edge of a floor this near to a side of the piece moves with that side."""


def points_of(section: Section) -> tuple[Point, ...]:
    return section.line or section.outline or ()


def _through(section: Section, corners: Iterable[Any]) -> dict[str, Any]:
    return {"line" if section.line else "outline": tuple(map(tidy, corners))}


def sides_of(section: Section) -> list[tuple[Point, Point]]:
    corners = points_of(section)
    return list(pairwise(corners if section.line else [*corners, corners[0]]))


def gap_to(point: Point, side: tuple[Point, Point]) -> float:
    return LineString(side).distance(shapely.Point(point))


def section_of(piece: Piece, part: Part) -> Section:
    return piece if part is None else piece.parts[part]


def opened_up(piece: Piece) -> Piece:
    """With the two walls that a plain ruin has by nature listed as parts. Its open doors become gaps."""
    if piece.kind != "ruin" or piece.parts:
        return piece
    corners = LineString(piece.shape.exterior.coords[:3])
    inward = piece.thickness / 2 * (1 if piece.shape.exterior.is_ccw else -1)
    gaps = shapely.union_all([doorway(piece, door) for door in piece.doors if door.open])
    course = corners.offset_curve(inward, join_style="mitre").intersection(piece.shape).difference(gaps)
    like = {name: getattr(piece, name) for name in ("thickness", "bottom", "climbable", "standable")}
    walls = [
        Section(kind="wall", line=tuple(map(tidy, wall.coords)), height=piece.nature.height, **like)
        for wall in shapely.get_parts(shapely.line_merge(course))
        if wall.length > 0.01
    ]
    return (
        piece.but(parts=walls, doors=(), thickness=Section.model_fields["thickness"].default)
        if walls
        else piece
    )


def _with_parts(piece: Piece, parts: Sequence[Section]) -> Piece:
    """It is no longer the catalogue's piece. A ruin that was as high as its tallest part still is."""
    if piece.kind == "ruin" and not parts:
        raise ValueError("A ruin keeps a wall or a floor: add another first, or make it rubble in Properties")
    tops = [part.nature.height for part in piece.parts]
    if piece.kind == "ruin" and piece.nature.height == max(tops, default=None):
        piece = piece.but(height=max(piece.bottom, *(part.nature.height for part in parts)))
    return piece.but(piece=None, parts=tuple(parts))


def with_fields(piece: Piece, part: Part, **fields: Any) -> Piece:
    if part is None:
        return piece.but(piece=None, **fields)
    return _with_parts(piece, [s.but(**fields) if n == part else s for n, s in enumerate(piece.parts)])


def without_part(piece: Piece, part: int) -> Piece:
    return _with_parts(piece, [section for n, section in enumerate(piece.parts) if n != part])


# Corners


def with_corners(piece: Piece, part: Part, corners: Sequence[Point]) -> Piece:
    """The same corners in new places. The piece's own take its doors and the parts along them too."""
    if part is not None:
        return with_fields(piece, part, **_through(piece.parts[part], corners))
    bare = piece.but(piece=None, parts=(), doors=(), **_through(piece, corners))
    if len(points_of(bare)) != len(corners):
        raise ValueError("Two corners would be in one place: remove one instead")
    before, after = sides_of(piece), sides_of(bare)

    def carried(point: Point, reach: float = ALONG_A_SIDE) -> Point:
        for was, now in zip(points_of(piece), corners, strict=True):
            if math.dist(was, point) < 1.5 * ALONG_A_SIDE:
                return shifted(point, offset(was, now))
        old, new = min(zip(before, after, strict=True), key=lambda pair: gap_to(point, pair[0]))
        if gap_to(point, old) > reach or old[0] == old[1]:
            return point
        along, across = turned(offset(old[0], point), -bearing(*old))
        return shifted(between(*new, along / math.dist(*old)), turned((0, across), bearing(*new)))

    parts = [kept for s in piece.parts for kept in _cut_to(piece, bare, s, [*map(carried, points_of(s))])]
    if piece.parts and not parts and piece.kind == "ruin":
        raise ValueError("That would leave the ruin without a wall")
    doors = [door.but(at=tidy(carried(door.at, math.inf))) for door in piece.doors]
    return bare.but(parts=parts, doors=doors)


def _cut_to(was: Piece, now: Piece, section: Section, corners: Sequence[Point]) -> Iterator[Section]:
    """What is left of a part with these corners on the piece as it now is. One that overhung still may."""
    shape = LineString if section.line else Polygon
    region = shapely.make_valid(shape(corners))
    if was.shape.buffer(0.01).covers(shape(points_of(section))) and not now.shape.buffer(0.01).covers(region):
        region = region.intersection(now.shape)
    if section.line:
        lines = [region] if isinstance(region, LineString) else shapely.get_parts(shapely.line_merge(region))
        yield from (section.but(**_through(section, each.coords)) for each in lines if each.length > 0.05)
    else:
        rings = (rings_of(each)[0] for each in polygons_of(region) if each.area > 0.01)
        yield from (section.but(**_through(section, ring)) for ring in rings)


def with_corner_moved(piece: Piece, part: Part, corner: int, to: Point) -> Piece:
    corners = points_of(section_of(piece, part))
    return with_corners(piece, part, [*corners[:corner], to, *corners[corner + 1 :]])


def with_corner_added(piece: Piece, part: Part, corner: int) -> Piece:
    """Halfway along the side that leads to that corner. Parts along that side can now bend there too."""
    corners = points_of(section := section_of(piece, part))
    middle = between(corners[corner - 1], corners[corner % len(corners)])

    def bent(other: Section) -> Section:
        own = list(points_of(other))
        for n, side in enumerate(sides_of(other)):
            if gap_to(middle, side) <= ALONG_A_SIDE and min(math.dist(middle, at) for at in own) > 0.5:
                foot = shapely.shortest_line(LineString(side), shapely.Point(middle)).coords[0]
                return other.but(**_through(other, [*own[: n + 1], (foot[0], foot[1]), *own[n + 1 :]]))
        return other

    if part is None:
        piece = piece.but(parts=tuple(map(bent, piece.parts)))
    return with_fields(piece, part, **_through(section, [*corners[:corner], middle, *corners[corner:]]))


def can_lose_corner(section: Section) -> bool:
    return len(points_of(section)) > (2 if section.line else 3)


def without_corner(piece: Piece, part: Part, corner: int) -> Piece:
    corners = points_of(section := section_of(piece, part))
    if not can_lose_corner(section):
        raise ValueError("A line needs two ends" if section.line else "An outline needs three corners")
    rest = [*corners[:corner], *corners[corner + 1 :]]
    if section.line and corner in (0, len(rest)):
        return _shortened(piece, part, rest)
    straight = between(corners[corner - 1], corners[(corner + 1) % len(corners)])
    return with_fields(with_corner_moved(piece, part, corner, straight), part, **_through(section, rest))


def _shortened(piece: Piece, part: Part, line: Sequence[Point]) -> Piece:
    """The doors stay where they are, but for those that are past its end."""
    course = LineString(line).buffer(piece.thickness, cap_style="flat")
    doors = [door for door in piece.doors if part is not None or course.intersects(shapely.Point(door.at))]
    return with_fields(piece.but(doors=doors), part, line=tuple(map(tidy, line)))


# Walls and floors


def with_length(piece: Piece, part: Part, length: float, from_its_start: bool = False) -> Piece:
    """A line cut short or run on at its end, or else at its start."""
    if length <= 0:
        raise ValueError("it must be more than 0")
    line = list(points_of(section_of(piece, part))[:: -1 if from_its_start else 1])
    while len(line) > 2 and length_of(line[:-1]) > length - 0.01:
        line.pop()
    line[-1] = polar(line[-2], bearing(line[-2], line[-1]), length - length_of(line[:-1]))
    if part is not None and piece.shape.distance(shapely.Point(line[-1])) > ALONG_A_SIDE:
        raise ValueError("that would run off the piece")
    return _shortened(piece, part, line[:: -1 if from_its_start else 1])


def top_of(piece: Piece, part: Part) -> float:
    return height_of(piece) if part is None else piece.parts[part].nature.height


def with_top(piece: Piece, part: Part, height: float) -> Piece:
    """The whole piece is raised or lowered in proportion."""
    if height <= (0 if part is None else piece.parts[part].bottom):
        raise ValueError("it must be above the ground that it stands on")
    return heightened(piece, height) if part is None else with_fields(piece, part, height=height)


def _ground(piece: Piece) -> float:
    """What a new part stands on: the top of a solid piece, and the ground in any other."""
    return piece.nature.height if piece.nature.form != "area" and piece.kind != "room" else piece.bottom


def with_wall(piece: Piece, line: Sequence[Point]) -> Piece:
    """As high as a ruin or a room is. On anything else it is a parapet."""
    height = height_of(piece) if piece.kind in ("ruin", "room") else _ground(piece) + 1
    wall = Section(kind="wall", line=tuple(map(tidy, line)), bottom=_ground(piece), height=height)
    return _with_parts(piece, [*piece.parts, wall])


def with_floor(piece: Piece, outline: Sequence[Point]) -> Piece:
    """Cut to the piece, and a storey above whatever is under it."""
    drawn = Section(kind="floor", outline=tuple(outline)).shape
    region = max(polygons_of(drawn.intersection(piece.shape)), key=shapely.area, default=None)
    if region is None:
        raise ValueError("Draw the floor on the piece")
    under = (s for s in piece.parts if s.nature.standable and s.shape.intersection(region).area > 0.1)
    height = max([_ground(piece), *(section.nature.height for section in under)]) + STOREY
    if piece.kind == "room" and piece.roof and height == piece.nature.height:
        piece = piece.but(height=height + STOREY)  # The roof makes way for the new storey.
    floor = Section(kind="floor", outline=tuple(map(tidy, rings_of(region)[0])), height=height)
    return _with_parts(piece, [*piece.parts, floor])
