"""The moves of a base that is being dragged, which cannot wait for a wide search."""

import math
from functools import cached_property

import numpy as np
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.paths.moves import NEAR, Landing, Moves, Route, all_levels
from battlemap.geometry.paths.point_and_region_searches import Trip
from battlemap.geometry.plane import Point
from battlemap.geometry.steps import Steps

CLOSE = NEAR / 2
"""A search that holds most moves, and is quick even in a crowd. A short reach makes a smaller one first."""


class DraggedMoves(Moves):
    """The same answers, by a few steps at a time, or from whatever has been searched so far."""

    def looking_ahead(self, inches: float) -> Steps[None]:
        """Makes the searches that a drag which costs so much is soon likely to need."""
        for horizon in (CLOSE, self._horizon(NEAR), self._horizon(1.5 * inches)):
            yield from self._searching(horizon)

    def let_go(self) -> None:
        """Forgets the searches that were only begun, which hold far more memory than finished ones."""
        self._begun.clear()

    def reaching(self, inches: float) -> Steps[BaseGeometry]:
        """As `reach`, and kept."""
        if inches not in self._reaches:
            search = yield from self._searching(inches if inches <= CLOSE else self._horizon(inches))
            self._reaches[inches] = all_levels((yield from self._areas(search, inches)))
        return self._reaches[inches]

    @cached_property
    def _reaches(self) -> dict[float, BaseGeometry]:
        return {}

    def route_meanwhile(self, point: Point, level: float) -> Steps[Route | None]:
        """As `route_to`. Until a wide search has been made, a long one looks only between its two ends."""
        if not (landings := self._landings(point, level)):
            return None
        if straight := next(filter(None, map(self._straight, landings)), None):
            return straight
        widest, best = max(self._searches, default=min([*self._begun, CLOSE])), None
        for horizon in dict.fromkeys(max(widest, each) for each in (0, CLOSE, self._horizon(NEAR))):
            if horizon < math.dist(self._mover.at, point):
                continue
            best = yield from self._best_route(horizon, landings)
            if self._is_settled(horizon, best, landings):
                return best
        trip = Trip(self._field, self._mover, point, best.cost if best else 0.0)
        return (yield from trip.routing(point, level))

    def _straight(self, landing: Landing) -> Route | None:
        """Nothing is cheaper than a clear line over open ground."""
        end, footing = landing
        patch = self._field.patches[footing.patch]
        start = next((each for each in self._starts if each.patch == footing.patch), None)
        is_flat = self._mover.level == patch.level == end.level
        if not (start and is_flat and patch.rate == 1) or start.cost or footing.cost:
            return None
        if not patch.fences.clear(np.array([start.at]), np.array([footing.at]))[0]:
            return None
        inches = math.dist(self._mover.at, end.at)
        return Route((self._mover.at, end.at), inches, inches, 0.0, end.level)
