"""Moving over a layout: the shortest route for a base, and the area that it can reach."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.paths.clearance import Footprint
from battlemap.geometry.paths.dragged import DraggedMoves
from battlemap.geometry.paths.end_points import OccupiedFloors
from battlemap.geometry.paths.floors import DIFFICULT_RATE, Floors, Outlines, Walker
from battlemap.geometry.paths.moves import Moves, Route
from battlemap.geometry.paths.patches import climb_between
from battlemap.geometry.paths.point_and_region_searches import MovesFromRegion, Trip
from battlemap.geometry.plane import EPSILON, Point
from battlemap.geometry.terrain_parts import Part

GRAPHS_KEPT = 16


class Ground:
    """Make one for a layout and keep it: the first move of each size of base builds a graph for the rest.

    Without `climb`, everything over a step high is gone round. Without `difficult`, difficult ground is
    as good as any other.
    """

    def __init__(self, parts: Sequence[Part], width: float, depth: float) -> None:
        self.parts, self.width, self.depth = tuple(parts), width, depth
        self._floors = lru_cache(GRAPHS_KEPT)(partial(Floors, Outlines(self.parts), width, depth))
        self._usual_floors = lru_cache(1)(self.floors)  # A unit tries many places for each model.
        floors = {0.0} | {part.top for part in self.parts if part.standable or part.climbable}
        lintels = {part.bottom for part in self.parts if part.form == "solid"}
        self._headrooms = sorted({lintel - floor for lintel in lintels for floor in floors if lintel > floor})

    def floors(self, mover: Figure, *, climb: bool = True, difficult: bool = True) -> Floors:
        """The same object for every base that meets the terrain in the same way."""
        # Models that fit under the same things share a graph: each is as tall as the lowest of those allows.
        height = next((room for room in self._headrooms if room >= mover.height - EPSILON), math.inf)
        own_level = mover.level if climb_between(0, mover.level) else 0.0
        footprint = Footprint.of(mover.base, mover.facing)
        return self._floors(Walker(footprint, height, None if climb else own_level, difficult))

    def route(
        self,
        mover: Figure,
        to: Point,
        *,
        level: float | None = None,
        enemies: Sequence[Figure] = (),
        climb: bool = True,
        difficult: bool = True,
    ) -> Route | None:
        """The cheapest route for the base's centre; None if it cannot get there, or cannot stand there."""
        field = self._field(mover, enemies, climb, difficult)
        route = Trip(field, mover, to).route_to(to, level)
        if route is None or not field.floors.borders:
            return route
        # A search over borders is only nearly exact. The better of the two directions is the same for both.
        there = replace(mover, at=to, level=route.level)
        back = Trip(field, there, mover.at).route_to(mover.at, mover.level)
        if back and back.cost < route.cost - 1e-9:
            return replace(back, points=back.points[::-1], level=route.level)
        return route

    def along(self, stops: Sequence[Figure], enemies: Sequence[Figure] = ()) -> Route | None:
        """Straight from each stop to the next, which needs no search. None unless all of that is open ground.

        It is for bases that stay on one level. One that is not round gives enemies a wide berth.
        """
        mover, points = stops[0], tuple(stop.at for stop in stops)
        level = round(mover.level, 4) if climb_between(0, mover.level) else 0.0
        if any(climb_between(level, stop.level) for stop in stops):
            return None
        line, (room, slow) = shapely.linestrings(points), self._usual_floors(mover).going_at(level)
        if not room.covers(line):
            return None
        length, reach = line.length, mover.reach
        for enemy in enemies:
            detour = math.dist(points[0], enemy.at) + math.dist(enemy.at, points[-1]) - length
            is_near = detour < 2 * (enemy.reach + reach) and not climb_between(level, enemy.level)
            if is_near and line.distance(enemy.core) < enemy.radius + reach - EPSILON:
                return None
        legs = map(shapely.LineString, pairwise(points)) if slow.intersects(line) else ()
        extra = (DIFFICULT_RATE - 1) * sum(slow.intersection(leg).length for leg in legs)
        return Route(points, length, length + extra, 0.0, stops[-1].level)

    def moves_from(self, mover: Figure, enemies: Sequence[Figure] = ()) -> DraggedMoves:
        """For many questions about one start, as in a drag."""
        return DraggedMoves(self._field(mover, enemies, climb=True, difficult=True), mover)

    def moves_from_region(self, base: Base, region: BaseGeometry, *, climb: bool = True) -> Moves:
        """For a base that may start with its centre anywhere on the ground in a region."""
        mover = Figure(base, (0.0, 0.0))
        return MovesFromRegion(self._field(mover, (), climb, difficult=True), mover, region)

    def _field(
        self, mover: Figure, enemies: Sequence[Figure], climb: bool, difficult: bool
    ) -> OccupiedFloors:
        return OccupiedFloors(self.floors(mover, climb=climb, difficult=difficult), enemies)
