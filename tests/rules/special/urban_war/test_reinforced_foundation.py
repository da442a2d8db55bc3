import pytest

from battlemap.rules.engine.dispatch import first_answer
from battlemap.rules.engine.registry import rules_in
from battlemap.rules.engine.rule import Rule
from tests.rules.games import Play
from tests.rules.setting_up import RADIUS, army, refusal, until


def test_a_vent_is_refused_beside_the_installation_and_a_trooper_is_not():
    play = until(Play("sabotage", orange=army({"traits": ["vent"]}, {})), "sentries")
    assert refusal(play, "orange-1", (28, 24)) == "No vent can open within 8″ of any installation"
    assert not refusal(play, "orange-2", (28, 24))


@pytest.mark.slow
@pytest.mark.parametrize(("gap", "is_refused"), [(8, True), (8.01, False)])
def test_the_eight_inches_run_from_a_fortifications_wall(gap, is_refused):
    state = Play("the-last-fortress", blue=army({"traits": ["vent"]})).set_up().state
    vent = state.find("blue-1").but(at=(10, 31 - gap - RADIUS))
    assert bool(first_answer(Rule.objection_to_placing, state, vent)) == is_refused


def test_the_area_is_shown():
    state = Play("sabotage").set_up().state
    areas = dict(area for rule in rules_in(state) for area in rule.areas(state))
    assert areas["No vents"].bounds == (13, 13, 35, 35)
