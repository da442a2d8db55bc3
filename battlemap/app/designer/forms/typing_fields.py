"""Text fields that change the scenario at each pause in the typing, all as one step for undo."""

from collections.abc import Callable
from functools import partial

from battlemap.app.dialogs.dialog import cause_of
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.text_box import TextBox
from battlemap.app.ui.text_field import TextField

PAUSE = 0.5
Accept = Callable[[str, object], object]
"""Takes the text and the gesture that it belongs to. Raises `ValueError` if it will not do."""


class TypingField(TextField):
    def __init__(self, window: Window, label: str) -> None:
        super().__init__(label)
        self.window = window
        self._accept: Accept = lambda *_: None
        self._is_live = True
        self._taken = ""
        """What was last handed over, or put here."""
        self._value: str | None = None
        """What the scenario has. None just after typing has changed that."""
        self._gesture = object()

    def follow(self, value: str, accept: Accept, is_live: bool) -> None:
        """Call before each drawing. Unless it `is_live`, nothing changes until the typing is finished."""
        is_changed_elsewhere = self._value not in (None, value)
        if is_changed_elsewhere or (self.window.canvas.focus is not self and self.text != value):
            self.set(value)
            self._taken = value
        self._value, self._accept, self._is_live = value, accept, is_live

    def type(self, typed: str) -> None:
        super().type(typed)
        self.window.after(PAUSE, self, partial(self._take, is_final=False))

    def finish(self) -> None:
        self._take(is_final=True)
        self._gesture = object()

    def _take(self, is_final: bool) -> None:
        self.window.forget(self)
        if self.text == self._taken or not (is_final or (self._is_live and self.text.strip())):
            return
        try:
            self._accept(self.text, self._gesture)
        except ValueError as error:
            if not is_final:
                return
            self.window.notify(f"{self.label}: {cause_of(error)}", theme.BAD)
        self._taken, self._value = self.text, None

    def key(self, key: str) -> bool:
        if key not in ("escape", "ctrl+return") and super().key(key):
            return True
        if is_done := key in ("escape", "return", "ctrl+return"):
            self.window.canvas.focus = None
            self.finish()
        return is_done


class TypingBox(TypingField, TextBox):
    pass
