"""Where a point settles: on the table's edges and centre lines, in line with other things, or on a grid."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from battlemap.geometry.plane import Point
from battlemap.model.table import Table


@dataclass(frozen=True)
class Snap:
    table: Table
    step: float
    """Of the grid, which is measured from the nearer edge."""
    guides: Sequence[Point] = ()
    reach: float = 0.0
    """How near a line must be to attract."""

    def length(self, inches: float) -> float:
        return round(inches / self.step) * self.step

    def lines(self, axis: int) -> list[float]:
        whole = self.table.size[axis]
        return [0.0, whole / 2, whole, *(guide[axis] for guide in self.guides)]

    def shift(self, axis: int, positions: Iterable[float]) -> float:
        """The small move that puts one of them on a line, or else the first on the grid."""
        first, *_ = positions = list(positions)
        whole = self.table.size[axis]
        to_grid = (self.length(first) if first <= whole / 2 else whole - self.length(whole - first)) - first
        to_line = min((line - each for line in self.lines(axis) for each in positions), key=abs)
        return to_line if abs(to_line) <= max(self.reach, abs(to_grid)) else to_grid

    def point(self, at: Point) -> Point:
        x, y = self.table.nearest(at)
        return round(x + self.shift(0, [x]), 9), round(y + self.shift(1, [y]), 9)
