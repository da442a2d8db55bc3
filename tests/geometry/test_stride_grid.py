import math

import numpy as np
import shapely
from pytest import approx
from scipy.sparse.csgraph import dijkstra

from battlemap.geometry.stride_grid import ahead, covered, stride_graph, trail_to


def walk_from_the_corner(is_node):
    graph = stride_graph(is_node, lambda *stride: np.full(is_node.shape, math.hypot(*stride)))
    return dijkstra(graph, directed=False, indices=0, return_predecessors=True)


def test_a_walk_over_open_ground_is_at_most_three_percent_too_long():
    inches, _ = walk_from_the_corner(np.ones((20, 30), dtype=bool))
    straight = np.hypot(*np.indices((20, 30))).ravel()
    assert ((straight - 1e-9 <= inches) & (inches <= 1.03 * straight)).all()


def test_a_walk_keeps_to_the_nodes_which_are_numbered_row_by_row():
    is_node = np.array([[1, 0, 0, 1], [0, 0, 0, 0], [1, 1, 1, 1]], dtype=bool)
    inches, before = walk_from_the_corner(is_node)
    assert inches[1] == approx(2 * math.sqrt(5) + 1)
    assert trail_to(1, before) == [0, 3, 4, 1]


def test_what_is_ahead_of_the_last_cells_is_beyond_the_grid():
    assert ahead(np.array([[1, 2, 3], [4, 5, 6]]), 1, -1, 0).tolist() == [[0, 4, 5], [0, 0, 0]]


def test_the_points_that_a_region_covers_include_those_on_its_edge():
    region = shapely.MultiPolygon([shapely.box(0, 0, 1, 0.5), shapely.box(2.5, 1, 9, 9)])
    found = covered(region, np.arange(4.0), np.arange(3.0))
    assert found.tolist() == [[1, 1, 0, 0], [0, 0, 0, 1], [0, 0, 0, 1]]
