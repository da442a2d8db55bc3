"""Arrows from the table's edges to the dots of a placement sheet, with the figures that its list gives."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString

from battlemap.draw.core.arrows import arrowhead
from battlemap.draw.core.colours import WHITE
from battlemap.draw.core.label_placement import COLLISION, LabelPlacer, Penalty, boxes_at
from battlemap.draw.core.shapes import Line, Pen, Shape, Text, box_at, rectangle
from battlemap.draw.core.text_layout import text_width
from battlemap.draw.pages.page import POINT
from battlemap.draw.sheets.reference_points import from_edges
from battlemap.geometry.plane import Point, bearing, polar
from battlemap.model.lengths import Units
from battlemap.model.table import Table

COLOUR = "#a8173d"

_FIGURE, _HEAD, _APART = 6.5, 3.6, 3.0
"""In points: the lettering, an arrow's head, and the least gap between two arrows that run side by side."""
_MOST_CLUTTER = 12.0
"""What an arrow may cross: a piece of terrain costs 1.5."""
_SHAFT = Penalty(COLLISION, 0.5)
_AT_THE_EDGE = 0.03


class Target(NamedTuple):
    """Something to be placed."""

    points: Sequence[Point]
    """Any one of them will do."""
    radius: float
    """Of its sign, where an arrow stops."""
    is_askew: bool = False
    """If it is, one point does not fix it."""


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

    def courses(self, at: Point) -> Iterator[tuple[Point, str]]:
        """Where each of a point's two arrows starts, with its figure. One that is on an edge needs none."""
        for axis, (figure, edge) in enumerate(from_edges(at, self.table, self.units)):
            level = self.table.size[axis] if edge in "EN" else 0.0
            start = (level, at[1]) if axis == 0 else (at[0], level)
            if math.dist(start, at) > _AT_THE_EDGE:
                yield start, figure

    def shapes(self, targets: Sequence[Target]) -> tuple[list[Shape], list[Shape]]:
        """The arrows, to go under the map's labels, and their figures. The shortest choose first."""
        near = self.table.region.buffer(_AT_THE_EDGE)
        spares = []
        for target in sorted(targets, key=lambda each: min(map(self._reach, each.points))):
            points = [at for at in target.points if near.covers(shapely.Point(at))]
            if points:
                best = min(points, key=lambda at: self._trouble(at, target.radius))
                self._draw(best, target.radius, self.courses(best))
                spares += [(at, best, target.radius) for at in points if at != best and target.is_askew]
        for at, first, radius in spares:
            # The measurement across the line of the two dots is the one that turns the piece.
            is_level = abs(at[0] - first[0]) > abs(at[1] - first[1])
            self._draw(at, radius, (each for each in self.courses(at) if (each[0][0] == at[0]) == is_level))
        return (
            [shape for arrow in self._drawn for shape in self._shaft(arrow)],
            [shape for arrow in self._drawn for shape in self._figure(arrow)],
        )

    def _reach(self, at: Point) -> float:
        return sum(math.dist(start, at) for start, _ in self.courses(at))

    def _trouble(self, at: Point, radius: float) -> float:
        arrows = (self._fitted(start, at, figure, radius) for start, figure in self.courses(at))
        return sum(arrow.cost if arrow else COLLISION for arrow in arrows) + self._reach(at) / 10

    def _draw(self, at: Point, radius: float, courses: Iterator[tuple[Point, str]]) -> None:
        for start, figure in courses:
            if arrow := self._fitted(start, at, figure, radius):
                self._drawn.append(arrow)
                self.placer.claim(LineString([arrow.edge, arrow.tip]).buffer(self.point / 2), _SHAFT)
                self.placer.claim(boxes_at(arrow.figure_at, *self._extent(figure))[0])

    def _extent(self, figure: str) -> tuple[float, float]:
        size = _FIGURE * self.point
        return text_width(figure, size, bold=True) + size * 0.3, size * 1.05

    def _fitted(self, start: Point, at: Point, figure: str, radius: float) -> _Arrow | None:
        """None if it would cross a label or a dot, run along another arrow, or lack room for its figure."""
        angle, length = bearing(start, at), math.dist(start, at) - radius - self.point / 2
        tip = polar(start, angle, max(length, self.point))
        shaft = LineString([start, tip])
        crossing = self.placer.line_costs(np.array([shaft]))[0] if length > self.point else 0.0
        if crossing > _MOST_CLUTTER or any(self._runs_along(shaft, angle, other) for other in self._drawn):
            return None
        width, height = self._extent(figure)
        along, across = (width / 2, height / 2) if start[1] == at[1] else (height / 2, width / 2)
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
        costs = self.placer.label_costs(boxes_at([place for place, _ in places], width, height))
        costs += [cost for _, cost in places]
        best = int(costs.round(6).argmin())
        return (
            _Arrow(start, tip, figure, places[best][0], crossing + costs[best])
            if costs[best] < COLLISION
            else None
        )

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
