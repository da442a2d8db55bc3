import pytest

from tests.rules.games import Play, force
from tests.rules.setting_up import fail_withdrawal, kill, questions, result


def test_the_attacker_picks_an_edge_and_deploys_everything_first():
    assert questions(Play("blaze-of-glory")) == [
        "Lay out the terrain",
        "Blue, pick your edge",
        "Blue deploys a model",
        "Orange deploys a model",
    ]


@pytest.mark.slow
@pytest.mark.parametrize(("turn", "points"), [(5, 240), (6, 120), (7, 60), (12, 60)])
def test_a_quicker_wipe_out_is_worth_more_and_the_defender_never_checks(turn, points):
    play = kill(Play("blaze-of-glory").set_up(), "blue-3", "orange-1", "orange-2").next_turn(turn - 1)
    assert result(kill(play, "orange-3").end_turn()) == ("blue", points, 25)


def test_the_defender_wins_if_the_attacker_withdraws_whatever_the_score():
    play = kill(Play("blaze-of-glory").set_up(), "blue-2", "blue-3", "orange-1")
    assert result(fail_withdrawal(play)) == ("orange", 120, 55)


def test_it_ends_when_the_attacker_is_wiped_out():
    play = Play("blaze-of-glory", blue=force(40)).set_up()
    assert result(kill(play, "blue-1").end_turn()) == ("orange", 0, 40)
