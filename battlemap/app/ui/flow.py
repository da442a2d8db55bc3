"""Lays words and controls out from left to right, as a sentence runs."""

from pygame import FRect

from battlemap.app.ui.widgets import Column

SPACE = 5
SIGNS = 24
"""Kept free at the end of a line, for the signs that may follow a control."""


class Flow:
    def __init__(self, column: Column, height: float = 28) -> None:
        self.column, self.height = column, height
        self._left: FRect | None = None
        """What is left of the line."""
        self._lead = ""
        self.is_fresh = True
        """Whether a sentence is about to begin."""

    def end_line(self) -> None:
        self._write_lead(0)
        self._left, self.is_fresh = None, True

    def words(self, text: str) -> None:
        canvas = self.column.canvas
        for word in text.split():
            canvas.text(word, self.take(canvas.width_of(word, 13) - 1).midleft, 13)

    def lead_in(self, text: str) -> None:
        """Words that stay on one line with the control that comes next, if there is room."""
        self._lead, self.is_fresh = text.strip(), self.is_fresh and not text.strip()

    def take(self, width: float) -> FRect:
        self._write_lead(width)
        self._make_room(width)
        return self._place(width)

    def after(self, width: float) -> FRect:
        """For a small sign, close behind what it belongs to."""
        self._write_lead(0)
        if self._left is not None:
            self._left = FRect(self._left.x - SPACE, self._left.y, self._left.width + SPACE, self.height)
        return self._place(width)

    def _write_lead(self, before: float) -> None:
        lead, self._lead = self._lead, ""
        if lead:
            self._make_room(self.column.canvas.width_of(lead, 13) + before + 2 * SPACE)
            self.words(lead)

    def _make_room(self, width: float) -> None:
        if self._left is not None and self._left.width < width + SIGNS:
            self._left = None

    def _place(self, width: float) -> FRect:
        left = self.column.take(self.height, SPACE) if self._left is None else self._left
        rect = FRect(left.topleft, (width, self.height))
        self._left = FRect(rect.right + SPACE, rect.y, left.right - rect.right - SPACE, self.height)
        self.is_fresh = False
        return rect
