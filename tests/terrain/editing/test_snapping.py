import pytest

from battlemap.model.table import Table
from battlemap.terrain.editing.arranging import moved
from battlemap.terrain.editing.snapping import Snap, gaps_round
from tests.terrain.editing.test_arranging import block

TABLE = Table(width=48, depth=48)


def settled(piece, *neighbours, step=0.5):
    return moved([piece], Snap(TABLE, step, neighbours).shift(piece))[0].region


def test_it_is_a_corner_that_lands_on_the_grid_and_not_the_centre():
    assert settled(block(10.1, 9.9, 11.6, 12.4)).bounds == pytest.approx((10, 10, 11.5, 12.5))


def test_a_turned_piece_has_a_corner_on_the_grid():
    corners = settled(block(-3, -2, 3, 2).but(at=(20, 15), angle=30)).exterior.coords
    assert (18.5, 12) in [(round(x, 3), round(y, 3)) for x, y in corners]


def test_corner_meets_corner_even_off_the_grid():
    assert settled(block(14.3, 10.2, 16.3, 12.2), block(10, 10.1, 14.2, 20)).bounds[:2] == pytest.approx(
        (14.2, 10.1)
    )


def test_a_piece_butts_against_a_side_and_slides_along_it_on_the_grid():
    assert settled(block(14.3, 14.1, 16.3, 16.1), block(10, 10, 14.2, 20)).bounds[:2] == pytest.approx(
        (14.2, 14)
    )


def test_a_piece_closes_up_to_a_slanting_neighbour():
    diamond = block(-2, -2, 2, 2).but(at=(20, 20), angle=45)
    assert settled(block(21.55, 21.55, 23.55, 23.55), diamond).distance(diamond.region) == pytest.approx(
        0, abs=1e-3
    )


def test_a_piece_goes_flush_with_the_table_edge_and_with_no_grid_is_otherwise_left_alone():
    assert settled(block(44.6, 10.13, 47.9, 12), step=0).bounds == pytest.approx((44.7, 10.13, 48, 12))


def test_distances_run_to_the_nearer_edges_and_to_neighbours_that_stand_up():
    others = [block(33, 14, 35, 16), block(0, 0, 2, 2), block(30, 0, 48, 4).but(kind="road")]
    gaps = gaps_round([block(38, 6, 42, 10)], others, TABLE)
    assert [(gap.length, gap.is_to_edge) for gap in gaps] == [(6, True), (6, True), (5, False)]
    assert [gap.end for gap in gaps[:2]] == [(48, 8), (40, 0)]
