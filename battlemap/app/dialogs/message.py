"""Something to read, perhaps with a choice to make."""

from collections.abc import Mapping, Sequence

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Run
from battlemap.app.ui.widgets import Column


def first_few(lines: Sequence[str], most: int) -> str:
    return "\n".join(lines[:most]) + ("\nand others" if len(lines) > most else "")


class Message(Dialog):
    width = 520

    def __init__(
        self, window: Window, title: str, text: str, choices: Mapping[str, Run] | None = None
    ) -> None:
        super().__init__(window, title)
        self.text, self.choices = text, choices or {}
        self.way_out = "Cancel" if choices else "OK"

    def body(self, column: Column) -> None:
        column.text(self.text, 14)

    def buttons(self) -> Mapping[str, Run]:
        return {label: self.closing(run) for label, run in self.choices.items()}


class Objection(Message):
    """Players press Enter all game long, so here it gives way to the referee."""

    enter_backs_out = True

    def __init__(self, window: Window, reason: str, anyway: Run) -> None:
        super().__init__(window, "The referee objects", reason, {"Do it anyway": anyway})
