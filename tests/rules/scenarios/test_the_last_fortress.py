from battlemap.rules.play.harm import Report
from tests.rules.games import Play, force
from tests.rules.setting_up import fail_withdrawal, kill, questions, refusal, result, until


def test_the_fortifications_come_before_the_terrain_and_the_defender_deploys_first():
    assert questions(Play("the-last-fortress")) == [
        "Orange, pick your edge",
        "Orange places a small fortification",
        "Lay out the terrain",
        "Orange deploys a model",
        "Blue deploys a model",
    ]


def test_a_small_one_stands_10_to_18_inches_in_and_8_from_any_other_and_is_manned_where_it_stands():
    play = Play("the-last-fortress").answer("south")
    assert "must be in" in refusal(play, "left-post", (5, 36.1))
    assert "too close to Large fortification" in refusal(play, "left-post", (24, 32.1))
    play.answer("left-post", at=(24, 32))
    assert "too close to Small fortification" in refusal(play, "right-post", (36.9, 32))
    until(play.answer("right-post", at=(37, 32)), "Orange deploys")
    assert refusal(play, "orange-1", (10, 33))
    assert not refusal(play, "orange-1", (24, 32))


def test_an_attacker_that_loses_everything_in_a_turn_can_withdraw():
    play = Play("the-last-fortress", blue=force(25, 25, 25, 25)).set_up()
    kill(play, "blue-1", "blue-2", "blue-3", "blue-4", "orange-2")
    assert result(fail_withdrawal(play)) == ("orange", 70, 250)


def test_an_attacker_with_nobody_left_plays_on_and_each_death_scores():
    play = kill(Play("the-last-fortress").set_up(), "blue-1", "blue-2", "blue-3").next_turn()
    assert kill(play, "blue-1").totals == {"blue": 0, "orange": 95 + 40}


def test_it_has_no_turn_limit_and_ends_when_the_defender_is_wiped_out():
    play = Play("the-last-fortress").set_up().next_turn(10)
    assert result(kill(play, "orange-1", "orange-2", "orange-3").end_turn()) == ("blue", 240, 0)


def test_an_attacker_with_nobody_left_that_brings_nobody_back_has_withdrawn():
    play = Play("the-last-fortress", force(30, 30, 20)).set_up()
    for key in ("blue-1", "blue-2", "blue-3"):
        play.do(Report(key, "killed"))
    play.end_turn().answer("stop").until_activation().end_turn()
    assert (play.state.clock.stage, play.totals) == ("over", {"blue": 0, "orange": 80 + 150})
