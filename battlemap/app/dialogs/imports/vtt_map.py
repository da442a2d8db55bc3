"""Shows a map from elsewhere, and asks how large its squares are."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from pygame import FRect

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.progress import Progress
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.thumbnails import Thumbnails
from battlemap.app.ui.widgets import Column
from battlemap.files.importing.any_format import ImportOptions, read_foreign
from battlemap.files.importing.import_result import Imported, ImportedMap
from battlemap.files.importing.vtt.to_layout import AMBIGUOUS, Opening
from battlemap.files.user_library import keep_layout
from battlemap.model.game.scene import Scene
from battlemap.model.lengths import in_units, parse_length, spell_length

SQUARES = (0.5, 1.0, 1.5, 2.0, 3.0)
OPENINGS: dict[Opening | None, str] = {"doors": "Open doors", "windows": "Windows"}
PREVIEW = 340


class MapImport(Dialog):
    """`accept` is given the layout's file, once it has been written."""

    width = 760

    def __init__(
        self,
        window: Window,
        path: Path,
        found: ImportedMap,
        accept: Callable[[Path], object],
        encoding: str,
    ) -> None:
        super().__init__(window, f"Import {found.name}")
        self.path, self.found, self.accept = path, found, accept
        self.wishes, self.thumbnails = (
            ImportOptions(1.0, encoding=encoding, open_portals="doors"),
            Thumbnails(),
        )
        self.other = TextField("Or type a size, and press Enter", hint="1.25in, 30mm")

    def _rescale(self, square: float) -> None:
        self.other.set("")
        self._read(replace(self.wishes, square=square))

    def _set_open_portals(self, opening: Opening | None) -> None:
        self._read(replace(self.wishes, open_portals=opening))

    def _read(self, wishes: ImportOptions) -> None:
        def done(found: Imported) -> None:
            if isinstance(found, ImportedMap):
                self.found, self.wishes, self.error = found, wishes, ""

        self.window.show(
            Progress(self.window, "Reading the map", lambda _: read_foreign(self.path, wishes), done)
        )

    def body(self, column: Column) -> None:
        units, layout = self.window.settings.units, self.found.layout
        right = Column(
            column.canvas, FRect(column.x + PREVIEW + 24, column.y, column.width - PREVIEW - 24, 0)
        )
        card = FRect(column.x, column.y, PREVIEW, PREVIEW)
        self.thumbnails.begin()
        self.thumbnails.card(
            column.canvas,
            card,
            self.wishes,
            lambda: Scene(layout=layout),
            layout.table.spell(units),
            self.found.contents,
            lambda: None,
            "",
        )
        square = self.wishes.square or 1.0
        sizes = {size: spell_length(size, units, 2) for size in sorted({*SQUARES, square})}
        right.choice("One square of the map is", sizes, square, self._rescale)
        right.fields(self.other)
        right.space(8)
        if count := self.found.open_portals:
            label = f"Dungeondraft marks windows and open doors alike. This map has {count} of them."
            right.choice(label, OPENINGS, self.wishes.open_portals, self._set_open_portals)
            right.note("Models see through both, but cannot move through a window.")
            right.space(8)
        for note in self.found.notes:
            if not note.startswith(AMBIGUOUS):
                right.bullet(in_units(note, units), theme.QUIET)
        column.y = max(card.bottom, right.y)

    def buttons(self) -> Mapping[str, Run]:
        return {"Scale it" if self.other.text.strip() else "Import": self._finish}

    def _finish(self) -> None:
        if self.other.text.strip():
            self._rescale(parse_length(self.other.text, self.window.settings.units))
            return
        layout = self.found.layout
        self.window.show(Progress(self.window, "Keeping the map", lambda _: keep_layout(layout), self._open))

    def _open(self, path: Path) -> None:
        self.close()
        self.accept(path)
        self.window.notify(f"Kept as {path}")
