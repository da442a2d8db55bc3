import math
import random

import pytest
import shapely

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.paths.ground import Ground
from battlemap.geometry.plane import polygons_of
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

INCH = Base("round", 1, 1)


def moves(parts, at=(24, 24), enemies=()):
    return Ground(parts, 48, 48).moves_from(Figure(INCH, at), enemies)


@pytest.mark.parametrize("inches", [0.1, 6, 20])
def test_on_open_ground_the_reach_is_a_circle(inches):
    assert 0.99 < moves([]).reach(inches).area / (math.pi * inches**2) <= 1


def test_no_movement_reaches_no_area():
    assert moves([]).reach(0).is_empty


def test_endless_movement_reaches_the_whole_table():
    assert moves([]).reach(math.inf).area == pytest.approx(47 * 47, rel=0.001)


def test_difficult_ground_halves_the_reach():
    assert moves([woods(0, 0, 48, 48)]).reach(6).bounds == pytest.approx((21, 21, 27, 27))


def test_the_reach_does_not_leak_through_a_wall():
    assert moves([wall(26, 0, 26.1, 48)]).reach(8).bounds[2] == pytest.approx(25.5, abs=0.01)


def test_a_wall_met_at_a_glancing_angle_has_no_crack_along_it():
    reach = moves([wall(26, 22, 34, 23.3)]).reach(14)
    assert reach.covers(shapely.box(26, 23.82, 34, 24.5))


def test_an_enemy_leaves_one_hole_in_the_reach():
    (area,) = polygons_of(moves([], enemies=[Figure(INCH, (26, 24))]).reach(8))
    (hole,) = area.interiors
    assert shapely.Polygon(hole).area == pytest.approx(math.pi, rel=0.02)


def test_the_edge_of_a_wood_leaves_no_holes_in_the_reach():
    wood = Part(shapely.Point(28, 25).buffer(3, 3), 4, form="area", movement="difficult")
    (area,) = polygons_of(moves([wood]).reach(14))
    assert not area.interiors


def test_a_roof_is_reached_with_what_is_left_after_the_climb():
    levels = moves([building(26, 10, 40, 40)]).reach_by_level(8)
    assert list(levels) == [0, 3]
    assert levels[3].bounds[::2] == pytest.approx((26, 29), abs=0.02)
    assert levels[0].bounds[2] == pytest.approx(25.5, abs=0.01)


def test_an_upper_floor_and_the_ground_under_it_are_reached_apart():
    levels = moves([floor(26, 10, 40, 40)]).reach_by_level(8)
    assert (levels[0].bounds[2], levels[3].bounds[2]) == pytest.approx((32, 29), abs=0.02)


def test_the_reach_from_a_zone_holds_the_zone():
    reach = Ground([], 48, 48).moves_from_region(INCH, shapely.box(0, 0, 48, 12)).reach(4)
    assert reach.area == pytest.approx(47 * 15.5, rel=0.002)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(9))
def test_the_reach_is_never_overstated_and_misses_little(seed):
    chance = random.Random(seed)
    base = [TROOPER, TROOPER, Base("oval", 2, 1.2)][seed % 3]
    parts = terrain(chance, walls=3, buildings=2, difficult=2) if seed % 2 else terrain(chance, walls=7)
    enemies = crowd(chance, parts, 3)
    found = Ground(parts, SIZE, SIZE).moves_from(somewhere(chance, parts, base, enemies), enemies)
    inches = chance.uniform(6, 12)
    for level, area in found.reach_by_level(inches).items():
        for _ in range(25):
            edge = area.buffer(-1e-6).boundary.interpolate(chance.random(), normalized=True)
            assert found.route_to((edge.x, edge.y), level).cost <= inches + 0.01
    reach = found.reach(inches)
    for _ in range(40):
        end = somewhere(chance, parts, base, enemies)
        if (route := found.route_to(end.at)) and route.cost <= inches:
            assert reach.distance(shapely.Point(end.at)) < (0.4 if seed % 2 else 0.1)
