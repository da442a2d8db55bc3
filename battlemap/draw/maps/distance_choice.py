"""Which distances a map gives: all that a player needs to lay it out with a tape, and none twice."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.shapes import Box
from battlemap.geometry.plane import Point, between, polar
from battlemap.model.scenarios.deployment import Deployment, EdgeStretch, Measure, Zone
from battlemap.model.table import EDGES, Table
from battlemap.model.terrain import Piece

NEAR = 0.01
MOST_MARKERS = 40
"""With more than this, their arrows would bury the map, and the rulers must serve."""


class Distance(NamedTuple):
    measure: Measure
    zone: Zone | None = None
    """The zone that it measures. Its arrow may then go anywhere that measures the same."""


def distances_of(deployment: Deployment) -> list[Distance]:
    """A zone's own measures, and two from the nearest edges for everything else."""
    found = [Distance(measure) for measure in _placing_measures(deployment)]
    told: list[tuple[Measure, BaseGeometry]] = []

    def is_told(measure: Measure, beside: BaseGeometry | None) -> bool:
        return any(
            _span_the_same(measure, other) and (beside is None or shapely.dwithin(beside, region, NEAR))
            for other, region in told
        )

    zones = [zone for zone in deployment.zones if piece_under(zone, deployment) is None]
    wanted = [(measure, zone) for zone in zones for measure in _zone_measures(zone, zones)]
    for measure, zone in sorted(wanted, key=lambda pair: (not holds_models(pair[1]), pair[0].kind == "gap")):
        is_essential = holds_models(zone) and measure.kind != "gap"
        if is_essential or not is_told(measure, zone.region if holds_models(zone) else None):
            found.append(Distance(measure, zone))
            told.append((measure, zone.region))
    for stretch in deployment.edges:
        line = LineString([stretch.start, stretch.end])
        found += [Distance(each) for each in _along(stretch, deployment.table) if not is_told(each, line)]
    return list({distance.measure: distance for distance in found}.values())


def holds_models(zone: Zone) -> bool:
    return zone.kind in ("deployment", "reinforcement")


def piece_under(zone: Zone, deployment: Deployment) -> Piece | None:
    """The piece of the scenario's terrain that the zone simply is, if any."""
    same_size = (piece for piece in deployment.terrain if abs(piece.shape.area - zone.area) < NEAR)
    return next((piece for piece in same_size if (piece.region ^ zone.region).area < NEAR), None)


def _zone_measures(zone: Zone, zones: Sequence[Zone]) -> Sequence[Measure]:
    if ring := zone.ring:
        alike = [measure for other in zones if other.ring == ring for measure in other.measures]
        if any(measure.kind == "radius" for measure in alike):
            return [measure for measure in zone.measures if measure.kind == "radius"]
        if not zone.measures:
            return [Measure(ring.centre, polar(ring.centre, 45, ring.radius), "radius")]
    return zone.measures


def _placing_measures(deployment: Deployment) -> Iterator[Measure]:
    # A half circle in the middle of an edge needs only its radius.
    middles = [between(*deployment.table.edge(edge)) for edge in EDGES]
    points = [
        *(marker.at for marker in deployment.markers if len(deployment.markers) <= MOST_MARKERS),
        *(spot.at for spot in deployment.points),
        *(zone.ring.centre for zone in deployment.zones if zone.ring and zone.ring.centre not in middles),
    ]
    for at in dict.fromkeys(points):
        yield from from_nearest_edges(deployment.table, (*at, *at), points)
    of_markers = {marker.piece for marker in deployment.markers}
    outlines = [piece.region for piece in deployment.terrain if piece not in of_markers]
    for outline in (*outlines, *(vehicle.figure.outline for vehicle in deployment.vehicles)):
        if not any(shapely.dwithin(outline.centroid, shapely.Point(at), NEAR) for at in points):
            yield from from_nearest_edges(deployment.table, outline.bounds)


def from_nearest_edges(table: Table, box: Box, others: Sequence[Point] = ()) -> Iterator[Measure]:
    """What places a point or a box. A measure that would pass a point in `others` starts there."""
    middle = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    for axis, side in enumerate(table.size):
        low, high = box[axis], box[axis + 2]
        start, end = (0.0, low) if low <= side - high + NEAR else (side, high)
        for other in others:
            is_in_line = abs(other[1 - axis] - middle[1 - axis]) < NEAR
            if is_in_line and (other[axis] - start) * (end - other[axis]) > NEAR:
                start = other[axis]
        if abs(end - start) > NEAR and 0 <= end <= side:
            yield Measure(moved_along(middle, axis, start), moved_along(middle, axis, end), "gap")


def moved_along(point: Point, axis: int, to: float) -> Point:
    return (point[0], to) if axis else (to, point[1])


def _along(stretch: EdgeStretch, table: Table) -> Iterator[Measure]:
    """How long a stretch is and how far from a corner, unless it is the whole edge."""
    first, last = table.edge(stretch.edge)
    start, end = sorted((stretch.start, stretch.end))
    before, after = Measure(first, start, "gap"), Measure(last, end, "gap")
    if max(before.length, after.length) > NEAR:
        yield Measure(start, end)
    if min(before.length, after.length) > NEAR:
        yield min(before, after, key=lambda gap: gap.length)


def _span_the_same(first: Measure, second: Measure) -> bool:
    """Whether both run east between the same two eastings, or north between the same two northings."""
    for axis in (0, 1):
        one, other = (sorted((measure.start[axis], measure.end[axis])) for measure in (first, second))
        slips = (
            one[0] - other[0],
            one[1] - other[1],
            first.length - second.length,
            one[1] - one[0] - first.length,
        )
        if all(abs(slip) < NEAR for slip in slips):
            return True
    return False
