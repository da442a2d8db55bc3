"""A number that is stepped with a click, or typed."""

import re
from collections.abc import Callable
from functools import partial

from pygame import FRect

from battlemap.app.dialogs.prompt import Prompt
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Hotspot, Run
from battlemap.app.ui.widgets import Column
from battlemap.model.frozen import FULL_WIDTH

HEIGHT, SIGN, WIDTH = 24, 22, 104
Signs = tuple[tuple[str, str], tuple[str, str]]
"""The face and the name of a stepper's two buttons."""
UPWARDS: Signs = ("−", "one less"), ("+", "one more")
ONWARDS: Signs = ("‹", "the one before"), ("›", "the next")


def whole_number(typed: str) -> int:
    text = typed.translate(FULL_WIDTH).replace("−", "-").replace(" ", "")
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", text):
        raise ValueError("Type a whole number, such as 3.")
    return int(text)


def ask_for_count(window: Window, title: str, now: int, take: Callable[[int], object]) -> None:
    def accept(typed: str) -> None:
        take(whole_number(typed) + now * typed.translate(FULL_WIDTH).strip().startswith("+"))

    window.show(Prompt(window, title, "The new number, or +5 to add five", accept, str(now)))


def sign(canvas: Canvas, rect: FRect, face: str, name: str, run: Run, key: str = "") -> None:
    """A button too small for its name, which is its tip."""
    canvas.box(rect, theme.HOVER if canvas.is_hovered(rect) else theme.CONTROL, 5)
    canvas.text(face, rect.center, 13, anchor="middle")
    canvas.listen(Hotspot(rect, name, f"{name} ({key})" if key else name, run))


def stepper(
    canvas: Canvas,
    rect: FRect,
    name: str,
    shown: str,
    step: Callable[[int], object],
    ask: Run,
    signs: Signs = UPWARDS,
) -> None:
    middle = rect.inflate(-2 * SIGN, 0)
    canvas.box(rect, theme.WELL, 5)
    for (face, words), x, by in zip(signs, (rect.x, middle.right), (-1, 1), strict=True):
        sign(canvas, FRect(x, rect.y, SIGN, rect.height), face, f"{name}: {words}", partial(step, by))
    size = 13 if canvas.width_of(shown, 13, True) <= middle.width else 10
    canvas.text(shown, middle.center, size, bold=True, anchor="middle", room=middle.width)
    canvas.listen(Hotspot(middle, name, f"{name}: click to type", ask))


def stepper_line(
    column: Column, name: str, shown: str, step: Callable[[int], object], ask: Run, spare: float = 0
) -> FRect:
    """Under its name. Returns the `spare` room before it."""
    rect = column.take(HEIGHT, 4)
    column.canvas.text(name, rect.midleft, 13, theme.QUIET, room=rect.width - WIDTH - spare - 12)
    stepper(column.canvas, FRect(rect.right - WIDTH, rect.y, WIDTH, HEIGHT), name, shown, step, ask)
    return FRect(rect.right - WIDTH - spare - 4, rect.y, spare, HEIGHT)
