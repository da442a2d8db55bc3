import math
from dataclasses import replace

import pytest
import shapely
from shapely import box

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.sight.sightlines import Sightlines
from battlemap.geometry.terrain_parts import Part

RADIUS = 15 / 25.4


def model(x, y, mm=30, **more):
    return Figure(Base.round_mm(mm), (x, y), **more)


def wall(x, south=0, north=48, top=3, name="Wall", **more):
    return Part(box(x - 0.125, south, x + 0.125, north), top, name=name, **more)


def slit(x, south, north, name="Wall"):
    return [wall(x, north=south, name=name), wall(x, south=north, name=name)]


def wood(west, east, top=4, name="Wood"):
    return Part(box(west, 0, east, 48), top, form="area", sight="obscures", cover="soft", name=name)


def floor(outline, top=3):
    return Part(outline, top, top - 0.2, "slab", standable=True, name="Floor")


def room(*, roofed=True, door_open=False):
    """From (20, 20) to (28, 28), with a door in the middle of the west wall."""
    outline, door = box(20, 20, 28, 28), box(20, 23, 20.25, 25)
    shapes = [outline - box(20.25, 20.25, 27.75, 27.75) - door] + [door] * (not door_open)
    return [Part(shape, 3, encloses=outline, name="Room") for shape in shapes] + [floor(outline)] * roofed


def verdict(parts, viewer, target, **options):
    return Sightlines(parts, 48, 48).verdict(viewer, target, **options)


def sees(parts, first, second, **options):
    """The answer, which must be the same both ways and in the matrix."""
    sight = Sightlines(parts, 48, 48)
    clear = sight.verdict(first, second, **options).clear
    assert sight.verdict(second, first, **options).clear == clear
    assert sight.in_sight([first, second], [second, first], **options).diagonal().tolist() == [clear] * 2
    assert sight.in_sight([first], [second], **options).tolist() == [[clear]]
    return clear


WEST, EAST = model(20, 24), model(28, 24)


def test_on_an_empty_table_the_line_joins_the_nearest_points():
    start, end = verdict([], WEST, EAST).line
    assert (*start, *end) == pytest.approx((20 + RADIUS, 24, 28 - RADIUS, 24))


def test_models_see_through_a_slit_that_their_centres_miss():
    parts = slit(24, 24.5, 24.55)
    assert sees(parts, WEST, EAST)
    through = shapely.LineString(verdict(parts, WEST, EAST).line) & box(23.875, 0, 24.125, 48)
    assert 24.499 < through.bounds[1] <= through.bounds[3] < 24.551


@pytest.mark.parametrize(("gap", "clear"), [(0, False), (0.02, False), (0.021, True)])
def test_nobody_sees_through_a_seam(gap, clear):
    assert sees(slit(24, 24 - gap / 2, 24 + gap / 2), WEST, EAST) == clear


def test_walls_that_touch_only_at_their_corners_are_one_obstacle():
    parts = [Part(box(24, 24, 48, 48), 3), Part(box(0, 0, 24, 24), 3)]
    assert not sees(parts, model(20, 28), model(28, 20))


def test_a_bent_line_is_no_line():
    parts = slit(23, 24.4, 24.5, "First") + slit(25, 23.5, 23.6, "Second")
    assert not sees(parts, WEST, EAST)
    assert verdict(parts, WEST, EAST).blocked_by == ("First", "Second")
    assert verdict(parts, EAST, WEST).blocked_by == ("Second", "First")


def test_a_verdict_does_not_name_a_bystander():
    found = verdict([wall(24), wall(26, south=24.3, name="Bystander")], WEST, EAST)
    assert (found.clear, found.blocked_by, found.reason, found.line) == (False, ("Wall",), "blocked", None)


@pytest.mark.parametrize(
    ("base", "half_width", "error"),
    [(Base.round_mm(30), RADIUS, 0), (Base("rect", 2, 1), 0.5, 0), (Base("oval", 4.7, 3.6), 1.8, 0.01)],
)
def test_a_line_that_grazes_is_clear_and_a_hair_more_blocks_it(base, half_width, error):
    pair = Figure(base, (18, 24)), Figure(base, (30, 24))
    assert sees([wall(24, north=24 + half_width - error)], *pair)
    assert not sees([wall(24, north=24 + half_width + 0.0001)], *pair)


@pytest.mark.parametrize(("spare", "clear"), [(0.0002, True), (-0.0002, False)])
def test_the_last_line_between_two_corners_is_found(spare, clear):
    # The steepest line that meets both bases passes through their midpoint at this slope.
    steepest = math.tan(math.asin(RADIUS / 4))
    north = Part(shapely.Polygon([(24, 24), (30, 48), (18, 48)]), 3)
    south = Part(shapely.Polygon([(25, 24 + steepest - spare), (20, 0), (30, 0)]), 3)
    assert sees([north, south], WEST, EAST) == clear


def test_models_on_the_edge_of_the_table_do_not_see_past_a_wall_that_spans_it():
    assert not sees([wall(24)], model(20, RADIUS), model(28, RADIUS))


def test_three_walls_in_a_t_leave_no_chink():
    parts = [wall(24, north=24), wall(24, south=24), Part(box(24.125, 23.875, 48, 24.125), 3)]
    assert not sees(parts, model(20, 20, 25), model(28, 28, 25))


@pytest.mark.parametrize(("x", "clear"), [(25, True), (28, False)])
def test_from_a_roof_a_low_wall_hides_only_those_close_behind_it(x, clear):
    parts = [Part(box(8, 22, 12, 26), 4, standable=True), wall(x, top=2)]
    assert sees(parts, model(10, 24, level=4), model(30, 24)) == clear


@pytest.mark.parametrize(("x", "clear"), [(11.9, True), (11.4, True), (9, False)])
def test_a_model_must_stand_near_the_edge_of_its_roof_to_see_the_foot_of_the_wall(x, clear):
    assert sees([Part(box(8, 0, 12, 48), 4)], model(x, 24, level=4), model(12 + RADIUS, 24)) == clear


@pytest.mark.parametrize(
    ("bottom", "top", "clear"), [(0, 1, True), (0, 1.25, True), (0, 1.26, False), (2, 3, True), (1, 3, False)]
)
def test_only_what_is_at_the_height_of_the_models_blocks(bottom, top, clear):
    assert sees([wall(24, top=top, bottom=bottom)], WEST, EAST) == clear


def test_glass_does_not_block():
    assert sees([wall(24, sight="clear")], WEST, EAST)


@pytest.mark.parametrize("roofed", [True, False])
def test_a_tower_does_not_see_into_a_closed_room(roofed):
    parts = [Part(box(14, 22, 18, 26), 6), *room(roofed=roofed)]
    assert not sees(parts, model(17.5, 24, level=6), model(26, 24))


def test_a_tower_sees_over_a_room():
    assert sees([Part(box(14, 22, 18, 26), 6), *room()], model(17.5, 24, level=6), model(45, 24))


@pytest.mark.parametrize("door_open", [True, False])
def test_a_door_blocks_until_it_opens(door_open):
    assert sees(room(door_open=door_open), model(15, 24), model(24, 24)) == door_open


@pytest.mark.parametrize("below", [(24, 24), (24.5, 24), (26, 26), (20.7, 21)])
def test_a_floor_hides_the_model_under_it(below):
    found = verdict(room(), model(24, 24, level=3), model(*below))
    assert (found.clear, found.blocked_by, found.reason) == (False, ("Floor",), "a floor is in the way")
    assert not sees(room(), model(24, 24, level=3), model(*below))


def test_a_floor_of_two_slabs_has_no_seam():
    parts = [floor(box(16, 10, 40, 24)), floor(box(16, 24, 40, 40))]
    assert not sees(parts, model(14, 24, level=6), model(30, 24))


def test_a_model_too_tall_for_the_ceiling_is_not_blinded_by_it():
    assert sees([floor(box(10, 10, 40, 40))], replace(WEST, height=2.9), replace(EAST, height=2.9))


def test_a_model_in_woods_sees_out_and_into_the_next_but_not_through_it():
    parts = [wood(8, 12), wood(18, 22, name="Far wood")]
    assert sees(parts, model(10, 24), model(20, 24))
    assert verdict(parts, model(10, 24), model(30, 24)).blocked_by == ("Far wood",)


@pytest.mark.parametrize(("depth", "clear"), [(3.998, True), (4.002, False)])
def test_a_model_sees_through_four_inches_of_its_own_wood(depth, clear):
    assert sees([wood(2, 10 + RADIUS + depth)], model(10, 24), model(30, 24)) == clear


@pytest.mark.parametrize(("apart", "clear"), [(7.99, True), (8.01, False)])
def test_two_models_in_one_wood_each_see_four_inches(apart, clear):
    assert sees([wood(2, 40)], model(10, 24), model(10 + 2 * RADIUS + apart, 24)) == clear


def test_smoke_lower_than_both_models_hides_nothing():
    assert sees([wood(22, 26, top=1)], WEST, EAST)


def test_a_base_pushed_part_way_into_a_wall_sees_its_own_side_only():
    pushed = model(24.2 - RADIUS - 0.1, 24)
    assert sees([wall(24)], pushed, model(18, 30))
    assert not sees([wall(24)], pushed, EAST)


def test_a_base_dropped_inside_a_solid_building_sees_nothing():
    assert verdict([Part(box(15, 20, 24, 28), 3, name="Depot")], WEST, EAST).blocked_by == ("Depot",)


@pytest.mark.parametrize("x", [20, 20.5, 20 + 2 * RADIUS])
def test_bases_that_touch_or_overlap_see_each_other(x):
    assert sees([], WEST, model(x, 24))


def test_the_range_limit_is_from_base_to_base():
    assert sees([], WEST, EAST, max_range=8 - 2 * RADIUS)
    assert verdict([], WEST, EAST, max_range=7.99 - 2 * RADIUS).reason == "out of range"


@pytest.mark.parametrize(
    ("arc", "at", "clear"),
    [
        (180, (20.01 - RADIUS, 30), True),
        (180, (19.99 - RADIUS, 30), False),
        (90, (26, 30.8), True),
        (90, (26, 30.9), False),
        (270, (15, 30), True),
        (270, (12, 24), False),
        (360, (12, 24), True),
        (180, (20 - 2 * RADIUS, 24), False),
    ],
)
def test_some_of_the_target_must_be_in_the_front_arc(arc, at, clear):
    found = verdict([], WEST, model(*at), front_arc=arc)
    assert (found.clear, found.reason) == (clear, "" if clear else "outside the front arc")


def test_an_arc_of_nothing_is_refused():
    with pytest.raises(ValueError, match="front arc"):
        verdict([], WEST, EAST, front_arc=0)


def test_a_model_hides_one_of_its_own_height_but_not_a_taller_one():
    brute = model(24, 24, 40, name="Brute")
    everyone = [WEST, brute, EAST]
    assert verdict([], WEST, EAST, models=everyone).blocked_by == ("Brute",)
    assert not sees([], WEST, EAST, models=everyone)
    assert sees([], WEST, replace(EAST, height=2), models=everyone)
    assert sees([], WEST, brute, models=everyone)


@pytest.mark.parametrize(("gap", "clear"), [(0, False), (0.05, True)])
def test_nobody_sees_between_bases_in_contact(gap, clear):
    rank = [model(24, 24 + side * (RADIUS + gap / 2)) for side in (-1, 1)]
    assert sees([], WEST, EAST, models=rank) == clear


def test_nobody_looking_gives_an_empty_matrix():
    sight = Sightlines([wall(24)], 48, 48)
    assert sight.in_sight([], [EAST]).shape == (0, 1)
    assert sight.in_sight([WEST], []).shape == (1, 0)
    assert sight.in_sight([], []).shape == (0, 0)


LOW_WALL = wall(26.5, top=1, cover="hard")


@pytest.mark.parametrize(
    ("parts", "target", "cover"),
    [
        ([LOW_WALL], EAST, "hard"),
        ([LOW_WALL], model(28.3, 24), "none"),
        ([LOW_WALL], model(25.5, 24), "none"),
        ([LOW_WALL], model(28, 24, level=1), "none"),
        ([wall(26.5, top=1)], EAST, "none"),
        ([wood(27, 32)], EAST, "soft"),
        ([wood(27, 32, top=0)], EAST, "soft"),
        ([wood(27, 32, top=2)], model(28, 24, level=3), "none"),
        ([wood(27, 32), LOW_WALL], EAST, "hard"),
        ([replace(floor(box(26, 22, 30, 26)), cover="hard")], EAST, "none"),
    ],
)
def test_cover_comes_from_being_in_it_or_close_behind_it(parts, target, cover):
    found = verdict(parts, WEST, target)
    assert (found.cover, found.cover_from) == (cover, {"hard": "Wall", "soft": "Wood", "none": ""}[cover])


@pytest.mark.parametrize(("west", "cover"), [(28.5, "soft"), (28.7, "none")])
def test_a_target_is_in_covering_ground_when_any_of_its_base_is(west, cover):
    rubble = Part(box(west, 20, 34, 28), 0.5, form="area", sight="clear", cover="soft", movement="difficult")
    assert Sightlines([rubble], 48, 48).verdict(WEST, EAST).cover == cover
