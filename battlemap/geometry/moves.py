"""Every move that a base can make from where it stands."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry import tangents
from battlemap.geometry.bases import Figure
from battlemap.geometry.courses import Course, Turn
from battlemap.geometry.footings import Field, Footing
from battlemap.geometry.levels import buries, levels_at
from battlemap.geometry.network import Stations
from battlemap.geometry.patches import SPACING, Border, climb_between, lines_of
from battlemap.geometry.plane import EPSILON, Point, polygons_of
from battlemap.geometry.reach import reached
from battlemap.geometry.search import Search, Stop

NEAR = 14.0
"""Most moves are short, so the first search looks only this far. Each later one looks twice as far."""
_RIVALS = 3
"""How many different ways, of nearly the same cost, are pulled tight before the best is chosen."""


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


class Moves:
    """Made by `Ground.moves_from`. It keeps its searches, so each question after the first is quick."""

    def __init__(self, field: Field, mover: Figure) -> None:
        self._field, self._floors, self._mover = field, field.floors, mover
        self._starts = field.starts(mover)
        self._searches: dict[float, Search] = {}

    def route_to(self, point: Point, level: float | None = None) -> Route | None:
        """The cheapest route that puts the centre there, at that level or else at the cheapest."""
        there = self._mover.moved_to(point)
        ends = [
            replace(there, level=each)
            for each in levels_at(self._floors.parts_near(shapely.Point(point)), there)
            if level is None or abs(each - level) <= EPSILON
        ]
        landings = [(end, footing) for end in ends for footing in self._field.landings(end)]
        return self._cheapest(landings) if landings else None

    def reach(self, inches: float) -> BaseGeometry:
        """Everywhere that the centre can end a move of that many inches, at any level."""
        return _area(shapely.union_all(list(self.reach_by_level(inches).values())))

    def reach_by_level(self, inches: float) -> dict[float, BaseGeometry]:
        """The same for each level, lowest first. Something low that is just walked over counts as ground."""
        found: dict[float, list[BaseGeometry]] = {}
        for patch, area in reached(self.search(inches), inches):
            found.setdefault(patch.level, []).extend(polygons_of(area))
        areas = {
            level: self._standing_room(shapely.union_all(found[level]), level) for level in sorted(found)
        }
        return {level: area for level, area in areas.items() if not area.is_empty}

    def search(self, inches: float = math.inf) -> Search:
        """A search that is right for every cost up to that."""
        horizon = self._horizon(inches)
        if horizon not in self._searches:
            self._searches[horizon] = self._search(horizon)
        return self._searches[horizon]

    def _horizon(self, inches: float) -> float:
        horizon = NEAR
        while horizon < min(inches, self._floors.diagonal):
            horizon *= 2
        return horizon if horizon < self._floors.diagonal / 2 else math.inf

    def _search(self, horizon: float) -> Search:
        at = complex(*self._mover.at)
        obstacles = {
            patch: near
            for patch, everyone in self._field.obstacles.items()
            if (near := [enemy for enemy in everyone if enemy.is_within(at, horizon + 2 * SPACING)])
        }
        network = self._floors.network_within(at, horizon + 2 * SPACING).among(obstacles)
        starts = [tangents.points(np.array([start.at]), start.patch) for start in self._starts]
        spent = {len(network.pivots) + number: start.cost for number, start in enumerate(self._starts)}
        return Search(network.extended(starts, self._nearest_crossings()), spent)

    def _nearest_crossings(self) -> Stations:
        """The usual crossings are too far apart for a base that starts right beside a border."""
        point, own = shapely.Point(self._mover.at), {start.patch for start in self._starts}
        return {
            index: np.array([border.line.project(point)])
            for index, border in enumerate(self._floors.borders)
            if own.intersection(border.patches) and shapely.dwithin(border.line, point, 2 * SPACING)
        }

    def _cheapest(self, landings: Sequence[tuple[Figure, Footing]]) -> Route | None:
        horizon = self._horizon(math.dist(self._mover.at, landings[0][0].at))
        while True:
            routes = [route for landing in landings if (route := self._route(self.search(horizon), *landing))]
            # Of a low bridge and the ground under it, which cost the same, a player means the bridge.
            best = min(routes, key=lambda route: route.cost - EPSILON * route.level, default=None)
            if horizon == math.inf or (best.cost <= horizon if best else self._is_cut_off(landings)):
                return best
            horizon = self._horizon(2 * horizon)

    def _is_cut_off(self, landings: Sequence[tuple[Figure, Footing]]) -> bool:
        """Saves searching the whole table for a way into a locked room."""
        islands = {self._floors.island(start.patch, start.at) for start in self._starts}
        return not any(self._floors.island(footing.patch, footing.at) in islands for _, footing in landings)

    def _route(self, search: Search, end: Figure, footing: Footing) -> Route | None:
        network = search.network
        ways: dict[tuple[int, ...], list[Stop]] = {}
        for arrival in search.arrivals(footing.at, footing.patch, SPACING if network.borders else 0):
            stops = search.stops(arrival)
            borders = network.pivots["border"][[stop.pivot for stop in stops]]
            ways.setdefault(tuple(borders[borders >= 0].tolist()), stops)
            if len(ways) == _RIVALS:
                break
        courses = [
            self._tightened(Course.through(network, stops, Turn(footing.at, footing.patch)))
            for stops in ways.values()
        ]
        if not courses:
            return None
        costs = [search.starts[course.turns[0].pivot] + course.cost + footing.cost for course in courses]
        course = courses[costs.index(min(costs))]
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
        return Route((start, *on_the_way, end.at), course.length + shuffled, min(costs), climbed, end.level)

    def _tightened(self, course: Course) -> Course:
        return course.tightened()

    def _origin(self, points: Sequence[Point]) -> Point:
        return self._mover.at

    def _standing_room(self, area: BaseGeometry, level: float) -> BaseGeometry:
        """A base passes along a ledge by its rim, but stops only with its centre on a floor."""
        if level:
            parts = self._floors.parts_near(area.envelope)
            tops = [part.outline for part in parts if part.standable and abs(part.top - level) <= EPSILON]
            buried = [part.outline for part in parts if buries(part, level)]
            area = area.intersection(shapely.union_all(tops).difference(shapely.union_all(buried)))
        return _area(area)


class MovesFromRegion(Moves):
    """For a base that may start with its centre anywhere on the ground in a region."""

    def __init__(self, field: Field, mover: Figure, region: BaseGeometry) -> None:
        super().__init__(field, mover)
        self._region = region

    def reach_by_level(self, inches: float) -> dict[float, BaseGeometry]:
        areas = super().reach_by_level(inches)
        ground = [patch for patch in self._floors.patches if patch.level == 0]
        inside = [patch.surely_free(self._region).intersection(self._region) for patch in ground]
        whole = _area(shapely.union_all([*inside, areas.pop(0.0, None)]))
        return areas if whole.is_empty else {0.0: whole, **areas}

    def _horizon(self, inches: float) -> float:
        return math.inf

    def _search(self, horizon: float) -> Search:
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
        network = replace(network, borders=borders).extended(starts, {})
        first = np.flatnonzero(on_ground & inside & (old["border"] >= 0)).tolist()
        return Search(network, dict.fromkeys([*first, *range(len(old), len(network.pivots))], 0.0))

    def _route(self, search: Search, end: Figure, footing: Footing) -> Route | None:
        if self._floors.patches[footing.patch].level == 0 and shapely.intersects_xy(self._region, *end.at):
            height = climb_between(0, end.level)
            return Route((end.at, end.at), 0.0, height, height, end.level)
        return super()._route(search, end, footing)

    def _tightened(self, course: Course) -> Course:
        slid = course.tightened()
        start = slid.turns[0].at
        if shapely.dwithin(self._region, shapely.Point(start.real, start.imag), EPSILON):
            return slid
        return replace(course, turns=[replace(course.turns[0], border=-1), *course.turns[1:]]).tightened()

    def _origin(self, points: Sequence[Point]) -> Point:
        return points[0]


def _area(region: BaseGeometry) -> BaseGeometry:
    return shapely.MultiPolygon(polygons_of(region))
