"""The places where a base can stand, half an inch apart on every level, and the walks between them."""

import math
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.sparse import block_diag, csr_array
from scipy.sparse.csgraph import dijkstra

from battlemap.geometry.arrays import Flags, Floats, Ints
from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.paths.floors import Floors
from battlemap.geometry.paths.patches import climb_between
from battlemap.geometry.plane import EPSILON, STEP, Point, between, offset, shifted
from battlemap.geometry.ranges import Measurable, nearest_points
from battlemap.geometry.stride_grid import ahead, covered, stride_graph, trail_to
from battlemap.model.battlefield import Battlefield

PITCH = 0.5
LONGEST_STRIDE = 3
"""In whole inches, through difficult ground. Any link that costs more is a climb."""
LEEWAY = 0.09
"""Nodes keep this far from walls, so that no link between two clips a corner."""
SHUFFLE = 0.7
"""A base may slide this far from a node, to touch something."""
WAYS_KEPT = 128


@dataclass(frozen=True, eq=False)
class Distances:
    """How far every node is from a place."""

    inches: Floats
    slide: Floats
    """From a node that is as good as there, the last of the way. Infinite for the others."""


@dataclass(frozen=True, eq=False)
class Reach:
    """The nodes that a model can stop on with some movement."""

    nodes: Ints
    spent: Floats
    before: NDArray[np.int32]
    """For every node, the one that it is reached from."""
    is_crowded: bool
    """Whether there are enemies to go round."""


class NavGrid:
    def __init__(self, field: Battlefield, floors: Floors) -> None:
        self.field, self._floors = field, floors
        xs, ys = (np.arange(0, size, PITCH / 2) for size in field.table.size)
        fine, layers = xs + 1j * ys[:, None], {0.0: np.zeros((len(ys), len(xs)))}
        for level in {patch.level for patch in floors.patches}:
            room, slow = floors.going_at(level)
            layers[level] = covered(room.buffer(-LEEWAY, 2), xs, ys) * (1.0 + covered(slow, xs, ys))
        layers = dict(sorted(layers.items()))
        is_node = {level: rates[::2, ::2] > 0 for level, rates in layers.items()}
        self.at = np.concatenate([fine[::2, ::2][nodes] for nodes in is_node.values()])
        self.level = np.concatenate([np.full(nodes.sum(), level) for level, nodes in is_node.items()])
        self.is_firm = self._firm()
        """Whether a base can stop there, and not only pass along a ledge."""
        one_way = block_diag([*map(_strides, layers.values())], "csr") + self._climbs(floors)
        self._graph = csr_array(one_way + one_way.T).sorted_indices()
        costs = np.ceil(self._graph.data)
        self._climb_costs = np.unique(costs[costs > LONGEST_STRIDE]).tolist()
        self._nodes: dict[tuple[complex, float], int] = {}
        self._ways: dict[object, Distances] = {}
        self._graphs: dict[int, csr_array[np.float64]] = {}
        """By how many of the `_climb_costs` can be paid."""

    def _firm(self) -> Flags:
        firm: Flags = self.level == 0
        for part in self.field.parts:
            if part.standable and len(on := np.flatnonzero(abs(self.level - part.top) <= EPSILON)):
                firm[on] |= shapely.contains_xy(part.outline, self.at[on].real, self.at[on].imag)
        return firm

    def _climbs(self, floors: Floors) -> "csr_array[np.float64]":
        links = [(np.zeros(0, int), np.zeros(0, int), np.zeros(0))]
        for border in floors.borders:
            levels = [floors.patches[patch].level for patch in border.patches]
            west, south, east, north = border.line.buffer(2 * PITCH, 1).bounds
            x, y = self.at.real, self.at.imag
            near = np.flatnonzero((x > west) & (x < east) & (y > south) & (y < north))
            sides = [near[self.level[near] == level] for level in levels]
            if levels[0] == levels[1] or not all(map(len, sides)):
                continue
            stations = border.at(border.stations())[:, None]
            gaps = [abs(self.at[side] - stations) for side in sides]
            first, second = (side[gap.argmin(axis=1)] for side, gap in zip(sides, gaps, strict=True))
            steps = gaps[0].min(axis=1), gaps[1].min(axis=1)
            is_near = np.maximum(*steps) < 1.5 * PITCH
            links.append(
                (first[is_near], second[is_near], (steps[0] + steps[1] + climb_between(*levels))[is_near])
            )
        starts, ends, costs = map(np.concatenate, zip(*links, strict=True))
        _, once = np.unique(starts * len(self.at) + ends, return_index=True)
        nodes = starts[once].astype(np.int32), ends[once].astype(np.int32)
        return csr_array((costs[once] + EPSILON, nodes), shape=(len(self.at), len(self.at)))

    def nearest(self, figure: Figure) -> int:
        if (node := self._nodes.get((complex(*figure.at), figure.level))) is None:
            gaps = abs(self.at - complex(*figure.at)) + 3 * climbs(self.level, figure.level)
            node = self._nodes[complex(*figure.at), figure.level] = int(gaps.argmin())
        return node

    def figure_at(self, node: int, figure: Figure) -> Figure:
        at = complex(self.at[node])
        return self.field.standing(replace(figure, at=(at.real, at.imag), level=float(self.level[node])))

    def gaps(self, nodes: Ints, place: Measurable) -> Floats:
        """From those nodes to a base or a region, seen from above."""
        if isinstance(place, Figure) and place.radius:
            return np.asarray(abs(self.at[nodes] - complex(*place.at)) - place.radius)
        points = shapely.points(self.at[nodes].real, self.at[nodes].imag)
        return np.asarray(shapely.distance(place.core if isinstance(place, Figure) else place, points))

    def around(self, place: Measurable, inches: float) -> Ints:
        """The nodes within that of a place, and some more."""
        if isinstance(place, Figure):
            return np.flatnonzero(abs(self.at - complex(*place.at)) <= inches + place.base.reach)
        shapely.prepare(near := place.buffer(1.1 * inches + EPSILON, 2))
        return np.flatnonzero(shapely.intersects_xy(near, self.at.real, self.at.imag))

    def under(self, nodes: Ints, mover: Figure, others: Sequence[Figure], clearance: float = 0.0) -> Flags:
        """Which of the nodes would put the mover's base on one of the others."""
        taken = np.zeros(len(nodes), dtype=bool)
        if not others:
            return taken
        reach, at = mover.base.reach + clearance, np.array([complex(*other.at) for other in others])
        near, which = np.nonzero(abs(self.at[nodes, None] - at) < [reach + other.reach for other in others])
        levels = np.array([other.level for other in others])
        is_level = abs(self.level[nodes[near]] - levels[which]) <= STEP + EPSILON
        is_round = np.array([bool(other.radius) for other in others])
        taken[near[is_level & is_round[which]]] = True
        for index in np.flatnonzero(~is_round).tolist():
            close = near[is_level & (which == index)]
            taken[close[self.gaps(nodes[close], others[index]) < reach]] = True
        return taken

    def reach(self, mover: Figure, inches: float, enemies: Sequence[Figure]) -> Reach:
        start, graph = self.nearest(mover), self._graph
        first = float(abs(self.at[start] - complex(*mover.at)))
        if near := [
            e for e in enemies if math.dist(e.at, mover.at) < inches + e.base.reach + mover.base.reach
        ]:
            nodes, is_barred = self.around(mover, inches), np.zeros(len(self.at), dtype=bool)
            is_barred[nodes] = self.under(nodes, mover, near, 0.15)
            graph = self._without(is_barred[graph.indices])
        spent, before = dijkstra(
            graph, indices=[start], limit=max(0.0, inches - first), return_predecessors=True
        )
        nodes = np.flatnonzero((spent[0] + first <= inches) & self.is_firm)
        return Reach(nodes, spent[0, nodes] + first, before[0], bool(near))

    def course(self, reach: Reach, node: int, mover: Figure, to: Point) -> list[Point]:
        """The turning points on the way to a node, and on from there."""
        points = [
            mover.at,
            *((at.real, at.imag) for at in self.at[trail_to(node, reach.before)].tolist()),
            to,
        ]
        room, slow = self._floors.going_at(float(self.level[node]))
        for looseness in (1.0, 0.3, 0.01):
            line = shapely.LineString(points).simplify(looseness, preserve_topology=False)
            if room.covers(line) and not slow.intersects(line) and not reach.is_crowded:
                break
        return [(x, y) for x, y in line.coords[1:-1]]

    def way_to(
        self, place: Measurable, level: float | None, within: float, rush: float, is_solid: bool
    ) -> Distances:
        """To have the centre `within` that of a place, on its level unless that is None.

        It takes no climb that one `rush` would not finish. A solid place can be touched, but not entered.
        """
        climbs_open = bisect(self._climb_costs, rush - PITCH)
        key = (place if isinstance(place, Figure) else place.wkb, level, within, is_solid, climbs_open)
        way = self._ways.pop(key, None) or self._way(place, level, within, is_solid, climbs_open)
        self._ways[key] = way
        if len(self._ways) > WAYS_KEPT:
            del self._ways[next(iter(self._ways))]
        return way

    def _without(self, is_cut: Flags) -> "csr_array[np.float64]":
        graph = self._graph
        return csr_array(
            (np.where(is_cut, np.inf, graph.data), graph.indices, graph.indptr), shape=graph.shape
        )

    def _way(
        self, place: Measurable, level: float | None, within: float, is_solid: bool, climbs_open: int
    ) -> Distances:
        nodes = self.around(place, within + SHUFFLE)
        nodes = nodes[
            self.is_firm[nodes] & (True if level is None else climbs(self.level[nodes], level) == 0)
        ]
        gaps = self.gaps(nodes, place) - within
        is_there = gaps <= 0
        if is_solid or not is_there.any():
            is_there = (gaps >= 0) & (gaps <= SHUFFLE)
        slide = np.full(len(self.at), np.inf)
        slide[nodes[is_there]] = gaps[is_there].clip(0)
        if not is_there.any():
            return Distances(slide, slide)
        if climbs_open not in self._graphs:
            longest = [LONGEST_STRIDE, *self._climb_costs][climbs_open]
            self._graphs[climbs_open] = self._without(self._graph.data > longest)
        return Distances(dijkstra(self._graphs[climbs_open], indices=nodes[is_there], min_only=True), slide)


def climbs(levels: Floats, level: float) -> Floats:
    rise = abs(levels - level)
    return np.asarray(rise * (rise > STEP + EPSILON))


def touching(figure: Figure, place: Measurable) -> Point:
    """Where the figure would be if it slid straight to the place."""
    start, end = nearest_points(figure, place)
    gap = math.dist(start, end)
    return (
        shifted(figure.at, offset(start, between(start, end, max(0.0, 1 - 0.005 / gap))))
        if gap
        else figure.at
    )


def _strides(rates: Floats) -> "csr_array[np.float64]":
    """Within one level. `rates` is what an inch costs at the nodes and halfway between, or 0 in a wall."""
    here = rates[::2, ::2]

    def cost(north: int, east: int) -> Floats:
        halfway, there = ahead(rates, north, east, 0)[::2, ::2], ahead(here, north, east, 0)
        return np.where(halfway, PITCH * math.hypot(north, east) * (here + 2 * halfway + there) / 4, np.nan)

    return stride_graph(here > 0, cost)


_grid = lru_cache(maxsize=12)(NavGrid)


@lru_cache(maxsize=32)
def _grid_for(field: Battlefield, base: Base, height: float, facing: float) -> NavGrid:
    return _grid(field, field.ground.floors(Figure(base, (0, 0), facing, height)))


def nav_grid_for(field: Battlefield, mover: Figure) -> NavGrid:
    return _grid_for(field, mover.base, mover.height, 0 if mover.base.is_round else mover.facing)
