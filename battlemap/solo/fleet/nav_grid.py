"""A map of the table for one kind of model: what is closed to it, and what hides it."""

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import numpy as np
import shapely

from battlemap.geometry.arrays import Flags, Points, segments
from battlemap.model.battlefield import Battlefield
from battlemap.model.forces.ships import Element
from battlemap.rules.rulesets.fleet.obstacles import shores

BERTH = 0.6
"""How far the grid keeps from a shore or an edge."""

if TYPE_CHECKING:
    from battlemap.solo.fleet.sea_lanes import SeaLanes


class NavGrid:
    def __init__(self, field: Battlefield, element: Element) -> None:
        self._table = field.table
        self._closed = shapely.union_all([shore.patch.region for shore in shores(field, element)])
        self._open = field.table.region.difference(self._closed).buffer(-BERTH, quad_segs=2)
        screens = [part.outline for part in field.parts if part.sight != "obscures" and part.screens(1)]
        self._screens = shapely.union_all(screens).buffer(-0.4, quad_segs=1)
        shapely.prepare([self._open, self._screens])

    def is_open(self, places: Points) -> Flags:
        return np.asarray(shapely.contains_xy(self._open, places.real, places.imag))

    def is_screened(self, starts: Points, ends: Points) -> Flags:
        """Whether terrain probably hides each end from its start."""
        if self._screens.is_empty or not len(starts):
            return np.zeros(len(starts), dtype=bool)
        return np.asarray(shapely.intersects(self._screens, segments(starts, ends)))

    @cached_property
    def lanes(self) -> "SeaLanes":
        # SciPy is slow to load, and only a goal needs it.
        from battlemap.solo.fleet.sea_lanes import SeaLanes

        return SeaLanes(self._table, self._closed)


@lru_cache(maxsize=6)
def nav_grid_for(field: Battlefield, element: Element) -> NavGrid:
    return NavGrid(field, element)
