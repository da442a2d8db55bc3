import math

import pytest
import shapely

from battlemap.geometry.ranges import distance
from tests.rules.games import Play, force
from tests.rules.props import (
    BASE,
    BLUE,
    ORANGE,
    areas,
    checks_with,
    comes_in_order,
    in_corners,
    is_over,
    kill,
    reminders,
    said,
    set_up_questions,
    withdraw,
)


@pytest.fixture
def play():
    return in_corners("sabotage", force(40, 30, 25, traits=["grunt"]))


def test_sentries_go_beside_the_installation_then_the_attacker_picks_an_edge_and_has_the_initiative():
    play, _ = set_up_questions("sabotage")
    assert comes_in_order(
        play, "terrain", "Orange’s sentries", "Blue picks", "(blue 1) is placed", "Blue has the init"
    )
    sentries = play.state.troops("orange")
    assert 0 < sum(model.cost for model in sentries) <= 100
    assert all(distance(model.figure, shapely.box(21, 21, 27, 27)) <= 2 for model in sentries)
    assert not said(play, "rolls for initiative")


def test_the_rest_arrive_by_the_opposite_edge_in_turn_three():
    play = Play("urban-war/sabotage").set_up()
    (late,) = (model.id for model in play.state.force("orange") if model.state == "reserve")
    assert play.next_turn()[late].state == "reserve"
    assert play.next_turn()[late].at[1] >= 42 + BASE / 2


def test_no_vent_may_open_near_the_installation(play):
    assert areas(play)["No vents"].bounds == pytest.approx((13, 13, 35, 35))


def test_blowing_it_up_is_worth_100_and_ends_the_game(play):
    play.stage({"blue-1": (24, 21 - BASE / 2)}).next_turn().stage({"blue-1": (24, 10)})
    assert is_over(kill(play, "blue-3").end_turn())
    assert play.totals == {"blue": 70 + 100, "orange": 120}


def test_standing_after_six_turns_it_is_worth_100_to_the_defender(play):
    assert not is_over(play.next_turn(5)) and is_over(play.next_turn())
    assert play.totals == {"blue": 95, "orange": 220}


def test_dead_sentries_bring_no_check(play):
    sentries = [model.id for model in play.state.force("orange") if "sentries" in model.traits]
    assert sum(play[key].cost for key in sentries) >= 60
    assert not said(kill(play, *sentries).next_turn(), "against withdrawal")


@pytest.mark.slow
@pytest.mark.parametrize("side", ["blue", "orange"])
def test_a_side_breaks_at_half_and_its_withdrawal_ends_the_game(play, side):
    assert checks_with("sabotage", side, 50) and not checks_with("sabotage", side, 49)
    assert is_over(withdraw(play, side).end_turn())


@pytest.mark.parametrize("models", [BLUE, ORANGE])
def test_wiping_a_side_out_ends_the_game(play, models):
    assert is_over(kill(play, *models).end_turn())


def test_sentries_left_to_the_referee_have_their_backs_to_the_installation():
    for model in Play("sabotage").set_up().state.troops("orange"):
        outwards = math.atan2(model.at[1] - 24, model.at[0] - 24)
        assert math.cos(math.radians(model.facing) - outwards) > 0.99


def test_both_sides_are_reminded_in_the_turn_that_a_charge_explodes(play):
    play.stage({"blue-1": (24, 21 - BASE / 2)}).end_turn().answer("yes").until_activation()
    for side in ("blue", "orange"):
        assert "Installation blows up as this turn ends: keep over 8″ away" in reminders(play, side)
