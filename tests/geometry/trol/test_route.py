import random
from dataclasses import replace

import pytest
import shapely
from pytest import approx
from shapely import affinity

from battlemap.geometry.bases import Base
from battlemap.geometry.open_ground import OpenGround
from battlemap.geometry.trol.drive import Drive, steer
from battlemap.geometry.trol.route import distinct_routes, plan, route
from tests.geometry.rough_tables import TROL, block, clutter, hulls, planted_route, table_with

pytestmark = pytest.mark.slow


def south(parts, vehicle=TROL, allowance=6):
    """The whole route, once every drive in it has been checked against the rule and the terrain."""
    drives = route(vehicle, "south", table_with(parts), allowance=allowance)
    walls = shapely.union_all([part.outline for part in parts if part.top > 1]).buffer(-0.001)
    shapely.prepare(walls)
    for drive in drives:
        if not drive.wedged:
            assert abs(drive.pivot) <= 90 and drive.length <= allowance + 0.001
            assert drive.left or drive.length >= 0.999
            steps = hulls(drive, 0.1)
            assert not shapely.intersects(walls, steps).any()
            assert shapely.covers(shapely.box(-0.001, -9, 48.001, 48.001), steps).all()
            move = drive.before, drive.pivot, drive.after
            assert isinstance(steer(drive.start, *move, table_with(parts), exit_edge="south"), Drive)
    return drives


def test_on_open_ground_it_drives_straight_and_leaves_in_the_seventh_turn():
    drives = south([block(0, 20, 48, 21, top=1)])
    assert [drive.length for drive in drives] == approx([6] * 6 + [3])
    assert [drive.left for drive in drives] == [False] * 6 + [True]
    assert {drive.course for drive in drives} == {"straight"}
    assert drives[-1].end.at == approx((24, 4.5))


def test_with_a_track_lost_it_takes_thirteen_turns():
    assert [drive.length for drive in south([], allowance=3)] == approx([3] * 13)


def test_it_turns_to_face_its_exit():
    drive = plan(replace(TROL, at=(24, 24), facing=200), "south", table_with([]))
    assert (drive.before, drive.pivot, drive.after) == approx((0, 70, 6))


def test_facing_away_it_needs_two_turns_to_come_round():
    drives = south([], replace(TROL, at=(24, 24), facing=90))
    assert drives[1].end.facing == approx(270) and drives[-1].left


def test_it_keeps_straight_until_a_building_is_near_and_then_goes_round_the_shorter_side():
    drives = south([block(14, 14, 26, 20)])
    assert [drive.course for drive in drives[:2]] == ["straight", "straight"]
    assert drives[-1].left and 29.5 <= drives[-1].end.at[0] <= 31
    # Straight for 12", then at best a diagonal to pass the corner, against 39" on open ground.
    assert sum(drive.length for drive in drives) < 39 + 4


def test_it_does_not_drive_into_a_dead_end():
    drives = south([block(19, 10, 20, 28), block(28, 10, 29, 28), block(19, 10, 29, 11)])
    assert drives[-1].left


def test_it_drives_away_from_its_exit_when_that_is_the_only_way():
    pocket = [block(12, 12, 13, 30), block(35, 12, 36, 30), block(12, 12, 36, 13)]
    drives = south(pocket, TROL.moved_to((24, 20)))
    assert drives[-1].left and max(drive.end.at[1] for drive in drives) > 33.5


@pytest.mark.parametrize(("gap", "passes"), [(7.5, True), (6.9, False)])
def test_it_finds_a_gap_with_half_an_inch_to_spare(gap, passes):
    parts = [block(0, 20, 8.3, 21), block(8.3 + gap, 20, 48, 21)]
    assert bool(distinct_routes(TROL, "south", table_with(parts), most=1)) == passes
    assert south(parts)[-1].left == passes


def test_with_no_way_out_it_drives_up_to_the_wall_and_is_wedged():
    drives = south([block(0, 28, 48, 29)])
    assert [(drive.course, drive.length) for drive in drives] == [
        ("no route", 6),
        ("no route", approx(4)),
        ("wedged", 0),
    ]


def test_with_no_way_out_it_still_moves_if_a_pivot_frees_it():
    drive = plan(replace(TROL, at=(24, 24), facing=0), "south", table_with([block(0, 18, 48, 19)]))
    assert drive.length >= 1 and not drive.wedged


def test_standing_in_a_building_it_is_wedged():
    assert plan(TROL, "south", table_with([block(23, 42, 24, 43)])).wedged


def test_an_allowance_under_the_least_move_is_an_error():
    with pytest.raises(ValueError, match='the least is 1"'):
        plan(TROL, "south", table_with([]), allowance=0)


@pytest.mark.parametrize(
    ("edge", "angle", "shift", "size"),
    [("east", 90, (48, 0), (48, 60)), ("north", 180, (60, 48), (60, 48)), ("west", 270, (0, 60), (48, 60))],
)
def test_turning_the_table_turns_the_route(edge, angle, shift, size):
    def turn(shape):
        return affinity.translate(affinity.rotate(shape, angle, origin=(0, 0)), *shift)

    part = block(14, 14, 26, 20)
    vehicle = replace(TROL, at=turn(shapely.Point(TROL.at)).coords[0], facing=(270 + angle) % 360)
    table = OpenGround([replace(part, outline=turn(part.outline))], *size)
    expected = route(TROL, "south", OpenGround([part], 60, 48))
    for drive, original in zip(route(vehicle, edge, table), expected, strict=True):
        assert drive.end.at == approx(turn(shapely.Point(original.end.at)).coords[0])
    assert [line[0] for line in distinct_routes(vehicle, edge, table)] == [approx(vehicle.at)] * 2


def test_two_gates_are_two_routes_and_one_gate_is_one():
    two = [block(0, 16, 8, 17), block(17, 16, 31, 17), block(40, 16, 48, 17)]
    lines = distinct_routes(TROL, "south", table_with(two), most=3)
    assert sorted(line[-1][0] > 24 for line in lines) == [False, True]
    assert len(distinct_routes(TROL, "south", table_with([*two, block(31, 16, 40, 17)]))) == 1


def test_it_leaves_by_any_winding_street_with_an_inch_to_spare():
    dice = random.Random(3)
    for _ in range(10):
        assert south(planted_route(dice, spare=1))[-1].left


def test_from_anywhere_it_never_clips_terrain_and_leaves_if_it_has_a_route():
    dice, outcomes = random.Random(4), []
    for _ in range(20):
        hull = Base("rect", dice.uniform(8, 10), dice.uniform(6, 8))
        at = dice.uniform(7, 41), dice.uniform(25, 41)
        vehicle = replace(TROL, base=hull, at=at, facing=dice.uniform(0, 360))
        parts = [part for part in clutter(dice, 12) if part.outline.disjoint(vehicle.outline)]
        drives = south(parts, vehicle, dice.choice([6, 3]))
        outcomes.append(bool(distinct_routes(vehicle, "south", table_with(parts), most=1)))
        assert drives[-1].left or not outcomes[-1]
    assert 5 < sum(outcomes) < 20
