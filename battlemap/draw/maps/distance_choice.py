"""Which distances a map gives: all that a player needs to lay it out with a tape, and none twice."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import shapely

from battlemap.draw.core.shapes import Box
from battlemap.draw.maps.fixed_lines import NEAR, FixedLines
from battlemap.geometry.plane import Point, bearing, between, polar
from battlemap.model.scenarios.deployment import Circle, Deployment, EdgeStretch, Measure, Zone
from battlemap.model.scenarios.survey import Leg, survey
from battlemap.model.table import Table
from battlemap.model.terrain import Piece

MOST_PLACES = 40
"""With more markers than this, or more corners to one zone, their figures would bury the map."""
_MOST_ARROWED = 2
"""A zone with more corners than this in open ground has them tagged, as their arrows would cross."""


class Distance(NamedTuple):
    measure: Measure
    zone: Zone | None = None
    """The zone that it measures. Its arrow may then go anywhere that measures the same."""


class PlaceTag(NamedTuple):
    """Figures written at a point: its own place, or that of a `circle` that no arrow can measure."""

    at: Point
    circle: Circle | None = None


class MapDistances(NamedTuple):
    arrows: tuple[Distance, ...]
    tags: tuple[PlaceTag, ...]
    is_complete: bool
    """Whether nothing is left to the briefing for want of room."""


def distances_of(deployment: Deployment) -> MapDistances:
    """A zone's own measures, and then whatever leaves no corner, centre or marker to be guessed."""
    table = deployment.table
    zones = [zone for zone in deployment.zones if not _is_a_plain_piece(zone, deployment)]
    loops = [
        (zone, loop.legs)
        for zone in zones
        if not zone.within
        for loop in survey(zone.region, zone.arcs, table)
    ]
    legs = [(zone, leg) for zone, loop in loops for leg in loop]
    lines = FixedLines(table, [leg for _, leg in legs])
    radii, tags = _radii(legs, table)
    needs = [(zone, need) for zone, loop in loops for need in _needs(loop, zone)]

    is_complete = len(deployment.markers) <= MOST_PLACES
    symbols = [
        *(marker.at for marker in deployment.markers if is_complete and not marker.is_laid),
        *(spot.at for spot in deployment.points),
        *(radius.measure.start for radius in radii),
    ]
    corners: list[Point] = []
    for zone in zones:
        loose = (at for owner, (at, axis) in needs if owner is zone and not lines.is_on_a_side(at, axis))
        points = [at for at in dict.fromkeys(loose) if at not in symbols]
        inner = [at for at in points if not any(lines.is_on_an_edge(at, axis) for axis in (0, 1))]
        if len(inner) > _MOST_ARROWED:
            tags += map(PlaceTag, inner if len(inner) <= MOST_PLACES else ())
            is_complete &= len(inner) <= MOST_PLACES
            lines.fix(inner)
        corners += points

    found: list[Distance] = []

    def add(measures: Iterable[Measure], zone: Zone | None = None, *, always: bool = False) -> None:
        found.extend(Distance(measure, zone) for measure in measures if lines.join(measure) or always)

    in_line = [*symbols, *(at for at in corners if PlaceTag(at) not in tags)]
    add(_placing_measures(deployment, symbols, in_line), always=True)
    own = [(measure, zone) for zone in zones for measure in zone.measures if measure.kind != "radius"]
    for measure, zone in sorted(own, key=lambda pair: (not holds_models(pair[1]), pair[0].kind == "gap")):
        add([measure], zone, always=bool(zone.within) or (holds_models(zone) and measure.kind != "gap"))
    for zone, leg in legs:
        if (axis := leg.level_axis) is not None and not lines.is_fixed(leg.start, axis):
            add(_from_an_edge(table, between(leg.start, leg.end), axis), zone)
    for at in dict.fromkeys(corners):
        for axis in (axis for axis in (0, 1) if not lines.is_fixed(at, axis)):
            add(_from_an_edge(table, at, axis, in_line))
    for stretch in deployment.edges:
        add(_along(stretch, table))
    arrows = {distance.measure: distance for distance in (*found, *radii)}
    return MapDistances(tuple(arrows.values()), tuple(dict.fromkeys(tags)), is_complete)


def holds_models(zone: Zone) -> bool:
    return zone.kind in ("deployment", "reinforcement")


def piece_under(zone: Zone, deployment: Deployment) -> Piece | None:
    """The piece of the scenario's terrain that the zone simply is, if any."""
    same_size = (piece for piece in deployment.terrain if abs(piece.shape.area - zone.area) < NEAR)
    return next((piece for piece in same_size if (piece.region ^ zone.region).area < NEAR), None)


def _is_a_plain_piece(zone: Zone, deployment: Deployment) -> bool:
    """A rectangle, square to the table, which the piece's own arrows and the size in its name lay out."""
    return piece_under(zone, deployment) is not None and zone.region.envelope.area - zone.region.area < NEAR


def _needs(loop: Sequence[Leg], zone: Zone) -> Iterator[tuple[Point, int]]:
    """Each corner with each axis on which it must be placed. Where two known lines cross needs neither."""
    for index, leg in enumerate(loop if len(loop) > 1 else ()):
        pair = loop[index - 1], leg
        is_a_crossing = all(each.arc in zone.arcs for each in pair) or (
            any(each.arc for each in pair) and any(each.level_axis is not None for each in pair)
        )
        if not is_a_crossing:
            yield from ((leg.start, axis) for axis in (0, 1))


def _radii(legs: Sequence[tuple[Zone, Leg]], table: Table) -> tuple[list[Distance], list[PlaceTag]]:
    """One for each circle, to the middle of an arc of it."""
    arrows: dict[Circle, Distance] = {}
    tags: dict[Circle, PlaceTag] = {}
    for zone, leg in legs:
        if circle := leg.arc:
            first, last = (bearing(circle.centre, end) for end in (leg.start, leg.end))
            sweep = -((first - last) % 360) if leg.clockwise else (last - first) % 360
            middle = polar(circle.centre, first + sweep / 2, circle.radius)
            if shapely.intersects_xy(table.region, *circle.centre):
                arrows.setdefault(circle, Distance(Measure(circle.centre, middle, "radius"), zone))
            else:
                tags.setdefault(circle, PlaceTag(middle, circle))
    return list(arrows.values()), list(tags.values())


def _placing_measures(
    deployment: Deployment, points: Sequence[Point], in_line: Sequence[Point]
) -> Iterator[Measure]:
    for at in dict.fromkeys(points):
        yield from from_nearest_edges(deployment.table, (*at, *at), in_line)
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


def _from_an_edge(table: Table, at: Point, axis: int, others: Sequence[Point] = ()) -> list[Measure]:
    both = from_nearest_edges(table, (*at, *at), others)
    return [measure for measure in both if measure.start[axis] != measure.end[axis]]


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
