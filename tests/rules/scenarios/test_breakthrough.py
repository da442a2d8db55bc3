from battlemap.rules.play.activation import Act
from tests.rules.games import Play
from tests.rules.setting_up import RADIUS, fail_withdrawal, kill, questions, refusal, result, until


def played():
    return Play("breakthrough").set_up()


def test_exits_kills_and_survivors_score():
    play = played().stage({"blue-1": (24, 48 - RADIUS)}).give_turn_to("blue").do(Act("blue-1", "leave"))
    assert kill(play, "blue-2", "orange-2").totals == {"blue": 115, "orange": 145}


def test_it_ends_when_the_last_attacker_has_left():
    play = played().stage({f"blue-{n}": {"state": "exited"} for n in (1, 2)}).next_turn()
    assert result(play.stage({"blue-3": {"state": "exited"}}).end_turn()) == ("blue", 190, 120)


def test_either_side_breaks_at_half():
    assert result(fail_withdrawal(kill(played(), "blue-2", "blue-3"))) == ("orange", 0, 230)
    assert result(fail_withdrawal(kill(played(), "orange-2", "orange-3"))) == (None, 60, 60)


def test_it_ends_when_a_side_is_wiped_out():
    assert result(kill(played(), "blue-1", "blue-2", "blue-3").end_turn()) == ("orange", 0, 310)


def test_it_ends_after_turn_eight():
    play = played().next_turn(8)
    assert (play.state.clock.turn, result(play)) == (8, ("orange", 0, 120))


def test_the_winner_picks_an_edge_and_who_deploys_first():
    play = Play("breakthrough", own_dice=True).answer("terrain-ready").roll(3, 8)
    assert questions(play)[:3] == [
        "Orange, pick your edge",
        "Orange, say who deploys first",
        "Orange deploys a model",
    ]


def test_models_deploy_within_eight_inches_of_their_edge():
    play = until(Play("breakthrough"), "Blue deploys a")
    assert not refusal(play, "blue-1", (24, 8 - RADIUS))
    assert refusal(play, "blue-1", (24, 8.01 - RADIUS))
