import pytest

from battlemap.rules.play.activation import Act, GiveOrder, inches_left
from battlemap.rules.play.moving import Move
from tests.rules.games import Play, force
from tests.rules.props import BASE, in_corners, offers


def blue_to_act(scenario="three-sisters", **profile):
    return in_corners(scenario, force(40, 30, 25, **profile)).give_turn_to("blue")


def why_not(play, command):
    return play.match.check(command).reason


def test_a_model_moves_its_move_in_as_many_legs_as_it_likes():
    play = blue_to_act().do(Move("blue-1", (2, 5)))
    assert inches_left(play.state, play["blue-1"]) == 1
    assert why_not(play, Move("blue-1", (2, 8.2))) == "6.2″ is more than Move 4″"
    assert why_not(play, Move("blue-1", (2, 6.01))) == "4.01″ is more than Move 4″"
    assert play.match.check(Move("blue-1", (2, 6)))


def test_a_rush_is_twice_as_far():
    play = blue_to_act().do(Move("blue-1", (2, 7), rush=True))
    assert play.match.check(Move("blue-1", (2, 10)))
    assert why_not(play, Move("blue-1", (2, 11))) == "9″ is more than a rush of 8″"


@pytest.mark.parametrize("order", ["lock-fire", "overwatch"])
def test_lock_fire_and_overwatch_are_for_models_that_stand_still(order):
    assert not blue_to_act().do(GiveOrder("blue-1", order)).match.check(Move("blue-1", (2, 3)))
    assert "already moved" in why_not(blue_to_act().do(Move("blue-1", (2, 3))), GiveOrder("blue-1", order))


def test_a_follow_on_action_does_not_wipe_out_having_moved():
    play = blue_to_act(calibre=1).do(Move("blue-1", (2, 6))).own_dice().do(Act("blue-1", "follow-on")).roll(1)
    assert not play.match.check(GiveOrder("blue-1", "overwatch"))


def test_nobody_acts_out_of_turn_or_twice():
    play = blue_to_act()
    assert why_not(play, Move("orange-1", (46, 44))) == "It is blue’s turn to act"
    play.do(Move("blue-1", (2, 3))).do(Move("orange-1", (46, 44)))
    assert why_not(play, Move("blue-1", (2, 4))) == "Trooper (blue 1) has already acted this turn"


def test_nobody_acts_during_set_up_or_while_a_question_waits():
    assert "answer first" in why_not(blue_to_act().own_dice().end_turn(), Move("blue-1", (2, 3)))
    assert "set-up" in why_not(
        Play("urban-war/three-sisters").stage({"blue-1": (2, 2)}), Move("blue-1", (2, 3))
    )


def test_a_scenarios_vehicle_takes_no_orders():
    assert "only by the scenario’s rules" in why_not(
        blue_to_act("juggernaut"), GiveOrder("trol", "snap-fire")
    )


def test_a_lone_model_that_is_acting_is_told_from_its_namesakes():
    play = in_corners("three-sisters").give_turn_to("blue").do(Move("blue-2", (4, 6)))
    assert play.question.what.endswith("(blue 2) is acting")


def test_a_unit_acts_together_each_model_with_its_own_move():
    play = in_corners("three-sisters").stage({key: {"unit": "Squad"} for key in ("blue-1", "blue-2")})
    play.give_turn_to("blue").do(Move("blue-1", (2, 6))).do(Move("blue-2", (4, 6)))
    assert play.question.what == "Squad is acting"
    assert why_not(play, Move("blue-3", (6, 6))) == "Another is acting, and then it is orange’s turn"


def test_a_unit_cannot_lock_fire_once_any_of_it_has_moved():
    play = blue_to_act(unit="Squad").do(Move("blue-1", (2, 6)))
    assert "(blue 1) has already moved" in why_not(play, GiveOrder("blue-2", "lock-fire"))
    play = blue_to_act(unit="Squad").do(GiveOrder("blue-2", "lock-fire"))
    assert "Lock-fire" in why_not(play, Move("blue-1", (2, 6)))


def test_each_point_of_calibre_is_one_try_for_another_action():
    play, again = blue_to_act(calibre=2).do(Move("blue-1", (2, 6))).own_dice(), Act("blue-1", "follow-on")
    assert not play.do(again).roll(8).match.check(Move("blue-1", (2, 7)))
    assert play.do(again).roll(7).match.check(Move("blue-1", (2, 10)))
    assert why_not(play, again) == "Trooper (blue 1) cannot follow on here"


def test_a_model_leaves_by_its_own_exit_when_its_player_says_so():
    play = blue_to_act("breakthrough").stage(
        {"blue-1": (10, 46), "blue-2": (10, BASE / 2), "orange-1": (20, 48 - BASE / 2)}
    )
    assert not any(offers(play, key, "leave") for key in ("blue-1", "blue-2", "orange-1"))
    assert play.do(Move("blue-1", (10, 48 - BASE / 2)))["blue-1"].state == "table"
    assert play.do(Act("blue-1", "leave"))["blue-1"].state == "exited"


def test_an_exit_that_is_only_for_a_vehicle_is_not_offered_to_troops():
    assert not offers(blue_to_act("juggernaut").stage({"orange-1": (20, BASE / 2)}), "orange-1", "leave")
