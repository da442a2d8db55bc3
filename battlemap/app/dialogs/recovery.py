"""Offers autosaves with their earlier generations: after a crash, or when asked."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Run
from battlemap.app.ui.widgets import Column
from battlemap.files.autosaves import Autosave, generations


class Recovery(Dialog):
    width = 600

    def __init__(self, window: Window, offered: Sequence[Autosave], *, crashed: bool = False) -> None:
        super().__init__(window, "Carry on where you were?" if crashed else "Autosaves")
        self.crashed, self.way_out = crashed, "Not now" if crashed else "Cancel"
        self.histories = [kept for autosave in offered if (kept := generations(autosave.path))]

    def body(self, column: Column) -> None:
        if self.crashed:
            column.text("battlemap did not close properly, but your work was autosaved.", 14)
        advice = "Pick a time to open the table as it was then." if self.histories else "There are none yet."
        column.text(advice, colour=theme.QUIET)
        for kept in self.histories:
            column.space(6)
            column.heading(f"{kept[0].title} · {kept[0].written:%a %d %b}")
            times = {each.path: f"{each.written:%H:%M:%S}" for each in kept}
            times[kept[0].path] += ", the latest"
            column.chips(times, lambda _: False, lambda path: self.attempt(partial(self._open, path)))

    def buttons(self) -> Mapping[str, Run]:
        return {"Open the latest": partial(self._open, self.histories[0][0].path)} if self.histories else {}

    def _open(self, path: Path) -> None:
        """If that one is damaged, the dialog stays, with the others to try."""
        self.window.open_file(path)
        self.close()
