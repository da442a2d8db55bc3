import math

import pytest

from battlemap.rules.sandbox.add_and_remove import AddModel
from battlemap.rules.sandbox.trol import TROL, trols_in
from tests.app.test_sight_and_reach import colour
from tests.sandbox import block

pytestmark = pytest.mark.slow


def test_the_spread_shows_with_its_legend_before_the_roll(play):
    user = play()
    inside, outside = colour(user, (29, 27)), colour(user, (45, 45))
    user.press("x")
    assert colour(user, (29, 27)) != inside
    assert colour(user, (45, 45)) == outside
    assert "25% 50% 75% 95%" in user.reads()
    user.click("Show the spread")
    assert colour(user, (29, 27)) == inside


def test_a_marker_scatters_a_whole_number_of_inches_from_the_chosen_point(play):
    user = play()
    user.press("x")
    user.click("d6")
    user.click((15, 30))
    user.press("return")
    (marker,) = user.screen.state.things.values()
    assert round(math.dist(marker.at, (15, 30)), 2) in range(1, 7)


def test_selected_models_land_together(play):
    user = play(blue=[(5, 5), (40, 5), (5, 40)])
    user.press("ctrl+a", "x")
    user.click("2″")
    user.click("Roll the scatter")
    first, second, third = (model.at for model in user.screen.state.models)
    assert all(0.999 <= math.dist(*pair) <= 4 for pair in ((first, second), (first, third), (second, third)))


def test_the_trol_shows_who_it_will_hit_and_then_drives_over_them(play):
    user = play(blue=[(24, 34), (23, 37)])
    user.press("j", "return")
    shown = user.reads()
    assert "after 1.5″ 1. Trooper (blue 2) after 4.5″ 2. Trooper (blue 1)" in shown
    user.click("Drive one turn")
    assert trols_in(user.screen.state)[0].at == pytest.approx((24, 37.5))
    assert all(abs(user.screen.state.things[key].at[0] - 24) >= 3.99 for key in ("blue-1", "blue-2"))


def test_the_trol_can_be_steered(play):
    user = play()
    user.press("j", "return", "return")
    user.click("Steer it myself")
    user.click((28, 37.5))
    (trol,) = trols_in(user.screen.state)
    assert (*trol.at, trol.facing) == pytest.approx((28, 37.5, 0), abs=0.01)


def test_the_trol_is_neither_added_nor_dropped_on_a_roof(play):
    user = play(block("building", 16, 34, 32, 48))
    user.press("j")
    user.click("Add a TROL")
    (trol,) = trols_in(user.screen.state)
    assert trol.level == 0
    user.press("v")
    user.drag(trol.at, (24, 38))
    (trol,) = trols_in(user.screen.state)
    assert (*trol.at, trol.level) == pytest.approx((24, 29.5, 0), abs=0.01)


def test_a_wedged_trol_is_offered_a_way_out_in_place_of_a_drive(play):
    user = play(
        *(block("building", *box) for box in ((14, 26, 20.5, 48), (27.5, 26, 34, 48), (20.5, 26, 27.5, 33)))
    )
    user.screen.do(AddModel(TROL, "orange", (24, 37.6), 270))
    user.press("j")
    user.wait()
    assert "It is wedged" in user.reads() and "Drive one turn" not in user.labels
    user.click("Edit the terrain")
    user.click((24, 29))
    user.press("delete")
    user.click("Use this table")
    user.click("Drive one turn")
    assert trols_in(user.screen.state)[0].at == pytest.approx((24, 31.6))
