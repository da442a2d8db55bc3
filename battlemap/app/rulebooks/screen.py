"""Every rulebook: to read, to copy, to check at each save of its file, and to try on two units."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import strftime

from pygame import FRect

from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.dialogs.key_help import Keys
from battlemap.app.dialogs.prompt import Prompt
from battlemap.app.rulebooks.comparison import Comparison
from battlemap.app.rulebooks.rules_page import RulesPage
from battlemap.app.shell.file_watch import FileWatch
from battlemap.app.shell.screen import Screen
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action
from battlemap.app.ui.top_bar import Entry, top_bar
from battlemap.app.ui.widgets import Column, Scroller
from battlemap.files.errors import BadInput
from battlemap.files.folders import DOCUMENT_SUFFIXES
from battlemap.files.formats.rulebooks import BUNDLED, all_rulebooks, load_rulebook
from battlemap.files.own_rulebooks import copy_rulebook, sample_attack, text_of_copy
from battlemap.model.lengths import in_units
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.rules.engine.referee import Refusal

LIST, PANEL = 236, 380


class Rulebooks(Screen):
    place = "Rulebooks"

    def __init__(
        self, window: Window, path: Path | None, use: Callable[[Path], object], use_label: str
    ) -> None:
        """`use` takes one for a game."""
        super().__init__(window)
        self._use, self._use_label = use, use_label
        self._listed, self._list, self._panel = all_rulebooks(), Scroller(), Scroller()
        self._watch = FileWatch(window, self._check)
        own = (each for each in self._listed if not each.is_bundled)
        self.turn_to(path or next(own, self._listed[0]).path)

    def turn_to(self, path: Path) -> None:
        self.path = path.absolute()
        self.comparison: Comparison | None = None
        """By the last save that had no fault."""
        self.fault = self._checked_at = ""
        self._watch.follow(self.path)
        self._check()

    @property
    def book(self) -> Rulebook | None:
        return self.comparison.book if self.comparison else None

    @property
    def _is_bundled(self) -> bool:
        return self.path.parent == BUNDLED

    def _check(self) -> None:
        self._listed, self._checked_at = all_rulebooks(), strftime("%H:%M:%S")
        try:
            book = load_rulebook(self.path)
            sample = sample_attack(book, self.path)
        except BadInput as fault:
            self.fault = self._watch.spell(fault)
            return
        self.fault = ""
        self.comparison = self.comparison or Comparison(self.window, book, sample)
        self.comparison.book = book

    def close(self) -> None:
        self._watch.stop()
        super().close()

    def _require_no_fault(self) -> None:
        if self.fault:
            raise Refusal(f"Put the fault in {self.path.name} right first")

    def _ask_for_name(self) -> None:
        def copy(name: str) -> None:
            self.turn_to(copy_rulebook(self.path, name))
            self.window.notify(f"{name.strip()} is yours to change: press Edit the file")

        self._require_no_fault()
        name = text_of_copy(self.path)[1]
        self.window.show(Prompt(self.window, "Copy the rulebook", "A name for your game", copy, name))

    def _edit(self) -> None:
        if self._is_bundled:
            raise Refusal("A bundled rulebook stays as it is. Make a copy, and edit that")
        self._watch.edit()
        self.window.notify(f"If no editor opens, open {self.path} in any text editor")

    def _hand_back(self) -> None:
        self._require_no_fault()
        self._use(self.path)

    def _read(self) -> None:
        if self.book is None:
            self._require_no_fault()
        else:
            self.window.show(RulesPage.of_rulebook(self.window, self.book))

    def _open(self) -> None:
        self.window.show(FileDialog(self.window, "Open a rulebook", DOCUMENT_SUFFIXES, self.turn_to))

    def _leaf(self, by: int) -> None:
        paths = [each.path for each in sorted(self._listed, key=lambda each: each.is_bundled)]
        self.turn_to(paths[(paths.index(self.path) + by) % len(paths)] if self.path in paths else paths[0])

    def actions(self) -> list[Action]:
        chart = self.comparison
        return [
            Action(self._use_label, "p", self._hand_back),
            Action("Read its summary", "f2", self._read),
            Action("Make a copy to change…", "c", self._ask_for_name),
            Action("Edit the file", "f", self._edit),
            *([Action("Swap the two units", "s", chart.swap)] if chart else []),
            *([Action("Export the chart…", "ctrl+e", chart.export)] if chart else []),
            Action("The previous rulebook", "up", partial(self._leaf, -1)),
            Action("The next rulebook", "down", partial(self._leaf, 1)),
            Action("Open a file…", "ctrl+o", self._open),
            Action("Go back", "escape", self.close),
            Action("These keys", "f1 ?", self._show_keys),
        ]

    def _show_keys(self) -> None:
        self.window.show(Keys(self.window, {"Rulebooks": self.actions()}))

    def _listing(self, column: Column) -> None:
        if all(each.path != self.path for each in self._listed):
            column.heading("A file")
            column.row(self.book.name if self.book else self.path.name, self._check, chosen=True)
            column.space(8)
        for title, is_bundled in (("Yours", False), ("Bundled", True)):
            column.heading(title)
            shelf = [each for each in self._listed if each.is_bundled == is_bundled]
            for each in shelf:
                note, turn = "a fault" if each.fault else "", partial(self.turn_to, each.path)
                column.row(each.name, turn, chosen=each.path == self.path, note=note)
            column.note("" if shelf else "None yet. Copy the one that is nearest to your game.")
            column.space(8)

    def _about(self, column: Column) -> None:
        book, units = self.book, self.window.settings.units
        column.space(4)
        column.text(book.name if book else self.path.name, theme.LARGE, bold=True)
        if self._is_bundled and book:
            column.text(in_units(book.description, units))
            column.note(book.credit)
        else:
            column.note(f"It is checked at each save of {self.path}")
        column.space(6)
        edit = {} if self._is_bundled else {"Edit the file": self._edit}
        column.buttons({**edit, "Make a copy…": self._ask_for_name, "Summary": self._read})
        column.buttons({self._use_label: self._hand_back}, "" if self.fault else self._use_label)
        if self.fault:
            column.text(f"A fault, at {self._checked_at}", colour=theme.BAD_TEXT, bold=True)
            column.text(self.fault, colour=theme.BAD_TEXT)
            column.note("The odds are still those of the last save without one." if book else "")
        elif not self._is_bundled:
            column.text(f"No faults, at {self._checked_at}", colour=theme.GOOD_TEXT, bold=True)
        column.space(6)
        if self.comparison:
            self.comparison.panel(column)

    def draw(self, canvas: Canvas) -> None:
        whole = canvas.rect
        listing = FRect(0, theme.TOP_BAR, LIST, whole.height - theme.TOP_BAR)
        panel = FRect(LIST + 1, listing.y, PANEL, listing.height)
        for rect, scroller, fill in ((listing, self._list, self._listing), (panel, self._panel, self._about)):
            canvas.fill(rect, theme.PANEL)
            with scroller.column(canvas, rect) as column:
                fill(column)
        if self.comparison:
            self.comparison.draw_chart(
                canvas, FRect(panel.topright, (whole.width - panel.right, panel.height))
            )
        entries: list[Entry] = [("Open a file…", self._open, "Ctrl+O"), ("Help", self._show_keys, "F1")]
        subtitle = "Copy the one that is nearest to your game, change it, and play by it"
        top_bar(canvas, "Rulebooks", subtitle, entries, ("‹ Back", self.close, "Esc"))
