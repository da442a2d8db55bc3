import pytest

from battlemap.files.formats.scenarios import bundled_scenarios
from battlemap.files.optional_rules import optional_rules, with_rule
from battlemap.rules.checks.support_check import ignored_rules
from tests.cli_runner import battlemap

SCENARIO = """
format: battlemap-scenario/1
name: Mix
ruleset: {ruleset}
table: 24x24
turns: 1
zones:
  - {{id: blue, side: blue, shape: strip, edge: south, depth: 8}}
  - {{id: orange, side: orange, shape: strip, edge: north, depth: 8}}
rules: [{rules}]
"""


def written(folder, ruleset, rules):
    (path := folder / "mix.yaml").write_text(SCENARIO.format(ruleset=ruleset, rules=rules), encoding="utf-8")
    return path


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ruleset", "rule", "lacking"),
    [
        ("fleet", "night-fighting", "a roll to spot the target"),
        ("fleet", "flares", "a roll to spot the target"),
        ("fleet", "fog", "a limit on sight"),
        ("fleet", "fortifications", "cover saves"),
        ("fleet", "morale-bonus", "checks of nerve"),
        ("fleet", "vehicle-damage", "wounds that are dealt one by one"),
        ("squads", "bodyguard", "shots at single models"),
        ("squads", "silhouettes", "front arcs"),
        ("skirmish", "warp", "a map of hexes"),
        ("skirmish", "home-dimension", "a map of hexes"),
    ],
)
def test_check_names_a_rule_that_its_ruleset_would_ignore(tmp_path, ruleset, rule, lacking):
    run = battlemap("check", written(tmp_path, ruleset, rule))
    assert run.status == 0
    assert f"(`{rule}`) where that needs {lacking}." in run.out


@pytest.mark.parametrize(
    ("ruleset", "rules"), [("skirmish", "night-fighting, fog"), ("fleet", "morale-bonus, break-point")]
)
def test_check_is_silent_about_rules_that_are_honoured(tmp_path, ruleset, rules):
    run = battlemap("check", written(tmp_path, ruleset, rules))
    assert (run.status, run.out.count("\n")) == (0, 1)


@pytest.mark.slow
def test_play_and_simulate_name_it_too_and_go_on(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("battlemap.cli.play.open_window", opened.append)
    path = written(tmp_path, "fleet", "night-fighting")
    (tmp_path / "bare.yaml").write_text("format: battlemap-layout/1\ntable: 24x24\n", encoding="utf-8")
    (tmp_path / "one.yaml").write_text(
        "format: battlemap-force/1\nmodels: [{name: Sloop}]\n", encoding="utf-8"
    )
    table = (
        "--layout",
        tmp_path / "bare.yaml",
        *(f"--force={s}={tmp_path / 'one.yaml'}" for s in ("blue", "orange")),
    )
    for run in (
        battlemap("play", path, *table),
        battlemap("simulate", path, *table, "--games", 1, "--jobs", 1),
    ):
        assert (run.status, run.err.count("The fleet ruleset ignores")) == (0, 1), run.err
    assert len(opened) == 1


@pytest.mark.parametrize("bundled", bundled_scenarios(), ids=lambda each: each.id)
def test_no_bundled_scenario_has_or_offers_a_rule_that_would_be_ignored(bundled):
    offered = [with_rule(bundled, rule) for rule in optional_rules(bundled)]
    assert [warning for each in (bundled, *offered) for warning in ignored_rules(each)] == []
