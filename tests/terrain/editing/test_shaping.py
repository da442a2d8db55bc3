import random
from contextlib import suppress

import pytest
import shapely

from battlemap.files.formats.layouts import bundled_pieces
from battlemap.model.terrain import Door, Piece
from battlemap.model.terrain_parts import parts_of, walls_of
from battlemap.terrain.editing import shaping
from battlemap.terrain.editing.arranging import aligned, distributed

BOX = ((0, 0), (8, 0), (8, 6), (0, 6))


@pytest.mark.parametrize("outline", [BOX, BOX[::-1]])
def test_a_plain_ruin_has_the_same_walls_once_they_are_listed(outline):
    ruin = Piece(kind="ruin", outline=outline, doors=[Door(at=(8, 3))])
    listed = shapely.union_all([part.shape for part in shaping.opened_up(ruin).parts])
    assert listed.symmetric_difference(shapely.union_all(walls_of(ruin))).area < 1e-6


def test_walls_floors_and_doors_follow_the_side_that_they_are_on():
    wider = ((0, 0), (12, 0), (12, 6), (0, 6))
    room = Piece(kind="room", outline=BOX, doors=[Door(at=(8, 3)), Door(at=(4, 0))])
    assert [door.at for door in shaping.with_corners(room, None, wider).doors] == [(12, 3), (6, 0)]
    ruin = shaping.with_floor(shaping.opened_up(Piece(kind="ruin", outline=BOX)), BOX)
    wall, floor = shaping.with_corners(ruin, None, wider).parts
    assert wall.line == ((0, 0.125), (11.875, 0.125), (11.875, 6)) and floor.shape.area == 72


def test_a_wall_is_cut_short_past_its_bend_and_loses_the_door_there():
    wall = Piece(kind="wall", line=((0, 0), (6, 0), (6, 6)), doors=[Door(at=(2, 0)), Door(at=(6, 4))])
    short = shaping.with_length(wall, None, 5)
    assert (short.line, [door.at for door in short.doors]) == (((0, 0), (5, 0)), [(2, 0)])
    assert shaping.with_length(wall, None, 8, from_its_start=True).line == ((4, 0), (6, 0), (6, 6))


def test_a_wall_on_a_building_is_a_parapet_and_a_floor_in_a_room_lifts_its_roof():
    (parapet,) = shaping.with_wall(Piece(kind="building", outline=BOX, height=4), BOX[:2]).parts
    room = shaping.with_floor(Piece(kind="room", outline=BOX, height=3), BOX)
    assert (parapet.bottom, parapet.height, room.parts[0].height, room.height) == (4, 5, 3, 6)


def test_a_ruin_keeps_its_last_part_or_two_walls_would_come_back():
    with pytest.raises(ValueError, match="keeps a wall"):
        shaping.without_part(shaping.opened_up(Piece(kind="ruin", outline=BOX)), 0)


def test_groups_are_lined_up_and_spaced_whole():
    places = {(0, 0): "a", (8, 3): "a", (20, 10): None, (52, 20): None}
    pieces = [Piece(kind="crate", outline=BOX, at=at, group=group) for at, group in places.items()]
    assert [piece.at[1] for piece in aligned(pieces, "south")] == [0, 3, 0, 0]
    assert [piece.at[0] for piece in distributed(pieces, 0)] == [0, 8, 30, 52]


def test_whatever_is_done_to_the_corners_of_a_catalogue_piece_it_is_refused_or_can_be_played_on():
    dice, changed = random.Random(1), 0
    for piece in map(shaping.opened_up, bundled_pieces().values()):
        for _ in range(3):
            part = dice.choice([None, None, *range(len(piece.parts))])
            points = shaping.points_of(shaping.section_of(piece, part))
            corner = dice.randrange(1, len(points))
            to = points[corner][0] + dice.randint(-2, 2), points[corner][1] + dice.randint(-2, 2)
            with suppress(ValueError):
                piece = dice.choice([shaping.with_corner_added, shaping.without_corner])(piece, part, corner)
                piece = shaping.with_corner_moved(piece, part, corner - 1, to)
                changed += 1
            assert all(each.outline.is_valid and each.outline.area for each in parts_of([piece]))
    assert changed > len(bundled_pieces())
