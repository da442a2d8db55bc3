"""A scenario's map, to lay over any terrain: zones, edges and markers, with their names and distances."""

from collections.abc import Sequence

from battlemap.draw.core.arrows import broad_arrow
from battlemap.draw.core.colours import GOLD, INK, WHITE, faded, mixed
from battlemap.draw.core.shapes import Disc, Pen, Shape, area_of
from battlemap.draw.maps.annotations import Annotations
from battlemap.draw.table.hex_map import hex_edge_shapes
from battlemap.draw.table.holding_ranges import mapped_range
from battlemap.draw.table.markers import marker_shapes
from battlemap.draw.table.rulers import lettering_size
from battlemap.draw.table.zones import (
    FACING_LENGTH,
    SYMBOL,
    colour_of,
    edge_arrow_places,
    edge_shapes,
    rule_area,
    spot_shapes,
    zone_shapes,
)
from battlemap.model.board import HexBoard
from battlemap.model.lengths import Units
from battlemap.model.scenarios.deployment import Deployment, MapMarker, Vehicle
from battlemap.model.terrain import Piece


def overlay(
    deployment: Deployment,
    *,
    units: Units = "in",
    dimensions: bool = True,
    labels: bool = True,
    tokens: bool = True,
    size: float | None = None,
    over: Sequence[Shape] = (),
    terrain: Sequence[Piece] = (),
) -> list[Shape]:
    """In table inches, without the scenario's terrain or hexes. `size` is that of the lettering.

    With `tokens` off, the markers and vehicles that move in play are left out, with room for them.
    Labels keep clear of any text in `over`, and of the `terrain` where they can.
    """
    board, size = deployment.board, size or lettering_size(deployment.table)
    shapes: list[Shape] = []
    for zone in deployment.zones:
        shapes += zone_shapes(zone.region, zone.kind, zone.side, size)
    shapes += [rule_area(reach.region, size) for reach in deployment.reaches]
    for stretch in deployment.edges:
        if isinstance(board, HexBoard):
            shapes += hex_edge_shapes(stretch, board.map)
        else:
            shapes += edge_shapes(stretch, size, edge_arrow_places(stretch, size))
    markers = [marker for marker in deployment.markers if tokens or not marker.token]
    shapes += [mapped_range(marker, deployment.table, size) for marker in markers if marker.shows_ground]
    shapes += [extent_of(marker, size) for marker in markers if marker.diameter > 1.3 * SYMBOL * size]
    for facing in deployment.facing:
        shapes.append(broad_arrow(facing.at, facing.angle, FACING_LENGTH * size, colour_of(facing.side)))
    for vehicle in deployment.vehicles if tokens else ():
        shapes += vehicle_shapes(vehicle, size)
    if dimensions or labels:
        annotations = Annotations(deployment, size, units, over)
        annotations.keep_off(terrain)
        if not tokens:
            annotations.leave_room_for_markers()
        shapes += annotations.shapes(dimensions=dimensions and board.is_measured, labels=labels)
    for spot in deployment.points:
        shapes += spot_shapes(spot, size)
    for marker in markers:
        label = marker.label if labels else ""
        shapes += marker_shapes(marker.kind, marker.at, label, SYMBOL * size, marker.side)
    return shapes


def extent_of(marker: MapMarker, size: float) -> Disc:
    """The true size of a marker that is plainly wider than its symbol."""
    colour = colour_of(marker.side) if marker.side else GOLD
    return Disc(marker.at, marker.diameter / 2, faded(colour, 0.3), Pen(mixed(colour, INK, 0.5), size * 0.08))


def vehicle_shapes(vehicle: Vehicle, size: float) -> list[Shape]:
    figure, colour = vehicle.figure, colour_of(vehicle.side)
    length = min(figure.base.length, figure.base.width) * 0.6
    return [
        area_of(figure.outline, mixed(colour, INK, 0.35), Pen(INK, size * 0.1)),
        broad_arrow(figure.at, figure.facing, length, WHITE),
    ]
