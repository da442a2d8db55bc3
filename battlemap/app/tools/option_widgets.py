"""Choosing a length: one of a few usual ones, or any other, typed."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from battlemap.app.dialogs.prompt import Prompt
from battlemap.app.ui.widgets import Column
from battlemap.model.lengths import parse_length

if TYPE_CHECKING:
    from battlemap.app.board.workbench import Workbench


def length_choice(
    column: Column,
    screen: "Workbench",
    label: str,
    usual: Sequence[float],
    chosen: float,
    pick: Callable[[float], object],
    *,
    most: float = 240,
    zero: str = "",
) -> None:
    """With `zero`, there is a first choice by that name, which stands for no length at all."""

    def typed(text: str) -> None:
        inches = parse_length(text, screen.units)
        if not 0.1 <= inches <= most:
            raise ValueError(f"It must be from {screen.spell(0.1)} to {screen.spell(most)}.")
        pick(inches)

    def picked(inches: float | None) -> None:
        if inches is None:
            screen.window.show(Prompt(screen.window, label, "Such as 7.5, 30mm or 10cm", typed))
        else:
            pick(inches)

    names: dict[float | None, str] = {0.0: zero} if zero else {}
    places = 2 if screen.units == "in" else 1
    names |= {inches: screen.spell(inches, places) for inches in sorted({*usual, chosen} - {0})}
    column.choice(label, names | {None: "Other…"}, chosen, picked)
