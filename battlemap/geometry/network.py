"""The graph that shortest paths run on: pivots, the clear tangents between them, and the border crossings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import shapely

from battlemap.geometry import tangents
from battlemap.geometry.clearance import Obstacle
from battlemap.geometry.fences import Fences, Indices, Numbers, Places
from battlemap.geometry.patches import Border, Patch, climb_between, lines_of
from battlemap.geometry.tangents import KEY_SPAN, PIVOT, Pivots

Stations = Mapping[int, Numbers]
"""Distances along borders, by the border's index."""


@dataclass(frozen=True)
class Lanes:
    """Straight moves between places on pivots. Keys and places have a row for each end."""

    keys: Numbers
    places: Places
    cost: Numbers
    patch: Indices
    """-1 for a crossing from one patch to another, which goes nowhere on the map."""

    @classmethod
    def joined(cls, groups: Sequence[Self]) -> Self:
        columns = zip(*((g.keys, g.places, g.cost, g.patch) for g in groups), strict=True)
        return cls(*(np.concatenate(column, axis=-1) for column in columns))


_NO_LANES = Lanes(np.empty((2, 0)), np.empty((2, 0), complex), np.empty(0), np.empty(0, np.intp))


@dataclass(frozen=True, eq=False)
class Network:
    """Never changed: adding enemies or a start gives a new one, and the layout's own stays cached."""

    patches: Sequence[Patch]
    borders: Sequence[Border]
    pivots: Pivots
    lanes: Lanes
    cuts: Numbers
    """The sorted keys of places that a path cannot pass on its way round an arc."""

    @classmethod
    def over(cls, patches: Sequence[Patch], borders: Sequence[Border]) -> Self:
        network = cls(patches, borders, np.empty(0, PIVOT), _NO_LANES, np.empty(0))
        corners = [_in_patch(patch.corners, index) for index, patch in enumerate(patches)]
        return network.extended(corners, {index: border.stations() for index, border in enumerate(borders)})

    def extended(self, extra: Sequence[Pivots], stations: Stations) -> Self:
        """With more pivots, which come straight after the old ones, and more places to cross borders."""
        groups, lanes, cuts = [self.pivots, *extra], [self.lanes], [self.cuts]
        count = sum(map(len, groups))
        for index, along in stations.items():
            first, second = self.borders[index].patches
            at = self.borders[index].at(along)
            groups += [tangents.points(at, patch, index, along) for patch in (first, second)]
            keys = (count + np.arange(2.0 * len(at)).reshape(2, -1)) * KEY_SPAN
            cost = climb_between(self.patches[first].level, self.patches[second].level)
            lanes.append(Lanes(keys, np.stack([at, at]), np.full(len(at), cost), np.full(len(at), -1)))
            count += 2 * len(at)
        pivots = np.concatenate(groups, dtype=PIVOT)
        for index in np.unique(pivots["patch"][len(self.pivots) :]).tolist():
            members = np.flatnonzero(pivots["patch"] == index)
            fresh = members[members >= len(self.pivots)]
            lanes += self._lanes(pivots, index, fresh, members)
            cuts += _cuts(pivots, fresh, self.patches[index].fences)
        return replace(self, pivots=pivots, lanes=Lanes.joined(lanes), cuts=np.sort(np.concatenate(cuts)))

    def among(self, enemies: Mapping[int, Sequence[Obstacle]]) -> Self:
        """With enemies on some patches: less the lanes that they stand in, and with the ways round them."""
        if not enemies:
            return self
        patches, lanes, cuts = list(self.patches), self.lanes, [self.cuts]
        kept = np.ones(len(lanes.cost), bool)
        for index, obstacles in enemies.items():
            patch = patches[index] = patches[index].among(obstacles)
            here = np.flatnonzero(lanes.patch == index)
            kept[here] = patch.enemy_fences.clear(lanes.places[0, here], lanes.places[1, here])
            cuts += _cuts(self.pivots, self.members(index), patch.enemy_fences)
        lanes = Lanes(lanes.keys[:, kept], lanes.places[:, kept], lanes.cost[kept], lanes.patch[kept])
        blocked = replace(self, patches=patches, lanes=lanes, cuts=np.concatenate(cuts))
        corners = [
            _in_patch(np.concatenate([o.corners for o in enemies[i]], dtype=PIVOT), i) for i in enemies
        ]
        return blocked.extended(corners, self._gaps_between(enemies))

    def members(self, patch: int) -> Indices:
        return np.flatnonzero(self._patch_of == patch)

    def is_uncut(self, keys: Numbers, others: Numbers) -> np.ndarray:
        """Whether each pair of places is on one pivot, with a free arc between."""
        same_stretch = np.searchsorted(self.cuts, keys) == np.searchsorted(self.cuts, others)
        return np.asarray(same_stretch & (tangents.owners(keys) == tangents.owners(others)))

    @cached_property
    def _patch_of(self) -> Indices:
        return np.ascontiguousarray(self.pivots["patch"])

    def _lanes(self, pivots: Pivots, index: int, fresh: Indices, members: Indices) -> list[Lanes]:
        patch, found = self.patches[index], []
        for ends, normals in tangents.bitangents(pivots, fresh, members):
            at = pivots["at"][ends] + pivots["radius"][ends] * normals
            clear = patch.fences.clear(at[0], at[1])
            at, keys = at[:, clear], tangents.keys_of(pivots, ends[:, clear], normals[:, clear])
            found.append(Lanes(keys, at, patch.rate * np.abs(at[1] - at[0]), np.full(at.shape[1], index)))
        return found

    def _gaps_between(self, enemies: Mapping[int, Sequence[Obstacle]]) -> Stations:
        """Places to cross beside enemies that stand on a border, since they may cover the usual ones."""
        everyone = list({id(enemy): enemy for group in enemies.values() for enemy in group}.values())
        lines = np.array([border.line for border in self.borders], object)
        cores, radii = np.array([e.core for e in everyone], object), np.array([e.radius for e in everyone])
        close = shapely.distance(lines[:, None], cores) <= radii
        stations = {}
        for index in np.flatnonzero(close.any(axis=1)).tolist():
            border = self.borders[index]
            present = {id(enemy) for patch in border.patches for enemy in enemies.get(patch, ())}
            on_it = [everyone[i] for i in np.flatnonzero(close[index]) if id(everyone[i]) in present]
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


def _in_patch(pivots: Pivots, patch: int) -> Pivots:
    pivots["patch"] = patch
    return pivots


def _cuts(pivots: Pivots, chosen: Indices, fences: Fences) -> list[Numbers]:
    arcs = chosen[pivots["radius"][chosen] > 0]
    found = []
    for first in range(0, len(arcs), 200):
        batch = arcs[first : first + 200]
        which, normals = fences.cuts(pivots["at"][batch], pivots["radius"][batch])
        found.append(tangents.keys_of(pivots, batch[which], normals))
    return found
