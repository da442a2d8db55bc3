"""The reserves and the casualties, and the ways to bring them back."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from battlemap.app.table.roster import CHIP, icon_of
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Hotspot
from battlemap.app.ui.widgets import Column
from battlemap.geometry.plane import Point
from battlemap.model.english import counted
from battlemap.model.frozen import SIDES
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_number
from battlemap.rules.sandbox.model_records import BringBack

PLACES = {"reserve": "In reserve", "killed": "Casualties"}


def _away(state: State, place: str) -> list[Model]:
    models = (each for each in state.aside.values() if isinstance(each, Model) and each.state == place)
    return sorted(models, key=lambda model: (SIDES.index(model.side), model.number))


def _units(models: list[Model]) -> dict[str, list[Model]]:
    """By name. A model with no unit is its own."""
    units: dict[str, list[Model]] = {}
    for model in models:
        units.setdefault(f"{model.unit} ({model.side})" if model.unit else model.title, []).append(model)
    return units


def _bring_back(view: TableView, models: list[Model], at: Point | None = None) -> None:
    if view.do(BringBack(models, at)):
        view.selection.set(*models)


def arrivals(view: TableView, at: Point) -> Iterator[Action | str]:
    """For the menu over open ground."""
    if units := _units(_away(view.state, "reserve")):
        yield "Bring on here"
    for name, models in units.items():
        yield Action(name, "", partial(_bring_back, view, models, at))


def off_table(column: Column, view: TableView) -> None:
    canvas, across = column.canvas, int(column.width // CHIP)
    for place, title in PLACES.items():
        if not (away := _away(view.state, place)):
            continue
        column.space(8)
        column.heading(title, "click to bring back")
        for side in SIDES:
            if not (models := [model for model in away if model.side == side]):
                continue
            points = sum(model.cost for model in models)
            words = f"{side.capitalize()}: {counted(len(models), 'model')}"
            column.note(words + f", {spell_number(points)} points" * bool(points))
            if place == "reserve":
                for name, unit in _units([model for model in models if model.unit]).items():
                    column.row(name, partial(_bring_back, view, unit), note=str(len(unit)))
                models = [model for model in models if not model.unit]
            for index, model in enumerate(models):
                if not index % across:
                    line = column.take(CHIP)
                rect = FRect(line.x + index % across * CHIP, line.y + 1, CHIP - 2, CHIP - 2)
                if canvas.visible(rect).height:
                    canvas.box(rect, theme.CONTROL if canvas.is_hovered(rect) else theme.PANEL)
                    canvas.image(icon_of(model, canvas.scale), rect.center)
                    label = f"Bring back {model.title}"
                    canvas.listen(Hotspot(rect, label, label, partial(_bring_back, view, [model])))
