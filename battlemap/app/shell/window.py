"""The window: its loop, its stack of screens, and who gets each event."""

import gc
import signal
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.dialogs.message import Message
from battlemap.app.dialogs.recovery import Recovery
from battlemap.app.dialogs.settings import SettingsDialog
from battlemap.app.shell.background_worker import Worker
from battlemap.app.shell.display import open_display, place_input_method, scale_for
from battlemap.app.shell.main_loop import keep_all_work, recover
from battlemap.app.shell.screen import Screen
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Run, bare_key_name, has_ctrl, is_for_mac_menu, key_name
from battlemap.app.ui.mouse import Mouse
from battlemap.app.ui.notices import Bubbles
from battlemap.draw.core.shapes import Colour
from battlemap.files.autosaves import autosaves
from battlemap.files.errors import BadInput
from battlemap.files.formats.saves import SUFFIX
from battlemap.files.formats.settings import Settings, change_settings, load_settings
from battlemap.files.importing.any_format import SUFFIXES
from battlemap.files.session_lock import SessionLock, left_by_crashes
from battlemap.model.lengths import in_units
from battlemap.rules.engine.referee import Refusal

FRAME = 1 / 60
REPEATING = ("left", "right", "up", "down", "page up", "page down", "backspace", "delete", *"qezy-=")
"""A slow frame makes any key seem held, so one that opens or answers something must not repeat."""


class Window:
    def __init__(self, open_file: Callable[["Window", Path], None]) -> None:
        self.open_file = partial(open_file, self)
        # A frame makes thousands of short-lived tuples, and at the usual 700 the collector is felt in a drag.
        gc.set_threshold(50_000)
        self.canvas = Canvas()
        self.worker = Worker()
        self.screens: list[Screen] = []
        self.held: set[str] = set()
        """The keys that are down."""
        self.sitting = SessionLock()
        self.is_open, self.is_quitting = True, False
        self.frame_began = time.perf_counter()
        self._is_stale = True
        self._timers: dict[object, tuple[float, Run]] = {}
        self.mouse, self.bubbles = Mouse(self), Bubbles(self)
        self.settings = load_settings(partial(self.notify, colour=theme.BAD))
        self.display = open_display(self.settings.window)
        self._first_size = self.display.size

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
        if self.mouse.let_go() and self.screens:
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

    def notify(self, text: str, colour: Colour = theme.SLATE, on_click: Run | None = None) -> None:
        """A line that shows for a few seconds, or until the next click."""
        self.bubbles.notify(text, colour, on_click)

    def after(self, seconds: float, name: object, run: Run = lambda: None) -> None:
        """Runs something later and redraws, in place of anything waiting under that name."""
        self._timers[name] = time.monotonic() + seconds, run

    def forget(self, name: object) -> None:
        self._timers.pop(name, None)

    def is_waiting(self, name: object) -> bool:
        return name in self._timers

    def prefer(self, **changes: object) -> None:
        """Changes settings, and remembers them."""
        self._change_settings(lambda settings: settings.but(**changes))

    def add_recent(self, path: Path) -> None:
        self._change_settings(lambda settings: settings.with_recent(path))

    def _change_settings(self, how: Callable[[Settings], Settings]) -> None:
        self.settings = how(self.settings)
        change_settings(how, partial(self.notify, colour=theme.BAD))

    def show_settings(self) -> None:
        if not any(isinstance(screen, SettingsDialog) for screen in self.screens):
            self.show(SettingsDialog(self))

    def switch_units(self) -> None:
        self.prefer(units="cm" if self.settings.units == "in" else "in")

    def choose_file(self) -> None:
        self.show(
            FileDialog(
                self,
                "Open a table, layout, scenario or force",
                (SUFFIX, ".yaml", ".yml", *SUFFIXES),
                self.open_file,
                opens_folders=True,
            )
        )

    def choose_import(self) -> None:
        title = "Import a roster, a spreadsheet, a map or a scenario"
        self.show(FileDialog(self, title, (*SUFFIXES, ".yaml", ".yml"), self.open_file))

    def recent_files(self) -> list[Action | str]:
        """As entries of a menu."""
        paths = [Path(name) for name in self.settings.recent]
        recent = [Action(path.name, "", partial(self.open_file, path)) for path in paths]
        kept = Action("Autosaves…", "", lambda: self.show(Recovery(self, autosaves())))
        return [kept, *(["Recent"] if paths else []), *recent]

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
            if self.display.size != self._first_size:
                self.prefer(window=self.display.size)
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
            self._guarded(self.mouse.move if self.mouse.pressed else lambda: None)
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
        canvas.begin(surface, scale_for(self.display, self.settings.scale), self.settings.theme)
        lowest = max((index for index, screen in enumerate(self.screens) if screen.covers_window), default=0)
        for screen in self.screens[lowest:]:
            canvas.is_live = screen is self.screens[-1]
            screen.draw(canvas)
        if canvas.focus not in canvas.fields:
            canvas.focus = None
        if canvas.focus:
            place_input_method(self.display, canvas.pixels(canvas.focus.typing_at))
        self.bubbles.draw(canvas)
        self.display.flip()
        self._is_stale = canvas.is_stale

    # Events

    def _handle(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.KEYDOWN | pygame.KEYUP:
                self._key(event)
            case pygame.TEXTINPUT:
                (self.canvas.focus.type if self.canvas.focus else self.screens[-1].typed)(event.text)
            case pygame.TEXTEDITING:
                if event.text and not self.canvas.focus:
                    self.screens[-1].typed("")  # Which may give a field the keyboard.
                if self.canvas.focus:
                    self.canvas.focus.composing = event.text
            case pygame.DROPFILE:
                self.open_file(Path(event.file))
            case pygame.WINDOWFOCUSLOST:
                self.held.clear()
                if self.canvas.focus:
                    self.canvas.focus.composing = ""
                self.canvas.pointer = replace(self.canvas.pointer, shift=False, ctrl=False)
                self.interrupt()
            case _:
                self.mouse.handle(event)

    def _key(self, event: pygame.event.Event) -> None:
        canvas, key = self.canvas, key_name(event)
        before = canvas.pointer
        canvas.pointer = replace(before, shift=bool(event.mod & pygame.KMOD_SHIFT), ctrl=has_ctrl(event.mod))
        if canvas.pointer != before:
            self.mouse.move()
        name = bare_key_name(event)
        if event.type == pygame.KEYUP:
            self.held.discard(name)
            return
        if is_for_mac_menu(event) or (canvas.focus and canvas.focus.composing):
            return
        if name in self.held and name not in REPEATING:
            return
        self.held.add(name)
        self.bubbles.hide_tip()
        if key in ("tab", "shift+tab") and canvas.focus in canvas.fields and canvas.focus:
            index = canvas.fields.index(canvas.focus) + (1 if key == "tab" else -1)
            canvas.focus = canvas.fields[index % len(canvas.fields)]
            canvas.focus.set(canvas.focus.text)
        elif not (canvas.focus and canvas.focus.key(key)):
            if key == "ctrl+q":
                self.quit()
            elif key == "escape" and self.bubbles.is_complaining and self.screens[-1].escape_leaves:
                self.bubbles.hide_notice()
            elif key == "ctrl+,":
                self.show_settings()
            else:
                self.screens[-1].key(key)
