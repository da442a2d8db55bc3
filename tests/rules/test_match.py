import pytest

from battlemap.model.game.events import Rolled
from battlemap.rules.engine.commands import Together
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.match import Match
from battlemap.rules.play.activation import Act
from battlemap.rules.play.harm import Report
from battlemap.rules.play.moving import Move
from battlemap.rules.sandbox.hand_rolls import Roll
from tests.rules.games import force
from tests.rules.props import BASE, block, in_corners, said, table_with

TOO_FAR = Move("blue-1", (2, 9))


@pytest.fixture
def play():
    return in_corners("three-sisters", force(40, 30, 25, calibre=2)).give_turn_to("blue")


def faces(step):
    return [event.faces for event in step if isinstance(event, Rolled)]


def test_a_refusal_changes_nothing_even_halfway_through(play):
    before = play.match.history
    with pytest.raises(Refusal, match="more than Move"):
        play.do(Together([Report("orange-1", "killed"), Roll("d6"), TOO_FAR]))
    assert play.match.history == before


def test_checking_a_command_changes_nothing(play):
    before = play.match.history
    assert play.match.check(Move("blue-1", (2, 5))) and play.match.check(TOO_FAR).can_overrule
    assert play.match.history == before


def test_overruling_is_logged_with_the_objection_and_only_when_there_was_one(play):
    assert not said(play.do(Move("blue-1", (2, 3)), overrule=True), "overruled")
    assert said(play.do(TOO_FAR, overrule=True), "The referee is overruled | 7″ is more than Move 4″")


def test_the_impossible_cannot_be_overruled(play):
    with pytest.raises(Refusal, match="off the table"):
        play.do(Move("blue-1", (-3, 2)), overrule=True)


def test_undo_and_redo_restore_the_state_and_a_new_command_ends_the_redo(play):
    before, after = play.state, play.do(Move("blue-1", (2, 5))).state
    play.match.undo()
    assert play.state == before
    play.match.redo()
    assert play.state == after
    play.match.undo()
    assert not play.do(Report("blue-2", "shocked")).match.can_redo


def test_there_is_no_undoing_the_table_itself():
    match = Match.sandbox(seed=1)
    for action in (match.undo, match.redo):
        with pytest.raises(Refusal, match="nothing to"):
            action()


def test_undo_does_not_roll_again_whatever_is_done_in_between(play):
    first = faces(play.match.do(Roll("20d10")))
    play.match.undo()
    play.do(Roll("19d10")).do(Move("blue-1", (2, 5)))
    assert faces(play.match.do(Roll("20d10"))) == first
    assert faces(play.match.do(Roll("20d10"))) != first


@pytest.mark.slow
def test_undo_does_not_free_a_good_roll_for_another_model(play):
    def follow_on(key, seed):
        match = Match(play.match.history.but(seed=seed))
        match.do(Move(key, (play[key].at[0], 3)))
        return faces(match.do(Act(key, "follow-on")))

    assert sum(follow_on("blue-1", seed) == follow_on("blue-2", seed) for seed in range(10)) < 5


def test_the_same_seed_gives_the_same_dice_and_another_gives_others():
    rolls = [faces(Match.sandbox(seed=seed).do(Roll("20d10"))) for seed in (1, 1, 2)]
    assert rolls[0] == rolls[1] != rolls[2]


def test_taking_a_roll_back_is_logged_for_good_and_taking_a_move_back_is_not(play):
    play.do(Move("blue-1", (2, 5))).match.undo()
    assert not said(play, "Taken back")
    play.do(Move("blue-1", (2, 5))).do(Roll("d6")).match.undo()
    play.match.undo()
    play.do(Report("blue-2", "shocked"))
    assert play.log()[-2].startswith("Taken back | d6 rolls")


def test_an_earlier_moment_can_be_viewed_without_undoing(play):
    then = play.match.length
    play.do(Move("blue-1", (2, 5)))
    assert (play.match.view(after=then).find("blue-1").at, play["blue-1"].at) == ((2, 2), (2, 5))
    assert not any("moves" in event.text for event in play.match.log(after=then))


def test_a_script_can_measure_and_look():
    play = in_corners("three-sisters", layout=table_with(block(20, 8, 22, 12, name="Depot", height=4)))
    play.stage({"blue-1": (16, 10), "orange-1": (26, 10)})
    assert play.match.distance("blue-1", "orange-1") == pytest.approx(10 - BASE)
    assert play.match.sight("blue-1", "orange-1").blocked_by == ("Depot",)
