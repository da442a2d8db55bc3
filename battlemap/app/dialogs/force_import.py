"""Shows what an army list from elsewhere holds, and asks for the bases that it lacks."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from battlemap.app import theme
from battlemap.app.controls import Action, Run
from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.text_field import TextField
from battlemap.app.widgets import Column, Scroller
from battlemap.files.importing.force_sheets import base_from
from battlemap.files.importing.haul import Army
from battlemap.files.importing.known_bases import known_bases, remember_bases
from battlemap.files.importing.shelves import shelve_force
from battlemap.model.force import Force
from battlemap.model.lengths import in_units, spell_base, spell_length, spell_number

if TYPE_CHECKING:
    from battlemap.app.window import Window

ROUND = (25, 28.5, 30, 32, 40, 50, 55, 60, 70, 80, 90, 100, 130, 160)
OVAL = ("60x35.5", "75x42", "90x52.5", "105x70", "120x92", "150x95", "170x109")
HULLS = {"rect:4.5x3": "Tank", "rect:6.5x4": "Large tank"}
LIST_WIDTH, LIST_HEIGHT = 420, 346


class ForceImport(Dialog):
    width = 900

    def __init__(self, window: "Window", army: Army, accept: Callable[[Force], object]) -> None:
        super().__init__(window, f"Import {army.name}")
        self.army, self.accept = army, accept
        self.names, self.list = army.baseless, Scroller()
        self.bases = known_bases(self.names)
        self.counts: Counter[str] = Counter()
        for entry in army.entries:
            self.counts[entry.name] += entry.count
        self.given = {entry.name: entry.base for entry in army.entries if entry.name not in self.names}
        self.other = TextField(
            "Or type one, and press Enter", hint="32mm, 75x42mm, rect:3x1", submit=self._pick
        )
        self.current = ""
        self._go_to(next(iter(self.lacking or self.names), ""))

    @property
    def lacking(self) -> list[str]:
        return [name for name in self.names if name not in self.bases]

    def _go_to(self, name: str) -> None:
        self.current = name
        if name:
            top = [*self.counts].index(name) * (theme.ROW + 1)
            self.list.offset = min(max(self.list.offset, top + 3 * theme.ROW - LIST_HEIGHT), top)

    def _step(self, way: int) -> None:
        if self.names:
            self._go_to(self.names[(self.names.index(self.current) + way) % len(self.names)])

    def _pick(self, typed: str) -> None:
        """Then moves on to the next model that has none."""
        if not typed.strip():
            self.attempt(self._finish)
            return
        try:
            self.bases[self.current] = base_from(typed)
        except ValueError as error:
            self.error = str(error)
            return
        self.error = ""
        self.other.set("")
        later = self.names[self.names.index(self.current) :]
        self._go_to(next((name for name in (*later, *self.names) if name not in self.bases), self.current))

    def _pick_for_the_rest(self) -> None:
        self.bases |= dict.fromkeys(self.lacking, base_from(self.other.text))
        self.other.set("")

    def actions(self) -> list[Action]:
        return [
            Action("", "up", partial(self._step, -1)),
            Action("", "down", partial(self._step, 1)),
            *super().actions(),
        ]

    def typed(self, text: str) -> None:
        if self.names:
            self.window.canvas.focus = self.other
            self.other.type(text)

    def body(self, column: Column) -> None:
        canvas = column.canvas
        column.text(self.army.summary, theme.BODY, bold=True)
        column.space(8)
        right = Column(canvas, FRect(column.x + LIST_WIDTH + 24, column.y, column.width - LIST_WIDTH - 24, 0))
        well = FRect(column.x, column.y, LIST_WIDTH, LIST_HEIGHT)
        canvas.box(well, theme.WELL)
        with self.list.column(canvas, well) as rows:
            for name, count in self.counts.items():
                base = self.given.get(name) or self.bases.get(name)
                choose = None if name in self.given else partial(self._go_to, name)
                note = spell_base(base) if base else "needs a base"
                rows.row(f"{count} × {name}", choose, chosen=name == self.current, note=note)
        if self.names:
            self._picker(right)
        else:
            right.note("The file gives every model a base.")
        column.y = max(well.bottom, right.y) + 10
        for note in self.army.notes:
            column.bullet(in_units(note, self.window.settings.units), theme.QUIET)

    def _picker(self, column: Column) -> None:
        column.canvas.text(
            f"The base of {self.current}", column.take(24).midleft, bold=True, room=column.width
        )
        entry = next(entry for entry in self.army.entries if entry.name == self.current)
        move = spell_length(entry.move, self.window.settings.units)
        column.note(f"{spell_number(entry.cost, 2)} points each, Move {move}")
        base = self.bases.get(self.current)
        shapes = {
            "Round, in millimetres": {f"{size}mm": str(size) for size in ROUND},
            "Oval, or a hull with no base": {f"{size}mm": size.replace("x", "×") for size in OVAL} | HULLS,
        }
        for label, choices in shapes.items():
            chosen = next((typed for typed in choices if base_from(typed) == base), "")
            column.choice(label, choices, chosen, self._pick)
        column.fields(self.other)
        lacking = self.lacking
        rest = partial(self.attempt, self._pick_for_the_rest) if lacking and self.other.text.strip() else None
        column.buttons({"Give that to all that need one": rest})
        column.note("Each base is remembered by the model’s name, for every later import.")
        column.text(
            "Any left without one will stand on 30 mm." * bool(lacking),
            theme.SMALL,
            theme.WARNING,
        )

    def buttons(self) -> Mapping[str, Run]:
        return {"Import": self._finish}

    def _finish(self) -> None:
        if self.other.text.strip():
            self.bases[self.current] = base_from(self.other.text)
        force = self.army.force(self.bases)
        remember_bases(self.bases)
        shelve_force(force)
        self.close()
        self.accept(force)
