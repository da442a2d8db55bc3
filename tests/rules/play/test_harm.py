import pytest

from battlemap.rules.engine.answer_commands import DoItForMe
from battlemap.rules.play.harm import Report, Withdraw, hit
from battlemap.rules.table.conditions import is_engaged
from battlemap.rules.table.units import leader_of
from tests.rules.games import Play, force
from tests.rules.props import BASE, in_corners, kill, said, withdraw


class Hit:
    def __init__(self, strength):
        self.strength = strength

    def carry_out(self, game):
        game.later(hit, "blue-1", self.strength, "a test")


@pytest.fixture
def play():
    return in_corners("three-sisters", force(40, 30, 25, wounds=2))


def test_a_model_dies_of_its_last_wound_and_may_be_healed_before(play):
    wound = Report("blue-1", "wounded")
    assert "not wounded" in play.match.check(Report("blue-1", "healed")).reason
    play.do(wound).do(Report("blue-1", "healed")).do(wound)
    assert play.log()[-1] == "Trooper (blue 1) is wounded | 1 left of 2"
    dead = play.do(Report("blue-1", "panicked")).do(wound)["blue-1"]
    assert (dead.state, dead.deaths, dead.died_in, dead.marks) == ("killed", 1, 1, ())
    assert "not on the table" in play.match.check(wound).reason


def test_a_condition_goes_on_and_comes_off(play):
    assert play.do(Report("blue-1", "shocked")).do(Report("blue-1", "shocked"))["blue-1"].marks == (
        "shocked",
    )
    assert play.do(Report("blue-1", "shocked", False))["blue-1"].marks == ()
    assert "not bored" in play.match.check(Report("blue-1", "bored")).reason


def test_nobody_is_hurt_during_set_up():
    play = Play("urban-war/three-sisters").stage({"blue-1": (2, 2)})
    assert "before the first turn" in play.match.check(Report("blue-1", "killed")).reason


def test_touching_an_enemy_is_close_combat_but_touching_a_friend_or_a_vehicle_is_not():
    play = in_corners("juggernaut").stage(
        {"blue-1": (24, 39 - BASE / 2), "blue-2": (24 + BASE, 39 - BASE / 2)}
    )
    assert not is_engaged(play.state, play["blue-1"])
    assert is_engaged(play.stage({"orange-1": (24, 39 - 1.5 * BASE)}).state, play["blue-1"])


def test_the_leader_is_the_one_marked_or_else_the_costliest():
    play = in_corners("three-sisters", force(10, 30, 25))
    assert leader_of(kill(play, "blue-1").state, "blue").id == "blue-1"
    assert leader_of(play.stage({"blue-1": {"leader": False}}).state, "blue").id == "blue-2"


@pytest.mark.parametrize(("strength", "needed"), [(4, 6), (6, 4), (2, 8), (9, 2)])
def test_the_house_rule_wounds_on_six_plus_toughness_less_strength(play, strength, needed):
    play.own_dice().do(Hit(strength)).answer("roll").roll(needed - 1)
    assert play["blue-1"].damage == 0
    assert play.do(Hit(strength)).answer("roll").roll(needed)["blue-1"].damage == 1


def test_players_may_say_what_a_hit_did_or_leave_it_to_the_referee(play):
    assert play.do(Hit(4)).answer("none").do(Hit(4)).answer("wound")["blue-1"].damage == 1
    assert not said(play, "To wound")
    assert said(play.do(Hit(4)).do(DoItForMe()), "To wound Trooper (blue 1)")


def test_a_hit_on_the_dead_asks_nothing(play):
    assert kill(play, "blue-1").do(Hit(4)).question.kind == "activate"


def test_a_side_that_withdraws_takes_its_reserves_and_leaves_its_dead(play):
    assert play.match.check(Withdraw("blue")).can_overrule
    withdraw(kill(play, "blue-1").stage({"blue-2": {"state": "reserve"}}), "blue")
    assert [model.state for model in play.state.force("blue")] == ["killed", "withdrawn", "withdrawn"]
    assert play.totals["blue"] == 55
    assert not any(play.match.check(Withdraw(side)).can_overrule for side in ("blue", "green"))
