"""How far it is round the islands to a goal, on a grid of whole inches."""

from functools import lru_cache

import numpy as np
import shapely
from scipy.ndimage import distance_transform_edt, map_coordinates
from scipy.sparse.csgraph import dijkstra
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Floats, Points
from battlemap.geometry.stride_grid import ahead, stride_graph
from battlemap.model.table import Table

OVERLAND = 6.0
"""What an inch of closed ground counts as. A goal on an island is then neared by the best shore."""


class SeaLanes:
    def __init__(self, table: Table, closed: BaseGeometry) -> None:
        self._xs, self._ys = np.indices([int(side) + 1 for side in table.size])
        going = np.where(shapely.intersects_xy(closed, self._xs, self._ys), OVERLAND, 1.0)
        self._links = stride_graph(
            going > 0, lambda x, y: np.hypot(x, y) * (going + ahead(going, x, y, 0)) / 2
        )
        self._distances = lru_cache(maxsize=64)(self._measure)

    def _measure(self, outline: bytes, within: float) -> Floats:
        under = shapely.intersects_xy(shapely.from_wkb(outline).buffer(0.75, quad_segs=2), self._xs, self._ys)
        near = np.flatnonzero(distance_transform_edt(~under) <= max(0.0, within - 1))
        way = dijkstra(self._links, directed=False, indices=near, min_only=True)
        return np.asarray(np.minimum(way, 999).reshape(self._xs.shape))

    def way_to(self, outline: bytes, within: float, places: Points) -> Floats:
        """The inches from each of the places to somewhere that near to a goal, which is given as WKB."""
        distances = self._distances(outline, within)
        return np.asarray(map_coordinates(distances, [places.real, places.imag], order=1, mode="nearest"))
