"""The patterns that a new scenario starts from."""

from pathlib import Path

import pytest

from battlemap.files.drafts.scenario_draft import ScenarioDraft
from battlemap.files.drafts.scenario_patterns import PATTERNS, text_for
from battlemap.model.scenarios.warnings import warnings_about
from battlemap.model.table import Table
from battlemap.rules.checks.support_check import ignored_rules, unrefereed
from tests.rules.games import Play, force


def made(pattern, table, name="Mine"):
    return ScenarioDraft(Path("mine.yaml"), text_for(pattern, name, table)).now.scenario


@pytest.mark.parametrize("pattern", PATTERNS)
@pytest.mark.parametrize("size", ["6x6", "240x6", "6x240", "60x44", "90x120cm"])
def test_each_is_sound_and_refereed_on_any_table(pattern, size):
    table = Table.model_validate(size).but(surface="snow")
    scenario = made(pattern, table)
    assert scenario.table.size == pytest.approx(table.size, abs=0.001)
    assert scenario.table.surface == "snow"
    assert not unrefereed(scenario) + ignored_rules(scenario) + warnings_about(scenario)


@pytest.mark.parametrize("pattern", PATTERNS)
def test_set_up_brings_every_model_on(pattern):
    game = Play(made(pattern, Table(width=36, depth=36)), force(10, 10, 10), force(10, 10, 10)).set_up()
    assert game.state.clock.turn == 1
    assert not game.state.aside


@pytest.mark.parametrize("pattern", PATTERNS)
def test_the_summary_counts_no_markers_as_the_designer_may_add_some(pattern):
    summary = made(pattern, Table(width=36, depth=36)).summary
    assert not {"two", "three", "four", "five"} & set(summary.lower().split())


@pytest.mark.parametrize("name", ["No: 1 #2", "$depth", "yes", "12", "Żółw’s “day”"])
def test_any_name_is_kept(name):
    assert made("hold", Table(width=48, depth=48), name).name == name
