"""Turns the columns that an army list prints for a model or a weapon into a statline, traits and remarks.

Of `5/6` the first figure counts. `Rapid Fire 2` is two shots and a trait, and `Melee` is range 0. A Strength
of `User`, `+2` or `x2` is worked out from the bearer's.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from battlemap.files.importing.move_values import inches_of
from battlemap.files.importing.stats.names import column_for, usual_name
from battlemap.files.importing.wording import plain_digits, tidy_name
from battlemap.files.storage.writing import numbered
from battlemap.model.forces.force import Weapon
from battlemap.model.forces.statlines import CLOSE_COMBAT, MOST_STATS, Typed, as_typed, stat_label, stat_value
from battlemap.model.frozen import as_key, as_word
from battlemap.model.rulebooks.house import house_rulebook
from battlemap.model.rulebooks.stat_editing import can_read

MOST_TRAITS = 60
TEMPLATE = 8.0
"""About how many inches long a flame template is."""
_LONGEST_KEYWORD, _LONGEST_NOTES = 48, 4000
_KEYWORDS = re.compile(
    r"keywords?|traits?|tags|(unit |weapon )?type|abilit(y|ies)|(special )?rules|sr|!", re.I
)
_KIND_AND_SHOTS = re.compile(
    r"(assault|heavy|rapid fire|pistol|grenade|ordnance|salvo|dakka|destroyer) (\d*d?\d+(?:\+\d+)?)(/\d+)?",
    re.I,
)
_RANGE_RULE = re.compile(r"(?:rng|range) (.+)", re.I)
_FOR_CLOSE_COMBAT = re.compile(r"melee|close combat|⚔", re.I)


def is_figure(printed: str) -> bool:
    """Such as 4, 3+, 6″ or d6."""
    with suppress(ValueError):
        return len(printed) < 20 and stat_value(printed) is not None
    return False


def is_dash(printed: str) -> bool:
    with suppress(ValueError):
        return stat_value(printed[:20]) is None
    return False


def items_in(text: str) -> Iterator[str]:
    """Split at the commas and semicolons that are not in brackets."""
    depth = start = 0
    for place, letter in enumerate(f"{text},"):
        depth = max(0, depth + (letter in "([") - (letter in ")]"))
        if place == len(text) or (letter in ",;\n" and not depth):
            if item := text[start:place].strip():
                yield item
            start = place + 1


@lru_cache(maxsize=4096)
def trait_of(keyword: str) -> str:
    """Empty if it is a sentence, or no word at all."""
    bare = re.sub(r"(?i)^faction:|[*^:;,.!<>\[\]]", " ", tidy_name(keyword))
    word = re.sub(r"-+(?=[-(])", "", as_word(bare)).strip("-")
    is_keyword = len(word) <= _LONGEST_KEYWORD and word.count("-") < 7 and any(map(str.isalpha, word))
    return word if is_keyword and not is_dash(word) else ""


@lru_cache(maxsize=4096)
def _suits_house_rules(key: str, typed: Typed, of_weapon: bool) -> bool:
    """An import with no rulebook must still be fit to play."""
    return can_read(house_rulebook("skirmish"), key, typed, of_weapon=of_weapon)


@dataclass
class Printed:
    """What is printed for one model or weapon."""

    of_weapon: bool = False
    statline: dict[str, Typed] = field(default_factory=dict)
    traits: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    """Values that are not one figure, with their columns."""

    def add_traits(self, keywords: Iterable[str]) -> None:
        traits = dict.fromkeys([*self.traits, *filter(None, map(trait_of, keywords))])
        self.traits = list(traits)[:MOST_TRAITS]

    def add(self, column: str, printed: str) -> None:
        """Rules text is left out. Of 5/6, the first figure is the stat."""
        key, text = as_key(tidy_name(column)), plain_digits(tidy_name(printed))
        if not (key and text):
            return
        if _KEYWORDS.fullmatch(column) and not is_figure(text):
            self.add_traits(() if _is_prose(text) else items_in(text))
            return
        first = text if is_dash(text) else text.partition("/")[0].strip().rstrip("*")
        typed = as_typed(first)
        is_kept = (
            bool(first)
            and (is_figure(first) or is_dash(first))
            and key not in self.statline
            and len(self.statline) < MOST_STATS
            and _suits_house_rules(key, typed, self.of_weapon)
        )
        if is_kept:
            self.statline[key] = typed
        if not (is_kept and first == text) and not _is_prose(text):
            self.remarks.append(f"{stat_label(key)} {text}")

    @property
    def fields(self) -> dict[str, Any]:
        """Without what is empty, which then does not count as written out."""
        found = {"statline": self.statline, "traits": self.traits}
        return {key: value for key, value in found.items() if value}


def _is_prose(text: str) -> bool:
    return text.endswith((".", "…")) or any(len(item.split()) > 5 for item in items_in(text))


def with_notes(notes: str, lines: Iterable[str]) -> str:
    text = "\n".join(dict.fromkeys(filter(None, [notes, *lines])))
    return text if len(text) <= max(_LONGEST_NOTES, len(notes)) else notes or text[:_LONGEST_NOTES] + "…"


def _by_bearer(printed: str, own: Typed | None) -> str:
    """A Strength of User, +2 or x2, for a bearer whose own is known."""
    found = re.fullmatch(r"(?i)(?:(?:as )?user|s)? ?(?:([+x×-]) ?(\d\d?))?", printed)
    if not (printed and found and isinstance(own, int)):
        return printed
    by = int(found[2] or 0)
    return str({"+": own + by, "-": own - by, None: own}.get(found[1], own * by))


def _take_range(weapon: Printed, printed: str) -> float | None:
    if is_dash(printed) or printed.lower() in CLOSE_COMBAT:
        return 0.0
    inches = TEMPLATE if printed.lower() == "template" else inches_of(printed)
    if not is_figure(printed):
        weapon.remarks.append(f"Range {printed}")
    return inches


def _take_shots(weapon: Printed, printed: str) -> Typed | None:
    with suppress(ValueError):
        return Weapon(shots=printed).shots
    weapon.remarks.append(f"Shots {printed}")
    return None


def printed_weapon(
    name: str, kind: str, columns: Mapping[str, str], bearer: Mapping[str, Typed]
) -> tuple[Weapon, list[str]]:
    """With its remarks. `kind` is the heading that it stands under, and `bearer` is the model's statline."""
    weapon, fields = Printed(of_weapon=True), dict[str, Any]()
    strength = bearer.get(column_for("strength", bearer, of_weapon=False))
    for column, printed in columns.items():
        usual = usual_name(column, of_weapon=True)
        if usual == "range" and printed:
            fields["range"] = _take_range(weapon, printed)
        elif usual == "shots" and printed:
            fields["shots"] = _take_shots(weapon, printed)
        elif _KEYWORDS.fullmatch(column) and not _is_prose(printed):
            for item in items_in(printed):
                has_shots = column_for("shots", columns, of_weapon=True)
                if not has_shots and (found := _KIND_AND_SHOTS.fullmatch(item)):
                    item, fields["shots"] = found[1], _take_shots(weapon, found[2])
                if found := _RANGE_RULE.fullmatch(item):
                    fields["range"] = inches_of(found[1])
                else:
                    weapon.add_traits([item])
        else:
            weapon.add(column, _by_bearer(printed, strength) if usual == "strength" else printed)
    is_said_close = _FOR_CLOSE_COMBAT.search(kind) or name.startswith("⚔") or "melee" in weapon.traits
    if is_said_close and not re.search("(?i)ranged|missile", kind):
        fields["range"] = 0.0
    attacks = bearer.get(column_for("attacks", bearer, of_weapon=False))
    if fields.get("range") == 0 and "shots" not in fields and attacks:
        fields["shots"] = _take_shots(weapon, str(attacks))
    weapon.traits = [trait for trait in weapon.traits if trait not in ("melee", "missile")]
    name = re.sub(r"^[➤⚔⌖>\s]+", "", name) or "Weapon"
    return Weapon.model_validate({"name": name, **fields, **weapon.fields}), weapon.remarks


def told_apart(weapons: Iterable[Weapon]) -> list[Weapon]:
    """A second of one name is numbered."""
    named: dict[str, Weapon] = {}
    for weapon in weapons:
        name = next(each for each in numbered(weapon.name, "{} {}") if each.lower() not in named)
        named[name.lower()] = weapon if name == weapon.name else weapon.but(name=name)
    return list(named.values())
