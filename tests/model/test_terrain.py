import pytest
from pydantic import ValidationError

from battlemap.model.terrain import Piece

SIX_BY_FOUR = [(-3, -2), (3, -2), (3, 2), (-3, 2)]
CATALOGUE = {"hut": Piece(piece="hut", name="Hut", kind="building", outline=SIX_BY_FOUR, height=3)}


def from_catalogue(**entry):
    return Piece.model_validate(entry, context={"catalogue": CATALOGUE})


def test_a_six_by_four_piece_turned_thirty_degrees_has_its_corners_where_trigonometry_puts_them():
    piece = Piece(kind="building", outline=SIX_BY_FOUR, at=(20, 15), angle=30)
    corners = [(round(x, 2), round(y, 2)) for x, y in piece.region.exterior.coords[:4]]
    assert corners == [(18.40, 11.77), (23.60, 14.77), (21.60, 18.23), (16.40, 15.23)]


def test_a_piece_is_mirrored_then_turned_then_moved():
    piece = Piece(kind="building", outline=SIX_BY_FOUR, at=(10, 20), angle=90, mirror=True)
    assert piece.on_table((3, 2)) == (8, 17)


def test_a_line_is_as_wide_as_its_thickness_and_stops_at_its_ends():
    assert Piece(kind="wall", line=[(0, 0), (6, 0)], thickness=0.5).region.bounds == (0, -0.25, 6, 0.25)


def test_a_piece_does_what_its_kind_does_except_where_it_says_otherwise():
    nature = Piece(kind="woods", outline=SIX_BY_FOUR, movement="free", height=0).nature
    assert (nature.sight, nature.cover, nature.movement, nature.height) == ("obscures", "soft", "free", 0)


def test_the_catalogue_supplies_what_an_entry_leaves_out():
    piece = from_catalogue(piece="Hut", at=[5, 5], height=6)
    assert (piece.title, piece.nature.height, piece.region.bounds) == ("Hut", 6, (2, 3, 8, 7))


def test_a_catalogue_piece_can_be_given_a_line_in_place_of_its_outline():
    assert from_catalogue(piece="hut", line=[[0, 0], [8, 0]], thickness=2).region.area == 16


def test_a_misspelt_id_is_answered_with_the_nearest():
    with pytest.raises(ValidationError, match="did you mean hut"):
        from_catalogue(piece="hutt")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"kind": "wall"}, "needs an `outline` or a `line`"),
        ({"kind": "wall", "outline": SIX_BY_FOUR, "line": [(0, 0), (1, 1)]}, "and not both"),
        ({"kind": "wall", "line": [(1, 1), (1, 1)]}, "two different points"),
        ({"kind": "wall", "line": [(0, 0), (1e-9, 0)]}, "too short"),
        ({"kind": "ruin", "outline": [(0, 0), (4, 4), (4, 0), (0, 4)]}, r"crosses itself at \(2, 2\)"),
        ({"kind": "crate", "outline": SIX_BY_FOUR, "bottom": 3}, "above its height"),
        ({"kind": "building", "outline": SIX_BY_FOUR, "doors": [{"at": (0, 2)}]}, "write `kind: room`"),
        ({"kind": "woods", "outline": SIX_BY_FOUR, "doors": [{"at": (0, 2)}]}, "can have doors"),
        (
            {"kind": "room", "outline": SIX_BY_FOUR, "at": (20, 20), "doors": [{"at": (20, 22)}]},
            "not on the piece",
        ),
    ],
)
def test_a_piece_that_cannot_be_built_is_refused_with_the_cause(fields, cause):
    with pytest.raises(ValidationError, match=cause):
        Piece(**fields)
