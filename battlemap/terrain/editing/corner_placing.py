"""Placing pieces as published layouts do: by the distances from a corner to two edges of the table."""

import math
from collections.abc import Sequence

from battlemap.geometry.plane import Point, bearing
from battlemap.model.table import Edge, Table
from battlemap.model.terrain import Piece
from battlemap.terrain.editing.arranging import Axis, image_of
from battlemap.terrain.editing.snapping import corners_of
from battlemap.terrain.transform import Transform

Edges = tuple[Edge, Edge]
"""West or east, then south or north."""
SLACK = 0.25
"""Published distances are rounded, so one may be this much farther than a corner can swing."""


def measuring_corners(pieces: Sequence[Piece]) -> list[Point]:
    """On the table, in an order that moving them leaves alone. A rounded piece has those of its box."""
    return [
        piece.on_table(corner)
        for piece in pieces
        for corner in corners_of(piece.shape) or corners_of(piece.shape.envelope)  # type: ignore[arg-type]
    ]


def nearest_edges(at: Point, table: Table) -> Edges:
    return "west" if at[0] <= table.width / 2 else "east", "south" if at[1] <= table.depth / 2 else "north"


def from_edge(edge: Edge, inches: float, table: Table) -> float:
    """Turns a coordinate into a distance from that edge, and the distance back again."""
    return {"east": table.width - inches, "north": table.depth - inches}.get(edge, inches)


def swung(pieces: Sequence[Piece], pivot: Point, corner: Point, axis: Axis, to: float) -> list[Piece]:
    """Turned about the pivot, by as little as gives the corner that coordinate."""
    radius, along = math.dist(pivot, corner), to - pivot[axis]
    if abs(along) > radius + SLACK:
        raise ValueError("this corner cannot swing so far while the other stays")
    across = math.copysign(math.sqrt(max(0, radius**2 - along**2)), corner[1 - axis] - pivot[1 - axis])
    degrees = bearing((0, 0), (across, along) if axis else (along, across)) - bearing(pivot, corner)
    return [image_of(piece, Transform(degrees, about=pivot)) for piece in pieces]
