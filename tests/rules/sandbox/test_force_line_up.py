import itertools
from dataclasses import replace

import pytest

from battlemap.draw.backends.svg import svg_of
from battlemap.draw.maps.whole_table import table_picture
from battlemap.files.default_set_up import forces_for
from battlemap.files.formats.scenarios import find_scenario
from battlemap.geometry.ranges import distance
from battlemap.model.forces.force import Entry, Force
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.match import Match
from battlemap.rules.sandbox.army_names import army_names
from battlemap.rules.sandbox.force_line_up import LineUp
from battlemap.rules.table.free_space import is_in_zone
from battlemap.rules.table.units import stragglers
from tests.sandbox import block, sandbox

SQUAD = Force(name="Squad", models=(Entry(name="Trooper", count=10),))


def test_a_force_lines_up_along_both_arms_of_an_l_and_faces_out_of_each():
    match = sandbox(scenario="pillage")
    match.do(LineUp(SQUAD, "blue"))
    assert all(is_in_zone(match.state.scene, model) for model in match.models)
    north_arm = [model.facing for model in match.models if model.at[1] > 6]
    east_arm = [model.facing for model in match.models if model.at[0] > 6]
    assert min(len(north_arm), len(east_arm)) >= 3
    assert (set(north_arm), set(east_arm)) == ({0}, {90})


def test_a_force_keeps_its_elbow_room_and_stays_off_the_roofs():
    match = sandbox(block("building", 20, 0, 28, 8), scenario="juggernaut")
    match.do(LineUp(SQUAD, "blue"))
    figures = [model.figure for model in match.state.troops("blue")]
    assert [figure.level for figure in figures] == [0] * 10
    assert min(itertools.starmap(distance, itertools.combinations(figures, 2))) >= 0.6


def test_with_no_zones_a_force_still_lines_up_on_the_ground():
    match = sandbox(block("building", 20, 0, 28, 8, height=2), forces={"blue": SQUAD})
    assert [model.level for model in match.models] == [0] * 10


def test_each_squad_stands_together_and_apart_from_the_others():
    squads = Force(models=tuple(Entry(name="Trooper", count=10, unit=unit) for unit in "ABC"))
    models = sandbox(forces={"blue": squads}).models
    for model in models:
        gaps = [(distance(model.figure, o.figure), o.unit == model.unit) for o in models if o != model]
        assert min(gap for gap, is_mate in gaps if is_mate) < 1.2
        assert min(gap for gap, is_mate in gaps if not is_mate) >= 1.8


def test_with_no_scenario_the_sides_face_each_other_from_opposite_edges():
    match = sandbox(forces={"blue": SQUAD, "orange": SQUAD})
    assert {(model.side, model.facing, model.at[1] > 24) for model in match.models} == {
        ("blue", 90, False),
        ("orange", 270, True),
    }


def test_a_force_that_does_not_fit_is_refused_whole():
    match = sandbox(size=(12, 12))
    with pytest.raises(Refusal, match="no room"):
        match.do(LineUp(Force(models=(Entry(name="Giant", base="rect:7x7", count=2),)), "blue"))
    assert not match.models


@pytest.mark.slow
@pytest.mark.parametrize("name", ["a-path-to-victory", "dimension-x/running-the-gauntlet"])
def test_on_a_hex_map_blue_has_the_marines_and_the_aliens_fill_their_start_hexes(name):
    scenario = find_scenario(name)
    forces = forces_for(scenario, ("blue", "orange"))
    state = Match.sandbox(scenario, forces=forces).state
    hexes = state.scene.hexes
    assert (forces["blue"].name, forces["orange"].name) == ("Marine Detachment", "Alien Swarm")
    starts = {named.hex for named in hexes.named if named.side == "orange"}
    assert starts <= {hexes.hex_at(model.at) for model in state.troops("orange")}
    assert "lava" not in {hexes.terrain(hexes.hex_at(model.at)) for model in state.models}


def test_a_unit_whose_first_model_fits_a_corner_does_not_leave_it_there():
    units = [("Lord", 1, "40mm"), ("Seer", 1, "50mm"), ("Warriors", 20, "32mm"), ("Guard", 5, "32mm")]
    units += [("Blades", 3, "50mm"), ("Wraiths", 6, "50mm"), ("Ark", 1, "rect:7x4.5"), ("Swarm", 3, "32mm")]
    army = Force(models=tuple(Entry(name=name, unit=name, count=n, base=base) for name, n, base in units))
    match = sandbox(block("building", 49, 15.5, 51, 20.5), scenario="crucible-of-battle", size=(60, 44))
    match.do(LineUp(army, "blue"))
    for name, _, _ in units:
        assert not stragglers([model for model in match.models if model.unit == name]), name


def test_an_army_is_named_in_its_picture_for_as_long_as_it_has_a_model_on_the_table():
    match = sandbox()
    match.do(LineUp(SQUAD, "orange"))
    assert "Orange: 10 models (Squad)" in svg_of(table_picture(match.state))
    assert army_names(match.state, "blue") == []
    assert army_names(replace(match.state, things={}), "orange") == []
