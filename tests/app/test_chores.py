"""The slow parts of a drag take turns, and end as if they had all been done at once."""

import random
from functools import partial
from itertools import count

import pygame
import pytest

from battlemap.app.board.board import BoardView
from battlemap.app.shell.chores import Chores, Gradual
from tests.app.openings import free_table, game_in_phases
from tests.sandbox import DEPOT


def frames_of(costs, length):
    """Which chores each frame does, by a clock that only they move."""
    now, frames = [0.0], []
    chores = Chores(lambda: now[0])

    def work(name):
        now[0] += costs[name]

    for _ in range(length):
        chores.begin_frame()
        frames.append([name for name in costs if chores.do(name, lambda name=name: work(name))])
    return frames


def test_quick_chores_are_all_done_in_every_frame():
    assert frames_of({"route": 0.001, "shading": 0.001}, 5) == [["route", "shading"]] * 5


def test_slow_chores_take_a_frame_each():
    turns = [["route"], ["shading"], ["marks"]]
    assert frames_of({"route": 0.01, "shading": 0.01, "marks": 0.01}, 9) == turns * 3


@pytest.mark.parametrize("seed", range(5))
def test_no_chore_is_ever_more_than_three_frames_behind(seed):
    chance = random.Random(seed)
    costs = {name: chance.choice([0.0005, 0.003, 0.1]) for name in "abcdef"}
    frames = frames_of(costs, 40)
    for first in range(37):
        assert {name for frame in frames[first : first + 4] for name in frame} == set(costs)


def test_slow_steps_take_two_frames_and_neither_they_nor_the_shading_fall_further_behind():
    now, shown, longest = [0.0], {"route": 0, "shading": 0}, 0.0
    chores = Chores(lambda: now[0])

    def route(frame):
        for _ in range(4):
            now[0] += 0.002
            yield
        shown["route"] = frame

    def shade(frame):
        now[0] += 0.004
        shown["shading"] = frame

    for frame in range(30):
        chores.begin_frame()
        began = now[0]
        chores.do("route", partial(route, frame), needs_two=True)
        chores.do("shading", partial(shade, frame))
        longest = max(longest, now[0] - began)
        assert frame - min(shown.values()) <= 3
    assert longest < 0.007


def test_a_chore_that_is_asked_for_twice_in_a_frame_is_done_once():
    chores, done = Chores(lambda: 0.0), []
    for frame in range(3):
        chores.begin_frame()
        for _ in range(2):
            chores.do("shading", partial(done.append, frame))
    assert done == [0, 1, 2]


def test_a_route_that_is_suddenly_slow_has_two_frames_to_itself_though_panels_are_waiting():
    now, chance = [0.0], random.Random(1)
    chores = Chores(lambda: now[0])

    def spend(seconds):
        now[0] += seconds

    def route():
        for _ in range(chance.choice([1, 1, 1, 10])):
            yield spend(0.001)

    for _ in range(200):
        chores.begin_frame()
        began = now[0]
        chores.do("route", route, needs_two=True)
        chores.do("shading", partial(spend, 0.004))
        chores.do("panels", partial(spend, 0.004), patience=8)
        assert now[0] - began < 0.0085  # Two steps or three, then the rest, with nothing beside them.


def test_unhurried_work_gets_done_however_busy_the_frames_and_at_once_in_a_hurry():
    now = [0.0]
    chores = Chores(lambda: now[0])

    def spend(seconds):
        now[0] += seconds

    def counting(to):
        for _ in range(to):
            yield spend(0.002)
        return to

    answer, news = Gradual(chores), []
    assert answer.get("six", lambda: counting(6), hurry=False) is None
    for _ in range(20):
        chores.begin_frame()
        chores.do("shading", lambda: spend(0.01))
        news.append(chores.use_spare_time(is_idle=False))
    assert news.count(True) == 1
    assert answer.get("six", lambda: counting(0), hurry=False) == 6
    assert answer.get("nine", lambda: counting(9), hurry=False) is None
    assert answer.get("nine", lambda: counting(0), hurry=True) == 9


def test_unhurried_work_and_a_patient_chore_do_not_wait_for_each_other_for_ever_in_slow_frames():
    now, marked = [0.0], []
    chores = Chores(lambda: now[0])

    def spend(seconds):
        now[0] += seconds

    chores.unhurried["search"] = (spend(0.002) for _ in range(10))
    for frame in range(30):
        chores.begin_frame()
        spend(0.02 if frame else 0.001)
        marked.append(chores.do("marks", partial(spend, 0.01), patience=8))
        chores.use_spare_time(is_idle=False)
    assert not chores.unhurried
    assert all(marked[-5:])


@pytest.mark.parametrize("keys", [(), ("l", "g")])
def test_a_frame_painted_over_the_last_is_the_same_as_one_drawn_afresh(play, monkeypatch, keys):
    user = play(DEPOT, blue=[(16, 24), (17, 21), (15, 27)], orange=[(18, 30), (30, 24), (14, 19)])
    user.press(*keys)
    user.window.notices.hide_notice()
    user.down((16, 24))
    monkeypatch.setattr(user.window.chores, "_has_room_for", lambda chore: True)
    canvas, board = user.window.canvas, user.screen.board
    for stop in [(17, 21.2), (18, 29), (24, 24), (1, 47)]:
        user.point(stop)
        user.is_patient = False
        user.point(stop)
        assert canvas.is_kept
        quick = pygame.image.tobytes(canvas.surface, "RGB")
        user.screen.board = BoardView(user.window)
        user.screen.board.camera = board.camera
        user.window.draw()
        assert quick == pygame.image.tobytes(canvas.surface, "RGB")
        user.screen.board, user.is_patient = board, True


def test_a_board_of_which_only_the_changes_are_painted_keeps_no_stale_pixel(play, monkeypatch):
    """The chores take turns, so the shading, the rings and the path change in different frames."""
    user = play(DEPOT, blue=[(16, 24), (17, 21), (15, 27)], orange=[(18, 30), (30, 24), (14, 19), (33, 27)])
    user.press("l", "g", "=")  # Zoomed in, a button lies over the board.
    user.let_time_pass(1)
    user.window.notices.hide_notice()
    user.down((16, 24))
    user.is_patient, chance = False, random.Random(1)
    canvas, chores = user.window.canvas, user.window.chores
    chores._clock = partial(next, count(0, 0.003))
    board = canvas.surface.subsurface(canvas.pixels(user.screen.board.camera.rect))
    for moves in (4, 5, 6, 7):
        for _ in range(moves):
            user.point((chance.uniform(12, 36), chance.uniform(17, 31)))
        with monkeypatch.context() as patch:
            patch.setattr(chores, "do", lambda *asked, **how: False)
            patch.setattr(chores, "unhurried", {})
            user.point((chance.uniform(12, 36), chance.uniform(17, 31)))
            assert canvas.is_kept
            quick = pygame.image.tobytes(board, "RGB")
            user.window.draw()
        assert quick == pygame.image.tobytes(board, "RGB")


@pytest.mark.parametrize(("opening", "keys"), [(free_table, "vlg"), (free_table, "r"), (game_in_phases, "")])
def test_a_wandering_pointer_leaves_the_same_picture_and_controls_as_a_whole_frame(
    launch, tmp_path, opening, keys
):
    user = launch(size=(1280, 720))
    opening(user, tmp_path)
    user.wait()
    user.press(*keys)
    window, canvas, models = user.window, user.window.canvas, user.screen.state.troops()
    user.screen.selection.set(models[0])
    user.let_time_pass(60)

    def shown():
        controls = sorted((spot.label, *spot.rect) for spot in canvas.hotspots)
        return pygame.image.tobytes(canvas.surface, "RGB"), controls

    for stops in ([models[1].at, models[-1].at], ["Help", models[1].at, (5, 5)], [(6, 6), "Help"]):
        user.wait()
        for pixel in [user.pixel(stop) for stop in stops]:
            user._move_to(pixel)
        assert canvas.is_kept
        quick = shown()
        window.draw()
        assert quick == shown()


def test_the_reach_of_the_model_under_the_pointer_is_ready_when_it_is_picked_up(play, monkeypatch):
    user = play(DEPOT, blue=[(16, 24)])
    user.press("g")
    user.point((16, 24))
    monkeypatch.setattr("battlemap.geometry.paths.moves.reached", None)
    user.down((16, 24))
    assert user.screen.reach.shading(1)


def test_the_graph_of_routes_is_whole_before_a_drag_needs_it(play):
    screen = play(DEPOT, blue=[(16, 24)]).screen
    (model,) = screen.state.models
    assert screen.ways.are_ready(screen.state, model)
    assert "network" in vars(screen.state.scene.field.ground.floors(model.figure))


def test_in_a_crowd_the_first_to_be_judged_are_those_that_have_come_into_sight(play):
    """The nearer twenty stay behind the depot, and the viewer steps out to see the far one."""
    hidden = [(29 + 1.2 * (n // 4), 22.2 + 1.2 * (n % 4)) for n in range(20)]
    user = play(DEPOT, blue=[(19, 24)], orange=[*hidden, (40, 31)])
    user.press("l")
    user.window.chores._clock = lambda: 0.0
    user.down((19, 24))
    user.is_patient = False
    user.point((19, 29))
    state = user.screen.tool.preview(user.screen.state)
    assert "orange-21" in user.screen.sight._glance._sighting.seen
    assert user.screen.sight.looking.enemies_seen(state, [state.things["blue-1"]]) == {"orange-21"}


def test_a_drag_that_rests_stops_drawing(play, monkeypatch):
    user = play(blue=[(10, 10)], orange=[(20, 20)])
    user.press("l", "g")
    user.down((10, 10))
    user.point((13, 14))
    for _ in range(8):
        user.window.step()
    frames = []
    monkeypatch.setattr(user.window, "draw", lambda **how: frames.append(how))
    user.window.step()
    assert frames == []


def test_a_resting_drag_shows_what_one_that_went_straight_there_shows(play):
    """Forty enemies are more than one frame judges, and the range puts some of them out of sight."""

    def board_after(*stops):
        user = play(blue=[(4, 20)], orange=[(2 + 2 * (n % 20), 26 + 3 * (n // 20)) for n in range(40)])
        user.press("l", "g")
        user.screen.sight._set("max_range", 12.0)
        user.down((4, 20))
        user.is_patient = False
        for stop in stops:
            user.point(stop)
        for _ in range(12):
            user.let_the_worker_finish()
            user.window.step()
        state = user.screen.tool.preview(user.screen.state)
        viewer = state.things["blue-1"]
        seen = {enemy.id for enemy in user.screen.sight.seen(state)}
        assert seen == user.screen.sight.looking.enemies_seen(state, [viewer])
        assert 16 < len(seen) < 40
        canvas = user.window.canvas
        board = canvas.surface.subsurface(canvas.pixels(user.screen.board.camera.rect))
        return pygame.image.tobytes(board, "RGB")

    assert board_after(*((x, 20) for x in range(6, 31, 2))) == board_after((30, 20))
