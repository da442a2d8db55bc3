"""The shortest way out from everywhere on a table whose exit is its south edge.

Places lie on a half-inch grid, and the 24 headings are those that lead from one place to another. Every move
between them is checked exactly, so the grid can miss a tight way through but never invents one.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Flags, Floats, Ints
from battlemap.geometry.bases import Base
from battlemap.geometry.open_ground import edges_of
from battlemap.geometry.plane import TOWARDS, Point, bearing, polar
from battlemap.geometry.trol.clearance import LONGEST_WALL, SLACK, Clearance, can_pivot, pivot_between
from battlemap.geometry.trol.drive import LEAST_MOVE, MOST_PIVOT

CELL = 0.5
PIVOT_COST = 0.5
"""Inches added for each pivot. There is only one to a turn, so a route that wriggles is slow."""
SOUTH = TOWARDS["south"]

_QUARTER = [(1, 0), (4, 1), (2, 1), (1, 1), (1, 2), (1, 4)]
_HALF = _QUARTER + [(-y, x) for x, y in _QUARTER]
STEPS = _HALF + [(-x, -y) for x, y in _HALF]
HEADINGS = [bearing((0, 0), step) for step in STEPS]
STRIDES = [CELL * math.hypot(*step) for step in STEPS]
OUTWARDS = HEADINGS.index(SOUTH)
LONGEST_LEG = LEAST_MOVE + max(STRIDES)
"""No move from a pivot to the next place on the grid is longer."""
BORDER = 6
"""Cells kept round the grid, so that no step leaves the array."""


@dataclass(frozen=True)
class WayOut:
    """A way out, as straight legs with a pivot between each and the next."""

    cost: float
    legs: tuple[tuple[float, float], ...]
    """Heading and length. The first keeps the present facing, and the last has no end."""


class Roadmap:
    def __init__(self, obstacles: BaseGeometry, width: float, depth: float, hull: Base) -> None:
        self.obstacles, self.width, self.depth, self.hull = obstacles, width, depth, hull
        sides = shapely.LineString([(0, 0), (0, depth), (width, depth), (width, 0)])
        rim = shapely.get_coordinates(sides.segmentize(LONGEST_WALL))
        walls = np.concatenate(
            [edges_of(obstacles.segmentize(LONGEST_WALL)), np.stack([rim[:-1], rim[1:]], 1)]
        )
        self.walls = walls[np.linalg.norm(walls[:, 0] - walls[:, 1], axis=1) > 1e-9]

    def clearance(self, places: Floats, limit: float) -> Clearance:
        return Clearance(places, self.walls, self.hull, limit)

    def run(self, at: Point, facing: float) -> float:
        """How far the hull can drive straight ahead."""
        return float(self.clearance(np.array([at]), self.width + self.depth).runs(facing)[0][0])

    def can_face_exit(self, at: Point, facing: float) -> bool:
        pivot = pivot_between(facing, SOUTH)
        swings = self.clearance(np.array([at]), 0).swings(facing)
        return abs(pivot) <= MOST_PIVOT and bool(can_pivot(pivot, *swings)[0])

    def overhang(self, facing: float) -> float:
        """How far south of its centre the hull extends."""
        radians = math.radians(facing)
        return (self.hull.length * abs(math.sin(radians)) + self.hull.width * abs(math.cos(radians))) / 2

    def clear_lane(self, at: Point, facing: float) -> WayOut | None:
        """The way straight out, if the hull can face the exit here and nothing is in front of it."""
        out = max(0.0, at[1] - self.hull.length / 2)
        if not self.can_face_exit(at, facing) or self.run(at, SOUTH) < out - SLACK:
            return None
        if pivot_between(facing, SOUTH):
            return WayOut(PIVOT_COST + out, ((facing, 0.0), (SOUTH, math.inf)))
        return WayOut(out, ((facing, math.inf),))

    def way_out(self, at: Point, facing: float) -> WayOut | None:
        """The shortest way from any place and facing: ahead, until it can pivot onto a line of the grid."""
        if lane := self.clear_lane(at, facing):
            return lane
        run = max(0.0, self.run(at, facing))
        ways = [self._joining(at, facing, run)]
        closing = -math.sin(math.radians(facing))
        if closing > 1e-9 and (out := (at[1] - self.overhang(facing)) / closing) <= run + SLACK:
            ways.append(WayOut(out, ((facing, math.inf),)))
        return min((way for way in ways if way), key=lambda way: way.cost, default=None)

    def _joining(self, at: Point, facing: float, run: float) -> WayOut | None:
        grid = self._grid
        joins = [
            grid.joins(at, facing, run, heading)
            for heading, angle in enumerate(HEADINGS)
            if 1e-6 < abs(pivot_between(facing, angle)) <= MOST_PIVOT + 1e-6
        ]
        before, after, states = (np.concatenate(column) for column in zip(*joins, strict=True))
        costs = before + PIVOT_COST + after + grid.costs[states]
        # Of equal ways, the one that keeps straight on for longest.
        order = np.lexsort((-before, costs.round(6)))[: np.isfinite(costs).sum()]
        for first in range(0, len(order), 200):
            batch = order[first : first + 200]
            headings = np.array(HEADINGS)[states[batch] // len(grid.places)]
            clearance = self.clearance(at + np.outer(before[batch], polar((0, 0), facing, 1)), LONGEST_LEG)
            clear = can_pivot((headings - facing + 180) % 360 - 180, *clearance.swings(facing))
            clear &= clearance.runs(headings)[0] >= after[batch] - SLACK
            if clear.any():
                best = batch[clear.argmax()]
                legs = grid.legs(int(states[best]), float(after[best]))
                return WayOut(float(costs[best]), ((facing, float(before[best])), *legs))
        return None

    @cached_property
    def _grid(self) -> "_Grid":
        return _Grid(self)


class _Grid:
    """A state is a heading and a place, numbered heading × places + place."""

    def __init__(self, roadmap: Roadmap) -> None:
        hull = roadmap.hull
        shape = [int(side / CELL) + 1 + 2 * BORDER for side in (roadmap.width, roadmap.depth)]
        x, y = (np.indices(shape) - BORDER) * CELL
        half = min(hull.length, hull.width) / 2 - 0.05
        roomy = (x >= half) & (x <= roadmap.width - half) & (y >= 0) & (y <= roadmap.depth - half)
        roomy &= ~shapely.contains_xy(roadmap.obstacles.buffer(half, quad_segs=4), x, y)
        self.cells = np.argwhere(roomy)
        self.places = np.column_stack([x[roomy], y[roomy]]).astype(np.float64)
        self.place_in = np.full(shape, -1, dtype=np.int32)
        self.place_in[roomy] = np.arange(len(self.places))
        self.costs, self.onward = self._solve(roadmap)

    def _solve(self, roadmap: Roadmap) -> tuple[Floats, NDArray[np.int32]]:
        """The cost of getting out from each state, and the state that comes next.

        The graph is searched backwards from one last state, which stands for having left.
        """
        count, half = len(self.places), len(HEADINGS) // 2
        clearance = roadmap.clearance(self.places, max(STRIDES))
        ahead, behind = zip(*(clearance.runs(angle) for angle in HEADINGS[:half]), strict=True)
        runs = ahead + behind
        swings = [clearance.swings(angle) for angle in HEADINGS[:half]] * 2
        lanes = self._lanes(runs[OUTWARDS], roadmap.hull)
        out = np.maximum(self.places[:, 1] - roadmap.hull.length / 2, 0)
        # After a pivot it drives a whole inch, so that a turn can always end before the next.
        leaps = [math.ceil(LEAST_MOVE / stride) for stride in STRIDES]
        after_pivot = [self._ahead(heading, leap, runs[heading]) for heading, leap in enumerate(leaps)]
        gone = count * len(HEADINGS)
        sources, targets, costs = [], [], []

        def link(heading: int, places: Flags, to: NDArray[np.int32], cost: float | Floats) -> None:
            chosen = np.flatnonzero(places).astype(np.int32)
            sources.append(heading * count + chosen)
            targets.append(to[chosen])
            costs.append(np.broadcast_to(cost, count)[chosen])

        leaving = np.full(count, gone, dtype=np.int32)
        for heading, angle in enumerate(HEADINGS):
            fits = runs[heading] >= -SLACK
            there = fits & (self.places[:, 1] <= roadmap.overhang(angle))
            link(heading, there, leaving, 1e-9)
            driving = fits & ~there
            if abs(pivot := pivot_between(angle, SOUTH)) <= MOST_PIVOT:
                lined_up = driving & lanes & can_pivot(pivot, *swings[heading])
                link(heading, lined_up, leaving, out + (PIVOT_COST if pivot else 0.0) + 1e-9)
                driving &= ~lined_up
            straight_on = self._ahead(heading, 1, runs[heading])
            link(heading, driving & (straight_on >= 0), straight_on, STRIDES[heading])
            for other, wanted in enumerate(HEADINGS):
                if 0 < abs(pivot := pivot_between(angle, wanted)) <= MOST_PIVOT:
                    able = driving & (after_pivot[other] >= 0) & can_pivot(pivot, *swings[heading])
                    link(heading, able, after_pivot[other], PIVOT_COST + leaps[other] * STRIDES[other])
        ends = (np.concatenate(targets), np.concatenate(sources))
        from scipy.sparse import coo_array, csgraph  # Slow to load, and few games have such a vehicle.

        graph = coo_array((np.concatenate(costs), ends), shape=(gone + 1, gone + 1)).tocsr()
        least, onward = csgraph.dijkstra(graph, indices=[gone], return_predecessors=True)
        return least[0], onward[0]

    def _ahead(self, heading: int, steps: int, runs: Floats) -> NDArray[np.int32]:
        """The state that many steps on from each place, or -1 where the hull cannot get there."""
        column, row = (self.cells + np.multiply(STEPS[heading], steps)).T
        place = self.place_in[column, row]
        clear = (place >= 0) & (runs >= steps * STRIDES[heading] - SLACK)
        return np.where(clear, heading * len(self.places) + place, -1).astype(np.int32)

    def _lanes(self, runs_south: Floats, hull: Base) -> Flags:
        """The places with nothing between the hull and the exit."""
        out = (np.arange(self.place_in.shape[1]) - BORDER) * CELL - hull.length / 2
        clear = np.broadcast_to(out <= 0, self.place_in.shape).copy()
        column, row = self.cells.T
        clear[column, row] |= runs_south >= np.minimum(out[row], CELL) - SLACK
        return np.logical_and.accumulate(clear, axis=1)[column, row] & (runs_south >= -SLACK)

    def joins(self, at: Point, facing: float, run: float, heading: int) -> tuple[Floats, Floats, Ints]:
        """Each way to drive ahead, pivot to the heading and reach a place: the two lengths and the state."""
        (east, north), (x, y) = polar((0, 0), facing, 1), (self.places - at).T
        new_east, new_north = polar((0, 0), HEADINGS[heading], 1)
        sine = east * new_north - north * new_east
        before, after = (x * new_north - y * new_east) / sine, (east * y - north * x) / sine
        least = LEAST_MOVE - 1e-6
        found = (before >= -1e-6) & (before <= run + SLACK) & (after >= least)
        places = np.flatnonzero(found & (after < least + STRIDES[heading]))
        return before[places].round(9).clip(0), after[places], heading * len(self.places) + places

    def legs(self, state: int, driven: float) -> list[tuple[float, float]]:
        """The legs from a state to the exit, when the first has come `driven` inches already."""
        count = len(self.places)
        legs = []
        while (onward := int(self.onward[state])) < count * len(HEADINGS):
            if onward // count != state // count:
                legs.append((HEADINGS[state // count], driven))
                driven = 0.0
            driven += math.dist(self.places[state % count], self.places[onward % count])
            state = onward
        heading = state // count
        if heading != OUTWARDS and self.costs[state] >= PIVOT_COST:
            return [*legs, (HEADINGS[heading], driven), (SOUTH, math.inf)]
        return [*legs, (HEADINGS[heading], math.inf)]
