import pytest
from shapely import affinity

from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.terrain.editing.symmetry import Edit, mirror_line, missing_twins, turn_for

TABLE = Table(width=48, depth=48)
HALF_TURN = turn_for("rotate", TABLE)
ELL = Piece(kind="building", outline=[(0, 0), (4, 0), (4, 1), (1, 1), (1, 3), (0, 3)], at=(9, 17), angle=20)


def tower(at, **changes):
    return Piece(kind="building", outline=[(-1, -1), (1, -1), (1, 1), (-1, 1)], at=at, **changes)


@pytest.mark.parametrize(
    ("fold", "matrix"),
    [
        ("rotate", [-1, 0, 0, -1, 48, 48]),
        ("north-south", [1, 0, 0, -1, 0, 48]),
        ("east-west", [-1, 0, 0, 1, 48, 0]),
        ("rising", [0, 1, 1, 0, 0, 0]),
        ("falling", [0, -1, -1, 0, 48, 48]),
    ],
)
def test_a_new_piece_gets_a_twin(fold, matrix):
    terrain, touched = Edit(added=[ELL]).on((), turn_for(fold, TABLE))
    assert touched == [0]
    assert terrain[1].region.hausdorff_distance(affinity.affine_transform(ELL.region, matrix)) < 1e-3


def test_the_mirror_stands_between_the_edges_that_it_swaps():
    ends = sorted(mirror_line(turn_for("north-south", TABLE), TABLE))
    assert ends == [pytest.approx((0, 24)), pytest.approx((48, 24))]


def test_only_a_square_table_folds_on_its_diagonal():
    assert turn_for("rising", Table(width=72, depth=48)) is None


def test_a_piece_across_the_middle_has_no_twin():
    assert len(Edit(added=[tower((24.5, 24))]).on((), HALF_TURN).terrain) == 1


def test_twins_brought_to_the_very_middle_become_one():
    edited = Edit({1: tower((24, 24))}).on([tower((38, 38)), tower((10, 10))], HALF_TURN)
    assert edited == ((tower((24, 24)),), [0])


def test_a_locked_twin_stays_and_a_lone_piece_moves_alone():
    terrain = [tower((10, 10)), tower((38, 38), locked=True), tower((5, 30))]
    edited = Edit({0: None, 2: tower((6, 30))}).on(terrain, HALF_TURN)
    assert [piece.at for piece in edited.terrain] == [(38, 38), (6, 30)]


def test_only_lone_pieces_are_missing_a_twin():
    terrain = [tower((10, 10)), tower((38, 38)), tower((5, 30))]
    assert [piece.at for piece in missing_twins(terrain, [0, 1, 2], HALF_TURN)] == [(43, 18)]
