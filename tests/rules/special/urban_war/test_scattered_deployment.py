import pytest

from battlemap.geometry.ranges import in_contact
from tests.rules.games import Play
from tests.rules.setting_up import army, questions, until


def test_the_gunner_lands_with_one_loader_and_another_scatters_alone():
    team = army({"unit": "Mortar", "count": 2, "cost": 15}, {"unit": "Mortar", "name": "Gunner", "cost": 40})
    play = until(Play("regroup", blue=team), "say who").answer("blue").own_dice().answer("south")
    assert "Gunner" in play.question.what
    play.roll(0, 10)
    assert play["blue-3"].at == pytest.approx((34, 32))
    assert in_contact(play["blue-3"].figure, play["blue-1"].figure)
    assert play.roll(0, 5).roll(180, 10)["blue-2"].at == pytest.approx((14, 32))


def test_a_drop_trooper_may_use_its_own_rule_in_drop_zone():
    play = until(Play("drop-zone", orange=army({"traits": ["drop-trooper"], "count": 2})), "Place Trooper")
    play.answer("orange-1", at=(3, 3)).own_dice().answer("stop").roll(90, 10)
    assert (play["orange-1"].at, play["orange-2"].at) == ((3, 3), (24, 34))


def test_in_regroup_it_scatters_like_everyone_else():
    asked = questions(Play("regroup", orange=army({"traits": ["drop-trooper"]})))
    assert not [what for what in asked if what.startswith("Place")]
