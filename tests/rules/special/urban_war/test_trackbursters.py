import pytest

from battlemap.rules.play.activation import Act
from battlemap.rules.play.attacks import Attack
from battlemap.rules.play.moving import Move
from tests.rules.games import force
from tests.rules.props import BASE, badges, comes_in_order, in_corners, is_over, offers

LEFT, RIGHT = (27.5 + BASE / 2, 42), (20.5 - BASE / 2, 42)
"""It faces south, so its left is the east."""
FIX = Act("blue-1", "fix-charge")


@pytest.fixture
def play():
    return in_corners("juggernaut", force(40, 30, 25, calibre=1)).stage({"blue-1": LEFT}).own_dice()


def test_a_model_moves_into_contact_and_works_on_the_nearer_track(play):
    play.stage({"blue-2": (17, 42), "orange-1": (LEFT[0], 46)})
    assert not offers(play, "blue-2", "fix-charge") and not offers(play, "orange-1", "fix-charge")
    play.do(Move("blue-2", RIGHT)).do(Act("blue-2", "fix-charge")).roll(7)
    assert badges(play, "trol") == ["charge on right track"]


def test_a_failed_check_fixes_nothing_and_there_is_one_try_a_turn(play):
    play.do(FIX).roll(8).do(Act("blue-1", "follow-on")).roll(1)
    assert badges(play, "trol") == []
    assert "one try this turn" in play.match.check(FIX).reason
    play.own_dice(False).next_turn().stage({"blue-1": {"at": (LEFT[0], 36), "state": "table"}})
    assert play.give_turn_to("blue").match.check(FIX)


def test_it_takes_a_follow_on_action_to_move_away(play):
    away = Move("blue-1", (31, 42))
    assert "follow-on" in play.do(FIX).roll(1).match.check(away).reason
    assert play.do(Act("blue-1", "follow-on")).roll(1).match.check(away)


def test_the_charge_explodes_after_a_full_move_and_later_moves_are_halved(play):
    play.do(FIX).roll(1).own_dice(False).next_turn()
    assert comes_in_order(play, "TROL drives 6″", "The left track of the TROL is blown off")
    assert (play.state.facts["tracks_destroyed"], badges(play, "trol")) == (1, ["left track gone"])
    assert play.next_turn()["trol"].at == pytest.approx((24, 34.5))


def test_two_charges_on_one_track_wreck_only_that_track(play):
    play.stage({"blue-2": (LEFT[0], 45)}).do(FIX).roll(1).give_turn_to("blue")
    second = Act("blue-2", "fix-charge")
    assert "needs no more charges" in play.match.check(second).reason
    play.do(second, overrule=True).roll(1).own_dice(False).next_turn()
    assert play.state.facts["tracks_destroyed"] == 1


def test_a_model_dead_ahead_takes_the_track_that_is_left(play):
    play.stage({"blue-2": (24, 39 - BASE / 2)}).do(FIX).roll(1)
    assert [offer.label for offer in offers(play, "blue-2", "fix-charge")] == [
        "Fix a charge to the right track"
    ]


def test_with_both_tracks_gone_it_is_immobilised(play):
    play.stage({"blue-2": RIGHT}).do(FIX).roll(1).give_turn_to("blue").do(Act("blue-2", "fix-charge")).roll(1)
    play.own_dice(False).next_turn()
    assert (badges(play, "trol"), is_over(play)) == (["immobilised"], True)


def test_a_model_that_rushes_into_contact_needs_a_follow_on_action_to_fix_a_charge(play):
    play.stage({"blue-2": (RIGHT[0] - 7, 42)}).do(Move("blue-2", RIGHT, rush=True))
    fix = Act("blue-2", "fix-charge")
    assert "has rushed" in play.match.check(fix).reason
    assert play.do(Act("blue-2", "follow-on")).roll(1).match.check(fix)


def test_a_model_that_has_shot_cannot_fix_a_charge_as_well(play):
    play.stage({"orange-1": (40, 42)}).do(Attack("blue-1", "orange-1")).answer("none")
    assert "used its action" in play.match.check(FIX).reason
