"""Which rulebook a game will be played by, if any: the scenario's own, the last one chosen, or another."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.dialogs.menu import Menu
from battlemap.app.rulebooks.screen import Rulebooks
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Action
from battlemap.files.errors import BadInput
from battlemap.files.folders import DOCUMENT_SUFFIXES
from battlemap.files.formats.rulebooks import all_rulebooks, load_rulebook, rulebook_of, rulebook_path
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.checks.support_check import objection_to_a_rulebook


class RulebookChoice:
    def __init__(self, window: Window, scenario: Scenario, take: Callable[[Rulebook | None], None]) -> None:
        """`take` is given each one that is chosen from now on."""
        self._window, self._take = window, take
        self.is_open = not objection_to_a_rulebook(scenario)
        self.name = (scenario.rulebook or window.settings.rulebook) if self.is_open else ""
        """An id or a path."""
        self.book: Rulebook | None = None
        self.fault = ""
        if self.is_open and scenario.rulebook_text:  # It is in no file of its own.
            self.name, self.book = "", rulebook_of(scenario)
            return
        try:
            self.book = load_rulebook(self.name) if self.name else None
        except BadInput as error:
            whose = "The scenario’s rulebook" if scenario.rulebook else "The rulebook of your last game"
            self.name, self.fault = "", f"{whose} cannot be used. {error}"

    @property
    def label(self) -> str:
        """For the control that opens the `menu`."""
        return f"{self.book.name}…" if self.book else "A rulebook…"

    def choose(self, name: str) -> None:
        """With an empty name, none. A fault is raised, and changes nothing."""
        self.book = load_rulebook(name) if name else None
        self.name, self.fault = name, ""
        self._take(self.book)

    def adopt(self, book: Rulebook | None) -> None:
        """That of an earlier game, as it then was, whatever has become of its file."""
        if book != self.book:
            listed = (each.id for each in all_rulebooks() if book and each.rulebook == book)
            self.book, self.name = book, next(listed, "")
        self.fault = ""
        self._take(book)

    def choose_file(self, path: Path) -> None:
        """One in the library goes by its id, which outlasts a move of the program."""
        listed = (each.id for each in all_rulebooks() if each.path == path and each.rulebook)
        self.choose(next(listed, str(path.absolute())))

    def catch_up(self) -> None:
        """With its file, which may have been saved since it was chosen."""
        if self.name and load_rulebook(self.name) != self.book:
            self.choose(self.name)

    def _browse(self) -> None:
        def use(path: Path) -> None:
            self.choose_file(path)
            screen.close()

        path = rulebook_path(self.name) if self.name else None
        self._window.show(screen := Rulebooks(self._window, path, use, "Use it for this game"))

    def menu(self) -> None:
        window, listed = self._window, all_rulebooks()
        entries: list[Action | str] = []
        for title, is_bundled in (("Your own", False), ("Bundled", True)):
            shelf = [each for each in listed if each.is_bundled == is_bundled]
            entries += [title] if shelf else []
            entries += [
                Action(each.name + " (has a fault)" * bool(each.fault), "", partial(self.choose, each.id))
                for each in shelf
            ]
        from_file = FileDialog(window, "Open a rulebook", DOCUMENT_SUFFIXES, self.choose_file)
        entries += [
            "Another",
            Action("From a file…", "", partial(window.show, from_file)),
            Action("Copy one, to write your own…", "", self._browse),
        ]
        window.show(Menu(window, entries, self.book.name if self.book else ""))
