"""Uses the window as a person does, by posting real pygame events to it."""

import time

import pygame

from battlemap.app.dialogs.progress import Progress
from battlemap.app.launch import new_window
from battlemap.app.tools.drags import ROUTE_DUE

MODIFIERS = {"ctrl": (pygame.K_LCTRL, pygame.KMOD_LCTRL), "shift": (pygame.K_LSHIFT, pygame.KMOD_LSHIFT)}


class User:
    def __init__(self, first=None, size=(1600, 960)):
        self.window = new_window(first)
        self.window.display.size = size
        self.mod, self.at = 0, (0, 0)
        self.is_patient = True
        """Whether each event waits for whatever it sets the worker to do."""
        pygame.event.clear()
        self.window.draw()

    @property
    def screen(self):
        return self.window.screens[-1]

    def post(self, kind, **attributes):
        pygame.event.post(pygame.event.Event(kind, attributes))
        self.window.step()
        if self.is_patient:
            self.let_the_worker_finish()

    def let_the_worker_finish(self):
        while self.window.worker.is_busy:
            self.window.worker.finish()
            self.window.step()
        while self.window.is_waiting(ROUTE_DUE) or self.window.chores.unhurried:
            time.sleep(0.005)
            self.window.step()

    def wait(self):
        """Until any progress bar has gone, with the window running meanwhile."""
        while isinstance(self.screen, Progress):
            time.sleep(0.01)
            self.window.step()
        self.let_the_worker_finish()

    def let_time_pass(self, seconds):
        timers = self.window.timers.waiting
        timers.update({name: (due - seconds, run) for name, (due, run) in timers.items()})
        self.window.step()

    # Finding things

    @property
    def labels(self):
        self.window.draw()
        return [hotspot.label for hotspot in self.window.canvas.hotspots if hotspot.label]

    def reads(self):
        """All the text that a frame writes outside the board."""
        canvas, written = self.window.canvas, []
        write = canvas.text
        canvas.text = lambda text, *rest, **more: (written.append(text), write(text, *rest, **more))[1]
        self.window.draw()
        del canvas.text
        return " ".join(filter(None, written))

    def pixel(self, where):
        """Of a control, by its label, or of a place on the table, in inches."""
        scale = self.window.canvas.scale
        if isinstance(where, str):
            assert where in self.labels
            self.window.draw()
            x, y = next(spot for spot in self.window.canvas.hotspots if spot.label == where).rect.center
            return x * scale, y * scale
        return self.screen.board.lens.pixel(where)

    # The mouse

    def point(self, where):
        self.at = self.pixel(where)
        self.post(pygame.MOUSEMOTION, pos=self.at, rel=(0, 0), buttons=(0, 0, 0))

    def down(self, where, button=1, double=False):
        self.point(where)
        if not double:
            self.window.mouse._last_press = (0, self.window.mouse._last_press[1])
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.at, button=button)

    def up(self, button=1):
        self.post(pygame.MOUSEBUTTONUP, pos=self.at, button=button)

    def click(self, where, button=1, double=False):
        self.down(where, button)
        self.up(button)
        if double:
            self.down(where, button, double=True)
            self.up(button)

    def drag(self, start, *stops):
        self.down(start)
        for stop in stops:
            self.point(stop)
        self.up()

    def scroll(self, where, up, across=0):
        self.point(where)
        self.post(pygame.MOUSEWHEEL, x=across, y=up, precise_x=across, precise_y=up)

    # The keyboard

    def hold(self, name):
        key, mod = MODIFIERS.get(name) or (pygame.key.key_code(name), 0)
        self.mod |= mod
        self.post(pygame.KEYDOWN, key=key, mod=self.mod, unicode=name if len(name) == 1 else "")

    def let_go(self, name):
        key, mod = MODIFIERS.get(name) or (pygame.key.key_code(name), 0)
        self.mod &= ~mod
        self.post(pygame.KEYUP, key=key, mod=self.mod)

    def press(self, *chords):
        """Such as `ctrl+z`, or `page up`."""
        for chord in chords:
            names = chord.split("+")
            for name in names:
                self.hold(name)
            for name in reversed(names):
                self.let_go(name)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def fill(self, label, text):
        self.click(label)
        self.press("ctrl+a")
        self.type(text)
