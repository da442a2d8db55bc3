import math

import numpy as np
import pytest

from battlemap.rules.engine.referee import Refusal
from battlemap.rules.sandbox.scatter import INSERTION, Scatter, distances_of, likeliest
from tests.sandbox import sandbox


def test_an_aerial_insertion_scatters_2_to_20_inches_and_7_point_7_on_average():
    chances = distances_of(INSERTION)
    assert (min(chances), max(chances)) == (2, 20)
    assert sum(inches * chance for inches, chance in chances.items()) == pytest.approx(7.7)


def test_a_total_below_nothing_is_no_distance():
    assert distances_of("d6-3") == pytest.approx({0: 1 / 2, 1: 1 / 6, 2: 1 / 6, 3: 1 / 6})


@pytest.mark.parametrize("dice", ["direction", "11d6", "far"])
def test_dice_that_give_no_distance_are_refused(dice):
    assert not sandbox().check(Scatter((24, 24), dice))


def test_landings_off_the_table_or_in_a_zone_are_rolled_again():
    match = sandbox(scenario="pillage")
    for _ in range(12):
        x, y = match.do(Scatter((7, 7), "d10", avoid_zones=True))[-1].thing.at
        assert min(x, y) > 6


def test_a_scatter_that_can_never_land_is_refused():
    with pytest.raises(Refusal, match="Nothing could land"):
        sandbox(size=(12, 12)).do(Scatter((6, 6), "d6+20"))


def test_undoing_a_scatter_does_not_buy_another_roll():
    match = sandbox(blue=[(5, 5)])
    first = match.do(Scatter((24, 24), models=["blue-1"]))
    match.undo()
    assert match.do(Scatter((24, 24), models=["blue-1"])) == first
    assert round(math.dist(match.models[0].at, (24, 24)), 3) in range(2, 21)


def test_the_likeliest_squares_are_counted_until_they_hold_the_share():
    chances = np.array([[0.1, 0.4], [0.0, 0.2], [0.3, 0.0]])
    assert [likeliest(chances, share) for share in (0.25, 0.5, 0.75, 1)] == [0.4, 0.3, 0.2, 0.1]
