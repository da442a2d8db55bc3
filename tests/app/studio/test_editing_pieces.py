import pygame
import pytest

from battlemap.files.own_terrain import own_pieces
from tests.app.studio.tables import editor_of, enter, pick, piece, places, terrain


def test_a_piece_dragged_from_the_palette_lands_with_its_corners_on_half_inches(edit):
    user = edit()
    user.drag("Hab block", (10, 10), (20.1, 14.9))
    assert [(each.piece, each.region.bounds) for each in terrain(user)] == [("hab-block", (16, 12, 24, 18))]


def test_a_piece_found_by_searching_is_turned_in_the_hand_and_placed_twice(edit):
    user = edit()
    user.press("ctrl+f")
    user.type("workshop")
    assert "Hab block" not in user.labels
    user.press("return", "r")
    user.hold("ctrl")
    user.click((10, 10))
    user.let_go("ctrl")
    user.click((30, 10))
    user.click((40, 40))
    assert [each.region.bounds for each in terrain(user)] == [(8, 7, 12, 13), (28, 7, 32, 13)]


def test_the_palette_is_narrowed_by_kind_and_by_theme(edit):
    user = edit()
    pick(user, "Filter by kind", "Ruin")
    assert "Corner ruin" in user.labels and "Hab block" not in user.labels
    pick(user, "Filter by theme", "Sea")
    assert "No piece matches" in user.reads()


def test_a_drag_is_one_step_to_undo_and_escape_leaves_no_trace(edit):
    user = edit(piece("workshop", (10, 10)))
    user.drag((10, 10), (14, 12), (20, 30), (30.1, 19.9))
    assert places(user) == [(30, 20)]
    user.press("ctrl+z")
    assert places(user) == [(10, 10)]
    user.down((10, 10))
    user.point((25, 25))
    user.press("escape")
    user.up()
    assert places(user) == [(10, 10)] and not user.screen.match.can_undo


def test_shift_turns_snapping_off(edit):
    user = edit(piece("workshop", (10, 10)))
    user.down((10, 10))
    user.point((15, 15))
    user.hold("shift")
    user.point((20.13, 20.21))
    user.up()
    assert places(user) == [pytest.approx((20.13, 20.21), abs=1e-3)]


def test_a_piece_cannot_be_dragged_off_the_table(edit):
    user = edit(piece("tower", (10, 10)))
    user.drag((10, 10), (5, 10), (-9, 10))
    assert places(user) == [(0, 10)]


def test_the_handle_turns_a_piece_in_steps_of_fifteen_degrees(edit):
    user = edit(piece("workshop", (20, 20)))
    user.click((20, 20))
    user.drag((20, 22 + 1.5 * user.screen.board.size), (18, 24), (15, 28.4))
    assert (terrain(user)[0].angle, places(user)) == (30, [(20, 20)])


@pytest.mark.slow
def test_a_place_and_an_angle_can_be_typed(edit):
    user = edit(piece("workshop", (10, 10)))
    user.click((10, 10))
    user.fill("Centre, east", "20")
    user.press("tab")
    user.type("15")
    user.press("tab")
    user.type("30")
    user.press("return")
    corners = {(round(x, 2), round(y, 2)) for x, y in terrain(user)[0].region.exterior.coords}
    assert corners == {(18.40, 11.77), (23.60, 14.77), (21.60, 18.23), (16.40, 15.23)}


@pytest.mark.slow
@pytest.mark.parametrize(("typed", "reason"), [("far", "not a length"), ("60", "off the table")])
def test_a_typed_place_that_will_not_do_is_refused_with_its_reason(edit, typed, reason):
    user = edit(piece("workshop", (10, 10)))
    user.click((10, 10))
    enter(user, "Centre, east", typed)
    assert reason in user.reads() and places(user) == [(10, 10)]


@pytest.mark.slow
def test_several_pieces_are_boxed_lined_up_and_spaced_out(edit):
    user = edit(*(piece("tower", at) for at in [(10, 10), (14, 13), (30, 16), (40, 40)]))
    user.drag((2, 2), (10, 4), (20, 20))
    user.hold("shift")
    user.click((30, 16))
    user.let_go("shift")
    pick(user, "Line up…", "South sides")
    pick(user, "Line up…", "West to east")
    assert places(user) == [(10, 10), (20, 10), (30, 10), (40, 40)]


def test_a_locked_piece_is_neither_dragged_nor_removed(edit):
    user = edit(piece("tower", (10, 10)), piece("tower", (30, 30)))
    user.click((10, 10))
    user.press("l")
    user.drag((10, 10), (12, 12), (20, 20))
    user.press("ctrl+a", "delete")
    assert places(user) == [(10, 10)]


def test_keys_duplicate_mirror_and_nudge(edit):
    user = edit(piece("workshop", (10, 10)))
    user.click((10, 10))
    user.press("ctrl+d", "m", "up")
    assert [(each.at, each.mirror) for each in terrain(user)] == [((10, 10), False), ((16, 10.5), True)]


@pytest.mark.slow
def test_under_symmetry_twins_come_move_and_go_together(edit):
    user = edit()
    pick(user, "Symmetry", "Half a turn")
    user.drag("Hab block", (12, 12), (10, 12))
    assert places(user) == [(10, 12), (38, 36)]
    user.drag((38, 36), (36, 36), (30, 40))
    assert places(user) == [(18, 8), (30, 40)]
    user.press("delete")
    assert places(user) == []
    user.press("ctrl+z")
    assert places(user) == [(18, 8), (30, 40)]


@pytest.mark.slow
def test_a_drawn_room_gets_a_height_and_a_door_and_is_kept_for_next_time(edit):
    user = edit()
    user.press("p")
    pick(user, "Kind", "Room")
    user.drag((10, 10), (12, 12), (17, 15))
    user.press("d")
    user.click((13.5, 10))
    user.press("v", "return")
    user.type("Chapel of ease")
    user.fill("Height", "5")
    user.click("Soft")
    user.click("Keep in my catalogue")
    kept = own_pieces().by_id["my-chapel-of-ease"]
    assert (kept.kind, kept.height, kept.cover) == ("room", 5, "soft")
    assert (kept.region.bounds, [door.at for door in kept.doors]) == ((-3.5, -2.5, 3.5, 2.5), [(0, -2.5)])
    assert terrain(user)[0].region.bounds == (10, 10, 17, 15)
    assert "Chapel of ease" in edit().labels


def test_a_wall_is_drawn_click_by_click(edit):
    user = edit()
    user.press("w")
    for at in [(10, 10), (20, 10), (30, 30)]:
        user.click(at)
    user.press("backspace")
    user.click((20, 16), double=True)
    (wall,) = terrain(user)
    assert [wall.on_table(point) for point in wall.line] == [(10, 10), (20, 10), (20, 16)]


def test_an_outline_that_crosses_itself_is_refused_and_can_be_mended(edit):
    user = edit()
    user.press("p")
    for at in [(10, 10), (20, 10), (10, 20), (20, 20)]:
        user.click(at)
    user.press("return")
    assert "crosses itself" in user.reads() and not terrain(user)
    user.press("backspace", "return")
    assert terrain(user)[0].region.area == 50


def test_a_smaller_table_says_what_fell_off(edit):
    user = edit(piece("tower", (10, 10)), piece("tower", (40, 40)))
    user.press("n")
    user.type("Back room")
    user.click("30″ × 22″")
    user.press("return")
    layout = editor_of(user).layout
    assert (layout.name, layout.table.size, places(user)) == ("Back room", (30, 22), [(10, 10)])
    assert "1 piece fell off" in user.reads()


@pytest.mark.slow
def test_the_patched_picture_after_a_drop_is_the_one_painted_afresh(edit):
    others = piece("ruin-corner", (30, 30)), piece("woods-small", (24, 20))
    user = edit(piece("workshop", (10, 10)), *others, scenario="pillage")
    user.drag((10, 10), (15, 15), (26, 24))
    user.press("escape")

    def picture(user):
        user.point("Help")
        return pygame.surfarray.array3d(user.window.canvas.surface.subsurface(user.screen.board.camera.rect))

    patched, fresh = picture(user), picture(edit(*terrain(user), scenario="pillage"))
    assert (abs(patched.astype(int) - fresh).max(axis=2) > 40).sum() < 50
