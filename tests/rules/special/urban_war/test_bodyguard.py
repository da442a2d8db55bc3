import math

import pytest

from battlemap.rules.engine.referee import Refusal
from battlemap.rules.play.activation import Act, GiveOrder
from battlemap.rules.play.harm import Report
from tests.rules.games import force
from tests.rules.props import BASE, badges, block, in_corners, offers, plus, said, table_with

SHIELD = Act("orange-2", "shield")


def ambush(guard=(27, 20), scenario="assassination", orders=("orange-2",), **more):
    """Blue 1 shoots due north along x = 24 at the leader."""
    play = in_corners(scenario, force(40, 30, 25, calibre=1), **more)
    play.stage({"orange-1": (24, 24), "blue-1": (24, 10), "orange-2": guard, "orange-3": (22, 18)})
    for key in orders:
        play.give_turn_to("orange").do(GiveOrder(key, "overwatch"))
    return play.give_turn_to("blue").do(GiveOrder("blue-1", "lock-fire")).own_dice()


def test_a_guard_that_passes_moves_the_least_distance_and_takes_the_hit():
    play = ambush()
    assert badges(play, "orange-2") == ["may Shield"]
    play.do(SHIELD).answer("0").roll(7)
    assert play["orange-2"].at == pytest.approx((24 + BASE / 2, 20), abs=0.002)
    play.answer("wound")
    assert (play["orange-2"].state, play["orange-1"].damage) == ("killed", 0)
    assert play.state.clock.acting == ("blue-1",)


def test_a_guard_that_fails_stays_put_and_the_hit_falls_on_the_leader():
    play = ambush().do(SHIELD).answer("0").roll(8)
    assert play["orange-2"].at == (27, 20)
    assert said(play, "The hit falls on Trooper (orange 1)")


def test_the_check_takes_the_modifier_of_a_disruption_shot():
    play = ambush().do(SHIELD).answer("-2").roll(6)
    assert said(play, "checks to Shield: 6, failed | d10; needs 5 or less")


@pytest.mark.parametrize(("gap", "can"), [(3.99, True), (4.01, False)])
def test_the_path_must_be_within_a_plain_move(gap, can):
    assert bool(ambush(guard=(24 + BASE / 2 + gap, 20)).match.check(SHIELD)) == can


@pytest.mark.slow
def test_a_wall_between_the_guard_and_the_path_must_be_gone_round():
    long_wall = table_with(block(25.5, 12, 25.75, 28, "wall", height=6))
    assert "within Move 4″" in ambush(layout=long_wall).match.check(SHIELD).reason
    play = ambush(layout=table_with(block(25.5, 19.5, 25.75, 28, "wall", height=6)))
    x, y = play.do(SHIELD).answer("0").roll(1)["orange-2"].at
    assert x == pytest.approx(24 + BASE / 2, abs=0.002)
    assert y == pytest.approx(19.5 - BASE / 2, abs=0.1)


def test_a_guard_does_not_end_on_another_base():
    play = ambush().stage({"orange-3": (24.8, 20)}).do(SHIELD).answer("0").roll(1)
    assert math.dist(play["orange-2"].at, (24.8, 20)) == pytest.approx(BASE + 0.05, abs=0.051)


def test_a_guard_that_is_already_on_the_path_need_not_move():
    play = ambush(guard=(24.3, 20)).do(SHIELD).answer("0").roll(1)
    assert play["orange-2"].at == (24.3, 20)
    assert play.question.what == "Trooper (orange 2) takes the hit"


def test_only_a_steady_model_on_overwatch_may_shield():
    assert "not on Overwatch" in ambush(orders=()).match.check(SHIELD).reason
    assert "is shocked" in ambush().do(Report("orange-2", "shocked")).match.check(SHIELD).reason


def test_one_try_in_an_activation_even_after_a_follow_on_but_another_in_the_next():
    play = ambush(orders=("orange-2", "orange-3")).do(SHIELD).answer("0").roll(10)
    play.do(Act("blue-1", "follow-on")).roll(1)
    with pytest.raises(Refusal, match="Only one model"):
        play.do(Act("orange-3", "shield"))
    play.stage({"blue-2": (23, 10)}).give_turn_to("blue").do(GiveOrder("blue-2", "lock-fire"))
    assert play.match.check(Act("orange-3", "shield"))
    assert "already used it" in play.match.check(SHIELD).reason


def test_neither_the_leader_nor_the_enemy_is_offered_a_shield():
    play = ambush()
    assert [len(offers(play, key, "shield")) for key in ("orange-1", "orange-2", "blue-2")] == [0, 1, 0]


def test_the_rule_can_be_turned_off_or_added_to_another_scenario():
    assert not offers(ambush(options={"bodyguard": "off"}), "orange-2", "shield")
    assert ambush(scenario=plus("breakthrough", "bodyguard", "orange")).match.check(SHIELD)
