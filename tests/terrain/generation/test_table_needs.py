"""The independent check must catch bad tables, or passing it would mean nothing."""

import pytest

from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.layout import Layout
from battlemap.model.scenarios.preparation import Need
from tests.terrain.plain_table import PlainTable
from tests.terrain.simple_tables import block
from tests.terrain.table_needs import faults, faults_in_every_orientation
from tests.terrain.typed_needs import clear


def table(name, *pieces, **options):
    return PlainTable(Layout(table="48x48", terrain=pieces), find_scenario(f"urban-war/{name}"), options)


def found(check, name, *pieces, **options):
    return [fault.cause for fault in faults(table(name, *pieces, **options)) if fault.check == check]


def ring(west, south, east, north, door=0.0):
    """Four walls, with a gap in the middle of the south one."""
    middle = (west + east) / 2
    return [
        block(west, south, middle - door / 2, south + 0.5, "wall"),
        block(middle + door / 2, south, east, south + 0.5, "wall"),
        block(west, north - 0.5, east, north, "wall"),
        block(west, south + 0.5, west + 0.5, north - 0.5, "wall"),
        block(east - 0.5, south + 0.5, east, north - 0.5, "wall"),
    ]


@pytest.mark.parametrize(("depth", "is_medium"), [(6, False), (10, True), (16, False)])
def test_a_medium_table_is_about_a_fifth_terrain(depth, is_medium):
    assert bool(found("density", "vendetta", block(0, 16, 48, 16 + depth, "rubble"))) != is_medium


def test_roads_do_not_make_a_table_dense():
    assert found("density", "vendetta", block(0, 16, 48, 26, "road"))


def test_woods_do_not_make_a_town():
    assert found("theme", "vendetta", block(10, 10, 14, 14, "woods", themes=["wilds"]))
    assert not found("theme", "vendetta", block(10, 10, 14, 14, themes=["urban"]))


def test_three_sisters_wants_more_soft_cover_than_hard():
    hard = block(2, 8, 8, 14, themes=["urban"])
    assert found("theme", "three-sisters", hard, block(30, 8, 35, 13, "rubble", themes=["urban"]))
    assert not found("theme", "three-sisters", hard, block(30, 8, 37, 15, "rubble", themes=["urban"]))


def test_a_table_of_another_size_is_caught():
    small = PlainTable(Layout(table="36x36"), find_scenario("vendetta"))
    assert "required" in {fault.check for fault in faults(small)}


def test_pieces_may_touch_or_stand_on_a_road_but_not_overlap_or_overhang():
    assert not found(
        "overlaps", "vendetta", block(0, 9, 4, 14), block(4, 9, 8, 14), block(0, 9, 9, 12, "road")
    )
    assert found("overlaps", "vendetta", block(0, 10, 4, 14), block(3.5, 10, 8, 14))
    assert found("overlaps", "vendetta", block(-0.5, 10, 4, 14))


def test_a_building_where_a_fortification_goes_from_another_edge_is_caught():
    scenario, layout = (
        find_scenario("capture-the-flag"),
        Layout(table="48x48", terrain=[block(43, 22, 47, 26)]),
    )
    choices = [
        at for fault, at in faults_in_every_orientation(layout, scenario).items() if fault.check == "overlaps"
    ]
    assert {"edge": "east"} in choices
    assert {"edge": "south"} not in choices


def test_a_zone_that_is_built_over_or_walled_in_has_no_room():
    assert found("room to deploy", "vendetta", block(0, 0, 30, 8))
    assert found("room to deploy", "vendetta", block(0, 8, 48, 8.5, "wall"))
    assert not found("room to deploy", "vendetta", block(0, 0, 12, 8))


def test_loot_needs_an_inch_between_its_rim_and_a_wall():
    # The rim of the marker at the centre is at x = 24.59.
    assert found("objectives", "pillage", block(25.5, 22, 28, 26))
    assert not found("objectives", "pillage", block(26, 22, 28, 26))


def test_loot_behind_a_door_too_narrow_for_a_base_is_out_of_reach():
    assert found("objectives", "pillage", *ring(20, 20, 28, 28, door=1))
    assert not found("objectives", "pillage", *ring(20, 20, 28, 28, door=1.5))


def test_a_piece_off_the_half_inches_is_caught():
    assert found("half inches", "vendetta", block(10.25, 10, 14.25, 14))
    assert not found("half inches", "vendetta", block(10.5, 10, 14.25, 14))


def test_one_slit_lets_a_sniper_see_the_centre():
    assert found("screened", "assassination", *ring(16, 16, 32, 32, door=0.2))
    assert not found("screened", "assassination", *ring(16, 16, 32, 32))


def test_a_screen_must_leave_room_for_guards_and_stand_outside_the_enemy_s_zone():
    assert found("screened", "assassination", *ring(22.5, 22.5, 25.5, 25.5))
    assert found("screened", "assassination", *ring(2, 2, 46, 46))


def test_building_over_the_centre_is_no_way_to_screen_it():
    assert found("screened", "assassination", block(22, 22, 26, 26))


@pytest.mark.slow
def test_a_wall_that_stops_short_leaves_sight_between_the_zones():
    assert found("no-sight", "flank-march", block(0, 10, 47.5, 11, "wall"))
    assert found("no-sight", "flank-march", block(0, 10, 48, 11, "barricade"))
    assert not found("no-sight", "flank-march", block(0, 10, 48, 11, "wall"))
    assert not found("no-sight", "flank-march", block(0, 10, 48, 11, "woods"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("walls", "causes"),
    [
        ([(0, 48)], ["TROL has 0 of 2"]),
        ([(0, 20), (28, 48)], ["TROL has 1 of 2"]),
        ([(0, 6), (12.5, 20), (28, 48)], ["TROL has 1 of 2"]),
        ([(0, 6), (13, 20), (28, 48)], []),
        ([(10, 38)], []),
    ],
)
def test_the_trol_needs_two_gaps_as_wide_as_itself(walls, causes):
    assert found("routes", "juggernaut", *(block(west, 23, east, 25) for west, east in walls)) == causes


@pytest.mark.slow
def test_the_trol_drives_over_barricades_and_turns_with_its_edge():
    assert not found("routes", "juggernaut", block(0, 23, 48, 25, "barricade"))
    assert found("routes", "juggernaut", block(23, 0, 25, 48), edge="east")
    assert not found("routes", "juggernaut", block(23, 10, 25, 38), edge="east")


def test_cover_near_the_installation_is_low_but_not_missing():
    sandbags = block(20, 17, 26, 17.5, "barricade")
    assert not found("light-cover", "sabotage", sandbags, block(2, 2, 8, 8))
    assert found("light-cover", "sabotage", sandbags, block(10, 22, 14, 26))
    assert found("light-cover", "sabotage")


def test_barricades_go_round_the_installation():
    south = [block(west, 17, west + 1, 17.5, "barricade") for west in (22, 23.5, 25)]
    assert found("surrounded", "sabotage", *south[:2]) == ["only 2 such pieces are near"]
    assert found("surrounded", "sabotage", *south) == ["they are all to one side"]
    assert not found("surrounded", "sabotage", *south, block(22, 30, 26, 30.5, "barricade"))


def test_clear_ground_has_nothing_on_it():
    need = Need(need="clear", of=["centre"], within=6)
    assert list(clear(table("vendetta", block(29.5, 22, 34, 26)), need))
    assert not list(clear(table("vendetta", block(30, 22, 34, 26)), need))


@pytest.mark.slow
def test_a_wall_right_up_to_the_objectives_hides_the_whole_approach():
    craters = [block(west, 12, west + 3, 15, "crater") for west in (10, 22, 34)]
    assert not found("watched", "recon", *craters)
    assert found("watched", "recon", *craters, block(0, 28, 48, 28.5, "wall"))
    assert found("watched", "recon") == ["there is hardly any cover on the way"]


def test_three_craft_need_three_clearings():
    assert found("open-spaces", "drop-zone", block(0, 8, 48, 48, "rubble"), block(20, 0, 48, 8, "rubble"))
    assert not found("open-spaces", "drop-zone", block(0, 8, 48, 48, "rubble"), block(25, 0, 48, 8, "rubble"))


def test_walls_alone_are_not_a_table_of_many_levels():
    assert found("multi-level", "domination", *ring(4, 10, 10, 16))
    assert not found("multi-level", "domination", *(block(west, 10, west + 4, 14) for west in (4, 14, 24)))


@pytest.mark.slow
def test_a_street_across_the_table_is_a_long_lane():
    assert found("short-lanes", "regroup", block(0, 0, 48, 22), block(0, 25, 48, 48))
    assert not found(
        "short-lanes", "regroup", block(0, 0, 48, 22), block(0, 25, 48, 48), block(22, 22, 24, 25)
    )


def test_a_lone_tower_or_a_bunker_is_a_strongpoint():
    tower = block(2, 2, 5, 5, height=6)
    assert found("no-strongpoints", "blaze-of-glory", tower)
    assert found("no-strongpoints", "blaze-of-glory", block(10, 10, 16, 14, "fortification"))
    assert not found("no-strongpoints", "blaze-of-glory", tower, block(0, 14, 48, 15, "wall", height=9))
