"""The window: its stack of screens, its settings, and who gets each event."""

import gc
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal

import pygame

from battlemap.app.shell.background_worker import Worker
from battlemap.app.shell.chores import Chores
from battlemap.app.shell.display import open_display, place_input_method, scale_for
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.clipboard import clipboard_text
from battlemap.app.ui.controls import Run, bare_key_name, has_ctrl, is_for_mac_menu, key_name
from battlemap.app.ui.layer import WindowLayer
from battlemap.app.ui.mouse import Mouse
from battlemap.app.ui.notices import Notices
from battlemap.app.ui.timers import Timers
from battlemap.files.errors import BadInput
from battlemap.files.formats.settings import Settings, change_settings, load_settings
from battlemap.files.session_lock import SessionLock
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.lengths import in_units
from battlemap.rules.engine.referee import Refusal

Again = Literal["same", "swap", "mission"]
REPEATING = ("left", "right", "up", "down", "page up", "page down", "backspace", "delete", *"qezy-=")
"""A slow frame makes any key seem held, so one that opens or answers something must not repeat."""


class Window(ABC):
    def __init__(self) -> None:
        # A frame makes thousands of short-lived tuples, and at the usual 700 the collector is felt in a drag.
        gc.set_threshold(50_000)
        self.canvas = Canvas()
        self.worker = Worker()
        self.screens: list[WindowLayer] = []
        self.held: set[str] = set()
        """The keys that are down."""
        self.session_lock = SessionLock()
        self.is_open, self.is_quitting = True, False
        self.chores = Chores()
        self._is_stale = True
        self._last_frame: object = None
        """What the window shows, if the next frame may be painted over it."""
        self.timers = timers = Timers()
        self.after, self.forget, self.is_waiting = timers.after, timers.forget, timers.is_waiting
        self.notices = Notices(timers)
        self.notify = self.notices.notify
        self.settings = load_settings(partial(self.notify, colour=theme.BAD))
        self.display = open_display(self.settings.window)
        self.first_size = self.display.size
        self._windowed_size: tuple[int, int] | None = None
        """While it fills the screen, the size to go back to."""
        self.mouse = Mouse(self.canvas, self.notices, self.display)

    # How a screen opens one that is built on top of it. `launch.App` knows them all.

    @abstractmethod
    def open_file(self, path: Path) -> None: ...

    @abstractmethod
    def paste_list(self) -> None: ...

    @abstractmethod
    def edit_terrain(self, scene: Scene, hand_back: Callable[[Layout], object] | None = None) -> None: ...

    @abstractmethod
    def plan_event(self) -> None:
        """Begins one, from the table in the editor if that is open."""

    @abstractmethod
    def play_again(self, how: Again) -> None:
        """After the topmost game, which is over."""

    @abstractmethod
    def show_settings(self) -> None: ...

    @abstractmethod
    def show_message(self, title: str, text: str) -> None: ...

    # Screens

    def show(self, screen: WindowLayer) -> None:
        self.interrupt()
        self.canvas.focus = None
        self.screens.append(screen)
        self._is_stale = True

    def remove(self, screen: WindowLayer) -> None:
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

    def prefer(self, **changes: object) -> None:
        """Changes settings, and remembers them."""
        self._change_settings(lambda settings: settings.but(**changes))

    def add_recent(self, path: Path) -> None:
        self._change_settings(lambda settings: settings.with_recent(path))

    def _change_settings(self, how: Callable[[Settings], Settings]) -> None:
        self.settings = how(self.settings)
        change_settings(how, partial(self.notify, colour=theme.BAD))

    def switch_units(self) -> None:
        self.prefer(units="cm" if self.settings.units == "in" else "in")

    @property
    def is_full_screen(self) -> bool:
        return self._windowed_size is not None

    @property
    def own_size(self) -> tuple[int, int]:
        """When it does not fill the screen."""
        return self._windowed_size or self.display.size

    def flip_full_screen(self) -> None:
        self.interrupt()
        size = self.own_size
        try:
            self.display.set_windowed() if self.is_full_screen else self.display.set_fullscreen(desktop=True)
        except pygame.error as error:
            self.notify(f"The system would not change the window: {error}", theme.BAD)
            return
        self._windowed_size = None if self.is_full_screen else size
        if self.is_full_screen:
            self.notify("F11 leaves full screen, and so does a click here.", on_click=self._leave_full_screen)
        else:
            self.notices.hide_notice()

    def _leave_full_screen(self) -> None:
        if self.is_full_screen:
            self.flip_full_screen()

    # A frame

    def step(self) -> None:
        """Handles whatever has happened, and draws a frame if anything has."""
        self.chores.begin_frame()
        events, is_pointing = pygame.event.get(), not self._is_stale
        for event, following in zip(events, [*events[1:], None], strict=False):
            if following and event.type == following.type == pygame.MOUSEMOTION:
                continue
            if self._is_stale and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL, pygame.KEYDOWN):
                self.draw()  # So that the event meets the controls as they now are.
            was_typing = self.canvas.focus
            is_pointing &= event.type == pygame.MOUSEMOTION and not self.mouse.pressed
            self._guarded(partial(self._handle, event))
            if was_typing and not self.canvas.focus and following:
                self.draw()  # A field takes its text as it is next drawn, and a quick tap may close it.
        for run in self.timers.due():
            is_pointing = False
            self._guarded(run)
        if self.worker.has_news():
            is_pointing = False
            self._guarded(self.mouse.move if self.mouse.pressed else lambda: None)
        is_idle = not self._is_stale
        if self._is_stale:
            self.draw(in_part=bool(events), is_pointing=is_pointing)
        self._is_stale |= self.chores.use_spare_time(is_idle)

    def _guarded(self, run: Run) -> None:
        self._is_stale = True
        if not self.screens:
            return
        try:
            run()
        except Refusal as refusal:
            self.notify(in_units(refusal.reason, self.settings.units), theme.BAD)
        except BadInput as error:
            self.show_message("That did not work", str(error))

    # Drawing

    def draw(self, *, in_part: bool = False, is_pointing: bool = False) -> None:
        """`in_part` lets some of the last frame stay: in a drag, or if only the pointer has moved."""
        if not self.screens:
            return
        surface, canvas = self.display.get_surface(), self.canvas
        top, scale = self.screens[-1], scale_for(self.display, self.settings.scale)
        frame = top, surface.size, scale, self.settings.theme
        may_keep = in_part and top.paints_over_itself and (is_pointing or top.is_dragging)
        may_keep &= not (canvas.focus or self.notices.is_showing)
        canvas.begin(surface, scale, self.settings.theme, is_kept=may_keep and frame == self._last_frame)
        lowest = max((index for index, screen in enumerate(self.screens) if screen.covers_window), default=0)
        for screen in self.screens[lowest:]:
            canvas.is_live = screen is self.screens[-1]
            screen.draw(canvas)
        if canvas.focus not in canvas.fields:
            canvas.focus = None
        if canvas.focus:
            place_input_method(self.display, canvas.pixels(canvas.focus.typing_at))
        self.notices.draw(canvas, self.screens[-1])
        self._last_frame = None if self.notices.is_showing else frame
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
                self.mouse.find_pointer()
                self.open_file(Path(event.file))
            case pygame.WINDOWFOCUSLOST:
                self.held.clear()
                if self.canvas.focus:
                    self.canvas.focus.composing = ""
                self.canvas.pointer = replace(self.canvas.pointer, shift=False, ctrl=False)
                self.interrupt()
            case _:
                self.mouse.handle(event)

    def _is_pasting_a_list(self, key: str) -> bool:
        is_offered = key == "ctrl+v" and any(each.takes_lines for each in self.screens[-1].actions())
        return is_offered and len(clipboard_text().strip().splitlines()) > 1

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
        self.notices.hide_tip()
        if key in ("tab", "shift+tab") and canvas.focus in canvas.fields and canvas.focus:
            index = canvas.fields.index(canvas.focus) + (1 if key == "tab" else -1)
            canvas.focus = canvas.fields[index % len(canvas.fields)]
            canvas.focus.set(canvas.focus.text)
        elif self._is_pasting_a_list(key) or not (canvas.focus and canvas.focus.key(key)):
            if key == "ctrl+q":
                self.quit()
            elif key == "escape" and self.notices.is_complaining and self.screens[-1].escape_leaves:
                self.notices.hide_notice()
            elif key == "f11":
                self.flip_full_screen()
            elif key == "ctrl+,":
                self.show_settings()
            else:
                self.screens[-1].key(key)
