"""Uses the window at random. `tools/monkey.py` runs it for longer than the tests do.

It knows no screen by name. It tries what it has tried least, notes where each control leads, and heads for
the screens that it has seen least of.
"""

import itertools
import random
import re
import time
from collections import Counter, defaultdict
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pygame

from battlemap.app.board.workbench import Workbench
from battlemap.app.designer.screen import Designer
from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.dialogs.progress import Progress
from battlemap.app.table.screen import TableScreen
from battlemap.geometry.plane import point_in
from battlemap.geometry.ranges import overlaps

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
    "東京 שלום 🎲",
    "=1+1",
    "3",
    "Ann",
    "x" * 200,
)
FIDGETS = {"resize": 1, "wait": 6, "scroll": 8, "drop": 2, "look away": 2}
SIZES = ((1280, 720), (1280, 720), (1600, 960), (1400, 1000))
ANY_KEYS = [*"abcdefghijklmnopqrstuvwxyz0123456789", "tab", "space", "return", "backspace", "left", "end"]
KEY_NAMES = {"pageup": "page up", "pagedown": "page down", "plus": "="}


@contextmanager
def in_one_frame(user):
    """The events come faster than the window draws, as a quick hand sends them, which saves time."""
    user.window.draw = lambda **_: None
    try:
        yield
    finally:
        del user.window.draw
    user.window.draw()


class Monkey:
    def __init__(self, user, seed, files=()):
        """`files` are there to be opened, and dropped on the window."""
        self.user, self.chance, self.files = user, random.Random(seed), list(files)
        self.visited = Counter()
        self.tried, self.novelty = Counter(), Counter()
        self.doors = defaultdict(dict)
        """For each screen, the other screen that each control or key last led to."""

    @property
    def here(self):
        return type(self.user.screen).__name__

    @property
    def _is_on_a_map(self):
        return isinstance(self.user.screen, Designer) and self.user.screen.tab == 0

    def play(self, steps):
        for _ in range(steps):
            user = self.user
            if not user.window.screens:
                return
            self.visited[self.here] += 1
            if isinstance(user.screen, Progress):
                self._wait_or_cancel()
            elif isinstance(user.screen, FileDialog):
                self._file()
            else:
                has_board = isinstance(user.screen, Workbench) or self._is_on_a_map
                moves = [self._explore, self._type, self._fidget, self._poke, self._gesture]
                self.chance.choices(moves, [12, 2, 1, 1, 6 * has_board])[0]()
            self._check()

    def _wait_or_cancel(self):
        dialog = self.user.screen
        for _ in range(self.chance.choice([0, 40])):
            if self.user.screen is dialog:
                time.sleep(0.05)
                self.user.let_time_pass(0.1)
        if self.user.screen is dialog:
            self.user.press("escape")

    def _file(self):
        """Never browses, so that whatever it writes stays in its own folder."""
        dialog = self.user.screen
        if type(dialog) is FileDialog and self.chance.random() < 0.7:
            names = [Path.cwd() / (stem + dialog.suffixes[0]) for stem in ("one", "two")]
            names += [path for path in self.files if path.suffix in dialog.suffixes and not dialog.is_saving]
            self.user.fill("File name", str(self.chance.choice(names)))
            self.user.press("return")
        if self.user.window.screens[-1:] == [dialog]:  # Saving may be the last thing before the window shuts.
            self.user.press("escape")

    def _lures(self):
        """How much each screen draws the monkey: for what is new in it, or for where it leads."""
        lures = {screen: max(self.novelty[screen], 10 / (10 + n)) for screen, n in self.visited.items()}
        for _ in range(4):
            for screen, doors in self.doors.items():
                lures[screen] = max([lures[screen], *(0.7 * lures.get(to, 1) for to in doors.values())])
        return lures

    def _ways(self):
        """Every control and key, with its name."""
        canvas = self.user.window.canvas
        for spot in canvas.hotspots:
            if spot.label not in ("", "board"):
                yield spot.label, partial(self._click, tuple(canvas.scale * n for n in spot.rect.center))
        for key in [key for action in self.user.screen.actions() for key in action.keys.split()] or [
            "escape"
        ]:
            yield f"key {key}", partial(self._press, key)

    def _explore(self):
        here, lures = self.here, self._lures()
        doors, ways = self.doors[here], [(re.sub(r"\d+", "", name), use) for name, use in self._ways()]
        self.novelty[here] = sum(not self.tried[here, name] for name, _ in ways) / len(ways)
        # However many controls lead to one screen, they share its lure.
        sharing = Counter(doors.get(name) for name, _ in ways)
        weights = [
            (1 + self.tried[here, name]) ** -2
            + (lures.get(to, 1) / lures[here] / sharing[to] if (to := doors.get(name)) else 0.01)
            for name, _ in ways
        ]
        ((name, use),) = self.chance.choices(ways, weights)
        self.tried[here, name] += 1
        before = list(self.user.window.screens)
        use()
        if self.user.window.screens and self.user.screen not in before:
            doors[name] = self.here

    def _press(self, key):
        *modifiers, name = key.split("+")
        with in_one_frame(self.user):
            self.user.press("+".join([*modifiers, KEY_NAMES.get(name, name)]))

    def _click(self, start, end=None, button=1):
        self.user.at = end or start
        with in_one_frame(self.user):
            self.user.post(pygame.MOUSEMOTION, pos=start, rel=(0, 0), buttons=(0, 0, 0))
            self.user.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
            if end:
                self.user.post(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(0, 0, 0))
            self.user.up(button)

    def _poke(self):
        """A click, a drag or a key that aims at nothing."""
        chance, size = self.chance, self.user.window.display.size
        start, end = (tuple(chance.uniform(0, side) for side in size) for _ in range(2))
        if chance.random() < 0.3:
            self.user.press(chance.choice(["", "shift+"]) + chance.choice(ANY_KEYS))
        else:
            self._click(start, chance.choice([None, end]), chance.choice([1, 1, 2, 3]))

    def _type(self):
        if fields := self.user.window.canvas.fields:
            self.user.window.canvas.focus = self.chance.choice(fields)
            with in_one_frame(self.user):
                self.user.press("ctrl+a")
                self.user.type(self.chance.choice(TEXTS))
            with in_one_frame(self.user):
                self.user.press(self.chance.choice(["return", "tab"]))

    def _fidget(self):
        user, fidget = self.user, self.chance.choices(*zip(*FIDGETS.items(), strict=True))[0]
        if fidget == "resize":
            user.window.display.size = self.chance.choice(SIZES)
            user.post(pygame.WINDOWRESIZED)
        elif fidget == "wait":
            user.let_time_pass(10)
        elif fidget == "scroll":
            up = self.chance.randint(-5, 5)
            user.post(pygame.MOUSEWHEEL, x=0, y=up, precise_x=0, precise_y=up)
        elif fidget == "drop" and self.files:
            user.post(pygame.DROPFILE, file=str(self.chance.choice(self.files)))
        else:
            user.post(pygame.WINDOWFOCUSLOST)

    def _gesture(self):
        user, chance = self.user, self.chance
        board = user.screen.board
        width, depth = board.camera.table.size
        if self._is_on_a_map:
            grounds = (thing.ground for thing in user.screen.map.editing.shown.on_show())
            things = [at for each in grounds for at in (point_in(each), each.bounds[:2], each.bounds[2:])]
        else:
            things = [model.at for model in user.screen.state.models]

        def go_somewhere():
            places = [at for at in things if chance.random() < 0.7]
            anywhere = chance.uniform(-1, width + 1), chance.uniform(-1, depth + 1)
            x, y = board.lens.pixel(chance.choice(places) if places and chance.random() < 0.6 else anywhere)
            inside = board.canvas.pixels(board.camera.rect).inflate(-4, -4)
            user.at = min(max(x, inside.left), inside.right), min(max(y, inside.top), inside.bottom)
            user.post(pygame.MOUSEMOTION, pos=user.at, rel=(0, 0), buttons=(0, 0, 0))

        screen, button = user.screen, chance.choices([1, 3], [8, 1])[0]
        modifier = chance.choices([None, "shift", "ctrl"], [6, 1, 1])[0]
        with in_one_frame(user):
            if modifier:
                user.hold(modifier)
            go_somewhere()
            user.post(pygame.MOUSEBUTTONDOWN, pos=user.at, button=button)
        for _ in range(chance.randint(0, 3)):
            go_somewhere()
            if chance.random() < 0.2 and user.screen is screen:
                user.press(chance.choice(["space", "escape", "page up", "delete", "m", "f1"]))
        with in_one_frame(user):
            user.up(button)
            if modifier:
                user.let_go(modifier)

    def _check(self):
        if self.user.window.screens and type(self.user.screen) is TableScreen:
            assert not self.user.screen.tool.is_busy
            state = self.user.screen.state
            figures = [model.figure for model in state.models]
            assert all(map(state.scene.field.open_ground.is_on_table, figures))
            assert not any(itertools.starmap(overlaps, itertools.combinations(figures, 2)))
