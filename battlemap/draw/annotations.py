"""The names and dimensions of a deployment map, placed so that none hides another."""

from collections.abc import Iterator, Sequence

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from battlemap.draw.captions import caption_beside, caption_within
from battlemap.draw.colours import INK
from battlemap.draw.dimensions import (
    Course,
    claim_course,
    courses_beside,
    courses_for,
    dimension,
    from_nearest_edges,
)
from battlemap.draw.lettering import outline_of, texts_in
from battlemap.draw.picture import Shape
from battlemap.draw.placer import ARROW, OUTLINE, SCENERY, Placer
from battlemap.draw.zones import FACING_LENGTH, SPOT_RADIUS, SYMBOL, edge_arrow_places, ink_of, inwards
from battlemap.geometry.plane import EPSILON, Point, bearing, between, polar
from battlemap.model.deployment import Deployment, EdgeStretch, Measure
from battlemap.model.frozen import Side
from battlemap.model.lengths import Units, spell_length
from battlemap.model.terrain import Piece

_FIGURES = 0.92
"""The size of a dimension's figure beside that of a name."""


def with_side(name: str, side: Side | None, role: str = "") -> str:
    """A name that says whose it is, as colour alone must not."""
    if side is None or any(word and word.lower() in name.lower() for word in (side, role)):
        return name
    return f"{role or side.capitalize()}: {name}"


def measures_of(deployment: Deployment) -> list[Measure]:
    """What places the markers, points, terrain and vehicles: two distances each, from the nearest edges."""
    table = deployment.table
    points = [*(marker.at for marker in deployment.markers), *(spot.at for spot in deployment.points)]
    points += [zone.ring.centre for zone in deployment.zones if zone.ring]
    points = list(dict.fromkeys(points))
    measures = [measure for at in points for measure in from_nearest_edges(table, (*at, *at), points)]
    outlines = [piece.region for piece in deployment.terrain]
    for outline in (*outlines, *(vehicle.figure.outline for vehicle in deployment.vehicles)):
        if not any(shapely.dwithin(outline.centroid, shapely.Point(at), EPSILON) for at in points):
            measures += from_nearest_edges(table, outline.bounds)
    return measures


class Annotations:
    def __init__(self, deployment: Deployment, size: float, units: Units, over: Sequence[Shape]) -> None:
        self.map, self.size, self.units = deployment, size, units
        self.placer = Placer((0, 0, *deployment.table.size))
        self.reaches = {marker.at: SYMBOL * size * 0.55 for marker in deployment.markers}
        for spot in deployment.points:
            self.reaches[spot.at] = size * (SPOT_RADIUS if spot.kind == "scatter" else 0.8)
        for region in (*self._symbols(), *map(outline_of, texts_in(over))):
            self.placer.claim(region)
        for stretch in deployment.edges:
            self.placer.claim(LineString([stretch.start, stretch.end]).buffer(size * 0.56), ARROW)
        for zone in deployment.zones:
            self.placer.claim(zone.region.boundary, OUTLINE)
        for marker in deployment.markers:
            self.placer.claim(_disc(marker.at, marker.diameter / 2).boundary, OUTLINE)
        for piece in deployment.terrain:
            self.placer.claim(piece.region, SCENERY)
            self.placer.claim(piece.region.boundary, OUTLINE)

    def _symbols(self) -> Iterator[BaseGeometry]:
        yield from (_disc(at, reach) for at, reach in self.reaches.items())
        yield from (_disc(facing.at, FACING_LENGTH * self.size * 0.52) for facing in self.map.facing)
        yield from (vehicle.figure.outline for vehicle in self.map.vehicles)
        for stretch in self.map.edges:
            yield from (_disc(at, self.size) for at in edge_arrow_places(stretch, self.size))

    def shapes(self, *, dimensions: bool, labels: bool) -> list[Shape]:
        """What has least choice of place goes first."""
        fixed, free = self._arrows() if dimensions else ([], [])
        for _, (course,) in fixed:
            claim_course(self.placer, course, self.size * _FIGURES)
        shapes = self._dimensions(fixed)
        if labels and free:
            # An arrow that can slide leaves a name its best place, but an arrow that cannot comes first.
            with self.placer.in_pencil():
                self._names()
        shapes += self._dimensions(free)
        self.placer.rub_out()
        return shapes + (self._names() if labels else [])

    def _names(self) -> list[Shape]:
        return self._other_names() + self._zone_names()

    def _arrows(self) -> tuple[list[tuple[Measure, list[Course]]], list[tuple[Measure, list[Course]]]]:
        """Those that have one course only, and those that have a choice."""
        table = self.map.table
        arrows = {measure: [Course(measure.start, measure.end)] for measure in measures_of(self.map)}
        for zone in self.map.zones:
            for measure in zone.measures:
                arrows.setdefault(measure, courses_for(measure, zone.region, table, self.size))
        for stretch in self.map.edges:
            for measure in _along(stretch, self.map):
                arrows.setdefault(measure, courses_beside(measure, inwards(stretch), self.size))
        trimmed = [(measure, [*map(self._trimmed, courses)]) for measure, courses in arrows.items()]
        return [arrow for arrow in trimmed if len(arrow[1]) == 1], [
            arrow for arrow in trimmed if arrow[1][1:]
        ]

    def _trimmed(self, course: Course) -> Course:
        """Stopped at the rim of a symbol, where its head can be seen."""
        start, end = course.start, course.end
        cuts = self.reaches.get(start, 0.0), self.reaches.get(end, 0.0)
        if sum(cuts) + self.size / 2 > LineString([start, end]).length:
            return course
        angle = bearing(start, end)
        return course._replace(start=polar(start, angle, cuts[0]), end=polar(end, angle, -cuts[1]))

    def _dimensions(self, arrows: Sequence[tuple[Measure, list[Course]]]) -> list[Shape]:
        return [
            shape
            for measure, courses in arrows
            for shape in dimension(self.placer, measure, courses, self.size * _FIGURES, self.units)
        ]

    def _zone_names(self) -> list[Shape]:
        shapes: list[Shape] = []
        for zone in sorted(self.map.zones, key=lambda zone: zone.area):
            is_main = zone.kind in ("deployment", "reinforcement")
            name, ink = self._owned(zone.name, zone.side), ink_of(zone.side, zone.kind)
            name, size = (name.upper(), self.size) if is_main else (name, self.size * 0.9)
            shapes += caption_within(self.placer, zone.region, name, size, ink)
        return shapes

    def _other_names(self) -> list[Shape]:
        placer, size = self.placer, self.size * 0.88
        shapes: list[Shape] = []
        for stretch in self.map.edges:
            middle = polar(between(stretch.start, stretch.end), inwards(stretch), self.size * 0.6)
            name, upright = self._owned(stretch.name, stretch.side), stretch.edge in ("east", "west")
            shapes += caption_beside(
                placer, shapely.Point(middle), name, size, ink_of(stretch.side), may_turn=upright
            )
        for spot in self.map.points:
            name = self._owned(spot.name, spot.side) + (f", {spot.dice}″" if spot.dice else "")
            shapes += caption_beside(
                placer, _disc(spot.at, self.reaches[spot.at]), name, size, ink_of(spot.side)
            )
        for vehicle in self.map.vehicles:
            base = vehicle.figure.base
            name = f"{vehicle.name}, {self._spell_size(base.length, base.width)}"
            shapes += caption_beside(placer, vehicle.figure.outline, name, size, ink_of(vehicle.side))
        for piece in self.map.terrain:
            is_roomy = piece.region.area > (9 * size) ** 2
            caption = caption_within if is_roomy else caption_beside
            shapes += caption(placer, piece.region, self._describe(piece), size, INK)
        return shapes

    def _owned(self, name: str, side: Side | None) -> str:
        return with_side(name, side, next((party.role for party in self.map.sides if party.side == side), ""))

    def _describe(self, piece: Piece) -> str:
        west, south, east, north = piece.shape.bounds
        return f"{piece.title}, {self._spell_size(east - west, north - south)}"

    def _spell_size(self, first: float, second: float) -> str:
        """Bound with spaces that do not break."""
        return f"{spell_length(first, self.units)} × {spell_length(second, self.units)}".replace(" ", "\xa0")


def _along(stretch: EdgeStretch, deployment: Deployment) -> Iterator[Measure]:
    """How long a stretch is and how far from a corner, unless it is the whole edge."""
    first, last = deployment.table.edge(stretch.edge)
    start, end = sorted((stretch.start, stretch.end))
    before, after = Measure(first, start, "gap"), Measure(last, end, "gap")
    if max(before.length, after.length) > EPSILON:
        yield Measure(start, end)
    if min(before.length, after.length) > EPSILON:
        yield min(before, after, key=lambda gap: gap.length)


def _disc(at: Point, radius: float) -> BaseGeometry:
    return shapely.Point(at).buffer(radius, quad_segs=6)
