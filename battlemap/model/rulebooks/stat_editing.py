"""Writes a stat where a rulebook will find it: in a field if there is one, or else in the statline."""

from contextlib import suppress
from typing import Any

from battlemap.model.dice import Dice
from battlemap.model.forces.force import Profile, Weapon
from battlemap.model.forces.statlines import Typed, stat_value
from battlemap.model.rulebooks.profiles import MODEL_FIELDS, WEAPON_FIELDS, Bearer, fitted
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.rulebooks.validation import uses_in
from battlemap.model.rulebooks.vocabulary import BUILT_IN_CONDITIONS

_OUR_STATS = ("move", "shoot", "fight", "strength", "toughness", "wounds", "command", "size", "calibre")
_OUR_WEAPON_STATS = ("range", "strength", "shots", "blast")


def stat_names(book: Rulebook, *, of_weapon: bool) -> list[str]:
    """Its own, and those that every game has."""
    names = ("range", "shots", *book.weapon_stats, "blast") if of_weapon else ("move", *book.stats, "wounds")
    return list(dict.fromkeys(names))


def shown_stats(book: Rulebook | None, *, of_weapon: bool) -> list[str]:
    """Those that it has a use for. With no rulebook, those of the quick rules and the scenarios."""
    if book is None:
        return list(_OUR_WEAPON_STATS if of_weapon else _OUR_STATS)
    said = {name for use in uses_in(book) for name in use.expression.names}
    has_blasts = {"weapon.blast", "caught"} & said or any(each.scatter for each in book.attacks.values())
    idle = {"shots": "weapon.shots" not in said, "blast": not has_blasts}
    names = stat_names(book, of_weapon=of_weapon)
    return [name for name in names if not (of_weapon and idle.get(name)) or name in book.weapon_stats]


def traits_for(book: Rulebook, *, of_weapon: bool) -> dict[str, str]:
    """With their texts. One that no expression asks a weapon for is a model's."""
    asked = [pair for use in uses_in(book) for pair in use.expression.questions if pair[0].endswith(".has")]
    of_weapons = {word for question, word in asked if question == "weapon.has"}
    of_models = {word for question, word in asked if question != "weapon.has"} | (
        book.traits.keys() - of_weapons
    )
    wanted = of_weapons if of_weapon else of_models
    return {
        trait: book.traits.get(trait, "")
        for trait in (*book.traits, *sorted(wanted))
        if trait in wanted - {*book.conditions, *BUILT_IN_CONDITIONS}
    }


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


def with_field(bearer: Bearer, name: str, typed: Typed | None) -> Bearer:
    """For one of our own stats, which every ruleset reads from its field."""
    bare = with_stat(bearer, name, None)
    value = None if typed is None else stat_value(typed)
    return bare.but(**{name: str(value) if isinstance(value, Dice) else value})  # type: ignore[return-value]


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
