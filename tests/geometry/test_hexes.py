import math
import random

import pytest
import shapely

from battlemap.geometry.hexes import HexGrid, from_offset, hex_distance, hexes_between, neighbours, to_offset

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


def test_a_line_passes_the_hexes_that_a_ruler_would_find_it_in():
    around = [(q, r) for q in range(-5, 6) for r in range(-5, 6) if hex_distance((0, 0), (q, r)) <= 5]
    outlines = {each: shapely.Polygon(GRID.corners(each)) for each in around}
    cores = shapely.buffer(list(outlines.values()), -1e-6)
    for end in around:
        line = shapely.LineString([GRID.centre((0, 0)), GRID.centre(end)])
        crossed = {each for each, hit in zip(around, shapely.intersects(cores, line), strict=True) if hit}
        steps = hexes_between((0, 0), end)
        assert {step[0] for step in steps if len(step) == 1} == crossed - {(0, 0), end}
        for pair in (step for step in steps if len(step) == 2):
            beside = [outlines[each].buffer(1e-6).intersection(line).length for each in pair]
            assert beside == pytest.approx([GRID.radius] * 2, abs=1e-4)


def test_a_line_along_a_hexside_runs_between_two_hexes():
    assert hexes_between((2, 3), (3, 4)) == (((2, 4), (3, 3)),)
    assert hexes_between((2, 3), (5, 3)) == (((3, 3),), ((4, 3),))
