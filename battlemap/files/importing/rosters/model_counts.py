"""Finds the units and the models in a roster's tree.

A selection's `type` is only what the author of a catalogue chose, so profiles and names count for as much.

A selection with a model's profile is so many models, unless it is only a heading over others. An upgrade
named like its unit's troopers is a guess, as is one model for an empty unit with a plural name. A unit inside
another is a unit of its own.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from battlemap.files.importing.rosters.roster_tree import RosterEntry, RosterProfile

_NOT_TROOPS = re.compile(
    r"(manifestation|endless spell|invocation|faction terrain|scenery|(core |warscroll )?battalion"
    r"|configuration|stratagem|game option)s?",
    re.I,
)
_SMALL_WORDS = {"the", "and", "with", "squad", "unit", "additional", "extra"}
_SIZE_FIRST = re.compile(r"([1-9]\d?)( ?[x×])? ([^\W\d].*)", re.I)
_SIZE_LAST = re.compile(r"(.+?) [(\[]?(?:[x×] ?([1-9]\d?)|([1-9]\d?) models)[)\]]?", re.I)
_MANY = re.compile(r"([^su']s|men|yz|squad|squadron|team|mob|pack|regiment)$", re.I)


@dataclass(frozen=True)
class ModelGroup:
    """So many models of one sort."""

    name: str
    count: int
    body: RosterProfile | None
    selection: RosterEntry
    holder: RosterEntry | None
    """The selection above it, which may keep its damage table."""
    is_guess: bool = False
    """Whether the count comes from a name, rather than from the number of a selection that is a model."""
    parts: tuple[RosterEntry, ...] = ()
    """Its mount, its crew and whatever else has statistics but stands on its base."""


@dataclass
class RosterUnit:
    selection: RosterEntry
    heads: list[ModelGroup]
    attached: "list[RosterUnit]" = field(default_factory=list)
    """Whole units that were bought as its options, such as a transport."""


@lru_cache(maxsize=4096)
def _words(name: str) -> list[str]:
    words = (word for word in re.findall(r"[^\W\d_]{3,}", name.casefold()) if word not in _SMALL_WORDS)
    singular = (re.sub(r"(?<!s)[sz]$", "", re.sub(r"men$", "man", word)) for word in words)
    return [re.sub(r"v$", "f", re.sub(r"(ie|e+|y)$", "", word)) for word in singular]


@lru_cache(maxsize=4096)
def _bare(name: str) -> list[str]:
    """The words that say what it is, without those that say what it carries."""
    return _words(re.split(r" (?:with |w/|of |on |\()", name, flags=re.I)[0])


def _are_related(name: str, others: Iterable[str]) -> bool:
    return any({*_words(name)} & {*_words(other)} for other in others)


def _likeliest(name: str, bodies: Sequence[RosterProfile]) -> RosterProfile | None:
    def likeness(body: RosterProfile) -> tuple[int, int]:
        own, other = {*_words(name)}, {*_words(body.name)}
        return len(own & other), -len(other - own)

    return max(bodies, key=likeness, default=None)


def _pack(selection: RosterEntry, holder: RosterEntry) -> tuple[int, str] | None:
    """The size and the name of a selection such as “10 Spearmen”, which is ten models each time."""
    found = _SIZE_FIRST.fullmatch(selection.name)
    if (
        not found
        or holder.name.startswith(f"{found[1]} ")
        or (holder.type == "upgrade" and not holder.bodies)
    ):
        return None
    names = [holder.name, *(body.name for body in holder.bodies)]
    if selection.type == "upgrade":
        # Not “2 Heavy bolters”, even in a Heavy Squad.
        is_kin = any(noun in _words(name) for noun in _bare(found[3])[-1:] for name in names)
        is_armed = any(not (profile.is_body or profile.base) for profile in selection.profiles)
        is_pack = not is_armed and (found[3].lower() == "models" or is_kin)
    else:
        is_pack = bool(found[2]) or _are_related(found[3], names) or found[3].endswith(("s", "men"))
    if not is_pack:
        return None
    # “1 Sergeant and 9 Troopers”, but not “5 Troopers with 1 Flamer and 4 Rifles”.
    others = re.findall(r"(?: and|,| &) (\d\d?)x? ", re.split(" with | w/", found[3])[0])
    name = holder.title if others or found[3].lower() == "models" else found[3]
    return int(found[1]) + sum(map(int, others)), name


def _counted(own: ModelGroup) -> ModelGroup:
    """With no models inside it, it is one model each time, unless its name or its profile says more."""
    selection = own.selection
    stated = [
        c.value for body in selection.bodies for c in body.characteristics if c.name.lower() == "models"
    ]
    first, last = _SIZE_FIRST.fullmatch(selection.name), _SIZE_LAST.fullmatch(selection.name)
    if first and (first[2] or (not own.holder and _MANY.search(first[3]))):
        size, name = int(first[1]), first[3]
    elif last:
        size, name = int(last[2] or last[3]), last[1]
    elif selection.type == "unit" and stated and re.fullmatch(r"[1-9]\d?", stated[0]):
        size, name = int(stated[0]), own.name
    else:
        is_lone_unit = not own.holder and selection.type != "model" and own.count == 1
        return replace(own, is_guess=is_lone_unit and bool(_MANY.search(selection.name)))
    return replace(own, name=selection.custom_name or name, count=size * own.count, is_guess=size > 1)


def _is_rank(selection: RosterEntry, holder: RosterEntry, shared: Sequence[RosterProfile]) -> bool:
    """Whether an upgrade is the unit's own troopers, going by its name."""
    own, kin = _bare(selection.name), [*(_bare(body.name) for body in shared), _bare(holder.name)]
    if holder.type != "unit" or not own:
        return False
    if any(not (each.is_body or each.base) for each in selection.profiles) and not selection.bodies:
        return own != _words(selection.name) and own in kin  # “Gunner with Mortar”, but not “Mortar”.
    if selection.number > 1:
        return any(own[-1:] == words[-1:] and ({*own} <= {*words} or {*own} >= {*words}) for words in kin)
    # One “Rangers with Jump Packs” is an option for the whole unit, if that lists its Rangers.
    is_plural = _MANY.search(re.split(" with | w/", selection.name)[0])
    is_option = is_plural and any(
        each.type == "model" and _bare(each.name) == own for each in holder.selections
    )
    return own in kin[:-1] and not is_option


def _is_no_troop(selection: RosterEntry) -> bool:
    return any(map(_NOT_TROOPS.fullmatch, [selection.role, *(body.type for body in selection.bodies)]))


def _parts(selection: RosterEntry, taken: set[int]) -> Iterator[RosterEntry]:
    """What is below it that has statistics or is a mount, and neither is nor holds one of the models."""
    for child in selection.selections:
        if child.number and id(child) not in taken and not _is_no_troop(child):
            if not (child.bodies or child.is_mount):
                yield from _parts(child, taken)
            elif not any(id(each) in taken for each in child.family()):
                yield child


def _with_parts(heads: list[ModelGroup], parts: list[RosterEntry]) -> list[ModelGroup]:
    """A mount that is listed beside the models carries them all, if it is plain that it does."""
    total = sum(each.count for each in heads)
    shared = tuple(part for part in parts if part.is_mount or part.number == total)
    return [replace(each, parts=each.parts or shared) for each in heads]


class ModelCount:
    def __init__(self, choices: Sequence[RosterEntry]) -> None:
        self.not_troops: list[RosterEntry] = []
        self._has_bodies = any(each.bodies for choice in choices for each in choice.family())
        self.parts: list[RosterEntry] = []
        """Those with statistics of their own that were taken to be part of another model."""
        self.units = [unit for choice in choices for unit in self._units(choice)]

    def _units(self, choice: RosterEntry) -> list[RosterUnit]:
        is_wrapper = choice.type == "upgrade" and not choice.bodies
        if is_wrapper and any(child.type == "unit" for child in choice.selections):
            return [unit for child in choice.selections for unit in self._units(child)]
        attached: list[RosterUnit] = []
        heads = self._groups(choice, None, [], attached)
        return [RosterUnit(choice, heads, attached), *attached] if heads else attached

    def _groups(
        self,
        selection: RosterEntry,
        holder: RosterEntry | None,
        shared: list[RosterProfile],
        attached: list[RosterUnit],
    ) -> list[ModelGroup]:
        """`shared` is the statistics that stand above it, for models that have none of their own."""
        if not selection.number:
            return []
        if _is_no_troop(selection):
            is_thing = selection.type != "upgrade" or selection.bodies
            if is_thing and not re.search("battalion|config", selection.role, re.I):
                self.not_troops.append(selection)
                return []
            if not any(each.bodies for each in selection.family()):
                return []
        bodies = selection.bodies or shared
        own = ModelGroup(
            selection.title, selection.number, _likeliest(selection.name, bodies), selection, holder
        )
        fellows = [child for child in selection.selections if not self._is_carried(child, selection)]
        within: list[RosterUnit] = []
        below = [h for child in fellows for h in self._below(child, selection, bodies, within)]
        pack = _pack(selection, holder) if holder else None
        if pack and pack[0] * selection.number > sum(each.count for each in below):
            own = replace(own, name=pack[1], count=pack[0] * selection.number, is_guess=pack[0] > 1)
            below = []
        attached += within
        taken = {id(heads.selection) for heads in below} | {id(unit.selection) for unit in within}
        parts = list(_parts(selection, taken))
        self.parts += parts
        if below and not self._stands_among(selection, below):
            return _with_parts(below, parts)
        own = replace(own, parts=tuple(parts))
        if below or pack:
            return [own, *below]
        if not self._is_a_model(selection, holder, shared, attached):
            return []
        if holder and holder.type == "upgrade" and holder.bodies and not selection.bodies:
            return [replace(own, name=holder.title)]  # “Orc Warrior” says more than the “Warrior” inside it.
        if holder and selection.type == "upgrade" and not selection.bodies:
            return [replace(own, is_guess=True)]
        return [_counted(own)]

    @staticmethod
    def _is_carried(child: RosterEntry, holder: RosterEntry) -> bool:
        """Whether it is a mount or a crew, and there is a model for it to be part of."""
        if not (child.is_mount or child.is_crew):
            # Riders that cannot move, beside as many of something else that can.
            riders = (
                each for each in holder.selections if each.type == "model" and each.number == child.number > 1
            )
            is_beast = child.type == "upgrade" and any(body.move not in (None, "-") for body in child.bodies)
            return is_beast and any(body.move == "-" for each in riders for body in each.bodies)
        others = (each for each in holder.selections if not (each.is_mount or each.is_crew))
        return (
            holder.type == "model"
            or any(body.has_stats for body in holder.bodies)
            or any(each.type == "model" or each.bodies for each in others)
        )

    def _below(
        self, child: RosterEntry, holder: RosterEntry, bodies: list[RosterProfile], attached: list[RosterUnit]
    ) -> list[ModelGroup]:
        within: list[RosterUnit] = []
        heads = self._groups(child, holder, bodies, within)
        if child.type == "unit" and any(each.selection is not child for each in heads):
            attached += [RosterUnit(child, heads, within), *within]
            return []
        attached += within
        return heads

    @staticmethod
    def _stands_among(selection: RosterEntry, below: list[ModelGroup]) -> bool:
        """Whether it is a model with companions, as a commander is with drones, and not a mere heading."""
        names = [body.name for body in selection.bodies if body.has_stats]
        are_others = all(
            each.selection.bodies and each.body and each.body.name not in names for each in below
        )
        if not (names and are_others):
            return False
        is_unlike = not any(each.body and _are_related(each.body.name, names) for each in below)
        return selection.type == "model" or (is_unlike and _are_related(selection.name, names))

    def _is_a_model(
        self,
        selection: RosterEntry,
        holder: RosterEntry | None,
        shared: list[RosterProfile],
        attached: list[RosterUnit],
    ) -> bool:
        """For a selection with no models inside it."""
        if selection.type == "model":
            return bool(selection.bodies) or not attached
        if selection.type == "unit":
            is_bought = any(any(each.prices.values()) for each in selection.family())
            return bool(selection.bodies) or (not attached and (is_bought or not self._has_bodies))
        if not shared:
            return bool(selection.bodies)
        if holder and _is_rank(selection, holder, shared):
            return True
        if not selection.bodies:
            return False
        if holder and holder.type == "unit" and "vehicle" in (body.type.lower() for body in selection.bodies):
            return True
        return any(
            body.type.lower() == "unit" and _words(body.name)[:1] == _words(selection.name)[:1]
            for body in selection.bodies
        )
