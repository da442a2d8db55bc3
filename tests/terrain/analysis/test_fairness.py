import math
from dataclasses import replace

import pytest
from pytest import approx
from shapely import box

from battlemap.files.formats.layouts import bundled_layouts
from battlemap.files.formats.scenarios import find_scenario
from battlemap.geometry.bases import Base
from battlemap.model.table import Table
from battlemap.terrain.analysis.fairness import Fairness, Figures, fairness, gap_between
from battlemap.terrain.analysis.starts_and_goals import is_even, plain_deployment, starts_of
from tests.terrain.simple_tables import block, field, strips

WALKS = 0.4
"""How near a walk on half-inch cells comes to the true one, on these tables."""


def test_a_gap_is_a_share_of_the_larger_figure():
    assert gap_between([18, 20], floor=4) == approx(0.1)
    assert gap_between([0.5, 0.8, 0.6, 0.7], floor=0.2) == approx(0.375)


def test_a_sliver_against_nothing_is_a_small_gap():
    assert gap_between([0.0, 0.01], floor=0.2) == approx(0.05)
    assert gap_between([0.0, 0.0], floor=0.2) == 0


def test_an_objective_that_only_one_side_can_reach_is_the_widest_gap():
    assert gap_between([12, math.inf], floor=4) == 1
    assert gap_between([math.inf, math.inf], floor=4) == 0


def test_one_wide_gap_makes_a_table_unfair():
    blue = Figures(coverage=0.25, sees=0.8, hidden=0.3, walk=20)
    assert Fairness({"blue": blue, "orange": replace(blue, walk=18.5)}).is_fair
    assert not Fairness({"blue": blue, "orange": replace(blue, walk=17.5)}).is_fair


def test_on_a_bare_table_everything_is_seen_and_the_walk_is_straight():
    # From the zone's front at y = 8 to the marker's rim at y = 23.
    for figures in fairness(field(), strips((24, 24))).sides.values():
        assert figures == Figures(0, 1, 0, approx(15, abs=WALKS))


def test_terrain_counts_in_the_half_where_it_lies_and_roads_not_at_all():
    pieces = block(0, 18, 12, 30, "rubble"), block(30, 10, 42, 16, "crater"), block(20, 0, 24, 48, "road")
    sides = fairness(field(*pieces), strips()).sides
    assert (sides["blue"].coverage, sides["orange"].coverage) == approx((144 / 1152, 72 / 1152))


def test_a_wall_across_the_table_hides_both_zones_and_halves_the_view():
    sides = fairness(field(block(0, 12, 48, 13, "wall")), strips((24, 24))).sides
    assert (sides["blue"].sees, sides["orange"].sees) == approx((12 / 47, 35 / 47))
    assert sides["blue"].hidden == sides["orange"].hidden == 1
    assert sides["blue"].walk == math.inf


def test_hidden_room_is_the_shadow_of_a_wall_less_half_a_base():
    # The whole of orange's zone sees past the wall's end at (24, 8.5). The line from its corner (48, 40)
    # slants 24 in 31.5, so half-way down blue's zone it is at x = 20.57. A base stands 0.74" west of that
    # line, and 0.59" from the table's edges.
    hidden = fairness(field(block(0, 8.4, 24, 8.5, "wall")), strips()).sides["blue"].hidden
    assert hidden == approx((20.57 - 0.74 - 0.59) / (48 - 1.18), abs=0.01)


def test_a_barricade_hides_nobody():
    assert fairness(field(block(0, 9, 48, 10, "barricade")), strips()).sides["blue"].hidden == 0


def test_rubble_costs_double_and_a_building_its_height_up_and_down():
    def walk(piece):
        return fairness(field(piece), strips((24, 24))).sides["blue"].walk

    assert walk(block(0, 12, 48, 16, "rubble")) == approx(15 + 4, abs=WALKS)
    assert walk(block(0, 12, 48, 16, height=3)) == approx(15 + 6, abs=WALKS)


def test_a_large_base_cannot_use_a_door_that_a_small_one_can():
    walls = field(block(0, 12, 23, 12.25, "wall"), block(25, 12, 48, 12.25, "wall"))
    assert fairness(walls, strips((24, 24))).sides["blue"].walk == approx(15, abs=WALKS)
    assert fairness(walls, strips((24, 24)), base=Base.round_mm(70)).sides["blue"].walk == math.inf


def test_a_table_with_rotational_symmetry_has_no_gap():
    town = next(layout for layout in bundled_layouts() if layout.table.size == (48, 48))
    south = [piece for piece in town.terrain if piece.region.bounds[3] < 24]
    north = [piece.but(at=(48 - piece.at[0], 48 - piece.at[1]), angle=piece.angle + 180) for piece in south]
    assert len(south) > 5
    assert fairness(field(*south, *north), find_scenario("pillage").deployment()).gap < 0.01


def test_with_no_scenario_the_sides_hold_the_long_edges():
    wide, deep = (plain_deployment(Table(width=w, depth=d)).zones[0].region for w, d in ((72, 48), (24, 36)))
    assert wide.equals(box(0, 0, 72, 8))
    assert deep.equals(box(0, 0, 4, 36))


def test_a_side_that_scatters_begins_within_its_average_roll():
    blue, _ = starts_of(find_scenario("regroup").deployment())
    assert blue.region.bounds == approx((24 - 11, 32 - 11, 24 + 11, 32 + 11))
    assert blue.assumed


def test_a_side_makes_for_the_enemy_flag_and_not_its_own():
    blue, orange = starts_of(find_scenario("capture-the-flag").deployment())
    assert [goal.at for goal in (*blue.goals, *orange.goals)] == [approx((24, 45)), approx((24, 3))]


@pytest.mark.parametrize(("name", "even"), [("pillage", True), ("regroup", True), ("breakthrough", False)])
def test_a_scenario_with_roles_is_not_even(name, even):
    assert is_even(find_scenario(name).deployment()) == even
