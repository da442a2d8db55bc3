from tests.rules.games import Play
from tests.rules.setting_up import army, refusal, until

GUNS = army({"traits": ["support"], "count": 2, "cost": 75}, {})


def test_support_weapons_go_on_the_cliffs_and_nobody_else_does():
    play = until(Play("killing-jar", orange=GUNS), "Orange deploys a")
    assert "is a support weapon" in refusal(play, "orange-1", (24, 45))
    assert "Only support weapons" in refusal(play, "orange-3", (6, 30))
    assert play.answer("orange-1", at=(6, 30))["orange-1"].level == 6


def test_the_last_support_weapon_must_take_the_empty_cliff():
    play = until(Play("killing-jar", orange=GUNS), "Orange deploys a").answer("orange-1", at=(6, 30))
    until(play, "Orange deploys a")
    assert "must go in another" in refusal(play, "orange-2", (6, 40))
    assert play.set_up()["orange-2"].at[0] > 36
