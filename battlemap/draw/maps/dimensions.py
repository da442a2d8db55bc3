"""Dimension arrows: the courses that each could take, and drawing it on the one with most room."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.arrows import HEAD_LENGTH, dimension_arrow
from battlemap.draw.core.colours import INK, WHITE, faded
from battlemap.draw.core.label_placement import ARROW, CROWDING, LabelPlacer, boxes_at
from battlemap.draw.core.shapes import Disc, Line, Pen, Shape
from battlemap.draw.core.text_layout import pill, pill_size
from battlemap.draw.maps.distance_choice import Distance, PlaceTag, moved_along
from battlemap.draw.maps.fixed_lines import NEAR
from battlemap.geometry.plane import Point, bearing, between, polar
from battlemap.model.lengths import Units, spell_length
from battlemap.model.scenarios.deployment import Measure
from battlemap.model.scenarios.survey import STRAY
from battlemap.model.table import Table

_SHARES = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82)


class Course(NamedTuple):
    """One place where a measure's arrow could be drawn."""

    start: Point
    end: Point
    cost: float = 0.0
    extensions: tuple[tuple[Point, Point], ...] = ()
    """Fine lines from what is measured to an arrow that stands beside it."""


def courses_for(distance: Distance, table: Table, size: float) -> list[Course]:
    """Everywhere that the arrow measures the same thing: a radius turns, and a square-on arrow slides."""
    measure, zone = distance
    start, end = measure.start, measure.end
    across = next((axis for axis in (0, 1) if abs(start[axis] - end[axis]) < NEAR), None)
    courses: Iterable[Course] = ()
    if zone and measure.kind == "radius":
        courses = _turned(measure, zone.region, table)
    elif zone and across is not None:
        courses = _slid(measure, across, zone.region, table, size)
    elif across is not None:
        courses = _off_the_edge(measure, across, table, size)
    return [*courses] or [Course(start, end)]


def _off_the_edge(measure: Measure, axis: int, table: Table, size: float) -> Iterator[Course]:
    """An arrow along a table edge would be lost in it, and so stands off."""
    ends, level = (measure.start, measure.end), measure.start[axis]
    if min(level, table.size[axis] - level) < NEAR:
        way = size if level < NEAR else -size
        for gap in (1.6, 2.6, 3.6, 4.6, 6, 8):
            start, end = (moved_along(each, axis, level + way * gap) for each in ends)
            lines = tuple((each, moved_along(each, axis, level + way * (gap + 0.4))) for each in ends)
            yield Course(start, end, gap * 0.7, lines)


def _turned(measure: Measure, region: BaseGeometry, table: Table) -> Iterator[Course]:
    rim = region.boundary - table.region.boundary.buffer(2 * NEAR)
    for angle in range(0, 360, 15):
        end = polar(measure.start, angle, measure.length)
        if shapely.dwithin(rim, shapely.Point(end), STRAY):
            yield Course(measure.start, end, abs(angle % 90 - 45) / 10)


def _slid(measure: Measure, axis: int, region: BaseGeometry, table: Table, size: float) -> Iterator[Course]:
    ends = measure.start, measure.end
    spans = [_span(end, axis, region, table) for end in ends]
    low, high = max(span[0] for span in spans), min(span[1] for span in spans)
    if high - low >= table.size[axis] - NEAR:
        low, high = max(low, region.bounds[axis]), min(high, region.bounds[axis + 2])
    room = high - low
    # Near one end of a zone, so that the middle is left for its name.
    inset = min(room / 2, 3 * size)
    within = [low + inset, high - inset, *np.arange(low + size, high - size, size * 0.75).tolist()]
    places = [(at, 0.06 * min(abs(at - low - inset), abs(high - inset - at)) / size) for at in within]
    places += [
        (edge + way * gap * size, 1.5 + gap)
        for gap in (1.3, 2.2, 3.2)
        for edge, way in ((low, -1), (high, 1))
    ]
    for at, cost in places:
        if size * 0.9 <= at <= table.size[axis] - size * 0.9:
            extensions = tuple(
                (
                    moved_along(end, axis, min(max(at, first), last)),
                    moved_along(end, axis, at + math.copysign(size * 0.4, at - first)),
                )
                for end, (first, last) in zip(ends, spans, strict=True)
                if not first <= at <= last
            )
            yield Course(moved_along(ends[0], axis, at), moved_along(ends[1], axis, at), cost, extensions)


def _span(point: Point, axis: int, region: BaseGeometry, table: Table) -> tuple[float, float]:
    """How far an arrow's end can slide along an axis and stay on the table's edge or the region's."""
    if min(point[1 - axis], table.size[1 - axis] - point[1 - axis]) < NEAR:
        return 0.0, table.size[axis]
    line = LineString([moved_along(point, axis, 0.0), moved_along(point, axis, table.size[axis])])
    for part in shapely.get_parts(line.intersection(region.boundary.buffer(1e-6))):
        if not part.is_empty and part.bounds[axis] - NEAR <= point[axis] <= part.bounds[axis + 2] + NEAR:
            return part.bounds[axis], part.bounds[axis + 2]
    return point[axis], point[axis]


def dimension(
    placer: LabelPlacer, measure: Measure, courses: Sequence[Course], size: float, units: Units
) -> list[Shape]:
    """The arrow and its figure, on the course that has most room."""
    text = _figure(measure.length, units)
    text = f"r {text}" if measure.kind == "radius" else text
    extent = pill_size(text, size)
    if len(courses) == 1:
        placer.release(_shaft(courses[0].start, courses[0].end, size))
    course, at = _best_place(placer, courses, extent, size)
    claim_course(placer, course, size)
    placer.claim(LineString([course.start, course.end]).buffer(size * 2.2, cap_style="flat"), CROWDING)
    placer.claim(boxes_at(at, *extent)[0])
    shapes: list[Shape] = [Line(line, Pen(faded(INK, 0.7), size * 0.045)) for line in course.extensions]
    shapes += dimension_arrow(course.start, course.end, size, both_heads=measure.kind != "radius")
    return shapes + pill(at, text, size, WHITE, INK)


def _figure(length: float, units: Units) -> str:
    return spell_length(length, units, 2 if units == "in" else 1)


def tag(placer: LabelPlacer, tagged: PlaceTag, size: float, units: Units) -> list[Shape]:
    """A dot, joined to its distances from the west and the south edges."""
    circle = tagged.circle
    text = "({}, {})".format(*(_figure(each, units) for each in (circle.centre if circle else tagged.at)))
    text = f"r {_figure(circle.radius, units)} about {text}" if circle else text
    width, height = pill_size(text, size)
    ways = [(gap, polar((0, 0), angle, 1)) for gap in (0.5, 1.4, 2.6, 4) for angle in range(0, 360, 30)]
    places = [
        (tagged.at[0] + x * (width / 2 + gap * size), tagged.at[1] + y * (height / 2 + gap * size))
        for gap, (x, y) in ways
    ]
    costs = placer.label_costs(boxes_at(places, width + size * 0.2, height + size * 0.2))
    at = places[(costs + [gap * 2 for gap, _ in ways]).round(6).argmin()]
    placer.claim(boxes_at(at, width, height)[0])
    placer.claim(_shaft(tagged.at, at, size), ARROW)
    leader = Line((tagged.at, at), Pen(faded(INK, 0.7), size * 0.06))
    return [leader, Disc(tagged.at, size * 0.2, INK), *pill(at, text, size, WHITE, INK)]


def _best_place(
    placer: LabelPlacer, courses: Sequence[Course], extent: tuple[float, float], size: float
) -> tuple[Course, Point]:
    # Trimmed, as an arrow may touch the marker that it points at.
    lines = shapely.linestrings([[between(c.start, c.end, share) for share in (0.02, 0.98)] for c in courses])
    costs = placer.line_costs(np.asarray(shapely.buffer(lines, size * 0.25, cap_style="flat")))
    costs += [course.cost for course in courses]
    least, best = math.inf, (courses[0], courses[0].start)
    for index in costs.round(6).argsort(kind="stable"):
        if costs[index] >= least:
            break
        places, place_costs = zip(*_figure_places(courses[index], extent, size), strict=True)
        totals = (
            costs[index] + placer.label_costs(boxes_at(places, *np.add(extent, size * 0.2))) + place_costs
        )
        if totals.min() < least - 1e-6:
            least, best = totals.min(), (courses[index], places[totals.round(6).argmin()])
    return best


def claim_course(placer: LabelPlacer, course: Course, size: float) -> None:
    for line in ((course.start, course.end), *course.extensions):
        placer.claim(_shaft(*line, size), ARROW)


def _shaft(start: Point, end: Point, size: float) -> BaseGeometry:
    return LineString([start, end]).buffer(size * 0.2, cap_style="flat")


def _figure_places(course: Course, extent: tuple[float, float], size: float) -> Iterator[tuple[Point, float]]:
    """On the shaft where the heads leave room; else beside it, or past an end."""
    length, angle = math.dist(course.start, course.end), bearing(course.start, course.end)
    cos, sin = abs(math.cos(math.radians(angle))), abs(math.sin(math.radians(angle)))
    along, across = (extent[0] * cos + extent[1] * sin) / 2, (extent[0] * sin + extent[1] * cos) / 2
    for share in _SHARES:
        at, off_centre = between(course.start, course.end, share), abs(share - 0.5) * 3
        if min(share, 1 - share) * length >= along + HEAD_LENGTH * size * 1.1:
            yield at, off_centre
        for way in (90, -90):
            yield polar(at, angle + way, across + size * 0.3), 4 + off_centre
    for end, way in ((course.end, 0), (course.start, 180)):
        yield polar(end, angle + way, along + size * 0.3), 7
    # A very short arrow may be all but hidden by its marker, so the figure must get round that.
    for reach in (1.5, 2.5):
        for way in (90, -90):
            aside = polar(course.end, angle + way, across + size * reach)
            yield from ((polar(aside, angle, step * size), 9 + reach + step) for step in (0, 0.6, 1.2))
