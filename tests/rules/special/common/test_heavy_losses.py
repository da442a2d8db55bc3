import pytest

from tests.rules.games import Play, force
from tests.rules.setting_up import kill


def checks(play):
    return sum("against withdrawal" in line for line in play.log())


@pytest.mark.slow
@pytest.mark.parametrize(("cost", "count"), [(49, 0), (50, 1)])
def test_100_points_lost_in_a_turn_brings_a_check(cost, count):
    play = Play("the-last-fortress", blue=force(30, 50, cost)).set_up()
    assert checks(kill(play, "blue-2", "blue-3").end_turn()) == count


def test_losses_do_not_add_up_over_turns_and_the_defender_never_checks():
    play = Play("the-last-fortress", blue=force(30, 60, 60), orange=force(150, 20)).set_up()
    kill(play, "blue-2", "orange-1").end_turn().answer("stop")
    assert checks(kill(play, "blue-3").end_turn()) == 0
