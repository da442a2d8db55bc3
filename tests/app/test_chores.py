"""The slow parts of a drag take turns, and end as if they had all been done at once."""

import random

import pygame
import pytest

from battlemap.app.shell.chores import Chores


def frames_of(costs, count):
    """Which chores each frame does, by a clock that only they move."""
    now, frames = [0.0], []
    chores = Chores(lambda: now[0])

    def work(name):
        now[0] += costs[name]

    for _ in range(count):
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
