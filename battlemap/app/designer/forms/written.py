"""Reads and changes a scenario's data as people write it: keys in any case, and short forms."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from battlemap.files.drafts.scenario_draft import Data
from battlemap.files.formats.scenarios import USUAL_SET_UP
from battlemap.files.storage.writing import numbered
from battlemap.model.frozen import Address, as_key, as_word

SHORT_FORMS = {"rules": "rule", "choices": "id"}
"""In these lists, a bare word is an entry with only that key."""
_ORDER = (  # noqa: SIM905
    "format name system game group ruleset rulebook summary story credit table points sides options zones "
    "markers edges spots terrain vehicles facing hexes limits scenery setup holding rules triggers turns "
    "endings scoring victory even_terms rulings"
).split()
_LAST = ("given", "then", "rows", "choices", "needs")


def listed(value: Any) -> list[Any]:
    return [] if value is None else value if isinstance(value, list) else [value]


def word(value: Any) -> str:
    """As an id is read."""
    return as_word(str(value))


def _spelt(mapping: Data, key: str) -> str:
    return next((each for each in mapping if as_key(each) == key), key)


def _in_full(entry: Any, owner: object) -> Any:
    key = SHORT_FORMS.get(str(owner))
    return {key: entry} if key and not isinstance(entry, dict) else entry


def read(data: Data, address: Address) -> Any:
    """None if nothing is written there."""
    value: Any = data
    for before, step in zip(("", *address), address, strict=False):
        if isinstance(step, int):
            value = _in_full(listed(value)[step], before) if step < len(listed(value)) else None
        else:
            value = value.get(_spelt(value, step)) if isinstance(value, dict) else None
    return value


def write(data: Data, address: Address, value: Any) -> None:
    """None takes it away, along with any mapping that this leaves empty. A short form stays short."""
    *outer, step = address
    owner = read(data, tuple(outer))
    if isinstance(step, int):
        entries = [*listed(owner)]
        short = SHORT_FORMS.get(str(outer[-1]))
        if short and isinstance(value, dict) and [*value] == [short] and not isinstance(entries[step], dict):
            value = value[short]
        entries[step : step + 1] = [] if value is None else [value]
        write(data, tuple(outer), entries if isinstance(owner, list) or len(entries) != 1 else entries[0])
        return
    changed = with_key(owner if isinstance(owner, dict) else {}, step, value, () if outer else _ORDER)
    if outer:
        write(data, tuple(outer), changed or ({} if isinstance(outer[-1], int) else None))
    else:
        data.clear()
        data.update(changed)


def with_key(mapping: Data, key: str, value: Any, order: Sequence[str]) -> Data:
    """None takes it away. A new key goes by `order`, or else last but for the lists that end an entry."""
    if value is None:
        return {name: inner for name, inner in mapping.items() if as_key(name) != key}
    if (spelt := _spelt(mapping, key)) in mapping:
        return mapping | {spelt: value}
    pairs, names = [*mapping.items()], [*map(as_key, mapping)]
    if key in order:
        at = max((n + 1 for n, name in enumerate(names) if name in order[: order.index(key)]), default=0)
    else:
        later = _LAST[_LAST.index(key) + 1 :] if key in _LAST else _LAST
        nested = (n for n, name in enumerate(names) if name in later and isinstance(pairs[n][1], dict | list))
        at = next(nested, len(pairs))
    return dict([*pairs[:at], (key, value), *pairs[at:]])


def append(data: Data, address: Address, entry: Any, at: int | None = None) -> int:
    """Returns its place in the list."""
    entries = [*listed(read(data, address))]
    at = len(entries) if at is None else at
    entries.insert(at, entry)
    write(data, address, entries)
    return at


def entries_of(data: Data, *address: str | int) -> list[Data]:
    """With their keys respelt, for reading only."""
    entries = (read(data, (*address, n)) for n in range(len(listed(read(data, address)))))
    return [{as_key(k): v for k, v in each.items()} if isinstance(each, dict) else {} for each in entries]


def free_id(wanted: str, taken: set[str]) -> str:
    return next(name for name in numbered(wanted) if name not in taken)


def unwritten(data: Data) -> Data:
    """The lists that a file has without saying so."""
    usual: Data = {"sides": [{"side": "blue"}, {"side": "orange"}]}
    usual |= {} if read(data, ("hexes",)) else {"setup": [*USUAL_SET_UP]}
    return {key: entries for key, entries in usual.items() if read(data, (key,)) is None}


def with_unwritten(data: Data) -> Data:
    whole = deepcopy(data)
    for key, entries in unwritten(data).items():
        write(whole, (key,), deepcopy(entries))
    return whole
