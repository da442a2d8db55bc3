"""Chooses a hex map to play on."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.dialogs.menu import Menu
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Action
from battlemap.files.errors import BadInput
from battlemap.files.formats.layouts import load_layout
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.terrain.analysis.hex_map_checks import lacks


def choose_hex_map(window: Window, scenario: Scenario, chosen: Callable[[Layout], object]) -> None:
    def load(path: Path) -> None:
        layout = load_layout(path)
        if faults := lacks(scenario, layout):
            raise BadInput(f"will not do. {' '.join(faults)}", path)
        chosen(layout)

    browse = FileDialog(window, "Open a hex map", (".yaml", ".yml"), load)
    own = Action("The scenario’s own map", "", partial(chosen, Layout(table=scenario.table)))
    window.show(Menu(window, [own, Action("From a file…", "", partial(window.show, browse))]))
