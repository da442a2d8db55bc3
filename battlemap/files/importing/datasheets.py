"""What the optional `wh40kdc` package knows of a unit by its name: its models, bases and stats."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any

from battlemap.files import published_data
from battlemap.files.importing.stats.printed import Printed, printed_weapon
from battlemap.geometry.bases import Base
from battlemap.model.forces.force import Entry, Weapon
from battlemap.model.lengths import parse_base

Record = dict[str, Any]
Key = tuple[str, ...]

_OF_ANY_GAME = re.compile(
    r"captain|lieutenant|chaplain|librarian|apothecary|ancient|sergeant|champion|scout|ranger|warlock|sorcerer"
    r"|commander|commissar|inquisitor|navigator|priest|overlord|warrior|veteran|trooper|gunner|hunter|biker|cultist"
)
"""Names that do not show a list to be one of the package's game."""
_ROLLS = {"Sv", "Ld", "BS", "WS", "invuln_sv"}


@lru_cache(maxsize=8192)
def singular_words(name: str) -> list[str]:
    """Without case, accents or plurals, so that “Boyz” meets “Boy” and “Watchmen” meets “Watchman”."""
    plain = re.sub(r"['’`\u0300-\u036f]", "", unicodedata.normalize("NFKD", name[:200].casefold()))
    words = (
        re.sub(r"men$", "man", re.sub(r"ies$", "y", re.sub(r"lves$", "lf", word)))
        for word in re.findall(r"[^\W_]+", plain)
    )
    return [re.sub(r"(?<=\w\w)(?:(?<!s)[sz]|(?<=ss|ch|sh)es)$", "", word) for word in words]


def _key(name: str) -> Key:
    """“Intercessor Squad 2” and “Intercessors” are one."""
    return tuple(word for word in singular_words(name) if word not in ("squad", "the") and not word.isdigit())


@dataclass(frozen=True)
class Datasheet:
    unit: Record
    models: Sequence[Record]

    @property
    def least(self) -> int:
        return int(self.unit.get("model_count", {}).get("min", 1))

    @property
    def most(self) -> int:
        return int(self.unit.get("model_count", {}).get("max", 1))

    def size_at(self, points: float) -> int:
        """That of the size whose price is nearest. Prices change from season to season."""
        tier = min(self.unit.get("points", ()), key=lambda each: abs(each["cost"] - points), default=None)
        return int(tier.get("models_max", tier["models"])) if tier else self.least

    def _model(self, name: str) -> Record | None:
        return next(
            (each for each in self.models if _key(each["name"].split(" with ")[0]) == _key(name)), None
        )

    def has_model(self, name: str) -> bool:
        return self._model(name) is not None

    def lacks(self, name: str, unit: Iterable[str]) -> bool:
        """Whether it is of one model, and that is another of the unit's: a hero's sheet is not his pet's."""
        return self.most == 1 and not self.has_model(name) and any(map(self.has_model, unit))

    def base_of(self, name: str) -> Base | None:
        """None for a hull, or a base that is not known for sure."""
        size = (self._model(name) or {}).get("base_size_mm") or self.unit.get("base_size_mm") or {}
        if size.get("shape") == "round":
            return parse_base(f"{size['diameter']}mm")
        sides = sorted((size["width"], size["length"])) if size.get("shape") == "oval" else None
        return parse_base(f"{sides[1]}x{sides[0]}mm") if sides else None

    @property
    def flying_base(self) -> str:
        """`small` or `large`, if it has one."""
        return str((self.unit.get("base_size_mm") or {}).get("size", ""))

    def stats_of(self, name: str) -> dict[str, Any]:
        """Fields of an entry."""
        profiles = self.unit["profiles"]
        wanted = _key((self._model(name) or {}).get("profile_name", name))
        profile = next((each for each in profiles if _key(each.get("name", "")) == wanted), profiles[0])
        printed = Printed()
        for column, text in _columns(
            {key: profile.get(key) for key in ("T", "Sv", "W", "Ld", "OC", "invuln_sv")}
        ).items():
            printed.add(column, text)
        printed.add_traits(self.unit.get("keywords", ()))
        return printed.fields | ({"move": profile["M"]} if isinstance(profile.get("M"), int) else {})

    @cached_property
    def _weapons(self) -> dict[Key, Record]:
        every = _weapons_by_id()
        own = (
            every.get((self.unit["faction_id"], key)) or every.get(("", key))
            for key in self.unit.get("weapon_ids", ())
        )
        return {_key(each["name"]): each for each in own if each}

    def has_weapon(self, name: str) -> bool:
        return _key(name) in self._weapons

    def weapon(self, name: str) -> Weapon | None:
        """The first way to use it."""
        if not (found := self._weapons.get(_key(name))):
            return None
        profile = found["profiles"][0]
        keywords = ", ".join(each["keyword_id"] for each in profile.get("keywords", ()))
        columns = _columns({"Range": profile.get("range"), **profile["stats"], "Keywords": keywords})
        return printed_weapon(found["name"], found["type"], columns, {})[0]


def _columns(stats: Record) -> dict[str, str]:
    """As a roster would print them."""
    printed = {
        key: f"{value}+" if key in _ROLLS else str(value) for key, value in stats.items() if value is not None
    }
    return {key.replace("invuln_sv", "Inv"): text for key, text in printed.items()}


@cache
def _weapons_by_id() -> dict[tuple[str, str], Record]:
    from wh40kdc.data import raw_data

    return {
        (side, each["id"]): each
        for each in raw_data()["weapons"]
        for side in ("", each.get("faction_id", ""))
    }


@cache
def _index() -> tuple[dict[Key, list[Datasheet]], dict[Key, list[Datasheet]]]:
    """By the name of the unit, and by those of its models. Several factions may have one name."""
    from wh40kdc.data import raw_data

    data = raw_data()
    models = {(each.get("faction_id"), each["unit_id"]): each["models"] for each in data["unit_compositions"]}
    by_unit, by_model = defaultdict(list), defaultdict(list)
    for unit in data["units"]:
        sheet = Datasheet(unit, models.get((unit["faction_id"], unit["id"]), ()))
        by_unit[_key(unit["name"])].append(sheet)
        for model in sheet.models:
            by_model[_key(model["name"])].append(sheet)
    return dict(by_unit), dict(by_model)


def _is_its_game(known: Sequence[str], among: int) -> bool:
    """A Captain in a list of pikemen is not the package's."""
    is_enough = 3 * len(known) > among
    return is_enough and any(not _OF_ANY_GAME.fullmatch(" ".join(_key(name))) for name in known)


def datasheets_for(names: Iterable[str]) -> dict[str, Datasheet]:
    """For the units of one list. None without the package, or if the list is of another game."""
    if not published_data.is_installed():
        return {}
    choices = {name: _index()[0].get(_key(name), []) for name in names}
    factions = [sheet.unit["faction_id"] for sheets in choices.values() for sheet in sheets]
    found = {
        name: max(sheets, key=lambda sheet: factions.count(sheet.unit["faction_id"]))
        for name, sheets in choices.items()
        if sheets
    }
    return found if _is_its_game(list(found), len(choices)) else {}


def datasheets_of_models(entries: Sequence[Entry]) -> dict[str, list[Datasheet]]:
    """By the model's name, all that it may belong to."""
    if not published_data.is_installed():
        return {}
    by_unit, by_model = _index()
    found: dict[str, list[Datasheet]] = {}
    for entry in entries:
        name = _key(_bare(entry.name))
        sheets = by_unit.get(_key(entry.unit or entry.name)) or by_model.get(name) or by_unit.get(name, [])
        unit = [_bare(each.name) for each in entries if entry.unit and each.unit == entry.unit]
        own = (sheet for sheet in sheets if not sheet.lacks(_bare(entry.name), unit))
        found.setdefault(entry.name, []).extend(own)
    known = {name: sheets for name, sheets in found.items() if sheets}
    return known if _is_its_game(list(known), len(found)) else {}


def published_base(name: str, sheets: Iterable[Datasheet]) -> Base | None:
    """Where all that give one agree."""
    bases = {base for sheet in sheets if (base := sheet.base_of(_bare(name)))}
    return bases.pop() if len(bases) == 1 else None


def _bare(name: str) -> str:
    return re.split(r" w/| with | \(", name)[0]
