"""Puts values into a file's data the way its author writes them: in their units, keys and short forms."""

import re
from collections.abc import Sequence
from typing import Any

from battlemap.app.designer.forms.written import read, with_key, write
from battlemap.app.designer.map.numbers import Numbers, are_alike
from battlemap.files.drafts.scenario_draft import Data
from battlemap.geometry.plane import Point
from battlemap.model.frozen import Address, as_word
from battlemap.model.lengths import parse_length, spell_number
from battlemap.model.table import Table

LISTS = ("zones", "markers", "edges", "spots", "terrain", "vehicles", "facing")
ENTRY_ORDER = (
    *("id", "side", "kind", "name", "shape", "edge", "corner", "at", "offset", "outline", "of", "within"),
    *("size", "depth", "apart", "radius", "inner", "gap", "length", "margin", "span"),
)
_LENGTHS = ("depth", "apart", "gap", "length", "margin", "radius", "inner", "within", "level", "diameter")


def get(mapping: Data, key: str) -> Any:
    return read(mapping, (key,))


def put(data: Data, address: Address, value: Any) -> Data:
    """A copy of the whole, with that written. None takes it away, along with a list that is left empty."""
    write(copy := dict(data), address, value)
    if read(copy, address[:-1]) == []:
        write(copy, address[:-1], None)
    return copy


def but(mapping: Data, changes: Data, order: Sequence[str] = ENTRY_ORDER) -> Data:
    for key, value in changes.items():
        mapping = with_key(mapping, key, value, order)
    return mapping


def as_list(items: list[Any], like: Any) -> Any:
    """One item has no brackets if it had none, and no items are nothing."""
    return items[0] if len(items) == 1 and not isinstance(like, list) else items or None


def _is_centre(value: Any) -> bool:
    return isinstance(value, str) and as_word(value) in ("centre", "center")


def places_in(at: Any) -> list[Any]:
    """Of a marker's entry."""
    is_many = isinstance(at, list) and (not at or any(isinstance(p, list) or _is_centre(p) for p in at))
    return list(at) if is_many else [] if at is None else [at]


def as_places(places: list[Any], like: Any) -> Any:
    return places[0] if len(places) == 1 and places_in(like) != like else places


def _unit_of(typed: Any) -> str:
    return (
        found[0].strip() if isinstance(typed, str) and (found := re.search(r"[^\d¼-¾⅐-⅞]*$", typed)) else ""
    )


def _inches(typed: Any) -> float | None:
    try:
        return parse_length(str(typed))
    except ValueError:
        return None


def _is_round(number: float, places: int) -> bool:
    return abs(number - round(number, places)) < 4e-6


def length(inches: float, like: Any = None) -> Any:
    """In the unit of `like`, or else in whichever of inches and centimetres gives a round number."""
    if are_alike(inches, _inches(like)):
        return like
    for unit in (_unit_of(like), "", "cm"):
        if (each := _inches(f"1{unit}")) and _is_round(inches / each, 2 if unit else 3):
            return f"{spell_number(inches / each, 2)}{unit}" if unit and inches else round(inches, 3) + 0.0
    return round(inches, 3) + 0.0


def _pair(pair: Point, like: Any) -> list[Any]:
    typed = like.strip("[]() ").split(",") if isinstance(like, str) else like or ()
    return [length(each, typed[n] if len(typed) == 2 else None) for n, each in enumerate(pair)]


def size(pair: Point, like: Any = None) -> Any:
    if isinstance(like, list):
        return _pair(pair, like)
    unit = _unit_of(like)
    both = [length(side, f"0{unit}") for side in pair]
    first, second = (each if isinstance(each, str) else spell_number(each, 3) for each in both)
    if unit := _unit_of(second):  # Which would serve the first too.
        first = first.removesuffix(unit) if _unit_of(first) else f"{first}in"
    return f"{first}x{second}"


def table_entry(table: Table, like: Any) -> Any:
    if not isinstance(like, dict) and table.surface == "urban":
        return size(table.size, like)
    was = like if isinstance(like, dict) else {}
    sides = {name: length(getattr(table, name), get(was, name)) for name in ("width", "depth")}
    is_told = table.surface != "urban" or get(was, "surface")
    return but(was, {**sides, "surface": table.surface if is_told else None}, ())


def place(at: Point, table: Table, like: Any = None) -> Any:
    if are_alike(at, table.centre) and not isinstance(like, list):
        return like if _is_centre(like) else "centre"
    return _pair(at, like)


def _outline(corners: Sequence[Point], old: Sequence[Point], like: Any) -> list[Any]:
    typed = dict(zip(old, like or (), strict=False))
    unmoved = ((typed[was] for was in typed if are_alike(was, corner)) for corner in corners)
    likes = [*typed.values()] if len(typed) == len(corners) else [None] * len(corners)
    return [next(kept, _pair(at, each)) for kept, at, each in zip(unmoved, corners, likes, strict=True)]


def with_numbers(entry: Data, old: Numbers, new: Numbers, table: Table) -> Data:
    """Only what differs is written."""
    changes: Data = {}
    for key in {**old, **new}:
        value, like = new.get(key), get(entry, key)
        if are_alike(value or None, old.get(key) or None):
            continue
        if not value:
            changes[key] = None
        elif key in _LENGTHS:
            changes[key] = length(value, like)
        elif key == "at":
            changes[key] = place(value, table, like)
        elif key in ("span", "offset"):
            changes[key] = _pair(value, like)
        elif key == "size":
            changes[key] = size(value, like)
        elif key == "outline":
            changes[key] = _outline(value, old.get(key, ()), like)
        else:
            changes[key] = round(value, 2) if isinstance(value, float) else value
    return but(entry, changes)
