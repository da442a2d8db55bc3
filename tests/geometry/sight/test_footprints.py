import random

import numpy as np
import pytest
import shapely
from shapely import affinity

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.sight.region_sight import seen_by_any, watchers_in
from battlemap.geometry.sight.sightlines import Sightlines
from battlemap.geometry.terrain_parts import Part
from battlemap.model.terrain import Piece
from battlemap.model.terrain_parts import parts_of
from battlemap.model.unused_fields import unused_fields
from battlemap.rules.table.sight import wording_of
from tests.geometry import slow_sight
from tests.geometry.slow_sight import SIDE, random_figure, random_part

BASE = Base.round_mm(32)
either = pytest.mark.parametrize("sight", ["area", "ruin"])


def footprint(sight, west=20, east=30, south=10, north=38, **more):
    outline = [(west, south), (east, south), (east, north), (west, north)]
    return Piece(**{"kind": "rubble", "name": "Hall", "sight": sight, "outline": outline} | more)


def table(*pieces):
    return Sightlines(parts_of(pieces), 60, 44)


def at(x, y=24, **more):
    return Figure(BASE, (x, y), **more)


@pytest.mark.parametrize("kind", ["rubble", "woods", "road"])
@pytest.mark.parametrize(
    ("viewer", "target", "area", "ruin"),
    [
        (10, 40, False, False),
        (10, 29, True, True),
        (25, 40, True, True),
        (20, 40, True, False),
        (40, 20, True, True),
    ],
)
def test_a_bare_footprint_blocks_unless_the_bases_are_on_it(kind, viewer, target, area, ruin):
    for sight, is_seen in (("area", area), ("ruin", ruin)):
        piece = footprint(sight, kind=kind)
        sightlines = table(piece)
        assert sightlines.verdict(at(viewer), at(target)).clear == is_seen
        assert sightlines.viewshed([at(viewer)]).region.intersects(at(target).outline) == is_seen
        assert not unused_fields([piece])


def test_the_verdict_says_where_the_bases_are():
    sightlines = table(footprint("ruin"), footprint("blocks", 12, 13, kind="wall", name="Fence"))
    assert [wording_of(sightlines.verdict(at(x), at(40))) for x in (10, 15, 20)] == [
        "hidden by Fence and Hall: neither base is on the footprint of Hall",
        "hidden by Hall: neither base is on its footprint",
        "hidden by Hall: the viewer is only partly on its footprint",
    ]


@either
def test_no_height_sees_over_a_footprint(sight):
    assert not table(footprint(sight)).verdict(at(10, level=20), at(40, height=30)).clear


@either
def test_a_pieces_own_walls_and_floors_block_as_before(sight):
    wall = {"kind": "wall", "height": 5, "line": [(28, 10), (28, 38)]}
    floor = {"kind": "floor", "height": 3, "outline": [(20, 20), (27, 20), (27, 28), (20, 28)]}
    sightlines = table(footprint(sight, kind="ruin", parts=[wall, floor]))
    assert wording_of(sightlines.verdict(at(25), at(40))) == "hidden by Hall"
    assert sightlines.verdict(at(25, level=3), at(22)).reason == "a floor is in the way"
    assert sightlines.verdict(at(22, level=3), at(10)).clear
    assert sightlines.verdict(at(25, level=3, height=4), at(55)).clear
    # Upstairs too, a base that overhangs a ruin is not wholly on it.
    assert sightlines.verdict(at(20.3, level=3, height=4), at(55)).clear == (sight == "area")
    assert not table(footprint(sight, kind="building")).verdict(at(19.371), at(40)).clear


@either
def test_nobody_sees_along_the_seam_of_two_footprints_and_each_blocks_for_itself(sight):
    sightlines = table(footprint(sight, north=24), footprint(sight, south=24, name="Yard"))
    assert not sightlines.verdict(at(10), at(40)).clear
    assert not sightlines.viewshed([at(10)]).region.intersects(at(40).outline)
    assert sightlines.verdict(at(25, 15), at(25, 30)).clear
    assert sightlines.verdict(at(25, 15), at(25, 42)).blocked_by == ("Yard",)
    assert sightlines.verdict(at(25, 24), at(25, 42)).clear == (sight == "area")


@either
def test_the_far_arm_of_a_footprint_is_lit_and_the_yard_between_is_not(sight):
    outline = [(20, 10), (30, 10), (30, 38), (27, 38), (27, 13), (23, 13), (23, 38), (20, 38)]
    lit = table(footprint(sight, outline=outline)).viewshed([at(10)]).region
    assert shapely.contains_xy(lit, [21, 25, 29, 31], 24).tolist() == [True, False, True, False]


@pytest.mark.parametrize(
    ("sight", "zone_ends", "is_seen"),
    [("area", 19.8, False), ("area", 20.2, True), ("ruin", 21.1, False), ("ruin", 21.4, True)],
)
def test_a_zone_sees_through_a_footprint_only_if_a_base_in_it_can_be_far_enough_on(sight, zone_ends, is_seen):
    sightlines, zone = table(footprint(sight, south=0, north=44)), shapely.box(0, 0, zone_ends, 44)
    watchers = watchers_in(sightlines, zone, 0, 1.25, BASE.length)
    assert seen_by_any(sightlines, watchers, at(40)) == is_seen
    assert (
        sightlines.viewshed_from_region(zone, across=BASE.length).region.intersects(at(40).outline) == is_seen
    )


def random_table(chance):
    """On a grid of 2″, so that footprints touch and overlap. Some are L-shaped, and some turned."""
    parts = [random_part(chance) for _ in range(chance.randrange(4))]
    for number in range(chance.randrange(2, 6)):
        x, y = 2 * chance.randrange(1, 7), 2 * chance.randrange(1, 7)
        outline = shapely.box(x, y, x + chance.choice([2, 4, 6]), y + chance.choice([4, 6]))
        if chance.random() < 0.3:
            outline -= shapely.box(x + 2, y + 2, x + 9, y + 9)
        if chance.random() < 0.3:
            outline = affinity.rotate(outline, chance.uniform(0, 180))
        sight = chance.choice(["area", "ruin"])
        parts.append(Part(outline, 0, form="area", sight=sight, name=f"footprint {number}"))
    return [part for part in parts if part.form != "slab"]


def test_verdicts_agree_with_the_slow_method_in_both_directions():
    chance, answers = random.Random(20), []
    for _ in range(40):
        parts = random_table(chance)
        sightlines, figures = Sightlines(parts, SIDE, SIDE), [random_figure(chance) for _ in range(3)]
        matrix = sightlines.in_sight(figures, figures)
        for row, column in np.argwhere(~np.eye(3, dtype=bool)):
            viewer, target = figures[row], figures[column]
            if viewer.outline.distance(target.outline) > 0.01:
                verdict = sightlines.verdict(viewer, target)
                assert verdict.clear == matrix[row, column]
                if verdict.clear:
                    assert slow_sight.is_clear(parts, viewer, target, verdict.line)
                else:
                    assert not slow_sight.finds_a_line(parts, viewer, target, points=20)
                answers.append((verdict.clear, matrix[column, row]))
    assert set(answers) == {(True, True), (True, False), (False, True), (False, False)}


def test_shading_agrees_with_the_verdicts():
    chance, shaded, seen = random.Random(21), [], []
    for _ in range(12):
        sightlines = Sightlines(random_table(chance), SIDE, SIDE)
        viewer, *targets = (at(chance.uniform(1, SIDE - 1), chance.uniform(1, SIDE - 1)) for _ in range(51))
        lit = sightlines.viewshed([viewer]).region
        shaded += [lit.intersects(target.outline) for target in targets]
        seen += sightlines.in_sight([viewer], targets)[0].tolist()
    assert 0.3 < np.mean(seen) < 0.8
    assert np.mean(np.equal(shaded, seen)) > 0.98


@pytest.mark.parametrize("depth", [0.5, 2])
def test_no_light_gets_through_a_notched_footprint(depth):
    chance = random.Random(22)
    teeth = [(20 + depth * (y % 2), y) for y in range(10, 39)]
    sightlines = table(footprint("area", outline=[*teeth, *((50 - x, y) for x, y in reversed(teeth))]))
    for _ in range(6):
        viewer = at(chance.uniform(5, 18), chance.uniform(12, 36))
        lit = sightlines.viewshed([viewer]).region
        assert not lit.intersects(shapely.box(30.01, 12, 31, 36))
        assert (shapely.box(22.5, 12, 27.5, 36) - lit).area < 0.01
