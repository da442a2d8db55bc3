import math
import random
from itertools import pairwise

import numpy as np
import pytest
import shapely

from battlemap.draw.sheets.cut_outs import room_on
from battlemap.draw.sheets.fold_ups.bodies import build_of
from battlemap.draw.sheets.fold_ups.nets import nets_of
from battlemap.draw.sheets.print_job import PrintJob, fold_up_summary, pages_of
from battlemap.files.errors import BadInput
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.model.terrain import Piece
from tests.draw.sheets.folding import HALF_A_MILLIMETRE, built, cut_out, lines_on, loose_edges, size_of
from tests.draw.sheets.reading import block, narrowest_margin, printed, table_of, text_of

pytestmark = pytest.mark.slow

ELL = [(0, 0), (4, 0), (4, 1.5), (1.5, 1.5), (1.5, 3), (0, 3)]
RUIN = Piece(
    kind="ruin",
    outline=[(0, 0), (4, 0), (4, 3.5), (0, 3.5)],
    parts=[
        {"kind": "wall", "height": 2.5, "line": [(0.125, 3), (0.125, 0.125), (3.5, 0.125)]},
        {"kind": "floor", "height": 2, "outline": [(0.25, 0.25), (2.25, 0.25), (2.25, 1.75), (0.25, 1.75)]},
    ],
)


def sheets_of(*pieces, **choices):
    placed = (piece.but(at=(10 + 12 * n, 20), angle=37) for n, piece in enumerate(pieces))
    guide, _, *sheets = printed(table_of(*placed), what="fold-ups", **choices)
    return guide, sheets


def rough(dice, corners, size):
    """Any polygon that can be seen whole from its middle, with spikes and notches."""
    turns = [(n + dice.uniform(0, 0.9)) * math.tau / corners for n in range(corners)]
    reaches = [size * dice.uniform(0.25, 1) for _ in turns]
    return [
        (round(r * math.cos(t), 2), round(r * math.sin(t), 2)) for t, r in zip(turns, reaches, strict=True)
    ]


@pytest.mark.parametrize(
    ("piece", "paper", "sizes", "rims"),
    [
        (block(5, 2.5, kind="crate", look="container", height=2.5), "a4", [(2.5, 2.5, 5)], [15]),
        (Piece(kind="crate", outline=ELL, height=1, mirror=True), "letter", [(1, 3, 4)], [14]),
        (block(12, 8, kind="barricade", height=1), "letter", [(1, 8, 12)], [40]),
        (RUIN, "a4", [(0, 1.5, 2), (0, 3.5, 4), (2.5, 3, 3.5)], [7, 15, 13]),
    ],
    ids=["container", "concave", "larger than a page", "ruin"],
)
def test_what_is_cut_from_the_pages_folds_to_the_pieces_size_and_closes(piece, paper, sizes, rims):
    guide, sheets = sheets_of(piece, paper=paper)
    panels, joins = cut_out(sheets)
    bodies = sorted(built(panels, joins), key=lambda body: np.round(size_of(body), 1).tolist())
    assert np.array([size_of(body) for body in bodies]) == pytest.approx(
        np.array(sizes), abs=HALF_A_MILLIMETRE
    )
    # Every edge meets another of its length, but for those round the bottom of a box or the rim of a sheet.
    assert [sum(math.dist(*ends) for ends, _ in loose_edges(body)) for body in bodies] == pytest.approx(
        rims, abs=0.01
    )
    for sheet in sheets:
        lines = [line for line, _ in lines_on(sheet)]
        crossings = shapely.STRtree(lines).query([shorter(line) for line in lines], "crosses")
        assert (crossings[0] == crossings[1]).all()
    assert min(map(narrowest_margin, [guide, *sheets])) >= 0.25


def shorter(line):
    return shapely.LineString([line.interpolate(0.005), line.interpolate(-0.005)])


def test_a_mirrored_piece_is_built_mirrored():
    for mirror in (False, True):
        piece = Piece(kind="crate", outline=ELL, height=0.5, mirror=mirror)
        top = max(cut_out(sheets_of(piece)[1])[0], key=lambda panel: panel.region.area).region
        ring = shapely.orient_polygons(top.simplify(0.01)).exterior.coords
        sides = [round(math.dist(a, b), 1) for a, b in pairwise(ring)]
        assert sides[(sides.index(4) + 1) % 6] == (3 if mirror else 1.5)


def test_a_drawn_polygon_has_all_its_faces_and_joins_that_match():
    outline = rough(random.Random(4), 9, 5)
    shape = shapely.Polygon(outline)
    panels, joins = cut_out(sheets_of(Piece(kind="barricade", outline=outline, height=1.5))[1])
    assert sum(each.region.area for each in panels if not each.is_tab) == pytest.approx(
        shape.area + 1.5 * shape.length, rel=0.002
    )
    assert joins
    for (_, ends, _), (_, others, _) in joins:
        assert math.dist(*ends) == pytest.approx(math.dist(*others), abs=0.002)


def any_pieces():
    dice, kinds = random.Random(1), ("building", "room", "ruin", "wall", "walkway")
    drawn = [
        Piece(kind=kinds[n % 5], outline=rough(dice, dice.randint(4, 9), dice.choice((1, 4, 9))))
        for n in range(10)
    ]
    named = (
        "hab-court",
        "hab-stepped",
        "fuel-tank",
        "strongroom",
        "wall-gate",
        "sandbags-curved",
        "ruin-tall",
        "bridge",
    )
    return drawn + [bundled_pieces()[name] for name in named]


def test_any_piece_unfolds_whole_into_nets_that_fit_and_do_not_overlap():
    for piece in any_pieces():
        bodies = build_of(piece).bodies
        assert bodies
        for body in bodies:
            nets, height = nets_of(body, bodies, room_on("letter")), body.top - body.bottom
            area = sum(face.region.area for net in nets for face in net.poses)
            assert area == pytest.approx(body.region.area + body.region.length * height, abs=1e-3)
            free = sum(edge.length for net in nets for edge in net.edges if not edge.mate)
            assert free == pytest.approx(body.region.length, abs=1e-3)
            for net in nets:
                parts = shapely.get_parts(net.card)
                assert net.fits(room_on("letter"))
                assert sum(shapely.area(parts)) == pytest.approx(
                    shapely.union_all(parts, grid_size=1e-6).area, abs=1e-3
                )
                assert all(
                    edge.tab or edge.mate.tab or edge in net.hinges
                    for edge in net.edges
                    if edge.mate and edge.length > 1
                )


def test_a_floor_far_from_its_walls_gets_a_post_and_a_thin_wall_a_foot():
    deep = {"kind": "floor", "height": 2, "outline": [(0.25, 0.25), (3.5, 0.25), (3.5, 3), (0.25, 3)]}
    bodies = build_of(RUIN.but(parts=[RUIN.parts[0], deep])).bodies
    assert [(body.use, body.bottom, body.top) for body in bodies] == [
        ("base", 0, 0),
        ("wall", 0, 2.5),
        ("post", 0, 2),
        ("floor", 2, 2),
    ]
    (base, wall), note = build_of(Piece(kind="wall", line=[(0, 0), (4, 0)], thickness=0.05, height=2))
    assert note == "made 3 mm thick, so as to fold" and wall.region.bounds[3] == pytest.approx(
        1 / 16, abs=0.002
    )
    assert base.region.bounds[3] > 0.4


def test_an_open_door_is_on_both_faces_of_its_wall_and_a_shut_one_is_not_cut_out():
    for is_open, marks in ((True, 2), (False, 0)):
        wall = block(4, 0.5, kind="wall", height=2.5, doors=[{"at": (0, 0), "open": is_open}])
        letters = "".join(letter["text"] for sheet in sheets_of(wall)[1] for letter in sheet.chars)
        assert letters.count("Open: cut out") == marks


def test_the_count_is_true_and_the_numbers_are_those_of_the_placement_sheet():
    pieces = (
        block(1, 1, kind="crate", name="Box", at=(5, 5)),
        block(3, 2, kind="water", name="Pond", at=(20, 5)),
    )
    layout = table_of(*pieces, block(2, 1, kind="crate", name="Chest", at=(30, 9)))
    assert fold_up_summary(PrintJob([layout], what="fold-ups")) == [
        "It takes 1 sheet of A4 card, after a guide on paper.",
        "It leaves out 1 flat piece, which colour tiles and mats show.",
    ]
    assert "1 sheet" in fold_up_summary(PrintJob([table_of(pieces[1])], what="fold-ups"))[0]
    assert fold_up_summary(PrintJob([layout], what="fold-ups", flat_pieces=True)) == [
        "It takes 2 sheets of A4 card: 1 for 2 fold-ups and 1 for 1 flat piece, after a guide on paper.",
        "Only flat, with nothing solid to fold: Pond (1).",
    ]
    guide, placement, nets, flat = printed(layout, what="fold-ups", flat_pieces=True)
    assert "placement sheet" in text_of(placement)
    for label, page in (("1 Pond", flat), ("2 Chest", nets), ("3 Box", nets)):
        assert label in text_of(placement)
        assert label in " ".join("".join(letter["text"] for letter in page.chars).split())
    assert "1 part, page 3" in text_of(guide)
    assert "Print pages 3 to 4 at actual size" in text_of(guide)
    assert "Print page 3 at actual size" in text_of(printed(layout, what="fold-ups")[0])


def test_an_outline_of_hundreds_of_corners_is_named_as_flat():
    saw = Piece(
        kind="building", name="Saw", outline=[(n / 100, 1 + n % 2) for n in range(500)] + [(5, 0), (0, 0)]
    )
    assert build_of(saw) == ((), "with too many corners to fold")


@pytest.mark.parametrize(
    ("layout", "fault"),
    [
        (table_of(), "no terrain to fold"),
        (table_of(block(200, 200, at=(120, 120)), size="240x240"), "the limit is 500"),
    ],
)
def test_what_cannot_be_folded_is_refused(layout, fault):
    with pytest.raises(BadInput, match=fault):
        pages_of(PrintJob([layout], what="fold-ups"))


def test_small_nets_fill_the_gaps_beside_large_ones_however_late_they_come():
    large = [block(5, 4, kind="crate", height=1, at=(4 + 6 * n, 9)) for n in range(12)]
    small = [block(0.5, 0.5, kind="crate", height=0.4, at=(4 + 3 * n, 30)) for n in range(12)]
    assert "It takes 12 sheets" in fold_up_summary(PrintJob([table_of(*large, *small)], what="fold-ups"))[0]


def test_the_guide_speaks_of_a_base_and_floors_only_where_there_are_some():
    plain, ruined = (" ".join(text_of(sheets_of(piece)[0]).split()) for piece in (block(2, 2), RUIN))
    assert "on the base" in ruined and "pale ledge" in ruined and "lift off" not in ruined
    assert "on the base" not in plain and "4. For metal models" in plain
