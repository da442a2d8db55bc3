"""The panel about whatever is selected."""

from collections.abc import Callable
from functools import partial

from battlemap.app.table.books.records import Records
from battlemap.app.table.selection_commands import SelectionCommands
from battlemap.app.tools.add_models import ModelAdder
from battlemap.app.tools.pen import change_note
from battlemap.app.tools.rings_templates_markers import list_under, list_within
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui import theme
from battlemap.app.ui.cached_panel import Still
from battlemap.app.ui.controls import Run
from battlemap.app.ui.widgets import Column
from battlemap.model.dice import compass
from battlemap.model.game.state import State
from battlemap.model.game.things import Model, Note, Ring, Template
from battlemap.model.lengths import spell_base, spell_number
from battlemap.rules.sandbox.add_and_remove import name_all
from battlemap.rules.table.free_space import is_in_zone


def inspect(
    column: Column,
    view: TableView,
    commands: SelectionCommands,
    adder: ModelAdder,
    is_crowded: bool,
    records: Records | None = None,
    still: Still | None = None,
) -> None:
    """`is_crowded` says that a panel above may push the details off a short window."""
    state, still = view.tool.preview(view.state), still or Still()
    selected = view.selection.things_in(state)
    if not selected:
        still.forget()
        return
    one = selected[0] if len(selected) == 1 else None

    def controls(column: Column) -> None:
        column.space(8)
        column.heading("Selected", _size_of(view, one) if is_crowded and isinstance(one, Model) else "")
        column.text(name_all(selected), theme.LARGE, bold=True)
        buttons: dict[str, Run] = {}
        if isinstance(one, Model):
            buttons = {"Edit…": partial(adder.edit, one), "Copy": adder.duplicate}
        elif isinstance(one, Note):
            buttons = {"Edit…": partial(change_note, view, one)}
        column.space(4)
        if records:
            records.panel(column)
            if buttons:
                column.buttons(records.buttons())
            else:
                buttons = records.buttons()
        # Above the details, which a short window cuts off.
        column.buttons(buttons | {"Remove": commands.remove})
        notes = dict.fromkeys(model.notes for model in view.selection.models if model.notes and records)
        for words in list(notes)[:3]:
            column.text(words)
            column.space(4)

    still.draw(column, controls, view.is_dragging)
    if isinstance(one, Model):
        _describe(column, view, state, one)
        floor_choice(column, view, one, commands.stand_on)
    elif isinstance(one, Note):
        column.text(one.text)
    elif isinstance(one, Template):
        list_under(column, state, one)
    elif isinstance(one, Ring):
        list_within(column, view, state, one)
    elif models := [thing for thing in selected if isinstance(thing, Model)]:
        column.pair("Points", spell_number(sum(model.cost for model in models)))
        if zoned := [inside for model in models if (inside := is_in_zone(state.scene, model)) is not None]:
            column.pair("Wholly in their zones", f"{sum(zoned)} of {len(zoned)}")


def _size_of(view: TableView, model: Model) -> str:
    spell, base = view.spell, model.base
    size = f"{spell(base.length, 2)} × {spell(base.width, 2)}" if base.shape == "rect" else spell_base(base)
    return f"{size} base · {spell(model.height, 2)} tall"


def _describe(column: Column, view: TableView, state: State, model: Model) -> None:
    spell = view.spell
    cost = f" · {spell_number(model.cost)} points" if model.cost else ""
    column.note(f"{_size_of(view, model)} · Move {spell(model.move)}{cost}")
    column.space(4)
    column.pair("Centre", f"{spell(model.at[0], 2)} east, {spell(model.at[1], 2)} north")
    column.pair("Facing", f"{compass(model.facing)}, {model.facing % 360:.0f}°")
    if (is_inside := is_in_zone(state.scene, model)) is not None:
        column.pair(
            "Its zone", *(("wholly in", theme.GOOD_TEXT) if is_inside else ("not wholly in", theme.WARNING))
        )


def floor_choice(column: Column, view: TableView, model: Model, stand_on: Callable[[float], object]) -> None:
    if len(floors := floors_of(view, model)) > 1:
        column.choice("Stands on", floors, model.level, stand_on)


def floors_of(view: TableView, model: Model) -> dict[float, str]:
    """The levels at its place, lowest first, with their names."""
    levels = view.state.scene.field.levels.at(model.figure)
    return {level: f"{view.spell(level, 2)} up" if level else "Ground" for level in levels}
