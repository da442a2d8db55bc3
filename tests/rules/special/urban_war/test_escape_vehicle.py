import pytest

from battlemap.rules.play.activation import Act, GiveOrder
from battlemap.rules.play.harm import Report
from battlemap.rules.play.moving import Move
from tests.rules.props import BASE, badges, in_corners, is_over, offers, said

BESIDE = 44 - 1.5 - BASE / 2
WOUND = Report("vehicle", "wounded")


@pytest.fixture
def play():
    return in_corners("escape").stage({"vehicle": {"at": (24, 44), "facing": 0}, "blue-1": (24, BESIDE)})


@pytest.fixture
def manned(play):
    return play.end_turn().answer("yes").answer("no").give_turn_to("orange")


def test_a_model_boards_only_as_a_turn_begins_and_only_if_it_wishes(play):
    assert play["blue-1"].state == "table"
    assert play.end_turn().question.what == "Does Trooper (blue 1) board the escape vehicle?"
    assert play.answer("no").question.kind == "activate"
    assert play.end_turn().answer("yes")["blue-1"].state == "aboard"
    assert badges(play, "vehicle") == ["1 aboard"]


@pytest.mark.parametrize(
    "change",
    [{"blue-1": {"marks": ["shocked"]}}, {"orange-1": (24 + BASE, BESIDE)}, {"blue-1": (24, BESIDE - 0.05)}],
)
def test_no_defender_boards_nor_anyone_shocked_engaged_or_short_of_it(play, change):
    assert play.stage(change).end_turn().question.kind == "activate"


def test_a_panicked_model_may_board(play):
    assert "board" in play.do(Report("blue-1", "panicked")).end_turn().question.what


def test_a_declared_escape_happens_as_that_turn_ends(play):
    play.end_turn().answer("yes").answer("yes")
    assert (badges(play, "vehicle"), is_over(play)) == (["1 aboard, leaving"], False)
    assert is_over(play.end_turn())
    assert (play["vehicle"].state, play.state.clock.turn) == ("escaped", 2)


def test_it_leaves_undeclared_as_turn_eight_ends(manned):
    manned.next_turn(6)
    assert (manned.state.clock.turn, manned["vehicle"].state) == (8, "table")
    assert manned.end_turn()["vehicle"].state == "escaped"


def test_it_cannot_be_attacked_while_it_is_empty(play):
    assert "only while someone is aboard" in play.match.check(WOUND).reason
    assert not offers(play, "orange-1", "attack")


def test_each_attacker_of_it_must_pass_a_command_check(manned):
    attack = Act("orange-1", "attack")
    assert "Command check" in manned.match.check(WOUND).reason
    manned.own_dice().do(attack).roll(8)
    assert not manned.match.check(WOUND) and not manned.match.check(attack)
    manned.give_turn_to("orange").do(Act("orange-2", "attack")).roll(7)
    assert manned.match.check(WOUND)
    assert not manned.give_turn_to("orange").do(GiveOrder("orange-3", "lock-fire")).match.check(WOUND)


def test_it_has_toughness_seven_and_four_wounds_and_those_aboard_die_with_it(manned):
    manned.own_dice().do(Act("orange-1", "attack")).roll(1).do(WOUND).do(WOUND).do(WOUND)
    assert (manned["vehicle"].toughness, manned["blue-1"].state) == (7, "aboard")
    assert manned.do(WOUND)["blue-1"].state == "killed"
    assert said(manned, "Trooper (blue 1) is killed | aboard the escape vehicle")


def test_its_own_side_cannot_walk_through_it(play):
    play.stage({"orange-1": (24, 46.5), "blue-1": (2, 10)}).give_turn_to("orange")
    assert "more than a rush" in play.match.check(Move("orange-1", (24, 41), rush=True)).reason


@pytest.mark.parametrize(("roll", "may_retry"), [(7, True), (8, False)])
def test_only_a_follow_on_action_that_is_won_brings_another_check(manned, roll, may_retry):
    attack = Act("orange-1", "attack")
    manned.stage({"orange-1": {"calibre": 1}}).own_dice().do(attack).roll(8)
    assert bool(manned.do(Act("orange-1", "follow-on")).roll(roll).match.check(attack)) == may_retry


def test_a_model_that_has_rushed_has_no_attack_to_check_for(manned):
    manned.do(Move("orange-1", (46, 39), rush=True))
    assert "has rushed" in manned.match.check(Act("orange-1", "attack")).reason
