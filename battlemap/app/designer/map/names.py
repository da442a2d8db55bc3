"""Renames or deletes a thing together with the entries that name it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

from battlemap.app.designer.forms.written import listed, read
from battlemap.app.designer.map.edits import removed, reworded
from battlemap.app.designer.map.shown_map import Key, ShownMap, Thing
from battlemap.app.designer.map.written import as_list, put
from battlemap.files.errors import BadInput
from battlemap.files.formats.scenarios import scenario_as_written
from battlemap.files.storage.documents import document_of
from battlemap.model.english import joined
from battlemap.model.frozen import Address, as_word
from battlemap.model.scenarios.references import lost_names
from battlemap.rules.checks.validation import lost_settings

_NOUNS = {
    "setup": "set-up step",
    "scoring": "scoring line",
    "victory": "verdict",
    "holding": "holding rule",
    "rules": "special rule",
    "scenery": "the scenery’s need",
}


class Use(NamedTuple):
    address: Address
    names: list[str]
    """All that the key holds, which for a rule's setting may be its default."""


def _uses(before: ShownMap, after: ShownMap) -> list[Use]:
    """The keys that name something which the change takes away."""
    try:
        old, new = (scenario_as_written(document_of("", dict(m.data), Path())) for m in (before, after))
    except BadInput as fault:
        raise ValueError(f"first put this right: {fault.cause}") from None
    return [Use(*use) for use in (*lost_names(old, new), *lost_settings(old, new))]


def _with_names(shown: ShownMap, use: Use, change: Callable[[list[Any]], list[Any]]) -> ShownMap:
    was = read(shown.data, use.address)
    return replace(shown, data=put(shown.data, use.address, as_list(change(listed(was) or use.names), was)))


def renamed(shown: ShownMap, key: Key, name: str) -> ShownMap:
    """A marker takes another kind. Entries that stand in for it under other choices are renamed too."""
    thing, name = shown[key], as_word(name)
    if name == thing.called:
        return shown
    after, is_marker = shown, key.heading == "markers"
    if not name or name in ("own", "enemy"):
        raise ValueError("needs a word of its own")
    for other in shown.things.values():
        if other.called == name and not (is_marker and other.key.heading == "markers"):
            raise ValueError(f"{other.title} is already called “{name}”")
    namesakes = list(_namesakes(shown, thing))
    is_one_of_several = any(each.key.entry != key.entry and not each.ground.is_empty for each in namesakes)
    for each in [thing] if is_marker and is_one_of_several else namesakes:
        after = reworded(after, each.key, **{"kind" if is_marker else "id": name})
    _ = after.scenario

    def swapped(names: list[Any]) -> list[Any]:
        return list(dict.fromkeys(name if as_word(str(each)) == thing.called else each for each in names))

    for use in _uses(shown, after):
        after = _with_names(after, use, swapped)
    return after


def _namesakes(shown: ShownMap, thing: Thing) -> Iterator[Thing]:
    things = shown.things.values()
    return (each for each in things if (each.key.heading, each.called) == (thing.key.heading, thing.called))


def _entry_of(use: Use) -> Address:
    """The entry of a list at the top of the file."""
    return use.address[: 1 + next(n for n, step in enumerate(use.address) if isinstance(step, int))]


def _without(shown: ShownMap, keys: Sequence[Key]) -> ShownMap:
    return reduce(removed, sorted(keys, reverse=True), shown)


def who_names(shown: ShownMap, keys: Sequence[Key]) -> str:
    """In words, the entries that would miss them. A zone does not miss what was cut out of it."""
    entries = (_entry_of(use) for use in _uses(shown, _without(shown, keys)) if use.address[-1] != "minus")
    nouns = (f"{_NOUNS.get(str(at[0]), str(at[0]).removesuffix('s'))} {int(at[-1]) + 1}" for at in entries)
    return joined(list(dict.fromkeys(nouns)))


def deleted(shown: ShownMap, keys: Sequence[Key], with_uses: bool) -> ShownMap:
    """Of one list. With their uses, their names leave each key, and an entry that named no other goes too."""
    before, gone, doomed = shown, {shown[key].called for key in keys}, set[Address]()
    for use in _uses(shown, _without(shown, keys)):
        if use.address[-1] == "minus" or (
            with_uses and set(use.names) - gone and use.address[-1] != "between"
        ):
            shown = _with_names(shown, use, lambda names: [n for n in names if as_word(str(n)) not in gone])
        elif with_uses:
            doomed.add(_entry_of(use))
    # A zone that lay around it goes first, as that may be named in its turn.
    if zones := [Key("zones", int(address[1])) for address in doomed if address[0] == "zones"]:
        return deleted(deleted(before, zones, True), keys, True)
    data = _without(shown, keys).data
    for address in sorted(doomed, reverse=True):
        data = put(data, address, None)
    return replace(shown, data=data)
