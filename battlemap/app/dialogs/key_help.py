"""The help overlay. It lists the very actions that the keys run, so it cannot fall out of date."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Action
from battlemap.app.ui.widgets import Column, keycap

Help = Mapping[str, Sequence[Action | tuple[str, str]]]
"""Under each heading, actions, and pairs of what and how for the mouse."""
COLUMNS, GUTTER = 4, 24
HEADING_LINES = 2


class Keys(Dialog):
    width = 1200
    way_out = "Close"

    def __init__(self, window: Window, groups: Help) -> None:
        super().__init__(window, "Keys and mouse")
        self.groups = {title: _lines(entries) for title, entries in groups.items()}
        self.groups["Anywhere"] = [("Settings", "Ctrl+,"), ("Full screen", "F11"), ("Quit", "Ctrl+Q")]
        self._columns = _even_columns({title: len(lines) for title, lines in self.groups.items()})

    def actions(self) -> list[Action]:
        return [Action("Close", "escape return f1 ?", self.close)]

    def body(self, column: Column) -> None:
        canvas, width = column.canvas, (column.width - GUTTER * (COLUMNS - 1)) / COLUMNS
        top = column.y
        for n, titles in enumerate(self._columns):
            stack = Column(canvas, FRect(column.x + n * (width + GUTTER), top, width, 0))
            for title in titles:
                stack.heading(title)
                for label, how in self.groups[title]:
                    line = stack.take(21)
                    room = keycap(canvas, line.right, line.centery, how) - line.x - 6
                    canvas.text(label, line.midleft, 13, room=room)
                stack.space(6)
            column.y = max(column.y, stack.y)


def _lines(entries: Sequence[Action | tuple[str, str]]) -> list[tuple[str, str]]:
    pairs = ((entry.label, entry.shortcut) if isinstance(entry, Action) else entry for entry in entries)
    return [(label, how) for label, how in pairs if label and how]


def _even_columns(lengths: Mapping[str, int]) -> list[list[str]]:
    """Share the headings out, longest first, and then put them back in the order given."""
    columns: list[list[str]] = [[] for _ in range(COLUMNS)]
    for title in sorted(lengths, key=lengths.__getitem__, reverse=True):
        min(columns, key=lambda titles: sum(lengths[each] + HEADING_LINES for each in titles)).append(title)
    place = list(lengths).index
    return sorted((sorted(titles, key=place) for titles in columns if titles), key=lambda c: place(c[0]))
