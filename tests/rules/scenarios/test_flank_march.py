import pytest

from battlemap.rules.play.activation import Act
from tests.rules.games import Play
from tests.rules.setting_up import RADIUS, fail_withdrawal, kill, questions, refusal, result, until


def played():
    """Orange's picket is its 35 and its 25, and its 60 is in reserve."""
    return Play("flank-march").set_up()


def test_the_attacker_picks_an_edge_and_the_defender_deploys_only_a_picket():
    play = Play("flank-march")
    turns = ["Blue deploys a model", "Orange deploys its picket"]
    assert questions(play) == ["Lay out the terrain", "Blue, pick your edge", *turns, *turns, turns[0]]
    assert play["orange-1"].state == "reserve"


def test_the_picket_stands_on_the_flank():
    play = until(Play("flank-march"), "picket")
    assert not refusal(play, "orange-1", (45, 19))
    assert refusal(play, "orange-1", (45, 18))


def test_exits_kills_and_survivors_score_and_reserves_survive():
    play = played().stage({"blue-1": (24, 48 - RADIUS)}).give_turn_to("blue").do(Act("blue-1", "leave"))
    assert kill(play, "blue-2", "orange-2").totals == {"blue": 80 + 35, "orange": 60 + 85}


def test_it_ends_when_every_attacker_has_left():
    play = played().stage({f"blue-{n}": {"state": "exited"} for n in (1, 2, 3)})
    assert result(play.end_turn()) == ("blue", 190, 120)


def test_losing_the_picket_is_no_wipe_out_but_it_can_break_the_defender():
    play = kill(played(), "orange-2", "orange-3")
    assert play.own_dice().end_turn().roll(1).state.clock.turn == 2
    play.match.undo()
    assert result(play.roll(10)) == (None, 60, 60)


@pytest.mark.slow
def test_it_ends_when_the_attacker_withdraws_or_is_wiped_out_or_after_turn_eight():
    assert result(fail_withdrawal(kill(played(), "blue-2", "blue-3"))) == ("orange", 0, 230)
    assert result(kill(played(), "blue-1", "blue-2", "blue-3").end_turn()) == ("orange", 0, 310)
    play = played().next_turn(8)
    assert (play.state.clock.turn, result(play)) == (8, ("orange", 0, 120))
