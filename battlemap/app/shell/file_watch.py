"""Notices each save of a file that the user is editing in another program."""

from pathlib import Path

from battlemap.app.shell.desktop import open_in_its_program
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Run
from battlemap.files.errors import BadInput
from battlemap.files.folders import stamp_of
from battlemap.rules.engine.referee import Refusal

LOOK_EVERY = 0.5


class FileWatch:
    def __init__(self, window: Window, on_save: Run) -> None:
        self._window, self._on_save = window, on_save
        self.follow(None)

    def follow(self, path: Path | None) -> None:
        self.path, self._stamp = path, stamp_of(path)
        if path:
            self._window.after(LOOK_EVERY, self, self.look)

    def stop(self) -> None:
        self._window.forget(self)

    def look(self) -> None:
        before = self._stamp
        self.follow(self.path)
        if self._stamp != before:
            self._on_save()

    def edit(self) -> None:
        if self.path and not open_in_its_program(self.path):
            raise Refusal(f"No editor opened. Open {self.path} in any text editor")

    def spell(self, fault: BadInput) -> str:
        """With the file's name, in place of its whole path."""
        return str(fault).replace(str(self.path), self.path.name) if self.path else str(fault)
