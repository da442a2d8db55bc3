"""Uses the window as a person does, by posting real pygame events to it."""

import time
from contextlib import contextmanager

import pygame

from battlemap.app.dialogs.progress import Progress
from battlemap.app.launch import new_window
from battlemap.app.tools.drags import ROUTE_DUE

MODIFIERS = {"ctrl": (pygame.K_LCTRL, pygame.KMOD_LCTRL), "shift": (pygame.K_LSHIFT, pygame.KMOD_LSHIFT)}


def pauses(is_busy):
    """Ever longer, so that the frames between them do not starve the work that is waited for."""
    pause, give_up = 0.005, time.monotonic() + 300
    while is_busy():
        assert time.monotonic() < give_up
        time.sleep(pause := min(0.3, pause * 1.5))
        yield


class User:
    def __init__(self, first=None, size=(1600, 960)):
        self.window = new_window(first)
        self.window.display.size = size
        self.mod, self.at = 0, (0, 0)
        self.is_patient = True
        """Whether each event waits for whatever it sets the worker to do."""
        self._is_within_a_frame = False
        pygame.event.clear()
        self.window.draw()

    @property
    def screen(self):
        return self.window.screens[-1]

    def post(self, kind, **attributes):
        pygame.event.post(pygame.event.Event(kind, attributes))
        if not self._is_within_a_frame:
            self._step()

    def _step(self):
        self.window.step()
        if self.is_patient:
            self.let_the_worker_finish()

    @contextmanager
    def _within_a_frame(self):
        """As a quick tap is. Frames are most of what a test of the window costs."""
        self._is_within_a_frame = True
        try:
            yield
        finally:
            self._is_within_a_frame = False
        self._step()

    def let_the_worker_finish(self):
        while self.window.worker.is_busy:
            self.window.worker.finish()
            self.window.step()
        while self.window.is_waiting(ROUTE_DUE) or self.window.chores.unhurried:
            time.sleep(0.005)
            self.window.step()

    def wait(self):
        """Until any progress bar has gone, with the window running meanwhile."""
        for _ in pauses(lambda: isinstance(self.screen, Progress)):
            self.window.step()
        self.let_the_worker_finish()

    def wait_while(self, is_busy):
        """For work in the background that a timer or a frame sets going."""
        for _ in pauses(is_busy):
            self.let_time_pass(1)
            self.window.draw()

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
        if not isinstance(where, str):
            return self.screen.board.lens.pixel(where)
        assert where in self.labels
        if self.window.canvas.is_stale:
            self.window.draw()
        return self._pixel_in_last_frame(where)

    def _pixel_in_last_frame(self, label):
        canvas = self.window.canvas
        spot = next((spot for spot in canvas.hotspots if spot.label == label), None)
        return spot and (spot.rect.centerx * canvas.scale, spot.rect.centery * canvas.scale)

    # The mouse

    def point(self, where):
        if isinstance(where, str) and (last := self._pixel_in_last_frame(where)):
            self._move_to(last)  # The frame that this brings shows whether the control is still there.
            if self._pixel_in_last_frame(where) == last and not self.window.canvas.is_stale:
                return
        self._move_to(self.pixel(where))

    def _move_to(self, pixel):
        self.at = pixel
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))

    def down(self, where, button=1, double=False):
        self.point(where)
        self._button_down(button, double)

    def _button_down(self, button, double):
        if not double:
            self.window.mouse._last_press = (0, self.window.mouse._last_press[1])
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.at, button=button)

    def up(self, button=1):
        self.post(pygame.MOUSEBUTTONUP, pos=self.at, button=button)

    def click(self, where, button=1, double=False):
        for is_second in (False, True) if double else (False,):
            self.point(where)
            with self._within_a_frame():
                self._button_down(button, is_second)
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
            with self._within_a_frame():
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
