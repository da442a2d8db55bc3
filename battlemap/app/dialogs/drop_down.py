"""A box that shows a choice, and opens a menu of the others."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import FRect

from battlemap.app.dialogs.menu import Menu
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Hotspot, Run
from battlemap.app.ui.widgets import Column, beside_label

T = TypeVar("T")


def worded(*keys: T) -> dict[T, str]:
    """Our keywords, as the labels of a choice."""
    return {key: str(key).replace("-", " ").capitalize() for key in keys}


def drop_box(
    window: Window, rect: FRect, label: str, choices: Mapping[T, str], chosen: T, pick: Callable[[T], object]
) -> None:
    shown = choices.get(chosen, "")
    entries = [Action(name, "", partial(pick, value)) for value, name in choices.items()]
    menu_box(window.canvas, rect, label, shown, lambda: window.show(Menu(window, entries, shown)))


def menu_box(canvas: Canvas, rect: FRect, label: str, shown: str, open_menu: Run) -> None:
    canvas.box(rect, theme.HOVER if canvas.is_hovered(rect) else theme.CONTROL)
    canvas.text(shown, (rect.x + 10, rect.centery), 13, room=rect.width - 34)
    _arrowhead(canvas, rect.right - 14, rect.centery - 1)
    canvas.listen(Hotspot(rect, label, click=open_menu))


def _arrowhead(canvas: Canvas, middle: float, top: float) -> None:
    """The font has none. Its rows are whole pixels, or rounding would drop some and double others."""
    x, y, rows = (round(length * canvas.scale) for length in (middle, top, 4))
    for row in range(rows):
        pixels = x - rows + row, y + row, 2 * (rows - row), 1
        canvas.fill(FRect([side / canvas.scale for side in pixels]), theme.QUIET)


def drop_row(
    window: Window,
    column: Column,
    label: str,
    choices: Mapping[T, str],
    chosen: T,
    pick: Callable[[T], object],
) -> None:
    drop_box(window, beside_label(column, label), label, choices, chosen, pick)
