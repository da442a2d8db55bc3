"""Choosing a folder of layouts to open, or naming one to save them in."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.shell.window import Window
from battlemap.app.studio.draft import LAYOUT
from battlemap.app.ui.controls import Run


class FolderDialog(FileDialog):
    """The layouts in a folder are listed, to know it by."""

    def __init__(self, window: Window, title: str, chosen: Callable[[Path], object], name: str = "") -> None:
        super().__init__(window, title, LAYOUT.suffixes, chosen, name)
        self.name.label, self.name.hint = "Folder name", "Leave it empty for the folder shown above"

    def _enter(self, folder: Path) -> None:
        if hasattr(self, "folder"):  # Going into a folder chooses it, so the name no longer applies.
            self.name.set("")
        super()._enter(folder)

    def _pick(self, path: Path) -> None:
        self.name.set("")

    def buttons(self) -> Mapping[str, Run]:
        return {"Save here" if self.is_saving else "Open": self._choose}

    def _choose(self) -> None:
        self._finish(self.folder / os.path.expanduser(self.name.text.strip().strip('"')))  # noqa: PTH111 (it never raises)
