import pytest

from battlemap.rules.engine.answer_commands import Answer, DoItForMe, SetUpEverything, UseOwnDice
from battlemap.rules.match import Match
from battlemap.rules.play.activation import GiveOrder
from battlemap.rules.play.moving import Move
from battlemap.rules.play.turns import EndGame
from tests.rules.games import force
from tests.rules.harness import three_sided
from tests.rules.props import BASE, BLUE, ORANGE, comes_in_order, in_corners, is_over, kill, said


def blue_first(**more):
    return in_corners("three-sisters", **more).own_dice().end_turn().roll(9, 1)


def acts(play, key):
    return play.do(GiveOrder(key, play.state.clock.phase or "overwatch"))


def test_the_higher_roll_has_the_initiative_and_a_tie_is_rolled_again():
    play = in_corners("three-sisters").own_dice().end_turn().roll(5, 5, 2, 3)
    assert (play.state.clock.turn, play.question.what) == (2, "Orange to act")


def test_sides_take_turns_and_one_with_models_to_spare_goes_on_alone():
    play, order = kill(blue_first(), "orange-2", "orange-3"), []
    for key in ("blue-1", "orange-1", "blue-2", "blue-3"):
        order.append(play.question.who)
        acts(play, key)
    assert (order, play.question.what) == (["blue", "orange", "blue", "blue"], "Everyone has acted")


def test_a_side_that_passes_may_act_later():
    play = blue_first().answer("pass")
    assert play.question.who == "orange"
    assert acts(play, "orange-1").match.check(GiveOrder("blue-1", "lock-fire"))


def test_a_new_turn_readies_everyone():
    play = acts(blue_first(), "blue-1").end_turn().roll(9, 1)
    assert play.match.check(Move("blue-1", (2, 6)))


def test_a_model_that_dies_while_acting_passes_the_go_on():
    assert kill(blue_first().do(Move("blue-1", (2, 6))), "blue-1").question.what == "Orange to act"


def test_phases_run_overwatch_snap_fire_lock_fire_each_from_the_side_with_the_initiative():
    play = blue_first(phases=True)
    assert "Overwatch" in play.match.check(Move("blue-1", (2, 6))).reason
    assert "Overwatch phase" in play.match.check(GiveOrder("blue-1", "snap-fire")).reason
    acts(play, "blue-1").answer("next-phase").do(Move("blue-2", (4, 6))).answer("next-phase")
    assert (play.state.clock.phase, play.question.what) == ("lock-fire", "Blue to act")
    assert not play.match.check(Answer("next-phase"))
    assert play.end_turn().roll(9, 1).state.clock.phase == "overwatch"


def test_players_who_do_without_phases_are_not_offered_them():
    assert [choice.id for choice in blue_first().question.choices] == ["pass", "end-turn"]


@pytest.mark.slow
def test_three_sides_act_in_the_order_of_their_rolls_and_only_those_tied_roll_again():
    feud = three_sided()
    match = Match.start(
        feud, forces=dict.fromkeys(("blue", "orange", "green"), force(50, 50)), seed=1, overrule=True
    )
    match.do(SetUpEverything())
    for command in (UseOwnDice(), Answer("end-turn"), *(Answer(total=n) for n in (4, 4, 9, 1, 2))):
        match.do(command)
    order = []
    for number in (1, 1, 1, 2, 2, 2):
        order.append(match.question.who)
        match.do(GiveOrder(f"{order[-1]}-{number}", "overwatch"))
    assert order == ["green", "orange", "blue"] * 2


def test_a_turn_is_scored_before_withdrawal_and_both_sides_may_fail():
    play = kill(in_corners("domination"), "blue-1", "blue-2", "orange-1", "orange-2")
    play.stage({"blue-3": play["objective-1"].at}).own_dice().end_turn().roll(10, 10)
    assert comes_in_order(play, "Blue scores 15", "Blue withdraws", "Orange withdraws", "The game is over")
    assert play.totals == {"blue": 40, "orange": 25}


def test_vehicles_move_before_charges_explode_and_endings_come_last():
    play = in_corners("juggernaut").stage(
        {"trol": {"marks": ["left-track-charged"]}, "blue-1": (24, 39 - BASE)}
    )
    kill(play, *ORANGE).next_turn()
    assert comes_in_order(play, "TROL drives", "to dodge", "blown off", "The game is over")


def test_an_ending_waits_for_the_end_of_the_turn_and_then_nothing_is_asked():
    play = kill(blue_first(), *BLUE)
    assert not is_over(play)
    assert (play.end_turn().question, play.log()[-1]) == (None, "Orange wins | blue 0 and orange 120")
    assert play.match.check(DoItForMe()).reason == "Nothing is being asked"


@pytest.mark.parametrize("is_rolling", [False, True])
def test_players_may_overrule_the_referee_and_stop_at_any_point(is_rolling):
    play = blue_first().end_turn() if is_rolling else blue_first()
    assert play.match.check(EndGame()).can_overrule
    assert is_over(play.do(EndGame(), overrule=True)) and said(play, "The players stopped here.")
    assert not play.match.check(EndGame()).can_overrule
