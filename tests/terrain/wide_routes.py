"""Counts a vehicle's routes across a table by trying it at every half inch, in sixteen headings."""

import math

import numpy as np
import shapely
from scipy.signal import fftconvolve
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra
from shapely import affinity

CELL = 0.25
STRIDES = ((1, 0), (2, 1), (1, 1), (1, 2), (0, 1), (-1, 2), (-1, 1), (-2, 1))
"""East and north, in half inches. A rectangle covers the same ground facing either way along one."""


def routes(table, figure, most):
    """How many, up to `most`, keep a vehicle's width from each other across the middle third of the table.

    They may start anywhere on the vehicle's edge, but there are none if it is shut in where it stands.
    """
    # Turned so that the vehicle drives south.
    turn, centre = 270 - figure.facing, table.region.centroid
    region, walls, at = (
        affinity.rotate(shape, turn, centre)
        for shape in (table.region, table.in_the_way(height=figure.height), shapely.Point(figure.at))
    )
    west, south, east, north = np.round(region.bounds, 6)
    length, width = figure.base.length, figure.base.width
    x, y = np.meshgrid(np.arange(west, east + CELL, CELL), np.arange(south, north + CELL, CELL))
    blocked = shapely.intersects_xy(walls.buffer(0.01), x, y)
    blocked[:, [0, -1]] = blocked[-1] = True
    angles = [math.atan2(up, across) for across, up in STRIDES]
    fits = np.array([_fits(blocked, length, width, angle) for angle in angles])
    between = np.add(angles, [*angles[1:], math.pi]) / 2
    pivots = np.array([_fits(blocked, length, width, angle) for angle in between])
    x, y = x[::2, ::2], y[::2, ::2]
    is_start = np.zeros_like(fits)
    is_start[STRIDES.index((0, 1))] = np.abs(y - at.y) < 0.3
    is_out = y <= south + length / 2
    in_the_middle = np.abs(y - (south + north) / 2) <= (north - south) / 6

    if _westmost(fits, pivots, is_start & (np.abs(x - at.x) < 0.3), is_out) is None:
        return 0
    for count in range(most):
        route = _westmost(fits, pivots, is_start, is_out)
        if route is None:
            return count
        track = shapely.MultiPoint(np.column_stack([x[route], y[route]])[in_the_middle[route]])
        fits = fits & ~(in_the_middle & shapely.contains_xy(track.buffer(width - 0.01), x, y))
    return most


def _fits(blocked, length, width, angle):
    """At each half inch, whether the vehicle covers nothing that is blocked. It may touch."""
    reach = math.ceil(math.hypot(length, width) / 2 / CELL)
    offsets = np.arange(-reach, reach + 1) * CELL
    local = (offsets + 1j * offsets[:, None]) * np.exp(-1j * angle)
    body = (np.abs(local.real) < length / 2 - 0.01) & (np.abs(local.imag) < width / 2 - 0.01)
    return (fftconvolve(blocked.astype(float), body.astype(float), "same") < 0.5)[::2, ::2]


def _westmost(fits, pivots, is_start, is_out):
    """The rows and columns of a route that keeps as far west as it can, leaving most room for the next."""
    headings, rows, columns = fits.shape
    poses = np.arange(fits.size).reshape(fits.shape)
    links = []
    for heading, (across, up) in enumerate(STRIDES):
        row, column = np.nonzero(fits[heading])
        stays = (row + up < rows) & (column + across >= 0) & (column + across < columns)
        row, column = row[stays], column[stays]
        drives = fits[heading, row + up, column + across]
        links.append((poses[heading, row, column][drives], poses[heading, row + up, column + across][drives]))
        following = (heading + 1) % headings
        turns = fits[heading] & pivots[heading] & fits[following]
        links.append((poses[heading][turns], poses[following][turns]))
    first, second = map(np.concatenate, zip(*links, strict=True))
    starts = poses[is_start & fits]
    if not len(starts):
        return None
    graph = coo_array((1.2 ** (first % columns), (first, second)), shape=(fits.size, fits.size)).tocsr()
    costs, before, _ = dijkstra(
        graph, directed=False, indices=starts, min_only=True, return_predecessors=True
    )
    exits = poses[fits & is_out]
    if not np.isfinite(costs[exits]).any():
        return None
    route = [exits[costs[exits].argmin()]]
    while before[route[-1]] >= 0:
        route.append(before[route[-1]])
    return np.unravel_index(route, fits.shape)[1:]
