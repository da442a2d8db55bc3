"""Chooses how a model looks: one of our figures, or the player's own picture."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, get_args

from pygame import FRect

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Hotspot, Run
from battlemap.app.ui.model_sprites import model_sprite
from battlemap.app.ui.widgets import Column, button
from battlemap.draw.models.role_figures import ROOM
from battlemap.draw.models.troopers import Trooper, trooper_for
from battlemap.files.formats.portraits import portrait_from
from battlemap.files.storage.reading import PICTURE_SUFFIXES
from battlemap.geometry.bases import Base
from battlemap.geometry.plane import Point
from battlemap.model.english import words
from battlemap.model.forces.force import Profile, Role
from battlemap.model.forces.roles import guessed_role, role_of
from battlemap.model.frozen import Side
from battlemap.model.lengths import TROOPER_BASE

Look = dict[str, Any]
"""A profile's `role` and `picture`."""
_GUESSED = ", by a guess"
_ROLES: tuple[Role, ...] = get_args(Role)
_LONG_BASE = Base("oval", 1.5, 0.9)
_HULL = Base("rect", 1.4, 0.9)


def _show(canvas: Canvas, trooper: Trooper, at: Point, points: float) -> None:
    across = max(trooper.base.length, trooper.base.width)
    if across >= 0.3:  # What is painted round a smaller base would dwarf it.
        canvas.image(model_sprite(trooper, 90, canvas.scale * points / across), at)


def _title(profile: Profile) -> str:
    if profile.picture and not profile.picture.fault:
        return profile.picture.name
    return words(role_of(profile)).capitalize() + ("" if profile.role else _GUESSED)


def look_row(
    window: Window, column: Column, profile: Profile, side: Side, take: Callable[[Look], object]
) -> None:
    """The model as it will be drawn, beside the button that changes that."""
    canvas, rect = column.canvas, column.take(52, 4)
    _show(canvas, trooper_for(profile, side), (rect.x + 24, rect.centery + 2), 40)
    title = _title(profile).removesuffix(_GUESSED)
    canvas.text(title, (rect.x + 58, rect.centery), 13, room=rect.width - 200)
    place = FRect(rect.right - 138, rect.centery - theme.BUTTON / 2, 138, theme.BUTTON)
    button(canvas, place, "Figure or picture…", lambda: window.show(LookChooser(window, profile, side, take)))
    column.text(profile.picture_fault, theme.SMALL, theme.WARNING)


class LookChooser(Dialog):
    width = 700

    def __init__(self, window: Window, profile: Profile, side: Side, take: Callable[[Look], object]) -> None:
        super().__init__(window, f"How {profile.name} looks")
        self.profile, self.side, self.take = profile, side, take

    def _pick(self, role: Role | None) -> None:
        self.profile = self.profile.but(role=role, picture=None)

    def take_picture(self, path: Path) -> None:
        self.profile, self.error = self.profile.but(picture=portrait_from(path)), ""

    def _browse(self) -> None:
        self.window.show(FileDialog(self.window, "Choose a picture", PICTURE_SUFFIXES, self.take_picture))

    def body(self, column: Column) -> None:
        canvas, profile = column.canvas, self.profile
        for role, cell in zip(_ROLES, column.grid(len(_ROLES), 100, 100, 6), strict=True):
            is_chosen = role == role_of(profile) and not profile.picture
            plain = theme.HOVER if canvas.is_hovered(cell) else theme.CONTROL
            canvas.box(cell, theme.CHOSEN if is_chosen else plain, edge=theme.ACCENT if is_chosen else None)
            base = TROOPER_BASE if role not in ROOM else _HULL if ROOM[role][1] == 1 else _LONG_BASE
            sample = Trooper(base, self.side, "", role, is_leader=role == "leader")
            _show(canvas, sample, (cell.centerx - 8, cell.y + 44), 58)
            _show(canvas, sample._replace(base=TROOPER_BASE), (cell.right - 16, cell.y + 18), 16)
            name = words(role).capitalize()
            canvas.text(name, (cell.centerx, cell.bottom - 13), theme.SMALL, anchor="middle", room=cell.width)
            canvas.listen(Hotspot(cell, name, click=partial(self._pick, role)))
        row = column.take(104)
        _show(canvas, trooper_for(profile, self.side), (row.x + 52, row.centery + 4), 80)
        beside = Column(canvas, FRect(row.x + 120, row.y + 8, row.width - 120, 0))
        beside.text(_title(profile), bold=True)
        beside.text(profile.picture_fault, theme.SMALL, theme.WARNING)
        beside.note(
            "A picture may also be dropped here, or on a model. It is cut to the base from its middle."
        )
        beside.space(8)
        guess = partial(self._pick, None) if profile.role or profile.picture else None
        beside.buttons(
            {"Your own picture…": self._browse, f"Back to the guess: {words(guessed_role(profile))}": guess}
        )
        column.y = max(column.y, beside.y)

    def buttons(self) -> Mapping[str, Run]:
        return {
            "Use it": self.closing(
                lambda: self.take({"role": self.profile.role, "picture": self.profile.picture})
            )
        }
