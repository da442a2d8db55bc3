import pytest

from battlemap.geometry.ranges import in_contact
from battlemap.rules.engine.answer_commands import Answer, DoItForMe
from battlemap.rules.play.activation import Act, GiveOrder
from battlemap.rules.play.attacks import Attack
from battlemap.rules.play.moving import Move
from battlemap.rules.sandbox.arranging import Arrange
from battlemap.rules.special.infinity.silhouettes import silhouette_of
from tests.rules.props import kill
from tests.rules.special.infinity.room import (
    AT_THE_CONSOLE,
    RADIUS,
    brawl,
    offered,
    opened,
    points_for,
    trooper,
)

SCRUM = {"blue-1": (24, 19), "orange-1": (24, 19 - 2 * RADIUS)}


def test_an_activation_is_two_actions_with_no_check_and_each_has_its_own_order():
    play = brawl({"blue-1": trooper((24, 10), "hacker")}, quick=True).own_dice()
    play.do(Move("blue-1", AT_THE_CONSOLE, rush=True)).do(Act("blue-1", "follow-on"))
    assert play.do(Act("blue-1", "connect"))["console-4"].side == "blue"
    assert "follow-on" not in offered(play, "blue-1")


def test_by_own_rules_a_side_spends_orders_as_it_likes_until_it_passes():
    play = brawl()
    for model, at in (("blue-1", (2, 6)), ("blue-2", (4, 6)), ("blue-1", (2, 10))):
        play.do(Move(model, at))
    assert "blue’s turn" in play.match.check(Move("orange-1", (46, 44))).reason
    assert play.answer("done").answer("pass").match.check(Move("orange-1", (46, 44)))


@pytest.mark.parametrize(
    ("base", "height", "number"), [(25, 25, 1), (25, 40, 2), (55, 32, 4), (40, 55, 6), (70, 70, 8)]
)
def test_a_silhouette_is_read_from_base_and_height(base, height, number):
    assert silhouette_of(brawl()["blue-1"].but(base=f"{base}mm", height=f"{height}mm")) == number


@pytest.mark.parametrize(("facing", "reacts"), [(90, True), (270, False)])
def test_overwatch_sees_only_what_is_in_the_front_arc(facing, reacts):
    play = brawl({"blue-1": trooper((10, 10), facing=facing), "orange-1": (10, 20)}, quick=True)
    play.do(GiveOrder("blue-1", "overwatch")).do(Move("orange-1", (12, 20)))
    assert (play.question.kind == "choice") == reacts


def test_a_trooper_faces_the_way_it_moved_or_shot_and_turns_freely_until_it_is_done():
    play = brawl({"blue-1": (10, 10), "orange-1": (13, 5)}, quick=True).do(Move("blue-1", (13, 10)))
    assert play["blue-1"].facing == 0
    assert play.do(Attack("blue-1", "orange-1"))["blue-1"].facing == 270
    play.do(Arrange([play["blue-1"].but(facing=45)])).answer("done")
    assert "keeps its facing" in play.match.check(Arrange([play["blue-1"].but(facing=0)])).reason


def test_a_tackle_needs_contact_and_a_silhouette_no_smaller():
    assert offered(brawl(SCRUM), "blue-1")["tackle"] == ""
    assert "tackle" not in offered(brawl(SCRUM), "blue-2")
    small = brawl(SCRUM).stage({"blue-1": {"height": "25mm"}})
    assert offered(small, "blue-1")["tackle"] == "Silhouette 1 cannot tackle Silhouette 2"
    assert offered(small, "orange-1")["tackle"] == ""


def test_a_tackle_does_no_harm_and_carries_its_target_one_move_into_the_room():
    play = opened(SCRUM).do(Act("blue-1", "tackle")).answer("won")
    assert "cannot get there in 4″" in play.match.check(Answer(at=(24, 23.1))).reason
    play.answer(at=(24, 22.9)).answer(at=(30, 22.9))
    assert play["blue-1"].at == (24, 22.9)
    assert play["orange-1"].at == pytest.approx((24 + 2 * RADIUS, 22.9), abs=0.02)
    assert play["orange-1"].damage == 0
    assert not play.match.check(Move("blue-1", (24, 22)))
    assert points_for(kill(play, "orange-1"), "killed") == (2, 0)


def test_left_to_the_referee_a_tackle_heads_for_the_middle_but_not_through_a_shut_gate():
    for start, is_in in ((opened, True), (brawl, False)):
        play = start(SCRUM, quick=True).own_dice().do(Act("blue-1", "tackle")).roll(6, 5)
        play.do(DoItForMe()).do(DoItForMe())
        assert in_contact(play["blue-1"].figure, play["orange-1"].figure)
        assert [play[key].at[1] > 20 for key in SCRUM] == [is_in] * 2


def test_a_target_that_wins_the_roll_hits_back():
    play = brawl(SCRUM, quick=True).own_dice().do(Act("blue-1", "tackle")).roll(5, 6, 6)
    assert (play["blue-1"].state, play["orange-1"].at) == ("killed", SCRUM["orange-1"])
