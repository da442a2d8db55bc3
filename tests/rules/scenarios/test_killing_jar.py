from battlemap.rules.play.activation import Act
from tests.rules.games import Play
from tests.rules.setting_up import RADIUS, fail_withdrawal, kill, questions, result


def played():
    return Play("killing-jar").set_up()


def test_the_winner_says_only_who_deploys_first():
    play = Play("killing-jar", own_dice=True).answer("terrain-ready").roll(3, 8)
    assert questions(play)[:2] == ["Orange, say who deploys first", "Orange deploys a model"]


def test_when_the_defender_withdraws_attackers_on_the_table_count_as_escaped():
    play = played().stage({"blue-1": (24, 48 - RADIUS)}).give_turn_to("blue").do(Act("blue-1", "leave"))
    assert kill(play, "blue-2", "orange-1").totals == {"blue": 110, "orange": 60}
    assert result(fail_withdrawal(play)) == ("blue", 160, 60)


def test_the_attacker_never_checks_and_it_ends_when_its_last_model_leaves():
    play = kill(played(), "blue-1", "blue-2").next_turn()
    assert not [line for line in play.log() if "withdrawal" in line]
    assert result(play.stage({"blue-3": {"state": "exited"}}).end_turn()) == ("orange", 50, 140)


def test_it_ends_with_a_wipe_out_or_after_turn_eight():
    assert result(kill(played(), "orange-1", "orange-2", "orange-3").end_turn()) == ("blue", 60, 0)
    play = played().next_turn(8)
    assert (play.state.clock.turn, result(play)) == (8, (None, 0, 0))
