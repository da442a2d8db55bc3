import pytest

from battlemap.files.errors import BadInput
from battlemap.files.own_terrain import forget_piece, keep_piece, own_pieces
from battlemap.model.terrain import Piece

SILO = Piece(kind="building", name="Silo", outline=[(-1, -1), (1, -1), (1, 1), (-1, 1)])


def test_a_second_piece_of_the_same_name_does_not_replace_the_first():
    keep_piece(SILO)
    keep_piece(SILO.but(height=9))
    assert {key: piece.height for key, piece in own_pieces().by_id.items()} == {
        "my-silo": None,
        "my-silo-2": 9,
    }


def test_a_kept_piece_is_changed_in_place_unless_it_is_renamed():
    kept = keep_piece(SILO)
    keep_piece(kept.but(height=9))
    keep_piece(kept.but(name="Vat"))
    assert {key: piece.height for key, piece in own_pieces().by_id.items()} == {"my-silo": 9, "my-vat": None}
    forget_piece("my-silo")
    assert list(own_pieces().by_id) == ["my-vat"]


def test_a_broken_catalogue_is_reported_and_never_written_over(home):
    path = home / "terrain" / "my-pieces.yaml"
    path.parent.mkdir(parents=True)
    path.write_text("format: battlemap-catalogue/1\npieces: [{piece: a, kind: hut}]\n")
    assert "my-pieces.yaml" in str(own_pieces().faults[0])
    with pytest.raises(BadInput):
        keep_piece(SILO)
    assert "hut" in path.read_text()
