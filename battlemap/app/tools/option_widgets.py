"""Controls for the options of a tool or an overlay."""

from collections.abc import Callable, Sequence
from functools import partial

from battlemap.app.dialogs.prompt import Prompt
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui.controls import Run
from battlemap.app.ui.widgets import Column
from battlemap.model.lengths import parse_length


def setter(owner: object, name: str) -> Callable[[object], None]:
    return partial(setattr, owner, name)


def flipper(owner: object, name: str) -> Run:
    """For a key or a switch that turns that attribute on and off."""
    return lambda: setattr(owner, name, not getattr(owner, name))


def length_choice(
    column: Column,
    view: TableView,
    label: str,
    usual: Sequence[float],
    chosen: float,
    pick: Callable[[float], object],
    *,
    most: float = 240,
    zero: str = "",
) -> None:
    """One of a few usual lengths, or any other, typed. `zero` names a first choice of no length at all."""

    def typed(text: str) -> None:
        inches = parse_length(text, view.units)
        if not 0.1 <= inches <= most:
            raise ValueError(f"It must be from {view.spell(0.1)} to {view.spell(most)}.")
        pick(inches)

    def picked(inches: float | None) -> None:
        if inches is None:
            view.window.show(Prompt(view.window, label, "Such as 7.5, 30mm or 10cm", typed))
        else:
            pick(inches)

    names: dict[float | None, str] = {0.0: zero} if zero else {}
    places = 2 if view.units == "in" else 1
    names |= {inches: view.spell(inches, places) for inches in sorted({*usual, chosen} - {0})}
    column.choice(label, names | {None: "Other…"}, chosen, picked)
