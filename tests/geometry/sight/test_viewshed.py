import math
import random
from dataclasses import replace

import numpy as np
import pytest
import shapely
from shapely import Point, box

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.sight.sightlines import Sightlines
from battlemap.geometry.terrain_parts import Part
from tests.geometry.sight.test_sightlines import RADIUS, floor, model, room, slit, wall, wood
from tests.geometry.slow_sight import SIDE, random_meeting


def seen(parts, viewer, *heights, **options):
    return Sightlines(parts, 48, 48).viewshed([viewer], *heights, **options).region


def lit_along(region, y=24.001):
    """Where the shading starts and stops, going east."""
    stretches = shapely.get_parts(shapely.line_merge(region & shapely.LineString([(0, y), (48, y)])))
    return sorted(x for stretch in stretches for x in stretch.bounds[::2])


@pytest.mark.parametrize("base", [Base.round_mm(25), Base("oval", 6, 2), Base("rect", 3, 1)])
@pytest.mark.parametrize("at", [(24, 24), (0.5, 0.5)])
def test_all_of_an_empty_table_is_seen(base, at):
    assert seen([], Figure(base, at, 30)).area == pytest.approx(48 * 48, abs=0.01)


def test_a_block_casts_a_shadow_from_a_point():
    view = Sightlines([Part(box(28, 22, 30, 26), 3)], 48, 48).view_from_point((24, 24))
    # A trapezium 20" long, from 4" wide to 24".
    assert shapely.Polygon(*view.polygons).area == pytest.approx(48 * 48 - 20 * 14, abs=0.01)


def test_the_whole_base_looks_not_only_its_centre():
    parts = slit(24, 24.45, 24.55)
    assert seen(parts, model(20, 24)).intersects(model(28, 24).outline)
    assert not Sightlines(parts, 48, 48).view_from_point((20, 24)).region.intersects(model(28, 24).outline)


def test_no_shading_leaks_through_a_t_of_walls():
    parts = [wall(24, north=24), wall(24, south=24), Part(box(24.125, 23.875, 48, 24.125), 3)]
    assert seen(parts, model(20, 20, 25)).bounds == pytest.approx((0, 0, 23.875, 48), abs=0.001)


def test_from_a_roof_there_is_dead_ground_at_its_foot_and_behind_a_low_wall():
    parts = [Part(box(8, 22, 12, 26), 4), wall(25, top=2)]
    # The line from the rim, 5.25" up, falls 4" in all: 1.25" by the roof's edge, 3.25" by the wall's.
    rim = 10 + RADIUS
    expected = [rim + (12 - rim) * 4 / 1.25, 24.875, rim + (25.125 - rim) * 4 / 3.25, 48]
    assert lit_along(seen(parts, model(10, 24, level=4)))[-4:] == pytest.approx(expected, abs=0.02)


def test_a_tall_target_shows_over_a_wall_until_it_is_too_far_behind():
    back = 20 - RADIUS
    farthest = back + (23.875 - back) * (4 - 1.25) / (2 - 1.25)
    assert lit_along(seen([wall(24, top=2)], model(20, 24), 4)) == pytest.approx([0, farthest], abs=0.03)


def test_shading_goes_four_inches_into_a_wood_and_never_out_of_the_far_side():
    assert lit_along(seen([wood(18, 30)], model(10, 24))) == pytest.approx([0, 22], abs=0.01)
    assert lit_along(seen([wood(8, 12), wood(18, 20)], model(10, 24))) == pytest.approx([0, 20], abs=0.01)


def test_deep_in_a_wood_a_model_sees_its_own_four_inches_and_the_targets():
    expected = [16 - RADIUS, 32 + RADIUS]
    assert lit_along(seen([wood(2, 46)], model(24, 24))) == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("roofed", [True, False])
def test_a_closed_room_is_dark_from_a_tower(roofed):
    region = seen([Part(box(14, 22, 18, 26), 6), *room(roofed=roofed)], model(17.5, 24, level=6))
    assert not region.intersects(box(20.1, 20.1, 27.9, 27.9))
    assert region.contains(Point(45, 24))


def test_a_tall_model_in_a_closed_room_sees_only_the_room():
    region = seen(room(roofed=False), model(24, 24, height=5))
    assert region.area == pytest.approx(7.5**2, abs=0.01)


def test_the_ground_under_a_models_floor_is_not_seen():
    assert not seen([floor(box(20, 20, 28, 28))], model(20.3, 24, level=3)).intersects(
        box(20, 20, 28, 28).buffer(-0.05)
    )


def test_range_makes_a_disc_and_an_arc_a_wedge_of_it():
    disc = math.pi * (10 + RADIUS) ** 2
    assert seen([], model(24, 24), max_range=10).area == pytest.approx(disc, rel=0.005)
    for arc in (30, 90, 180, 270):
        region = seen([], model(24, 24, facing=90), max_range=10, front_arc=arc)
        assert (region - model(24, 24).outline).area == pytest.approx(
            (disc - math.pi * RADIUS**2) * arc / 360, rel=0.01
        )
        assert region.centroid.y > 24


def test_a_blocking_model_casts_a_shadow():
    everyone = [model(20, 24), model(24, 24, 60)]
    assert not seen([], everyone[0], models=everyone).intersects(Point(30, 24))


def test_a_side_sees_what_any_of_its_models_sees():
    view = Sightlines([wall(24)], 48, 48).viewshed([model(20, 24), model(28, 24)])
    assert view.region.area == pytest.approx(48 * 47.75, abs=0.01)


def test_a_zone_sees_round_a_block_from_both_its_ends():
    sight = Sightlines([Part(box(20, 20, 28, 22), 3)], 48, 48)
    # Lines from (0, 12) and (48, 12) past the block's far corners meet 2" behind it.
    assert sight.viewshed_from_region(box(0, 0, 48, 12)).region.area == pytest.approx(
        48 * 48 - 16 - 8, abs=0.05
    )


def test_a_region_with_a_hole_or_none_at_all():
    sight = Sightlines([], 48, 48)
    ring = box(10, 10, 30, 30) - box(15, 15, 25, 25)
    assert sight.viewshed_from_region(ring, max_range=1).region.area == pytest.approx(
        ring.buffer(1).area, rel=0.005
    )
    assert sight.viewshed_from_region(shapely.Polygon()).polygons == []


def test_nothing_is_seen_from_inside_a_building_or_off_the_table():
    sight = Sightlines([Part(box(15, 20, 24, 28), 3), wood(30, 34)], 48, 48)
    assert sight.viewshed([model(20, 24)]).region.is_empty
    assert sight.viewshed([model(-5, 24)]).region.is_empty
    assert sight.viewshed_from_region(box(16, 21, 18, 23)).region.is_empty


@pytest.mark.slow
def test_the_view_from_a_point_holds_the_points_that_it_sees():
    chance = random.Random(1)
    spots = np.random.default_rng(1).uniform(0, SIDE, (400, 2))
    for _ in range(25):
        parts, viewer, _ = random_meeting(chance)
        sight = Sightlines([replace(part, sight="blocks", encloses=None) for part in parts], SIDE, SIDE)
        shaded = shapely.contains_xy(sight.view_from_point(viewer.at).region, spots)
        specks = [Figure(Base("rect", 1e-6, 1e-6), tuple(at)) for at in (viewer.at, *spots)]
        assert (shaded == sight.in_sight(specks[:1], specks[1:])[0]).all()


@pytest.mark.slow
def test_a_target_that_touches_the_shading_is_nearly_always_in_sight_and_no_other():
    chance = random.Random(2)
    agreed = []
    for _ in range(25):
        parts, viewer, _ = random_meeting(chance)
        sight = Sightlines(parts, SIDE, SIDE)
        targets = [model(chance.uniform(1, SIDE - 1), chance.uniform(1, SIDE - 1)) for _ in range(30)]
        targets = [
            t
            for t in targets
            if not any(p.form == "solid" and p.outline.intersects(t.outline) for p in parts)
        ]
        shaded = sight.viewshed([viewer]).region.intersects([target.outline for target in targets])
        agreed += list(shaded == sight.in_sight([viewer], targets)[0])
    assert np.mean(agreed) > 0.97


def test_no_shading_leaks_between_bases_in_contact():
    rank = [model(24 + 0.6 * 2 * RADIUS * step, 24 + 0.8 * 2 * RADIUS * step) for step in range(-6, 7)]
    assert not seen([], model(20, 27), models=rank).intersects(box(25.5, 20, 29, 23))


def test_a_side_is_not_blinded_by_its_own_bases():
    side = [model(10, 10), model(30, 30, 160)]
    sight = Sightlines([], 48, 48)
    hidden = sum(figure.outline.area for figure in side)
    assert sight.viewshed(side, models=side).region.area > 48 * 48 - hidden
