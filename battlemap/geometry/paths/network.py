"""The graph that shortest paths run on: pivots, the clear tangents between them, and the border crossings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
import shapely

from battlemap.geometry.arrays import Flags, Floats, Ints, Points
from battlemap.geometry.paths import tangents
from battlemap.geometry.paths.barriers import Fences
from battlemap.geometry.paths.clearance import KeepOut
from battlemap.geometry.paths.patches import Border, Patch, climb_between, lines_of
from battlemap.geometry.paths.tangents import KEY_SPAN, PIVOT, Pivots
from battlemap.geometry.steps import Steps

Stations = Mapping[int, Floats]
"""Distances along borders, by the border's index."""
_RANGES = (np.inf, 12.0, 30.0, 12.0)
_MOVES_A_STEP = 1500


class Scope(NamedTuple):
    """Everywhere that a path of so many inches between two points could go: an ellipse."""

    start: complex
    end: complex
    inches: float

    def meets(self, centres: Points, radii: Floats) -> Flags:
        return np.abs(centres - self.start) + np.abs(centres - self.end) <= self.inches + 2 * radii


@dataclass(frozen=True)
class Links:
    """Straight moves between places on pivots. Keys and places have a row for each end."""

    keys: Floats
    places: Points
    cost: Floats
    patch: Ints
    """-1 for a crossing from one patch to another, which goes nowhere on the map."""

    @classmethod
    def joined(cls, groups: Sequence[Self]) -> Self:
        columns = zip(*((g.keys, g.places, g.cost, g.patch) for g in groups), strict=True)
        return cls(*(np.concatenate(column, axis=-1) for column in columns))

    @cached_property
    def pivots(self) -> Ints:
        return tangents.owners(self.keys)

    def only(self, chosen: Flags) -> Self:
        kept = np.flatnonzero(chosen)
        keys, places = self.keys.take(kept, axis=1), self.places.take(kept, axis=1)
        return type(self)(keys, places, self.cost[kept], self.patch[kept])


_NO_LINKS = Links(np.empty((2, 0)), np.empty((2, 0), complex), np.empty(0), np.empty(0, np.intp))


@dataclass(frozen=True, eq=False)
class Network:
    """Never changed: adding enemies or a start gives a new one, and the layout's own stays cached."""

    patches: Sequence[Patch]
    borders: Sequence[Border]
    pivots: Pivots
    links: Links
    cuts: Floats
    """The sorted keys of places that a path cannot pass on its way round an arc."""

    @classmethod
    def unjoined(cls, patches: Sequence[Patch], borders: Sequence[Border]) -> Self:
        """The pivots of the bare terrain, with no tangents between them yet."""
        corners = [_in_patch(patch.corners, index) for index, patch in enumerate(patches)]
        stations = {index: border.stations() for index, border in enumerate(borders)}
        return cls(patches, borders, np.empty(0, PIVOT), _NO_LINKS, np.empty(0))._with(corners, stations)

    def joined(self, since: int = 0) -> Steps[Self]:
        """With the tangents to every pivot from that index on."""
        links, cuts = [self.links], [self.cuts]
        for index in sorted(set(self._patch_of[since:].tolist()) - {-1}):
            yield
            members = self.members(index)
            fresh = members[members >= since]
            links += yield from self._links(index, fresh, members)
            yield
            cuts += _cuts(self.pivots, fresh, self.patches[index].fences)
        return replace(self, links=Links.joined(links), cuts=np.sort(np.concatenate(cuts), kind="stable"))

    def extended(self, extra: Sequence[Pivots], stations: Stations) -> Steps[Self]:
        """With more pivots, which come straight after the old ones, and more places to cross borders."""
        return self._with(extra, stations).joined(since=len(self.pivots))

    def _with(self, extra: Sequence[Pivots], stations: Stations) -> Self:
        groups, links = [self.pivots, *extra], [self.links]
        count = sum(map(len, groups))
        for index, along in stations.items():
            first, second = self.borders[index].patches
            at = self.borders[index].at(along)
            groups += [_crossing_points(at, patch, index, along) for patch in (first, second)]
            keys = (count + np.arange(2.0 * len(at)).reshape(2, -1)) * KEY_SPAN
            cost = climb_between(self.patches[first].level, self.patches[second].level)
            links.append(Links(keys, np.array([at, at]), np.full(len(at), cost), np.full(len(at), -1)))
            count += 2 * len(at)
        pivots = np.concatenate(groups, dtype=PIVOT)
        return replace(self, pivots=pivots, links=Links.joined(links) if stations else self.links)

    def within(self, scope: Scope) -> Self:
        """Only the pivots in scope, and their links. The others stay, on no patch, to keep the indices."""
        near = scope.meets(self.pivots["at"], self.pivots["radius"])
        pivots = self.pivots.copy()
        pivots["patch"][~near] = -1
        first, second = self.links.pivots
        return replace(self, pivots=pivots, links=self.links.only(near[first] & near[second]))

    def among(self, enemies: Mapping[int, Sequence[KeepOut]]) -> Steps[Self]:
        """With enemies on some patches: less the links that they stand in, and with the ways round them."""
        if not enemies:
            return self
        patches, links, cuts = list(self.patches), self.links, [self.cuts]
        kept = np.ones(len(links.cost), bool)
        for index, obstacles in enemies.items():
            yield
            patch = patches[index] = patches[index].among(obstacles)
            here = np.flatnonzero(links.patch == index)
            kept[here] = yield from _clear(patch.enemy_fences, links.places[:, here])
            cuts += _cuts(self.pivots, self.members(index), patch.enemy_fences)
        blocked = replace(self, patches=patches, links=links.only(kept), cuts=np.concatenate(cuts))
        corners = [
            _in_patch(np.concatenate([o.corners for o in enemies[i]], dtype=PIVOT), i) for i in enemies
        ]
        gaps = yield from self._gaps_between(enemies)
        return (yield from blocked.extended(corners, gaps))

    def members(self, patch: int) -> Ints:
        return np.flatnonzero(self._patch_of == patch)

    def is_uncut(self, keys: Floats, others: Floats) -> Flags:
        """Whether each pair of places is on one pivot, with a free arc between."""
        same_stretch = np.searchsorted(self.cuts, keys) == np.searchsorted(self.cuts, others)
        return np.asarray(same_stretch & (tangents.owners(keys) == tangents.owners(others)))

    @cached_property
    def memo(self) -> dict[object, Any]:
        """For what one route has worked out that the next may need."""
        return {}

    @cached_property
    def _patch_of(self) -> Ints:
        return np.ascontiguousarray(self.pivots["patch"])

    def _links(self, index: int, fresh: Ints, members: Ints) -> Steps[list[Links]]:
        pivots, patch, found = self.pivots, self.patches[index], []
        for ends, normals in tangents.bitangents(pivots, fresh, members):
            at = pivots["at"][ends] + pivots["radius"][ends] * normals
            clear = yield from _clear(patch.fences, at)
            at, keys = at[:, clear], tangents.keys_of(pivots, ends[:, clear], normals[:, clear])
            found.append(Links(keys, at, patch.rate * np.abs(at[1] - at[0]), np.full(at.shape[1], index)))
            yield
        return found

    def _gaps_between(self, enemies: Mapping[int, Sequence[KeepOut]]) -> Steps[Stations]:
        """Places to cross beside enemies that stand on a border, since they may cover the usual ones."""
        if not self.borders:
            return {}
        everyone = list({id(enemy): enemy for group in enemies.values() for enemy in group}.values())
        lines = np.array([border.line for border in self.borders], object)
        cores, radii = np.array([e.core for e in everyone], object), np.array([e.radius for e in everyone])
        whose, where = shapely.STRtree(lines).query(cores, "dwithin", radii)
        stations = {}
        for index in np.unique(where).tolist():
            yield
            border = self.borders[index]
            present = {id(enemy) for patch in border.patches for enemy in enemies.get(patch, ())}
            on_it = [everyone[i] for i in whose[where == index] if id(everyone[i]) in present]
            if on_it:
                covered = shapely.union_all([enemy.drawn(generous=False) for enemy in on_it])
                ends = [
                    gap.interpolate(way * min(0.02, gap.length / 2))
                    for gap in lines_of(border.line.difference(covered))
                    for way in (1, -1)
                ]
                beside = [end for end in ends if shapely.dwithin(end, covered, 0.03)]
                stations[index] = shapely.line_locate_point(border.line, np.array(beside, object))
        return stations


def _clear(fences: Fences, ends: Points) -> Steps[Flags]:
    """Which of the straight moves meet no fence. There is a row for each end."""
    clear = np.ones(ends.shape[1], bool)
    for first in range(0, len(clear), _MOVES_A_STEP):
        yield
        batch = slice(first, first + _MOVES_A_STEP)
        clear[batch] = fences.clear(*ends[:, batch])
    return clear


def _crossing_points(at: Points, patch: int, border: int, along: Floats) -> Pivots:
    """From far off, one crossing is much like the next, so only some of them are joined to distant pivots."""
    pivots = tangents.points(at, patch, border, along)
    if len(at) > 4:
        pivots["range"][:-1] = np.resize(_RANGES, len(at) - 1)
    return pivots


def _in_patch(pivots: Pivots, patch: int) -> Pivots:
    pivots["patch"] = patch
    return pivots


def _cuts(pivots: Pivots, chosen: Ints, fences: Fences) -> list[Floats]:
    arcs = chosen[pivots["radius"][chosen] > 0]
    found = []
    for first in range(0, len(arcs), 200):
        batch = arcs[first : first + 200]
        which, normals = fences.cuts(pivots["at"][batch], pivots["radius"][batch])
        found.append(tangents.keys_of(pivots, batch[which], normals))
    return found
