import math

import pytest

from tests.rules.games import force
from tests.rules.props import (
    BASE,
    BLUE,
    checks_with,
    deployers,
    in_corners,
    is_over,
    kill,
    set_up_questions,
    withdraw,
)


@pytest.fixture
def play():
    return in_corners("assassination")


def test_the_defender_picks_an_edge_and_places_leader_and_guards_before_the_attacker_leads_off():
    play, asked = set_up_questions("assassination", orange=force(60, 50, 50, 50))
    assert [question.who for question in asked if "edge" in question.what] == ["orange"]
    assert deployers(asked)[:1] + deployers(asked)[-5:] == [
        "orange",
        "blue",
        "orange",
        "blue",
        "orange",
        "blue",
    ]
    central = [m for m in play.state.force("orange") if math.dist(m.at, (24, 24)) + BASE / 2 <= 6.001]
    assert [model.cost for model in central] == [60, 50]


def test_killing_the_leader_is_worth_150_and_ends_the_game(play):
    assert is_over(kill(play, "orange-1").end_turn())
    assert play.totals == {"blue": 95 + 150, "orange": 60}


@pytest.mark.parametrize(("gap", "points"), [(6, 150), (6.01, 75)])
def test_a_living_leader_is_worth_75_and_as_much_again_within_six_inches_of_the_centre(play, gap, points):
    play.stage({"orange-1": (24, 24 + gap + BASE / 2)})
    assert kill(play, "blue-3").totals == {"blue": 70, "orange": 120 + points}


def test_the_attacker_breaks_at_half_and_the_defender_never(play):
    assert checks_with("assassination", "blue", 50) and not checks_with("assassination", "blue", 49)
    assert not checks_with("assassination", "orange", 90)
    assert is_over(withdraw(play, "blue").end_turn())


def test_wiping_the_attacker_out_ends_the_game(play):
    assert is_over(kill(play, *BLUE).end_turn())


def test_it_lasts_eight_turns(play):
    assert not is_over(play.next_turn(7)) and is_over(play.next_turn())
