"""The shapes of zones on a table of any size, with the arrows that measure them."""

import math
from dataclasses import dataclass
from itertools import islice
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
_FEW_CORNERS = 17
"""A footprint with more is a curve."""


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
    within: float = 0.0

    def less(self, other: "Region") -> "Region":
        """Its own arrows might end on ground that has gone, so it is left to be surveyed."""
        if self.shape.intersection(other.shape).area < EPSILON**2:
            return self
        arcs = dict.fromkeys((*self.arcs, *other.arcs))
        return Region(self.shape.difference(other.shape), (), self.ring, self.curve, tuple(arcs))


def region_of(plan: ZonePlan, frame: Frame) -> Region:
    """Any shape but `around`, on the table in use."""
    shape, measures, ring, curve, *_ = _unturned(plan, frame)
    ring = ring and Circle(frame.turn(ring.centre), ring.radius, ring.inner)
    return Region(
        shapely.transform(
            shape, lambda points: np.array([frame.turn(p) for p in points.tolist()]).reshape(-1, 2)
        ),
        tuple(Measure(frame.turn(each.start), frame.turn(each.end), each.kind) for each in measures),
        ring,
        curve,
        tuple(Circle(ring.centre, radius) for radius in (ring.radius, ring.inner) if radius) if ring else (),
    )


def region_around(things: list[BaseGeometry], within: float, table: Table) -> Region:
    """What is within a distance of some things, and the things themselves."""
    shape = shapely.union_all([thing.buffer(within, quad_segs=_segments(within)) for thing in things])
    reaches = (_reach(thing, way, within) for thing in things for way in ((0, -1), (0, 1), (-1, 0), (1, 0)))
    seen = (
        reach
        for reach in reaches
        if shapely.intersects_xy(table.region, *reach.end)
        and shapely.dwithin(shape.boundary, shapely.Point(reach.end), 2 * EPSILON)
    )
    corners = (shapely.get_coordinates(thing).tolist() for thing in things)
    arcs = (Circle((x, y), within) for each in corners if len(each) <= _FEW_CORNERS for x, y in each)
    return Region(shape, tuple(islice(seen, 1)), arcs=tuple(dict.fromkeys(arcs)), within=within)


def _reach(thing: BaseGeometry, way: Point, within: float) -> Measure:
    """Outwards from the furthest part of a thing in one direction."""
    points = shapely.get_coordinates(thing)[:-1]
    along = points @ way
    x, y = points[along > along.max() - 1e-9].mean(axis=0).round(9).tolist()
    return Measure((x, y), (x + way[0] * within, y + way[1] * within))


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
    return Region(shape, tuple(measures), Circle(centre, plan.radius, plan.inner), curve)


def _outline(corners: list[Point], frame: Frame) -> Region:
    shape = shapely.union_all(polygons_of(shapely.make_valid(Polygon(corners))))
    if shape.equals(shape.envelope) and not shape.is_empty:
        return _box(shape.bounds[:2], shape.bounds[2:], frame)
    return Region(shape)
