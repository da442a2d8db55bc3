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
from battlemap.geometry.floors import Floors
from battlemap.geometry.levels import Levels, buries
from battlemap.geometry.network import Network, Stations
from battlemap.geometry.patches import SPACING, Border, climb_between, lines_of
from battlemap.geometry.plane import EPSILON, Point, polygons_of
from battlemap.geometry.ranges import overlaps
from battlemap.geometry.reach import reached
from battlemap.geometry.search import Search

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

    def backwards(self, level: float) -> "Route":
        return replace(self, points=self.points[::-1], level=level)


@dataclass(frozen=True)
class Footing:
    """A point of a patch where a base can join it, with what it costs to get there."""

    patch: int
    at: complex
    cost: float


class Moves:
    """Made by `Ground.moves_from`. The search is done once, so each question after that is quick."""

    def __init__(
        self,
        levels: Levels,
        floors: Floors,
        network: Network,
        mover: Figure,
        enemies: Sequence[Figure] = (),
        region: BaseGeometry | None = None,
    ) -> None:
        """The network already has the enemies in it. With a region, the mover starts anywhere in that."""
        self._levels, self._floors, self._network = levels, floors, network
        self._mover, self._enemies, self._region = mover, enemies, region
        self._search = self._search_from_mover() if region is None else self._search_from(region)

    def route_to(self, point: Point, level: float | None = None) -> Route | None:
        """The cheapest route that puts the centre there, at that level or else at the cheapest."""
        ends = [
            replace(self._mover, at=point, level=each)
            for each in self._levels.at(self._mover.moved_to(point))
        ]
        routes = [
            route
            for end in ends
            if level is None or abs(end.level - level) <= EPSILON
            for footing in self._landings(end)
            if (route := self._route(end, footing))
        ]
        # Of a low bridge and the ground under it, which cost the same, a player means the bridge.
        return min(routes, key=lambda route: route.cost - EPSILON * route.level, default=None)

    def reach(self, inches: float) -> BaseGeometry:
        """Everywhere that the centre can end a move of that many inches, at any level."""
        areas = list(self.reach_by_level(inches).values())
        return areas[0] if len(areas) == 1 else shapely.MultiPolygon(polygons_of(shapely.union_all(areas)))

    def reach_by_level(self, inches: float) -> dict[float, BaseGeometry]:
        """The same for each level, lowest first. Something low that is just walked over counts as ground."""
        found: dict[float, list[BaseGeometry]] = {}
        for patch, area in reached(self._search, inches) if self._search else ():
            found.setdefault(patch.level, []).extend(polygons_of(area))
        areas = {
            level: self._standing_room(shapely.union_all(found[level]), level) for level in sorted(found)
        }
        return {level: area for level, area in areas.items() if not area.is_empty}

    def _standing_room(self, area: BaseGeometry, level: float) -> BaseGeometry:
        """A base passes along a ledge by its rim, but stops only with its centre on a floor."""
        if level:
            parts = self._levels.touching(area)
            tops = [part.outline for part in parts if part.standable and abs(part.top - level) <= EPSILON]
            buried = [part.outline for part in parts if buries(part, level)]
            area = area.intersection(shapely.union_all(tops).difference(shapely.union_all(buried)))
        return shapely.MultiPolygon(polygons_of(area))

    def _landings(self, end: Figure) -> list[Footing]:
        footings = self._footings(end, 0.0)
        if any(abs(self._network.patches[each.patch].level - end.level) <= EPSILON for each in footings):
            return footings
        if self._levels.obstruction(end) or any(overlaps(end, enemy) for enemy in self._enemies):
            return []
        # A base in contact may be a hair inside the polygon that stands in for an oval.
        largest = max(figure.base.reach for figure in (end, *self._enemies))
        return footings or self._footings(end, 0.02 * largest + 2 * EPSILON)

    def _footings(self, figure: Figure, leeway: float) -> list[Footing]:
        """Where the figure joins the patches. If it overlaps something, it may shuffle clear by `leeway`."""
        patches, point, at = self._network.patches, shapely.Point(figure.at), complex(*figure.at)
        near = self._floors.patches_near(point, leeway + EPSILON)
        own = [index for index in near if not climb_between(patches[index].level, figure.level)]
        found = [Footing(index, at, 0.0) for index in own if patches[index].holds(at)]
        if not found and leeway:
            window = point.buffer(leeway, quad_segs=1)
            room = [(patches[index].surely_free(window), index) for index in own]
            gaps = [(free.distance(point), index, free) for free, index in room if not free.is_empty]
            gap, index, free = min(gaps, key=lambda each: each[:2], default=(math.inf, 0, point))
            if gap <= leeway:
                spot = complex(*shapely.shortest_line(point, free).coords[1])
                found = [Footing(index, spot, gap * patches[index].rate)]
        return found + [
            Footing(index, found[0].at, found[0].cost + abs(patches[index].level - figure.level))
            for index in near
            if found
            and index not in own
            and patches[index].holds(found[0].at)
            and self._floors.can_climb_through(point, figure.level, patches[index].level)
        ]

    def _search_from_mover(self) -> Search | None:
        footings = self._footings(self._mover, self._mover.base.reach)
        if not footings:
            return None
        first = len(self._network.pivots)
        starts = [tangents.points(np.array([footing.at]), footing.patch) for footing in footings]
        self._spent = {first + number: footing.cost for number, footing in enumerate(footings)}
        return Search(self._network.extended(starts, self._nearest_crossings(footings)), self._spent)

    def _nearest_crossings(self, footings: Sequence[Footing]) -> Stations:
        """The usual crossings are too far apart for a base that starts right beside a border."""
        point, own = shapely.Point(footings[0].at.real, footings[0].at.imag), {f.patch for f in footings}
        return {
            index: np.array([border.line.project(point)])
            for index, border in enumerate(self._network.borders)
            if own.intersection(border.patches) and shapely.dwithin(border.line, point, 2 * SPACING)
        }

    def _search_from(self, region: BaseGeometry) -> Search | None:
        """A path out of the region leaves by its edge, or climbs from somewhere inside it."""
        network = self._network
        borders, starts = list(network.borders), []
        for index, patch in enumerate(network.patches):
            for line in lines_of(region.boundary.intersection(patch.widest)) if patch.level == 0 else ():
                borders.append(Border(line, (index, index)))
                along = borders[-1].stations()
                starts.append(tangents.points(borders[-1].at(along), index, len(borders) - 1, along))
        old = network.pivots
        on_ground = np.array([patch.level == 0 for patch in network.patches], bool)[old["patch"]]
        inside = (
            on_ground & (old["border"] >= 0) & shapely.intersects_xy(region, old["at"].real, old["at"].imag)
        )
        network = replace(network, borders=borders).extended(starts, {})
        self._spent = dict.fromkeys(
            [*np.flatnonzero(inside).tolist(), *range(len(old), len(network.pivots))], 0.0
        )
        return Search(network, self._spent) if self._spent else None

    def _route(self, end: Figure, footing: Footing) -> Route | None:
        if (
            self._region
            and self._network.patches[footing.patch].level == 0
            and shapely.intersects_xy(self._region, *end.at)
        ):
            height = climb_between(0, end.level)
            return Route((end.at, end.at), 0.0, height, height, end.level)
        if not self._search:
            return None
        network = self._search.network
        ways: dict[tuple[int, ...], list[tuple[int, float, float]]] = {}
        for arrival in self._search.arrivals(footing.at, footing.patch, SPACING if network.borders else 0):
            stops = self._search.stops(arrival)
            ways.setdefault(
                tuple(b for stop in stops if (b := network.pivots["border"][stop[0]]) >= 0), stops
            )
            if len(ways) == _RIVALS:
                break
        courses = [self._course(network, stops, footing).tightened() for stops in ways.values()]
        best = min(courses, key=lambda course: course.cost + self._spent[course.turns[0].pivot], default=None)
        return self._described(best, end, footing) if best else None

    def _course(self, network: Network, stops: list[tuple[int, float, float]], footing: Footing) -> Course:
        course = Course.through(network, stops, Turn(footing.at, footing.patch))
        first, *rest = course.turns
        if (
            0 <= first.border < len(self._network.borders)
        ):  # Sliding this start could take it out of the region.
            return replace(course, turns=[replace(first, border=-1), *rest])
        return course

    def _described(self, course: Course, end: Figure, footing: Footing) -> Route:
        points = course.points()
        start = self._mover.at if self._region is None else points[0]
        shuffled = math.dist(start, points[0]) + math.dist(points[-1], end.at)
        climbed = sum(
            climb_between(*pair) for pair in pairwise([self._mover.level, *course.levels, end.level])
        )
        cost = self._spent[course.turns[0].pivot] + course.cost + footing.cost
        between = [
            b for a, b in pairwise([start, *points]) if min(math.dist(a, b), math.dist(b, end.at)) > 1e-5
        ]
        return Route((start, *between, end.at), course.length + shuffled, cost, climbed, end.level)
