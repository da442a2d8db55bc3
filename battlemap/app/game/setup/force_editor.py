"""Edits an army list, and checks it against a scenario's limits as it changes."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import FRect

from battlemap.app.dialogs.changed_file import ask_where_and_save
from battlemap.app.dialogs.dialog import Dialog, cause_of
from battlemap.app.dialogs.imports.any_file import choose_force
from battlemap.app.dialogs.message import Message
from battlemap.app.dialogs.open_file_actions import paste_action
from battlemap.app.dialogs.profiles.look_chooser import Look, look_row
from battlemap.app.dialogs.profiles.profile_form import ProfileForm
from battlemap.app.dialogs.profiles.rulebook_box import RulebookBox
from battlemap.app.shell.window import Window
from battlemap.app.tools.add_models import size_of
from battlemap.app.tools.option_widgets import flipper
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column, Scroller
from battlemap.files.errors import BadInput
from battlemap.files.formats.forces import load_force, save_force
from battlemap.files.importing.spreadsheets.forces import export_force
from battlemap.files.importing.stats.matching import matched
from battlemap.files.storage.writing import file_name_for
from battlemap.files.user_library import keep_force, own_forces
from battlemap.model.forces.force import Entry, Force
from battlemap.model.frozen import Side
from battlemap.model.lengths import in_units, spell_base, spell_number
from battlemap.model.rulebooks.profiles import fitted_force
from battlemap.model.rulebooks.rulebook import Rulebook

_ROWS = (
    {"name": "Name", "unit": "Squad or team, if any"},
    {"count": "How many", "cost": "Points each", "base": "Base", "height": "Height, inches"},
)
LIST_WIDTH = 340
NEW_ENTRY = Entry(name="Trooper", cost=25)


def _spelt(entry: Entry, key: str) -> str:
    value = getattr(entry, key)
    if key == "base":
        return spell_base(value)
    return spell_number(value, 4) if isinstance(value, float) else str(value)


class ForceEditor(Dialog):
    width = 980

    def __init__(
        self,
        window: Window,
        force: Force,
        faults_of: Callable[[Force], Sequence[str]],
        accept: Callable[[Force], object],
        rulebook: Rulebook | None = None,
        side: Side = "blue",
    ) -> None:
        """With no rulebook, it shows the stats of the one that the force suits, or else our own."""
        super().__init__(window, "Edit the force")
        self.faults_of, self.accept, self.given, self.side = faults_of, accept, rulebook, side
        self.fields = {key: TextField(label) for row in _ROWS for key, label in row.items()}
        self.name, self.list = TextField("The force’s name"), Scroller()
        self.books = RulebookBox(window, "None: the usual stats", rulebook)
        self.rulebook, self.keeps = rulebook, True
        self.load(force)

    def load(self, force: Force) -> None:
        self.original, self.entries, self.index = force, list(force.models), 0
        self._loaded, self._is_own = force, force in own_forces()
        self.name.set(force.name)
        self._show_by(self.given or self.books.suited_to(force.system) or self.rulebook)

    def _show_by(self, book: Rulebook | None) -> None:
        self.rulebook = book
        self.form = ProfileForm(self.entries[self.index], book, self.attempt)
        self.can_match = bool(
            book and any(a.name != b.name for a, b in matched(self.entries, book)[1].matched)
        )
        self._show(self.index)

    def _pick_rulebook(self, book: Rulebook | None) -> None:
        with suppress(ValueError):  # What one rulebook cannot read must not keep the user from another.
            self._force()
        if book and book.system:
            self.original = self.original.but(system=book.system)
        self._show_by(book)

    def _match(self, book: Rulebook) -> None:
        entries, matching = matched(self.entries, book)
        self.entries = list(entries)
        self._show_by(book)
        self.window.show(Message(self.window, f"Matched to {book.name}", "\n".join(matching.lines)))

    def _show(self, index: int) -> None:
        self.index, self.error = index, ""
        for key, field in self.fields.items():
            field.set(_spelt(self.entries[index], key))
        self.form.show(self.entries[index])

    def _typed(self) -> Entry:
        """Raises `ValueError` if the fields do not make sense."""
        entry = self.form.typed()
        typed = {key: field.text.strip() for key, field in self.fields.items()}
        changes = {key: text for key, text in typed.items() if text != _spelt(entry, key)}
        return entry.but(**changes, leader=self.entries[self.index].leader)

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

    def take_look(self, look: Look) -> None:
        self.form.take_look(look)

    def body(self, column: Column) -> None:
        canvas = column.canvas
        left = Column(canvas, FRect(column.x, column.y, LIST_WIDTH, 0))
        right = Column(canvas, FRect(column.x + LIST_WIDTH + 24, column.y, column.width - LIST_WIDTH - 24, 0))
        try:
            force, problem = self._force(), ""
        except ValueError as error:
            force, problem = None, cause_of(error)
        left.fields(self.name)
        self.books.draw(left, self.rulebook, self._pick_rulebook)
        if self.rulebook and self.can_match:
            left.text("Some stats have other names, which it does not read.", theme.SMALL, theme.WARNING)
            left.space(4)
            left.buttons({"Match them to the rulebook": self._then(partial(self._match, self.rulebook))})
        well = left.take(220, 8)
        canvas.box(well, theme.WELL)
        with self.list.column(canvas, well) as rows:
            for index, entry in enumerate(self.entries):
                label = f"{entry.count} × {entry.name}" + (", the leader" if entry.leader else "")
                note = spell_number(entry.cost * entry.count)
                rows.row(label, self._then(partial(self._show, index)), chosen=index == self.index, note=note)
        left.buttons(
            {
                "Add": self._then(partial(self._add, NEW_ENTRY)),
                "Copy": self._then(lambda: self._add(self.entries[self.index].but(leader=False))),
                "Remove": self._remove if len(self.entries) > 1 else None,
            }
        )
        for row in _ROWS:
            right.fields(*(self.fields[key] for key in row))
        self.form.draw(right)
        self.form.draw_weapons(right)
        left.switch("The leader", self.entries[self.index].leader, self._flip_leader)
        look_row(self.window, left, self.entries[self.index], self.side, self.take_look)
        if force:
            left.text(size_of(force), theme.BODY, bold=True)
            show_faults(left, self.window, self.faults_of(force))
        if force and force != self._loaded:
            label = "Save the changes" if self._is_renewed(force) else "Keep it under Your own"
            left.switch(label, self.keeps, flipper(self, "keeps"))
        left.text(problem, colour=theme.BAD_TEXT)
        column.y = max(left.y, right.y)

    def actions(self) -> list[Action]:
        return [*super().actions(), paste_action(self.window)]

    def buttons(self) -> Mapping[str, Run]:
        return {
            "Use this force": self._use,
            "Save as…": partial(self._save_as, save_force, ".yaml"),
            "Export CSV…": partial(self._save_as, export_force, ".csv"),
            "Open or import…": partial(choose_force, self.window, self.load, self.rulebook),
        }

    def _is_renewed(self, force: Force) -> bool:
        """Whether it is one of the user's own, changed. With another name it is another force."""
        return self._is_own and force.name == self._loaded.name

    def _use(self) -> None:
        force = self._force()
        if self.rulebook:
            fitted_force(force, self.rulebook)
        if self.keeps and force != self._loaded:
            try:
                keep_force(force, self._loaded if self._is_renewed(force) else None)
            except BadInput as error:
                self.window.notify(f"The force is not kept for next time. {error}", theme.BAD)
        self.accept(force)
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
