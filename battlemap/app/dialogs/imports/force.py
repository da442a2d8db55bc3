"""Shows what an army list from elsewhere holds, and asks for its rulebook and the bases that it lacks."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.message import Message, first_few
from battlemap.app.dialogs.profiles.rulebook_box import RulebookBox
from battlemap.app.dialogs.prompt import Prompt
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.text_field import TextField, whole_number
from battlemap.app.ui.widgets import GAP, Column, Scroller, tabs
from battlemap.files.errors import BadInput
from battlemap.files.importing.base_sizes import base_from
from battlemap.files.importing.import_result import ImportedForce, completed
from battlemap.files.importing.known_bases import (
    known_bases,
    known_heights,
    on_published_bases,
    remember_bases,
)
from battlemap.files.published_data import PACKAGE
from battlemap.files.user_library import keep_force
from battlemap.geometry.bases import Base
from battlemap.model.english import counted
from battlemap.model.forces.force import MOST_MODELS, Entry, Force, Weapon
from battlemap.model.forces.statlines import spell_stat, stat_label
from battlemap.model.lengths import in_units, parse_length, spell_base, spell_length, spell_number
from battlemap.model.rulebooks.profiles import fitted
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.rulebooks.stat_editing import shown_stats, written_stat

ROUND = (25, 28.5, 30, 32, 40, 50, 55, 60, 70, 80, 90, 100, 130, 160)
OVAL = ("60x35.5", "75x42", "90x52.5", "105x70", "120x92", "150x95", "170x109")
HULLS = {"rect:4.5x3": "Tank", "rect:6.5x4": "Large tank"}
HEIGHTS = (1.25, 2.0, 2.5, 3.5, 5.0)
LEAST_HEIGHT, MOST_HEIGHT = 0.1, 48
MOST_NAMED = 6
GUESS = "a guess"
LIST_WIDTH, LIST_HEIGHT = 460, 430


class ForceImport(Dialog):
    width = 940

    def __init__(
        self,
        window: Window,
        army: ImportedForce,
        accept: Callable[[Force], object],
        rulebook: Rulebook | None = None,
    ) -> None:
        super().__init__(window, f"Import {army.name}")
        self.printed, self.accept = army, accept
        self.books, self.stats = RulebookBox(window, "None: keep the stats as printed", rulebook), Scroller()
        self.names, self.list = army.baseless, Scroller()
        remembered, self.heights = known_bases(self.names), known_heights(self.names)
        self.bases = army.guessed_bases | army.published_bases | remembered
        sources = dict.fromkeys(army.guessed_bases, GUESS) | dict.fromkeys(army.published_bases, PACKAGE)
        self.unpicked = {name: source for name, source in sources.items() if name not in remembered}
        """Where each base that the user has not picked is from."""
        self._match(rulebook)
        self.tab = "Bases" if self.names else "Stats"
        self.shown = army.entries[0].name
        self.other = TextField(
            "Or type one, and press Enter", hint="32mm, 75x42mm, rect:3x1", submit=self._pick
        )
        self.current = self.last_picked = ""
        self.list.height = len(self.counts) * (theme.ROW + 1) + 20  # Or it could not begin scrolled.
        doubtful = [name for name in self.names if name in self.guessed]
        self._go_to(next(iter(self.lacking or doubtful or self.unsure or self.names), ""))

    def _match(self, book: Rulebook | None) -> None:
        self.rulebook, self.army = book, self.printed.matched_to(book) if book else self.printed
        self.entries = {entry.name: entry for entry in reversed(self.army.entries)}
        self.stat_notes, self.tab = self.army.stat_notes, "Stats"
        self.guessed = {entry.name for entry in self.army.entries if self.army.is_guessed(entry)}
        self.counts = Counter(entry.name for entry in self.army.entries for _ in range(entry.count))

    def _ask_count(self, name: str) -> None:
        def recount(typed: str) -> None:
            most = max(1, (MOST_MODELS - self.army.models) // self.counts[name])
            count = whole_number(TextField("How many", typed), 1, most)
            self.printed, tab = self.printed.recounted(name, count), self.tab
            self._match(self.rulebook)
            self.tab = tab

        self.window.show(Prompt(self.window, f"The number of {name}", "How many in each such unit", recount))

    @property
    def lacking(self) -> list[str]:
        return [name for name in self.names if name not in self.bases]

    @property
    def unsure(self) -> list[str]:
        return self.lacking or self._bases_from(GUESS)

    def _bases_from(self, source: str) -> list[str]:
        return [name for name in self.names if self.unpicked.get(name) == source]

    def _go_to(self, name: str) -> None:
        self.current = name
        if name:
            top = [*self.counts].index(name) * (theme.ROW + 1)
            self.list.offset = min(max(self.list.offset, top + 3 * theme.ROW - LIST_HEIGHT), top)

    def _step(self, way: int) -> None:
        if self.names:
            self._go_to(self.names[(self.names.index(self.current) + way) % len(self.names)])

    def _as_picked(self, name: str) -> Entry:
        entry = self.entries[name]
        return entry if self.army.source else completed(entry, self.bases, self.heights)

    def _spell(self, inches: float) -> str:
        units = self.window.settings.units
        return spell_length(inches, units, 2 if units == "in" else 1)

    def _size_of(self, name: str) -> str:
        if name in self.names and name not in self.bases:
            return "needs a base"
        entry = self._as_picked(name)
        base, tall = entry.base, f"{self._spell(entry.height)} tall"
        tall += f" · {self.unpicked[name]}" if name in self.unpicked else ""
        if base.shape == "rect":
            return f"{self._spell(base.length)} × {self._spell(base.width)} · {tall}"
        return f"{spell_base(base).replace('x', '×')} · {tall}"

    def _set_base(self, base: Base) -> None:
        """A change of base brings that base's likely height."""
        if self.bases.get(self.current, base) != base:
            self.heights.pop(self.current, None)
        self.bases[self.current] = base
        self.unpicked.pop(self.current, None)

    def _pick_height(self, inches: float | None) -> None:
        if inches is None:
            title = f"The height of {self.current}"
            self.window.show(Prompt(self.window, title, "Such as 2.75, 70mm or 7cm", self._type_height))
        else:
            self.heights[self.current] = inches

    def _type_height(self, typed: str) -> None:
        inches = parse_length(typed, self.window.settings.units)
        if not LEAST_HEIGHT <= inches <= MOST_HEIGHT:
            raise ValueError(f"It must be from {self._spell(LEAST_HEIGHT)} to {self._spell(MOST_HEIGHT)}.")
        self._pick_height(inches)

    def _pick(self, typed: str) -> None:
        """Then moves on to the next model that has none, or only a guess."""
        if not typed.strip():
            self.attempt(self._finish)
            return
        try:
            self._set_base(base_from(typed))
        except ValueError as error:
            self.error = str(error)
            return
        self.error, self.last_picked = "", typed.strip()
        self.other.set("")
        later = self.names[self.names.index(self.current) :]
        unsure = self.unsure
        self._go_to(next((name for name in (*later, *self.names) if name in unsure), self.current))

    @property
    def _fit_for_the_rest(self) -> str:
        """The base that was picked last, unless it would put a tank on a trooper's."""
        has_hulls = any(self.bases[name].shape == "rect" for name in self.unsure if name in self.bases)
        is_unfit = has_hulls and self.last_picked and base_from(self.last_picked).shape != "rect"
        return "" if is_unfit else self.last_picked

    def _pick_for_the_rest(self, typed: str) -> None:
        for name in self.unsure:
            self.bases[name] = base_from(typed)
            self.unpicked.pop(name, None)
        self.other.set("")

    def actions(self) -> list[Action]:
        return [
            Action("", "up", partial(self._step, -1)),
            Action("", "down", partial(self._step, 1)),
            *super().actions(),
        ]

    def typed(self, text: str) -> None:
        if self.names:
            self.tab = "Bases"
            self.window.canvas.focus = self.other
            self.other.type(text)

    def body(self, column: Column) -> None:
        canvas = column.canvas
        right = Column(canvas, FRect(column.x + LIST_WIDTH + 24, column.y, column.width - LIST_WIDTH - 24, 0))
        canvas.text(self.army.summary, column.take(28, 5).midleft, theme.BODY, bold=True)
        colour = theme.QUIET if self.army.adds_up or self.army.stated is None else theme.BAD_TEXT
        left = Column(canvas, FRect(column.x, column.y, LIST_WIDTH, 0))
        if self.army.total_check:
            left.text(self.army.total_check, theme.SMALL, colour)
            left.space(4)
        guesses = {"count": len(self.guessed), "base": len(self._bases_from(GUESS))}
        if said := " and ".join(counted(number, thing) for thing, number in guesses.items() if number):
            left.text(
                f"Guessed: {said}. Click a model to correct it, or import as it is.",
                theme.SMALL,
                theme.WARNING,
            )
            left.space(4)
        self.books.draw(right, self.rulebook, self._match)
        tabs(
            right,
            {"Bases": "Bases", "Stats": "Stats and weapons"},
            self.tab,
            partial(setattr, self, "tab"),
            {},
        )
        well = FRect(column.x, left.y, LIST_WIDTH, LIST_HEIGHT - (left.y - column.y))
        canvas.box(well, theme.WELL)
        with self.list.column(canvas, well) as rows:
            for name, count in self.counts.items():
                choose = partial(self._go_to, name) if name in self.names else None
                note, is_chosen = self._size_of(name), name == self.current
                if name in self.guessed and name not in self.names:
                    choose = partial(self._ask_count, name)
                if self.tab == "Stats":
                    choose, is_chosen = partial(setattr, self, "shown", name), name == self.shown
                label = f"{count} (a guess) × {name}" if name in self.guessed else f"{count} × {name}"
                rows.row(label, choose, chosen=is_chosen, note=note, tip=name if len(name) > 30 else "")
        if self.tab == "Stats":
            with self.stats.column(canvas, right.take(well.bottom - right.y).inflate(24, 0), 12) as inner:
                self._stats(inner)
        elif self.names:
            self._picker(right)
        else:
            right.note("The file gives every model a base.")
        column.y = max(well.bottom, right.y) + 10
        published = self._bases_from(PACKAGE)
        is_any_lacking = self.army.is_pasted and bool(self._bases_from(GUESS))
        for note in (*self.army.notes, *on_published_bases(published, is_any_lacking=is_any_lacking)):
            column.bullet(in_units(note, self.window.settings.units), theme.QUIET)

    def _spell_stats(self, bearer: Entry | Weapon) -> str:
        of_weapon = isinstance(bearer, Weapon)
        names = shown_stats(self.rulebook, of_weapon=of_weapon) + (
            [] if self.rulebook else [*bearer.statline]
        )
        written = {name: written_stat(bearer, name) for name in names}
        said = (
            f"{stat_label(name)} {spell_stat(typed)}" for name, typed in written.items() if typed is not None
        )
        return " · ".join(each.replace(" ", "\u00a0") for each in said) or "The defaults"

    def _stats(self, column: Column) -> None:
        for note in self.stat_notes:
            column.bullet(note)
        column.space(6)
        entry = self.entries[self.shown]
        bearers: list[Entry | Weapon] = [entry, *entry.weapons]
        for bearer in bearers:
            column.text(bearer.name, bold=True, indent=0 if bearer is entry else 14)
            column.text(
                self._spell_stats(bearer), theme.SMALL, theme.QUIET, indent=0 if bearer is entry else 14
            )

    def _picker(self, column: Column) -> None:
        column.canvas.text(
            f"The base of {self.current}", column.take(24).midleft, bold=True, room=column.width
        )
        entry = self._as_picked(self.current)
        move = spell_length(
            (fitted(entry, self.rulebook) if self.rulebook else entry).move, self.window.settings.units
        )
        column.note(f"{spell_number(entry.cost, 2)} points each, Move {move}")
        if self.current in self.guessed:
            column.buttons({"The count is a guess: correct it…": partial(self._ask_count, self.current)})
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
        if self.unsure and (typed := self.other.text.strip() or self._fit_for_the_rest):
            rest = partial(self.attempt, partial(self._pick_for_the_rest, typed))
            whom = "need a base" if lacking else "have a guess"
            column.buttons({f"Give {HULLS.get(typed, typed[:20])} to all that {whom}": rest})
        else:
            column.take(theme.BUTTON, GAP)  # So that nothing moves when that button comes.
        if "height" not in self.entries[self.current].model_fields_set:
            heights: dict[float | None, str] = {h: self._spell(h) for h in sorted({*HEIGHTS, entry.height})}
            label = "Height, for sight: a guess from the base, until you pick one"
            column.choice(label, heights | {None: "Other…"}, entry.height, self._pick_height)
        column.note("Both are remembered by the model’s name, for every later import.")
        column.text(
            "Any left without one will stand on 30 mm." if lacking else "",
            theme.SMALL,
            theme.WARNING,
        )

    def buttons(self) -> Mapping[str, Run]:
        return {"Import": self._finish}

    def _finish(self) -> None:
        if self.other.text.strip():
            self._set_base(base_from(self.other.text))
        if not (lacking := self.lacking):
            self._import()
            return
        models = counted(sum(self.counts[name] for name in lacking), "model")
        listed = first_few(lacking, MOST_NAMED)
        text = f"{listed}\n\nOn 30 mm, a tank or a monster is measured and hidden as if it were a trooper."
        choices = {"Stand them on 30 mm": partial(self.attempt, self._import)}
        warning = Message(self.window, f"No base is picked for {models}", text, choices)
        warning.way_out, warning.enter_backs_out = "Pick their bases", True
        self.window.show(warning)

    def _import(self) -> None:
        force = self.army.force(self.bases, self.heights)
        own = {
            name: base
            for name, base in self.bases.items()
            if name not in self.unpicked or name in self.heights
        }
        notes = remember_bases(own, self.heights)
        try:
            keep_force(force)
        except BadInput as error:
            notes.append(f"The force is not kept for next time. {error}")
        self.close()
        self.accept(force)
        if notes:
            self.window.notify(notes[-1], theme.BAD)
