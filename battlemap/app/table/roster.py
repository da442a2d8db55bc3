"""The lists in the side panels: each side's models, and the log."""

from collections.abc import Iterable
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from pygame import FRect

from battlemap.app import theme
from battlemap.app.board import model_sprite
from battlemap.app.controls import Hotspot, Pointer
from battlemap.app.widgets import Column
from battlemap.draw.colours import SIDE_COLOURS
from battlemap.model.events import Event
from battlemap.model.frozen import SIDES
from battlemap.model.lengths import TROOPER_BASE, Units, in_units, spell_number
from battlemap.model.things import Model
from battlemap.model.words import counted

if TYPE_CHECKING:
    from battlemap.app.table.screen import TableScreen

LOG_LINES = 100


def roster(column: Column, screen: "TableScreen") -> None:
    for side in SIDES:
        if models := [model for model in screen.state.models if model.side == side]:
            points = sum(model.cost for model in models)
            column.space(8)
            column.heading(
                side,
                counted(len(models), "model") + f" · {spell_number(points)} pts" * bool(points),
            )
            units: dict[str, list[Model]] = {"": []}
            for model in sorted(models, key=lambda model: model.number):
                units.setdefault(model.unit, []).append(model)
            for unit, members in units.items():
                if unit:
                    _unit_heading(column, screen, unit, members)
                for model in members:
                    _row(column, screen, model)


def _unit_heading(column: Column, screen: "TableScreen", unit: str, members: list[Model]) -> None:
    column.space(4)
    canvas, rect = column.canvas, column.take(24).inflate(16, 0)
    if not canvas.pixels(rect).colliderect(canvas.surface.get_clip()):
        return
    if canvas.is_hovered(rect):
        canvas.box(rect, theme.CONTROL)
    used = canvas.text(str(len(members)), (rect.right - 8, rect.centery), 11, theme.QUIET, anchor="end")
    room = rect.width - 24 - used
    canvas.text(unit, (rect.x + 8, rect.centery), theme.SMALL, theme.QUIET, bold=True, room=room)
    canvas.listen(
        Hotspot(rect, unit, f"Select {unit}", press=lambda at: screen.select(*members, add=at.shift))
    )


def _row(column: Column, screen: "TableScreen", model: Model) -> None:
    canvas, rect = column.canvas, column.take(26).inflate(16, 0)
    if not canvas.pixels(rect).colliderect(canvas.surface.get_clip()):
        return
    if model.id in screen.selection or canvas.is_hovered(rect):
        canvas.box(rect, theme.CHOSEN if model.id in screen.selection else theme.CONTROL)
    canvas.image(
        model_sprite(TROOPER_BASE, model.side, str(model.number), 90, 18 * canvas.scale),
        (rect.x + 19, rect.centery),
    )
    note = "out of zone" if model.id in screen.strays else ""
    used = canvas.text(note, (rect.right - 8, rect.centery), 11, theme.WARNING, anchor="end")
    room = rect.width - 50 - used
    canvas.text(model.name, (rect.x + 38, rect.centery), room=room)
    tip = model.name * (canvas.width_of(model.name) > room)
    canvas.listen(Hotspot(rect, model.title, tip, press=partial(_pick, screen, model)))


def _pick(screen: "TableScreen", model: Model, pointer: Pointer) -> None:
    if pointer.clicks == 2:
        screen.muster.edit(model)
    else:
        (screen.toggle if pointer.shift else screen.select)(model)


def log_lines(column: Column, log: Iterable[Event], units: Units) -> None:
    column.space(8)
    column.heading("Log")
    for event in islice(log, LOG_LINES):
        top = column.y
        column.text(in_units(event.text, units), indent=12)
        column.text(in_units(event.detail, units), theme.SMALL, theme.QUIET, indent=12)
        column.canvas.box(
            FRect(column.x, top + 1, 3, column.y - top - 2),
            SIDE_COLOURS[event.side] if event.side else theme.FAINT,
            1,
        )
        column.space(8)
