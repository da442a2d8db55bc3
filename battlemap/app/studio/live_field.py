"""Controls that the studio's panels and dialogs share."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from pygame import FRect

from battlemap.app.dialogs.dialog import cause_of
from battlemap.app.dialogs.menu import Menu
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Hotspot
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.shapes import Colour
from battlemap.rules.engine.referee import Refusal

if TYPE_CHECKING:
    from battlemap.app.shell.window import Window

T = TypeVar("T")


def worded(*keys: T) -> dict[T, str]:
    """Our keywords, as the labels of a choice."""
    return {key: str(key).replace("-", " ").capitalize() for key in keys}


def drop_box(
    window: "Window",
    rect: FRect,
    label: str,
    choices: Mapping[T, str],
    chosen: T,
    pick: Callable[[T], object],
) -> None:
    """Shows the choice that is made, and opens a menu of the others."""
    canvas, shown = window.canvas, choices.get(chosen, "")
    canvas.box(rect, theme.HOVER if canvas.is_hovered(rect) else theme.CONTROL)
    canvas.text(shown, (rect.x + 10, rect.centery), 13, room=rect.width - 34)
    _arrowhead(canvas, rect.right - 14, rect.centery - 1)
    entries = [Action(name, "", partial(pick, value)) for value, name in choices.items()]
    canvas.listen(Hotspot(rect, label, click=lambda: window.show(Menu(window, entries, shown))))


def _arrowhead(canvas: Canvas, middle: float, top: float) -> None:
    """The font has none. Its rows are whole pixels, or rounding would drop some and double others."""
    x, y, rows = (round(length * canvas.scale) for length in (middle, top, 4))
    for row in range(rows):
        pixels = x - rows + row, y + row, 2 * (rows - row), 1
        canvas.fill(FRect([side / canvas.scale for side in pixels]), theme.QUIET)


def beside_label(column: Column, label: str) -> FRect:
    """Takes a line, writes the label on it, and returns the room that is left for a control."""
    rect = column.take(28, 5)
    column.canvas.text(label, rect.midleft, 13, theme.QUIET)
    return FRect(rect.x + 84, rect.y, rect.width - 84, rect.height)


def drop_row(
    window: "Window",
    column: Column,
    label: str,
    choices: Mapping[T, str],
    chosen: T,
    pick: Callable[[T], object],
) -> None:
    drop_box(window, beside_label(column, label), label, choices, chosen, pick)


def tabs(
    column: Column,
    choices: Mapping[T, str],
    chosen: T,
    pick: Callable[[T], object],
    dots: Mapping[T, Colour | None],
) -> None:
    canvas, rect = column.canvas, column.take(32, 10)
    canvas.fill(FRect(rect.x, rect.bottom - 1, rect.width, 1), theme.RULE)
    width = rect.width / len(choices)
    for index, (value, label) in enumerate(choices.items()):
        tab, is_on = FRect(rect.x + index * width, rect.y, width, rect.height), value == chosen
        colour = theme.TEXT if is_on or canvas.is_hovered(tab) else theme.QUIET
        used = canvas.text(label, tab.center, 13, colour, bold=is_on, anchor="middle")
        if dot := dots.get(value):
            canvas.box(FRect(tab.centerx + used / 2 + 5, tab.centery - 4, 8, 8), dot, 4)
        if is_on:
            canvas.fill(FRect(tab.x, tab.bottom - 2, width, 2), theme.ACCENT)
        canvas.listen(Hotspot(tab, f"{label} tab", click=partial(pick, value)))


class LiveField(TextField):
    """Shows a value that lives elsewhere, and changes it on Enter or when the keyboard moves on."""

    def __init__(self, window: "Window", label: str, hint: str = "") -> None:
        super().__init__(label, hint=hint, submit=self._enter)
        self.window = window
        self._shown = ""
        self._accept: Callable[[str], object] = lambda _: None

    def follow(self, canvas: Canvas, text: str, accept: Callable[[str], object]) -> "LiveField":
        """Call before each drawing. `accept` raises `ValueError` for text that will not do."""
        if canvas.focus is not self:
            self.finish()
        if canvas.focus is not self or self.text == self._shown != text:
            self.set(text)
            self._shown = text
        self._accept = accept
        return self

    def finish(self) -> None:
        """Takes up what has been typed, if anything has."""
        typed, self._shown = self.text != self._shown, self.text
        if typed:
            self.window.after(0, self, partial(self._take, self._accept, self.text))

    def key(self, key: str) -> bool:
        if key == "escape":
            self.set(self._shown)
            self.window.canvas.focus = None
        return key == "escape" or super().key(key)

    def _enter(self, _: str) -> None:
        self.window.canvas.focus = None
        self.finish()

    def _take(self, accept: Callable[[str], object], text: str) -> None:
        try:
            accept(text)
        except ValueError as error:
            raise Refusal(f"{self.label}: {cause_of(error)}") from None


def whole_number(field: TextField, least: int, most: int) -> int:
    text = field.text.strip()
    if not (text.removeprefix("-").isdecimal() and least <= int(text) <= most):
        raise ValueError(f"{field.label}: write a whole number from {least:,} to {most:,}")
    return int(text)
