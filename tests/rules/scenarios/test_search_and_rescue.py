import pytest

from battlemap.rules.play.activation import Act
from battlemap.rules.play.moving import Move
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

NAME = "search-and-rescue"


@pytest.fixture
def play():
    return in_corners(NAME)


def test_ten_numbered_civilians_scatter_clear_of_every_edge_before_quarters_are_chosen():
    play, asked = set_up_questions(NAME)
    civilians = play.state.markers("civilian")
    assert [civilian.label for civilian in civilians] == [str(n) for n in range(1, 11)]
    assert all(6 <= value <= 42 for civilian in civilians for value in civilian.at)
    assert comes_in_order(play, "terrain is settled", "Civilian 10 lands", "wins the roll-off", " quarter")
    assert deployers(asked)[::2] == [roll_off_winner(play)] * 3


def test_a_civilian_carried_home_is_worth_fifty(play):
    play.stage({"civilian-1": (12, 7), "blue-1": (12, 7 - BASE)}).give_turn_to("blue")
    assert play.totals["blue"] == 95
    play.do(Act("blue-1", "pick-up", "civilian-1")).do(Move("blue-1", (12, 4)))
    assert play.totals == {"blue": 145, "orange": 120}


def test_survivors_score_their_cost_and_kills_half(play):
    kill(play, "blue-3", "orange-2").stage({"civilian-1": (45, 30), "civilian-2": (30, 45)})
    assert play.totals == {"blue": 70 + 17.5, "orange": 85 + 12.5 + 100}


def test_it_ends_when_all_that_remain_are_in_the_zones(play):
    play.own_dice().end_turn().roll(10, 2, 1)
    play.stage({f"civilian-{n}": (2 * n, 4) for n in range(1, 9)}).end_turn().roll(10, 2, 1)
    assert not is_over(play)
    assert is_over(play.stage({"civilian-9": (40, 44)}).end_turn())
    assert play.totals == {"blue": 95 + 400, "orange": 120 + 50}


def test_it_lasts_eight_turns(play):
    assert not is_over(play.next_turn(7)) and is_over(play.next_turn())


@pytest.mark.slow
@pytest.mark.parametrize("side", ["blue", "orange"])
def test_a_side_breaks_at_half_and_its_withdrawal_ends_the_game(play, side):
    assert checks_with(NAME, side, 50) and not checks_with(NAME, side, 49)
    assert is_over(withdraw(play, side).end_turn())


@pytest.mark.parametrize("models", [BLUE, ORANGE])
def test_wiping_a_side_out_ends_the_game(play, models):
    assert is_over(kill(play, *models).end_turn())
