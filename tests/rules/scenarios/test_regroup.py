import pytest

from battlemap.rules.play.activation import Act
from tests.rules.games import Play
from tests.rules.setting_up import RADIUS, kill, result


def test_the_winner_may_hand_over_the_edge_and_with_it_the_first_placement():
    play = Play("regroup", own_dice=True).answer("terrain-ready").roll(9, 2).answer("orange")
    assert play.question.what == "Orange, pick your edge to leave by"
    assert play.answer("south").roll(0, 10)["orange-1"].at == pytest.approx((34, 16))
    assert "blue-1" not in play.roll(90, 17).state.things
    assert play.roll(90, 15)["blue-1"].at == pytest.approx((24, 47))


def test_a_model_that_lands_on_an_enemy_starts_in_close_combat():
    play = Play("regroup", own_dice=True).answer("terrain-ready").roll(9, 2).answer("blue").answer("south")
    assert "starts in close combat" in play.roll(270, 8, 90, 8).log()[-1]


def test_each_side_leaves_by_its_own_edge_for_double_and_kills_score_their_cost():
    play = Play("regroup").set_up().stage({"blue-1": (24, RADIUS), "blue-2": (24, 48 - RADIUS)})
    assert not play.give_turn_to("blue").match.check(Act("blue-2", "leave"))
    assert kill(play.do(Act("blue-1", "leave")), "blue-3", "orange-2").totals == {"blue": 115, "orange": 25}


def test_nobody_breaks_and_it_ends_when_a_sides_last_model_leaves():
    play = kill(Play("regroup").set_up(), "orange-1", "orange-2").next_turn()
    assert not [line for line in play.log() if "withdrawal" in line]
    assert result(play.stage({"orange-3": {"state": "exited"}}).end_turn()) == ("blue", 95, 50)


def test_it_ends_with_a_wipe_out_or_after_turn_eight():
    assert result(kill(Play("regroup").set_up(), "blue-1", "blue-2", "blue-3").end_turn()) == (
        "orange",
        0,
        95,
    )
    play = Play("regroup").set_up().next_turn(8)
    assert (play.state.clock.turn, result(play)) == (8, (None, 0, 0))
