"""The help overlay. It lists the very actions that the keys run, so it cannot fall out of date."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from battlemap.app.controls import Action
from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.widgets import Column, keycap

if TYPE_CHECKING:
    from battlemap.app.window import Window

Help = Mapping[str, Sequence[Action | tuple[str, str]]]
"""Under each heading, actions, and pairs of what and how for the mouse."""
COLUMNS = 3


class Keys(Dialog):
    width = 1080
    way_out = "Close"

    def __init__(self, window: "Window", groups: Help) -> None:
        super().__init__(window, "Keys and mouse")
        self.groups = {**groups, "Anywhere": [("Settings", "Ctrl+,"), ("Quit", "Ctrl+Q")]}

    def actions(self) -> list[Action]:
        return [Action("Close", "escape return f1 ?", self.close)]

    def body(self, column: Column) -> None:
        canvas, width = column.canvas, (column.width - 32 * (COLUMNS - 1)) / COLUMNS
        columns = [
            Column(canvas, FRect(column.x + n * (width + 32), column.y, width, 0)) for n in range(COLUMNS)
        ]
        for title, entries in self.groups.items():
            shortest = min(columns, key=lambda candidate: candidate.y)
            shortest.heading(title)
            for entry in entries:
                label, how = (entry.label, entry.shortcut) if isinstance(entry, Action) else entry
                if label and how:
                    line = shortest.take(22)
                    room = keycap(canvas, line.right, line.centery, how) - line.x - 6
                    canvas.text(label, line.midleft, 13, room=room)
            shortest.space(6)
        column.y = max(candidate.y for candidate in columns)
