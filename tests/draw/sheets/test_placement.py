import cmath
import math
import re

import pytest

from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.terrain import Piece
from tests.draw.sheets.reading import (
    block,
    discs,
    dots_listed,
    drawn,
    middle,
    overlapping_letters,
    printed,
    small_pieces,
    smallest_type,
    strewn,
    table_of,
    text_of,
)

pytestmark = pytest.mark.slow

CATALOGUE = list(bundled_pieces().values())


def test_a_turned_piece_is_placed_by_the_corners_of_a_long_side():
    (page,) = printed(table_of(block(6, 4, name="Store", at=(20, 15), angle=30)))
    sides = [[(18.40, 11.77), (23.60, 14.77)], [(16.40, 15.23), (21.60, 18.23)]]
    listed = dots_listed(page, "Store")
    assert min(max(map(math.dist, listed, side)) for side in sides) < 0.04


def test_each_corner_is_measured_from_its_nearest_edges():
    (page,) = printed(table_of(block(6, 4, at=(60, 40)), size="72x48"))
    assert "15″ from E 6″ from N 9″ from E 6″ from N" in text_of(page)


@pytest.mark.parametrize(("first", "units", "per_inch"), [(0, "in", 1), (1, "in", 1), (2, "cm", 2.54)])
def test_pieces_rebuilt_from_the_printed_measurements_land_within_a_tenth(first, units, per_inch):
    layout = strewn([p.but(name=f"P{n}") for n, p in enumerate(CATALOGUE[first::3])], seed=first)
    (page,) = printed(layout, units=units)
    for piece in layout.terrain:
        model = [complex(-x if piece.mirror else x, y) for x, y in piece.outline]
        truth = [corner * cmath.rect(1, math.radians(piece.angle)) + complex(*piece.at) for corner in model]
        filled, hollow = (complex(*at) for at in dots_listed(page, piece.name, per_inch=per_inch))
        # The map shows which of the model's corners each dot is. The figures alone must then place it.
        one, other = (
            min(zip(truth, model, strict=True), key=lambda c: abs(c[0] - at))[1] for at in (filled, hollow)
        )
        turn = cmath.rect(1, cmath.phase((hollow - filled) / (other - one)))
        rebuilt = [(corner - (one + other) / 2) * turn + (filled + hollow) / 2 for corner in model]
        assert max(abs(a - b) for a, b in zip(rebuilt, truth, strict=True)) < 0.1, piece.piece


def test_the_dots_on_the_map_are_where_the_list_says():
    ruin = bundled_pieces()["ruin-house"].but(name="Manse", at=(30, 33), angle=110, mirror=True)
    (page,) = printed(table_of(ruin))
    frame = max((shape for shape in drawn(page) if shape["stroke"]), key=lambda shape: shape["height"])
    on_map = {
        shape["non_stroking_color"] == (1, 1, 1): [
            (along - start) / frame["width"] * 48
            for along, start in zip(middle(shape), (frame["x0"], frame["y0"]), strict=True)
        ]
        for shape in discs(page, 3.8)
        if shape["y0"] > frame["y0"]
    }
    filled, hollow = dots_listed(page, "Manse")
    assert math.dist(on_map[False], filled) < 0.04
    assert math.dist(on_map[True], hollow) < 0.04
    assert "Manse †" in text_of(page)


def test_a_ruin_is_placed_by_corners_that_have_walls():
    ruin = Piece(kind="ruin", name="Shell", outline=[(30, 30), (24, 30), (24, 24), (30, 24)])
    (page,) = printed(table_of(ruin))
    assert (30, 24) not in dots_listed(page, "Shell")


def test_corners_on_the_table_are_preferred_to_those_that_overhang():
    (page,) = printed(table_of(block(6, 4, name="Store", at=(20, 1))))
    assert dots_listed(page, "Store") == ((17, 3), (23, 3))


def test_mirroring_is_not_mentioned_when_it_changes_nothing():
    (page,) = printed(table_of(block(6, 4, at=(20, 20), angle=25, mirror=True)))
    assert "†" not in text_of(page)


@pytest.mark.parametrize(
    ("piece", "row"),
    [
        ("hab-block", "Hab block 8″ × 6″ 4″ Hard Climb"),
        ("hab-corner", "Corner hab 8″ × 8″ 4″ Hard Climb"),
        ("sandbags", "Sandbags 4″ × 0.5″ 0.75″ Hard Step over"),
        ("wall-long", "Long wall 6″ × 0.5″ 2″ Hard Impassable"),
        ("woods-small", "Copse 5″ × 4″ 4″ Soft Difficult"),
        ("road-long", "Long road 12″ × 4″ Flat None Free"),
    ],
)
def test_the_list_gives_size_height_cover_and_movement(piece, row):
    (page,) = printed(table_of(bundled_pieces()[piece].but(at=(20, 20), angle=40)))
    assert f"1 {row} " in text_of(page)


def test_roads_are_laid_first_and_walkways_last():
    pieces = [bundled_pieces()[name].but(at=(20, 20)) for name in ("walkway-long", "crate", "road-short")]
    (page,) = printed(table_of(*pieces))
    assert re.findall(r"(?m)^\d (\w+ ?[a-z]*) \d", text_of(page))[-3:] == [
        "Short road",
        "Crate",
        "Long walkway",
    ]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595.28, 841.89)), ("letter", (612, 792))])
def test_sixty_pieces_fit_one_page_with_no_text_overlapping(paper, size):
    (page,) = printed(strewn(small_pieces(60)), scenario=find_scenario("bug-hunt"), paper=paper)
    assert (page.width, page.height) == pytest.approx(size, abs=0.01)
    assert overlapping_letters(page) == []
    assert smallest_type(page) >= 5.99
    assert len(number_plates(page)) == 60


def number_plates(page):
    return [
        shape
        for shape in page.curves
        if shape["stroke"] and shape["non_stroking_color"] == (1, 1, 1) and shape["fill"]
        if shape["width"] > 9 and abs(shape["width"] - shape["height"]) < 0.01 and len(shape["pts"]) < 8
    ]


def test_numbers_stand_apart_even_when_pieces_are_piled_up():
    (page,) = printed(table_of(*[block(1, 1, at=(24, 24))] * 12))
    plates = number_plates(page)
    assert len(plates) == 12
    assert all(math.dist(middle(a), middle(b)) >= a["width"] for a in plates for b in plates if a is not b)


def test_a_list_too_long_for_the_page_continues_overleaf():
    pages = printed(strewn([block(1, 1, name=f"P{number}x") for number in range(100)]))
    assert len(pages) == 2
    assert "continues on the next page" in text_of(pages[0])
    assert sorted(map(int, re.findall(r"P(\d+)x", " ".join(map(text_of, pages))))) == list(range(100))


def test_zones_and_objectives_can_be_left_out():
    layout, pillage = table_of(block(6, 4, at=(20, 15)), seed=4107), find_scenario("pillage")
    with_zones, without = (text_of(printed(layout, scenario=pillage, zones=z)[0]) for z in (True, False))
    assert "BLUE DEPLOYMENT" in with_zones
    assert "Loot marker 5 12″ from E 12″ from N" in with_zones
    assert "BLUE" not in without and "Loot" not in without
    assert "Seed 4107 · page 1 of 1" in without


def test_a_busy_scenario_s_arrows_give_way_to_a_full_table():
    kidnapping = find_scenario("kidnapping")
    bare, full = (text_of(printed(strewn(small_pieces(n)), scenario=kidnapping)[0]) for n in (2, 24))
    assert "r 10″" in bare and "rulers" not in bare
    assert "r 10″" not in full and "rulers" in full


def test_a_piece_that_gives_way_to_the_scenario_s_own_is_owned_up_to():
    (page,) = printed(table_of(block(6, 4, name="Store", at=(24, 24))), scenario=find_scenario("havoc"))
    assert "Store" not in text_of(page)
    assert "scenario's own: 1 piece." in text_of(page).replace("\n", " ")


@pytest.mark.parametrize("what", ["sheets", "tiles", "cut-outs"])
def test_odd_names_come_out_as_typed(what):
    title, name = "<b>Żółć</b> & {0} 100%", '(Дом) \\n "Ω" %s'
    layout = table_of(block(6, 4, name=name, at=(3.5, 3)), size="7x7", name=title)
    text = " ".join(map(text_of, printed(layout, what=what)))
    assert title in text and name in text


def test_a_very_long_name_is_wrapped_and_not_cut():
    name = " ".join(f"word{number}" for number in range(17))
    (page,) = printed(table_of(block(6, 4, name=name, at=(20, 15))))
    assert re.findall(r"word\d+", text_of(page)) == name.split()
    assert overlapping_letters(page) == []
