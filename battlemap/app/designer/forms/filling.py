"""A page of forms as it is filled in: what is open, and what each click or spell of typing does."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from battlemap.app.designer.forms import edits
from battlemap.app.designer.forms.field_types import FieldType
from battlemap.app.designer.forms.form import Entry, Form, Listing, Phrase, Starter
from battlemap.app.designer.forms.rule_picker import RulePicker
from battlemap.app.designer.forms.typing_fields import TypingField
from battlemap.app.designer.forms.written import read, unwritten, with_unwritten, write
from battlemap.app.dialogs.menu import Menu
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Action
from battlemap.files.drafts.scenario_draft import ScenarioDraft
from battlemap.model.frozen import Address

T = TypeVar("T")


class Filling:
    def __init__(self, window: Window, draft: ScenarioDraft) -> None:
        self.window, self.draft = window, draft
        self.opened: dict[Address, int | None] = {}
        """For a list, which of its entries is open."""
        self.fields: dict[Address, TypingField] = {}
        self._version: object = None
        self._known: dict[object, Any] = {}
        self.to_focus: tuple[Address, Sequence[str]] | None = None
        """The first field of this entry, among these keys if any are given, gets the keyboard."""
        self.to_reveal: Address | None = None

    def once(self, key: object, work_out: Callable[[], T]) -> T:
        """For each version of the scenario."""
        if self._version is not self.draft.now:
            self._version, self._known = self.draft.now, {}
        if key not in self._known:
            self._known[key] = work_out()
        known: T = self._known[key]
        return known

    def entry(self, form: Form, address: Address) -> Entry:
        now = self.draft.now
        return Entry(form, self.once("data", lambda: with_unwritten(now.data)), address, now.scenario)

    # Changes

    def finish(self, but: object = None) -> None:
        for field in [*self.fields.values()]:
            if field is not but:
                field.finish()

    def change(self, entry: Entry, edit: Callable[[Entry], object], gesture: object = None) -> None:
        if gesture is None:
            self.finish()
        fresh = entry.on(with_unwritten(self.draft.now.data))
        if fresh.data is None and isinstance(fresh.address[-1], int):
            return  # It went while its menu was open, by a change on disk.
        edit(fresh)
        for key, entries in unwritten(self.draft.now.data).items():
            if read(fresh.root, (key,)) == entries:
                write(fresh.root, (key,), None)
        with self.draft.changing(gesture) as data:
            data.clear()
            data.update(fresh.root)

    def typed(self, entry: Entry, key: str, kind: FieldType, text: str, gesture: object) -> None:
        is_blank = not text.strip() and entry.gap(key).default is not None
        value = None if is_blank else kind.typed(text, self.window.settings.units)
        self.change(entry, lambda fresh: edits.type_in(fresh, key, value), gesture)

    def add(self, owner: Entry, key: str, starter: Starter) -> None:
        def add(fresh: Entry) -> None:
            place = edits.add_entry(fresh, key, starter)
            self._open(owner.address_of(key), place)
            self.to_focus = (*owner.address_of(key), place), ()

        self.change(owner, add)

    def _open(self, address: Address, place: int | None) -> None:
        self.finish()
        self.opened = {at: n for at, n in self.opened.items() if at[: len(address)] != address}
        self.opened[address] = place
        self.to_reveal = None if place is None else (*address, place)

    def toggle(self, entry: Entry, is_open: bool) -> None:
        """If it has only one gap, that is what it was opened for."""
        self._open(entry.address[:-1], None if is_open else int(entry.address[-1]))
        gaps = [key for phrase in entry.phrases if entry.shows(phrase) for key in phrase.gaps]
        self.to_focus = (entry.address, gaps) if len(gaps) == 1 else None

    def remove(self, entry: Entry) -> None:
        self.change(entry, edits.remove_entry)
        self._open(entry.address[:-1], None)

    def move(self, entry: Entry, to: int) -> None:
        was_open = self.opened.get(entry.address[:-1]) == entry.address[-1]
        self.change(entry, partial(edits.move_entry, to=to))
        self._open(entry.address[:-1], to if was_open else None)

    def tick(self, entry: Entry, key: str, value: object) -> None:
        picked = entry.picked(key)
        ticked = [each for each in picked if each != value] if value in picked else [*picked, value]
        self.change(entry, lambda fresh: edits.pick(fresh, key, ticked))

    # Menus

    def offer_starters(self, owner: Entry, key: str, listing: Listing) -> None:
        self.finish()
        add = partial(self.add, owner, key)
        if listing.starters is None:
            self.window.show(RulePicker(self.window, owner.scenario, add))
            return
        starters = [*listing.starters(owner)]
        if len(starters) == 1 and isinstance(starters[0], Starter):
            add(starters[0])
            return
        entries = [e if isinstance(e, str) else Action(e.label, "", partial(add, e)) for e in starters]
        self.window.show(Menu(self.window, entries))

    def offer_choices(self, entry: Entry, key: str, place: int, shown: str = "") -> None:
        def action(value: Any, label: str) -> Action:
            return Action(label, "", partial(self.change, entry, lambda fresh: edits.pick(fresh, key, value)))

        picked = entry.picked(key)
        picks = [(value, label) for value, label in edits.sound_picks(entry, key, place) if value or shown]
        if entry.is_several(key) and len(picked) > max(1, place):
            picks.append(([*picked[:place], *picked[place + 1 :]], "Leave this one out"))
        if picks:
            self.window.show(Menu(self.window, [action(*each) for each in picks], shown))
        else:
            self.window.notify("The scenario has nothing more that would do here.")

    def add_phrase(self, entry: Entry, phrase: Phrase) -> None:
        key = phrase.gaps[0] if len(phrase.gaps) == 1 and phrase.start.get(phrase.gaps[0]) is None else ""
        if listing := entry.gap(key).listing:
            self.offer_starters(entry, key, listing)
        elif key:
            self.offer_choices(entry, key, 0)
        else:
            self.change(entry, partial(edits.add_phrase, phrase=phrase))
            self.to_focus = entry.address, phrase.keys
