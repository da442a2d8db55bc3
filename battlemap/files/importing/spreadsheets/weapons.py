"""Reads a spreadsheet's cell of weapons, such as `Long Rifle (24", A1, AP(1)), Knife (A2)`."""

import re
from collections.abc import Iterator
from typing import Any

from battlemap.files.importing.wording import tidy_name
from battlemap.model.lengths import parse_length

_RANGE = re.compile(
    r"(?:(?:range|rng|r):? ?)?(?:\d+ ?[-–] ?)?([\d.]+ ?(?:[\"″”“]|''|in|inches|cm))"
    r"|(?:range|rng):? ?([\d.]+)",
    re.I,
)
_STATS = {
    "shots": re.compile(r"(?:a|attacks|shots|rof|dice):? ?(\d+)", re.I),
    "strength": re.compile(r"(?:s|str|strength):? ?(\d+)", re.I),
}
_CLOSE = re.compile(
    r"\b(melee|ccw|(close combat|hand) weapon|kni(fe|ve)|dagger|\w*sword|blade|sabre|\w*axe|hammer|mace"
    r"|club|claw|fist|halberd|spear|bayonet)s?$",
    re.I,
)


def weapons_from(cell: str, guesses: list[str]) -> list[dict[str, Any]]:
    """One for close combat has a range of 0."""
    return [_weapon(text, guesses) for text in _items(cell[:2000])]


def _items(text: str) -> Iterator[str]:
    """Split at the commas and semicolons that are not in brackets."""
    depth = start = 0
    for place, letter in enumerate(f"{text},"):
        depth = max(0, depth + (letter in "([") - (letter in ")]"))
        if place == len(text) or (letter in ",;\n" and not depth):
            if item := text[start:place].strip():
                yield item
            start = place + 1


def _weapon(text: str, guesses: list[str]) -> dict[str, Any]:
    found = re.fullmatch(r"(?s)([^(\[]+)[(\[](.*?)[)\]]?", text) or re.fullmatch(r'(.+) (\d+["″”])', text)
    name, details = (found[1], list(_items(found[2]))) if found else (text, [])
    weapon: dict[str, Any] = {}
    unread = []
    for detail in details:
        if reach := _RANGE.fullmatch(detail):
            weapon["range"] = parse_length(reach[1] or reach[2])
        elif _CLOSE.search(detail):
            weapon["range"] = 0
        elif stats := {key: int(stat[1]) for key, form in _STATS.items() if (stat := form.fullmatch(detail))}:
            weapon |= stats
        else:
            unread.append(tidy_name(detail))
    name = tidy_name(name if weapon else text)
    if "range" not in weapon and ("shots" in weapon or _CLOSE.search(name)):
        weapon["range"] = 0
        guesses.append(f"a close-combat weapon for {name}")
    elif "range" not in weapon:
        guesses.append(f"a weapon of the usual range for {name}")
    if weapon and unread:
        guesses.append(f"{name} without {', '.join(unread)}")
    return {"name": name, **weapon}
