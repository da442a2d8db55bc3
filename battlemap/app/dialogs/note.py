"""Asks for the words of a note on the table."""

from collections.abc import Callable, Mapping

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Run
from battlemap.app.ui.text_box import TextBox
from battlemap.app.ui.widgets import Column


class _Words(TextBox):
    """Most notes are one line, so Enter is the dialog's, and Shift+Enter breaks the line."""

    def key(self, key: str) -> bool:
        return key != "return" and super().key(key)


class NoteDialog(Dialog):
    def __init__(self, window: Window, accept: Callable[[str], object], text: str = "") -> None:
        super().__init__(window, "A note on the table")
        self.words = self.first_field = _Words("Note", text)
        self.accept = accept

    def body(self, column: Column) -> None:
        self.words.draw(column.canvas, column.take(112, 6))
        column.note("Shift+Enter starts a new line.")

    def buttons(self) -> Mapping[str, Run]:
        return {"OK": self._finish}

    def _finish(self) -> None:
        if not self.words.text.strip():
            raise ValueError("A note needs some words.")
        self.accept(self.words.text)
        self.close()
