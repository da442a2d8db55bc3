"""A table and its sides, cell by cell. Each array is worked out when it is first asked for."""

from copy import copy
from functools import cached_property, lru_cache
from typing import Self

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Flags, Floats
from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.levels import stops
from battlemap.geometry.plane import EPSILON
from battlemap.model.battlefield import Battlefield
from battlemap.model.lengths import TROOPER_BASE
from battlemap.model.scenarios.deployment import Deployment
from battlemap.terrain.analysis.cells import Cells
from battlemap.terrain.analysis.starts_and_goals import Start, ZoneLevel, plain_deployment, starts_of
from battlemap.terrain.analysis.walking_distances import Walk, WalkingGrid

_FINER = 3
"""A zone's view is found on finer cells, or a thin ray through a window would slip between their centres."""
_CENTRES = np.s_[1::_FINER, 1::_FINER]


class CellMaps:
    def __init__(self, field: Battlefield, deployment: Deployment | None, base: Base = TROOPER_BASE) -> None:
        self.field, self.model = field, Figure(base, (0.0, 0.0))
        self.deployment = deployment or plain_deployment(field.table)
        self.cells = Cells.over(field.table)
        self._fine = self.cells.finer(_FINER)
        self.starts = starts_of(self.deployment)
        self.radius = min(base.length, base.width) / 2
        self._solids: dict[float, BaseGeometry] = {}
        self._blocked: dict[float, Flags] = {}
        self._seen: dict[tuple[tuple[ZoneLevel, ...], float], Flags] = {}
        self._walks: dict[tuple[ZoneLevel, ...], Walk] = {}

    def for_sides(self, deployment: Deployment) -> Self:
        """The same terrain under another deployment, with all that has been worked out about it."""
        other = copy(self)
        other.deployment, other.starts = deployment, starts_of(deployment)
        return other

    @cached_property
    def terrain(self) -> BaseGeometry:
        """The footprint of every piece but the roads."""
        pieces = zip(self.field.pieces, self.field.regions, strict=True)
        return shapely.union_all([r for piece, r in pieces if piece.kind != "road"]) & self.field.table.region

    @cached_property
    def covered(self) -> Floats:
        return self.cells.share_inside(self.terrain)

    def solid(self, level: float = 0.0) -> BaseGeometry:
        """What a model at that level cannot stand in."""
        if level not in self._solids:
            parts = [part for part in self.field.parts if stops(part, level, self.model.height)]
            self._solids[level] = shapely.union_all([part.outline for part in parts])
        return self._solids[level]

    @cached_property
    def open(self) -> Flags:
        """The ground that is not inside anything solid."""
        return ~self.cells.inside(self.solid())

    def room(self, patch: ZoneLevel) -> Flags:
        """Where the base's centre can be, with all of it in the patch and clear of terrain."""
        reach = self.radius - EPSILON
        if patch.level not in self._blocked:
            self._blocked[patch.level] = self.cells.near(self.solid(patch.level), reach)
        return self.cells.inside(patch.region.buffer(-reach)) & ~self._blocked[patch.level]

    @cached_property
    def standing(self) -> Flags:
        """Where the base fits on the ground."""
        return self.room(ZoneLevel(self.field.table.region))

    def half_of(self, start: Start) -> Floats:
        """The side's share of each cell: it has those nearest to where it begins, and ties are split."""
        shares = _shares(self.cells, tuple(each.region for each in self.starts))
        return np.asarray(shares[self.starts.index(start)])

    def seen_by(self, start: Start) -> Flags:
        """The cells where a model on the ground is seen from somewhere in the side's zone."""
        return self._view(start, 0.0)[_CENTRES]

    def exposed(self, start: Start, level: float = 0.0) -> Flags:
        """The cells where some of a base is seen from the zone of one of the side's enemies."""
        seen = np.zeros(self._fine.shape, dtype=bool)
        for enemy in self.starts:
            if enemy is not start:
                seen |= self._view(enemy, level)
        # What is seen goes on a little beyond the last centre in it.
        return self._fine.within_reach(seen, self.radius + min(self._fine.cell) / 4)[_CENTRES]

    def _view(self, start: Start, level: float) -> Flags:
        if (start.patches, level) not in self._seen:
            height = self.model.height
            views = [
                self.field.sightlines.viewshed_from_region(
                    patch.region, height, level + height, patch.level, across=2 * self.radius
                )
                for patch in start.patches
            ]
            outlines = [outline for view in views for outline in view.polygons]
            self._seen[start.patches, level] = self._fine.count(outlines) > 0
        return self._seen[start.patches, level]

    def standing_room(self, start: Start) -> tuple[Flags, Flags]:
        """Where a base fits in the side's zone, and where it is also hidden from every enemy zone."""
        room, hidden = np.zeros((2, *self.cells.shape), dtype=bool)
        for patch in start.patches:
            fits = self.room(patch)
            room |= fits
            hidden |= fits & ~self.exposed(start, patch.level)
        return room, hidden

    @cached_property
    def walking_grid(self) -> WalkingGrid:
        return WalkingGrid(self.field, self.cells, self.model)

    def walk(self, start: Start) -> Walk:
        if start.patches not in self._walks:
            rooms = [self.room(patch) & (self.walking_grid.height == patch.level) for patch in start.patches]
            self._walks[start.patches] = self.walking_grid.walk_from(np.logical_or.reduce(rooms))
        return self._walks[start.patches]


@lru_cache(maxsize=8)
def _shares(cells: Cells, regions: tuple[BaseGeometry, ...]) -> Floats:
    away = np.array([cells.distances_to(cells.inside(each)) for each in regions])
    nearest = away <= away.min(axis=0, initial=np.inf) + EPSILON
    return np.asarray(nearest / nearest.sum(axis=0))
