"""How the window looks and measures. Each choice shows at once, and is remembered."""

from collections.abc import Mapping
from typing import TypeVar, get_args

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.export import paper_choice
from battlemap.app.shell.display import largest_percent
from battlemap.app.shell.window import Window
from battlemap.app.ui.widgets import Column
from battlemap.files.folders import home
from battlemap.files.formats.settings import Pace

T = TypeVar("T")
SCALES = (90, 100, 125, 150, 175, 200)


class SettingsDialog(Dialog):
    width = 520
    way_out = "Close"

    def __init__(self, window: Window) -> None:
        super().__init__(window, "Settings")

    def _setting(self, column: Column, label: str, name: str, choices: Mapping[T, str]) -> None:
        chosen = getattr(self.window.settings, name)
        column.choice(label, choices, chosen, lambda value: self.window.prefer(**{name: value}))

    def body(self, column: Column) -> None:
        self._setting(column, "Theme", "theme", {"dark": "Dark", "light": "Light"})
        scales = {None: "Automatic"} | {percent: f"{percent}%" for percent in SCALES}
        self._setting(column, "Size of text and controls", "scale", scales)
        if (most := largest_percent(self.window.display)) < (self.window.settings.scale or 0):
            column.note(f"This window has room for {most}%. Enlarge it for more.")
        column.switch("Full screen", self.window.is_full_screen, self.window.flip_full_screen, "F11")
        self._setting(column, "Measure in", "units", {"in": "Inches", "cm": "Centimetres"})
        paper_choice(column, self.window)
        paces = {pace: pace.capitalize() for pace in get_args(Pace)}
        self._setting(column, "How fast moves and shots are shown", "pace", paces)
        column.space(8)
        column.note(f"Settings, autosaves and your own files are kept in {home()}")
