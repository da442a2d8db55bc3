"""Where a corner settles while a piece is shaped. Points are the piece's own, so that it stays square."""

import math
from dataclasses import dataclass

import shapely

from battlemap.geometry.plane import Point, bearing, offset, polar, shifted, turned
from battlemap.model.terrain import Piece, Section
from battlemap.terrain.editing.arranging import tidy
from battlemap.terrain.editing.shaping import Part, points_of, section_of

WALL_INSET = Section.model_fields["thickness"].default / 2
"""A wall's line lies this far inside an outline, when its face is flush with that."""


@dataclass(frozen=True)
class ShapeSnap:
    piece: Piece
    step: float
    """Of the grid; 0 for none."""
    reach: float
    """How near a line must be to attract."""

    def _stepped(self, inches: float) -> float:
        return round(inches / self.step) * self.step if self.step else inches

    def _square(self, at: Point, origin: Point, guides: list[Point]) -> Point:
        """Each way: level with a guide, or else whole steps from the origin."""

        def settled(axis: int) -> float:
            near = min((guide[axis] for guide in guides), key=lambda level: abs(level - at[axis]))
            is_near = abs(near - at[axis]) <= self.reach
            return near if is_near else origin[axis] + self._stepped(at[axis] - origin[axis])

        return settled(0), settled(1)

    def _on_the_piece(self, at: Point, inset: float = 0) -> Point:
        room = self.piece.shape.buffer(-inset, join_style="mitre") or self.piece.shape
        x, y = shapely.shortest_line(room, shapely.Point(at)).coords[0]
        return tidy((x, y))

    def corner(self, part: Part, corner: int, at: Point) -> Point:
        """The end of a slanting line keeps to that line, so that it is shortened without being bent."""
        points = points_of(section := section_of(self.piece, part))
        settled = self._square(at, points[corner], list(points))
        if section.line and corner in (0, len(points) - 1):
            fixed = points[1 if corner == 0 else -2]
            angle = bearing(fixed, points[corner])
            along, across = turned(offset(fixed, at), -angle)
            if abs(across) <= self.reach and angle % 90:
                settled = polar(fixed, angle, self._stepped(along))
        return tidy(settled) if part is None else self._on_the_piece(settled)

    def side(self, part: Part, side: int, by: Point) -> list[Point]:
        """The corners of an outline, once the side that leaves that corner is pushed straight in or out."""
        points = list(points_of(section_of(self.piece, part)))
        ends = side, (side + 1) % len(points)
        angle = bearing(points[ends[0]], points[ends[1]]) + 90
        for end in ends:
            to = polar(points[end], angle, self._stepped(turned(by, -angle)[0]))
            points[end] = to if part is None else self._on_the_piece(to)
        return points

    def slid(self, part: int, by: Point) -> list[Point]:
        """The corners of a part that is moved as a whole. It stays on the piece."""
        section, room = self.piece.parts[part], self.piece.shape
        box, own = room.bounds, section.shape.bounds
        x, y = (
            min(max(self._stepped(by[n]), min(0, box[n] - own[n])), max(0, box[n + 2] - own[n + 2]))
            for n in (0, 1)
        )
        points = [shifted(point, (x, y)) for point in points_of(section)]
        if not room.dwithin(shapely.points(points), WALL_INSET).all():
            raise ValueError("It would be off the piece")
        return points

    def new_point(self, at: Point, is_wall: bool, earlier: list[Point]) -> Point:
        """Of a wall or a floor that is being drawn. A wall near a side of the piece is flush with it."""
        inset = WALL_INSET if is_wall else 0
        inner = self.piece.shape.buffer(-inset, join_style="mitre") or self.piece.shape
        ends = [point for part in self.piece.parts for point in part.line or ()]
        guides = [(x, y) for x, y in shapely.get_coordinates(inner).tolist()] + ends + earlier
        nearest = min(guides, key=lambda guide: math.dist(guide, at))
        if math.dist(nearest, at) > self.reach:
            nearest = self._square(at, self.piece.shape.bounds[:2], guides)
        return self._on_the_piece(nearest, inset) if is_wall else tidy(nearest)
