"""Routes on flat ground, round terrain and other bases."""

import math
import random
from dataclasses import replace

import pytest
import shapely
from shapely import affinity

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.paths.ground import Ground
from battlemap.geometry.plane import MM, length_of, polar, shifted, turned
from battlemap.geometry.terrain_parts import Part
from tests.geometry.random_ground import SIZE, TROOPER, building, crowd, somewhere, terrain, wall
from tests.geometry.slow_paths import slow_costs

INCH = Base("round", 1, 1)
OVAL = Base("oval", 3, 1.5)
CART = Base("rect", 2, 1)


def route(parts, start, end, base=INCH, facing=0.0, **options):
    return Ground(parts, 48, 48).route(Figure(base, start, facing), end, **options)


def test_open_ground_is_crossed_in_a_straight_line():
    found = route([], (10, 10), (13, 14))
    assert found.points == ((10, 10), (13, 14))
    assert (found.length, found.cost, found.climbed, found.level) == pytest.approx((5, 5, 0, 0))


def test_staying_put_costs_nothing():
    assert route([wall(20, 20, 28, 28)], (19.5, 24), (19.5, 24)).cost == pytest.approx(0)


def test_the_way_round_a_building_follows_true_arcs():
    found = route([building(20, 20, 28, 28)], (16, 24), (32, 24), TROOPER, climb=False)
    assert found.length == found.cost == pytest.approx(20.303, abs=0.0005)
    assert length_of(found.points) == pytest.approx(20.303, abs=0.001)
    assert shapely.LineString(found.points).distance(shapely.box(20, 20, 28, 28)) > 15 * MM - 0.001


@pytest.mark.parametrize(("diameter", "passes"), [(30, True), (1.2 / MM, True), (32, False)])
def test_a_gap_lets_through_only_the_bases_that_fit(diameter, passes):
    parts = [wall(20, 0, 28, 23.4), wall(20, 24.6, 28, 48)]
    assert bool(route(parts, (16, 20), (32, 30), Base.round_mm(diameter))) is passes


def test_a_base_cannot_wrap_round_a_corner_that_another_comes_too_close_to():
    spikes = [[(0, 20), (24, 24), (0, 28)], [(48, 20), (24.9, 24), (48, 28)]]
    assert route([Part(shapely.Polygon(spike), 3) for spike in spikes], (20, 20), (20, 28)) is None


def test_a_large_base_goes_from_a_to_b_as_from_b_to_a():
    parts = [wall(20, 20, 28, 28), wall(10, 30, 22, 31), wall(30, 8, 31, 22)]
    there, back = (
        route(parts, *ends, Base.round_mm(130)) for ends in ([(6, 24), (42, 20)], [(42, 20), (6, 24)])
    )
    assert there.length == pytest.approx(back.length, abs=1e-6)
    assert there.length > math.dist((6, 24), (42, 20)) + 1


def test_the_whole_base_stays_on_the_table():
    parts = [wall(20, 0.9, 21, 10)]
    assert min(y for _, y in route(parts, (18, 1), (23, 1)).points) == 1
    assert route(parts, (18, 1), (18, 0.5)).cost == pytest.approx(0.5)
    assert route(parts, (18, 1), (18, 0.4)) is None
    assert route([], (24, 24), (25, 24), Base("round", 50, 50)) is None


def test_an_obstacle_up_to_an_inch_high_is_free():
    assert route([wall(20, 0, 21, 48, top=1)], (18, 5), (24, 5)).cost == pytest.approx(6)
    assert route([wall(20, 0, 21, 48, top=1.1)], (18, 5), (24, 5)) is None


def test_an_impassable_area_stops_a_base_however_flat():
    assert route([wall(20, 0, 21, 48, top=0, form="area")], (18, 5), (24, 5)) is None


@pytest.mark.parametrize(
    "pieces", [[(20, 28)], [(20, 24), (24, 28)], [(20, 25), (23, 28)], [(20, 24), (24.01, 28)]]
)
def test_walls_in_line_are_one_wall(pieces):
    parts = [wall(20, south, 28, north) for south, north in pieces]
    assert route(parts, (16, 24), (32, 24), TROOPER).length == pytest.approx(20.303, abs=0.0005)
    assert route(parts, (20 - 15 * MM, 16), (20 - 15 * MM, 32), TROOPER).length == pytest.approx(16)


def test_walls_that_meet_only_at_a_corner_have_no_gap():
    assert route([wall(0, 20, 24, 24), wall(24, 24, 48, 28)], (30, 20), (20, 30)) is None


def test_a_base_against_a_wall_slides_along_it_and_round_the_end():
    assert route([wall(20, 20, 21, 28)], (19.5, 26), (21.5, 26)).length == pytest.approx(5 + math.pi / 2)


def test_a_base_against_a_corner_rolls_round_it():
    start, end = polar((20, 28), 170, 0.5), polar((20, 28), 110, 0.5)
    assert route([wall(20, 20, 28, 28)], start, end).length == pytest.approx(math.pi / 6, abs=1e-4)


@pytest.mark.parametrize("bearing", range(0, 360, 30))
def test_a_base_in_contact_goes_round_its_enemy(bearing):
    start, end = polar((24, 24), bearing, 1), polar((24, 24), bearing + 180, 1)
    assert route([], start, end, enemies=[Figure(INCH, (24, 24))]).length == pytest.approx(math.pi, abs=1e-3)


@pytest.mark.parametrize(
    "in_the_way", [{"enemies": [Figure(INCH, (24, 24))]}, {"parts": [wall(23.5, 0, 30, 48)]}]
)
def test_a_base_that_overlaps_a_little_can_leave_but_not_return(in_the_way):
    in_the_way = {"parts": [], **in_the_way}
    assert route(start=(23.1, 24), end=(20, 24), **in_the_way).cost == pytest.approx(3.1, abs=0.01)
    assert route(start=(20, 24), end=(23.1, 24), **in_the_way) is None


def test_a_base_inside_a_wall_goes_nowhere():
    moves = Ground([wall(20, 20, 28, 28)], 48, 48).moves_from(Figure(INCH, (24, 24)))
    assert moves.route_to((10, 10)) is None
    assert moves.reach(6).is_empty


def test_a_ring_of_enemies_cannot_be_left():
    ring = [Figure(INCH, polar((24, 24), angle, 1.9)) for angle in range(0, 360, 60)]
    assert route([], (24, 24), (40, 24), enemies=ring) is None
    assert route([], (24, 24), (40, 24), enemies=ring[1:]).cost == pytest.approx(16)


def test_an_enemy_on_another_level_is_not_in_the_way():
    assert route([], (20, 24), (28, 24), enemies=[Figure(INCH, (24, 24), level=3)]).cost == pytest.approx(8)


def room(door):
    walls = [
        (20, 20, 23, 20.25),
        (25, 20, 28, 20.25),
        (20, 27.75, 28, 28),
        (20, 20, 20.25, 28),
        (27.75, 20, 28, 28),
    ]
    roof = building(20, 20, 28, 28, bottom=2.8, form="slab", movement="free")
    solids = [
        wall(*bounds, encloses=roof.outline) for bounds in walls + [(23, 20, 25, 20.25)] * (door == "shut")
    ]
    return [*solids, roof]


def test_a_room_is_entered_by_its_open_door():
    assert route(room("open"), (24, 16), (24, 24)).cost == pytest.approx(8)
    assert route(room("open"), (24, 32), (24, 24), level=0).cost > 20


def test_a_shut_room_is_not_entered_or_left_through_its_roof():
    assert route(room("shut"), (24, 16), (24, 24), level=0) is None
    assert route(room("shut"), (24, 24), (24, 24), level=3) is None
    assert route(room("shut"), (24, 16), (24, 24)).cost == pytest.approx(8 + 3, abs=0.001)


def test_only_a_short_model_passes_under_a_lintel():
    ground = Ground([wall(20, 0, 21, 48, bottom=2, top=4)], 48, 48)
    assert ground.route(Figure(INCH, (18, 5), height=2), (24, 5)).cost == pytest.approx(6)
    assert ground.route(Figure(INCH, (18, 5), height=2.1), (24, 5)) is None


@pytest.mark.parametrize(("base", "gap"), [(OVAL, 1.5), (CART, 1)])
def test_a_long_base_keeps_its_facing_through_a_gap(base, gap):
    parts = [wall(20, 0, 28, 24), wall(20, 24 + gap, 28, 48)]
    assert route(parts, (16, 20), (32, 30), base, facing=180)
    assert route(parts, (16, 20), (32, 30), base, facing=90) is None


def test_a_rectangle_turns_on_the_corners():
    assert route([wall(20, 20, 28, 28)], (16, 24.5), (32, 24.5), CART).length == pytest.approx(20, abs=1e-3)


def test_an_oval_can_end_in_contact_with_a_wall_at_any_facing():
    for facing in range(0, 180, 17):
        half = math.hypot(1.5 * math.cos(math.radians(facing)), 0.75 * math.sin(math.radians(facing)))
        found = route([wall(20, 0, 21, 48)], (15 - half, 24), (20 - half, 24), OVAL, facing)
        assert found.cost == pytest.approx(5, abs=0.01)


def test_a_long_way_round_is_found_however_near_the_end_is():
    ground, mover = Ground([wall(24, 0, 25, 44)], 48, 48), Figure(INCH, (23.5, 2))
    for found in (ground.route(mover, (25.5, 2)), ground.moves_from(mover).route_to((25.5, 2))):
        assert found.cost == pytest.approx(2 * 42 + 1 + math.pi / 2)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4, 12))
def test_lengths_agree_with_a_slow_search(seed):
    chance = random.Random(seed)
    base, facing = [TROOPER, Base.round_mm(50), OVAL, CART][seed % 4], chance.uniform(0, 360)
    parts = terrain(chance, walls=6)
    enemies = crowd(chance, parts, 3, [TROOPER] if seed < 8 else [TROOPER, OVAL, CART])
    mover, *ends = (somewhere(chance, parts, base, enemies, facing) for _ in range(11))
    ground = Ground(parts, SIZE, SIZE)
    moves = ground.moves_from(mover, enemies)
    for end, slow in zip(
        ends, slow_costs(parts, SIZE, mover, [(e.at, 0) for e in ends], enemies), strict=True
    ):
        for found in (moves.route_to(end.at), ground.route(mover, end.at, enemies=enemies)):
            cost = found.cost if found else math.inf
            assert slow - 0.002 <= cost <= (slow + 0.005 if base.is_round and seed < 8 else slow * 1.01)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_moving_and_turning_the_table_changes_nothing(seed):
    chance = random.Random(seed)
    parts, base = terrain(chance, walls=7), [TROOPER, OVAL][seed % 2]
    enemies = crowd(chance, parts, 3)
    mover, end = (somewhere(chance, parts, base, enemies) for _ in range(2))

    def cost(angle, shift):
        def figure(old):
            return replace(old, at=shifted(turned(old.at, angle), shift), facing=old.facing + angle)

        outlines = [affinity.translate(affinity.rotate(p.outline, angle, (0, 0)), *shift) for p in parts]
        ground = Ground([Part(outline, 3) for outline in outlines], 200, 200)
        return ground.route(figure(mover), figure(end).at, enemies=[figure(enemy) for enemy in enemies]).cost

    assert cost(chance.uniform(0, 360), (150, 120)) == pytest.approx(cost(0, (40, 40)), abs=1e-4)


@pytest.mark.slow
def test_a_crowded_table_gives_the_same_routes_whether_or_not_it_was_prepared():
    chance = random.Random(1)
    places = [(x + chance.random(), y + chance.random()) for x in range(2, 78, 3) for y in range(2, 78, 3)]
    posts = [wall(x, y, x + 0.5, y + 0.5) for x, y in places]
    mover, lazy, prepared = Figure(INCH, (1, 1)), Ground(posts, 80, 80), Ground(posts, 80, 80)
    _ = prepared.floors(mover).network
    for end in [(10.25, 7.25), (19.25, 22.25)]:
        found = lazy.route(mover, end)
        assert found.cost == pytest.approx(prepared.route(mover, end).cost)
        assert shapely.distance(shapely.LineString(found.points), [p.outline for p in posts]).min() > 0.499
