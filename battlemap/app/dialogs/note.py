"""Asks for the words of a note on the table."""

from collections.abc import Callable

from battlemap.app.dialogs.prompt import Prompt
from battlemap.app.shell.window import Window
from battlemap.app.ui.text_box import TextBox
from battlemap.app.ui.widgets import Column


class _Words(TextBox):
    """Most notes are one line, so Enter is the dialog's, and Shift+Enter breaks the line."""

    def key(self, key: str) -> bool:
        return key != "return" and super().key(key)


class NoteDialog(Prompt):
    def __init__(self, window: Window, accept: Callable[[str], object], text: str = "") -> None:
        def accept_words(words: str) -> None:
            if not words.strip():
                raise ValueError("A note needs some words.")
            accept(words)

        super().__init__(window, "A note on the table", "Note", accept_words)
        self.field = self.first_field = _Words("Note", text)

    def body(self, column: Column) -> None:
        self.field.draw(column.canvas, column.take(112, 6))
        column.note("Shift+Enter starts a new line.")
