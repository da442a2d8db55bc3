"""Writes a stat where a rulebook will find it: in a field if there is one, or else in the statline."""

from contextlib import suppress
from typing import Any

from battlemap.model.dice import Dice
from battlemap.model.force import Profile, Weapon
from battlemap.model.rulebooks.profiles import MODEL_FIELDS, WEAPON_FIELDS, Bearer, fitted
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.statlines import Typed, stat_value


def stat_names(book: Rulebook, *, of_weapon: bool) -> list[str]:
    """Its own, and those that every game has."""
    names = ("range", "shots", *book.weapon_stats, "blast") if of_weapon else ("move", *book.stats, "wounds")
    return list(dict.fromkeys(names))


def is_field(bearer: Profile | Weapon, name: str) -> bool:
    field = type(bearer).model_fields.get(name)
    return field is not None and type(field.default) in (int, float)


def written_stat(bearer: Profile | Weapon, name: str) -> Typed | None:
    """None if it is left to the rulebook."""
    is_written = is_field(bearer, name) and name in bearer.model_fields_set
    return bearer.statline.get(name, getattr(bearer, name) if is_written else None)


def with_stat(bearer: Bearer, name: str, typed: Typed | None) -> Bearer:
    """With None it is left to the rulebook. Raises `ValueError` if it is no figure, or does not fit."""
    fields: dict[str, Any] = {key: getattr(bearer, key) for key in bearer.model_fields_set}
    statline = dict(bearer.statline)
    value = None if typed is None else stat_value(typed)
    is_ours = name in (WEAPON_FIELDS if isinstance(bearer, Weapon) else MODEL_FIELDS)
    if is_field(bearer, name) and name not in ("cost", "count", "height"):
        fields.pop(name, None)
    if typed is None or is_ours:
        statline.pop(name, None)
    else:
        statline[name] = typed
    if is_ours and value is not None:
        fields[name] = str(value) if isinstance(value, Dice) else value
    return type(bearer).model_validate(fields | {"statline": statline or None})  # type: ignore[return-value]


def can_read(book: Rulebook, name: str, typed: Typed, *, of_weapon: bool) -> bool:
    with suppress(ValueError):
        stat_value(typed)
        statline = {name: typed}
        if of_weapon:
            fitted(Weapon(statline=statline), book)
        else:
            fitted(Profile(name="Model", statline=statline), book)
        return True
    return False
