"""The panel about whatever is selected."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from battlemap.app.ui import theme
from battlemap.app.ui.controls import Run
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.shapes import Pen, Shape
from battlemap.draw.table.things import FIRE, base_shape
from battlemap.model.dice import compass
from battlemap.model.game.state import State
from battlemap.model.game.things import Model, Ring, Template
from battlemap.model.lengths import spell_base, spell_number
from battlemap.rules.sandbox.add_and_remove import name_all
from battlemap.rules.table.free_space import is_in_zone
from battlemap.rules.table.templates import under, within

if TYPE_CHECKING:
    from battlemap.app.table.screen import TableScreen

MOST_LISTED = 40


def list_under(column: Column, state: State, template: Template) -> None:
    found = under(state, template)
    column.heading("Under the template", str(len(found) or "nobody"))
    for model, is_covered in found[:MOST_LISTED]:
        column.pair(model.title, "wholly" if is_covered else "partly")


def list_within(column: Column, screen: "TableScreen", state: State, ring: Ring) -> None:
    found = within(state, ring)
    column.heading(f"Within {screen.spell(ring.radius)}", str(len(found) or "nobody"))
    for model, inches in found[:MOST_LISTED]:
        column.pair(model.title, screen.spell(inches, 2))


def caught(state: State, template: Template, size: float) -> Iterator[Shape]:
    """A ring round each model under the template."""
    for model, _ in under(state, template):
        yield base_shape(model.figure, None, Pen(FIRE, size * 0.2), grow=size * 0.22)


def inspect(column: Column, screen: "TableScreen", state: State) -> None:
    selected = [state.things[key] for key in screen.selection if key in state.things]
    if not selected:
        return
    column.space(8)
    match selected:
        case [Model() as model] if screen.sight.is_on:  # Sight's panel pushes the details off a short window.
            column.heading("Selected", _size_of(screen, model))
        case _:
            column.heading("Selected")
    column.text(name_all(selected), theme.LARGE, bold=True)
    buttons: dict[str, Run] = {}
    if len(selected) == 1 and isinstance(selected[0], Model):
        buttons = {"Edit…": partial(screen.adder.edit, selected[0]), "Copy": screen.adder.duplicate}
    column.space(4)
    column.buttons(buttons | {"Remove": screen.remove})  # Above the details, which a short window cuts off.
    match selected:
        case [Model() as model]:
            _describe(column, screen, state, model)
        case [Template() as template]:
            list_under(column, state, template)
        case [Ring() as ring]:
            list_within(column, screen, state, ring)
        case _ if models := [thing for thing in selected if isinstance(thing, Model)]:
            column.pair("Points", spell_number(sum(model.cost for model in models)))
            if zoned := [
                inside for model in models if (inside := is_in_zone(state.scene, model)) is not None
            ]:
                column.pair("Wholly in their zones", f"{sum(zoned)} of {len(zoned)}")


def _size_of(screen: "TableScreen", model: Model) -> str:
    spell, base = screen.spell, model.base
    size = f"{spell(base.length, 2)} × {spell(base.width, 2)}" if base.shape == "rect" else spell_base(base)
    return f"{size} base · {spell(model.height, 2)} tall"


def _describe(column: Column, screen: "TableScreen", state: State, model: Model) -> None:
    spell = screen.spell
    cost = f" · {spell_number(model.cost)} points" if model.cost else ""
    column.note(f"{_size_of(screen, model)} · Move {spell(model.move)}{cost}")
    column.space(4)
    column.pair("Centre", f"{spell(model.at[0], 2)} east, {spell(model.at[1], 2)} north")
    column.pair("Facing", f"{compass(model.facing)}, {model.facing % 360:.0f}°")
    if (is_inside := is_in_zone(state.scene, model)) is not None:
        column.pair(
            "Its zone", *(("wholly in", theme.GOOD_TEXT) if is_inside else ("not wholly in", theme.WARNING))
        )
    if len(floors := floors_of(screen, model)) > 1:
        column.choice("Stands on", floors, model.level, screen.stand_on)


def floors_of(screen: "TableScreen", model: Model) -> dict[float, str]:
    """The levels at its place, lowest first, with their names."""
    levels = screen.state.scene.field.levels.at(model.figure)
    return {level: f"{screen.spell(level, 2)} up" if level else "Ground" for level in levels}
