"""Describes a model, to add it or to change it."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.profiles.look_chooser import Look, look_row
from battlemap.app.dialogs.profiles.profile_form import ProfileForm
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.model.forces.force import Entry
from battlemap.model.frozen import SIDES, Side
from battlemap.model.lengths import parse_length, spell_base, spell_length, spell_number
from battlemap.model.rulebooks.rulebook import Rulebook

BASICS = 320
USUAL_BASES = (
    "25mm",
    "30mm",
    "32mm",
    "40mm",
    "50mm",
    "60mm",
    "75x42mm",
    "120x92mm",
    "rect:2x1",
    "rect:4.5x3",
)


class ModelDialog(Dialog):
    width = 500

    def __init__(
        self,
        window: Window,
        profile: Entry,
        side: Side,
        accept: Callable[[Entry, Side], object],
        *,
        is_new: bool,
        rulebook: Rulebook | None = None,
    ) -> None:
        super().__init__(window, "Add a model" if is_new else "Change the model")
        self.profile, self.side, self.accept, self.is_new = profile, side, accept, is_new
        self.name = self.first_field = TextField("Name", profile.name)
        self.base = TextField("Base: round, oval as 75x42mm, or rect:3x1", spell_base(profile.base))
        self.lengths = {
            key: TextField(key.capitalize(), self._spelt(key)) for key in ("height", "move", "range")
        }
        self.cost = TextField("Points", spell_number(profile.cost, 2))
        self.count = TextField("How many", "1")
        self.rulebook = rulebook
        self.form: ProfileForm | None = None
        if rulebook:
            self._open_form(profile)

    def _open_form(self, entry: Entry) -> None:
        """Move and range are then among its stats and its weapons."""
        self.profile, self.width = entry, 940
        self.form = ProfileForm(entry, self.rulebook, self.attempt)
        self.lengths = {"height": self.lengths["height"]}

    def _spelt(self, key: str) -> str:
        return spell_length(getattr(self.profile, key), self.window.settings.units, 2)

    def body(self, column: Column) -> None:
        if not self.form:
            self._basics(column)
            column.space(4)
            more = partial(self.attempt, lambda: self._open_form(self._typed()))
            column.buttons({"Stats, traits and weapons…": more})
            return
        left = Column(column.canvas, FRect(column.x, column.y, BASICS, 0))
        right = Column(column.canvas, FRect(column.x + BASICS + 24, column.y, column.width - BASICS - 24, 0))
        self._basics(left)
        self.form.draw(right)
        self.form.draw_weapons(right)
        column.y = max(left.y, right.y)

    def _basics(self, column: Column) -> None:
        column.fields(self.name, *([self.count] if self.is_new else []))
        column.choice(
            "Side", {side: side.capitalize() for side in SIDES}, self.side, partial(setattr, self, "side")
        )
        column.fields(self.base)
        column.chips({base: base for base in USUAL_BASES}, self.base.text.__eq__, self.base.set)
        column.fields(*self.lengths.values(), self.cost)
        try:
            shown = self._typed()
        except ValueError:
            shown = self.profile
        look_row(self.window, column, shown, self.side, self.take_look)

    def take_look(self, look: Look) -> None:
        self.profile = self.profile.but(**look)
        if self.form:
            self.form.take_look(look)

    def buttons(self) -> Mapping[str, Run]:
        return {"Add" if self.is_new else "Change": self._finish}

    def _typed(self) -> Entry:
        fields = (self.form.typed() if self.form else self.profile).written
        fields |= {
            "name": self.name.text,
            "base": self.base.text,
            "cost": self.cost.text or 0,
            "count": self.count.text,
        }
        for key, field in self.lengths.items():
            if field.text != self._spelt(key):  # What was only rounded for show keeps its true value.
                fields[key] = parse_length(field.text, self.window.settings.units)
        return Entry.model_validate(fields)

    def _finish(self) -> None:
        self.accept(self._typed(), self.side)
        self.close()
