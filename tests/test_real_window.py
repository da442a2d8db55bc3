"""One sitting from start to finish, in a real X window with a real mouse and keyboard."""

import os
import select
import shutil
import subprocess
import sys
import time

import numpy as np
import pygame
import pytest

from battlemap.app.ui import theme
from battlemap.draw.models.role_icons import LEADERS_STAR
from battlemap.files.autosaves import autosaves
from battlemap.files.formats.saves import load_match
from battlemap.geometry.ranges import distance
from battlemap.model.game.things import Tape

PATIENCE = 120
WIDTH, HEIGHT = 1280, 720
BOARD = np.s_[240:960, 60:690]
"""The pixels between the panels."""


class Desk:
    """A private X display, whose pixels Xvfb keeps in a file."""

    def __init__(self, display, folder):
        self.folder, self.program = folder, None
        self.environment = os.environ | {
            "DISPLAY": f":{display}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }

    def do(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=PATIENCE
        ).stdout

    def until(self, what, find):
        deadline = time.monotonic() + PATIENCE
        while not (found := find()):
            assert self.program.poll() is None, f"the program ended before {what}"
            assert time.monotonic() < deadline, f"gave up waiting for {what}"
            time.sleep(0.2)
        return found

    def pixels(self):
        """By x, y and red, green, blue."""
        raw = np.memmap(self.folder / "Xvfb_screen0", np.uint8, "r")[-4 * WIDTH * HEIGHT :]
        return raw.reshape(HEIGHT, WIDTH, 4)[:, :, 2::-1].swapaxes(0, 1)

    def leaders(self):
        """The middles of the westernmost and the easternmost star on the board, once there are two."""
        same = (self.pixels()[BOARD] == pygame.Color(LEADERS_STAR.fill)[:3]).all(axis=2)
        solid = np.lib.stride_tricks.sliding_window_view(same, (3, 3)).all(axis=(2, 3))
        spots = (np.argwhere(solid) + np.array([BOARD[0].start + 1, BOARD[1].start + 1])).tolist()
        return (spots[0], spots[-1]) if spots and spots[-1][0] - spots[0][0] > 100 else None

    def drag(self, start, end):
        self.do("mousemove", *start, "mousedown", 1, "mousemove", *end, "mouseup", 1)

    def name_file(self, name):
        """Once the dialog has dimmed the window, its field has the keyboard."""
        self.until("a dialog", lambda: self.pixels()[2, 2].sum() < 60)
        self.do("key", "ctrl+a")
        self.do("type", name)
        self.do("key", "Return")
        self.until(name, (self.folder / name).exists)
        self.until("the dialog to close", lambda: self.pixels()[2, 2].sum() > 60)


@pytest.fixture
def desk(tmp_path):
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"a real window needs {' and '.join(missing)}")
    screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", str(tmp_path)]
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert select.select([server.stdout], [], [], PATIENCE)[0], "Xvfb did not start"
            desk = Desk(int(server.stdout.readline()), tmp_path)
            with subprocess.Popen(
                [sys.executable, "-m", "battlemap"], cwd=tmp_path, env=desk.environment
            ) as desk.program:
                try:
                    yield desk
                finally:
                    desk.program.kill()
        finally:
            server.terminate()


@pytest.mark.slow
def test_a_newcomer_opens_a_scenario_moves_measures_saves_and_exports(desk, tmp_path):
    window = desk.until("a window", lambda: desk.do("search", "--onlyvisible", "--class", ".").split())[-1]
    desk.do("windowmove", window, 0, 0, "windowfocus", "--sync", window)
    desk.until("the library", lambda: desk.pixels()[2, 2].sum() > 60)
    desk.do("type", "pillage")
    desk.do("key", "Return", "t")
    # Only the table has a row of tools, of which the first is lit.
    desk.until(
        "the table",
        lambda: tuple(desk.pixels()[120, 102]) == pygame.Color(theme.PALETTES["dark"][theme.CHOSEN])[:3],
    )
    (x, y), orange = desk.until("the two leaders", desk.leaders)

    desk.drag((x, y), (x - 24, y))
    desk.until("the autosave of the move", autosaves)
    desk.do("key", "m")
    desk.drag((x - 24, y), orange)
    desk.do("key", "Return", "ctrl+s")
    desk.name_file("friday.battlemap")
    desk.do("key", "ctrl+e")
    desk.name_file("friday.png")
    desk.do("key", "ctrl+q")
    assert desk.program.wait(PATIENCE) == 0

    match = load_match(tmp_path / "friday.battlemap")
    (tape,) = (thing for thing in match.state.things.values() if isinstance(thing, Tape))
    moved, target = match.state.things[tape.start], match.state.things[tape.end]
    assert (match.state.scene.title, moved.side, target.side) == ("Pillage", "blue", "orange")
    assert next(match.log()).text == f"Measured: {round(distance(moved.figure, target.figure), 2):g}″"
    match.undo()
    match.undo()
    before = match.state.things[moved.id]
    # The table is about 576 pixels wide, so 24 of them are 2″.
    assert (before.at[0] - moved.at[0], before.at[1] - moved.at[1]) == pytest.approx((2, 0), abs=0.2)
    assert min(pygame.image.load(tmp_path / "friday.png").size) > 800
