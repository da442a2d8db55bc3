import math
import random
from dataclasses import replace

import numpy as np
import pytest
import shapely
from pytest import approx
from scipy.optimize import minimize_scalar

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.plane import MM, polar, turned
from battlemap.geometry.ranges import (
    distance,
    in_contact,
    is_partly_in,
    is_wholly_in,
    is_within,
    nearest_points,
    overlaps,
    share_inside,
)

INCH = Base("round", 1, 1)
OVAL = Base("oval", 120 * MM, 92 * MM)
STRIP = shapely.box(0, 0, 48, 12)


def extent(figure, angles):
    """How far the true base reaches in each direction: its support function, with no polygon."""
    along = np.abs(np.cos(angles - math.radians(figure.facing))) * figure.base.length / 2
    across = np.abs(np.sin(angles - math.radians(figure.facing))) * figure.base.width / 2
    rim = along + across if figure.base.shape == "rect" else np.hypot(along, across)
    return figure.at[0] * np.cos(angles) + figure.at[1] * np.sin(angles) + rim


def signed_gap(first, second):
    """The widest lane between two convex bases; negative by the depth of an overlap."""

    def squeeze(angles):
        return extent(first, angles) + extent(second, angles + math.pi)

    angles = np.linspace(0, math.tau, 2000)
    best = angles[squeeze(angles).argmin()]
    return -minimize_scalar(squeeze, bounds=(best - 0.004, best + 0.004), options={"xatol": 1e-9}).fun


def any_figure(dice, spread=8):
    shape, length = dice.choice(["round", "oval", "rect"]), dice.uniform(1, 6.7)
    base = Base(shape, length, length if shape == "round" else dice.uniform(0.5, 1) * length)
    return Figure(base, (dice.uniform(0, spread), dice.uniform(0, spread)), dice.uniform(0, 360))


def test_range_is_from_edge_to_edge():
    first, second = Figure(Base.round_mm(30), (10, 10)), Figure(Base.round_mm(40), (20, 10))
    assert distance(first, second) == approx(8.622, abs=0.0005)


@pytest.mark.parametrize(("facings", "gap"), [((0, 0), 1.276), ((90, 90), 2.378), ((0, 90), 1.827)])
def test_the_range_between_ovals_depends_on_their_facing(facings, gap):
    assert distance(Figure(OVAL, (0, 0), facings[0]), Figure(OVAL, (6, 0), facings[1])) == approx(
        gap, abs=0.0005
    )


def test_within_six_is_at_most_six_give_or_take_a_thousandth():
    model = Figure(INCH, (0, 0))
    assert is_within(model, Figure(INCH, (7.0009, 0)), 6)
    assert not is_within(model, Figure(INCH, (7.0011, 0)), 6)


def test_bases_a_fiftieth_of_an_inch_apart_are_in_contact():
    model = Figure(INCH, (0, 0))
    assert in_contact(model, Figure(INCH, (1.02, 0)))
    assert not in_contact(model, Figure(INCH, (1.022, 0)))


def test_a_model_on_a_cliff_is_not_in_contact_with_one_at_its_foot():
    above, below = Figure(INCH, (11.5, 24), level=6), Figure(INCH, (12.5, 24))
    assert distance(above, below) == 0 and not in_contact(above, below)
    assert in_contact(replace(above, level=1), below)
    assert not overlaps(above, below.moved_to(above.at))


def test_a_base_in_the_corner_of_a_room_is_mostly_outside_though_its_centre_is_in():
    model, room = Figure(Base.round_mm(25), (20.1, 20.1)), shapely.box(20, 20, 28, 28)
    assert share_inside(model, room) == approx(0.39, abs=0.005)
    assert is_partly_in(model, room) and not is_wholly_in(model, room)


def test_deployment_needs_the_whole_base_in_the_strip():
    assert is_wholly_in(Figure(Base.round_mm(25), (24, 11.50)), STRIP)
    assert not is_wholly_in(Figure(Base.round_mm(25), (24, 11.52)), STRIP)


@pytest.mark.parametrize("shape", ["round", "oval", "rect"])
def test_a_base_over_a_hole_in_a_zone_is_not_wholly_in_it(shape):
    zone = STRIP - shapely.Point(24.5, 6).buffer(0.1)
    assert not is_wholly_in(Figure(Base(shape, 2, 2), (24, 6)), zone)


@pytest.mark.parametrize("shape", ["round", "oval", "rect"])
def test_nothing_is_in_an_empty_region(shape):
    model, nowhere = Figure(Base(shape, 2, 2), (24, 6)), shapely.Polygon()
    assert not (is_partly_in(model, nowhere) or is_wholly_in(model, nowhere) or overlaps(model, nowhere))
    assert share_inside(model, nowhere) == 0


def test_nothing_is_near_an_empty_region():
    model, nowhere = Figure(INCH, (24, 6)), shapely.Polygon()
    assert not (is_within(model, nowhere, 6) or in_contact(model, nowhere))


def test_the_outline_has_the_area_and_reach_of_the_true_base():
    dice = random.Random(1)
    for _ in range(100):
        figure = any_figure(dice)
        share = 1 if figure.base.shape == "rect" else math.pi / 4
        assert figure.outline.area == approx(share * figure.base.length * figure.base.width, rel=0.001)
        assert np.hypot(*(figure.rim - figure.at).T).max() == approx(figure.base.reach)
        assert figure.outline.exterior.is_ccw


@pytest.mark.slow
def test_range_and_the_tape_agree_with_the_true_curves():
    dice = random.Random(2)
    for _ in range(300):
        first, second = any_figure(dice), any_figure(dice)
        gap = max(0, signed_gap(first, second))
        assert distance(first, second) == approx(gap, abs=0.0005)
        assert distance(second, first) == approx(distance(first, second))
        start, end = nearest_points(first, second)
        assert math.dist(start, end) == approx(gap, abs=0.0005)
        assert first.outline.distance(shapely.Point(start)) < 0.0005
        assert second.outline.distance(shapely.Point(end)) < 0.0005


@pytest.mark.slow
def test_contact_and_overlap_agree_with_the_true_curves_on_either_side_of_touching():
    dice = random.Random(3)
    for _ in range(100):
        first, second = any_figure(dice), any_figure(dice)
        # Their extreme points along one direction meet, so shifting along it sets the gap exactly.
        angle, step = dice.uniform(0, math.tau), 1e-6
        tips = []
        for figure, way in ((first, angle), (second, angle + math.pi)):
            sideways = (extent(figure, way + step) - extent(figure, way - step)) / (2 * step)
            tips.append(np.array(turned((extent(figure, way), sideways), math.degrees(way))))
        touching = tuple(second.at + tips[0] - tips[1])
        for shift in (-0.05, -0.005, 0, 0.015, 0.05):
            moved = second.moved_to(polar(touching, math.degrees(angle), shift))
            gap = signed_gap(first, moved)
            if abs(gap + 0.001) > 0.0005:
                assert overlaps(first, moved) == overlaps(moved, first) == (gap < -0.001)
            assert in_contact(first, moved) == (shift < 0.02)


def test_range_is_the_same_after_turning_the_whole_table():
    dice = random.Random(4)
    for _ in range(100):
        pair, angle = (any_figure(dice, 20), any_figure(dice, 20)), dice.uniform(0, 360)
        swung = [replace(f, at=turned(f.at, angle, (24, 24)), facing=f.facing + angle) for f in pair]
        assert distance(*swung) == approx(distance(*pair), abs=0.0005)


def test_being_in_a_strip_agrees_with_the_true_curves():
    dice, strip = random.Random(5), shapely.box(-20, -20, 40, 4)
    for _ in range(300):
        figure = any_figure(dice)
        north, south = extent(figure, math.pi / 2), -extent(figure, -math.pi / 2)
        assert is_wholly_in(figure, strip) == (north <= 4.001)
        assert is_partly_in(figure, strip) == (south <= 4.001)
        if figure.base.shape != "rect":
            # An oval is a stretched circle, so the share is that of a circle's segment.
            cut = np.clip((4 - figure.at[1]) / (north - figure.at[1]), -1, 1)
            share = 0.5 + (math.asin(cut) + cut * math.sqrt(1 - cut**2)) / math.pi
            assert share_inside(figure, strip) == approx(share, abs=0.001)
