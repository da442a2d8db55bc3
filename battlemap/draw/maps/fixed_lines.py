"""Keeps track of what the arrows of a map have so far tied to the table's edges."""

from collections.abc import Iterable, Sequence

from battlemap.geometry.plane import Point
from battlemap.model.scenarios.deployment import Measure
from battlemap.model.scenarios.survey import Leg
from battlemap.model.table import Table

NEAR = 0.01

_Line = tuple[int, float, float, float]
"""The axis that it is level on, its level, and from where to where it runs. It may be only a point."""
_EDGES: _Line = (-1, 0.0, 0.0, 0.0)


class FixedLines:
    """An arrow to a side that is square to the table fixes all of it, and any side that carries it on."""

    def __init__(self, table: Table, legs: Sequence[Leg]) -> None:
        self._table = table
        self._tied_to: dict[_Line, _Line] = {}
        self._sides: list[_Line] = []
        # A side that points at the centre of its arc is as good as joined to it.
        spokes = [
            Leg(leg.arc.centre, end) for leg in legs if leg.arc for end in leg[:2] if leg.start != leg.end
        ]
        for leg in (*legs, *spokes):
            if (axis := leg.level_axis) is not None:
                level, (low, high) = leg.start[axis], sorted((leg.start[1 - axis], leg.end[1 - axis]))
                for met in self._met((axis, level, low, high)):
                    self._sides.remove(met)
                    low, high = min(low, met[2]), max(high, met[3])
                self._sides.append((axis, level, low, high))

    def _met(self, line: _Line) -> list[_Line]:
        axis, level, low, high = line
        in_line = (side for side in self._sides if side[0] == axis and abs(side[1] - level) < NEAR)
        return [side for side in in_line if side[2] - NEAR < high and low < side[3] + NEAR]

    def _line(self, at: Point, axis: int) -> _Line:
        if self.is_on_an_edge(at, axis):
            return _EDGES
        level, along = round(at[axis], 6), round(at[1 - axis], 6)
        return next(iter(self._met((axis, level, along, along))), (axis, level, along, along))

    def _root(self, line: _Line) -> _Line:
        while line in self._tied_to:
            line = self._tied_to[line]
        return line

    def _tie(self, *lines: _Line) -> bool:
        first, second = sorted(map(self._root, lines))  # The edges sort first, and so stay a root.
        if first != second:
            self._tied_to[second] = first
        return first != second

    def is_on_an_edge(self, at: Point, axis: int) -> bool:
        return min(abs(at[axis]), abs(self._table.size[axis] - at[axis])) < NEAR

    def is_on_a_side(self, at: Point, axis: int) -> bool:
        """Or on an edge of the table."""
        line = self._line(at, axis)
        return line == _EDGES or line[2] < line[3]

    def is_fixed(self, at: Point, axis: int) -> bool:
        return self._root(self._line(at, axis)) == _EDGES

    def fix(self, points: Iterable[Point]) -> None:
        for at in points:
            for axis in (0, 1):
                self._tie(_EDGES, self._line(at, axis))

    def join(self, measure: Measure) -> bool:
        """Takes in an arrow that is square to the table, and tells whether it says anything new."""
        axis = int(abs(measure.start[0] - measure.end[0]) < abs(measure.start[1] - measure.end[1]))
        return self._tie(self._line(measure.start, axis), self._line(measure.end, axis))
