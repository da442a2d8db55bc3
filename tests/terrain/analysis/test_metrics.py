import math
from random import Random

import numpy as np
import pytest
import shapely
from pytest import approx

from battlemap.files.formats.layouts import bundled_layouts
from battlemap.files.formats.scenarios import find_scenario
from battlemap.geometry.bases import Base
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.table import Table
from battlemap.model.terrain import Door
from battlemap.terrain.analysis.analyse import analyse
from battlemap.terrain.analysis.cell_maps import CellMaps
from battlemap.terrain.analysis.fairness import fairness
from battlemap.terrain.analysis.findings import percent
from tests.terrain.simple_tables import block, field, strips

pytestmark = pytest.mark.slow

SMALL = Table(width=24, depth=24)


def said(analysis, topic):
    return [finding for finding in analysis.findings if finding.topic == topic]


@pytest.fixture(scope="module")
def divided():
    """A wall from side to side, with a quarter of the table south of it."""
    return analyse(field(block(0, 12, 48, 13, "wall")), strips((24, 24)))


@pytest.fixture(scope="module")
def town():
    layout = next(layout for layout in bundled_layouts() if layout.table.size == (48, 48))
    return Scene(layout=layout, scenario=find_scenario("pillage"))


def test_coverage_is_given_by_half_and_quarter_and_only_what_is_tall_blocks():
    coverage = analyse(field(block(0, 0, 6, 6), block(6, 18, 18, 24, "rubble"), table=SMALL), None).coverage
    assert (coverage.all, coverage.blocking) == approx((108 / 576, 36 / 576))
    assert coverage.quarters == approx(
        {"south-west": 0.25, "south-east": 0, "north-west": 0.25, "north-east": 0.25}
    )
    assert coverage.halves == approx({"south": 0.125, "north": 0.25, "west": 0.25, "east": 0.125})


def test_a_model_sees_its_own_side_of_a_wall(divided):
    south, north = 12 / 47, 35 / 47
    assert (divided.openness[8, 40], divided.openness[70, 40]) == approx((south, north), abs=0.02)
    assert divided.mean_openness == approx(south**2 + north**2, abs=0.02)
    assert (divided.of("blue").watched[8, 40], divided.of("blue").watched[70, 40]) == approx((1, 0))


def test_an_objective_out_of_reach_is_the_first_finding(divided):
    first = divided.findings[0]
    assert (first.severity, first.text) == ("fault", "Blue has no way to Objective 1 on a 30mm base.")
    assert first.places == (approx((24, 24)),)


def test_a_walk_behind_a_wall_is_not_exposed_and_one_in_the_open_is(divided):
    assert divided.of("orange").approaches[0].exposure == 0
    bare = analyse(field(), strips((24, 24))).of("blue").approaches[0]
    assert (bare.exposure, bare.in_sight) == approx((1, 1))


def test_the_longest_lane_of_a_bare_table_is_its_diagonal():
    lane = analyse(field(table=SMALL), None).lanes[0]
    assert lane.length == approx(24 * math.sqrt(2), abs=0.7)
    assert lane.joins == ("blue", "orange")


def test_a_street_is_a_lane_but_a_crack_is_not():
    def lanes(width):
        return analyse(field(block(0, 4, 11, 20), block(11 + width, 4, 24, 20), table=SMALL), None).lanes

    assert [lane.length for lane in lanes(2)] == [approx(24, abs=0.1)]
    assert lanes(0.5) == ()


def test_a_tower_that_looks_over_the_walls_commands_the_table():
    walls = [block(0, y, 24, y + 0.25, "wall", height=1.5) for y in (6, 12, 18)]
    analysis = analyse(field(block(1, 1, 3, 3, height=10, name="Spire"), *walls, table=SMALL), None)
    best = analysis.positions[0]
    assert (best.on, best.level) == ("Spire", 10)
    assert best.sees > 0.85
    assert (best.walks["blue"], best.walks["orange"]) == (approx(10, abs=1.5), math.inf)
    assert said(analysis, "position")[0].severity == "warning"


def test_a_table_of_craters_has_no_best_position_and_says_that_nothing_hides():
    analysis = analyse(field(block(8, 8, 14, 14, "crater"), table=SMALL), None)
    assert analysis.positions == ()
    assert said(analysis, "openness")[0].text.startswith("Nothing is tall enough")


def test_a_cliff_that_nobody_can_climb_is_no_position():
    assert all(
        p.level == 0 for p in analyse(field(block(8, 8, 14, 14, "cliff"), table=SMALL), None).positions
    )


def test_gaps_are_too_narrow_for_one_base_and_not_for_another():
    pieces = block(0.75, 8, 6, 14, name="Mill"), block(7.5, 8, 12, 14, name="Barn"), block(12.1, 8, 16, 14)

    def gaps(millimetres):
        found = analyse(field(*pieces, table=SMALL), None, base=Base.round_mm(millimetres)).narrow_gaps
        return [(approx(gap.width), set(gap.between)) for gap in found]

    assert gaps(30) == [(0.75, {"Mill", "the table edge"})]
    assert gaps(40) == [(1.5, {"Mill", "Barn"}), (0.75, {"Mill", "the table edge"})]


def test_a_room_whose_door_is_too_narrow_is_walled_off():
    room = block(8, 8, 16, 16, "room", roof=False, doors=[Door(at=(12, 8), width=1)])
    analysis = analyse(field(room, table=SMALL), None)
    assert [(approx(gap.width), gap.between) for gap in analysis.narrow_gaps] == [(1, ("Room",))]
    (place,) = said(analysis, "pocket")[0].places
    assert math.dist(place, (12, 12)) < 1


def test_a_difference_is_a_fault_only_where_the_scenario_is_even():
    lopsided = field(block(0, 10, 24, 20, "rubble"))
    deployments = strips(), strips(roles=("Attacker", "Defender")), None
    severities = [said(analyse(lopsided, each), "coverage")[0].severity for each in deployments]
    assert severities == ["fault", "note", "note"]


def test_with_no_scenario_it_says_what_zones_it_took():
    assert "4″ strips, south and north" in said(analyse(field(table=SMALL), None), "assumed")[0].text


def test_it_reports_the_figures_that_the_generator_balances(town):
    assert analyse(town.field, town.deployment).fairness == fairness(town.field, town.deployment)


def test_walks_agree_with_the_exact_routes(town):
    maps, random = CellMaps(town.field, town.deployment), Random(1)
    blue = maps.starts[0]
    exact = town.field.ground.moves_from_region(maps.model.base, blue.region.buffer(-maps.radius))
    for index in random.sample(np.flatnonzero(maps.standing).tolist(), 25):
        cost = exact.route_to(maps.cells.centre(index), 0.0).cost
        assert maps.walk(blue).inches.flat[index] == approx(cost, abs=0.75 + 0.04 * cost)


def test_hidden_room_is_within_two_points_of_that_found_without_cells(town):
    maps = CellMaps(town.field, strips())
    blue, orange = maps.starts
    seen = town.field.sightlines.viewshed_from_region(orange.region).region
    shapely.prepare(seen)
    room, hidden = maps.standing_room(blue)
    centres = maps.cells.centres[room]
    is_seen = shapely.dwithin(seen, shapely.points(centres.real, centres.imag), maps.radius)
    assert 0.1 < hidden[room].mean() == approx(1 - is_seen.mean(), abs=0.02)


def test_progress_rises_to_one_and_can_cancel():
    shares = []
    analyse(field(table=SMALL), None, progress=shares.append)
    assert shares == sorted(shares)
    assert (shares[-1], len(shares) > 100) == (1, True)

    def cancel(share):
        if share > 0.3:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        analyse(field(table=SMALL), None, progress=cancel)


def test_a_table_that_is_all_building_has_nowhere_to_stand():
    analysis = analyse(field(block(0, 0, 24, 24), table=SMALL), None)
    assert [finding.severity for finding in said(analysis, "room")] == ["fault", "fault"]


def test_the_gunners_on_the_cliffs_see_from_up_there():
    scenario = find_scenario("killing-jar")
    scene = Scene(
        layout=Layout(table=scenario.table, terrain=[block(12, 30, 36, 31, "wall")]), scenario=scenario
    )
    analysis = analyse(scene.field, scene.deployment)
    south = analysis.cells.inside(shapely.box(12, 0, 36, 29))
    assert analysis.of("orange").watched[south].min() > 0
    assert {position.on for position in analysis.positions[:2]} == {"West cliff", "East cliff"}
    assert analysis.of("orange").approaches[0].inches == math.inf


def test_a_little_is_never_none_and_nearly_all_is_never_all():
    assert list(map(percent, (0, 0.001, 0.5, 0.999, 1))) == ["0%", "<1%", "50%", ">99%", "100%"]


def test_a_walk_in_the_enemys_sight_against_one_out_of_it_is_a_warning():
    """Blue's zone is blind behind its wall, and orange sees blue all the way from there."""
    analysis = analyse(field(block(0, 9, 48, 9.5, height=1.5, climbable=True)), strips((24, 23)))
    (finding,) = said(analysis, "exposure")
    assert finding.text.startswith("Blue's way to Objective 1 is more exposed: ")
    assert finding.text.endswith(", against 0% for Orange.")
    assert (finding.severity, finding.places) == ("warning", (approx((24, 23)),))


def test_a_goal_on_one_sides_doorstep_is_no_case_of_unequal_exposure():
    analysis = analyse(field(block(18, 14, 30, 15, height=4)), strips((24, 12)))
    (blue,), (orange,) = (side.approaches for side in analysis.sides)
    assert orange.exposure - blue.exposure > 0.3 and not said(analysis, "exposure")


def test_exposure_at_one_goal_is_made_up_for_by_the_enemys_at_another():
    halves = block(23.5, 0, 24.5, 48, height=4, climbable=False)
    blinds = [block(x, y, x + 23.5, y + 0.5, height=1.5, climbable=True) for x, y in ((0, 9), (24.5, 38.5))]
    analysis = analyse(field(halves, *blinds), strips((12, 23), (36, 25)))
    blue, orange = ([way.exposure for way in side.approaches] for side in analysis.sides)
    assert blue[0] - orange[0] > 0.3 < orange[1] - blue[1] and not said(analysis, "exposure")


def test_twins_on_a_table_that_is_the_same_from_both_sides_favour_nobody():
    """Each tower and objective is the other, turned half round the middle."""
    towers = block(4, 10, 8, 14, height=6), block(40, 34, 44, 38, height=6)
    analysis = analyse(field(*towers, block(20, 20, 28, 28, "wall", height=3)), strips((24, 14), (24, 34)))
    ((position,), (twins,)) = said(analysis, "position"), said(analysis, "twins")
    assert "has a twin" in position.text and "first" not in position.text
    assert {y < 24 for _, y in position.places} == {True, False}
    assert twins.text.startswith("Objective 1 and Objective 2 are twins")
    assert "evenly matched" in said(analysis, "balance")[0].text


def test_a_lone_tower_and_a_lone_objective_have_no_twin():
    analysis = analyse(
        field(block(4, 14, 8, 18, height=6), block(20, 20, 28, 28, "wall", height=3)),
        strips((24, 14), (24, 30)),
    )
    assert "Blue gets there first" in said(analysis, "position")[0].text
    assert not said(analysis, "twins")


def test_a_field_that_does_nothing_is_a_warning():
    (finding,) = said(analyse(field(block(2, 2, 6, 6, "road", sight="blocks"), table=SMALL), None), "field")
    assert (finding.severity, finding.places) == ("warning", ((4, 4),))
