"""Where a base joins the patches, at the start or the end of a move."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
import shapely

from battlemap.geometry.bases import Figure
from battlemap.geometry.levels import obstruction
from battlemap.geometry.paths.clearance import KeepOut
from battlemap.geometry.paths.floors import Floors
from battlemap.geometry.paths.network import Network, Scope
from battlemap.geometry.paths.patches import SPACING, climb_between
from battlemap.geometry.plane import EPSILON
from battlemap.geometry.ranges import overlaps
from battlemap.geometry.steps import Steps


@dataclass(frozen=True)
class Footing:
    """A point of a patch, and what it costs to get between there and where the base stands."""

    patch: int
    at: complex
    cost: float


class OccupiedFloors:
    """The floors with the enemies on them."""

    def __init__(self, floors: Floors, enemies: Sequence[Figure]) -> None:
        self.floors, self._enemies = floors, enemies
        self._obstacles: dict[int, list[KeepOut]] = {}
        for enemy in enemies:
            obstacle, near = floors.round_base(enemy)
            for index in near:
                if not climb_between(floors.patches[index].level, enemy.level):
                    self._obstacles.setdefault(index, []).append(obstacle)
        self.patches = list(floors.patches)
        for index, obstacles in self._obstacles.items():
            self.patches[index] = self.patches[index].among(obstacles)

    def network_within(self, scope: Scope) -> Steps[Network]:
        enemies = {}
        for patch, obstacles in self._obstacles.items():
            centres, radii = map(np.array, zip(*(obstacle.bounds for obstacle in obstacles), strict=True))
            if near := list(compress(obstacles, scope.meets(centres, radii + 2 * SPACING))):
                enemies[patch] = near
        network = yield from self.floors.network_within(scope)
        return (yield from network.among(enemies))

    def starts(self, mover: Figure) -> list[Footing]:
        """A base that was put down overlapping something first shuffles clear, by up to its radius."""
        return self._footings(mover, 0.0) or self._footings(mover, mover.base.reach)

    def landings(self, end: Figure) -> list[Footing]:
        """None, unless the base can stand there."""
        footings = self._footings(end, 0.0)
        if any(abs(self.patches[each.patch].level - end.level) <= EPSILON for each in footings):
            return footings
        if obstruction(self.floors.parts_near(end.core, end.radius), end):
            return []
        if any(overlaps(end, enemy) for enemy in self._enemies):
            return []
        # A base in contact may be a hair inside the polygon that stands in for an oval.
        largest = max(figure.base.reach for figure in (end, *self._enemies))
        return footings or self._footings(end, 0.02 * largest + 2 * EPSILON)

    def _footings(self, figure: Figure, leeway: float) -> list[Footing]:
        patches, point, at = self.patches, shapely.Point(figure.at), complex(*figure.at)
        near = self.floors.patches_near(point, leeway + EPSILON)
        own = [index for index in near if not climb_between(patches[index].level, figure.level)]
        if leeway:
            found = self._shuffled(point, own, leeway)
        else:
            found = [Footing(index, at, 0.0) for index in own if patches[index].holds(at)]
        return found + [
            Footing(index, found[0].at, found[0].cost + abs(patches[index].level - figure.level))
            for index in near
            if found
            and index not in own
            and patches[index].holds(found[0].at)
            and self.floors.can_climb_through(point, figure.level, patches[index].level)
        ]

    def _shuffled(self, point: shapely.Point, among: Sequence[int], leeway: float) -> list[Footing]:
        window = point.buffer(leeway, cap_style="square")
        room = [(index, self.patches[index].surely_free(window)) for index in among]
        gaps = [(free.distance(point), index, free) for index, free in room if not free.is_empty]
        gap, index, free = min(gaps, key=lambda each: each[:2], default=(math.inf, 0, point))
        if gap > leeway:
            return []
        spot = complex(*shapely.shortest_line(point, free).coords[1])
        return [Footing(index, spot, gap * self.patches[index].rate)]
