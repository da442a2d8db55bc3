"""A few generated tables, judged by the independent check. `tools/check_tables.py` judges hundreds."""

import pytest

from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.formats.scenarios import find_scenario
from battlemap.terrain.generation.generator import generate
from tests.terrain.table_needs import faults_in_every_orientation


@pytest.mark.slow
@pytest.mark.parametrize("name", ["pillage", "killing-jar", "sabotage", "juggernaut"])
def test_a_generated_table_meets_its_scenario_s_needs_from_every_edge(name):
    scenario = find_scenario(name)
    layout = generate(scenario, pieces=bundled_pieces(), seed=1).layout
    assert faults_in_every_orientation(layout, scenario) == {}
