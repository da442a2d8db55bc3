"""Uses the window at random. `python -m tests.app.monkey SEED STEPS` runs it for longer than the tests do."""

import itertools
import os
import random
import sys
import tempfile

import pygame

from battlemap.app.dialogs.files import FileDialog
from battlemap.app.dialogs.progress import Progress
from battlemap.app.table.screen import TableScreen
from battlemap.app.workbench import Workbench
from battlemap.geometry.ranges import overlaps
from tests.app.user import User

TEXTS = (
    "",
    "0",
    "-3",
    "2.5",
    "30mm",
    "75x42mm",
    "rect:9x7",
    "2d6+1",
    "1e9",
    "nan",
    "½ <é>",
    "pillage",
    "x" * 200,
)
SIZES = ((1280, 720), (1600, 960), (1400, 1000))
KEY_NAMES = {"pageup": "page up", "pagedown": "page down", "plus": "="}


class Monkey:
    def __init__(self, user, seed):
        self.user, self.chance, self.visited = user, random.Random(seed), set()

    def play(self, steps):
        for _ in range(steps):
            user = self.user
            self.visited.add(type(user.screen).__name__)
            if isinstance(user.screen, Progress):
                user.press("escape")
            elif isinstance(user.screen, FileDialog):
                self._file()
            else:
                moves = [self._control, self._key, self._type, self._fidget, self._gesture]
                self.chance.choices(moves, [5, 5, 1, 1, 10 * isinstance(user.screen, Workbench)])[0]()
            self._check()

    def _file(self):
        """Never browses, so that whatever it writes stays in its own folder."""
        dialog = self.user.screen
        if type(dialog) is FileDialog and self.chance.random() < 0.5:
            self.user.fill("File name", self.chance.choice(["one", "two"]) + dialog.suffixes[0])
            self.user.press("return")
        if self.user.screen is dialog:
            self.user.press("escape")

    def _control(self):
        labels = [label for label in self.user.labels if label != "board"]
        if labels:
            self.user.click(self.chance.choice(labels))

    def _key(self):
        keys = [key for action in self.user.screen.actions() for key in action.keys.split()] or ["escape"]
        *modifiers, name = self.chance.choice(keys).split("+")
        self.user.press("+".join([*modifiers, KEY_NAMES.get(name, name)]))

    def _type(self):
        if fields := self.user.window.canvas.fields:
            self.user.window.canvas.focus = self.chance.choice(fields)
            self.user.press("ctrl+a")
            self.user.type(self.chance.choice(TEXTS))
            self.user.press("return")

    def _fidget(self):
        user, fidget = self.user, self.chance.choice(["resize", "wait", "scroll", "look away"])
        if fidget == "resize":
            user.window.display.size = self.chance.choice(SIZES)
            user.post(pygame.WINDOWRESIZED)
        elif fidget == "wait":
            user.let_time_pass(10)
        elif fidget == "scroll":
            up = self.chance.randint(-5, 5)
            user.post(pygame.MOUSEWHEEL, x=0, y=up, precise_x=0, precise_y=up)
        else:
            user.post(pygame.WINDOWFOCUSLOST)

    def _gesture(self):
        user, chance = self.user, self.chance
        board, state = user.screen.board, user.screen.state
        width, depth = state.scene.table.size

        def go_somewhere():
            places = [model.at for model in state.models if chance.random() < 0.7]
            anywhere = chance.uniform(-1, width + 1), chance.uniform(-1, depth + 1)
            x, y = board.lens.pixel(chance.choice(places) if places and chance.random() < 0.6 else anywhere)
            inside = board.canvas.pixels(board.camera.rect).inflate(-4, -4)
            user.at = min(max(x, inside.left), inside.right), min(max(y, inside.top), inside.bottom)
            user.post(pygame.MOUSEMOTION, pos=user.at, rel=(0, 0), buttons=(0, 0, 0))

        screen, button = user.screen, chance.choices([1, 3], [8, 1])[0]
        modifier = chance.choices([None, "shift", "ctrl"], [6, 1, 1])[0]
        if modifier:
            user.hold(modifier)
        go_somewhere()
        user.post(pygame.MOUSEBUTTONDOWN, pos=user.at, button=button)
        for _ in range(chance.randint(0, 3)):
            go_somewhere()
            if chance.random() < 0.2 and user.screen is screen:
                user.press(chance.choice(["space", "escape", "page up", "delete", "m", "f1"]))
        user.up(button)
        if modifier:
            user.let_go(modifier)

    def _check(self):
        if type(self.user.screen) is TableScreen:
            assert not self.user.screen.tool.is_busy
            state = self.user.screen.state
            figures = [model.figure for model in state.models]
            assert all(map(state.scene.field.open_ground.is_on_table, figures))
            assert not any(itertools.starmap(overlaps, itertools.combinations(figures, 2)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(BATTLEMAP_HOME=folder, SDL_VIDEODRIVER="dummy")
        os.chdir(folder)
        monkey = Monkey(User(), int(sys.argv[1]))
        monkey.play(int(sys.argv[2]))
        print("No fault in", ", ".join(sorted(monkey.visited)))
