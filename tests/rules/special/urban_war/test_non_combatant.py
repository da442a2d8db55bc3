import pytest

from battlemap.rules.engine.referee import Refusal
from battlemap.rules.play.harm import Report
from tests.rules.props import in_corners, plus


def test_every_civilian_has_the_profile_and_a_models_height():
    civilians = in_corners("atrocity").state.markers("civilian")
    assert [(c.toughness, c.wounds, c.command, c.height) for c in civilians] == [(3, 1, 5, 1.25)] * 10


def test_a_civilian_can_be_hurt_only_where_the_rule_is_in_force():
    with pytest.raises(Refusal, match="cannot be hurt"):
        in_corners("search-and-rescue").do(Report("civilian-1", "wounded"))
    play = in_corners(plus("search-and-rescue", "non-combatant", wounds=2))
    assert play.do(Report("civilian-1", "wounded"))["civilian-1"].state == "table"
    assert play.do(Report("civilian-1", "wounded"))["civilian-1"].state == "killed"
