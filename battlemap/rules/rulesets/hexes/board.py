"""A hex map under a chart: what each hex costs, where a counter can get to, and what it can see."""

import heapq
import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache

from battlemap.geometry.hexes import Hex, hex_distance, hexes_between
from battlemap.geometry.plane import Point
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.hexmap import HexMap
from battlemap.model.scenarios.deployment import EdgeStretch
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.rulesets.hexes.chart import Chart, chart_in


@dataclass(frozen=True)
class HexPath:
    hexes: tuple[Hex, ...]
    """From the first to the last."""
    cost: float


class ChartedMap:
    def __init__(self, hexmap: HexMap, chart: Chart) -> None:
        self.map, self.chart = hexmap, chart
        holes = {place.hex for place in hexmap.places("wormhole")}
        ground = {of: "clear" if of in holes else hexmap.terrain(of) for of in hexmap.hexes}
        paved = {of for road in hexmap.roads for of in road} - holes
        costs = {of: chart.road if of in paved else getattr(chart, ground[of]) for of in ground}
        self.costs: dict[Hex, float] = {of: cost for of, cost in costs.items() if not isinstance(cost, str)}
        """To enter each hex that can be entered."""
        self._next = {of: [near for near in hexmap.neighbours(of) if near in self.costs] for of in costs}
        self._screens = {of for of in costs if ground[of] in chart.blocks_sight}
        self.cover = frozenset(of for of in costs if ground[of] in chart.gives_cover)
        self._seen: dict[tuple[Hex, int], frozenset[Hex]] = {}

    def hex_of(self, model: Model) -> Hex:
        return _hex_at(self, model.at)

    def hex_at(self, at: Point) -> Hex:
        return _hex_at(self, at)

    def occupants(self, state: State) -> dict[Hex, Model]:
        return {self.hex_of(model): model for model in state.models}

    def empty(self, state: State) -> list[Hex]:
        """Those that a counter could be put in."""
        taken = self.occupants(state)
        return [of for of in self.costs if of not in taken]

    def beside(self, stretch: EdgeStretch) -> list[Hex]:
        """Those along a stretch of the table's edge that can be entered."""
        axis = int(stretch.edge in ("west", "east"))
        low, high = sorted((stretch.start[axis], stretch.end[axis]))
        return [
            of
            for of in self.map.edge(stretch.edge)
            if of in self.costs and low <= self.map.centre(of)[axis] <= high
        ]

    def ways(
        self,
        starts: Mapping[Hex, float],
        barred: Collection[Hex] = (),
        most: float = math.inf,
        until: Hex | None = None,
    ) -> dict[Hex, HexPath]:
        """The cheapest way to each hex, the nearest first. `starts` gives what it costs to be in each."""
        found: dict[Hex, HexPath] = {}
        queue: list[tuple[float, int, tuple[Hex, ...]]] = sorted(
            (paid, 1, (of,)) for of, paid in starts.items()
        )
        while queue and until not in found:
            cost, length, hexes = heapq.heappop(queue)
            if hexes[-1] in found or cost > most + 1e-9:
                continue
            found[hexes[-1]] = HexPath(hexes, cost)
            for near in self._next.get(hexes[-1], ()):
                if near not in found and near not in barred:
                    heapq.heappush(queue, (cost + self.costs[near], length + 1, (*hexes, near)))
        return found

    def costs_to(self, goals: frozenset[Hex]) -> Mapping[Hex, float]:
        """From each hex to the nearest of these, on an empty map."""
        return _costs_to(self, goals)

    def blockers(self, first: Hex, second: Hex) -> tuple[Hex, ...]:
        """What first blocks sight, if anything does. A line along a hexside needs both hexes to block it."""
        return next((step for step in hexes_between(first, second) if self._screens.issuperset(step)), ())

    def in_sight(self, of: Hex, within: int) -> frozenset[Hex]:
        """Without the hex itself."""
        if (of, within) not in self._seen:
            near = (there for there in self._next if 0 < hex_distance(of, there) <= within)
            self._seen[of, within] = frozenset(there for there in near if not self.blockers(of, there))
        return self._seen[of, within]

    def threatened(self, of: Hex, move: float, within: int) -> frozenset[Hex]:
        """What a counter could fire at after such a move, on an empty map."""
        return _threatened(self, of, move, within)

    def to_hit(self, of: Hex) -> int:
        return self.chart.hit_in_cover if of in self.cover else self.chart.hit


@lru_cache(maxsize=4096)
def _hex_at(board: ChartedMap, at: Point) -> Hex:
    return board.map.grid.hex_at(at)


@lru_cache(maxsize=512)
def _costs_to(board: ChartedMap, goals: frozenset[Hex]) -> Mapping[Hex, float]:
    # Searched backwards, a way pays for the hex that it starts in, which the counter need not.
    ways = board.ways({of: board.costs[of] for of in goals if of in board.costs})
    return {of: way.cost - board.costs[of] for of, way in ways.items()}


@lru_cache(maxsize=2048)
def _threatened(board: ChartedMap, of: Hex, move: float, within: int) -> frozenset[Hex]:
    return frozenset[Hex]().union(
        *(board.in_sight(there, within) for there in board.ways({of: 0}, most=move))
    )


_board = lru_cache(maxsize=8)(ChartedMap)


def board_of(state: State) -> ChartedMap:
    if state.scene.hexes is None:
        raise Refusal("The hex rules need a scenario with a map of `hexes`")
    return _board(state.scene.hexes, chart_in(state))
