"""A drop-down of the rulebooks whose stats a force can be shown in."""

from collections.abc import Callable

from battlemap.app.dialogs.drop_down import drop_row
from battlemap.app.shell.window import Window
from battlemap.app.ui.widgets import Column
from battlemap.files.formats.rulebooks import all_rulebooks
from battlemap.model.rulebooks.rulebook import Rulebook


class RulebookBox:
    def __init__(self, window: Window, none: str, given: Rulebook | None) -> None:
        """`none` is the label for no rulebook. The one that is given need not be in any folder."""
        self.window = window
        found = [given, *(listed.rulebook for listed in all_rulebooks())]
        self.books = sorted(dict.fromkeys(filter(None, found)), key=lambda book: book.name)
        self.labels: dict[Rulebook | None, str] = {None: none, **{book: book.name for book in self.books}}

    def suited_to(self, system: str | None) -> Rulebook | None:
        return next((book for book in self.books if system and book.system == system), None)

    def draw(
        self, column: Column, chosen: Rulebook | None, pick: Callable[[Rulebook | None], object]
    ) -> None:
        drop_row(self.window, column, "Rulebook", self.labels, chosen, pick)
