"""A map of the table for one kind of model: what is closed to it, and how far it is round the islands."""

from functools import lru_cache

import numpy as np
import shapely
from scipy.ndimage import distance_transform_edt, map_coordinates
from scipy.sparse.csgraph import dijkstra
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Flags, Floats, Points, segments
from battlemap.geometry.stride_grid import ahead, stride_graph
from battlemap.model.battlefield import Battlefield
from battlemap.model.forces.ships import Element
from battlemap.rules.rulesets.fleet.obstacles import shores

BERTH = 0.6
"""How far the grid keeps from a shore or an edge."""
OVERLAND = 6.0
"""What an inch of closed ground counts as. A goal on an island is then neared by the best shore."""


class NavGrid:
    def __init__(self, field: Battlefield, element: Element) -> None:
        closed = shapely.union_all([shore.region for shore in shores(field, element)])
        self._open = field.table.region.difference(closed).buffer(-BERTH, quad_segs=2)
        screens = [part.outline for part in field.parts if part.sight != "obscures" and part.screens(1)]
        self._screens = shapely.union_all(screens).buffer(-0.4, quad_segs=1)
        shapely.prepare([self._open, self._screens])
        self._xs, self._ys = np.indices([int(side) + 1 for side in field.table.size])
        going = np.where(shapely.intersects_xy(closed, self._xs, self._ys), OVERLAND, 1.0)
        self._links = stride_graph(
            going > 0, lambda x, y: np.hypot(x, y) * (going + ahead(going, x, y, 0)) / 2
        )
        self._distances: dict[tuple[bytes, float], Floats] = {}

    def is_open(self, places: Points) -> Flags:
        return np.asarray(shapely.contains_xy(self._open, places.real, places.imag))

    def is_screened(self, starts: Points, ends: Points) -> Flags:
        """Whether terrain probably hides each end from its start."""
        if self._screens.is_empty or not len(starts):
            return np.zeros(len(starts), dtype=bool)
        return np.asarray(shapely.intersects(self._screens, segments(starts, ends)))

    def way_to(self, place: BaseGeometry, within: float, places: Points) -> Floats:
        """The inches from each of the places to somewhere that near to the goal."""
        key = place.wkb, within
        if key not in self._distances:
            if len(self._distances) > 64:
                self._distances.clear()
            shapely.prepare(place)
            under = shapely.intersects_xy(place.buffer(0.75, quad_segs=2), self._xs, self._ys)
            near = np.flatnonzero(distance_transform_edt(~under) <= max(0.0, within - 1))
            way = dijkstra(self._links, directed=False, indices=near, min_only=True)
            self._distances[key] = np.minimum(way, 999).reshape(self._xs.shape)
        return np.asarray(
            map_coordinates(self._distances[key], [places.real, places.imag], order=1, mode="nearest")
        )


@lru_cache(maxsize=6)
def nav_grid_for(field: Battlefield, element: Element) -> NavGrid:
    return NavGrid(field, element)
