import pytest
import shapely

from battlemap.files.formats.layouts import load_layout, save_layout
from tests.app.studio.tables import editor_of, enter, pick, piece, places, terrain

pytestmark = pytest.mark.slow


def corners(each, section=None):
    section = section or each
    return [each.on_table(point) for point in section.line or section.outline]


def reopened(user, tmp_path):
    save_layout(editor_of(user).layout.but(name="T"), tmp_path / "t.yaml")
    return load_layout(tmp_path / "t.yaml")


def test_corners_of_a_catalogue_piece_are_dragged_added_and_removed_and_its_twin_follows(edit, tmp_path):
    user = edit(piece("workshop", (10, 10)), piece("workshop", (38, 38), angle=180))
    pick(user, "Symmetry", "Half a turn")
    user.click((10, 10))
    user.click("Shape…")
    user.drag((13, 12), (14, 13), (15.1, 12.9))
    user.drag((10, 8), (10, 7), (10, 6))
    assert {*corners(terrain(user)[0])} == {(7, 8), (10, 6), (13, 8), (15, 13), (7, 12)}
    user.click((7, 12))
    user.press("delete")
    assert {*corners(terrain(user)[1])} == {(41, 40), (38, 42), (35, 40), (33, 35)}
    saved = reopened(user, tmp_path)
    assert (saved.terrain, saved.symmetry) == (terrain(user), "rotate")
    user.press("ctrl+z", "ctrl+z")
    assert {*corners(terrain(user)[0])} == {(7, 8), (13, 8), (15, 13), (7, 12)}
    assert "Add a wall" in user.labels
    user.click("Done")
    assert user.screen.board.camera.is_fitted


def test_a_drawn_ruin_has_its_walls_shortened_raised_and_added_to_and_gets_two_floors(edit):
    user = edit()
    user.press("p")
    pick(user, "Kind", "Ruin")
    user.drag((10, 10), (12, 12), (18, 16))
    user.press("s")
    user.click((12, 10.1))
    user.drag((17.875, 16), (17.9, 15), (17.9, 13))
    user.click("Raise")
    user.click("Add a wall")
    user.drag((10, 16), (12, 16), (15, 16))
    enter(user, "Height", "2")
    enter(user, "Length", "4")
    user.click("Add a floor")
    user.click("Cover the whole piece")
    user.click("Add a floor")
    user.drag((8, 9), (12, 12), (15, 13))
    (ruin,) = terrain(user)
    assert [(part.kind, part.height) for part in ruin.parts] == [
        ("wall", 4),
        ("wall", 2),
        ("floor", 3),
        ("floor", 6),
    ]
    assert corners(ruin, ruin.parts[0]) == [(10, 10.125), (17.875, 10.125), (17.875, 13)]
    assert corners(ruin, ruin.parts[1]) == [(10.125, 15.875), (14.125, 15.875)]
    assert ruin.placed(ruin.parts[3].shape).equals(shapely.box(10, 10, 15, 13))
    user.drag((12, 12), (13, 12), (30, 12))
    assert ruin.placed(terrain(user)[0].parts[3].shape).equals(shapely.box(13, 10, 18, 13))
    user.click("Remove the floor")
    assert len(terrain(user)[0].parts) == 3


def test_a_corner_cannot_be_dragged_so_that_the_outline_crosses_itself(edit):
    user = edit(piece("workshop", (10, 10)))
    user.press("s")
    user.click((10, 10))
    user.drag((13, 12), (5, 10))
    assert "crosses itself" in user.reads() and not user.screen.match.can_undo


def test_copies_that_are_selected_together_are_shaped_together(edit):
    user = edit(piece("workshop", (10, 10)), piece("workshop", (30, 30), angle=90), piece("tower", (40, 10)))
    user.press("ctrl+a", "s")
    user.click((13, 12))
    user.press("right", "right")
    assert (14, 12) in corners(terrain(user)[0]) and (28, 34) in corners(terrain(user)[1])
    assert terrain(user)[2] == piece("tower", (40, 10))


def test_the_drawing_tool_stays_in_hand_until_escape(edit):
    user = edit()
    user.press("p")
    user.drag((10, 10), (12, 12), (14, 14))
    user.drag((20, 20), (22, 22), (24, 26))
    user.press("escape")
    user.drag((12, 12), (13, 12), (14, 12))
    assert places(user) == [(14, 12), (22, 23)]


def test_a_group_moves_as_one_is_saved_and_its_copies_and_twins_are_groups_of_their_own(edit, tmp_path):
    user = edit(piece("tower", (5, 5)), piece("tower", (10, 5)))
    user.press("ctrl+a")
    user.click("Group")
    pick(user, "Symmetry", "Half a turn")
    user.press("t", "escape")
    user.drag((5, 5), (5, 8), (5, 10))
    assert places(user) == [(5, 10), (10, 10), (43, 38), (38, 38)]
    user.press("ctrl+d")
    groups = [each.group for each in reopened(user, tmp_path).terrain]
    assert groups[::2] == groups[1::2] and len({*groups} - {None}) == 4
    user.hold("ctrl")
    user.click((5, 10))
    user.let_go("ctrl")
    assert editor_of(user).selection.indexes == [0]
    user.click((10, 10))
    user.click("Ungroup")
    assert [each.group for each in terrain(user)[:4]] == [None] * 4


def test_several_pieces_take_what_is_changed_and_keep_the_rest(edit):
    user = edit(piece("tower", (5, 5)), piece("workshop", (20, 5)))
    user.press("ctrl+a", "return")
    user.fill("Height", "5")
    user.click("Soft")
    user.click("Change")
    assert [(p.title, p.height, p.cover, p.region.area) for p in terrain(user)] == [
        (piece("tower", (0, 0)).title, 5, "soft", 9),
        ("Workshop", 5, "soft", 24),
    ]


def test_a_piece_is_placed_by_one_corner_and_turned_by_a_second(edit):
    user = edit(piece("hab-block", (36, 10)), table="60x44")
    user.click((36, 10))
    user.click("Place by a corner")
    enter(user, "From east", "12")
    enter(user, "From south", "5")
    assert terrain(user)[0].region.bounds == (40, 5, 48, 11)
    user.click((40, 5))
    pick(user, "Measured to", "The west and north edges")
    enter(user, "From north", "35")
    # An 8″ side whose far end is 4″ higher slopes at 30°.
    assert terrain(user)[0].angle == pytest.approx(330)
    assert corners(terrain(user)[0]).count(pytest.approx((48, 5), abs=1e-3)) == 1
    enter(user, "From north", "20")
    assert "cannot swing so far" in user.reads()


def test_a_side_is_dragged_a_corner_removed_by_the_menu_and_a_typed_height_taken_on_done(edit):
    user = edit(piece("workshop", (10, 10), angle=90))
    user.click((10, 10))
    user.press("s")
    user.drag((12, 8.5), (13, 8), (14, 7))
    assert terrain(user)[0].region.bounds == (8, 7, 14, 13)
    user.click((14, 7), button=3)
    user.click("Remove the corner")
    user.fill("Height", "5")
    user.click("Done")
    assert (terrain(user)[0].region.area, terrain(user)[0].height) == (18, 5)
