import pytest
import shapely
from pytest import approx

from battlemap.geometry.bases import Base, Figure
from battlemap.model.battlefield import Battlefield
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.model.terrain_kinds import NATURES
from battlemap.model.terrain_parts import parts_of

SQUARE = [(-4, -4), (4, -4), (4, 4), (-4, 4)]
RING = 8 * 8 - 7.5 * 7.5
"""The area of quarter-inch walls inside that square."""


def parts(**fields):
    return parts_of([Piece(**fields)])


def solids(found):
    return shapely.union_all([part.outline for part in found if part.form == "solid"])


def test_a_building_is_one_solid_block_that_can_be_stood_on():
    (block,) = parts(kind="building", outline=SQUARE)
    assert (block.outline.area, block.bottom, block.top, block.standable) == (64, 0, 4, True)


def test_a_room_has_walls_inside_its_outline_and_a_roof_over_all_of_it():
    walls, roof = parts(kind="room", outline=SQUARE, at=(24, 24))
    assert walls.outline.area == approx(RING)
    assert walls.encloses.bounds == (20, 20, 28, 28)
    assert (roof.form, roof.outline.area, roof.top, roof.bottom) == ("slab", 64, 3, approx(2.9))
    assert roof.standable and not walls.standable


def test_a_room_may_have_no_roof_or_one_that_cannot_be_stood_on():
    assert [part.form for part in parts(kind="room", outline=SQUARE, roof=False)] == ["solid"]
    assert not parts(kind="room", outline=SQUARE, standable=False)[-1].standable


def test_four_open_doors_cut_a_rooms_wall_into_four_corners():
    doors = [{"at": at} for at in [(0, -4), (4, 0), (0, 4), (-4, 0)]]
    corners = parts(kind="room", outline=SQUARE, doors=doors, roof=False)
    assert [corner.outline.area for corner in corners] == approx([(RING - 4 * 2 * 0.25) / 4] * 4)


def test_a_shut_door_fills_its_doorway_and_encloses_the_room_like_a_wall():
    found = parts(kind="room", outline=SQUARE, doors=[{"at": (1, -4), "width": 3, "open": False}], roof=False)
    assert solids(found).area == approx(RING)
    assert found[-1].outline.bounds == approx((-0.5, -4, 2.5, -3.75))
    assert all(part.encloses for part in found)


def test_doors_are_mirrored_and_turned_with_their_room():
    found = parts(kind="room", outline=SQUARE, doors=[{"at": (2, -4)}], at=(10, 10), angle=90, mirror=True)
    assert not shapely.intersects_xy(solids(found), 13.9, 8)
    assert shapely.intersects_xy(solids(found), 13.9, 12)


def test_a_repeated_corner_does_not_turn_a_door_sideways():
    outline = [(-4, -4), (4, -4), (4, 4), (-4, 4), (-4, 0), (-4, 0)]
    assert solids(parts(kind="room", outline=outline, doors=[{"at": (-4, 0)}])).area == approx(RING - 0.5)


def test_a_room_too_narrow_to_be_hollow_is_all_wall():
    assert solids(parts(kind="room", outline=[(0, 0), (6, 0), (6, 0.4), (0, 0.4)])).area == approx(2.4)


@pytest.mark.parametrize("thickness", [0.25, 0.5, 1.5])
@pytest.mark.parametrize("drawn_as", ["line", "outline"])
def test_a_gate_goes_right_through_a_wall_however_it_is_drawn(drawn_as, thickness):
    half = thickness / 2
    shape = {
        "line": {"line": [(0, 0), (10, 0)], "thickness": thickness},
        "outline": {"outline": [(0, -half), (10, -half), (10, half), (0, half)]},
    }[drawn_as]
    stretches = parts(kind="wall", doors=[{"at": (4, 0)}], **shape)
    assert sorted(part.outline.area for part in stretches) == approx([3 * thickness, 5 * thickness])


def test_a_plain_ruin_has_low_cover_all_over_and_a_wall_along_its_first_two_sides():
    ground, wall = parts(kind="ruin", outline=SQUARE)
    assert (ground.form, ground.cover, ground.top) == ("area", "soft", 0.25)
    assert (wall.outline.area, wall.top) == (approx(2 * 8 * 0.25 - 0.25**2), 3)
    assert shapely.intersects_xy(wall.outline, [0, 3.9, 0], [-3.9, 0, 3.9]).tolist() == [True, True, False]


@pytest.mark.parametrize(("is_open", "area"), [(True, 3.4375), (False, 3.9375)])
def test_a_plain_ruins_wall_can_have_a_door(is_open, area):
    found = parts(kind="ruin", outline=SQUARE, doors=[{"at": (0, -4), "open": is_open}])
    assert solids(found).area == approx(area)


def test_a_ruin_on_a_hill_has_its_walls_up_there_too():
    assert [(part.bottom, part.top) for part in parts(kind="ruin", outline=SQUARE, bottom=2, height=5)] == [
        (2, 2.25),
        (2, 5),
    ]


def test_a_ruin_that_lists_its_parts_has_those_and_no_other_walls():
    floor = {"kind": "floor", "outline": [(-4, -4), (0, -4), (-4, 0)], "height": 3}
    _, slab = parts(kind="ruin", outline=SQUARE, parts=[floor], at=(10, 10))
    assert (slab.form, slab.outline.area, slab.outline.bounds) == ("slab", 8, (6, 6, 10, 10))


def test_a_fortification_covers_all_inside_it_behind_a_low_wall():
    inside, wall = parts(kind="fortification", outline=SQUARE, thickness=0.5)
    assert (inside.outline.area, inside.cover, inside.movement) == (64, "fortified", "free")
    assert (wall.outline.area, wall.top, wall.sight) == (approx(64 - 49), 1, "blocks")


@pytest.mark.parametrize("kind", NATURES)
def test_even_a_sliver_of_any_kind_has_sound_parts(kind):
    found = parts(kind=kind, outline=[(0, 0), (30, 0), (30, 0.001)], angle=17)
    assert found
    assert all(part.outline.is_valid and part.bottom <= part.top for part in found)


def test_each_part_knows_its_piece_for_verdicts():
    found = parts_of([Piece(kind="crate", outline=SQUARE), Piece(kind="room", name="Vault", outline=SQUARE)])
    assert [(part.piece, part.name) for part in found] == [(0, "Crate"), (1, "Vault"), (1, "Vault")]


@pytest.mark.parametrize(("sight", "is_seen"), [(None, True), ("obscures", False), ("blocks", False)])
def test_a_ruins_sight_holds_for_its_whole_outline(sight, is_seen):
    """The line enters by the west side and leaves by the north, which have no wall."""
    ruin = Piece(kind="ruin", at=(10, 8), outline=[(-6, -3), (6, -3), (6, 3), (-6, 3)], sight=sight)
    viewer, target = (Figure(Base("round", 1.26, 1.26), at, height=1.3) for at in ((2, 6.5), (12, 13)))
    field = Battlefield(Table(width=60, depth=44), (ruin,))
    assert field.sightlines.in_sight([viewer], [target]).all() == is_seen


def test_a_plain_ruins_walls_can_be_made_climbable():
    walls = [part for part in parts(kind="ruin", outline=SQUARE, climbable=True) if part.form == "solid"]
    assert [wall.climbable for wall in walls] == [True]
