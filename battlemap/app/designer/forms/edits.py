"""What can be done to an entry. Each change takes along whatever else it must, to leave the entry sound."""

from collections.abc import Iterator
from typing import Any

from battlemap.app.designer.forms.form import Entry, Phrase, Starter
from battlemap.app.designer.forms.written import append, listed, read, write
from battlemap.files.drafts.scenario_draft import Data


def _tidy(entry: Entry, key: str) -> None:
    if entry.form.tidy:
        entry.form.tidy(entry, key)


def type_in(entry: Entry, key: str, value: Any) -> None:
    """This may leave it unsound, as on the way from one set of rolls to another."""
    entry.put(key, value)
    _tidy(entry, key)


def pick(entry: Entry, key: str, value: Any) -> None:
    before = entry.copy()
    entry.put(key, value)
    _follow_its_kind(entry, before)
    _renew_choices(entry, before, key)
    _tidy(entry, key)
    _cure(entry, before, key)


def add_phrase(entry: Entry, phrase: Phrase) -> None:
    """A gap with no start takes the first choice that will do."""
    for key, value in phrase.start.items():
        entry.put(key, value(entry) if callable(value) else value)
    for key in (key for key in phrase.gaps if not entry.has(key)):
        if listing := entry.gap(key).listing:
            starters = listing.starters(entry) if listing.starters else ()
            for starter in [each for each in starters if isinstance(each, Starter)][:1]:
                add_entry(entry, key, starter)
        for value in () if entry.blank(key) else entry.choices(key) or ():
            entry.put(key, [value] if entry.is_several(key) else value)
            if not entry.fault:
                break
    _tidy(entry, "")


def _clear(entry: Entry, keys: list[str]) -> None:
    for key in keys:
        if entry.get(key) is not None:
            entry.put(key, None)


def drop_phrase(entry: Entry, phrase: Phrase) -> None:
    before = entry.copy()
    _clear(entry, phrase.keys)
    _cure(entry, before, "")


def _follow_its_kind(entry: Entry, before: Entry) -> None:
    had, has = before.phrases, entry.phrases
    kept = {key for phrase in has for key in phrase.keys}
    _clear(entry, [key for phrase in had for key in phrase.keys if key not in kept])
    for phrase in has:
        is_new = phrase not in had or not before.needs(phrase)
        if is_new and entry.needs(phrase) and not any(map(entry.has, phrase.keys)) and entry.fault:
            add_phrase(entry, phrase)


def _renew_choices(entry: Entry, before: Entry, changed: str) -> None:
    """A console cannot be killed: what was a choice, and is one no longer, gives way."""
    for phrase in entry.phrases:
        for key in (key for key in phrase.gaps if key != changed and entry.has(key)):
            was, now = before.choices(key), entry.choices(key)
            if was is None or now is None:
                continue
            kept = [value for value in entry.picked(key) if value in now or value not in was]
            if kept != entry.picked(key):
                kept = kept or [*now][: entry.needs(phrase) or key == "state"]
                entry.put(key, kept if entry.is_several(key) else next(iter(kept), None))


def _cure(entry: Entry, before: Entry, changed: str) -> None:
    if before.fault or not entry.fault:
        return
    spare = [each.keys for each in entry.phrases if not entry.needs(each) and entry.shows(each)]
    spare = [keys for keys in spare if changed not in keys]
    droppings: list[Data] = [{}, *map(dict.fromkeys, spare)]
    for changes in (dropped | added for added in ({}, *entry.form.cures) for dropped in droppings):
        trial = entry.copy()
        for key, value in changes.items():
            trial.put(key, value)
        if not trial.fault:
            write(entry.root, entry.address, trial.data)
            return


def sound_picks(entry: Entry, key: str, place: int) -> Iterator[tuple[Any, str]]:
    """What the key could be made to hold by a choice at that place in its list, and the choice's label."""
    picked, is_faulty = entry.picked(key), bool(entry.fault)
    choices = {**({None: entry.blank(key)} if entry.blank(key) else {}), **(entry.choices(key) or {})}
    for choice, label in choices.items():
        value = choice
        if entry.is_several(key):
            if choice in picked and picked.index(choice) != place:
                continue
            value = [] if choice is None else [*picked[:place], choice, *picked[place + 1 :]]
        pick(trial := entry.copy(), key, value)
        if is_faulty or not trial.fault:
            yield value, label


def can_add(entry: Entry, phrase: Phrase) -> bool:
    if not phrase.suits(entry):
        return False
    add_phrase(trial := entry.copy(), phrase)
    return any(map(trial.has, phrase.keys)) and not (trial.fault and not entry.fault)


def can_drop(entry: Entry, phrase: Phrase) -> bool:
    if entry.needs(phrase):
        return False
    drop_phrase(trial := entry.copy(), phrase)
    return bool(entry.fault) or not trial.fault


def add_entry(owner: Entry, key: str, starter: Starter) -> int:
    """Returns its place in the list."""
    place = append(owner.root, owner.address_of(key), starter.entry, starter.at)
    if starter.also:
        starter.also(owner.root)
    _tidy(owner.children(key)[place], "")
    _tidy(owner, key)
    return place


def remove_entry(entry: Entry) -> None:
    if entry.form.removed:
        entry.form.removed(entry)
    write(entry.root, entry.address, None)
    if read(entry.root, entry.address[:-1]) == [] and entry.address[:-1] != ("setup",):
        write(entry.root, entry.address[:-1], None)
    if entry.parent:
        _tidy(entry.parent, str(entry.address[-2]))


def can_remove(entry: Entry) -> bool:
    """Not if the entry that holds it cannot do without it."""
    if entry.outermost is entry or entry.fault:
        return True
    remove_entry(trial := entry.copy())
    return not trial.fault


def move_entry(entry: Entry, to: int) -> None:
    entries = [*listed(read(entry.root, entry.address[:-1]))]
    entries.insert(to, entries.pop(int(entry.address[-1])))
    write(entry.root, entry.address[:-1], entries)
