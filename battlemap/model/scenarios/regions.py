"""The shapes of zones on a table of any size, with the arrows that measure them."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon, box
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import EPSILON, Point, polar, polygons_of, turned
from battlemap.model.scenarios.deployment import Circle, Measure
from battlemap.model.scenarios.map_plan import AlongEdge, ZonePlan
from battlemap.model.scenarios.options import CORNERS
from battlemap.model.table import EDGES, Edge, Table

NEAR_EDGE = 6.0
"""What is this close to an edge keeps its distance on a table of another size."""


@dataclass(frozen=True)
class Frame:
    """Carries a map from the table that it was written for to the one in use: fitted first, then turned."""

    written: Table
    table: Table
    quarter_turns: int = 0

    @property
    def size(self) -> tuple[float, float]:
        """Of the table in use, before the turn."""
        return self.table.size[::-1] if self.quarter_turns % 2 else self.table.size

    @property
    def angle(self) -> float:
        return 90.0 * self.quarter_turns

    def fit_along(self, axis: int, position: float) -> float:
        old, new = self.written.size[axis], self.size[axis]
        if old == new:
            return position
        near = min(NEAR_EDGE, old / 6, new / 6)
        knots = [[0, near, side / 4, 3 * side / 4, side - near, side] for side in (old, new)]
        return float(np.interp(position, knots[0], knots[1]))

    def fit(self, point: Point) -> Point:
        return self.fit_along(0, point[0]), self.fit_along(1, point[1])

    def turn(self, point: Point) -> Point:
        x, y = turned((point[0] - self.size[0] / 2, point[1] - self.size[1] / 2), self.angle)
        return round(x + self.table.width / 2, 9) + 0.0, round(y + self.table.depth / 2, 9) + 0.0

    def place(self, point: Point) -> Point:
        return self.turn(self.fit(point))

    def edge(self, edge: Edge) -> Edge:
        return EDGES[(EDGES.index(edge) + self.quarter_turns) % 4]

    def stretch(self, edge: Edge, plan: AlongEdge, inward: float = 0.0) -> tuple[Point, Point]:
        """The ends of a stretch of edge, or of a line that far in from it, before the turn."""
        axis = int(edge in ("west", "east"))
        whole = self.size[axis]
        if plan.span:
            start, end = (self.fit_along(axis, position) for position in plan.span)
        else:
            start = max(0.0, (whole - plan.length) / 2) if plan.length else _margin(plan, whole)
            end = whole - start
        level = inward if edge in ("south", "west") else self.size[1 - axis] - inward
        return ((level, start), (level, end)) if axis else ((start, level), (end, level))


def _margin(plan: AlongEdge, whole: float) -> float:
    """A margin that would leave nothing of a small table gives way."""
    margin = plan.margin or 0.0
    return margin if 2 * margin < whole else whole / 4


class Region(NamedTuple):
    shape: BaseGeometry
    measures: tuple[Measure, ...] = ()
    ring: Circle | None = None
    curve: float = 1.0
    """The true area, as a multiple of the polygon's."""
    arcs: tuple[Circle, ...] = ()

    @property
    def circles(self) -> list[Circle]:
        """Each circle that may bound it, with a ring's hole as one of its own."""
        radii = (self.ring.radius, self.ring.inner) if self.ring else ()
        return [*(Circle(self.ring.centre, radius) for radius in radii if self.ring and radius), *self.arcs]

    def less(self, other: "Region") -> "Region":
        shape = self.shape.difference(other.shape)
        radii = [radius for circle in other.circles if (radius := _radius_to(circle, shape))]
        arcs = [Circle(radius.start, round(radius.length, 9)) for radius in radii]
        return Region(shape, (*self.measures, *radii), self.ring, self.curve, (*self.arcs, *arcs))


def _radius_to(circle: Circle, shape: BaseGeometry) -> Measure | None:
    for angle in sorted(range(0, 360, 5), key=lambda angle: abs(angle % 90 - 45)):
        end = polar(circle.centre, angle, circle.radius)
        if not shape.is_empty and shapely.dwithin(shape.boundary, shapely.Point(end), EPSILON):
            return Measure(circle.centre, end, "radius")
    return None


def region_of(plan: ZonePlan, frame: Frame) -> Region:
    """Any shape but `around`, on the table in use."""
    shape, measures, ring, curve, _ = _unturned(plan, frame)
    return Region(
        shapely.transform(
            shape, lambda points: np.array([frame.turn(p) for p in points.tolist()]).reshape(-1, 2)
        ),
        tuple(Measure(frame.turn(each.start), frame.turn(each.end), each.kind) for each in measures),
        Circle(frame.turn(ring.centre), ring.radius, ring.inner) if ring else None,
        curve,
    )


def region_around(things: list[BaseGeometry], within: float) -> Region:
    """What is within a distance of some things, and the things themselves."""
    shape = shapely.union_all([thing.buffer(within, quad_segs=_segments(within)) for thing in things])
    edges = [(thing.centroid.x, thing.bounds[1]) for thing in things[:1]]
    return Region(shape, tuple(Measure((x, y), (x, y - within)) for x, y in edges))


def disc(centre: Point, radius: float) -> Polygon:
    return shapely.Point(centre).buffer(radius, quad_segs=_segments(radius))


def _segments(radius: float) -> int:
    """Enough to a quarter circle that no chord strays by half of `EPSILON`."""
    return max(8, math.ceil(math.pi / 4 * math.sqrt(radius / EPSILON)))


def _unturned(plan: ZonePlan, frame: Frame) -> Region:
    width, depth = frame.size
    if plan.outline:
        return _outline([frame.fit(point) for point in plan.outline], frame)
    if plan.edge:
        across = width if plan.edge in ("west", "east") else depth
        reach = plan.gap + plan.depth if plan.depth else max(across - plan.apart, across / 4) / 2
        near, far = (frame.stretch(plan.edge, plan, inward) for inward in (plan.gap, reach))
        return _box(near[0], far[1], frame)
    if plan.at and plan.size:
        (x, y), (wide, deep) = frame.fit(plan.at), plan.size
        return _box((x - wide / 2, y - deep / 2), (x + wide / 2, y + deep / 2), frame)
    if plan.at:
        return _circle(plan, frame)
    if not plan.corner:
        x, y = _margin(plan, width), _margin(plan, depth)
        return _box((x, y), (width - x, depth - y), frame)

    corner = plan.corner

    def inward(x: float, y: float) -> Point:
        return x if "west" in corner else width - x, y if "south" in corner else depth - y

    if plan.size:
        return _box(inward(0, 0), inward(*plan.size), frame)
    x, y, arm = width / 2, depth / 2, min(plan.depth, width / 2, depth / 2)
    arms = [box(*inward(0, 0), *inward(x, arm)), box(*inward(0, 0), *inward(arm, y))]
    arrows = [((x - 2, 0.0), (x - 2, arm)), ((0.0, y - 2), (arm, y - 2)), ((0.0, arm / 5), (x, arm / 5))]
    arrows.append(((arm / 5, 0.0), (arm / 5, y)))
    return Region(
        shapely.union_all(arms).simplify(0), tuple(Measure(inward(*a), inward(*b)) for a, b in arrows)
    )


def _box(corner: Point, opposite: Point, frame: Frame) -> Region:
    low = [max(0.0, min(corner[axis], opposite[axis])) for axis in (0, 1)]
    high = [min(frame.size[axis], max(corner[axis], opposite[axis])) for axis in (0, 1)]
    if low[0] >= high[0] or low[1] >= high[1]:
        return Region(Polygon())
    measures = []
    for axis, other in ((0, 1), (1, 0)):
        whole = frame.size[axis]
        # Off to one side, which leaves the middle of the zone for its name.
        aside = low[other] + min(3.0, (high[other] - low[other]) / 5)
        runs = [(low[axis], high[axis], False)] if high[axis] - low[axis] < whole else []
        if low[axis] > 0 and high[axis] < whole:
            runs.append(
                (0, low[axis], True) if low[axis] <= whole - high[axis] else (whole, high[axis], True)
            )
        for start, end, is_gap in runs:
            ends = ((aside, start), (aside, end)) if axis else ((start, aside), (end, aside))
            measures.append(Measure(*ends, "gap" if is_gap else "length"))
    return Region(box(low[0], low[1], high[0], high[1]), tuple(measures))


def _circle(plan: ZonePlan, frame: Frame) -> Region:
    centre = frame.fit(plan.at or (0, 0))
    shape: BaseGeometry = disc(centre, plan.radius)
    if plan.inner:
        shape = shape.difference(disc(centre, plan.inner))
    curve = math.pi * (plan.radius**2 - plan.inner**2) / shape.area if shape.area else 1.0
    # Towards the middle of the table, where a circle on an edge has room for its arrow.
    north, east = centre[1] <= frame.size[1] / 2, centre[0] <= frame.size[0] / 2
    towards = plan.corner or f"{'north' if north else 'south'}-{'east' if east else 'west'}"
    middle = 225 + 90 * CORNERS.index(towards)
    measures = [
        Measure(centre, polar(centre, middle + swing, radius), "radius")
        for radius, swing in ((plan.radius, -20), (plan.inner, 20))
        if radius
    ]
    if plan.corner:
        shape = shape.intersection(box(*centre, *polar(centre, middle, 2 * plan.radius)))
        if plan.inner and plan.corner != "north-east":
            # Eight arrows from one centre cannot be read, so one quarter of a ring carries the radii.
            measures = [
                Measure(polar(centre, middle - 30, plan.inner), polar(centre, middle - 30, plan.radius))
            ]
    return Region(shape, tuple(measures), Circle(centre, plan.radius, plan.inner), curve)


def _outline(corners: list[Point], frame: Frame) -> Region:
    shape = shapely.union_all(polygons_of(shapely.make_valid(Polygon(corners))))
    if shape.equals(shape.envelope) and not shape.is_empty:
        return _box(shape.bounds[:2], shape.bounds[2:], frame)
    sides = [Measure(start, end) for start, end in pairwise([*corners, corners[0]])]
    square = [
        side
        for side in sides
        for axis in (0, 1)
        if side.start[1 - axis] == side.end[1 - axis] and EPSILON < side.length < frame.size[axis]
    ]
    return Region(shape, tuple(square or sides)[:8])
