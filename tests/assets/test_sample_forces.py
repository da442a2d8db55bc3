from collections import Counter

import pytest

from battlemap.files.folders import ASSETS, yaml_files
from battlemap.files.storage.documents import read_document
from battlemap.geometry.plane import MM
from battlemap.model.forces.force import Force
from battlemap.model.rulebooks.house import HOUSE_RULESETS

FORCES = [read_document(path).to("force", Force) for path in yaml_files(ASSETS / "forces")]
SILHOUETTES = {(25, 25), (25, 40), (40, 32), (55, 32), (40, 45), (40, 55), (55, 67), (70, 70)}
"""Base and height, in millimetres."""


def each_force(system=None):
    forces = [force for force in FORCES if system in (None, force.system)]
    return pytest.mark.parametrize("force", forces, ids=lambda force: force.name)


def test_every_game_has_two_sample_forces_or_more():
    counts = Counter(force.system for force in FORCES)
    games = {path.stem for folder in ("games", "rulebooks") for path in yaml_files(ASSETS / folder)}
    assert set(counts) == games - {*HOUSE_RULESETS, "tournament"}  # Its maps borrow Front Line's armies.
    assert min(counts.values()) >= 2


@each_force()
def test_a_force_has_one_leader_and_states_its_points(force):
    assert sum(model.leader for model in force.profiles()) == 1
    sizes = {other.points for other in FORCES if other.system == force.system}
    if force.system == "dystopian-wars":
        assert any(0.98 * size <= force.points <= size for size in (800, 1200))
    else:
        assert sizes == ({170, 300} if force.system == "urban-war" else {force.points})
    assert not force.points or f"{force.points:,g} points" in force.description


@each_force("urban-war")
def test_an_urban_war_force_has_two_strong_runners_grunts_and_a_leader_of_calibre(force):
    models = force.profiles()
    assert sum(model.move >= 6 and model.strength >= 5 for model in models) >= 2
    assert all(model.calibre >= 1 for model in models if model.leader)
    assert any("grunt" in model.traits for model in models)


@each_force("warhammer-40k")
def test_a_front_line_army_is_about_thirty_models_in_units_on_every_shape_of_base(force):
    assert 27 <= force.size <= 33
    assert all(entry.unit for entry in force.models)
    assert {entry.base.shape for entry in force.models} == {"round", "oval", "rect"}


@each_force("infinity")
def test_a_brawl_team_is_ten_troopers_of_real_silhouettes(force):
    assert force.size == 10
    assert {
        (round(entry.base.length / MM), round(entry.height / MM)) for entry in force.models
    } <= SILHOUETTES


@each_force("dystopian-wars")
def test_a_fleet_is_squadrons_of_rectangular_hulls(force):
    assert all(entry.unit and entry.base.shape == "rect" for entry in force.models)


@each_force("dimension-x")
def test_a_hex_force_is_square_counters(force):
    assert all(entry.base.shape == "rect" and entry.base.length == entry.base.width for entry in force.models)
