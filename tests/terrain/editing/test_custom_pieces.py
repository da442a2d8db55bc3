import pytest

from battlemap.files.formats.layouts import bundled_pieces
from battlemap.model.terrain_kinds import NATURES
from battlemap.model.terrain_parts import parts_of
from battlemap.terrain.editing.custom_pieces import (
    drawn,
    height_of,
    heightened,
    of_kind,
    resized,
    size_of,
    with_door_worked,
)

ROOM = drawn("room", [(10, 10), (16, 10), (16, 14), (10, 14)])


def test_a_drawn_piece_stands_where_it_was_drawn_about_its_own_centre():
    assert (ROOM.at, ROOM.shape.bounds, ROOM.region.bounds) == ((13, 12), (-3, -2, 3, 2), (10, 10, 16, 14))


def test_a_door_is_cut_then_shut_then_walled_up_on_a_turned_and_mirrored_room():
    room = ROOM.but(angle=90, mirror=True)
    cut = with_door_worked(room, (15.2, 13), 2)
    assert [(room.on_table(door.at), door.open) for door in cut.doors] == [((15, 13), True)]
    shut = with_door_worked(cut, (15, 13.5), 2)
    assert [door.open for door in shut.doors] == [False]
    assert with_door_worked(shut, (15, 13), 2) == room


def test_doors_stay_in_their_walls_when_a_room_is_stretched():
    stretched = resized(with_door_worked(ROOM, (16, 13), 2), (12, 6))
    assert (stretched.shape.bounds, stretched.doors[0].at) == ((-6, -3, 6, 3), (6, 1.5))


def test_a_piece_cannot_be_given_no_width():
    with pytest.raises(ValueError, match="more than 0"):
        resized(ROOM, (0, 4))


def test_the_floors_of_a_ruin_rise_with_its_walls():
    ruin = heightened(bundled_pieces()["ruin-corner"], 8)
    assert height_of(ruin) == 8
    assert [part.height for part in ruin.parts if part.kind == "floor"] == [6]


def test_every_piece_of_the_catalogue_can_be_doubled_in_size():
    for piece in bundled_pieces().values():
        width, depth = size_of(piece)
        assert size_of(resized(piece, (2 * width, 2 * depth))) == pytest.approx(
            (2 * width, 2 * depth), abs=1e-3
        )


@pytest.mark.parametrize("kind", NATURES)
def test_a_room_with_a_door_can_become_any_kind(kind):
    changed = of_kind(with_door_worked(ROOM.but(height=9, cover="none"), (13, 10), 2), kind)
    assert changed.nature == NATURES[kind] and parts_of([changed])
