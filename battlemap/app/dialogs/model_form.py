"""Describes a model, to add it or to change it."""

from collections.abc import Callable, Mapping
from functools import partial

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.model.force import Entry, Profile
from battlemap.model.frozen import SIDES, Side
from battlemap.model.lengths import parse_length, spell_base, spell_length, spell_number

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
        profile: Profile,
        side: Side,
        accept: Callable[[Entry, Side], object],
        *,
        is_new: bool,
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

    def _spelt(self, key: str) -> str:
        return spell_length(getattr(self.profile, key), self.window.settings.units, 2)

    def body(self, column: Column) -> None:
        column.fields(self.name, *([self.count] if self.is_new else []))
        column.choice(
            "Side", {side: side.capitalize() for side in SIDES}, self.side, partial(setattr, self, "side")
        )
        column.fields(self.base)
        column.chips({base: base for base in USUAL_BASES}, self.base.text.__eq__, self.base.set)
        column.fields(*self.lengths.values(), self.cost)

    def buttons(self) -> Mapping[str, Run]:
        return {"Add" if self.is_new else "Change": self._finish}

    def _finish(self) -> None:
        fields = Entry.like(self.profile).written
        fields |= {
            "name": self.name.text,
            "base": self.base.text,
            "cost": self.cost.text or 0,
            "count": self.count.text,
        }
        for key, field in self.lengths.items():
            if field.text != self._spelt(key):  # What was only rounded for show keeps its true value.
                fields[key] = parse_length(field.text, self.window.settings.units)
        self.accept(Entry.model_validate(fields), self.side)
        self.close()
