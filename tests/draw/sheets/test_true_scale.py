import itertools
import random
import re

import pytest
import shapely

from battlemap.draw.sheets.page_packing import nest
from battlemap.draw.sheets.table_tiles import Tiling
from battlemap.files.formats.scenarios import find_scenario
from tests.draw.sheets.reading import block, discs, drawn, middle, printed, table_of, text_of

PAPERS = ["a4", "a3", "letter"]


def level_lines(page):
    return [line["width"] for line in page.lines if line["height"] < 0.001]


def outlines(page):
    """The sizes in inches, longer side first, of what is drawn with a pen."""
    return {
        tuple(sorted((round(shape["width"] / 72, 3), round(shape["height"] / 72, 3)), reverse=True))
        for shape in drawn(page)
        if shape["stroke"]
    }


def span_of(page):
    found = re.search(r"([\d.]+)″ to ([\d.]+)″ from W, ([\d.]+)″ to ([\d.]+)″ from S", text_of(page))
    west, east, south, north = map(float, found.groups())
    return west, south, east, north


def pillage_with(diameter):
    pillage = find_scenario("pillage")
    return pillage.but(markers=[pillage.markers[0].but(diameter=diameter)])


@pytest.mark.slow
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("what", ["tiles", "cut-outs"])
def test_an_inch_is_72_points_and_a_32_mm_base_is_90_71(paper, what):
    layout = table_of(block(3, 2, at=(2, 2)), size="12x12")
    pages = printed(layout, scenario=pillage_with("32mm"), paper=paper, what=what)
    assert any((3, 2) in outlines(page) for page in pages)
    assert sum(len(discs(page, 90.71)) for page in pages) >= 5
    assert pytest.approx(4 * 72.0, abs=0.001) in level_lines(pages[-1])


@pytest.mark.slow
def test_the_index_names_every_tile_and_has_rulers_in_both_units():
    index, *tiles = printed(table_of(size="24x20"), what="tiles")
    names = [re.search(r"Tile (\w+)", text_of(tile))[1] for tile in tiles]
    assert names == ["A1", "B1", "C1", "D1", "A2", "B2", "C2", "D2"]
    assert all(name in text_of(index) for name in names)
    assert pytest.approx(432.0, abs=0.001) in level_lines(index)
    assert pytest.approx(425.197, abs=0.001) in level_lines(index)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("paper", "size", "overlap"), [("a4", (22, 21), 0.25), ("a3", (30, 44), 0.5), ("letter", (22.3, 21), 0.5)]
)
def test_tiles_cover_the_table_and_overlap(paper, size, overlap):
    whole = block(size[0] - 2, size[1] - 2, at=(size[0] / 2, size[1] / 2))
    _, *tiles = printed(table_of(whole, size="{}x{}".format(*size)), paper=paper, what="tiles")
    spans = [shapely.box(*span_of(tile)) for tile in tiles]
    assert shapely.union_all(spans).equals(shapely.box(0, 0, *size))
    for one, other in itertools.combinations(spans, 2):
        if one.intersects(other):
            west, south, east, north = one.intersection(other).bounds
            assert min(east - west, north - south) == pytest.approx(overlap)
    for tile in tiles:
        west, south, east, north = span_of(tile)
        piece = max(drawn(tile), key=lambda shape: shape["stroke"] * shape["width"])
        left, top = piece["x0"] / 72 + west - 1, piece["top"] / 72 + size[1] - 1 - north
        # Where the piece is drawn tells where the tile starts: all must be within a printer's reach.
        assert (left, top) == pytest.approx((0.35, 0.35), abs=0.001)
        assert left + east - west < tile.width / 72 - 0.25 and top + north - south < tile.height / 72 - 0.25


def test_the_crosses_on_two_neighbouring_tiles_meet():
    _, left, right = printed(table_of(size="14x10"), what="tiles")

    def crosses(tile):
        slanting = [line for line in tile.lines if line["width"] > 1 and line["height"] > 1]
        return {(round(x / 72 + span_of(tile)[0], 2), round(y / 72, 2)) for x, y in map(middle, slanting)}

    assert len(crosses(left)) == 2 and crosses(left) == crosses(right)


@pytest.mark.parametrize(("size", "counts", "overlap"), [("36x36", [5, 4], 0.25), ("48x48", [7, 5], 0.5)])
def test_the_overlap_is_halved_only_to_save_tiles(size, counts, overlap):
    """A4 has room for 7.5″ by 10.75″, so five tiles span 35.5″, or 36.5″ with the smaller overlap."""
    tiling = Tiling.with_fewest_pages(table_of(size=size).table, "a4")
    assert (tiling.counts, tiling.overlap) == (counts, overlap)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", ["30x22", "22x30", "44x30", "60x44", "36x36", "48x48", "72x48"])
def test_no_row_or_column_of_tiles_is_a_sliver(size, paper):
    first, *_, last = (
        tile.box for tile in Tiling.with_fewest_pages(table_of(size=size).table, paper).tiles()
    )
    assert last[2] - last[0] > 0.8 * (first[2] - first[0]) and last[3] - last[1] > 0.8 * (first[3] - first[1])


def test_the_paper_is_turned_if_that_takes_fewer_tiles():
    _, tile = printed(table_of(size="10x7"), what="tiles")
    assert tile.width > tile.height


def test_a_cut_out_larger_than_a_page_comes_in_parts_that_overlap():
    pages = printed(table_of(block(20, 6, name="Hall", at=(20, 20))), what="cut-outs")
    assert len(pages) == 2
    assert all((10.25, 6) in outlines(page) for page in pages)
    assert all(any(line["width"] > 1 < line["height"] for line in page.lines) for page in pages)


def test_a_piece_written_askew_is_cut_out_square():
    askew = block(1, 1).but(outline=[(10, 10), (18, 16), (15, 20), (7, 14)])
    (page,) = printed(table_of(askew), what="cut-outs")
    assert (10, 5) in outlines(page)


@pytest.mark.slow
def test_cut_outs_include_the_scenario_s_markers_vehicles_and_templates():
    def sizes(scenario):
        pages = printed(table_of(), scenario=find_scenario(scenario), what="cut-outs", paper="a3")
        return [(shape["width"] / 72, shape["height"] / 72) for page in pages for shape in drawn(page)]

    assert sum(size == pytest.approx((30 / 25.4,) * 2, abs=0.001) for size in sizes("atrocity")) == 10
    assert pytest.approx([7, 9]) in map(sorted, sizes("juggernaut"))
    assert pytest.approx(12) in map(max, sizes("havoc"))


def test_twelve_footprints_that_just_fit_share_one_page():
    assert len(printed(table_of(*[block(2.4, 2.6, at=(9, 9))] * 12), what="cut-outs")) == 1


def test_nested_shapes_stay_on_the_page_keep_apart_and_waste_little():
    dice = random.Random(4)
    sizes = [(dice.uniform(0.5, 9), dice.uniform(0.5, 5)) for _ in range(80)]
    pages = nest(sizes, (7.5, 10.5), 0.05)
    assert sorted(berth.which for page in pages for berth in page) == list(range(80))
    for page in pages:
        boxes = [
            shapely.box(x, y, x + sizes[which][turned], y + sizes[which][not turned])
            for which, (x, y), turned in page
        ]
        assert shapely.box(0, 0, 7.501, 10.501).covers(boxes).all()
        assert all(one.distance(other) > 0.049 for one, other in itertools.combinations(boxes, 2))
    assert sum(width * height for width, height in sizes) > 0.8 * len(pages) * 7.5 * 10.5


def test_a_covered_strip_is_left_bare_as_white_paint_would_leave_a_hairline():
    _, left, _ = printed(table_of(size="14x10"), what="tiles")
    assert not [
        shape for shape in drawn(left) if shape["fill"] and 9 * 72 < shape["height"] < left.height - 1
    ]
