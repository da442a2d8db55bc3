"""Getting out of a gap too narrow for a node of the grid, from which no walk on the grid is a true one."""

import math
from collections.abc import Iterator

import numpy as np

from battlemap.geometry.bases import Figure
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.table.routes import route_through
from battlemap.solo.troops.nav_grid import SHUFFLE, NavGrid, climbs

BEARINGS = 16
FREEDOM = 0.1
"""The share of its worth that a model would give to be back on the grid."""


def is_off_the_grid(grid: NavGrid, model: Model) -> bool:
    return bool(abs(grid.at[grid.nearest(model.figure)] - complex(*model.at)) > SHUFFLE)


def ways_out(view: State, grid: NavGrid, model: Model, inches: float) -> Iterator[tuple[Figure, float]]:
    """The nearest node on each bearing that the referee's own routes can get it to, and the cost of that."""
    nodes = grid.around(model.figure, inches)
    nodes = nodes[grid.is_firm[nodes] & (climbs(grid.level[nodes], model.level) == 0)]
    nodes = nodes[np.argsort(abs(grid.at[nodes] - complex(*model.at)), kind="stable")]
    turns = np.angle(grid.at[nodes] - complex(*model.at)) / math.tau
    _, firsts = np.unique(np.round(turns * BEARINGS) % BEARINGS, return_index=True)
    for node in nodes[np.sort(firsts)].tolist():
        end = grid.figure_at(node, model.figure)
        if (route := route_through(view, model, [end])) and route.cost <= inches:
            yield end, route.cost
