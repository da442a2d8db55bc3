"""The window: its loop, its stack of screens, and who gets each event."""

import gc
import math
import signal
import time
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from battlemap.app import theme
from battlemap.app.canvas import Canvas
from battlemap.app.controls import Action, Hotspot, Pointer, Run, has_ctrl, key_name
from battlemap.app.dialogs.files import FileDialog
from battlemap.app.dialogs.message import Message
from battlemap.app.dialogs.recovery import Recovery
from battlemap.app.display import open_display
from battlemap.app.mishaps import keep_all_work, recover
from battlemap.app.screen import Screen
from battlemap.app.widgets import bubble
from battlemap.app.worker import Worker
from battlemap.draw.fonts import letters_not_found
from battlemap.draw.picture import Colour
from battlemap.files.autosaves import autosaves
from battlemap.files.errors import BadInput
from battlemap.files.importing.reading import SUFFIXES
from battlemap.files.saves import SUFFIX
from battlemap.files.settings import load_settings, save_settings
from battlemap.files.sitting import Sitting, left_by_crashes
from battlemap.model.lengths import in_units
from battlemap.rules.referee import Refusal

FRAME = 1 / 60
REPEATING = (
    "left",
    "right",
    "up",
    "down",
    "page up",
    "page down",
    "backspace",
    "delete",
    "q",
    "e",
    "z",
    "y",
    "-",
    "=",
)
"""A slow frame makes any key seem held, so one that opens or answers something must not repeat."""
DOUBLE_CLICK, TIP_DELAY, NOTICE_TIME = 0.4, 0.6, 5.0


class Window:
    def __init__(self, open_file: Callable[["Window", Path], None]) -> None:
        self.open_file = partial(open_file, self)
        # A frame makes thousands of short-lived tuples, and at the usual 700 the collector is felt in a drag.
        gc.set_threshold(50_000)
        self.display = open_display()
        self.canvas = Canvas()
        self.settings = load_settings()
        self.worker = Worker()
        self.screens: list[Screen] = []
        self.held: set[str] = set()
        """The keys that are down."""
        self.sitting = Sitting()
        self.is_open, self.is_quitting = True, False
        self.frame_began = time.perf_counter()
        self._is_stale = True
        self._timers: dict[object, tuple[float, Run]] = {}
        self._pressed: Hotspot | None = None
        self._last_press = (0.0, Pointer())
        self._notice: tuple[str, Colour] | None = None
        self._tip = ""
        self._letters_told = len(letters_not_found())

    # Screens

    def show(self, screen: Screen) -> None:
        self.interrupt()
        self.canvas.focus = None
        self.screens.append(screen)
        self._is_stale = True

    def remove(self, screen: Screen) -> None:
        if self.screens and screen is self.screens[-1]:
            self.interrupt()
        self.screens = [other for other in self.screens if other is not screen]
        self.canvas.focus = None
        self._is_stale = True
        if self.screens:
            self.screens[-1].resume()

    def interrupt(self) -> None:
        """Abandons any gesture of the mouse."""
        was_pressed, self._pressed = self._pressed, None
        self.canvas.pointer = replace(self.canvas.pointer, button=0)
        if was_pressed and self.screens:
            self.screens[-1].interrupt()

    def quit(self) -> None:
        """Closes each screen in turn, from the top. Any of them may stop to ask."""
        if not self.screens:
            self.is_open = False
            return
        top = self.screens[-1]

        def go_on() -> None:
            top.close()
            self.quit()

        self.is_quitting = True
        try:
            top.leave(go_on)
        finally:
            self.is_quitting = False

    def notify(self, text: str, colour: Colour = theme.CONTROL) -> None:
        """A line that shows for a few seconds."""
        self._notice = text, colour
        self.after(NOTICE_TIME, "notice", lambda: setattr(self, "_notice", None))

    def after(self, seconds: float, name: object, run: Run = lambda: None) -> None:
        """Runs something later and redraws, in place of anything waiting under that name."""
        self._timers[name] = time.monotonic() + seconds, run

    def forget(self, name: object) -> None:
        self._timers.pop(name, None)

    def is_waiting(self, name: object) -> bool:
        return name in self._timers

    def prefer(self, **changes: object) -> None:
        """Changes settings, and remembers them."""
        self.settings = self.settings.but(**changes)
        save_settings(self.settings)

    def switch_units(self) -> None:
        self.prefer(units="cm" if self.settings.units == "in" else "in")

    def choose_file(self) -> None:
        self.show(
            FileDialog(
                self,
                "Open a table, layout, scenario or force",
                (SUFFIX, ".yaml", ".yml", *SUFFIXES),
                self.open_file,
            )
        )

    def choose_import(self) -> None:
        self.show(FileDialog(self, "Import a roster, a spreadsheet or a map", SUFFIXES, self.open_file))

    def recent_files(self) -> list[Action | str]:
        """As entries of a menu."""
        paths = [Path(name) for name in self.settings.recent]
        recent = [Action(path.name, "", partial(self.open_file, path)) for path in paths]
        kept = Action("Autosaves…", "", lambda: self.show(Recovery(self, autosaves())))
        return [Action("Import…", "", self.choose_import), kept, *["Recent"] * bool(paths), *recent]

    def offer_lost_work(self) -> None:
        if left := left_by_crashes():
            self.show(Recovery(self, left, crashed=True))

    # The loop

    def run(self) -> None:
        self.offer_lost_work()
        # SDL would make it a request to quit, and at a shutdown nobody is there to answer "Save first?".
        before = signal.signal(signal.SIGTERM, lambda *_: setattr(self, "is_open", False))
        try:
            while self.is_open:
                started = time.monotonic()
                try:
                    self.step()
                except Exception as error:
                    recover(self, error)
                # pygame's own wait polls a thousand times a second, so sleeping is the cheaper way to idle.
                time.sleep(max(0, started + FRAME - time.monotonic()))
        finally:
            keep_all_work(self)
            if not self.is_open:
                self.sitting.end()
            signal.signal(signal.SIGTERM, before or signal.SIG_DFL)
            self.worker.stop()
            self.display.destroy()

    def step(self) -> None:
        """Handles whatever has happened, and draws a frame if anything has."""
        self.frame_began = time.perf_counter()
        events = pygame.event.get()
        for event, following in zip(events, [*events[1:], None], strict=False):
            if following and event.type == following.type == pygame.MOUSEMOTION:
                continue
            if self._is_stale and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL, pygame.KEYDOWN):
                self.draw()  # So that the event meets the controls as they now are.
            self._guarded(partial(self._handle, event))
        for name, (due, run) in list(self._timers.items()):
            if due <= time.monotonic() and self._timers.get(name) == (due, run):
                del self._timers[name]
                self._guarded(run)
        if self.worker.has_news():
            self._guarded(self._move if self._pressed else lambda: None)
        if self._is_stale:
            self.draw()

    def _guarded(self, run: Run) -> None:
        self._is_stale = True
        if not self.screens:
            return
        try:
            run()
        except Refusal as refusal:
            self.notify(in_units(refusal.reason, self.settings.units), theme.BAD)
        except BadInput as error:
            self.show(Message(self, "That did not work", str(error)))

    # Drawing

    def draw(self) -> None:
        if not self.screens:
            return
        surface, canvas = self.display.get_surface(), self.canvas
        density = surface.width / self.display.size[0]
        roominess = math.floor(min(surface.width / 1600, surface.height / 900) * 4) / 4
        canvas.begin(surface, max(density, roominess))
        lowest = max((index for index, screen in enumerate(self.screens) if screen.covers_window), default=0)
        surface.fill(theme.BACKDROP)
        for screen in self.screens[lowest:]:
            canvas.is_live = screen is self.screens[-1]
            screen.draw(canvas)
        if canvas.focus not in canvas.fields:
            canvas.focus = None
        self._tell_of_missing_letters()
        if self._notice:
            top = canvas.rect.centerx, theme.TOP_BAR + 12
            bubble(canvas, *self._notice, lambda rect: rect.move_to(midtop=top))
        if self._tip:
            x, y = canvas.pointer.at
            bubble(canvas, self._tip, theme.WELL, lambda rect: rect.move_to(topleft=(x + 8, y + 20)))
        self.display.flip()
        self._is_stale = canvas.is_stale

    def _tell_of_missing_letters(self) -> None:
        if not self._notice and (new := letters_not_found()[self._letters_told :]):
            self._letters_told += len(new)
            name = unicodedata.name(new[0], f"U+{ord(new[0]):04X}").lower()
            others = f" or {len(new) - 1} more" * (len(new) > 1)
            self.notify(
                f"No font here has the letter “{name}”{others}, so \ufffd stands in. Files keep it as typed."
            )

    # Events

    def _handle(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.MOUSEMOTION:
                self._point(event)
                self._move()
            case pygame.MOUSEBUTTONDOWN if event.button <= 3 and not self._pressed:
                self._press(event)
            case pygame.MOUSEBUTTONUP if event.button == self.canvas.pointer.button:
                self._release(event)
            case pygame.MOUSEWHEEL:
                pointer = replace(self.canvas.pointer, wheel=(event.precise_x, event.precise_y))
                if (hotspot := self._hotspot(wheel=True)) and hotspot.wheel:
                    hotspot.wheel(pointer)
            case pygame.KEYDOWN | pygame.KEYUP:
                self._key(event)
            case pygame.TEXTINPUT:
                (self.canvas.focus.type if self.canvas.focus else self.screens[-1].typed)(event.text)
            case pygame.DROPFILE:
                self.open_file(Path(event.file))
            case pygame.WINDOWFOCUSLOST:
                self.held.clear()
                self.canvas.pointer = replace(self.canvas.pointer, shift=False, ctrl=False)
                self.interrupt()

    def _point(self, event: pygame.event.Event, **changes: int) -> Pointer:
        ratio = self.canvas.rect.width / self.display.size[0]
        at = event.pos[0] * ratio, event.pos[1] * ratio
        self.canvas.pointer = replace(self.canvas.pointer, at=at, **changes)  # type: ignore[arg-type]
        self._tip = ""
        return self.canvas.pointer

    def _hotspot(self, wheel: bool = False) -> Hotspot | None:
        under = (
            spot for spot in reversed(self.canvas.hotspots) if spot.rect.collidepoint(self.canvas.pointer.at)
        )
        return next((spot for spot in under if spot.wheel or not wheel), None)

    def _move(self) -> None:
        hotspot = self._pressed or self._hotspot()
        if hotspot and hotspot.move:
            hotspot.move(self.canvas.pointer)
        tip = hotspot.tip if hotspot and not self._pressed else ""
        self.forget("tip")
        if tip:
            self.after(TIP_DELAY, "tip", lambda: setattr(self, "_tip", tip))

    def _press(self, event: pygame.event.Event) -> None:
        pointer, (then, last) = self._point(event, button=event.button, clicks=1), self._last_press
        if (
            time.monotonic() - then < DOUBLE_CLICK
            and math.dist(last.at, pointer.at) < 5
            and last.button == event.button
        ):
            pointer = self._point(event, clicks=last.clicks + 1)
        self._last_press = time.monotonic(), pointer
        self.forget("tip")
        self._pressed = self._hotspot()
        self.canvas.focus = None
        if self._pressed and self._pressed.press:
            self._pressed.press(pointer)

    def _release(self, event: pygame.event.Event) -> None:
        pointer, hotspot = self._point(event), self._pressed
        self._point(event, button=0)
        self._pressed = None
        if hotspot and hotspot.release:
            hotspot.release(pointer)
        if hotspot and hotspot.click and event.button == 1 and hotspot.rect.collidepoint(pointer.at):
            hotspot.click()

    def _key(self, event: pygame.event.Event) -> None:
        canvas, key = self.canvas, key_name(event)
        before = canvas.pointer
        canvas.pointer = replace(before, shift=bool(event.mod & pygame.KMOD_SHIFT), ctrl=has_ctrl(event.mod))
        if canvas.pointer != before:
            self._move()
        if event.type == pygame.KEYUP:
            self.held.discard(pygame.key.name(event.key))
            return
        name = pygame.key.name(event.key)
        if name in self.held and name not in REPEATING:
            return
        self.held.add(name)
        if key in ("tab", "shift+tab") and canvas.focus in canvas.fields and canvas.focus:
            index = canvas.fields.index(canvas.focus) + (1 if key == "tab" else -1)
            canvas.focus = canvas.fields[index % len(canvas.fields)]
            canvas.focus.set(canvas.focus.text)
        elif not (canvas.focus and canvas.focus.key(key)):
            if key == "ctrl+q":
                self.quit()
            else:
                self.screens[-1].key(key)
