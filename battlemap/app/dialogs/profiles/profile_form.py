"""The boxes for a model's stats, traits, notes and weapons. What is left alone stays as it was written."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from itertools import count

from battlemap.app.dialogs.profiles.look_chooser import Look
from battlemap.app.dialogs.profiles.stat_boxes import StatBoxes
from battlemap.app.ui.controls import Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.files.formats.forces import as_written
from battlemap.model.english import words
from battlemap.model.forces.force import MOST_WEAPONS, Entry, Weapon
from battlemap.model.frozen import as_word
from battlemap.model.rulebooks.profiles import fitted
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.rulebooks.stat_editing import traits_for

USUAL_TRAITS = ("grunt", "support", "impetuous", "mounted", "vent")
"""Those that a scenario's rules look for."""
LONGEST = 5000
NEW_LINE = " ¶ "


class _Traits:
    def __init__(self, label: str, known: Mapping[str, str]) -> None:
        self.box, self.known = TextField(label, longest=LONGEST), known
        self._shown: tuple[str, ...] = ()

    def show(self, traits: tuple[str, ...]) -> None:
        self._shown = traits
        self.box.set(", ".join(traits))

    @property
    def typed(self) -> tuple[str, ...]:
        if self.box.text == ", ".join(self._shown):
            return self._shown
        return tuple(dict.fromkeys(as_word(trait) for trait in self.box.text.split(",") if trait.strip()))

    def _flip(self, trait: str) -> None:
        traits = self.typed
        self.box.set(", ".join([each for each in traits if each != trait] + [trait] * (trait not in traits)))

    def draw_chips(self, column: Column) -> None:
        column.chips({t: words(t) for t in self.known}, self.typed.__contains__, self._flip, self.known)


class ProfileForm:
    def __init__(
        self,
        entry: Entry,
        book: Rulebook | None,
        attempt: Callable[[Run], None],
        without: Collection[str] = (),
    ) -> None:
        """`attempt` runs a change, and says what is wrong if it will not do."""
        self.book, self.attempt = book, attempt
        self.stats = StatBoxes(book, of_weapon=False, without=without)
        self.weapon_stats = StatBoxes(book, of_weapon=True)
        known = traits_for(book, of_weapon=False) if book else dict.fromkeys(USUAL_TRAITS, "")
        self.traits = _Traits("Traits, with commas between", known)
        self.weapon_traits = _Traits("Its traits", traits_for(book, of_weapon=True) if book else {})
        self.notes, self.weapon_name = TextField("Notes", longest=LONGEST), TextField("Weapon")
        self.show(entry)

    def show(self, entry: Entry, weapon: int = 0) -> None:
        self.entry, self.arms, self.weapon = entry, entry.arms, weapon
        if self.book and not entry.weapons:
            with suppress(ValueError):  # `typed` says what is wrong.
                self.arms = fitted(entry, self.book).arms
        self.stats.show(entry)
        self.traits.show(entry.traits)
        self.notes.set(entry.notes.replace("\n", NEW_LINE))
        if self.arms:
            self.weapon_name.set(self.arms[weapon].name)
            self.weapon_stats.show(self.arms[weapon])
            self.weapon_traits.show(self.arms[weapon].traits)

    def take_look(self, look: Look) -> None:
        self.entry = self.entry.but(**look)

    def _typed_arms(self) -> list[Weapon]:
        arms = list(self.arms)
        if arms:
            weapon = self.weapon_stats.applied(arms[self.weapon])
            if (name := self.weapon_name.text.strip()) != weapon.name:
                weapon = weapon.but(name=name)
            arms[self.weapon] = weapon.but(traits=self.weapon_traits.typed)
        return arms

    def _with(self, arms: Sequence[Weapon]) -> Entry:
        """A plain weapon that has not been touched stays unlisted."""
        entry = self.stats.applied(self.entry).but(traits=self.traits.typed)
        if self.notes.text != entry.notes.replace("\n", NEW_LINE):
            entry = entry.but(
                notes="\n".join(line.strip() for line in self.notes.text.split(NEW_LINE.strip()))
            )
        if [*map(as_written, arms)] == [*map(as_written, self.arms)]:
            return entry
        if len({arm.name.lower() for arm in arms}) < len(arms):
            raise ValueError("Two of its weapons have the same name")
        return entry.but(weapons=tuple(arms)) if arms else entry.but(weapons=(), range=0)

    def typed(self) -> Entry:
        """Raises `ValueError` if the boxes do not make sense."""
        entry = self._with(self._typed_arms())
        if self.book:
            fitted(entry, self.book)
        return entry

    def _add_weapon(self) -> None:
        arms = self._typed_arms()
        names = (f"Weapon {number}" for number in count(len(arms) + 1))
        name = next(name for name in names if name not in (arm.name for arm in arms))
        self.show(self._with([*arms, Weapon(name=name)]), len(arms))

    def _remove_weapon(self) -> None:
        self.show(self._with([arm for n, arm in enumerate(self.arms) if n != self.weapon]))

    def _pick(self, choice: int | str) -> None:
        if isinstance(choice, int):
            self.attempt(lambda: self.show(self._with(self._typed_arms()), choice))
        else:
            self.attempt(self._add_weapon if choice == "add" else self._remove_weapon)

    def draw(self, column: Column) -> None:
        self.stats.draw(column)
        column.fields(self.traits.box)
        self.traits.draw_chips(column)
        column.fields(self.notes)

    def draw_weapons(self, column: Column) -> None:
        if self.entry.ship:
            return
        choices: dict[int | str, str] = {n: arm.name for n, arm in enumerate(self.arms)}
        if self.arms and (typed := self.weapon_name.text.strip()):
            choices[self.weapon] = typed
        choices |= {"add": "Add a weapon"} if len(self.arms) < MOST_WEAPONS else {}
        choices |= {"remove": "Remove the weapon"} if self.arms else {}
        column.space(6)
        column.chips(choices, lambda choice: choice == self.weapon, self._pick)
        if self.arms:
            column.fields(self.weapon_name, *[self.weapon_traits.box] * bool(self.book))
            self.weapon_traits.draw_chips(column)
            self.weapon_stats.draw(column)
