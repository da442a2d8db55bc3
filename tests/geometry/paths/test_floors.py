"""Routes over difficult ground, and up and down."""

import math
import random
from dataclasses import replace

import numpy as np
import pytest
import shapely
from scipy.optimize import minimize_scalar
from shapely import affinity

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.paths.clearance import Footprint
from battlemap.geometry.paths.floors import Floors, Outlines, Walker
from battlemap.geometry.paths.ground import Ground
from battlemap.geometry.terrain_parts import Part
from tests.geometry.random_ground import (
    SIZE,
    TROOPER,
    building,
    crowd,
    floor,
    somewhere,
    terrain,
    wall,
    woods,
)
from tests.geometry.slow_paths import slow_costs, walked

INCH = Base("round", 1, 1)


def route(parts, start, end, standing=0.0, **options):
    return Ground(parts, 48, 48).route(Figure(INCH, start, level=standing), end, **options)


def about(inches):
    return pytest.approx(inches, abs=0.005)


def test_difficult_ground_costs_double_while_the_centre_is_in_it():
    parts = [woods(20, 0, 23, 48)]
    found = route(parts, (18, 24), (26, 24))
    assert (found.length, found.cost) == (about(8), about(11))
    assert route(parts, (19.9, 10), (19.9, 20)).cost == about(10)
    assert route(parts, (18, 24), (26, 24), difficult=False).cost == about(8)


@pytest.mark.parametrize(
    ("start", "end"), [((16, 20), (23, 27)), ((19.9, 24), (20.2, 24.5)), ((19, 10), (21, 30))]
)
def test_a_route_bends_as_it_enters_difficult_ground(start, end):
    best = minimize_scalar(lambda y: math.dist(start, (20, y)) + 2 * math.dist((20, y), end), (0, 48))
    assert route([woods(20, 0, 48, 48)], start, end).cost == about(best.fun)


def test_a_small_wood_is_gone_round():
    assert route([woods(20, 23, 26, 25)], (18, 24), (28, 24)).cost == about(6 + 2 * math.sqrt(5))


def test_a_base_steps_out_of_a_wood_to_walk_along_its_edge():
    assert route([woods(20, 0, 48, 48)], (21, 10), (21, 30)).cost == about(20 + 2 * math.sqrt(3))


def test_a_narrow_door_into_difficult_ground_is_found():
    parts = [wall(19.8, 0, 20.2, 24.1), wall(19.8, 25.11, 20.2, 48), woods(20, 0, 48, 48)]
    assert route(parts, (18, 24.605), (22, 24.605)).cost == about(6)


def test_a_narrow_gap_between_enemies_on_the_edge_of_a_wood_is_found():
    line = [Figure(INCH, (20, 24.3 + way * (1.01 + 1.5 * rank))) for way in (1, -1) for rank in range(5)]
    assert route([woods(20, 0, 48, 48)], (18, 24.3), (22, 24.3), enemies=line).cost == about(6)


@pytest.mark.parametrize("angle", range(5, 60, 6))
def test_nothing_leaks_into_a_wall_from_where_a_wood_meets_it(angle):
    parts = [Part(affinity.rotate(shapely.box(23, -20, 25, 68), angle), 3), woods(0, 0, 48, 23.6)]
    floors = Floors(
        Outlines(parts), 48, 48, Walker(Footprint.of(Base("rect", 2, 1), angle), 1, None, slowed=True)
    )
    assert len(floors.borders) == 2
    for border in floors.borders:
        end = min(border.at(np.array([0, border.length])), key=lambda point: abs(point - (24 + 24j)))
        for patch in border.patches:
            assert not floors.patches[patch].fences.clear(np.array([end]), np.array([24 + 23.6j]))


def test_a_low_bridge_crosses_a_river():
    bridge = floor(19, 23, 25, 25, top=0.5)
    for going in ("difficult", "impassable"):
        parts = [replace(woods(20, 0, 24, 48), movement=going), bridge]
        assert route(parts, (17, 24), (27, 24), climb=False).cost == about(10)
        assert route(parts, (17, 24), (22, 24)).level == 0.5


def test_climbing_onto_a_roof_costs_its_height_either_way():
    parts = [building(20, 20, 28, 28)]
    up, down = route(parts, (16, 21), (24, 27)), route(parts, (24, 27), (16, 21), standing=3)
    assert (up.length, up.cost, up.climbed, up.level) == (about(10), about(13), 3, 3)
    assert (down.cost, down.climbed, down.level) == (about(13), 3, 0)


def test_a_building_is_gone_over_only_when_that_is_cheaper():
    assert route([building(20, 4, 24, 44, top=2)], (18, 24), (26, 24)).cost == about(12)
    assert route([building(20, 22, 24, 26, top=2)], (18, 24), (26, 24)).climbed == 0


def test_a_climbable_wall_is_crossed_but_not_stood_on():
    parts = [wall(20, 0, 20.25, 48, top=2, climbable=True)]
    assert route(parts, (18, 24), (22, 24)).cost == about(8)
    assert route(parts, (18, 24), (20.1, 24)) is None


def test_a_cliff_is_neither_climbed_nor_jumped_from():
    parts = [wall(20, 20, 28, 28, top=6, standable=True)]
    assert route(parts, (18, 24), (24, 24)) is None
    assert route(parts, (24, 24), (18, 24), standing=6) is None
    assert route(parts, (24, 24), (21, 24), standing=6).cost == about(3)


def test_without_climbing_a_base_keeps_to_its_level():
    parts = [building(20, 20, 28, 28)]
    assert route(parts, (16, 24), (24, 24), climb=False) is None
    assert route(parts, (24, 24), (16, 24), standing=3, climb=False) is None
    assert route(parts, (24, 24), (27, 24), standing=3, climb=False).cost == about(3)


def test_a_crate_is_a_free_step_up_to_a_wall():
    parts = [building(19, 23, 20, 25, top=1), building(20, 0, 28, 48, top=2)]
    assert route(parts, (16, 24), (24, 24)).cost == about(8)
    assert route(parts, (16, 24), (32, 24), climb=False) is None
    found = route(parts[:1], (16, 24), (19.5, 24))
    assert (found.cost, found.level) == (about(3.5), 1)


@pytest.mark.slow
def test_a_hill_of_low_tiers_is_free_but_for_its_sheer_side():
    hill = [building(18 + 2 * tier, 0, 30, 48, bottom=tier, top=tier + 1) for tier in range(3)]
    assert route(hill, (16, 24), (26, 24)).cost == about(10)
    assert route(hill, (32, 24), (26, 24)).cost == about(6 + 3)
    assert route(hill, (19.8, 24), (20.2, 24), standing=1).cost == about(0.4)


def test_an_upper_floor_is_walked_under_unless_it_is_asked_for():
    parts = [floor(20, 20, 28, 28)]
    assert route(parts, (16, 24), (32, 24)).cost == about(16)
    assert route(parts, (16, 24), (24, 24)).level == 0
    assert route(parts, (16, 24), (24, 24), level=3).cost == about(11)
    assert route(parts, (22, 24), (24, 24), standing=3).level == 3
    assert route(parts, (16, 24), (24, 24), level=2) is None


def test_a_base_climbs_straight_up_through_the_floors_of_a_ruin():
    parts = [floor(20, 20, 28, 28), floor(20, 20, 28, 28, top=6)]
    found = route(parts, (24, 24), (25, 24), level=6)
    assert (found.cost, found.climbed) == (about(7), 6)
    assert route(parts, (24, 24), (25, 24), level=6, climb=False) is None


def test_a_walkway_joins_two_roofs():
    parts = [building(10, 20, 16, 28), floor(16, 23, 30, 25), building(30, 20, 36, 28)]
    found = route(parts, (13, 24), (33, 24), standing=3)
    assert (found.cost, found.climbed) == (about(20), 0)


def test_enemies_below_a_walkway_do_not_block_it():
    line = [Figure(INCH, (24, y + 0.5)) for y in range(48)]
    assert route([floor(20, 23, 28, 25)], (18, 24), (30, 24), enemies=line).cost == about(12 + 6)


def test_the_walk_from_a_zone_starts_at_its_best_point():
    zone, ground = shapely.box(0, 0, 48, 12), Ground([wall(20, 14, 28, 15), building(4, 4, 10, 10)], 48, 48)
    assert ground.moves_from_region(INCH, zone).route_to((40.3, 20)).cost == about(8)
    assert ground.moves_from_region(INCH, zone).route_to((40, 5)).cost == 0
    assert ground.moves_from_region(INCH, zone).route_to((7, 7)).cost == about(3.5 + 3)
    found = ground.moves_from_region(INCH, zone).route_to((25, 15.5))
    assert found.cost == about(3 + math.pi / 4 + 3)
    assert found.points[0] == pytest.approx((28.5, 12), abs=0.02)


def test_no_walk_starts_from_a_zone_that_is_all_wall():
    assert (
        Ground([wall(0, 0, 48, 13)], 48, 48)
        .moves_from_region(INCH, shapely.box(0, 0, 48, 12))
        .route_to((9, 20))
        is None
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_costs_are_within_two_percent_and_never_understated(seed):
    chance = random.Random(seed)
    parts = terrain(chance, walls=2, buildings=2, difficult=2)
    enemies = crowd(chance, parts, 4 * (seed % 2))
    mover, *ends = (somewhere(chance, parts, TROOPER, enemies) for _ in range(11))
    moves = Ground(parts, SIZE, SIZE).moves_from(mover, enemies)
    best = slow_costs(parts, SIZE, mover, [(end.at, end.level) for end in ends], enemies)
    for end, slow in zip(ends, best, strict=True):
        found = moves.route_to(end.at)
        assert (found.cost if found else math.inf) <= slow * 1.02
        assert not found or found.cost >= walked(parts, mover, found) - 0.02


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10))
def test_a_to_b_costs_the_same_as_b_to_a_and_no_more_than_a_drag_shows(seed):
    chance = random.Random(seed)
    parts = terrain(chance, walls=1, buildings=3, difficult=2)
    enemies = crowd(chance, parts, 3)
    first, second = (somewhere(chance, parts, TROOPER, enemies) for _ in range(2))
    ground = Ground(parts, SIZE, SIZE)
    there = ground.route(first, second.at, enemies=enemies)
    assert there.cost == pytest.approx(ground.route(second, first.at, enemies=enemies).cost, abs=1e-6)
    assert there.cost <= ground.moves_from(first, enemies).route_to(second.at).cost + 1e-6
    assert (there.points[0], there.points[-1], there.level) == (first.at, second.at, second.level)
