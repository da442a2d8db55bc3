"""Arrows from the table's edges to the dots of a placement sheet, with the figures that its list gives."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.arrows import arrowhead
from battlemap.draw.core.colours import WHITE
from battlemap.draw.core.label_placement import COLLISION, LabelPlacer, Penalty, boxes_at
from battlemap.draw.core.shapes import Line, Pen, Shape, Text, box_at, rectangle
from battlemap.draw.core.text_layout import text_width
from battlemap.draw.pages.page import POINT
from battlemap.draw.sheets.reference_points import from_edges
from battlemap.geometry.arrays import Shapes
from battlemap.geometry.plane import Point, bearing, polar
from battlemap.model.lengths import Units
from battlemap.model.table import Table

COLOUR = "#a8173d"

_FIGURE, _HEAD, _APART = 6.5, 3.6, 3.0
"""In points: the lettering, an arrow's head, and the least gap between two arrows that run side by side."""
_MOST_CLUTTER, _UNDER_A_LABEL = 16.0, 5.0
"""What an arrow may cost, and what passing under a label does. Crossing a piece of terrain costs 1.5."""
_BESIDE = 9.0
"""In points: a figure as near as this to a dot or a marker is read as its own."""
_SHAFT = Penalty(COLLISION, 0.5)
_AT_THE_EDGE = 0.03


class Target(NamedTuple):
    """Something to be placed."""

    points: Sequence[Point]
    """Any one of them will do."""
    radius: float
    """Of its sign, where an arrow stops."""
    is_askew: bool = False
    """If it is, two measurements do not fix it."""


class _Arrow(NamedTuple):
    edge: Point
    tip: Point
    figure: str
    figure_at: Point
    cost: float


class MeasuringArrows:
    def __init__(self, placer: LabelPlacer, table: Table, units: Units, scale: float) -> None:
        self.placer, self.table, self.units, self.point = placer, table, units, POINT / scale
        self._drawn: list[_Arrow] = []
        self._signs: list[BaseGeometry] = []
        """The dots and markers."""
        self._plates: list[BaseGeometry] = []

    def start(self, at: Point, axis: int) -> Point:
        """On the nearer of the two edges."""
        level = self.table.size[axis] if at[axis] > self.table.size[axis] / 2 else 0.0
        return (level, at[1]) if axis == 0 else (at[0], level)

    def shapes(self, targets: Sequence[Target]) -> tuple[list[Shape], list[Shape]]:
        """The arrows, to go under the map's labels, and their figures. The shortest choose first."""
        self._signs = [
            shapely.Point(at).buffer(each.radius, quad_segs=3) for each in targets for at in each.points
        ]
        wanted = sorted(
            product(targets, (0, 1)), key=lambda each: min(self._reach(at, each[1]) for at in each[0].points)
        )
        measured = [(target, axis, self._draw(target.points, axis, target.radius)) for target, axis in wanted]
        for target, axis, first in measured:
            # Measuring both dots across the line between them turns the piece.
            spans = np.ptp(target.points, axis=0)
            if target.is_askew and first and spans.argmin() == axis:
                self._draw([at for at in target.points if at != first], axis, target.radius)
        return (
            [shape for arrow in self._drawn for shape in self._shaft(arrow)],
            [shape for arrow in self._drawn for shape in self._figure(arrow)],
        )

    def _reach(self, at: Point, axis: int) -> float:
        return math.dist(self.start(at, axis), at)

    def _draw(self, points: Sequence[Point], axis: int, radius: float) -> Point | None:
        """To whichever point has most room, which it returns. One that is on the edge needs no arrow."""
        points = [at for at in points if math.dist(self.table.nearest(at), at) < _AT_THE_EDGE]
        if on_edge := [at for at in points if self._reach(at, axis) < _AT_THE_EDGE]:
            return on_edge[0]
        fitting = [(arrow, at) for at in points if (arrow := self._fitted(at, axis, radius))]
        if not fitting:
            return None
        arrow, at = min(fitting, key=lambda each: each[0].cost)
        plate = boxes_at(arrow.figure_at, *self._extent(arrow.figure))[0]
        self._drawn.append(arrow)
        self._plates.append(plate)
        self.placer.claim(LineString([arrow.edge, arrow.tip]).buffer(self.point / 2), _SHAFT)
        self.placer.claim(plate)
        return at

    def _extent(self, figure: str) -> tuple[float, float]:
        size = _FIGURE * self.point
        return text_width(figure, size, bold=True) + size * 0.3, size * 1.05

    def _fitted(self, at: Point, axis: int, radius: float) -> _Arrow | None:
        """None if it would cross a sign or much else, run along another, or lack room for its figure."""
        start, figure = self.start(at, axis), from_edges(at, self.table, self.units)[axis][0]
        angle, length = bearing(start, at), math.dist(start, at) - radius - self.point / 2
        tip = polar(start, angle, max(length, self.point))
        shaft = LineString([start, tip])
        labels, scenery = divmod(self.placer.line_costs(np.array([shaft]))[0], COLLISION)
        crossing = scenery + _UNDER_A_LABEL * labels + length / self.point / 60
        is_blocked = length > self.point and shapely.intersects(self._signs + self._plates, shaft).any()
        if (
            is_blocked
            or crossing > _MOST_CLUTTER
            or any(self._runs_along(shaft, angle, a) for a in self._drawn)
        ):
            return None
        width, height = self._extent(figure)
        along, across = (width / 2, height / 2) if axis == 0 else (height / 2, width / 2)
        steps = np.arange(along + (_HEAD + 1.5) * self.point, length - along, 3 * self.point).tolist()
        places = [(polar(tip, angle, -step), step / self.point / 25) for step in steps]
        places += [
            (polar(polar(start, angle, step), angle + way, across + gap), cost)
            for step, gap, cost in (
                (max(length / 2, along + self.point), self.point, 5),
                (along + self.point, radius + self.point, 6),
            )
            for way in (90, -90)
        ]
        plates = boxes_at([place for place, _ in places], width, height)
        costs = self.placer.label_costs(plates) + COLLISION * self._seem_anothers(plates, at, radius)
        costs += [cost for _, cost in places]
        best = int(costs.round(6).argmin())
        return (
            _Arrow(start, tip, figure, places[best][0], crossing + costs[best])
            if costs[best] < COLLISION
            else None
        )

    def _seem_anothers(self, plates: Shapes, at: Point, radius: float) -> NDArray[np.bool_]:
        """Which figures would stand beside some other sign, and nearer to it than to their own."""
        own, signs, reach = shapely.Point(at), np.array(self._signs), _BESIDE * self.point
        is_near = shapely.dwithin(signs, shapely.box(*shapely.total_bounds(plates)), reach)
        others = shapely.GeometryCollection([*signs[is_near & shapely.disjoint(signs, own)]])
        nearest = np.minimum(shapely.distance(plates, own) - radius, reach)
        return np.asarray(shapely.distance(plates, others) < nearest)

    def _runs_along(self, shaft: LineString, angle: float, other: _Arrow) -> bool:
        is_parallel = abs(math.remainder(angle - bearing(other.edge, other.tip), 180)) < 1
        return is_parallel and bool(shaft.dwithin(LineString([other.edge, other.tip]), _APART * self.point))

    def _shaft(self, arrow: _Arrow) -> list[Shape]:
        angle, head = (
            bearing(arrow.edge, arrow.tip),
            min(_HEAD * self.point, math.dist(arrow.edge, arrow.tip)),
        )
        line = Line((arrow.edge, polar(arrow.tip, angle, -head / 2)), Pen(COLOUR, 0.55 * self.point))
        return [line, arrowhead(arrow.tip, angle, head, COLOUR)]

    def _figure(self, arrow: _Arrow) -> list[Shape]:
        plate = rectangle(box_at(arrow.figure_at, *self._extent(arrow.figure)), WHITE)
        return [plate, Text(arrow.figure_at, arrow.figure, _FIGURE * self.point, COLOUR, bold=True)]
