"""A box for how many of a piece there are."""

from collections.abc import Callable

from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.text_field import TextField
from battlemap.model.collection import MOST_OF_A_PIECE


class CountField(TextField):
    """Each digit counts as it is typed, so nothing is lost by moving on."""

    def __init__(self, label: str, change: Callable[[int], object], submit: Callable[[str], object]) -> None:
        super().__init__(label, submit=submit)
        self.change = change

    @property
    def count(self) -> int:
        return int(self.text or 0)

    def type(self, typed: str) -> None:
        if typed and not typed.isdecimal():
            return
        super().type(typed)
        if self.count > MOST_OF_A_PIECE:
            self.set(str(MOST_OF_A_PIECE))
        self.change(self.count)

    def follow(self, canvas: Canvas, count: int) -> "CountField":
        """Call before each drawing."""
        if canvas.focus is not self or count != self.count:
            self.set(str(count))
        return self
