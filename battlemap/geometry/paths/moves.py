"""Every move that a base can make from where it stands."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Figure
from battlemap.geometry.levels import buries, levels_at
from battlemap.geometry.paths import tangents
from battlemap.geometry.paths.courses import Bend, TautPath
from battlemap.geometry.paths.end_points import Footing, OccupiedFloors
from battlemap.geometry.paths.network import Scope, Stations
from battlemap.geometry.paths.patches import SPACING, climb_between
from battlemap.geometry.paths.reach import reached
from battlemap.geometry.paths.search import Search
from battlemap.geometry.paths.tightening import tightened
from battlemap.geometry.plane import EPSILON, Point, area_of, polygons_of
from battlemap.geometry.steps import Steps, finished

NEAR = 14.0
"""Most moves are short, so the first search looks only this far. Each later one looks twice as far."""
MARGIN = 2 * SPACING
"""A way over borders may be this much longer as the search finds it than when it is pulled tight."""
_SPECK = 0.05
"""Square inches."""
_RIVALS = 4
"""How many different ways, of nearly the same cost, are pulled tight before the best is chosen."""
Landing = tuple[Figure, Footing]


@dataclass(frozen=True)
class Route:
    points: tuple[Point, ...]
    """The path of the base's centre, with arcs as short chords."""
    length: float
    """Horizontal inches."""
    cost: float
    """Inches of movement used."""
    climbed: float
    """The part of the cost that is climbing, up or down."""
    level: float
    """Where it ends."""


def all_levels(areas: Mapping[float, BaseGeometry]) -> BaseGeometry:
    return area_of(shapely.union_all(list(areas.values())))


class Moves:
    """Made by `Ground.moves_from`. It keeps its searches, so each question after the first is quick."""

    def __init__(self, field: OccupiedFloors, mover: Figure) -> None:
        self._field, self._floors, self._mover = field, field.floors, mover
        self._starts = field.starts(mover)
        self._searches: dict[float, Search] = {}
        self._begun: dict[float, Steps[Search]] = {}

    def route_to(self, point: Point, level: float | None = None) -> Route | None:
        """The cheapest route that puts the centre there, at that level or else at the cheapest."""
        return finished(self.routing(point, level))

    def routing(self, point: Point, level: float | None) -> Steps[Route | None]:
        landings = self._landings(point, level)
        return (yield from self._cheapest(landings)) if landings else None

    def _landings(self, point: Point, level: float | None) -> list[Landing]:
        there = self._mover.moved_to(point)
        ends = [
            replace(there, level=each)
            for each in levels_at(self._floors.parts_near(shapely.Point(point)), there)
            if level is None or abs(each - level) <= EPSILON
        ]
        return [(end, footing) for end in ends for footing in self._field.landings(end)]

    def reach(self, inches: float) -> BaseGeometry:
        """Everywhere that the centre can end a move of that many inches, at any level."""
        return all_levels(self.reach_by_level(inches))

    def reach_by_level(self, inches: float) -> dict[float, BaseGeometry]:
        """The same for each level, lowest first. Something low that is just walked over counts as ground."""
        return finished(self._areas(self.search(inches), inches))

    def _areas(self, search: Search, inches: float) -> Steps[dict[float, BaseGeometry]]:
        found: dict[float, list[BaseGeometry]] = {}
        for patch, area in (yield from reached(search, inches)):
            found.setdefault(patch.level, []).extend(polygons_of(area))
        areas = {}
        for level in sorted(found):
            yield
            areas[level] = self._standing_room(
                self._without_specks(search, found[level], level, inches), level
            )
        return {level: area for level, area in areas.items() if not area.is_empty}

    def search(self, inches: float = math.inf) -> Search:
        """A search that is right for every cost up to that."""
        return finished(self._searching(self._horizon(inches)))

    def _searching(self, horizon: float) -> Steps[Search]:
        """Takes up where anyone else left off."""
        while horizon not in self._searches:
            steps = self._begun.pop(horizon, None) or self._search(horizon)
            try:
                next(steps)
            except StopIteration as end:
                self._searches[horizon] = end.value
            else:
                self._begun[horizon] = steps
                yield
        return self._searches[horizon]

    def _horizon(self, inches: float) -> float:
        horizon = NEAR
        while horizon < min(inches, self._floors.diagonal):
            horizon *= 2
        return horizon if horizon < self._floors.diagonal / 2 else math.inf

    def _next_horizon(self, horizon: float, best: Route | None) -> float:
        return self._horizon(2 * horizon)

    def _scope(self, horizon: float) -> Scope:
        """Out and back again."""
        at = complex(*self._mover.at)
        return Scope(at, at, 2 * (horizon + MARGIN))

    def _search(self, horizon: float) -> Steps[Search]:
        network = yield from self._field.network_within(self._scope(horizon))
        starts = [tangents.points(np.array([start.at]), start.patch) for start in self._starts]
        spent = {len(network.pivots) + number: start.cost for number, start in enumerate(self._starts)}
        yield
        network = yield from network.extended(starts, self._nearest_crossings())
        yield
        return Search(network, spent)

    def _nearest_crossings(self) -> Stations:
        """The usual crossings are too far apart for a base that starts right beside a border."""
        point, own = shapely.Point(self._mover.at), {start.patch for start in self._starts}
        return {
            index: np.array([border.line.project(point)])
            for index, border in enumerate(self._floors.borders)
            if own.intersection(border.patches) and shapely.dwithin(border.line, point, 2 * SPACING)
        }

    def _cheapest(self, landings: Sequence[Landing]) -> Steps[Route | None]:
        horizon = self._horizon(math.dist(self._mover.at, landings[0][0].at))
        while True:
            best = yield from self._best_route(horizon, landings)
            if self._is_settled(horizon, best, landings):
                return best
            horizon = self._next_horizon(horizon, best)

    def _best_route(self, horizon: float, landings: Sequence[Landing]) -> Steps[Route | None]:
        search, routes = (yield from self._searching(horizon)), []
        for landing in landings:
            if route := (yield from self._route(search, *landing)):
                routes.append(route)
        # Of a low bridge and the ground under it, which cost the same, a player means the bridge.
        return min(routes, key=lambda route: route.cost - EPSILON * route.level, default=None)

    def _is_settled(self, horizon: float, best: Route | None, landings: Sequence[Landing]) -> bool:
        """Whether a wider search could do no better."""
        return horizon == math.inf or (self._needs(best) <= horizon if best else self._is_cut_off(landings))

    def _needs(self, route: Route) -> float:
        """The horizon that holds every cheaper way, each of which must come back from its farthest point."""
        return (route.cost + math.dist(self._mover.at, route.points[-1])) / 2

    def _is_cut_off(self, landings: Sequence[Landing]) -> bool:
        """Saves searching the whole table for a way into a locked room."""
        islands = {self._floors.island(start.patch, start.at) for start in self._starts}
        return not any(self._floors.island(footing.patch, footing.at) in islands for _, footing in landings)

    def _best_course(self, search: Search, footing: Footing) -> Steps[tuple[float, TautPath] | None]:
        """The way that the search likes best may not be the best once pulled tight, so rivals are tried."""
        network = search.network
        doubt = 0.6 * SPACING * network.patches[footing.patch].rate if network.borders else 0.0
        tried: dict[tuple[int, ...], tuple[float, TautPath]] = {}
        least = math.inf
        for arrival in search.arrivals(footing.at, footing.patch, doubt):
            if len(tried) == _RIVALS or arrival.cost - doubt > least:
                break
            stops = search.stops(arrival)
            # Ways that differ only in where they cross the same borders pull tight to the same thing.
            borders = network.pivots["border"][[stop.pivot for stop in stops]].tolist()
            way = tuple(stop.pivot if b < 0 else -1 - b for stop, b in zip(stops, borders, strict=True))
            if way not in tried:
                course = TautPath.through(network, stops, Bend(footing.at, footing.patch))
                spent = search.starts[stops[0].pivot]
                course = yield from self._tightened(course, least - spent)
                tried[way] = spent + course.cost, course
                least = min(least, tried[way][0])
        return min(tried.values(), key=lambda each: each[0], default=None)

    def _route(self, search: Search, end: Figure, footing: Footing) -> Steps[Route | None]:
        if not (best := (yield from self._best_course(search, footing))):
            return None
        cost, course = best
        points = course.points()
        start = self._origin(points)
        shuffled = math.dist(start, points[0]) + math.dist(points[-1], end.at)
        climbed = sum(
            climb_between(*pair) for pair in pairwise([self._mover.level, *course.levels, end.level])
        )
        on_the_way = [
            point
            for before, point in pairwise([start, *points])
            if min(math.dist(before, point), math.dist(point, end.at)) > 1e-5
        ]
        return Route(
            (start, *on_the_way, end.at), course.length + shuffled, cost + footing.cost, climbed, end.level
        )

    def _tightened(self, course: TautPath, to_beat: float) -> Steps[TautPath]:
        return tightened(course, to_beat)

    def _origin(self, points: Sequence[Point]) -> Point:
        return self._mover.at

    def _without_specks(
        self, search: Search, pieces: Sequence[BaseGeometry], level: float, inches: float
    ) -> BaseGeometry:
        """Fans leave chips where they meet on a border. One is filled if the search gets well into it."""

        def is_chip(hole: shapely.Polygon) -> bool:
            if hole.area > _SPECK:
                return False
            inside = hole.point_on_surface()
            there = replace(self._mover, at=(inside.x, inside.y), level=level)
            spare = inches - 2 * shapely.hausdorff_distance(inside, hole)
            return any(
                arrival.cost + footing.cost <= spare
                for footing in self._field.landings(there)
                for arrival in search.arrivals(footing.at, footing.patch, 0)
            )

        whole = polygons_of(shapely.union_all(pieces))
        return shapely.union_all(
            [
                shapely.Polygon(
                    p.exterior, [ring for ring in p.interiors if not is_chip(shapely.Polygon(ring))]
                )
                for p in whole
                if p.area > _SPECK / 10 or len(whole) == 1
            ]
        )

    def _standing_room(self, area: BaseGeometry, level: float) -> BaseGeometry:
        """A base passes along a ledge by its rim, but stops only with its centre on a floor."""
        if level:
            parts = self._floors.parts_near(area.envelope)
            tops = [part.outline for part in parts if part.standable and abs(part.top - level) <= EPSILON]
            buried = [part.outline for part in parts if buries(part, level)]
            area = area.intersection(shapely.union_all(tops).difference(shapely.union_all(buried)))
        return area_of(area)
