from random import Random

import numpy as np
import pytest
import shapely

from battlemap.model.table import Table
from battlemap.terrain.analysis.cells import MOST_CELLS, Cells
from tests.terrain.simple_tables import SQUARE


def test_cells_are_half_an_inch_until_a_table_is_huge():
    assert Cells.over(Table(width=72, depth=48)).shape == (96, 144)
    huge = Cells.over(Table(width=240, depth=240))
    assert huge.rows * huge.columns == pytest.approx(MOST_CELLS, rel=0.02)


@pytest.mark.parametrize("seed", range(5))
def test_the_cells_inside_a_region_are_those_that_shapely_finds(seed):
    random, cells = Random(seed), Cells.over(Table(width=47.3, depth=30))
    discs = [shapely.Point(random.uniform(-5, 53), random.uniform(-5, 35)).buffer(6, 2) for _ in range(12)]
    region = shapely.union_all(discs[:8]).difference(shapely.union_all(discs[8:]).buffer(-3))
    expected = shapely.contains_xy(region, cells.centres.real, cells.centres.imag)
    assert np.array_equal(cells.inside(region), expected)


def test_outlines_are_counted_whichever_way_round_they_run():
    square = np.array([[0.0, 0], [2, 0], [2, 2], [0, 2]])
    counts = Cells.over(SQUARE).count([square, square[::-1] + 1])
    assert ((counts == 2).sum(), (counts == 1).sum()) == (4, 24)


@pytest.mark.parametrize("reach", [0.2, 0.8, 2.3, 9.1])
def test_the_cells_within_reach_are_those_that_measuring_finds(reach):
    cells = Cells(6, 8, 12, 20)
    chosen = np.random.default_rng(1).random(cells.shape) < 0.02
    away = np.abs(cells.centres[..., None] - cells.centres[chosen]).min(axis=2)
    assert (cells.within_reach(chosen, reach + 0.001) == (away <= reach + 0.001)).all()
    assert np.allclose(cells.distances_to(chosen), away)
