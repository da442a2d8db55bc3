import pytest
import shapely

from battlemap.draw.maps.naming import footprint_of
from battlemap.model.terrain import Piece

ELL = [(0, 0), (8, 0), (8, 4), (4.5, 4), (4.5, 8), (0, 8)]
"""Of 50 square inches, where a circle as wide has 50.3."""


@pytest.mark.parametrize(
    ("outline", "size"),
    [
        (ELL, "8″ × 8″"),
        ([(0, 0), (8, 0), (8, 8), (0, 8)], "8″ × 8″"),
        (shapely.Point(0, 0).buffer(4, quad_segs=6).exterior.coords[:-1], "8″ across"),
    ],
    ids=["L-shaped", "square", "round"],
)
def test_only_a_round_piece_is_measured_across(outline, size):
    piece = Piece(kind="building", outline=outline, angle=30)
    assert footprint_of(piece, "in").replace("\xa0", " ") == size
