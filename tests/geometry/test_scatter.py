import math
import random
from collections import Counter

import numpy as np
import pytest
import shapely
from pytest import approx

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.open_ground import OpenGround
from battlemap.geometry.scatter import MOST_THROWS, scatter, spread
from tests.geometry.rough_tables import BASES, SMALL, block, clutter, faults, table_with

RADIUS = 15 / 25.4
D10 = range(1, 11)
TWO_D10 = {total: count / 100 for total, count in Counter(a + b for a in D10 for b in D10).items()}
AERIAL = {
    total: count / 100
    for total, count in Counter(a + b if a in (1, 2, 9, 10) else a for a in D10 for b in D10).items()
}
"""Aerial Insertion: a d10, with a second added on a 1, 2, 9 or 10."""


def land(*throws, base=SMALL, parts=(), **more):
    return scatter((24, 24), base, iter(throws).__next__, table_with(parts), **more)


def dice_for(distances, seed):
    dice = random.Random(seed)
    return lambda: (dice.uniform(0, 360), dice.choices(list(distances), list(distances.values()))[0])


def outcomes(landing):
    return [throw.outcome for throw in landing.throws]


def test_a_base_lands_where_the_dice_say():
    landing = land((90, 7))
    assert landing.at == approx((24, 31)) and outcomes(landing) == ["landed"]


def test_throws_off_the_table_or_touching_a_forbidden_region_are_thrown_again():
    landing = land((0, 25), (270, 17.5), (180, 3), forbidden=[shapely.box(0, 0, 48, 6)])
    assert outcomes(landing) == ["off the table", "forbidden", "landed"]
    assert landing.at == approx((21, 24))


def test_a_base_over_the_edge_is_moved_onto_the_table():
    landing = land((0, 24))
    assert landing.at == approx((48 - RADIUS, 24), abs=0.001) and outcomes(landing) == [
        "moved onto the table"
    ]


def test_a_base_on_impassable_terrain_goes_to_its_nearest_edge():
    landing = land((0, 7), parts=[block(30, 20, 38, 28, name="Silo")])
    assert landing.at == approx((30 - RADIUS, 24), abs=0.001)
    assert (landing.throws[0].outcome, landing.throws[0].terrain) == ("moved off terrain", "Silo")


def test_an_edge_with_no_room_for_the_base_is_passed_over():
    landing = land((0, 7), parts=[block(30, 20, 38, 27), block(26, 18, 29, 30)])
    assert landing.at == approx((31, 27 + RADIUS), abs=0.001)


def test_a_move_into_a_forbidden_region_is_thrown_again():
    landing = land((0, 7), (90, 2), parts=[block(30, 20, 38, 28)], forbidden=[shapely.box(28, 20, 29, 28)])
    assert outcomes(landing) == ["forbidden", "landed"]


def test_a_base_lands_on_the_highest_floor():
    floors = [block(20, 20, 28, 28, top, bottom=top - 0.1, form="slab", standable=True) for top in (3, 6)]
    assert land((0, 2), parts=floors).level == 6


def test_a_base_that_clips_a_building_stays_on_the_ground():
    landing = land((0, 5.9), parts=[block(30, 20, 38, 28, standable=True)])
    assert landing.level == 0 and landing.at == approx((30 - RADIUS, 24), abs=0.001)


def test_a_base_is_moved_off_another():
    landing = land((0, 5), others=[Figure(SMALL, (29.5, 24))])
    assert landing.at == approx((29.5 - 2 * RADIUS, 24), abs=0.03) and outcomes(landing) == [
        "moved off a base"
    ]


def test_a_bare_point_is_never_moved():
    assert land((0, 7), base=None, parts=[block(30, 20, 38, 28)]).at == approx((31, 24))


def test_when_nothing_can_land_the_throwing_stops():
    lost = scatter((24, 24), SMALL, lambda: (0, 40), table_with([]))
    assert lost.at is None and len(lost.throws) == MOST_THROWS
    crowded_out = land((0, 1), base=Base("round", 50, 50))
    assert crowded_out.at is None and outcomes(crowded_out) == ["no room"]


def test_aerial_insertion_scatters_two_to_twenty_inches_and_seven_point_seven_on_average():
    grid = spread((24, 24), AERIAL, None, table_with([]), cell=0.1)
    away = np.hypot(*((np.indices(grid.shape) + 0.5) * 0.1 - 24))
    assert (away[grid > 0].min(), away[grid > 0].max()) == approx((2, 20), abs=0.08)
    assert (grid * away).sum() == approx(7.7, abs=0.005)

    throw = dice_for(AERIAL, seed=1)
    thrown = [math.dist(scatter((24, 24), None, throw, table_with([])).at, (24, 24)) for _ in range(2000)]
    assert (min(thrown), max(thrown)) == approx((2, 20))
    assert np.mean(thrown) == approx(7.7, abs=0.3)


def test_the_heat_map_has_rows_from_the_south_and_loses_nothing_off_the_table():
    grid = spread((0, 10), {3: 1}, SMALL, OpenGround([], 30, 20))
    assert grid.shape == (20, 30) and grid[6:14, :4].sum() == approx(1)


def test_the_heat_map_is_empty_when_nothing_can_land():
    assert not spread((24, 24), {40: 1}, SMALL, table_with([])).any()
    assert not spread((24, 24), {4: 1}, SMALL, table_with([block(0, 0, 48, 48)])).any()


def test_squares_too_small_are_refused():
    with pytest.raises(ValueError, match="too small"):
        spread((24, 24), AERIAL, SMALL, table_with([]), cell=0.001)


@pytest.mark.slow
def test_the_heat_map_agrees_with_rolling_and_every_landing_is_legal():
    parts = [*clutter(random.Random(5), 12, roofs=True), block(26, 22, 37, 33)]
    table = {"ground": table_with(parts), "forbidden": [shapely.box(0, 0, 48, 20)]}
    throw, rolled, count = dice_for(TWO_D10, seed=2), np.zeros((8, 8)), 2000
    for _ in range(count):
        landing = scatter((24, 32), SMALL, throw, **table)
        rolled[int(landing.at[1] // 6), int(landing.at[0] // 6)] += 1
    expected = spread((24, 32), TWO_D10, SMALL, cell=6, **table) * count
    assert (np.abs(rolled - expected) <= 4 * np.sqrt(expected) + 1).all()


@pytest.mark.slow
def test_a_crowd_of_any_shapes_lands_legally():
    dice = random.Random(6)
    for seed in range(4):
        parts, throw, figures = clutter(dice, 40, roofs=True), dice_for(TWO_D10, seed), []
        for _ in range(40):
            base, facing = dice.choice(BASES), dice.uniform(0, 360)
            landing = scatter((24, 32), base, throw, table_with(parts), others=figures, facing=facing)
            figures.append(Figure(base, landing.at, facing, level=landing.level))
        assert faults(figures, parts) == []
