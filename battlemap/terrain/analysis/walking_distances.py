"""How far a base walks from a whole zone to everywhere, cell by cell.

`geometry.paths.ground` finds one exact route. This is for the thousands that a heat map needs, and for
judging many tables quickly.
"""

import math
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from scipy.sparse.csgraph import dijkstra
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Flags, Floats, Ints, Points
from battlemap.geometry.bases import Figure
from battlemap.geometry.levels import lies_at, stops
from battlemap.geometry.paths.floors import DIFFICULT_RATE
from battlemap.geometry.paths.patches import climb_between
from battlemap.geometry.plane import EPSILON, STEP, Point, centroid_of
from battlemap.geometry.stride_grid import ahead, stride_graph, trail_to
from battlemap.model.battlefield import Battlefield
from battlemap.terrain.analysis.cells import Cells


class WalkingGrid:
    """What a base meets in each cell: the height that it must be at there, and the cost of an inch."""

    def __init__(self, field: Battlefield, cells: Cells, model: Figure) -> None:
        self.cells, self.radius = cells, min(model.base.length, model.base.width) / 2
        # A way that is just wide enough may run between two cells' centres, so the base is given half a
        # cell's grace. It never shrinks so far that it could stride over a thin wall.
        half_cell = max(cells.cell) / 2
        clearance = max(self.radius - half_cell, half_cell * 1.2)
        solids: dict[tuple[float, bool], list[BaseGeometry]] = defaultdict(list)
        for part in field.parts:
            if stops(part, 0.0, model.height):
                solids[part.top if part.standable or part.climbable else math.inf, part.climbable].append(
                    part.outline
                )
        self.height: Floats = np.zeros(cells.shape)
        self._climbable: Flags = np.ones(cells.shape, dtype=bool)
        for (top, climbable), outlines in sorted(solids.items()):
            beside = cells.near(shapely.GeometryCollection(outlines), clearance)
            self.height[beside], self._climbable[beside] = top, climbable
        rough = [part.outline for part in field.parts if part.movement == "difficult" and lies_at(part, 0.0)]
        self._rate = np.where(cells.inside(shapely.GeometryCollection(rough)), DIFFICULT_RATE, 1.0)
        on_table = cells.inside(field.table.region.buffer(-clearance))
        self._level = np.where(on_table & np.isfinite(self.height), self.height, np.nan)
        self._graph = stride_graph(np.ones(cells.shape, dtype=bool), self._cost)

    def walk_from(self, starts: Flags) -> "Walk":
        if not starts.any():
            return Walk(self, np.full(self.cells.shape, np.inf), np.full(starts.size, -1))
        inches, before, _ = dijkstra(
            self._graph,
            directed=False,
            indices=np.flatnonzero(starts),
            min_only=True,
            return_predecessors=True,
        )
        return Walk(self, inches.reshape(self.cells.shape), before.astype(np.int64))

    def _cost(self, north: int, east: int) -> Floats:
        (across, up), level, rate = self.cells.cell, self._level, self._rate
        cost: Floats = math.hypot(north * up, east * across) * (rate + ahead(rate, north, east, 0)) / 2
        if abs(north) + abs(east) == 1:
            rise = ahead(level, north, east, np.nan) - level
            can_climb = np.where(rise > 0, ahead(self._climbable, north, east, False), self._climbable)
            climb = np.where(can_climb, np.abs(rise), np.nan)
            return cost + np.where(np.abs(rise) <= STEP + EPSILON, 0, climb)
        # A slanting stride stays on the level, and so do the two cells that it passes between.
        first = int(north / 2), int(east / 2)
        passed = (first, (north - first[0], east - first[1])) if any(first) else ((north, 0), (0, east))
        for cell in ((north, east), *passed):
            cost[ahead(level, *cell, np.nan) != level] = np.nan
        return cost


@lru_cache(maxsize=64)
def _last_steps(cells: Cells, goal: BaseGeometry, radius: float) -> tuple[Ints, Floats, Floats]:
    """The cells round a goal, and from each how far a base is from touching it, and from its middle."""
    near = np.flatnonzero(cells.near(goal, radius + max(cells.cell)))
    at = cells.centres.ravel()[near]
    short = (shapely.distance(shapely.points(at.real, at.imag), goal) - radius).clip(0)
    return near, short, np.abs(at - complex(*centroid_of(goal)))


@dataclass(frozen=True, eq=False)
class Walk:
    walking_grid: WalkingGrid
    inches: Floats
    """The movement that it takes to reach each cell; infinite where there is no way."""
    before: Ints
    """The cell that each is reached from."""

    def to(self, goal: BaseGeometry) -> tuple[float, Points]:
        """The movement that it takes to touch the goal, and the cells on the way."""
        cells = self.walking_grid.cells
        near, short, off_middle = _last_steps(cells, goal, self.walking_grid.radius)
        inches = self.inches.ravel()[near] + short
        if np.isinf(inches).all():
            return math.inf, np.empty(0, dtype=np.complex128)
        # Of ways that are equally short, the one that ends nearest the middle of the goal.
        best = np.argmin(inches + 1e-6 * off_middle)
        return float(inches[best]), cells.centres.ravel()[trail_to(int(near[best]), self.before)]

    def up_to(self, point: Point, level: float) -> float:
        """The movement that it takes to stand there, on a floor or a roof."""
        inches, way = self.to(shapely.Point(point))
        if not len(way):
            return inches
        return inches + climb_between(
            float(self.walking_grid.height[self.walking_grid.cells.holding(way)][-1]), level
        )
