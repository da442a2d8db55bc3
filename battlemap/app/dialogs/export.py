"""Exports in one dialog: the format and its options beside the folder and the name."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.dialogs.progress import Progress
from battlemap.app.shell.background_worker import Report
from battlemap.app.shell.desktop import open_in_its_program
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Run
from battlemap.app.ui.widgets import Column
from battlemap.draw.backends.export import export, format_of
from battlemap.draw.core.shapes import Picture
from battlemap.draw.exports.kinds import kind_of
from battlemap.draw.pages.page import PAPERS, Paper
from battlemap.files.storage.writing import file_name_for
from battlemap.rules.engine.referee import Refusal

Write = Callable[[Report], list[str]]
"""Runs on another thread, and returns what the user should be told."""

_OPTIONS, _GUTTER = 380, 36
_SPARE = 70
"""Room for options to come and go without the dialog changing its size."""


class Output(NamedTuple):
    """One thing that a dialog can write."""

    label: str
    suffixes: Sequence[str]
    about: str
    prepare: Callable[[Path], Write]
    """Raises `BadInput` at once if an option will not do."""
    options: Callable[[Column], object] = lambda _: None


def _open(path: Path) -> None:
    if not open_in_its_program(path):
        raise Refusal(f"No program here opens {path.suffix} files. It is in {path.parent}")


def _write(window: Window, path: Path, write: Write) -> None:
    def done(warnings: list[str]) -> None:
        words = "\n".join([f"Wrote {path}", *warnings])
        window.notify(f"{words}\nClick here to open it.", on_click=partial(_open, path))

    window.show(Progress(window, f"Writing {path.name}", write, done))


def drawing(pages: Callable[[Report], Sequence[Picture]], path: Path) -> Write:
    def write(report: Report) -> list[str]:
        drawn = pages(lambda share: report(share / 2))
        report(0.5)
        return export(drawn, path, progress=lambda share: report(0.5 + share / 2))

    return write


def write_pages(
    window: Window, name: str, suffixes: Sequence[str], pages: Callable[[Path, Report], Sequence[Picture]]
) -> None:
    """Asks where, and then draws and writes."""

    def chosen(path: Path) -> None:
        format_of(path)
        _write(window, path, drawing(partial(pages, path), path))

    window.show(FileDialog(window, "Export", suffixes, chosen, file_name_for(name) + suffixes[0]))


def pdf_output(window: Window, about: str, pages: Callable[[Paper, Report], Sequence[Picture]]) -> Output:
    def prepare(path: Path) -> Write:
        return drawing(partial(pages, window.settings.paper), path)

    return Output("PDF to print", [".pdf"], about, prepare, partial(paper_choice, window=window))


def export_pdf(
    window: Window, name: str, about: str, pages: Callable[[Paper, Report], Sequence[Picture]]
) -> None:
    window.show(ExportDialog(window, name, [pdf_output(window, about, pages)]))


class SaveDialog(FileDialog):
    """What to make, on the left, and where to put it, on the right."""

    width = 900

    def __init__(self, window: Window, title: str, name: str, suffixes: Sequence[str] = (".pdf",)) -> None:
        self._suggested = file_name_for(name) + suffixes[0]
        super().__init__(window, title, suffixes, self._export, self._suggested)

    @abstractmethod
    def options(self, column: Column) -> None: ...

    @abstractmethod
    def prepare(self, path: Path) -> Write:
        """Raises `BadInput` at once if an option will not do."""

    def suggest(self, name: str) -> None:
        """Unless the user has typed a name."""
        wanted = file_name_for(name) + self.suffixes[0]
        if self.name.text == self._suggested != wanted:
            self._suggested = wanted
            self._rename(wanted)

    def _rename(self, name: str) -> None:
        self.name.set(name)
        self.name.caret = len(name.rpartition(".")[0])

    def body(self, column: Column) -> None:
        canvas, top, rest = column.canvas, column.y, _OPTIONS + _GUTTER
        left = Column(canvas, FRect(column.x, top, _OPTIONS, 0))
        self.options(left)
        right = Column(canvas, FRect(column.x + rest, top, column.width - rest, 0))
        super().body(right)
        column.y = max(left.y, right.y + _SPARE)
        canvas.fill(FRect(column.x + _OPTIONS + _GUTTER / 2, top, 1, column.y - top), theme.RULE)

    def _export(self, path: Path) -> None:
        kind_of(path)
        _write(self.window, path, self.prepare(path))


class ExportDialog(SaveDialog):
    def __init__(
        self, window: Window, name: str, outputs: Sequence[Output], print_terrain: Run | None = None
    ) -> None:
        self.outputs, self.output, self.print_terrain = outputs, outputs[0], print_terrain
        super().__init__(window, f"Export {name}", name, self._suffixes())

    def _suffixes(self) -> list[str]:
        return [suffix for output in (self.output, *self.outputs) for suffix in output.suffixes]

    def _choose(self, output: Output) -> None:
        typed = self.name.text.strip()
        stem = next((typed[: -len(end)] for end in self.suffixes if typed.lower().endswith(end)), typed)
        self.output = output
        self.suffixes = self._suffixes()
        self._rename(stem and stem + output.suffixes[0])
        self._enter(self.folder)

    def options(self, column: Column) -> None:
        for output in self.outputs if self.outputs[1:] else ():
            pick = partial(self._choose, output)
            column.row(output.label, pick, chosen=output is self.output, note=output.suffixes[0])
        column.space(8)
        column.text(self.output.about)
        column.space(6)
        self.output.options(column)

    def buttons(self) -> Mapping[str, Run]:
        others = {"Placement sheet…": self.closing(self.print_terrain)} if self.print_terrain else {}
        return {"Export": self._accept, **others}

    def prepare(self, path: Path) -> Write:
        """A name that is typed with another format's ending gets that format."""
        output = next(each for each in (self.output, *self.outputs) if path.suffix.lower() in each.suffixes)
        return output.prepare(path)


def paper_choice(column: Column, window: Window) -> None:
    names = {paper: paper.capitalize() for paper in PAPERS}
    column.choice("Paper", names, window.settings.paper, lambda paper: window.prefer(paper=paper))
