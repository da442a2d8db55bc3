"""The names and dimensions of a deployment map, placed so that none hides another."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.label_placement import ARROW, FLAT_TERRAIN, OUTLINE, SCENERY, TERRAIN, LabelPlacer
from battlemap.draw.core.shapes import Shape
from battlemap.draw.core.text_layout import outline_of, texts_in
from battlemap.draw.maps.captions import caption_beside, caption_within
from battlemap.draw.maps.dimensions import (
    Course,
    claim_course,
    courses_for,
    dimension,
    tag,
)
from battlemap.draw.maps.distance_choice import MapDistances, PlaceTag, distances_of, holds_models
from battlemap.draw.maps.fixed_lines import NEAR
from battlemap.draw.maps.naming import captions_of
from battlemap.draw.table.zones import FACING_LENGTH, SPOT_RADIUS, SYMBOL, edge_arrow_places, inwards
from battlemap.geometry.plane import Point, bearing, between, polar
from battlemap.model.lengths import Units
from battlemap.model.scenarios.deployment import Deployment, EdgeStretch, Measure, Spot
from battlemap.model.terrain import Piece

_Arrow = tuple[Measure, list[Course]]

_ROOMY = 6
"""A caption goes inside only what is about this many sizes of its lettering across."""
_FIGURES = 0.92
"""The size of a dimension's figure beside that of a name."""


class Annotations:
    def __init__(self, deployment: Deployment, size: float, units: Units, over: Sequence[Shape]) -> None:
        self.map, self.size, self.units = deployment, size, units
        self.placer = LabelPlacer((0, 0, *deployment.table.size))
        self.reaches = {marker.at: SYMBOL * size * 0.55 for marker in deployment.markers}
        self.reaches |= {facing.at: FACING_LENGTH * size * 0.52 for facing in deployment.facing}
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

    @cached_property
    def distances(self) -> MapDistances:
        return distances_of(self.map)

    def _symbols(self) -> Iterator[BaseGeometry]:
        yield from (_disc(at, reach) for at, reach in self.reaches.items())
        yield from (vehicle.figure.outline for vehicle in self.map.vehicles)
        for stretch in self.map.edges:
            yield from (_disc(at, self.size) for at in edge_arrow_places(stretch, self.size))

    def keep_off(self, pieces: Sequence[Piece]) -> None:
        """A label would rather hide a road than a building, and a piece's rim than its middle."""
        for piece in pieces:
            if piece in self.map.terrain:
                continue
            if piece.kind == "road":
                self.placer.claim(piece.region, FLAT_TERRAIN)
            else:
                self.placer.claim(piece.region, TERRAIN)
                self.placer.claim(piece.region.buffer(-self.size, quad_segs=1), TERRAIN)

    def leave_room_for_markers(self) -> None:
        """For a map whose markers are drawn over it later: they start in the middle of a piece or an area."""
        areas = (zone.region for zone in self.map.zones if zone.ring or not holds_models(zone))
        for region in (*(piece.region for piece in self.map.terrain), *areas):
            self.placer.claim(region.centroid.buffer(SYMBOL * self.size * 0.55, quad_segs=6))

    def shapes(self, *, dimensions: bool, labels: bool) -> list[Shape]:
        """What has least choice of place goes first."""
        fixed, free = self._arrows() if dimensions else ([], [])
        for _, (course,) in fixed:
            claim_course(self.placer, course, self.size * _FIGURES)
        radii = [arrow for arrow in free if arrow[0].kind == "radius"]
        free = [arrow for arrow in free if arrow[0].kind != "radius"]
        shapes = [*self._tags(self.distances.tags if dimensions else ()), *self._dimensions(radii)]
        # A marker's figure stays out of the deployment zones if it can: they have their own to fit in.
        with self.placer.in_pencil():
            for zone in filter(holds_models, self.map.zones):
                self.placer.claim(zone.region)
        shapes += self._dimensions(fixed)
        self.placer.rub_out()
        if labels and free:
            # An arrow that can slide leaves a name its best place, but an arrow that cannot comes first.
            with self.placer.in_pencil():
                self._names()
        # Between two markers of a row, any figure would be read as the gap between them.
        with self.placer.in_pencil():
            self.placer.claim(self._rows())
        shapes += self._dimensions(free)
        self.placer.rub_out()
        return shapes + (self._names() if labels else [])

    def _tags(self, tags: Sequence[PlaceTag]) -> list[Shape]:
        for each in tags:
            self.placer.claim(_disc(each.at, self.size * 0.3))
        return [shape for each in tags for shape in tag(self.placer, each, self.size * _FIGURES, self.units)]

    def _rows(self) -> BaseGeometry:
        pairs = combinations((marker.at for marker in self.map.markers), 2)
        lines = [LineString([a, b]) for a, b in pairs if min(abs(a[0] - b[0]), abs(a[1] - b[1])) < NEAR]
        return shapely.union_all([line.buffer(self.size * 2, cap_style="flat") for line in lines])

    def _arrows(self) -> tuple[list[_Arrow], list[_Arrow]]:
        """Those that have one course only, and those that have a choice."""
        arrows = [
            (distance.measure, [*map(self._trimmed, courses_for(distance, self.map.table, self.size))])
            for distance in self.distances.arrows
        ]
        return [arrow for arrow in arrows if len(arrow[1]) == 1], [arrow for arrow in arrows if arrow[1][1:]]

    def _trimmed(self, course: Course) -> Course:
        """Stopped at the rim of a symbol, where its head can be seen."""
        start, end = course.start, course.end
        cuts = self.reaches.get(start, 0.0), self.reaches.get(end, 0.0)
        if sum(cuts) + self.size / 2 > math.dist(start, end):
            return course
        angle = bearing(start, end)
        return course._replace(start=polar(start, angle, cuts[0]), end=polar(end, angle, -cuts[1]))

    def _dimensions(self, arrows: Sequence[_Arrow]) -> list[Shape]:
        return [
            shape
            for measure, courses in arrows
            for shape in dimension(self.placer, measure, courses, self.size * _FIGURES, self.units)
        ]

    def _names(self) -> list[Shape]:
        shapes: list[Shape] = []
        for caption in captions_of(self.map, self.units):
            subject, size = caption.subject, self.size * caption.size
            if isinstance(subject, EdgeStretch):
                middle = polar(between(subject.start, subject.end), inwards(subject), self.size * 0.6)
                may_turn = subject.edge in ("east", "west")
                shapes += caption_beside(
                    self.placer, shapely.Point(middle), caption.text, size, caption.colour, may_turn=may_turn
                )
            elif isinstance(subject, Spot):
                symbol = _disc(subject.at, self.reaches[subject.at])
                shapes += caption_beside(self.placer, symbol, caption.text, size, caption.colour)
            else:
                write = caption_within if subject.area > (_ROOMY * size) ** 2 else caption_beside
                shapes += write(self.placer, subject, caption.text, size, caption.colour)
        return shapes


def _disc(at: Point, radius: float) -> BaseGeometry:
    return shapely.Point(at).buffer(radius, quad_segs=6)
