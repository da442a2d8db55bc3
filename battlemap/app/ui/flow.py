"""Lays words and controls out from left to right, as a sentence runs."""

from pygame import FRect

from battlemap.app.ui import theme
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.shapes import Colour

SPACE = 5
SIGNS = 24
"""Kept free at the end of a line, for the signs that may follow a control."""


class Flow:
    def __init__(self, column: Column, height: float = 28) -> None:
        self.column, self.height = column, height
        self._left: FRect | None = None
        """What is left of the line."""

    def end_line(self) -> None:
        self._left = None

    def make_room(self, width: float) -> None:
        """Starts a new line, unless this one has so much left."""
        if self._left is not None and self._left.width < width:
            self.end_line()

    def take(self, width: float) -> FRect:
        self.make_room(width + SIGNS)
        return self._place(width)

    def after(self, width: float) -> FRect:
        """For a small sign, close behind what it belongs to."""
        if self._left is not None:
            self._left = FRect(self._left.x - SPACE, self._left.y, self._left.width + SPACE, self.height)
        return self._place(width)

    def _place(self, width: float) -> FRect:
        left = self.column.take(self.height, SPACE) if self._left is None else self._left
        rect = FRect(left.topleft, (width, self.height))
        self._left = FRect(rect.right + SPACE, rect.y, left.right - rect.right - SPACE, self.height)
        return rect

    def words(self, text: str, colour: Colour = theme.TEXT) -> None:
        canvas = self.column.canvas
        for word in text.split():
            canvas.text(word, self.take(canvas.width_of(word, 13) - 1).midleft, 13, colour)
