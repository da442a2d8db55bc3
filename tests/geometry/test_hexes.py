import math
import random

import pytest
import shapely

from battlemap.geometry.hexes import HexGrid, from_offset, hex_distance, neighbours, to_offset

GRID = HexGrid(2, origin=(1, 1.5))


def test_distance_is_the_fewest_steps_from_neighbour_to_neighbour():
    steps, frontier = {(0, 0): 0}, [(0, 0)]
    for step in range(1, 7):
        frontier = {near for each in frontier for near in neighbours(each) if near not in steps}
        steps |= dict.fromkeys(frontier, step)
    assert all(hex_distance((0, 0), each) == count for each, count in steps.items())
    assert steps[3, 2] == 5


def test_neighbours_are_one_hex_width_away():
    for near in neighbours((3, 2)):
        assert math.dist(GRID.centre((3, 2)), GRID.centre(near)) == pytest.approx(2)


def test_every_point_is_in_the_hex_whose_outline_holds_it():
    dice = random.Random(1)
    for _ in range(1000):
        point = dice.uniform(-20, 20), dice.uniform(-20, 20)
        assert shapely.Polygon(GRID.corners(GRID.hex_at(point))).distance(shapely.Point(point)) < 1e-9


def test_columns_stay_upright_as_the_rows_climb():
    assert [GRID.centre(from_offset(0, row))[0] for row in range(4)] == [1, 2, 1, 2]
    assert to_offset(from_offset(7, 5)) == (7, 5)
