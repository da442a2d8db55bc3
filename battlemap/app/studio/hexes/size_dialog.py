"""Asks for a hex map's name and size."""

from collections.abc import Callable, Mapping

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Run
from battlemap.app.ui.text_field import TextField, whole_number
from battlemap.app.ui.widgets import Column
from battlemap.model.hex_plan import MOST_HEXES_ACROSS


class SizeDialog(Dialog):
    def __init__(
        self, window: Window, name: str, size: tuple[int, int], accept: Callable[[str, int, int], object]
    ) -> None:
        super().__init__(window, "The map’s name and size")
        self.name = self.first_field = TextField("Name", name, "Untitled map")
        self.sides = TextField("Columns", str(size[0])), TextField("Rows", str(size[1]))
        self.accept = accept

    def body(self, column: Column) -> None:
        column.fields(self.name)
        column.fields(*self.sides)
        column.note(f"Up to {MOST_HEXES_ACROSS} each way. The map grows and shrinks at the north and east.")

    def buttons(self) -> Mapping[str, Run]:
        return {"Change": self._finish}

    def _finish(self) -> None:
        columns, rows = (whole_number(side, 1, MOST_HEXES_ACROSS) for side in self.sides)
        self.accept(self.name.text, columns, rows)
        self.close()
