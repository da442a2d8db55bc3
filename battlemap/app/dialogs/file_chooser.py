"""Choosing a file to open, or a name to save under."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from platformdirs import user_desktop_path, user_documents_path, user_downloads_path
from pygame import FRect

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.message import Message
from battlemap.app.shell.desktop import drives
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.clipboard import list_paster
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column, Scroller
from battlemap.files.errors import BadInput
from battlemap.files.event_folder import numbered_tables

MOST_LISTED = 500


def _shown(path: object) -> str:
    """A name that the file system could not decode would not be drawable."""
    return str(path).encode(errors="replace").decode()


def _places() -> dict[Path, str]:
    usual = {Path.cwd(): "Here", Path.home(): "Home", user_documents_path(): "Documents"}
    usual |= {user_desktop_path(): "Desktop", user_downloads_path(): "Downloads"}
    places = {path: name for path, name in usual.items() if path.is_dir()}
    return places | {path: _shown(name) for path, name in drives().items()}


class FileDialog(Dialog):
    """Opens a file with one of the suffixes, or with a `name` to suggest, saves one."""

    width = 640

    def __init__(
        self,
        window: Window,
        title: str,
        suffixes: Sequence[str],
        chosen: Callable[[Path], object],
        name: str = "",
        *,
        opens_folders: bool = False,
        paste: Run | None = None,
    ) -> None:
        super().__init__(window, title)
        self.suffixes, self.chosen, self.is_saving = suffixes, chosen, bool(name)
        self.name = self.first_field = TextField("File name", name, "Type a name or a whole path")
        self.name.caret = len(Path(name).stem)
        self.list, self.opens_folders = Scroller(), opens_folders
        self.places, self.paste = _places(), paste and self.closing(paste)
        last = Path(window.settings.folder or ".")
        self._enter(last if os.path.isdir(last) else Path())

    def _enter(self, folder: Path) -> None:
        self.folder, self.error, self.list.offset = folder.resolve(), "", 0
        self.entries: list[tuple[bool, Path]] = []
        listed = tuple(self.suffixes[: 1 if self.is_saving else None])
        try:
            for entry in os.scandir(self.folder):
                with suppress(OSError):
                    is_wanted = entry.is_dir() or entry.name.lower().endswith(listed)
                    if is_wanted and not entry.name.startswith("."):
                        self.entries.append((entry.is_dir(), Path(entry.path)))
        except OSError as error:
            self.error = f"This folder cannot be read: {error.strerror}"
        self.entries.sort(key=lambda entry: (not entry[0], entry[1].name.casefold()))

    def body(self, column: Column) -> None:
        column.chips(self.places, self.folder.__eq__, self._enter)
        column.note(_shown(self.folder))
        column.space(4)
        well = column.take(min(300, column.canvas.rect.height - 420), 8)
        column.canvas.box(well, theme.WELL)
        with self.list.column(column.canvas, FRect(well)) as rows:
            if self.folder.parent != self.folder:
                rows.row("‹ Up one folder", partial(self._enter, self.folder.parent))
            for is_folder, path in self.entries[:MOST_LISTED]:
                pick = partial(self._enter if is_folder else self._pick, path)
                rows.row(
                    _shown(path.name),
                    pick,
                    note="folder" if is_folder else "",
                    chosen=path.name == self.name.text,
                )
            if len(self.entries) > MOST_LISTED:
                rows.note("There are more: type the name below.")
        column.fields(self.name)
        if column.canvas.focus is None and column.canvas.is_live:
            column.canvas.focus = self.name

    def _pick(self, path: Path) -> None:
        self.name.set(_shown(path.name))
        if not self.is_saving:
            self.attempt(partial(self._finish, path))

    def buttons(self) -> Mapping[str, Run]:
        pasting = {list_paster(self.paste).label: self.paste} if self.paste else {}
        return {"Save" if self.is_saving else "Open": self._accept, **pasting}

    def actions(self) -> list[Action]:
        return [*super().actions(), *([list_paster(self.paste)] if self.paste else [])]

    def _accept(self) -> None:
        typed = self.name.text.strip().strip('"')
        if not typed and self.opens_folders and numbered_tables(self.folder):
            self._finish(self.folder)
            return
        if not typed:
            raise BadInput("Type a name, or pick a file from the list.")
        path = self.folder / os.path.expanduser(typed)
        if os.path.isdir(path):
            self._enter(path)
            self.name.set("")
            return
        if not (self.is_saving or os.path.lexists(path)):
            raise BadInput(f"There is no file called {_shown(path.name)} in {_shown(path.parent)}.")
        if self.is_saving and path.suffix.lower() not in self.suffixes:
            path = path.with_name(path.name + self.suffixes[0])
        if self.is_saving and os.path.lexists(path):
            replace = {"Replace": partial(self.attempt, partial(self._finish, path))}
            self.window.show(Message(self.window, "Replace this file?", f"{path} already exists.", replace))
        else:
            self._finish(path)

    def _finish(self, path: Path) -> None:
        self.chosen(path)
        self.close()
        self.window.prefer(folder=_shown(path.parent))
