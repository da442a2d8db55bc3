"""A layout as one base meets it: a floor for each level, cut into patches and joined by borders.

A base counts as resting on a roof up to 1% of its radius before its rim touches it.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np
import shapely
from scipy.sparse import lil_array
from scipy.sparse.csgraph import connected_components
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Figure
from battlemap.geometry.levels import lies_at, stops
from battlemap.geometry.paths.clearance import Footprint, KeepOut, grown
from battlemap.geometry.paths.network import Network, Scope
from battlemap.geometry.paths.patches import Border, Patch, climb_between, clipped, lines_of
from battlemap.geometry.plane import EPSILON, STEP, polygons_of
from battlemap.geometry.steps import Steps, finished
from battlemap.geometry.terrain_parts import Part

DIFFICULT_RATE = 2.0
_BASES_KEPT = _SHAPES_KEPT = 512
_JOINED_WHOLE = 2500
"""With more pivots than this, a short move joins up only those near it, and not the whole table's."""
_NEAR_JOINS = 4
"""So do the first few on any table, since many a game has no more."""


@dataclass(frozen=True)
class Walker:
    """Everything about a move that decides the shape of the floors."""

    footprint: Footprint
    height: float
    keeps_to: float | None
    """The level that it stays within a step of, if it does not climb."""
    slowed: bool
    """Whether difficult ground costs it extra."""


class Outlines:
    """The shapes of the terrain that are the same for every base."""

    def __init__(self, parts: Sequence[Part]) -> None:
        self.parts = parts
        self._tree = shapely.STRtree([part.outline for part in parts])
        self.union = lru_cache(_SHAPES_KEPT)(_union)
        self.exposed = lru_cache(_SHAPES_KEPT)(self._exposed)

    def near(self, thing: BaseGeometry, inches: float = 0.0) -> list[Part]:
        return [self.parts[index] for index in sorted(self._tree.query(thing, "dwithin", inches).tolist())]

    def _exposed(self, tops: tuple[Part, ...], level: float) -> BaseGeometry:
        """As much of those tops as has nothing standing on it."""
        outlines = _union(tops)
        solids = (part for part in self.near(outlines) if part.form == "solid")
        above = [part for part in solids if part.bottom - EPSILON <= level < part.top - EPSILON]
        # Opening the shape removes the slivers that rounding leaves along a shared face.
        return grown(grown(outlines.difference(_union(above)), -EPSILON), EPSILON)


def _union(parts: Sequence[Part]) -> BaseGeometry:
    return shapely.union_all([part.outline for part in parts])


class Floors:
    def __init__(self, outlines: Outlines, width: float, depth: float, walker: Walker) -> None:
        self._outlines, self.walker, self.parts_near = outlines, walker, outlines.near
        self.diagonal = math.hypot(width, depth)
        self._table = walker.footprint.on_table(width, depth)
        self._tops: dict[float, list[Part]] = {}
        for part in filter(self._carries, outlines.parts):
            self._tops.setdefault(round(part.top, 4), []).append(part)
        self._supports = {level: self._support(tops, level) for level, tops in sorted(self._tops.items())}
        self.patches = list(self._patches(self._table, 0.0))
        for level, support in self._supports.items():
            self.patches += self._patches(support.intersection(self._table), level)
        self._going: dict[float, tuple[BaseGeometry, BaseGeometry]] = {}
        self._regions = shapely.STRtree([patch.region for patch in self.patches])
        self._near_joins_left = _NEAR_JOINS
        self.round_base = lru_cache(_BASES_KEPT)(self._round_base)

    def _round_base(self, other: Figure) -> tuple[KeepOut, list[int]]:
        """Where another base keeps the centre out, and the patches under or over that."""
        obstacle = self.walker.footprint.against_base(other)
        return obstacle, self.patches_near(obstacle.core, obstacle.radius)

    @cached_property
    def borders(self) -> list[Border]:
        return [*self._changes_of_going(), *self._changes_of_level()]

    @cached_property
    def network(self) -> Network:
        return finished(self._unjoined.joined())

    def expect_many_moves(self) -> None:
        """The next one joins up the whole table, if any would, so that none after it has to."""
        self._near_joins_left = 0

    def network_within(self, scope: Scope) -> Steps[Network]:
        if scope.inches == math.inf:
            return self.network
        is_too_soon = self._near_joins_left > 0
        if (is_too_soon or len(self._unjoined.pivots) > _JOINED_WHOLE) and "network" not in vars(self):
            self._near_joins_left -= 1
            return (yield from self._unjoined.within(scope).joined())
        return self.network.within(scope)

    @cached_property
    def _unjoined(self) -> Network:
        return Network.unjoined(self.patches, self.borders)

    def going_at(self, level: float) -> tuple[BaseGeometry, BaseGeometry]:
        """Where a centre can be on that level, and the part of that which is difficult."""
        if level not in self._going:
            patches = [patch for patch in self.patches if patch.level == level]
            room = shapely.union_all([patch.widest for patch in patches])
            slow = shapely.union_all([patch.region for patch in patches if patch.rate > 1])
            shapely.prepare([room, slow])
            self._going[level] = room, slow
        return self._going[level]

    def patches_near(self, thing: BaseGeometry, inches: float) -> list[int]:
        return sorted(self._regions.query(thing, "dwithin", inches).tolist())

    def island(self, patch: int, at: complex) -> int:
        """A number shared by all the places that the terrain lets a base move between."""
        owners, pieces, islands = self._islands
        own = np.flatnonzero(owners == patch)
        return int(islands[own[shapely.distance(pieces[own], shapely.Point(at.real, at.imag)).argmin()]])

    @cached_property
    def _islands(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The separate pieces of every patch: whose each is, its polygon, and its island."""
        pieces, owners = shapely.get_parts([patch.widest for patch in self.patches], return_index=True)
        tree, joined = shapely.STRtree(pieces), lil_array((len(pieces), len(pieces)))
        shapely.prepare(pieces)
        for border in self.borders:
            middle = border.line.interpolate(0.5, normalized=True)
            near = [piece for piece in tree.query(middle.buffer(EPSILON)) if owners[piece] in border.patches]
            sides = [piece for piece in near if shapely.dwithin(pieces[piece], middle, EPSILON)]
            for first, second in pairwise(sides):
                joined[first, second] = 1
        return owners, pieces, connected_components(joined, directed=False)[1]

    def can_climb_through(self, point: shapely.Point, level: float, other: float) -> bool:
        """Whether a base can go straight up or down between two levels, by the upper floors at that point."""
        low, high = sorted((level, other))
        between = [part for part in self.parts_near(point) if low + EPSILON < part.top and part.bottom < high]
        floors = [part for part in between if part.form != "area"]
        return (
            self.walker.keeps_to is None
            and any(abs(part.top - high) <= EPSILON for part in floors)
            and all(part.form == "slab" and part.climbable and not self._is_roof(part) for part in floors)
        )

    def _is_roof(self, slab: Part) -> bool:
        """A room is entered by its doors, not through its roof."""
        middle = slab.outline.point_on_surface()
        return any(
            wall.encloses and wall.encloses.intersects(middle) and slab.top >= wall.top - EPSILON
            for wall in self.parts_near(slab.outline)
        )

    @cached_property
    def _span(self) -> float:
        """Parts farther apart than this never touch the base together."""
        footprint = self.walker.footprint
        return 2.5 * (footprint.radius + max(map(abs, footprint.vertices))) + 0.1

    def _carries(self, part: Part) -> bool:
        """Whether the part's top needs a floor. Something low is only walked over, unless it leads on."""
        kept = self.walker.keeps_to
        if part.top <= EPSILON or not (part.standable or (part.climbable and part.form == "solid")):
            return False
        if kept is not None and (climb_between(kept, part.top) or not part.standable):
            return False
        return part.top > STEP + EPSILON or (
            part.standable
            and any(
                other.movement == "impassable"
                if other.form == "area"
                else other.top > STEP + EPSILON and kept != 0
                for other in self.parts_near(part.outline, self._span)
            )
        )

    def _support(self, tops: Sequence[Part], level: float) -> BaseGeometry:
        """Where the base rests on those tops, if only by its rim: it is up as soon as it is against them."""
        exposed = self._outlines.exposed(tuple(tops), level)
        return grown(self.walker.footprint.against(exposed).drawn(generous=True), EPSILON / 2)

    def _stops(self, part: Part, level: float) -> bool:
        kept, height = self.walker.keeps_to, self.walker.height
        if kept is not None and part.form == "solid":
            level = min(level, kept)
        return stops(part, level, height)

    def _patches(self, floor: BaseGeometry, level: float) -> Iterator[Patch]:
        slow = self._difficult(floor, level)
        for rate, going in ((1.0, floor.difference(slow)), (DIFFICULT_RATE, floor.intersection(slow))):
            for region in polygons_of(going):
                if region.area > 1e-6:
                    yield Patch(level, rate, region, self._terrain(region, level))

    def _terrain(self, region: BaseGeometry, level: float) -> KeepOut:
        near = self.parts_near(region, self._span)
        stopping = tuple(part for part in near if self._stops(part, level))
        return self.walker.footprint.against(self._outlines.union(stopping))

    def _difficult(self, floor: BaseGeometry, level: float) -> BaseGeometry:
        """Where a centre is in difficult ground: not on a plank, a crate or a bridge that stands in it."""
        found: list[BaseGeometry] = []
        for part in self.parts_near(floor) if self.walker.slowed else ():
            if part.movement != "difficult":
                continue
            if part.form != "area" and lies_at(part, level):
                found.append(part.outline)
            elif part.form == "area" and not climb_between(part.bottom, level):
                decks = [
                    deck.outline
                    for deck in self.parts_near(part.outline)
                    if deck.standable and EPSILON < deck.top - part.bottom <= STEP + EPSILON
                ]
                found.append(part.outline.difference(shapely.union_all(decks)))
        return shapely.union_all(found) if found else shapely.Polygon()

    def _changes_of_going(self) -> Iterator[Border]:
        for index, patch in enumerate(self.patches):
            if patch.rate > 1:
                edge = patch.region.boundary.intersection(patch.widest)
                for other in self.patches_near(edge, EPSILON):
                    if self.patches[other].level == patch.level and self.patches[other].rate == 1:
                        yield from self._borders(edge, index, other)

    def _changes_of_level(self) -> Iterator[Border]:
        for level, support in self._supports.items():
            ladders = [part for part in self._tops[level] if part.climbable and self.walker.keeps_to is None]
            is_all_climbable = len(ladders) == len(self._tops[level])
            climbable = grown(support if is_all_climbable else self._support(ladders, level), EPSILON)
            for index, patch in enumerate(self.patches):
                if patch.level != level:
                    continue
                edge = support.boundary.intersection(patch.widest)
                for other in self.patches_near(edge, 0):
                    below = self.patches[other].level
                    if below < level:
                        way = edge.intersection(climbable) if climb_between(level, below) else edge
                        yield from self._borders(
                            way.difference(self._ceilings(way, below, level)), index, other
                        )

    def _ceilings(self, edge: BaseGeometry, low: float, high: float) -> BaseGeometry:
        """What would be in the way of a base going from one level up to the other."""
        between = [
            part.outline
            for part in self.parts_near(edge)
            if part.form != "area" and low + STEP < part.top - EPSILON and low < part.bottom <= high
        ]
        return shapely.union_all(between) if between else shapely.Polygon()

    def _borders(self, edge: BaseGeometry, first: int, second: int) -> Iterable[Border]:
        if edge.is_empty:
            return ()
        west, south, east, north = edge.bounds
        window = shapely.box(west - 1, south - 1, east + 1, north + 1)
        shared = edge.intersection(clipped(self.patches[second].widest, window))
        return (Border(line, (first, second)) for line in lines_of(shared))
