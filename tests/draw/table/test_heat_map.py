import math
from functools import reduce

import numpy as np
import shapely
from pytest import approx

from battlemap.draw.core.colours import channels
from battlemap.draw.table.heat_map import band_colours, heat_shapes


def region_of(area):
    return reduce(shapely.symmetric_difference, map(shapely.Polygon, area.rings))


def test_the_bands_of_a_cone_are_rings_that_do_not_overlap():
    x, y = np.meshgrid(*[np.arange(0.25, 24, 0.5)] * 2)
    ring, disc = map(region_of, heat_shapes(10 - np.hypot(x - 12, y - 12), 0.5, levels=[2, 6]))
    assert (ring.area, disc.area) == approx((math.pi * (64 - 16), math.pi * 16), rel=0.02)
    assert ring.intersection(disc).area == approx(0, abs=1e-6)


def test_the_first_row_is_the_south_and_bands_reach_the_edge_of_the_grid():
    (band,) = heat_shapes([[1, 1, 1], [0, 0, 0]], (2.0, 1.0), levels=[0.5])
    assert region_of(band).bounds == approx((0, 0, 6, 1))


def test_nothing_is_painted_for_zero_or_for_what_is_not_a_number():
    assert heat_shapes([[0, 0], [np.nan, np.inf]], 1.0) == []


def test_a_chequerboard_and_values_right_on_a_level_make_sound_shapes():
    (band,) = heat_shapes(np.indices((6, 6)).sum(axis=0) % 2, 1.0, levels=[1])
    assert region_of(band).is_valid
    assert shapely.contains_xy(region_of(band), [1.5, 1.5], [0.5, 1.5]).tolist() == [True, False]


def test_heat_keeps_within_the_ground_given():
    (band,) = heat_shapes(np.ones((10, 10)), 1.0, within=shapely.box(2, 2, 5, 6))
    assert region_of(band).area == approx(12)


def test_each_band_is_see_through_and_darker_than_the_last():
    colours = [channels(colour) for colour in band_colours(7)]
    greys = [0.3 * red + 0.59 * green + 0.11 * blue for red, green, blue, _ in colours]
    assert np.diff(greys).max() < -15
    assert all(0 < opacity < 200 for *_, opacity in colours)
