"""Asks which encoding a list is in, by showing how its names read in each."""

from collections.abc import Callable, Mapping
from functools import partial

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.widgets import Column
from battlemap.files.importing.text_encodings import ENCODINGS

LONGEST_SAMPLE = 44


class EncodingImport(Dialog):
    """`readings` has, for each encoding, some names as it gives them."""

    width = 680

    def __init__(
        self, window: Window, name: str, readings: Mapping[str, str], accept: Callable[[str], object]
    ) -> None:
        super().__init__(window, f"Import {name}")
        self.readings, self.accept = readings, accept
        self.encoding = next(iter(readings))

    def _choose(self, encoding: str) -> None:
        self.encoding = encoding

    def _step(self, way: int) -> None:
        encodings = list(self.readings)
        self._choose(encodings[(encodings.index(self.encoding) + way) % len(encodings)])

    def actions(self) -> list[Action]:
        steps = [Action("", "up", partial(self._step, -1)), Action("", "down", partial(self._step, 1))]
        return [*steps, *super().actions()]

    def body(self, column: Column) -> None:
        column.text(
            "The file does not say which encoding it is in. Choose the line on which the names read right."
        )
        column.space(8)
        for encoding, names in self.readings.items():
            choose, is_chosen = partial(self._choose, encoding), encoding == self.encoding
            column.row(names[:LONGEST_SAMPLE], choose, chosen=is_chosen, note=ENCODINGS[encoding])

    def buttons(self) -> Mapping[str, Run]:
        return {"Continue": self.closing(lambda: self.accept(self.encoding))}
