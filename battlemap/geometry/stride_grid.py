"""Walks over a grid in sixteen directions, for when thousands are wanted and none need be exact.

Such a walk is at most 3% longer than the true one. `paths` finds exact routes.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.sparse import csr_array
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Flags, Floats
from battlemap.geometry.plane import polygons_of

T = TypeVar("T", bound=np.generic)

STRIDES = ((0, 1), (1, 0), (1, 1), (1, -1), (1, 2), (1, -2), (2, 1), (2, -1))
"""In rows and columns. The other eight are their opposites."""


def ahead(grid: NDArray[T], rows: int, columns: int, beyond: float) -> NDArray[T]:
    """For each cell, the value that is so many rows and columns on, or `beyond` if that is off the grid."""
    padded = np.full((grid.shape[0] + 4, grid.shape[1] + 4), beyond, grid.dtype)
    padded[2:-2, 2:-2] = grid
    return padded[2 + rows :, 2 + columns :][: grid.shape[0], : grid.shape[1]]


def covered(region: BaseGeometry, xs: Floats, ys: Floats) -> Flags:
    """Which points of a grid are in a region or on its edge. There is a row for each y."""
    found = np.zeros((len(ys), len(xs)), dtype=bool)
    for polygon in polygons_of(region):
        west, south, east, north = polygon.bounds
        rows = slice(ys.searchsorted(south), ys.searchsorted(north, "right"))
        columns = slice(xs.searchsorted(west), xs.searchsorted(east, "right"))
        found[rows, columns] |= shapely.intersects_xy(polygon, xs[columns], ys[rows, None])
    return found


def stride_graph(is_node: Flags, cost_of: Callable[[int, int], Floats]) -> "csr_array[np.float64]":
    """Links the nodes, which are numbered row by row. Each link is given one way round only.

    `cost_of` a stride is for every cell that it may start from, and is NaN where it is barred.
    """
    numbers = np.where(is_node, is_node.cumsum().reshape(is_node.shape) - 1, -1).astype(np.int32)
    onto = np.column_stack([ahead(numbers, *stride, -1)[is_node] for stride in STRIDES])
    costs = np.column_stack([cost_of(*stride)[is_node] for stride in STRIDES])
    is_open = (onto >= 0) & ~np.isnan(costs)
    first_of_row = np.append(0, is_open.sum(axis=1).cumsum()).astype(np.int32)
    return csr_array((costs[is_open], onto[is_open], first_of_row), shape=(len(onto), len(onto)))


def trail_to(node: int, before: NDArray[np.integer[Any]]) -> list[int]:
    """The nodes from where a search began, given the one that each was reached from."""
    trail = [node]
    while before[trail[-1]] >= 0:
        trail.append(int(before[trail[-1]]))
    return trail[::-1]
