import pytest

from tests.rules.props import (
    BLUE,
    ORANGE,
    checks_with,
    comes_in_order,
    deployers,
    in_corners,
    is_over,
    kill,
    roll_off_winner,
    said,
    set_up_questions,
    withdraw,
)

CIVILIANS = [f"civilian-{n}" for n in range(1, 11)]


@pytest.fixture
def play():
    return in_corners("atrocity")


def test_civilians_scatter_before_the_winner_takes_an_edge_and_deploys_first():
    play, asked = set_up_questions("atrocity")
    assert comes_in_order(play, "terrain is settled", "Civilian 10 lands", "wins the roll-off", " edge")
    assert deployers(asked)[::2] == [roll_off_winner(play)] * 3


@pytest.mark.slow
def test_four_civilians_killed_and_three_escaped(play):
    play.stage(
        dict.fromkeys(CIVILIANS, (24, 24)) | {key: (3 * n + 9, 44) for n, key in enumerate(CIVILIANS[4:7])}
    )
    kill(play, *CIVILIANS[:4], "blue-2", "orange-3").next_turn()
    assert play.totals == {"blue": 112.5, "orange": 90}


def test_it_ends_when_every_civilian_is_dead_or_gone(play):
    kill(play, *CIVILIANS[1:]).stage({"civilian-1": (24, 44)})
    assert not is_over(play.next_turn()) and is_over(play.next_turn())
    assert play.totals == {"blue": 225, "orange": 25}


@pytest.mark.slow
def test_the_attacker_breaks_at_half_and_its_withdrawal_ends_the_game(play):
    assert checks_with("atrocity", "blue", 50) and not checks_with("atrocity", "blue", 49)
    assert is_over(withdraw(play, "blue").end_turn())


@pytest.mark.slow
def test_the_defender_checks_only_once_its_leader_is_dead_and_the_game_outlasts_it(play):
    assert not checks_with("atrocity", "orange", 90)
    kill(play, "orange-1").own_dice().end_turn().roll(9)
    assert said(play, "Orange withdraws") and not is_over(play)


@pytest.mark.parametrize("models", [BLUE, ORANGE])
def test_wiping_a_side_out_ends_the_game(play, models):
    assert is_over(kill(play, *models).end_turn())


def test_it_lasts_eight_turns(play):
    kill(play, *CIVILIANS[1:]).stage({"civilian-1": {"at": (24, 24), "marks": ["engaged"]}})
    assert not is_over(play.next_turn(7)) and is_over(play.next_turn())
