import random

import pytest
import shapely

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.packing import Packing, pack
from tests.geometry.rough_tables import BASES, SMALL, block, clutter, faults, table_with, yard


def squad(count, base=SMALL):
    return [Figure(base, (0, 0), name=f"Trooper {number}") for number in range(count)]


def drop(figures, centre=(24, 24), radius=4, parts=(), others=(), seed=1):
    packing = pack(figures, centre, radius, table_with(parts), others=others, seed=seed)
    assert faults(packing.figures, parts, others) == []
    gaps = [figure.outline.distance(shapely.Point(centre)) for figure in packing.figures]
    assert all(
        gap > radius if index in packing.beyond else gap < radius + 0.002 for index, gap in enumerate(gaps)
    )
    return packing


def test_a_squad_lands_close_together_in_the_order_given():
    figures = [*squad(9), Figure(Base("oval", 3, 2), (0, 0), 30), Figure(Base("rect", 2, 1), (0, 0), 75)]
    packing = drop(figures)
    assert packing.beyond == ()
    assert [placed.moved_to((0, 0)) for placed in packing.figures] == figures


def test_the_same_seed_gives_the_same_places_and_another_gives_others():
    assert drop(squad(8), seed=5) == drop(squad(8), seed=5) != drop(squad(8), seed=6)


@pytest.mark.slow
def test_those_that_do_not_fit_stand_as_close_as_they_can():
    packing = drop(squad(30), radius=2)
    # Thirty bases cover 32.9 square inches: a circle of radius 4 at a loose two-thirds density.
    assert packing.beyond and all(f.outline.distance(shapely.Point(24, 24)) < 3.5 for f in packing.figures)


def test_a_squad_dropped_on_a_roof_stays_on_it():
    packing = drop(squad(10), parts=[block(21, 21, 27, 27, standable=True)])
    assert {figure.level for figure in packing.figures} == {3}


def test_a_squad_too_big_for_a_tower_spills_onto_the_ground():
    packing = drop(squad(14), parts=[block(23, 23, 25, 25, top=6, standable=True)])
    assert {figure.level for figure in packing.figures} == {0, 6} and packing.beyond == ()


@pytest.mark.slow
def test_nobody_is_pushed_through_the_walls_of_a_yard():
    for seed in range(8):
        packing = drop(squad(8), centre=(22.5, 22.5), parts=[yard(22, 22, 27, 27, thick=0.05)], seed=seed)
        assert all(shapely.box(22, 22, 27, 27).covers(shapely.Point(f.at)) for f in packing.figures)


def test_those_that_a_yard_cannot_hold_stand_outside_it():
    packing = drop(squad(8), parts=[yard(23, 23, 25, 25)])
    assert packing.beyond == ()


def test_a_drop_off_the_table_lands_at_its_edge():
    packing = drop(squad(10), centre=(-3.5, 24))
    assert 0 < len(packing.beyond) < 10


def test_a_base_that_fits_nowhere_is_reported():
    packing = pack([*squad(1), *squad(1, Base("round", 50, 50))], (24, 24), 4, table_with([]), seed=1)
    assert packing.figures[0] and packing.figures[1] is None and packing.beyond == (1,)
    assert pack([], (24, 24), 4, table_with([]), seed=1) == Packing((), ())


@pytest.mark.slow
def test_forty_tight_drops_leave_no_overlap():
    dice = random.Random(8)
    for seed in range(40):
        parts = clutter(dice, 4, within=(0, 0, 12, 12), roofs=True)
        others = [Figure(dice.choice(BASES), (dice.uniform(1, 10), dice.uniform(1, 10))) for _ in range(3)]
        figures = [
            Figure(dice.choice(BASES), (0, 0), dice.uniform(0, 360)) for _ in range(dice.randint(3, 7))
        ]
        drop(figures, (dice.uniform(0, 9), dice.uniform(0, 9)), 3, parts, others, seed)
