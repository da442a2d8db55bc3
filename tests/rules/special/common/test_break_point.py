import pytest

from battlemap.rules.special.common.break_point import BreakPoint
from tests.rules.games import force
from tests.rules.props import BLUE, in_corners, is_over, kill, reminders, said


@pytest.fixture
def play():
    return in_corners("escape", force(50, 30, 20))


def test_only_deaths_count_as_losses(play):
    kill(play, "blue-2").stage({"blue-3": {"state": "exited"}, "blue-1": {"wounds": 3, "damage": 2}})
    assert "30% lost · may break from 50%" in reminders(play, "blue")
    assert not said(play.next_turn(), "against withdrawal")


def test_a_broken_side_checks_every_turn_until_it_fails(play):
    kill(play, "blue-1").own_dice().end_turn().roll(7, 2, 1)
    assert not is_over(play)
    assert is_over(play.end_turn().roll(8))
    assert play["blue-2"].state == "withdrawn"


def test_the_check_is_on_the_best_command_still_on_the_table(play):
    kill(play.stage({"blue-1": {"command": 10}, "blue-3": {"command": 8}}), "blue-1").own_dice().end_turn()
    assert play.question.what == "Trooper (blue 3) checks against withdrawal, with 50% lost"
    assert play.question.detail == "needs 8 or less"


def test_a_side_with_nobody_left_does_not_check(play):
    assert not said(kill(play, *BLUE).next_turn(), "against withdrawal")


def test_sentries_count_in_neither_the_losses_nor_the_total(play):
    kill(play.stage({"blue-1": {"traits": ["sentries"]}}), "blue-1", "blue-3")
    assert BreakPoint().lost(play.state, "blue") == 40


def test_a_force_of_no_points_never_breaks():
    play = kill(in_corners("escape", force(0, 0)), "blue-1")
    assert BreakPoint().lost(play.state, "blue") == 0
    assert "Has no points, so never breaks" in reminders(play, "blue")
    assert "% lost" not in str(reminders(play, "blue"))


def test_a_leader_can_hold_its_side_on_the_table():
    play = in_corners("atrocity")
    assert "0% lost · holds while its leader lives" in reminders(play, "orange")
    assert "50% lost · may break from 50%" in reminders(kill(play, "orange-1"), "orange")


def test_a_side_with_nobody_left_is_not_said_to_be_about_to_break():
    play = in_corners("atrocity")
    for model in play.state.force("orange"):
        kill(play, model.id)
    assert "100% lost" in reminders(play, "orange")
