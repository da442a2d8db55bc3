import random
from dataclasses import replace
from itertools import pairwise

import pytest
import shapely
from pytest import approx

from battlemap.geometry.bases import Figure
from battlemap.geometry.trol.drive import Drive, steer
from battlemap.geometry.trol.hits import run_over
from tests.geometry.rough_tables import BASES, SMALL, TROL, block, clutter, faults, hulls, table_with

SOUTH = Drive(TROL, 6)
RADIUS = 15 / 25.4


def hits(drive, *places, parts=()):
    return run_over(drive, [Figure(SMALL, at) for at in places], table_with(parts))


def test_a_clipped_model_is_put_against_the_flank_and_its_neighbour_is_untouched():
    (hit,) = hits(SOUTH, (28, 35), (28.2, 35))
    assert hit.index == 0 and not hit.at_start
    assert hit.put.at == approx((28.09, 35), abs=0.002)


def test_a_swinging_corner_runs_over_a_model_that_is_clear_before_and_after():
    drive = Drive(TROL.moved_to((24, 24)), pivot=90)
    (hit,) = hits(drive, (17.8, 24))
    assert hit.model.outline.distance(drive.start.outline | drive.end.outline) > 1
    assert hit.put.outline.distance(drive.swept) < 0.002


def test_models_are_hit_in_the_order_met_and_go_to_their_nearer_side():
    first, second = hits(SOUTH, (23, 34), (25, 37))
    assert (first.index, second.index) == (1, 0)
    assert first.travelled == approx(39 - 37 - RADIUS - 0.02, abs=0.001)
    assert first.put.at == approx((27.5 + RADIUS, 37), abs=0.002)
    assert second.put.at == approx((20.5 - RADIUS, 34), abs=0.002)


def test_a_model_in_contact_behind_is_hit_though_the_trol_drives_away():
    (hit,) = hits(Drive(TROL.moved_to((24, 24)), 6), (25, 28.5 + RADIUS + 0.015), (22, 28.5 + RADIUS + 0.025))
    assert hit.index == 0 and hit.at_start and hit.travelled == 0
    assert hit.put.at[0] == approx(27.5 + RADIUS, abs=0.002)


def test_a_model_on_a_roof_is_safe_and_one_on_a_low_platform_is_not():
    models = [Figure(SMALL, (27.6, 36), level=3), Figure(SMALL, (22, 36), level=1)]
    parts = [block(27.5, 34, 32, 38, standable=True), block(21, 35, 23, 37, top=1, standable=True)]
    (hit,) = run_over(SOUTH, models, table_with(parts))
    assert hit.index == 1 and hit.put.level == 0


def test_nobody_is_put_through_a_wall_beside_the_track():
    (hit,) = hits(SOUTH, (27, 35), parts=[block(27.6, 20, 27.85, 48)])
    assert hit.put.at == approx((20.5 - RADIUS, 35), abs=0.002)


def test_in_a_street_with_no_room_beside_it_a_model_is_put_ahead():
    (hit,) = hits(SOUTH, (24, 34), parts=[block(20, 0, 20.25, 48), block(27.75, 0, 28, 48)])
    assert hit.put.at == approx((24, 33 - RADIUS), abs=0.002)


def test_nobody_is_put_off_the_table():
    (hit,) = hits(Drive(TROL.moved_to((4, 43.5)), 6), (1, 35))
    assert hit.put.at == approx((7.5 + RADIUS, 35), abs=0.002)


def test_a_wedged_trol_runs_nobody_over():
    assert hits(Drive(TROL, course="wedged"), (27.5 + RADIUS, 44)) == ()


@pytest.mark.slow
def test_hits_agree_with_stepping_the_hull_and_everyone_is_put_somewhere_legal():
    dice, total = random.Random(2), 0
    for _ in range(20):
        vehicle = replace(TROL, at=(24, 24), facing=dice.uniform(0, 360))
        drive = steer(
            vehicle, dice.uniform(0.5, 3), dice.uniform(-90, 90), dice.uniform(0.5, 3), table_with([])
        )
        parts = [p for p in clutter(dice, 10, within=(12, 12, 36, 36)) if p.outline.disjoint(drive.swept)]
        models = []
        for _ in range(50):
            model = Figure(
                dice.choice(BASES), (dice.uniform(13, 35), dice.uniform(13, 35)), dice.uniform(0, 360)
            )
            if not faults([model], parts, [vehicle, *models]):
                models.append(model)
        steps = hulls(drive, 0.05)
        gaps = [shapely.distance(steps, model.outline) for model in models]
        found = run_over(drive, models, table_with(parts))
        order = [hit.index for hit in found]
        assert {i for i, gap in enumerate(gaps) if gap.min() <= 0.02} <= set(order)
        assert all(gaps[index].min() <= 0.02 + 0.025 for index in order)
        when = [(gaps[index] <= 0.02).argmax() for index in order if gaps[index].min() <= 0.02]
        assert all(earlier <= later + 1 for earlier, later in pairwise(when))
        untouched = [model for index, model in enumerate(models) if index not in order]
        assert faults([hit.put for hit in found], parts, [drive.end, *untouched]) == []
        total += len(found)
    assert total > 60
