import pytest

from tests.rules.games import Play
from tests.rules.setting_up import fail_withdrawal, kill, questions, result


def played():
    return Play("drop-zone").set_up()


def test_the_defenders_scatter_from_the_centre_and_then_the_attacker_drops():
    play = Play("drop-zone", own_dice=True).answer("terrain-ready").roll(0)
    assert play.question.dice == "3d10"
    assert not play.roll(25).state.models
    assert play.roll(45, 30)["orange-1"].at == pytest.approx((45.213, 45.213), abs=0.001)
    assert questions(play.own_dice(False)) == ["Blue, aim your drop", "Blue lands a model"]


def test_the_attacker_wins_if_the_defender_withdraws_or_is_wiped_out():
    assert result(fail_withdrawal(kill(played(), "orange-1"))) == ("blue", 0, 0)
    assert result(kill(played(), "orange-1", "orange-2", "orange-3").end_turn()) == ("blue", 0, 0)


def test_the_defender_wins_by_lasting_eight_turns_and_the_attacker_never_checks():
    play = kill(played(), "blue-1", "blue-2").next_turn(8)
    assert (play.state.clock.turn, result(play)) == (8, ("orange", 0, 0))


def test_the_defender_wins_by_wiping_the_attacker_out():
    assert result(kill(played(), "blue-1", "blue-2", "blue-3").end_turn()) == ("orange", 0, 0)


def test_it_is_a_draw_if_both_forces_are_lost_in_one_turn():
    play = Play("drop-zone").set_up()
    play.stage({model.id: {"state": "killed"} for model in play.state.troops()}).end_turn()
    assert (play.state.clock.stage, play.match.score().winner) == ("over", None)
