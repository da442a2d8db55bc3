"""A list that drops from a button or opens at the pointer."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from battlemap.app.shell.screen import Screen
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Hotspot
from battlemap.app.ui.widgets import Scroller


class Menu(Screen):
    """Its entries are actions, and plain strings as headings."""

    covers_window = False

    def __init__(self, window: Window, entries: Sequence[Action | str], chosen: str = "") -> None:
        super().__init__(window)
        self.entries, self.chosen = entries, chosen
        x, y = window.canvas.pointer.at
        self.at = x - 24, max(y + 14, theme.TOP_BAR - 4)
        self.scroller = Scroller()

    def actions(self) -> list[Action]:
        entries = (
            Action(e.label, e.keys, partial(self._pick, e)) for e in self.entries if isinstance(e, Action)
        )
        steps = [Action("", key, partial(self._step, way)) for key, way in (("up", -1), ("down", 1))]
        marked = [
            Action("", "return", partial(self._pick, e)) for e in self._choices if e.label == self.chosen
        ]
        return [Action("Close", "escape", self.close), *steps, *marked, *entries]

    @property
    def _choices(self) -> list[Action]:
        return [entry for entry in self.entries if isinstance(entry, Action)]

    def _step(self, way: int) -> None:
        labels = [choice.label for choice in self._choices][::way]
        if labels:
            after = labels.index(self.chosen) + 1 if self.chosen in labels else 0
            self.chosen = labels[after % len(labels)]

    def _pick(self, action: Action) -> None:
        self.close()
        action.run()

    def draw(self, canvas: Canvas) -> None:
        canvas.listen(Hotspot(canvas.rect, press=lambda _: self.close()))
        widths = (
            canvas.width_of(f"{e.label}    {e.shortcut}") + 56 for e in self.entries if isinstance(e, Action)
        )
        height = sum(26 if isinstance(entry, str) else theme.ROW + 1 for entry in self.entries) + 20
        rect = FRect(self.at, (min(480, max(200, *widths, 0)), min(height, canvas.rect.height - 70)))
        rect.clamp_ip(canvas.rect.inflate(-12, -12))
        canvas.box(rect, theme.PANEL, 8, theme.FAINT)
        with self.scroller.column(canvas, rect) as column:
            for entry in self.entries:
                if isinstance(entry, str):
                    column.heading(entry)
                else:
                    pick = partial(self._pick, entry)
                    column.row(entry.label, pick, key=entry.shortcut, chosen=entry.label == self.chosen)
