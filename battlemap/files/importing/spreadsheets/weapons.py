"""Reads a spreadsheet's cell of weapons, such as `Long Rifle (24", A1, AP(1)), Knife (A2)`."""

import re
from typing import Any

from battlemap.files.importing.stats.names import usual_name
from battlemap.files.importing.stats.printed import Printed, items_in, trait_of
from battlemap.files.importing.wording import tidy_name
from battlemap.model.lengths import parse_length

_RANGE = re.compile(
    r"(?:(?:range|rng|r):? ?)?(?:\d+ ?[-–] ?)?([\d.]+ ?(?:[\"″”“]|''|in|inches|cm))"
    r"|(?:range|rng):? ?([\d.]+)",
    re.I,
)
_STATS = {
    "shots": re.compile(r"(?:a|attacks|shots|rof|dice):? ?(\d*d?\d+(?:\+\d+)?)", re.I),
    "strength": re.compile(r"(?:s|str|strength):? ?(\d+)", re.I),
}
_STAT = re.compile(r"([^\W\d]+?)[:( ]*([+−–-]?\d*d?\d+(?:\+\d*)?)\)?", re.I)
_CLOSE = re.compile(
    r"\b(melee|ccw|(close combat|hand) weapon|kni(fe|ve)|dagger|\w*sword|blade|sabre|\w*axe|hammer|mace"
    r"|club|claw|fist|halberd|spear|bayonet)s?$",
    re.I,
)


def weapons_from(cell: str, guesses: list[str], inches: float | None = None) -> list[dict[str, Any]]:
    """One for close combat has a range of 0. `inches` is the range on its row, which is the first one's."""
    return [_weapon(text, guesses, None if n else inches) for n, text in enumerate(items_in(cell[:2000]))]


def _weapon(text: str, guesses: list[str], inches: float | None) -> dict[str, Any]:
    found = re.fullmatch(r"(?s)([^(\[]+)[(\[](.*?)[)\]]?", text) or re.fullmatch(r'(.+) (\d+["″”])', text)
    name, details = (found[1], list(items_in(found[2]))) if found else (text, [])
    weapon: dict[str, Any] = {}
    printed, unread = Printed(of_weapon=True), []
    for detail in details:
        if reach := _RANGE.fullmatch(detail):
            weapon["range"] = parse_length(reach[1] or reach[2])
        elif _CLOSE.search(detail):
            weapon["range"] = 0
        elif stats := {key: stat[1] for key, form in _STATS.items() if (stat := form.fullmatch(detail))}:
            weapon |= stats
        elif (stat := _STAT.fullmatch(detail)) and usual_name(stat[1], of_weapon=True):
            printed.add(stat[1], stat[2])
        elif trait_of(detail):
            printed.add_traits([detail])
        else:
            unread.append(tidy_name(detail))
    if weapon or printed.statline:  # Otherwise the brackets are part of its name.
        weapon |= printed.fields
    name = tidy_name(name if weapon else text)
    if inches is not None and not _CLOSE.search(name):
        weapon.setdefault("range", inches)
    if "range" not in weapon and ("shots" in weapon or _CLOSE.search(name)):
        weapon["range"] = 0
        guesses.append(f"{name} is a close-combat weapon")
    elif "range" not in weapon:
        guesses.append(f"{name} has the usual range")
    if weapon and unread:
        guesses.append(f"{name} is read without {', '.join(unread)}")
    return {"name": name, **weapon}
