"""Two special kinds of move: to one known place, and from anywhere in a region."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Figure
from battlemap.geometry.paths import tangents
from battlemap.geometry.paths.courses import TautPath
from battlemap.geometry.paths.end_points import Footing, OccupiedFloors
from battlemap.geometry.paths.moves import MARGIN, Moves, Route
from battlemap.geometry.paths.network import Scope
from battlemap.geometry.paths.patches import Border, climb_between, lines_of
from battlemap.geometry.paths.search import Search
from battlemap.geometry.paths.tightening import tightened
from battlemap.geometry.plane import EPSILON, Point, area_of
from battlemap.geometry.steps import Steps


class Trip(Moves):
    """Knowing where it ends, it searches only near the straight line, and looks wider if it must."""

    def __init__(self, field: OccupiedFloors, mover: Figure, to: Point, likely_cost: float = 0.0) -> None:
        super().__init__(field, mover)
        self._to, self._likely_cost = to, likely_cost

    def _horizon(self, inches: float) -> float:
        return (
            max(1.08 * inches + 2, self._likely_cost + 0.25)
            if inches < 2 * self._floors.diagonal
            else math.inf
        )

    def _next_horizon(self, horizon: float, best: Route | None) -> float:
        return max(best.cost, horizon) + 0.25 if best else self._horizon(1.5 * horizon)

    def _needs(self, route: Route) -> float:
        return route.cost

    def _scope(self, horizon: float) -> Scope:
        margin = MARGIN if self._floors.borders else 0.0
        return Scope(complex(*self._mover.at), complex(*self._to), horizon + margin)


class MovesFromRegion(Moves):
    """For a base that may start with its centre anywhere on the ground in a region."""

    def __init__(self, field: OccupiedFloors, mover: Figure, region: BaseGeometry) -> None:
        super().__init__(field, mover)
        self._region = region

    def reach_by_level(self, inches: float) -> dict[float, BaseGeometry]:
        areas = super().reach_by_level(inches)
        ground = [patch for patch in self._floors.patches if patch.level == 0]
        inside = [patch.surely_free(self._region).intersection(self._region) for patch in ground]
        whole = area_of(shapely.union_all([*inside, areas.pop(0.0, None)]))
        return areas if whole.is_empty else {0.0: whole, **areas}

    def _horizon(self, inches: float) -> float:
        return math.inf

    def _search(self, horizon: float) -> Steps[Search]:
        """A path out of the region leaves by its edge, or crosses a border inside it."""
        network = self._floors.network
        borders, starts = list(network.borders), []
        for index, patch in enumerate(network.patches):
            for line in (
                lines_of(self._region.boundary.intersection(patch.widest)) if patch.level == 0 else ()
            ):
                borders.append(Border(line, (index, index)))
                along = borders[-1].stations()
                starts.append(tangents.points(borders[-1].at(along), index, len(borders) - 1, along))
        old = network.pivots
        on_ground = np.array([patch.level == 0 for patch in network.patches], bool)[old["patch"]]
        inside = shapely.intersects_xy(self._region, old["at"].real, old["at"].imag)
        network = yield from replace(network, borders=borders).extended(starts, {})
        first = np.flatnonzero(on_ground & inside & (old["border"] >= 0)).tolist()
        return Search(network, dict.fromkeys([*first, *range(len(old), len(network.pivots))], 0.0))

    def _route(self, search: Search, end: Figure, footing: Footing) -> Steps[Route | None]:
        if self._floors.patches[footing.patch].level == 0 and shapely.intersects_xy(self._region, *end.at):
            height = climb_between(0, end.level)
            return Route((end.at, end.at), 0.0, height, height, end.level)
        return (yield from super()._route(search, end, footing))

    def _tightened(self, course: TautPath, to_beat: float) -> Steps[TautPath]:
        slid = yield from tightened(course)
        start = slid.turns[0].at
        if shapely.dwithin(self._region, shapely.Point(start.real, start.imag), EPSILON):
            return slid
        pinned = replace(course, turns=[course.turns[0]._replace(border=-1), *course.turns[1:]])
        return (yield from tightened(pinned))

    def _origin(self, points: Sequence[Point]) -> Point:
        return points[0]
