from battlemap.rules.play.activation import is_ready
from tests.rules.games import Play, force
from tests.rules.setting_up import army, refusal, until


def test_everything_held_back_arrives_in_turn_three_and_can_act():
    play = until(Play("sabotage"), "sentries").answer("stop").set_up().next_turn()
    assert not play.state.troops("orange")
    play.end_turn()
    assert "Reinforcements" in refusal(play, "orange-1", (24, 40))
    play.until_activation()
    assert [is_ready(play.state, model) for model in play.state.troops("orange")] == [True] * 3


def test_the_defender_may_hold_them_back():
    play = until(Play("sabotage"), "sentries").answer("stop").set_up().next_turn().end_turn()
    play.answer("orange-1", at=(24, 45)).answer("stop").until_activation()
    assert [model.id for model in play.state.troops("orange")] == ["orange-1"]
    assert play.end_turn().question.about == ("orange-2", "orange-3")


def test_they_come_by_100_points_in_turns_two_and_three_and_all_in_turn_four():
    play = until(Play("flank-march", orange=force(110, 60, 50, 40, 40)), "picket").answer("stop").set_up()
    assert play.end_turn().question.about == ("orange-2", "orange-3", "orange-4", "orange-5")
    assert play.answer("orange-2", at=(45, 30)).question.about == ("orange-4", "orange-5")
    assert play.answer("orange-4", at=(45, 34)).question.kind == "activate"
    assert len(play.end_turn().answer("stop").state.troops("orange")) == 2
    assert not play.end_turn().question.choices
    assert len(play.until_activation().state.troops("orange")) == 5


def test_a_team_comes_only_if_all_of_it_can():
    team = army({"unit": "Cannon", "count": 2, "cost": 60}, {})
    play = until(Play("flank-march", orange=team), "picket")
    assert play.question.about == ("orange-3",)
    assert play.answer("stop").set_up().end_turn().question.about == ("orange-3",)
