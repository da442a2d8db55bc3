import pytest
import shapely

from battlemap.files.default_set_up import forces_for
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.forces.force import Entry, Force
from tests.cli_runner import battlemap
from tests.rules.games import Play

QUARTER = shapely.box(0, 0, 30, 22) - shapely.Point(30, 22).buffer(9, 64)
MAPS = {
    "dawn-of-war": ([(0, 32), (60, 32), (60, 44), (0, 44)], [(30, 38), (10, 22)]),
    "hammer-and-anvil": ([(0, 0), (18, 0), (18, 44), (0, 44)], [(10, 22), (30, 6)]),
    "tipping-point": ([(0, 0), (20, 0), (20, 22), (12, 22), (12, 44), (0, 44)], [(14, 10), (22, 36)]),
    "sweeping-engagement": ([(0, 36), (30, 36), (30, 30), (60, 30), (60, 44), (0, 44)], [(42, 38), (10, 26)]),
    "crucible-of-battle": ([(0, 0), (30, 0), (0, 44)], [(14, 12), (20, 36)]),
    "search-and-destroy": (QUARTER, [(14, 12), (14, 34)]),
}
"""Orange's zone and two of the markers, as wn-mitch/40kdc-data records them."""


@pytest.mark.parametrize("name", MAPS)
def test_a_map_is_as_recorded_and_blue_has_its_half_turn(name):
    scenario, (outline, markers) = find_scenario(f"tournament/{name}"), MAPS[name]
    orange = shapely.Polygon(outline)
    blue = shapely.affinity.rotate(orange, 180, (30, 22))
    option = scenario.options[0]
    for choice, wanted in zip(option.choices, ([blue, orange], [orange, blue]), strict=True):
        found = scenario.deployment({option.id: choice.id})
        assert all((zone.region ^ each).area < 0.2 for zone, each in zip(found.zones, wanted, strict=True))
        places = {(30, 22), *markers, *((60 - x, 44 - y) for x, y in markers)}
        assert {(round(m.at[0], 6), round(m.at[1], 6)) for m in found.markers} == places
        assert [marker.diameter for marker in found.markers] == pytest.approx([40 / 25.4] * 5)
    assert "40kdc-data" in scenario.credit and "may draw this map differently" in scenario.story
    assert "pack" not in scenario.story, "An event's own pack prints this."


def test_each_objective_scores_from_the_second_turn_and_so_does_holding_most():
    squad = Force(models=[Entry(name="Guard", unit="Guards", count=3, cost=10, base="1in")])
    play = Play("tournament/dawn-of-war", squad, squad).set_up()
    # A marker's radius is 0.79″, so these bases hold it from 4.29″ between centres.
    play.stage({"blue-1": (30, 6), "blue-2": (30, 17.8), "blue-3": (10, 17.6)})
    play.stage({"orange-1": (30, 38), "orange-2": (2, 42), "orange-3": (4, 42)})
    assert play.next_turn().match.score().totals == {"blue": 0, "orange": 0}
    assert play.next_turn().match.score().totals == {"blue": 3, "orange": 1}
    play.stage({"orange-2": (30, 25)})
    assert play.next_turn(3).match.score().totals == {"blue": 6, "orange": 4}
    assert play.state.clock.stage == "over"


def test_the_sample_armies_are_those_of_squads():
    forces = forces_for(find_scenario("tipping-point"), ("blue", "orange"))
    assert {force.system for force in forces.values()} == {"warhammer-40k"}


@pytest.mark.parametrize(("name", "part"), [("crucible-of-battle", "corner"), ("pillage", "quarter")])
def test_the_briefing_calls_a_corner_what_its_scenario_does(name, part):
    assert f"chooses a table {part}" in " ".join(battlemap("show", name).out.split())
