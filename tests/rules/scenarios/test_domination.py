import math
from itertools import combinations

import pytest

from tests.rules.games import Play
from tests.rules.props import (
    BASE,
    BLUE,
    ORANGE,
    checks_with,
    comes_in_order,
    deployers,
    in_corners,
    is_over,
    kill,
    roll_off_winner,
    set_up_questions,
    withdraw,
)


@pytest.fixture
def play():
    return in_corners("domination")


@pytest.mark.slow
@pytest.mark.parametrize(("roll", "count"), [(1, 3), (3, 3), (4, 4), (7, 4), (8, 5), (10, 5)])
def test_a_die_gives_the_number_of_objectives(roll, count):
    play = Play("urban-war/domination", own_dice=True).answer("terrain-ready").roll(roll)
    assert len(play.own_dice(False).set_up().state.markers("objective")) == count


def test_objectives_go_down_alternately_and_well_apart_before_edges_are_chosen():
    play, asked = set_up_questions("domination")
    assert comes_in_order(
        play, "terrain", "number of objectives", "roll-off", "Objective 3", "roll-off", " edge"
    )
    placers = [question.who for question in asked if "an objective" in question.what]
    assert placers[0] != placers[1] and placers[0] == placers[2]
    places = [marker.at for marker in play.state.markers("objective")]
    assert all(12 <= value <= 36 for at in places for value in at)
    assert all(math.dist(*pair) - BASE >= 7.999 for pair in combinations(places, 2))
    assert deployers(asked)[::2] == [roll_off_winner(play)] * 3


def test_each_objective_held_banks_fifteen_as_each_turn_ends(play):
    one, two, three = (marker.at for marker in play.state.markers("objective")[:3])
    play.stage({"blue-1": one, "blue-2": two, "orange-1": three})
    assert play.totals == {"blue": 95, "orange": 120}
    assert play.next_turn().totals == {"blue": 125, "orange": 135}
    play.stage({"orange-1": (two[0] + BASE, two[1])})
    assert play.next_turn().totals == {"blue": 140, "orange": 135}
    assert kill(play, "blue-1").totals == {"blue": 100, "orange": 135}


def test_from_turn_six_a_die_and_the_turn_end_it_on_twelve(play):
    play.next_turn(5).own_dice().end_turn().roll(5, 2, 1)
    assert play.state.clock.turn == 7
    assert is_over(play.end_turn().roll(5))


@pytest.mark.slow
@pytest.mark.parametrize("side", ["blue", "orange"])
def test_a_side_breaks_at_66_per_cent_and_its_withdrawal_ends_the_game(play, side):
    assert checks_with("domination", side, 66) and not checks_with("domination", side, 65)
    assert is_over(withdraw(play, side).end_turn())


@pytest.mark.parametrize("models", [BLUE, ORANGE])
def test_wiping_a_side_out_ends_the_game(play, models):
    assert is_over(kill(play, *models).end_turn())
