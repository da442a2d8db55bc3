import pytest

from battlemap.files.default_set_up import forces_for
from battlemap.files.errors import BadInput
from battlemap.files.formats.scenarios import find_scenario, load_scenario
from battlemap.model.forces.force import Entry, Force
from battlemap.rules.checks.support_check import unrefereed
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.setup.force_limits import force_faults
from tests.rules.games import Play, force
from tests.rules.harness import urban_war
from tests.rules.setting_up import army, changed


def faults(name, side, brought):
    return force_faults(find_scenario(name), {}, side, brought)


def test_the_last_stand_is_170_points_against_300():
    assert faults("blaze-of-glory", "orange", force(100, 70)) == []
    assert faults("blaze-of-glory", "orange", force(100, 71)) == ["It has 171 points, and the limit is 170"]
    assert faults("blaze-of-glory", "blue", force(100, 200)) == []


def test_prices_shared_out_among_many_models_add_up_to_no_more_than_the_limit():
    horde = Force(models=[Entry(name="Rat", count=45, cost=6.6666666667)])  # 15 units of 3, at 20 each.
    assert faults("blaze-of-glory", "blue", horde) == []


def test_the_killing_jar_needs_150_points_of_support_weapons_and_two_of_them():
    assert faults("killing-jar", "orange", force(75, 75, traits=["support"])) == []
    assert faults("killing-jar", "orange", force(149, traits=["support"])) == [
        "It has 149 points of support models, and needs 150 or more",
        "It needs 2 support weapons, 1 for each zone, and has 1",
    ]
    assert faults("killing-jar", "blue", force(100)) == []


def test_forward_observation_takes_only_small_bases():
    brought = army({}, {"name": "Ogre", "base": "40mm"})
    assert faults("forward-observation", "blue", brought) == [
        "Every base must be 30 mm, which rules out Ogre"
    ]


def test_a_force_has_one_leader_at_most():
    two = Force(models=[Entry(name="Captain", leader=True, count=2)])
    assert faults("pillage", "blue", two) == ["It has 2 leaders, and may have only one"]


def test_a_kidnapper_needs_a_model_cheap_enough_to_be_a_captor():
    assert faults("kidnapping", "orange", force(80, 75)) == []
    assert faults("kidnapping", "orange", force(80, 76)) == [
        "It needs at least 1 for its captors, within 75 points"
    ]


def test_shares_and_units_are_counted():
    limits = [{"limit": "share", "traits": "fast", "most": 50}, {"limit": "units", "most": 1}]
    brought = army({"traits": ["fast"], "unit": "Bikes", "count": 3}, {})
    assert force_faults(changed("pillage", limits=limits), {}, "blue", brought) == [
        "It has 75% of its points in fast models, and the limit is 50",
        "It has 2 units, and the limit is 1",
    ]


def test_a_game_refuses_an_unfit_force_unless_the_players_overrule_it():
    with pytest.raises(Refusal, match="Orange’s force does not fit") as refused:
        Play("blaze-of-glory", orange=force(200), overrule=False)
    assert refused.value.can_overrule
    assert "overruled" in Play("blaze-of-glory", orange=force(200), overrule=True).log()[1]


@pytest.mark.slow
@pytest.mark.parametrize("scenario", urban_war(), ids=lambda scenario: scenario.id)
def test_the_referee_runs_urban_war_with_full_sample_forces(scenario):
    parties = scenario.deployment().sides
    forces = forces_for(scenario, tuple(party.side for party in parties))
    assert unrefereed(scenario) == []
    assert forces["blue"] != forces["orange"]
    for party in parties:
        assert forces[party.side].points == party.points
        assert force_faults(scenario, {}, party.side, forces[party.side]) == []


def test_a_state_is_unknown_without_the_rule_that_gives_it():
    assert unrefereed(changed("domination", rules=[])) == ["It cannot tell what is “occupied”"]


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("percent: 150", "`percent` in “break-point”: should be less than or equal to 100, not “150”"),
        ("precent: 50", "“break-point” has no setting `precent`: it takes `percent`"),
        ("side: blue", "has no setting `side`"),
    ],
)
def test_a_bad_setting_is_reported_with_its_file_and_line(tmp_path, setting, cause):
    path = tmp_path / "club.yaml"
    head = "format: battlemap-scenario/1\nname: Club\nsystem: urban-war\ntable: 48x48\n"
    path.write_text(f"{head}rules:\n  - rule: break-point\n    settings:\n      {setting}\n")
    with pytest.raises(BadInput) as fault:
        load_scenario(path)
    assert cause in str(fault.value)
    assert (fault.value.path, fault.value.line) == (path, 8)
