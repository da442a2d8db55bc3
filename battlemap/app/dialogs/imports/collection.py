"""What a spreadsheet of terrain holds, with a switch for each row whose meaning is a guess."""

from collections.abc import Callable, Mapping
from functools import partial

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Run
from battlemap.app.ui.widgets import Column
from battlemap.files.importing.import_result import Guess, ImportedCollection
from battlemap.files.importing.spreadsheets.collections import ADVICE
from battlemap.model.collection import MOST_OF_A_PIECE, Collection


class CollectionImport(Dialog):
    width = 600

    def __init__(
        self, window: Window, found: ImportedCollection, take: Callable[[Collection], object]
    ) -> None:
        super().__init__(window, f"Import {found.name}")
        self.found, self.take = found, take
        self._accept([guess for guess in found.guesses if guess.is_obvious])

    def _flip(self, guess: Guess) -> None:
        self._accept([g for g in self.found.guesses if (g in self.accepted) != (g is guess)])

    def _accept(self, accepted: list[Guess]) -> None:
        collection = self.found.collection
        for owned in (each.owned for each in accepted):
            count = min(collection.count_of(owned.piece) + owned.count, MOST_OF_A_PIECE)
            collection = collection.with_count(owned.piece, count)
        self.accepted: list[Guess] = accepted
        self.collection: Collection = collection

    def body(self, column: Column) -> None:
        column.text(f"{ImportedCollection(self.collection).summary}.", 14)
        guesses = {guess.note: guess for guess in self.found.guesses}
        for note in self.found.notes:
            if note == ADVICE and len(self.accepted) == self.found.left_out:
                continue
            column.space(10)
            if (guess := guesses.get(note)) is None:
                column.text(note)
                continue
            is_on, owned = guess in self.accepted, guess.owned
            if is_on:
                column.text(f"Brought in: {owned.count} × “{guess.name}”.")
            else:
                column.text(note, colour=theme.WARNING)
            label = f"Count “{guess.name}” as {owned.piece.title}"
            column.switch(label, is_on, partial(self.attempt, partial(self._flip, guess)))

    def buttons(self) -> Mapping[str, Run]:
        return {"Import": self.closing(lambda: self.take(self.collection))}
