"""A force as a rulebook reads it: a stat is in the statline, or a field written out, or the default."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, TypeVar

from pydantic import ValidationError

from battlemap.model.dice import Dice
from battlemap.model.forces.force import Force, Profile, Weapon
from battlemap.model.forces.statlines import Statline, StatValue, Typed, stat_value
from battlemap.model.frozen import as_key, first_fault
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.rulebooks.validation import uses_in

Bearer = TypeVar("Bearer", bound=Profile | Weapon)

MODEL_FIELDS = ("move", "wounds")
WEAPON_FIELDS = ("range", "shots", "blast")
"""The stats that the whole program reads from their fields, and which `fitted` therefore puts there."""
QUICK_STATS = ("shoot", "fight", "strength", "toughness")


def _usual_numbers(kind: type[Profile | Weapon]) -> dict[str, float]:
    return {name: f.default for name, f in kind.model_fields.items() if type(f.default) in (int, float)}


_USUAL = {False: _usual_numbers(Profile), True: _usual_numbers(Weapon)}


def _defaults(bearer: Profile | Weapon, book: Rulebook | None) -> Statline:
    return {} if book is None else book.weapon_stats if isinstance(bearer, Weapon) else book.stats


def typed_stat(bearer: Profile | Weapon, name: str, book: Rulebook | None) -> Typed | None:
    """As it was written, such as 3+. A field that holds its usual value counts only once it is `fitted`."""
    if (typed := bearer.statline.get(name)) is not None and stat_value(typed) is not None:
        return typed
    usual = _USUAL[isinstance(bearer, Weapon)].get(name)
    field: Typed | None = None if usual is None else getattr(bearer, name)
    return _defaults(bearer, book).get(name, field) if field == usual else field


def stat_of(bearer: Profile | Weapon, name: str, book: Rulebook | None) -> StatValue | None:
    """None if neither it nor the rulebook has such a stat. A word in its place is a `ValueError`."""
    typed = typed_stat(bearer, name, book)
    return None if typed is None else stat_value(typed)


@lru_cache(maxsize=16)
def _plain_numbers(book: Rulebook) -> frozenset[tuple[bool, str]]:
    """The stats that may not be dice, each with whether it is a weapon's."""
    names = (name for use in uses_in(book) if not use.may_roll for name in use.expression.names)
    fields = {(False, "move"), (False, "wounds"), (True, "range"), (True, "blast")}
    return frozenset({(name.startswith("weapon."), name.partition(".")[2]) for name in names} | fields)


def _renamed(bearer: Bearer, book: Rulebook) -> Bearer:
    """With each stat under the rulebook's own name, where its statline has one that it is `also_called`."""
    known = [*_defaults(bearer, book), *(WEAPON_FIELDS if isinstance(bearer, Weapon) else MODEL_FIELDS)]
    lacking = (name for name in known if name not in bearer.statline)
    names = {as_key(other): name for name in lacking for other in book.also_called.get(name, ())}
    statline = {key if key in known else names.get(key, key): typed for key, typed in bearer.statline.items()}
    return bearer if statline == bearer.statline else bearer.but(statline=statline)  # type: ignore[return-value]


def _fitted(bearer: Bearer, book: Rulebook) -> Bearer:
    bearer = _renamed(bearer, book)
    is_weapon, defaults = isinstance(bearer, Weapon), _defaults(bearer, book)
    fields = WEAPON_FIELDS if is_weapon else MODEL_FIELDS
    statline, changes = dict(bearer.statline), dict[str, Any]()
    for name in dict.fromkeys([*defaults, *fields]):
        is_written = name in bearer.model_fields_set and name in _USUAL[is_weapon]
        try:
            given = stat_value(statline[name]) if name in statline else None
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from None
        value = stat_of(bearer, name, book)
        if is_written and given is None and stat_value(getattr(bearer, name)) != value:
            value = stat_value(statline.setdefault(name, getattr(bearer, name)))
        if isinstance(value, Dice) and (is_weapon, name) in _plain_numbers(book):
            raise ValueError(f"{name} is {value}, and {book.name} needs a number for it")
        if name in fields and value != stat_value(getattr(bearer, name)):
            changes[name] = str(value) if isinstance(value, Dice) else value
    if statline != bearer.statline:
        changes["statline"] = statline
    try:
        return bearer.but(**changes) if changes else bearer  # type: ignore[return-value]
    except ValidationError as error:
        cause, (field, *_) = first_fault(error)
        raise ValueError(f"{field}: {cause}") from None


def _default_arms(profile: Profile, book: Rulebook) -> tuple[Weapon, ...]:
    """The rulebook's, with any range that the model gives."""
    if not (weapon := book.default_weapon):
        return ()
    if "range" in profile.model_fields_set and "range" not in profile.statline:
        weapon = weapon.but(range=profile.range)
    elif "range" in profile.statline or "range" in book.stats:
        if isinstance(inches := stat_of(profile, "range", book), Dice):
            raise ValueError(f"range is {inches}, and it needs a number")
        weapon = weapon.but(range=max(0, inches or 0))
    return (weapon,) if weapon.range or not book.default_weapon.range else ()


def fitted(profile: Bearer, book: Rulebook) -> Bearer:
    """With its Move, wounds and weapons as the rulebook has them. Raises `ValueError` if it cannot be."""
    try:
        done = _fitted(profile, book)
        if isinstance(profile, Profile) and isinstance(done, Profile):
            arms = tuple(fitted(weapon, book) for weapon in profile.weapons or _default_arms(profile, book))
            if arms != done.arms:
                return done.but(weapons=arms) if arms else done.but(range=0)
    except ValueError as error:
        raise ValueError(f"“{profile.name}”: {error}") from None
    return done


def fitted_force(force: Force, book: Rulebook) -> Force:
    return force.model_copy(update={"models": tuple(fitted(entry, book) for entry in force.models)})


def _is_lent(model: Profile, name: str, book: Rulebook) -> bool:
    """Whether one of its weapons has that figure, as an import makes a model’s Attacks their shots."""
    return any(
        weapon.statline.get(stat, getattr(weapon, stat, None)) == model.statline[name]
        for stat in (*book.weapon_stats, *WEAPON_FIELDS)
        if name in (stat, *map(as_key, book.also_called.get(stat, ())))
        for weapon in model.weapons
    )


def _written_stats(bearer: Profile | Weapon, book: Rulebook) -> list[str]:
    """Beside a statline, the fields of the quick rules are taken to be meant for those."""
    if not bearer.statline:
        return [name for name in QUICK_STATS if name in bearer.model_fields_set]
    return [
        name for name in bearer.statline if isinstance(bearer, Weapon) or not _is_lent(bearer, name, book)
    ]


def unread_stats(force: Force, book: Rulebook) -> Iterator[str]:
    """Each name of a stat in the force that the rulebook has no use for, with the nearest that it has."""
    weapons = [weapon for entry in force.models for weapon in entry.weapons]
    of_models = [*book.stats, *MODEL_FIELDS, *(["range"] if book.default_weapon else [])]
    for bearers, known in ((force.models, of_models), (weapons, [*book.weapon_stats, *WEAPON_FIELDS])):
        written = (name for each in bearers for name in _written_stats(_renamed(each, book), book))
        for name in dict.fromkeys(name for name in written if name not in known):
            near = [each for each in reversed(known) if each[0] == name][:1] or get_close_matches(
                name, known, n=1
            )
            yield f"{name} (did you mean {near[0]}?)" if near else name
