from tests.rules.games import Play
from tests.rules.setting_up import kill, refusal


def test_last_turns_dead_come_back_unhurt_in_the_attackers_zone():
    play = kill(Play("the-last-fortress").set_up(), "blue-2").end_turn()
    assert "must be in" in refusal(play, "blue-2", (24, 8))
    back = play.answer("blue-2", at=(1, 1))["blue-2"]
    assert (back.state, back.damage, back.deaths) == ("table", 0, 1)


def test_one_left_out_is_gone_for_good_and_defenders_never_return():
    play = kill(Play("the-last-fortress").set_up(), "blue-2", "orange-2").end_turn()
    assert play.question.about == ("blue-2",)
    assert play.answer("stop").end_turn().question.kind == "activate"
