import pytest
from shapely import affinity

from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.terrain.editing.arranging import (
    aligned,
    centre_of,
    collides,
    distributed,
    kept_on,
    mirrored,
    rotated,
)


def block(west, south, east, north):
    """Drawn in the table's own coordinates, so that its origin is far from its centre."""
    return Piece(kind="building", outline=[(west, south), (east, south), (east, north), (west, north)])


def bounds(pieces):
    return [pytest.approx(piece.region.bounds) for piece in pieces]


ELL = Piece(kind="building", outline=[(0, 0), (4, 0), (4, 1), (1, 1), (1, 3), (0, 3)], at=(9, 7), angle=20)


def test_a_piece_turns_on_the_spot_wherever_its_origin_is():
    assert bounds(rotated([block(17, 13, 23, 17)], 90)) == [(18, 12, 22, 18)]


def test_a_group_wheels_about_the_middle_of_its_box():
    assert bounds(rotated([block(0, 0, 2, 2), block(8, 0, 10, 2)], 90)) == [(4, -4, 6, -2), (4, 4, 6, 6)]


@pytest.mark.parametrize(("axis", "factors"), [(0, (-1, 1)), (1, (1, -1))])
@pytest.mark.parametrize("piece", [ELL, ELL.but(mirror=True)])
def test_a_turned_piece_is_mirrored_on_the_table_and_not_in_its_own_frame(piece, axis, factors):
    expected = affinity.scale(piece.region, *factors, origin=centre_of([piece]))
    assert mirrored([piece], axis)[0].region.hausdorff_distance(expected) < 1e-3


@pytest.mark.parametrize(
    ("alignment", "expected"),
    [
        ("west", [(0, 0, 2, 2), (0, 4, 4, 10)]),
        ("east", [(8, 0, 10, 2), (6, 4, 10, 10)]),
        ("south", [(0, 0, 2, 2), (6, 0, 10, 6)]),
        ("north", [(0, 8, 2, 10), (6, 4, 10, 10)]),
        ("column", [(4, 0, 6, 2), (3, 4, 7, 10)]),
        ("row", [(0, 4, 2, 6), (6, 2, 10, 8)]),
    ],
)
def test_pieces_line_up(alignment, expected):
    assert bounds(aligned([block(0, 0, 2, 2), block(6, 4, 10, 10)], alignment)) == expected


def test_spacing_makes_the_gaps_equal_and_not_the_centres():
    pieces = [block(18, 0, 20, 1), block(0, 0, 8, 1), block(9, 0, 11, 1)]
    assert bounds(distributed(pieces, 0)) == [(18, 0, 20, 1), (0, 0, 8, 1), (12, 0, 14, 1)]


def test_a_group_pushed_off_the_table_keeps_its_shape():
    kept = kept_on(Table(width=48, depth=48), [block(4, 0, 6, 2), block(-6, 0, -4, 2)])
    assert bounds(kept) == [(9, 0, 11, 2), (-1, 0, 1, 2)]


def test_solids_collide_only_if_they_share_both_ground_and_height():
    house, crate = block(0, 0, 6, 4), block(5, 1, 7, 3)
    assert collides(crate, [house])
    assert not collides(block(6, 0, 8, 2), [house])
    assert not collides(crate.but(bottom=4, height=5), [house])
    assert not collides(crate, [house.but(kind="road")])
