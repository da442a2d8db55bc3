"""Moving over a layout: the shortest route for a base, and the area that it can reach."""

from collections.abc import Sequence
from functools import lru_cache

from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.clearance import Footprint, Obstacle
from battlemap.geometry.floors import Floors, Walker
from battlemap.geometry.levels import Levels
from battlemap.geometry.moves import Moves, Route
from battlemap.geometry.network import Network
from battlemap.geometry.parts import Part
from battlemap.geometry.patches import climb_between
from battlemap.geometry.plane import EPSILON, Point

NETWORKS_KEPT = 16


class Ground:
    """Make one for a layout and keep it: the first move of each size of base builds a graph for the rest.

    Without `climb`, everything over a step high is gone round. Without `difficult`, difficult ground is
    as good as any other.
    """

    def __init__(self, parts: Sequence[Part], width: float, depth: float) -> None:
        self.parts, self.width, self.depth = tuple(parts), width, depth
        self.levels = Levels(self.parts)
        self._network = lru_cache(NETWORKS_KEPT)(self._build)
        floors = {0.0} | {part.top for part in self.parts if part.standable or part.climbable}
        lintels = {part.bottom for part in self.parts if part.form == "solid"}
        self._headrooms = sorted({lintel - floor for lintel in lintels for floor in floors if lintel > floor})

    def prepare(self, mover: Figure, *, climb: bool = True, difficult: bool = True) -> None:
        """Build the graph for such a base now, so that its first move is as quick as the others."""
        self._network(self._walker(mover, climb, difficult))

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
        floors, network = self._among(self._walker(mover, climb, difficult), enemies)
        route = Moves(self.levels, floors, network, mover, enemies).route_to(to, level)
        if route is None or not network.borders:
            return route
        # A search over borders is only nearly exact. The better of the two directions is the same for both.
        arrived = Figure(mover.base, to, mover.facing, mover.height, route.level)
        back = Moves(self.levels, floors, network, arrived, enemies).route_to(mover.at, mover.level)
        return back.backwards(route.level) if back and back.cost < route.cost else route

    def moves_from(
        self, mover: Figure, enemies: Sequence[Figure] = (), *, climb: bool = True, difficult: bool = True
    ) -> Moves:
        """For many questions about one start, as in a drag."""
        return Moves(
            self.levels, *self._among(self._walker(mover, climb, difficult), enemies), mover, enemies
        )

    def moves_from_region(
        self, base: Base, region: BaseGeometry, *, climb: bool = True, difficult: bool = True
    ) -> Moves:
        """For a base that may start with its centre anywhere on the ground in a region."""
        mover = Figure(base, (0.0, 0.0))
        return Moves(self.levels, *self._network(self._walker(mover, climb, difficult)), mover, region=region)

    def route_from_region(self, base: Base, region: BaseGeometry, to: Point) -> Route | None:
        return self.moves_from_region(base, region).route_to(to)

    def _walker(self, mover: Figure, climb: bool, difficult: bool) -> Walker:
        # Models that fit under the same things share a graph: each is as tall as the lowest of those allows.
        height = next((room for room in self._headrooms if room >= mover.height - EPSILON), float("inf"))
        own_level = mover.level if climb_between(0, mover.level) else 0.0
        return Walker(Footprint.of(mover.base, mover.facing), height, None if climb else own_level, difficult)

    def _build(self, walker: Walker) -> tuple[Floors, Network]:
        floors = Floors(self.parts, self.width, self.depth, walker)
        return floors, Network.over(floors.patches, floors.borders)

    def _among(self, walker: Walker, enemies: Sequence[Figure]) -> tuple[Floors, Network]:
        floors, network = self._network(walker)
        in_the_way: dict[int, list[Obstacle]] = {}
        for enemy in enemies:
            obstacle = walker.footprint.against_base(enemy)
            for index in floors.patches_near(obstacle.core, obstacle.radius):
                if not climb_between(floors.patches[index].level, enemy.level):
                    in_the_way.setdefault(index, []).append(obstacle)
        return floors, network.among(in_the_way)
