"""Sizing a hex map, and choosing one to play on."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.dialogs.menu import Menu
from battlemap.app.studio.widgets import whole_number
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.files.errors import BadInput
from battlemap.files.formats.layouts import load_layout
from battlemap.model.layout import Layout
from battlemap.model.scenarios.hex_plan import MOST_HEXES_ACROSS
from battlemap.model.scenarios.scenario import Scenario
from battlemap.terrain.analysis.hex_needs import lacks

if TYPE_CHECKING:
    from battlemap.app.shell.window import Window


class SizeDialog(Dialog):
    def __init__(
        self, window: "Window", name: str, size: tuple[int, int], accept: Callable[[str, int, int], object]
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


def choose_hex_map(window: "Window", scenario: Scenario, chosen: Callable[[Layout], object]) -> None:
    def load(path: Path) -> None:
        layout = load_layout(path)
        if faults := lacks(scenario, layout):
            raise BadInput(f"will not do. {' '.join(faults)}", path)
        chosen(layout)

    browse = FileDialog(window, "Open a hex map", (".yaml", ".yml"), load)
    own = Action("The scenario’s own map", "", partial(chosen, Layout(table=scenario.table)))
    window.show(Menu(window, [own, Action("From a file…", "", partial(window.show, browse))]))
