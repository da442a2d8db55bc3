"""A text field for a value that lives elsewhere."""

from collections.abc import Callable
from functools import partial

from battlemap.app.dialogs.dialog import cause_of
from battlemap.app.shell.window import Window
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.text_field import TextField
from battlemap.rules.engine.referee import Refusal


class LiveField(TextField):
    """It changes the value on Enter or when the keyboard moves on."""

    def __init__(self, window: Window, label: str, hint: str = "") -> None:
        super().__init__(label, hint=hint, submit=self._enter)
        self.window = window
        self._shown = ""
        self._accept: Callable[[str], object] = lambda _: None

    def follow(self, canvas: Canvas, text: str, accept: Callable[[str], object]) -> "LiveField":
        """Call before each drawing. `accept` raises `ValueError` for text that will not do."""
        if canvas.focus is not self:
            self.finish()
        if canvas.focus is not self or self.text == self._shown != text:
            self.set(text)
            self._shown = text
        self._accept = accept
        return self

    def finish(self, *, at_once: bool = False) -> None:
        """Takes up what has been typed, if anything has. While a frame is drawn, that must wait."""
        typed, self._shown = self.text != self._shown, self.text
        if typed and at_once:
            self._take(self._accept, self.text)
        elif typed:
            self.window.after(0, self, partial(self._take, self._accept, self.text))

    def key(self, key: str) -> bool:
        if key == "escape":
            self.set(self._shown)
            self.window.canvas.focus = None
        return key == "escape" or super().key(key)

    def _enter(self, _: str) -> None:
        self.window.canvas.focus = None
        self.finish()

    def _take(self, accept: Callable[[str], object], text: str) -> None:
        try:
            accept(text)
        except ValueError as error:
            raise Refusal(f"{self.label}: {cause_of(error)}") from None
