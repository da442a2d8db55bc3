"""Exports a picture: chooses its format, asks for a name, and writes it behind a progress bar."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.dialogs.progress import Progress
from battlemap.app.shell.background_worker import Report
from battlemap.app.shell.desktop import open_in_its_program
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Run
from battlemap.app.ui.widgets import Column
from battlemap.draw.backends.export import export, format_of
from battlemap.draw.core.shapes import Picture
from battlemap.draw.pages.page import PAPERS, Paper
from battlemap.files.storage.writing import file_name_for
from battlemap.rules.engine.referee import Refusal

Pages = Callable[[Paper | None, Report], Sequence[Picture]]
"""Draws what is to be exported: on paper for a PDF, and otherwise cut to size."""

_FORMATS = {"png": "PNG picture", "svg": "SVG drawing", "pdf": "PDF to print"}


def _open(path: Path) -> None:
    if not open_in_its_program(path):
        raise Refusal(f"No program here opens {path.suffix} files. It is in {path.parent}")


def write_pages(
    window: Window, name: str, suffixes: Sequence[str], pages: Callable[[Path, Report], Sequence[Picture]]
) -> None:
    """Asks where, and then draws and writes."""

    def work(path: Path, report: Report) -> list[str]:
        drawn = pages(path, lambda share: report(share * 0.7))
        report(0.7)
        return export(drawn, path)

    def chosen(path: Path) -> None:
        def done(warnings: list[str]) -> None:
            words = " ".join([f"Wrote {path}", *warnings])
            window.notify(f"{words}\nClick here to open it.", on_click=partial(_open, path))

        format_of(path)
        window.show(Progress(window, f"Writing {path.name}", partial(work, path), done))

    window.show(FileDialog(window, "Export", suffixes, chosen, file_name_for(name) + suffixes[0]))


class ExportDialog(Dialog):
    def __init__(
        self,
        window: Window,
        name: str,
        about: str,
        pages: Pages,
        formats: Sequence[str] = ("png", "svg", "pdf"),
        print_terrain: Run | None = None,
    ) -> None:
        super().__init__(window, f"Export {name}")
        self.name, self.about, self.pages, self.formats = name, about, pages, formats
        self.format, self.print_terrain = formats[0], print_terrain

    def body(self, column: Column) -> None:
        column.text(self.about)
        column.space(8)
        if len(self.formats) > 1:
            choices = {key: _FORMATS[key] for key in self.formats}
            column.choice("Format", choices, self.format, partial(setattr, self, "format"))
        if self.format == "pdf":
            paper_choice(column, self.window)

    def buttons(self) -> Mapping[str, Run]:
        others = {"Placement sheet…": self.closing(self.print_terrain)} if self.print_terrain else {}
        return {"Export…": self._ask_where, **others}

    def _ask_where(self) -> None:
        self.close()
        paper = self.window.settings.paper
        suffixes = [f".{key}" for key in sorted(self.formats, key=self.format.__ne__)]
        write_pages(
            self.window,
            self.name,
            suffixes,
            lambda path, report: self.pages(paper if path.suffix.lower() == ".pdf" else None, report),
        )


def paper_choice(column: Column, window: Window) -> None:
    names = {paper: paper.capitalize() for paper in PAPERS}
    column.choice("Paper", names, window.settings.paper, lambda paper: window.prefer(paper=paper))
