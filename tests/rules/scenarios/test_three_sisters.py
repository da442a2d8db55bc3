from fractions import Fraction

import pytest

from battlemap.rules.engine.answer_commands import Answer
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
    set_up_questions,
    withdraw,
)

ENDS_HELD = {"blue-1": (12, 24), "orange-1": (36, 24)}


@pytest.fixture
def play():
    return in_corners("three-sisters")


def test_objectives_and_terrain_come_first_and_the_winner_takes_an_edge_and_deploys_first():
    play, asked = set_up_questions("three-sisters")
    assert comes_in_order(
        play, "the objectives", "terrain is settled", "wins the roll-off", " edge", "is placed"
    )
    assert [{choice.id for choice in q.choices} for q in asked if "edge" in q.what] == [{"south", "north"}]
    assert deployers(asked)[::2] == [roll_off_winner(play)] * 3


def test_each_side_holds_an_end_and_the_centre_is_contested(play):
    play.stage(ENDS_HELD | {"blue-2": (23, 24), "orange-2": (25, 24)})
    assert play.totals == {"blue": 195, "orange": 220}


def test_each_side_holds_an_end_and_the_centre_is_empty(play):
    assert play.stage(ENDS_HELD).totals == {"blue": 220, "orange": 245}


def test_the_dead_score_for_nobody(play):
    assert kill(play, "blue-3").totals == {"blue": 70, "orange": 120}


@pytest.mark.slow
def test_it_ends_in_turn_six_half_the_time_and_by_turn_eleven_always(play):
    ends_in, playing = {}, Fraction(1)
    play.own_dice()
    while playing:
        turn, endings = play.state.clock.turn, 0
        if "end of the game" in play.end_turn().question.what:
            for total in range(1, 11):
                endings += is_over(play.do(Answer(total=total)))
                play.match.undo()
            play.roll(1)
        ends_in[turn], playing = playing * endings / 10, playing * (10 - endings) / 10
        if playing:
            play.roll(2, 1)
    assert [ends_in[turn] for turn in range(1, 7)] == [0, 0, 0, 0, 0, Fraction(1, 2)]
    assert max(ends_in) == 11
    assert float(sum(turn * chance for turn, chance in ends_in.items())) == pytest.approx(6.773, abs=0.0005)


@pytest.mark.slow
@pytest.mark.parametrize("side", ["blue", "orange"])
def test_a_side_breaks_at_66_per_cent_and_its_withdrawal_ends_the_game(play, side):
    assert checks_with("three-sisters", side, 66) and not checks_with("three-sisters", side, 65)
    assert is_over(withdraw(play, side).end_turn())


@pytest.mark.parametrize("models", [BLUE, ORANGE])
def test_wiping_a_side_out_ends_the_game(play, models):
    assert is_over(kill(play, *models).end_turn())
