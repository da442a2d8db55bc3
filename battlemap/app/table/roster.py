"""The lists in the side panels: each side's models, and the log."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice

from pygame import FRect, Surface

from battlemap.app.tools.table_view import TableView
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Hotspot, Pointer
from battlemap.app.ui.model_sprites import model_sprite
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import SIDE_COLOURS
from battlemap.draw.models.ships import is_ship
from battlemap.draw.models.troopers import Trooper, trooper_of
from battlemap.model.english import counted
from battlemap.model.frozen import SIDES
from battlemap.model.game.events import Event
from battlemap.model.game.things import Model
from battlemap.model.lengths import TROOPER_BASE, Units, in_units, spell_number

Pick = Callable[[Model, Pointer], None]
LOG_LINES = 100
ALIKE, CHIP = 3, 29
"""So many of one name in a unit share a row, with a chip that wide for each."""
EXPOSED, STRAY = "exposed", "out of zone"
MARK_COLOURS = {EXPOSED: theme.BAD_TEXT, STRAY: theme.WARNING}


def roster(column: Column, view: TableView, marks: dict[str, str], edit: Callable[[Model], None]) -> None:
    """`marks` says, by id, which models are exposed or out of their zones."""

    def pick(model: Model, pointer: Pointer) -> None:
        (edit if pointer.clicks == 2 else view.selection.toggle if pointer.shift else view.selection.set)(
            model
        )

    for side in SIDES:
        if models := [model for model in view.state.models if model.side == side]:
            points = sum(model.cost for model in models)
            column.space(8)
            column.heading(
                side,
                counted(len(models), "model") + (f" · {spell_number(points)} pts" if points else ""),
            )
            units: dict[str, list[Model]] = {"": []}
            for model in sorted(models, key=lambda model: model.number):
                units.setdefault(model.unit, []).append(model)
            for unit, members in units.items():
                if unit:
                    _unit_heading(column, view, unit, members)
                for name in dict.fromkeys(model.name for model in members) if unit else [""]:
                    alike = [model for model in members if not unit or model.name == name]
                    if unit and len(alike) >= ALIKE:
                        _chips(column, view, alike, marks, pick)
                        continue
                    for model in alike:
                        _row(column, view, model, marks.get(model.id, ""), pick)


def _unit_heading(column: Column, view: TableView, unit: str, members: list[Model]) -> None:
    column.space(4)
    canvas, rect = column.canvas, column.take(24).inflate(16, 0)
    if not canvas.visible(rect).height:
        return
    if canvas.is_hovered(rect):
        canvas.box(rect, theme.CONTROL)
    used = canvas.text(str(len(members)), (rect.right - 8, rect.centery), 11, theme.QUIET, anchor="end")
    room = rect.width - 24 - used
    canvas.text(unit, (rect.x + 8, rect.centery), theme.SMALL, theme.QUIET, bold=True, room=room)
    canvas.listen(
        Hotspot(rect, unit, f"Select {unit}", press=lambda at: view.selection.set(*members, add=at.shift))
    )


def _chips(column: Column, view: TableView, models: list[Model], marks: dict[str, str], pick: Pick) -> None:
    canvas, across = column.canvas, int(column.width // CHIP)
    column.text(f"{len(models)} × {models[0].name}")
    for mark, colour in MARK_COLOURS.items():
        count = sum(marks.get(model.id) == mark for model in models)
        column.text(f"{count} {mark}" if count else "", theme.SMALL, colour)
    for first in range(0, len(models), across):
        row = column.take(CHIP)
        if not canvas.visible(row).height:
            continue
        for index, model in enumerate(models[first : first + across]):
            rect, mark = FRect(row.x + index * CHIP, row.y + 1, CHIP - 2, CHIP - 2), marks.get(model.id, "")
            plain = theme.CONTROL if canvas.is_hovered(rect) else theme.PANEL
            canvas.box(rect, theme.CHOSEN if model.id in view.selection else plain, 6, MARK_COLOURS.get(mark))
            canvas.image(icon_of(model, canvas.scale), rect.center)
            canvas.listen(Hotspot(rect, model.title, mark, press=partial(pick, model)))


def icon_of(model: Model, scale: float) -> Surface:
    """As it is on the table, so that the list is a key to the icons."""
    trooper = Trooper(TROOPER_BASE, model.side, "") if is_ship(model) else trooper_of(model)
    trooper = trooper._replace(base=TROOPER_BASE, label=str(model.number), is_in_unit=False, wounds=None)
    return model_sprite(trooper, 90, (18 if trooper.role is None else 14.5) * scale)


def model_row(column: Column, is_chosen: bool, icon: Callable[[float], Surface]) -> FRect | None:
    """The background and the icon of a model's line. None if it has scrolled out of sight."""
    canvas, rect = column.canvas, column.take(26).inflate(16, 0)
    if not canvas.visible(rect).height:
        return None
    if is_chosen or canvas.is_hovered(rect):
        canvas.box(rect, theme.CHOSEN if is_chosen else theme.CONTROL)
    canvas.image(icon(canvas.scale), (rect.x + 19, rect.centery))
    return rect


def _row(column: Column, view: TableView, model: Model, mark: str, pick: Pick) -> None:
    if rect := model_row(column, model.id in view.selection, partial(icon_of, model)):
        canvas, colour = column.canvas, MARK_COLOURS.get(mark, theme.QUIET)
        room = rect.width - 50 - canvas.text(mark, (rect.right - 8, rect.centery), 11, colour, anchor="end")
        canvas.text(model.name, (rect.x + 38, rect.centery), room=room)
        tip = model.name if canvas.width_of(model.name) > room else ""
        canvas.listen(Hotspot(rect, model.title, tip, press=partial(pick, model)))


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
