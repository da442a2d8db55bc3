import math
import random
from dataclasses import replace

import pytest
import shapely
from pytest import approx

from battlemap.geometry.trol.drive import Blocked, Drive, steer
from tests.geometry.rough_tables import SMALL, TROL, block, clutter, hulls, table_with

MIDDLE = TROL.moved_to((24, 24))


def test_a_straight_drive_sweeps_its_lane():
    drive = steer(TROL, 6, 0, 0, table_with([]))
    assert drive.end.at == approx((24, 37.5))
    assert drive.swept.bounds == approx((20.5, 33, 27.5, 48))
    assert drive.swept.area == approx(7 * 15)


def test_a_positive_pivot_turns_left():
    drive = steer(MIDDLE, 2, 90, 3, table_with([]))
    assert [pytest.approx(point) for point in drive.path] == [(24, 24), (24, 22), (27, 22)]
    assert drive.end.facing == 0


def test_a_quarter_turn_sweeps_nearly_the_whole_circle_of_its_corners():
    swept = Drive(MIDDLE, pivot=90).swept
    assert swept.bounds == approx(shapely.Point(24, 24).buffer(math.hypot(4.5, 3.5)).bounds, abs=0.001)
    assert 0.95 < swept.area / (math.pi * (4.5**2 + 3.5**2)) < 1


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ((0.5, 0, 0.4), 'it must move at least 1"'),
        ((4, 0, 2.5), '6.5" is more than its move of 6"'),
        ((3, -91, 0), "a pivot of 91° is more than 90°"),
        ((-2, 0, 0), "it cannot reverse"),
        ((math.nan, 0, 2), "the distances and the pivot must be numbers"),
        ((0, 30, 6), "it would cross the north edge of the table"),
    ],
)
def test_an_illegal_drive_is_refused_with_its_reason(move, reason):
    assert steer(TROL, *move, table_with([])).reason == reason


def test_a_refusal_names_the_first_thing_hit_and_how_far_it_got():
    parts = [block(22, 34, 23, 35, name="Far"), block(26, 36, 30, 37, name="Near")]
    refusal = steer(TROL, 6, 0, 0, table_with(parts))
    assert (refusal.reason, refusal.part) == ("it would hit Near", parts[1])
    assert refusal.so_far.length == approx(2, abs=0.005)


@pytest.mark.parametrize(
    ("more", "passes"),
    [
        ({"top": 1}, True),
        ({"top": 1.1}, False),
        ({"top": 5, "form": "area", "movement": "difficult"}, True),
        ({"top": 0, "form": "area"}, False),
        ({"top": 2, "movement": "free", "standable": True}, False),
        ({"top": 3, "bottom": 2.9, "form": "slab", "movement": "free", "standable": True}, False),
        ({"top": 5, "bottom": 4.5, "form": "slab", "movement": "free", "standable": True}, True),
    ],
    ids=["sandbags", "wall", "woods", "deep water", "hill", "low bridge", "high bridge"],
)
def test_what_it_drives_over_and_under(more, passes):
    drive = steer(TROL, 6, 0, 0, table_with([block(10, 35, 40, 36, **more)]))
    assert isinstance(drive, Drive) == passes


def test_it_may_slide_between_walls_and_stop_against_one():
    parts = [block(10, 20, 20.5, 48), block(27.5, 20, 40, 48), block(20, 30, 28, 33)]
    assert steer(TROL, 6, 0, 0, table_with(parts)).length == 6


def test_it_cannot_drive_out_of_a_building():
    assert (
        steer(MIDDLE, 2, 0, 0, table_with([block(5, 5, 43, 43, name="Keep")])).reason == "it stands in Keep"
    )


def test_only_its_exit_edge_lets_it_leave():
    near = TROL.moved_to((24, 5))
    drive = steer(near, 6, 0, 0, table_with([]), exit_edge="south")
    assert drive.left and drive.length == approx(0.5)
    assert isinstance(steer(near, 6, 0, 0, table_with([]), exit_edge="north"), Blocked)


def test_a_round_vehicle_is_an_error():
    with pytest.raises(ValueError, match="rectangular"):
        steer(replace(TROL, base=SMALL), 1, 0, 0, table_with([]))


@pytest.mark.slow
def test_the_swept_ground_and_refusals_agree_with_stepping_the_hull():
    dice, verdicts = random.Random(1), set()
    for _ in range(40):
        vehicle = replace(MIDDLE, facing=dice.uniform(0, 360))
        parts = [p for p in clutter(dice, 3, within=(12, 12, 36, 36)) if p.outline.disjoint(vehicle.outline)]
        move = dice.uniform(0.5, 3), dice.uniform(-90, 90), dice.uniform(0.5, 3)
        drive = Drive(vehicle, *move)
        steps = hulls(drive, 0.05)
        assert shapely.covers(drive.swept.buffer(0.001), steps).all()
        assert shapely.union_all(steps).buffer(0.05).covers(drive.swept)
        gap = min((shapely.distance(steps, part.outline).min() for part in parts), default=1)
        if gap == 0 or gap > 0.05:
            refused = isinstance(steer(vehicle, *move, table_with(parts)), Blocked)
            assert refused == (gap == 0)
            verdicts.add(refused)
    assert verdicts == {True, False}
