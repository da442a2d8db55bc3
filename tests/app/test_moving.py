import math
import threading

import pygame
import pytest

from battlemap.app.dialogs.message import Message
from tests.sandbox import DEPOT, GALLERY, HUT, add, block


def near(*values):
    return pytest.approx(values if len(values) > 1 else values[0], abs=0.01)


def thing(user, key="blue-1"):
    return user.screen.state.things[key]


def log(user):
    return [event.text for event in user.screen.match.log()]


def test_a_drag_shows_its_distance_and_moves_the_model_only_when_let_go(play):
    user = play(blue=[(10, 10)])
    user.down((10, 10))
    user.point((13, 14))
    assert "5″ of 4″" in user.reads()
    assert thing(user).at == (10, 10)
    user.up()
    assert thing(user).at == near(13, 14)
    assert log(user)[0] == "Trooper (blue 1) moves 5″"


def test_a_base_outruns_slow_routes_but_is_dropped_with_its_true_one(play, monkeypatch):
    user = play(blue=[(10, 10)])
    user.down((10, 10))
    user.point((13, 14))
    monkeypatch.setattr(user.window.chores, "do", lambda *asked, **how: False)
    user.is_patient = False
    user.point((16, 18))
    assert user.screen.tool.drag.end.at == near(16, 18)
    assert "5″ of 4″" in user.reads()
    user.up()
    assert log(user)[0] == "Trooper (blue 1) moves 10″"


def test_a_waypoint_adds_its_leg(play):
    user = play(blue=[(10, 10)])
    user.down((10, 10))
    user.point((13, 10))
    user.press("space")
    user.point((13, 14))
    assert "7″ of 4″" in user.reads()


def test_a_drag_goes_round_a_building(play):
    user = play(DEPOT, blue=[(16, 24)])
    user.drag((16, 24), (32, 24))
    # Two tangents of √(32 − ¼), the side of 8, and two arcs of ½ × (45° + asin(½ / √32)).
    assert 2 * math.sqrt(31.75) + 8 + math.pi / 4 + math.asin(0.5 / math.sqrt(32)) == near(20.14)
    assert log(user)[0].endswith("moves 20.1″")


def test_ctrl_lifts_a_model_straight_over(play):
    user = play(DEPOT, blue=[(16, 24)])
    user.hold("ctrl")
    user.drag((16, 24), (32, 24))
    assert log(user)[0].endswith("lifted 16″")


def test_escape_abandons_a_drag(play):
    user = play(blue=[(10, 10)])
    before = user.screen.state
    user.down((10, 10))
    user.point((15, 10))
    user.press("escape")
    user.up()
    assert user.screen.state is before


@pytest.mark.slow
@pytest.mark.parametrize(("modifier", "east"), [(None, 14), ("shift", 13.85)])
def test_a_base_snaps_into_contact_unless_shift_is_held(play, modifier, east):
    user = play(blue=[(10, 10)], orange=[(15, 10)])
    user.down((10, 10))
    if modifier:
        user.hold(modifier)
    user.point((13.85, 10))
    assert ("In contact" in user.reads()) == (modifier is None)
    user.up()
    assert thing(user).at == near(east, 10)


def test_a_base_dropped_on_another_ends_beside_it(play):
    user = play(blue=[(10, 10), (15, 10)])
    user.drag((10, 10), (14.7, 10))
    assert thing(user).at[0] == near(14)
    assert math.dist(thing(user).at, (15, 10)) == near(1)


def test_a_base_dragged_against_a_building_stays_on_the_ground(play):
    user = play(DEPOT, blue=[(16, 24)])
    user.drag((16, 24), (19.9, 24))
    assert (*thing(user).at, thing(user).level) == near(19.5, 24, 0)


def test_a_boxed_group_moves_in_formation_as_one_step(play):
    user = play(blue=[(10, 10), (12, 10), (30, 10)])
    user.drag((8, 8), (14, 12))
    assert user.screen.selection == ["blue-1", "blue-2"]
    user.drag((10, 10), (13, 14))
    assert [model.at for model in user.screen.state.models] == [near(13, 14), near(15, 14), (30, 10)]
    user.press("ctrl+z")
    assert [model.at for model in user.screen.state.models] == [(10, 10), (12, 10), (30, 10)]


def test_a_run_of_nudges_is_one_line_of_the_log_and_one_undo(play):
    user = play(blue=[(10, 10)])
    user.click((10, 10))
    user.press("right", "right", "right", "shift+right")
    assert thing(user).at == near(11.3, 10)
    assert log(user) == ["Trooper (blue 1) is nudged 1.3″", "Trooper (blue 1) is placed"]
    user.press("ctrl+z")
    assert thing(user).at == (10, 10)


def test_a_nudged_group_stops_at_a_wall_in_formation_and_says_why(play):
    user = play(DEPOT, blue=[(19.2, 24), (17, 24)])
    user.press("ctrl+a", "shift+right", "shift+right")
    assert [(*model.at, model.level) for model in user.screen.state.models] == [
        near(19.5, 24, 0),
        near(17.3, 24, 0),
    ]
    assert "Depot is in the way of Trooper (blue 1)" in user.reads()


def test_keys_and_the_handle_turn_a_model(play):
    user = play(blue=[(10, 10)])
    user.click((10, 10))
    user.drag((10, 10.5 + user.screen.board.size * 1.1), (15, 10))
    assert thing(user).facing == 0
    user.press("q", "q", "q", "e")
    assert thing(user).facing == 30
    assert log(user)[:2] == ["Trooper (blue 1) is turned 30° left", "Trooper (blue 1) is turned to face east"]


@pytest.mark.slow
def test_a_long_base_in_an_alley_is_refused_a_turn(play):
    user = play(block("building", 0, 0, 9.4, 30), block("building", 10.6, 0, 20, 30))
    add(user.screen.match, "blue", (10, 10), base="rect:4x1")
    user.press("ctrl+a", "q")
    assert (thing(user).facing, thing(user).level) == (90, 0)
    assert "has no room to turn" in user.reads()


@pytest.mark.slow
def test_floors_are_offered_beside_a_base_that_is_dropped_under_one(play):
    user = play(GALLERY, blue=[(11, 27)])
    user.drag((11, 27), (11, 33))
    assert thing(user).level == 0
    assert math.dist(user.pixel("3″ up"), user.pixel((11, 33))) < 100
    user.click("3″ up")
    assert thing(user).level == 3
    user.press("page down")
    assert thing(user).level == 0


def test_a_drag_can_aim_for_an_upper_floor_and_pays_for_the_climb(play):
    user = play(GALLERY, blue=[(11, 27)])
    user.down((11, 27))
    user.point((11, 33))
    user.press("page up")
    assert "9″ of 4″, with 3″ climbing" in user.reads()
    user.up()
    assert thing(user).level == 3


@pytest.mark.slow
def test_a_shut_room_needs_its_door_opened(play):
    user = play(HUT, blue=[(38, 26)])
    user.down((38, 26))
    user.point((38, 34))
    assert "no way there" in user.reads()
    user.press("escape")
    user.up()
    user.click((38, 30))
    user.drag((38, 26), (38, 34))
    assert log(user)[:2] == ["Trooper (blue 1) moves 8″", "A door of Hut is opened"]


def test_a_base_is_said_to_be_wholly_in_its_zone_or_not(play):
    user = play(scenario="pillage", blue=[(5.5, 12)])
    user.click((5.5, 12))
    assert "Its zone" in user.reads()
    assert "not wholly in" not in user.reads()
    user.press("right")
    assert "not wholly in" in user.reads()
    assert "out of zone" in user.reads()


@pytest.mark.slow
@pytest.mark.parametrize(("typed", "shape"), [("40mm", "round"), ("75x42mm", "oval"), ("rect:3x1", "rect")])
def test_any_model_can_be_added(play, typed, shape):
    user = play()
    user.click("Add a model…")
    user.type("Ogre")
    user.click("Green")
    user.fill("Base: round, oval as 75x42mm, or rect:3x1", typed)
    user.press("return")
    (model,) = user.screen.state.models
    assert (model.name, model.side, model.base.shape) == ("Ogre", "green", shape)


def test_a_base_that_makes_no_sense_keeps_the_dialog_open(play):
    user = play()
    user.press("a")
    user.fill("Base: round, oval as 75x42mm, or rect:3x1", "enormous")
    user.press("return")
    assert "enormous" in user.screen.error


def test_a_sample_force_can_be_added(play):
    user = play()
    user.click("+ Force")
    user.click(next(label for label in user.labels if label.startswith("City Watch: 9 models")))
    user.click("Orange")
    assert [model.side for model in user.screen.state.models] == ["orange"] * 9


@pytest.mark.slow
def test_on_a_hex_map_a_drag_counts_hexes_and_ends_in_the_middle_of_one(play):
    user = play(scenario="a-path-to-victory")
    hexes = user.screen.state.scene.hexes
    start = hexes.centre(hexes.hex_at((16, 10)))
    end = start[0] + 3 * hexes.grid.across, start[1]
    add(user.screen.match, "blue", start)
    user.down(start)
    user.point((end[0] + 0.2, end[1] - 0.2))
    assert "3 hexes" in user.reads()
    user.up()
    assert thing(user).at == near(*end)


@pytest.mark.slow
@pytest.mark.parametrize("interruption", ["a dialog", "another window"])
def test_a_drag_that_is_interrupted_leaves_no_trace(play, interruption):
    user = play(blue=[(10, 10)])
    table, before = user.screen, user.screen.state
    user.down((10, 10))
    user.point((15, 10))
    if interruption == "a dialog":
        user.post(pygame.DROPFILE, file="missing.battlemap")
        assert isinstance(user.screen, Message)
    else:
        user.post(pygame.WINDOWFOCUSLOST)
    user.up()
    assert table.state is before
    assert not table.tool.is_busy


def test_a_drag_does_not_wait_for_the_routes_to_be_worked_out(play):
    user = play(DEPOT)
    user.is_patient, gate = False, threading.Event()
    user.window.worker.start(lambda: gate.wait(30))
    add(user.screen.match, "blue", (16, 24))
    user.down((16, 24))
    user.point((32, 24))
    shown = user.reads()
    gate.set()
    assert "16″ · finding the way" in shown
    assert "Working…" in shown
    user.let_the_worker_finish()
    assert "20.1″ of 4″" in user.reads()


def test_zoom_keeps_the_inch_under_the_pointer_and_f_fits_again(play):
    user = play()
    fitted, pixel = user.screen.board.lens, user.pixel((12, 30))
    user.scroll((12, 30), 4)
    assert user.screen.board.lens.scale == near(fitted.scale * 1.15**4)
    assert user.pixel((12, 30)) == near(*pixel)
    user.press("f")
    assert user.screen.board.lens == fitted


def test_a_trackpad_pans_by_space_and_drag_or_with_two_fingers(play):
    user = play(blue=[(24, 24)])
    target = user.pixel((28, 24))
    user.hold("space")
    user.drag((24, 24), (28, 24))
    user.let_go("space")
    assert user.pixel((24, 24)) == near(*target)
    assert thing(user).at == (24, 24)
    user.scroll((24, 24), 0, across=2)
    assert user.pixel((24, 24)) == near(target[0] - 80, target[1])
