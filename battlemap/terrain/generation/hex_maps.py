"""A new hex map in the manner of a scenario's own: as large, as rough, and with its places as far apart."""

import heapq
from collections import Counter
from collections.abc import Collection, Iterator
from random import Random

from battlemap.geometry.hexes import Hex, from_offset, hex_distance, to_offset
from battlemap.model.hex_plan import HexPlan
from battlemap.model.hexmap import Ground, HexMap, hex_name
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.table import EDGES
from battlemap.terrain.analysis.hex_map_checks import lacks
from battlemap.terrain.editing.hex_painting import bare_plan, hexes_of, painted, with_road

ATTEMPTS = 20
WANDER = 2
"""How many hexes a place may stray from where it was."""
PATCHES: dict[Ground, tuple[int, int]] = {
    "lava": (3, 6),
    "woods": (2, 4),
    "building": (1, 1),
    "rough": (1, 2),
}
"""The least and most hexes in a patch, in the order that they are laid."""


def hex_layout(scenario: Scenario, own: HexPlan, seed: int) -> Layout:
    """The first attempt that lacks nothing, or else the last."""
    for attempt in range(ATTEMPTS):
        maker = _MapMaker(own.on(scenario.table), Random(f"{scenario.name}/{seed}/{attempt}"))
        layout = Layout(
            name=f"{scenario.name[:80]}, seed {seed}",
            table=scenario.table,
            hexes=maker.plan_like(own),
            scenario=scenario.id,
            seed=seed,
        )
        if not lacks(scenario, layout):
            break
    return layout


def _loneliest(hexes: list[Hex], others: list[Hex]) -> Hex:
    """So that patches spread over the map."""
    return max(hexes, key=lambda of: min((hex_distance(of, other) for other in others), default=0))


class _MapMaker:
    def __init__(self, old: HexMap, luck: Random) -> None:
        self.old, self.luck = old, luck
        self.is_flipped = luck.random() < 0.5
        self.hub = (
            min(old.named, key=lambda n: n.kind not in ("entry", "wormhole")).hex if old.named else None
        )
        """What the game turns on. Every other place keeps its distance from this one."""
        self.moved: dict[Hex, Hex] = {}
        self.going = {of: 1 + 20 * luck.random() ** 2 for of in old.hexes}
        """How hard each hex is to build a road through, which is what makes roads wind."""

    def plan_like(self, own: HexPlan) -> HexPlan:
        for of in sorted((named.hex for named in self.old.named), key=lambda of: of != self.hub):
            self._move(of)
        places = [p.but(at=[hex_name(self.moved[of]) for of in hexes_of(p)]) for p in own.places]
        plan, named = bare_plan(*own.size).but(places=places), dict(self.moved)
        paved: set[Hex] = set()
        for road in self.old.roads:
            is_branch = paved and sum(road[0] in other for other in self.old.roads) > 1
            ends = paved if is_branch else {self._move(road[0])}
            course = self._course(self._move(road[-1]), ends, named.values())
            plan, paved = with_road(plan, course), paved | {*course}
        for was, now in named.items():
            plan = painted(plan, [now], self.old.terrain(was))
        for ground, hexes in self._patches(paved | {*named.values()}, named):
            plan = painted(plan, hexes, ground)
        return plan

    def _move(self, of: Hex) -> Hex:
        """Where a place now goes: on the edges that it was on, and as far from the hub as it was."""
        if of in self.moved:
            return self.moved[of]
        old, (column, row) = self.old, to_offset(of)
        about = from_offset(column, old.rows - 1 - row) if self.is_flipped else of
        edges = [old.edge(edge) for edge in EDGES if about in old.edge(edge)]

        def misfit(near: Hex) -> tuple[int, int, float]:
            stretch = 0
            if self.hub is not None and self.hub in self.moved:
                stretch = abs(hex_distance(near, self.moved[self.hub]) - hex_distance(of, self.hub))
            strayed = max(hex_distance(near, about) - WANDER, 0)
            return sum(near not in edge for edge in edges), 2 * stretch + strayed, self.luck.random()

        self.moved[of] = min((near for near in old.hexes if near not in self.moved.values()), key=misfit)
        return self.moved[of]

    def _course(self, start: Hex, ends: Collection[Hex], avoided: Collection[Hex]) -> list[Hex]:
        """The easiest way to the nearest of the ends, listed from there."""
        queue, seen = [(0.0, [start])], {start}
        while queue[0][1][0] not in ends:
            cost, course = heapq.heappop(queue)
            for near in self.old.neighbours(course[0]):
                if near not in seen:
                    seen.add(near)
                    detour = 200 * (near in avoided and near not in ends)
                    heapq.heappush(queue, (cost + self.going[near] + detour, [near, *course]))
        return queue[0][1]

    def _patches(self, taken: set[Hex], named: Collection[Hex]) -> Iterator[tuple[Ground, list[Hex]]]:
        """As much of each ground as there was. Lava keeps off the named hexes, and has rough shores."""
        old, luck = self.old, self.luck
        amounts = Counter(old.terrain(of) for of in old.hexes if of not in named)
        beside = {near for of in self.moved.values() for near in old.neighbours(of)}
        shores: set[Hex] = set()
        laid: list[Hex] = []
        for ground, (least, most) in PATCHES.items():
            barred = taken | beside if ground == "lava" else taken
            free = [of for of in old.hexes if of not in barred]
            hexes: list[Hex] = []
            while free and len(hexes) < amounts[ground]:
                front = (
                    [of for of in free if of in shores and ground == "rough"] if luck.random() < 0.6 else []
                )
                front = [
                    luck.choice(front) if front else _loneliest(luck.choices(free, k=4), [*laid, *hexes])
                ]
                for _ in range(min(luck.randint(least, most), amounts[ground] - len(hexes))):
                    if front := [of for of in front if of in free]:
                        hexes.append(luck.choice(front))
                        free.remove(hexes[-1])
                        front += old.neighbours(hexes[-1])
            taken, laid = taken | {*hexes}, laid + hexes
            shores |= {near for of in hexes for near in old.neighbours(of) if ground == "lava"}
            yield ground, hexes
