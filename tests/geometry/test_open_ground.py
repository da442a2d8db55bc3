import math
import random

import pytest
import shapely
from pytest import approx

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.open_ground import OpenGround
from battlemap.geometry.plane import polar
from tests.geometry.rough_tables import BASES, SMALL, block, clutter, faults

RADIUS = 15 / 25.4


def test_a_base_that_fits_is_left_alone_even_under_a_floor():
    figure = Figure(SMALL, (24, 24))
    floor = block(20, 20, 28, 28, bottom=2.9, form="slab", standable=True)
    assert OpenGround([floor], 48, 48).nearest(figure) is figure
    assert OpenGround([floor], 48, 48).nearest(figure, highest=True).level == 3


def test_a_base_in_mid_air_comes_down():
    assert OpenGround([], 48, 48).nearest(Figure(SMALL, (24, 24), level=3)) == Figure(SMALL, (24, 24))


def test_a_long_base_keeps_its_facing():
    for shape in ("oval", "rect"):
        placed = OpenGround([block(20, 10, 30, 40)], 48, 48).nearest(Figure(Base(shape, 4, 2), (21, 24), 90))
        assert placed.facing == 90 and placed.at == approx((19, 24), abs=0.001)


def test_the_only_room_is_found_across_the_table():
    placed = OpenGround([block(0, 0, 46, 48), block(46, 0, 48, 46)], 48, 48).nearest(Figure(SMALL, (1, 1)))
    assert placed.at == approx((46 + RADIUS, 46 + RADIUS), abs=0.001)


def test_a_full_table_has_no_free_place():
    assert OpenGround([block(0, 0, 47, 48)], 48, 48).nearest(Figure(SMALL, (1, 1))) is None


def test_the_centre_can_be_kept_within_one_region_and_the_base_outside_another():
    figure, strip = Figure(SMALL, (24, 24)), shapely.box(0, 0, 48, 6)
    assert OpenGround([], 48, 48).nearest(figure, within=strip).at == approx((24, 6), abs=0.001)
    placed = OpenGround([], 48, 48).nearest(figure.moved_to((24, 2)), outside=strip)
    assert placed.at == approx((24, 6 + RADIUS), abs=0.001)


@pytest.mark.slow
def test_the_place_is_legal_and_no_place_tried_nearer_is():
    dice = random.Random(7)

    def anywhere():
        return Figure(dice.choice(BASES), (dice.uniform(0, 12), dice.uniform(0, 12)), dice.uniform(0, 360))

    for _ in range(60):
        parts, others, figure = (
            clutter(dice, 5, within=(0, 0, 12, 12)),
            [anywhere() for _ in range(6)],
            anywhere(),
        )
        placed = OpenGround(parts, 48, 48).nearest(figure, others)
        assert faults([placed], parts, others) == []
        moved = math.dist(placed.at, figure.at)
        for angle in range(0, 360, 15) if moved > 0.05 else ():
            for length in (moved - 0.03, dice.uniform(0, moved - 0.03)):
                assert faults([figure.moved_to(polar(figure.at, angle, length))], parts, others)
