"""Scenarios that a player writes from the existing rules, with no code."""

import pytest

from battlemap.files.default_set_up import forces_for, layout_for
from battlemap.files.errors import BadInput
from battlemap.files.force_resizing import resized
from battlemap.files.formats.scenarios import common_rules, find_scenario, load_scenario
from battlemap.model.forces.force import Entry, Force
from battlemap.model.scenarios.scenario import SpecialRule
from battlemap.rules.checks.support_check import unrefereed
from battlemap.rules.engine.registry import SPECIAL_RULES, rule_for
from battlemap.rules.engine.setting_types import names_in
from battlemap.rules.play.activation import Act
from tests.cli_runner import battlemap
from tests.files.formats.test_scenarios import EXAMPLE, written
from tests.rules.games import Play
from tests.rules.props import is_over, kill

RAID = """\
format: battlemap-scenario/1
name: Raid
table: 3x3ft
points: 200
sides: [{side: blue}, {side: orange, points: 150}]
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
  - {id: pump, kind: scoring, shape: circle, at: centre, radius: 3}
terrain: {id: tank, kind: building, at: [6, 18], size: 4x4}
markers: {kind: fuel, at: [30, 18], token: true}
turns: 2
"""
"""Twelve lines, so whatever is added begins on line 13."""


@pytest.fixture
def raid(tmp_path):
    return lambda more="": load_scenario(written(tmp_path, RAID + more))


def test_the_manuals_example_plays_from_set_up_to_its_final_score(tmp_path):
    play = Play(load_scenario(written(tmp_path, EXAMPLE))).set_up()
    assert len(play.state.troops()) == 6
    play.stage({"blue-1": (24, 21), "blue-2": (8, 23), "orange-1": (30, 40)})
    play.give_turn_to("blue").do(Act("blue-2", "pick-up", "loot-1"))
    play.stage({"blue-2": (8, 7)}).next_turn(2)  # Blue holds the mast for two turns.
    play.stage({"orange-1": (24, 27)}).next_turn()  # It is contested for one.
    kill(play, "blue-1").next_turn(3)  # Orange holds it for three.
    assert is_over(play)
    assert play.totals == {"blue": 2 * 10 + 40, "orange": 3 * 10 + 40 / 2}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ground", "at", "points"),
    [
        ("pump", (21.5, 18), 10),
        ("pump", (21.7, 18), 0),
        ("scoring-zone", (18, 18), 10),
        ("tank", (8.59, 18), 10),
        ("tank", (9, 18), 0),
    ],
)
def test_a_zone_or_a_piece_is_occupied_by_any_part_of_a_base(raid, ground, at, points):
    play = Play(raid(f"scoring: {{each: {ground}, state: occupied, points: 10}}")).set_up()
    assert play.stage({"blue-1": at}).totals == {"blue": points, "orange": 0}
    assert play.stage({"blue-1": {"marks": ["panicked"]}}).totals["blue"] == 0


def test_ground_has_no_other_states(raid):
    scenario = raid("scoring: {each: pump, state: destroyed, points: 10}")
    assert unrefereed(scenario) == ["It cannot tell what is “destroyed”"]


@pytest.mark.slow
def test_check_and_play_say_why_a_sound_scenario_is_not_refereed(tmp_path, monkeypatch):
    monkeypatch.setattr("battlemap.cli.play.open_window", lambda first: None)
    path = written(
        tmp_path, RAID + "scenery: {method: none}\nscoring: {each: fuel, state: occupied, points: 5}"
    )
    why = "It cannot tell what is “occupied”. The rule `capturing-objectives` would tell it"
    checked, played = battlemap("check", path), battlemap("play", path)
    assert (checked.status, played.status) == (0, 0)
    assert why in checked.out
    assert why in played.err
    assert battlemap("play", path, "--sandbox").err == ""


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("rules: {rule: loot, settings: {marker: feul}}", "marker called “feul”; did you mean fuel"),
        ("rules: [loot]", "`marker` of “loot”: there is no kind of marker called “loot”"),
        ("rules: [trol]", "no vehicle called “trol”"),
        ("rules: [{rule: support-zones, settings: {zones: [pump, left]}}]", "no zone called “left”"),
        ("rules: [{rule: recycling, settings: {zone: home}}]", "no zone called “home”"),
        ("rules: [sentry-pairs]", "no group called “sentries”"),
        ("rules: [{rule: false-leads, settings: {marker: fuel}}]", "does nothing until `setup` has"),
        ("setup: [{step: terrain}]", "no step brings blue’s models on"),
        ("setup: [{step: deploy, into: blue}]", "no step brings orange’s models on"),
        ("setup: [{step: roll-off, dice: d6}, {step: deploy, by: winner}]", "no step brings blue’s"),
        (
            "setup: [{step: deploy, when: {sky: dry}}]\noptions: [{id: sky, choices: [dry, wet]}]",
            r"no step brings .* \(with sky=wet\)",
        ),
    ],
)
def test_a_scenario_that_could_not_be_played_is_refused_at_its_line(raid, more, cause):
    with pytest.raises(BadInput, match=f"line 13: .*{cause}"):
        raid(more)


def test_a_rule_may_bring_a_side_on(raid):
    scenario = raid("setup: {step: deploy, by: blue}\nrules: {rule: aerial-insertion, side: orange}")
    assert len(Play(scenario).set_up().state.troops("orange")) == 3


def test_with_no_set_up_the_sides_deploy_in_their_zones(raid):
    state = Play(raid()).set_up().state
    assert [model.at[1] < 6 for model in state.troops("blue")] == [True] * 3
    assert [model.at[1] > 30 for model in state.troops("orange")] == [True] * 3


@pytest.mark.parametrize("rule", SPECIAL_RULES)
def test_every_rule_needs_only_its_id_and_its_text_gives_the_referees_defaults(rule):
    entry = SpecialRule.model_validate({"rule": rule, **common_rules("custom")[rule]})
    cards = {key: value for key, value in entry.settings.items() if key in ("cards", "mission_goals")}
    assert rule_for(entry) == SPECIAL_RULES[rule](name=entry.name, **cards)
    on_the_map = {"marker", "zone", "vehicle", "group"} & SPECIAL_RULES[rule].model_fields.keys()
    named = rule_for(entry.but(settings={**entry.settings, **dict.fromkeys(on_the_map, "x")}))
    assert on_the_map <= {key for key, _, _ in names_in(named)}


@pytest.mark.parametrize(
    ("typed", "worded"), [("fog", "18″."), ("{rule: fog, settings: {range: 30cm}}", "30cm.")]
)
def test_fog_needs_no_system_and_no_text(raid, typed, worded):
    assert raid(f"rules: [{typed}]").rules[0].wording == f"Nobody sees further than {worded}"


@pytest.mark.slow
@pytest.mark.parametrize("points", [100, 150, 200, 500])
def test_sample_forces_are_made_to_fit_the_points(tmp_path, points):
    scenario = load_scenario(written(tmp_path, RAID.replace("points: 150", f"points: {points}")))
    forces = forces_for(scenario, ("blue", "orange"))
    assert 0.9 * points <= forces["orange"].points <= points
    assert sum(model.leader for model in forces["orange"].profiles()) == 1
    assert not any("overruled" in line for line in Play(scenario, **forces, overrule=False).log())


def test_no_tanks_are_sent_to_sea_for_being_nearer_the_points():
    forces = forces_for(find_scenario("meeting-engagement"), ("blue", "orange"))
    assert not any("land" in model.traits for force in forces.values() for model in force.models)


def test_resizing_keeps_the_leader_and_whole_units():
    force = Force(
        models=[Entry(name="Gun", cost=20, count=2, unit="Team"), Entry(name="Boss", cost=10, leader=True)]
    )
    assert [model.name for model in resized(force, 49).profiles()] == ["Boss"]
    assert [model.unit for model in resized(force, 90).profiles()] == ["", *["Team"] * 2, *["Team (2)"] * 2]
    assert resized(force, 100_000).size == 59


def test_play_asks_for_a_force_when_no_sample_can_fit(tmp_path, monkeypatch):
    monkeypatch.setattr("battlemap.cli.play.open_window", lambda first: None)
    run = battlemap("play", written(tmp_path, RAID.replace("points: 150", "points: 5")))
    assert run.status == 2
    assert "give --force orange=FILE" in run.err


@pytest.mark.slow
def test_a_table_that_no_ready_layout_fits_gets_the_same_generated_one_each_time(tmp_path):
    scenario = load_scenario(written(tmp_path, RAID.replace("3x3ft", "34x26")))
    layout = layout_for(scenario, {})
    assert layout.table.size == (34, 26)
    assert len(layout.terrain) > 3
    assert layout == layout_for(scenario, {})
