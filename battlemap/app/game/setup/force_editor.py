"""Edits an army list, and checks it against a scenario's limits as it changes."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from pygame import FRect

from battlemap.app.dialogs.changed_file import ask_where_and_save
from battlemap.app.dialogs.dialog import Dialog, cause_of
from battlemap.app.dialogs.imports.any_file import choose_force
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column, Scroller
from battlemap.files.formats.forces import load_force, save_force
from battlemap.files.importing.spreadsheets.forces import export_force
from battlemap.files.storage.writing import file_name_for
from battlemap.model.force import Entry, Force, Weapon
from battlemap.model.lengths import in_units, spell_base, spell_number

_ROWS = (
    {"name": "Name", "unit": "Squad or team, if any"},
    {"count": "How many", "cost": "Points each", "base": "Base", "height": "Height, inches"},
    {"move": "Move", "shoot": "Shoot", "fight": "Fight", "strength": "Strength"},
    {
        "toughness": "Toughness",
        "wounds": "Wounds",
        "command": "Command",
        "size": "Size",
        "calibre": "Calibre",
    },
    {"traits": "Traits, with commas between"},
)
_WEAPON = {
    "name": "Weapon",
    "range": "Range",
    "strength": "Its strength",
    "shots": "Shots",
    "blast": "Blast, across",
}
USUAL_TRAITS = ("grunt", "support", "impetuous", "mounted", "vent")
"""Those that a scenario's rules look for."""


def _spelt(entry: Entry | Weapon, key: str) -> str:
    value = getattr(entry, key)
    if key == "base":
        return spell_base(value)
    if key == "traits":
        return ", ".join(value)
    return spell_number(value, 4) if isinstance(value, float) else str(value)


def _armed(entry: Entry, arms: Sequence[Weapon]) -> Entry:
    """A plain weapon that has not been touched stays unlisted."""
    if len({arm.name.lower() for arm in arms}) < len(arms):
        raise ValueError("Two of its weapons have the same name")
    if tuple(arms) == entry.arms:
        return entry
    return entry.but(weapons=tuple(arms), range=max((arm.range for arm in arms), default=0.0))


class ForceEditor(Dialog):
    width = 940

    def __init__(
        self,
        window: Window,
        force: Force,
        faults_of: Callable[[Force], Sequence[str]],
        accept: Callable[[Force], object],
    ) -> None:
        super().__init__(window, "Edit the force")
        self.faults_of, self.accept = faults_of, accept
        self.fields = {key: TextField(label) for row in _ROWS for key, label in row.items()}
        self.weapon_fields = {key: TextField(label) for key, label in _WEAPON.items()}
        self.name, self.list = TextField("The force’s name"), Scroller()
        self.load(force)

    def load(self, force: Force) -> None:
        self.original, self.entries = force, list(force.models)
        self.name.set(force.name)
        self._show(0)

    def _show(self, index: int) -> None:
        self.index, self.error = index, ""
        for key, field in self.fields.items():
            field.set(_spelt(self.entries[index], key))
        self._show_weapon(0)

    def _show_weapon(self, index: int) -> None:
        self.weapon, arms = index, self.entries[self.index].arms
        for key, field in self.weapon_fields.items():
            field.set(_spelt(arms[index], key) if arms else "")

    def _arm(self, arms: Sequence[Weapon], shown: int) -> None:
        self.entries[self.index] = _armed(self.entries[self.index], arms)
        self._show_weapon(shown)

    def _add_weapon(self) -> None:
        arms = self.entries[self.index].arms
        names = (f"Weapon {number}" for number in count(len(arms) + 1))
        name = next(name for name in names if name not in (arm.name for arm in arms))
        self._arm([*arms, Weapon(name=name)], len(arms))

    def _remove_weapon(self) -> None:
        self._arm([arm for n, arm in enumerate(self.entries[self.index].arms) if n != self.weapon], 0)

    def _weapons(self, column: Column) -> None:
        arms = self.entries[self.index].arms
        runs = {arm.name: self._then(partial(self._show_weapon, n)) for n, arm in enumerate(arms)}
        runs["Add a weapon"] = self._then(self._add_weapon)
        runs |= {"Remove the weapon": self._remove_weapon} if arms else {}
        column.space(4)
        chosen = arms[self.weapon].name if arms else ""
        column.chips({name: name for name in runs}, chosen.__eq__, lambda name: runs[name]())
        if arms:
            column.fields(*self.weapon_fields.values())

    def _typed(self) -> Entry:
        """Raises `ValueError` if the fields do not make sense."""
        values: dict[str, Any] = {key: field.text.strip() for key, field in self.fields.items()}
        values["traits"] = self._traits()
        entry = self.entries[self.index].but(**values)
        arms = list(entry.arms)
        if arms:
            arms[self.weapon] = Weapon.model_validate(
                {k: f.text.strip() for k, f in self.weapon_fields.items()}
            )
        return _armed(entry, arms)

    def _traits(self) -> list[str]:
        return [trait.strip() for trait in self.fields["traits"].text.split(",") if trait.strip()]

    def _force(self) -> Force:
        self.entries[self.index] = self._typed()
        return self.original.but(name=self.name.text, models=tuple(self.entries))

    def _then(self, change: Run) -> Run:
        """Keeps what has been typed, which must make sense, before going on."""
        return partial(self.attempt, lambda: (self._force(), change()))

    def _add(self, entry: Entry) -> None:
        self.entries.insert(self.index + 1, entry)
        self._show(self.index + 1)

    def _remove(self) -> None:
        del self.entries[self.index]
        self._show(max(0, self.index - 1))

    def _flip_leader(self) -> None:
        is_leader = not self.entries[self.index].leader
        self.entries = [
            entry.but(leader=is_leader and n == self.index) for n, entry in enumerate(self.entries)
        ]

    def _flip_trait(self, trait: str) -> None:
        traits = self._traits()
        self.fields["traits"].set(
            ", ".join([each for each in traits if each != trait] + ([trait] if trait not in traits else []))
        )

    def body(self, column: Column) -> None:
        canvas = column.canvas
        left = Column(canvas, FRect(column.x, column.y, 340, 0))
        right = Column(canvas, FRect(column.x + 364, column.y, column.width - 364, 0))
        try:
            force, problem = self._force(), ""
        except ValueError as error:
            force, problem = None, cause_of(error)
        left.fields(self.name)
        well = left.take(250, 8)
        canvas.box(well, theme.WELL)
        with self.list.column(canvas, well) as rows:
            for index, entry in enumerate(self.entries):
                label = f"{entry.count} × {entry.name}" + (", the leader" if entry.leader else "")
                note = spell_number(entry.cost * entry.count)
                rows.row(label, self._then(partial(self._show, index)), chosen=index == self.index, note=note)
        left.buttons(
            {
                "Add": self._then(partial(self._add, Entry(name="Trooper", cost=25))),
                "Copy": self._then(lambda: self._add(self.entries[self.index].but(leader=False))),
                "Remove": self._remove if len(self.entries) > 1 else None,
            }
        )
        for row in _ROWS:
            right.fields(*(self.fields[key] for key in row))
        right.chips({trait: trait for trait in USUAL_TRAITS}, self._traits().__contains__, self._flip_trait)
        left.switch("The leader", self.entries[self.index].leader, self._flip_leader)
        if not self.entries[self.index].ship:
            self._weapons(right)
        column.y = max(left.y, right.y) + 4
        if force:
            column.text(f"{force.size} models, {spell_number(force.points)} points", theme.BODY, bold=True)
            show_faults(column, self.window, self.faults_of(force))
        column.text(problem, colour=theme.BAD_TEXT)

    def buttons(self) -> Mapping[str, Run]:
        return {
            "Use this force": self._use,
            "Save as…": partial(self._save_as, save_force, ".yaml"),
            "Export CSV…": partial(self._save_as, export_force, ".csv"),
            "Open or import…": partial(choose_force, self.window, self.load),
        }

    def _use(self) -> None:
        self.accept(self._force())
        self.close()

    def _save_as(self, write: Callable[[Force, Path], None], suffix: str) -> None:
        force = self._force()
        name = file_name_for(force.name or "force") + suffix
        ask_where_and_save(self.window, "force", name, partial(write, force), self._reopen)

    def _reopen(self, path: Path) -> None:
        self.load(load_force(path))


def show_faults(column: Column, window: Window, faults: Sequence[str]) -> None:
    for fault in faults:
        column.text(in_units(fault, window.settings.units), theme.SMALL, theme.WARNING)
