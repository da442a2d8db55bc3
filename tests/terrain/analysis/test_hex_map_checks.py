import pytest

from battlemap.files.default_set_up import forces_for
from battlemap.files.formats.layouts import bundled_layouts
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.hex_plan import hex_called
from battlemap.model.layout import Layout
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.match import Match
from battlemap.rules.rulesets.hexes.movement import exit_hexes
from battlemap.terrain.analysis.hex_map_checks import lacks

GAUNTLET, PATH = "dimension-x/running-the-gauntlet", "a-path-to-victory"
ENDS = {"kind": "entry", "at": "A1"}, {"kind": "start", "at": "B2"}


def drawn(*rows, places=ENDS, roads=()):
    return Layout(hexes={"rows": rows, "places": places, "roads": roads})


@pytest.mark.parametrize("name", [GAUNTLET, PATH])
def test_a_house_map_lacks_nothing(name):
    assert lacks(find_scenario(name), Layout(hexes=find_scenario(name).hexes)) == []


def test_missing_hexes_are_counted():
    faults = lacks(find_scenario(PATH), drawn("...", places=[{"kind": "landing-zone", "at": ["A1", "B1"]}]))
    assert "The map needs 3 blue landing zone hexes, and has 2." in faults
    assert "The map needs 1 wormhole hex, and has none." in faults
    assert "The map needs at least one orange start hex." in faults


def test_lava_may_not_bar_the_exit_unless_a_road_bridges_it():
    scenario, rows = find_scenario(GAUNTLET), ("..l.", "..l.")
    assert lacks(scenario, drawn(*rows)) == ["Lava bars every way from A1 to the east edge."]
    assert lacks(scenario, drawn(*rows, roads=[["B1", "C1", "D1"]])) == []


def test_an_entry_must_be_on_an_edge_and_nothing_on_lava():
    layout = drawn("...", "...", "l..", places=[{"kind": "entry", "at": "B2"}, {"kind": "start", "at": "A1"}])
    assert lacks(find_scenario(GAUNTLET), layout) == [
        "Entry, at B2, is not on an edge of the map.",
        "Start is on lava, at A1.",
    ]


def test_a_painted_exit_is_a_way_off_besides_the_scenario_s_edge():
    layout = drawn("....", "....", "....", places=[*ENDS, {"kind": "exit", "side": "blue", "at": "B3"}])
    state = Match.sandbox(find_scenario(GAUNTLET), layout=layout).state
    assert exit_hexes(state, "blue")[hex_called("B3")] == "north" and not exit_hexes(state, "orange")


def test_hexes_and_terrain_do_not_mix():
    assert lacks(find_scenario("pillage"), drawn("..", "..")) == ["Pillage is not played on hexes."]
    assert "terrain instead" in lacks(find_scenario(PATH), bundled_layouts()[0])[0]


def test_a_game_is_played_on_the_layout_s_map_and_refused_on_one_that_lacks():
    scenario = find_scenario(GAUNTLET)
    forces = forces_for(scenario, ("blue", "orange"))
    scene = Match.start(scenario, forces=forces, layout=drawn("....", "...."), seed=1).state.scene
    assert (scene.hexes.columns, scene.hexes.rows) == scene.terms.hexes.size == (4, 2)
    with pytest.raises(Refusal, match="entry hex"):
        Match.start(scenario, forces=forces, layout=drawn("....", "....", places=ENDS[1:]))
