"""Asks for one line of text."""

from collections.abc import Callable, Mapping

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column


class Prompt(Dialog):
    """`accept` raises `ValueError` to ask again."""

    def __init__(
        self, window: Window, title: str, label: str, accept: Callable[[str], object], text: str = ""
    ) -> None:
        super().__init__(window, title)
        self.field = self.first_field = TextField(label, text)
        self.accept = accept

    def body(self, column: Column) -> None:
        column.fields(self.field)

    def buttons(self) -> Mapping[str, Run]:
        return {"OK": self._finish}

    def _finish(self) -> None:
        self.accept(self.field.text)
        self.close()
