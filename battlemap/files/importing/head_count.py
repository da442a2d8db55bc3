"""Finds the units and the models in a roster's tree.

A selection's `type` is only what the author of a catalogue chose, so profiles and names count for as much.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from battlemap.files.importing.selections import Profile, Selection

_NOT_TROOPS = re.compile(
    r"(manifestation|endless spell|invocation|faction terrain|scenery|(core |warscroll )?battalion"
    r"|configuration|stratagem|game option)s?",
    re.I,
)
_SMALL_WORDS = {"the", "and", "with", "squad", "unit"}


@dataclass(frozen=True)
class Heads:
    """So many models of one sort."""

    name: str
    count: int
    body: Profile | None
    selection: Selection
    holder: Selection | None
    """The selection above it, which may keep its damage table."""


@dataclass
class Unit:
    selection: Selection
    heads: list[Heads]
    attached: "list[Unit]" = field(default_factory=list)
    """Whole units that were bought as its options, such as a transport."""


@lru_cache(maxsize=4096)
def _words(name: str) -> list[str]:
    words = (word for word in re.findall(r"[^\W\d_]{3,}", name.casefold()) if word not in _SMALL_WORDS)
    return [re.sub(r"men$", "man", re.sub(r"(ies|es|[szye])$", "", word)) for word in words]


def _are_related(name: str, others: Iterable[str]) -> bool:
    return any({*_words(name)} & {*_words(other)} for other in others)


def _likeliest(name: str, bodies: Sequence[Profile]) -> Profile | None:
    def likeness(body: Profile) -> tuple[int, int]:
        own, other = {*_words(name)}, {*_words(body.name)}
        return len(own & other), -len(other - own)

    return max(bodies, key=likeness, default=None)


def _pack(selection: Selection, holder: Selection) -> tuple[int, str] | None:
    """The size and the name of a selection such as “10 Spearmen”, which is ten models each time."""
    found = re.fullmatch(r"([1-9]\d?) (?:[x×] )?([^\W\d].*)", selection.name)
    if (
        not found
        or holder.name.startswith(f"{found[1]} ")
        or (holder.type == "upgrade" and not holder.bodies)
    ):
        return None
    names = [holder.name, *(body.name for body in holder.bodies)]
    if selection.type == "upgrade":
        # Not “2 Heavy bolters”, even in a Heavy Squad.
        noun = _words(re.split(r" (?:with|w/|of|on) ", found[2])[0])[-1:]
        is_armed = any(not profile.is_body for profile in selection.profiles)
        is_pack = not is_armed and (found[2].lower() == "models" or _are_related(" ".join(noun) + "s", names))
    else:
        is_pack = _are_related(found[2], names) or found[2].endswith(("s", "men"))
    return (int(found[1]), holder.title if found[2].lower() == "models" else found[2]) if is_pack else None


class HeadCount:
    def __init__(self, choices: Sequence[Selection]) -> None:
        self.mounts: list[str] = []
        """Those with statistics of their own that were taken to be part of another model."""
        self.not_troops: list[Selection] = []
        self._has_bodies = any(each.bodies for choice in choices for each in choice.family())
        self.units = [unit for choice in choices for unit in self._units(choice)]

    def _units(self, choice: Selection) -> list[Unit]:
        is_wrapper = choice.type == "upgrade" and not choice.bodies
        if is_wrapper and any(child.type == "unit" for child in choice.selections):
            return [unit for child in choice.selections for unit in self._units(child)]
        attached: list[Unit] = []
        heads = self._heads(choice, None, [], attached)
        return [Unit(choice, heads, attached)] * bool(heads) + attached

    def _heads(
        self, selection: Selection, holder: Selection | None, shared: list[Profile], attached: list[Unit]
    ) -> list[Heads]:
        """`shared` is the statistics that stand above it, for models that have none of their own."""
        if not selection.number:
            return []
        if any(map(_NOT_TROOPS.fullmatch, [selection.role, *(body.type for body in selection.bodies)])):
            is_thing = selection.type != "upgrade" or selection.bodies
            if is_thing and not re.search("battalion|config", selection.role, re.I):
                self.not_troops.append(selection)
                return []
            if not any(each.bodies for each in selection.family()):
                return []
        bodies = selection.bodies or shared
        own = Heads(selection.title, selection.number, _likeliest(selection.name, bodies), selection, holder)
        if holder and (pack := _pack(selection, holder)):
            return [replace(own, name=pack[1], count=pack[0] * selection.number)]
        below = [h for child in selection.selections for h in self._below(child, selection, bodies, attached)]
        if below:
            return [own, *below] if self._stands_among(selection, below) else below
        if not self._is_a_model(selection, holder, shared, attached):
            return []
        if holder and holder.type == "upgrade" and holder.bodies and not selection.bodies:
            return [replace(own, name=holder.title)]  # “Orc Warrior” says more than the “Warrior” inside it.
        return [own]

    def _below(
        self, child: Selection, holder: Selection, bodies: list[Profile], attached: list[Unit]
    ) -> list[Heads]:
        within: list[Unit] = []
        heads = self._heads(child, holder, bodies, within)
        if child.type == "unit" and any(each.selection is not child for each in heads):
            attached += [Unit(child, heads, within), *within]
            return []
        attached += within
        return heads

    @staticmethod
    def _stands_among(selection: Selection, below: list[Heads]) -> bool:
        """Whether it is a model with companions, as a commander is with drones, and not a mere heading."""
        names = [body.name for body in selection.bodies]
        are_others = all(
            each.selection.bodies and each.body and each.body.name not in names for each in below
        )
        if not (names and are_others):
            return False
        is_unlike = not any(each.body and _are_related(each.body.name, names) for each in below)
        return selection.type == "model" or (is_unlike and _are_related(selection.name, names))

    def _is_a_model(
        self, selection: Selection, holder: Selection | None, shared: list[Profile], attached: list[Unit]
    ) -> bool:
        """For a selection with no models inside it."""
        if selection.type == "model":
            return bool(selection.bodies) or not attached
        if selection.type == "unit":
            is_bought = any(any(each.prices.values()) for each in selection.family())
            return bool(selection.bodies) or (not attached and (is_bought or not self._has_bodies))
        if not shared:
            return bool(selection.bodies)
        if not selection.bodies:
            plain = _words(re.split(r" (?:with |w/|\()", selection.name, flags=re.I)[0])
            is_rank = holder is not None and holder.type == "unit" and not selection.profiles
            return is_rank and any(plain and plain == _words(body.name) for body in shared)
        if (
            holder
            and holder.type == "unit"
            and any(body.type.lower() == "vehicle" for body in selection.bodies)
        ):
            return True
        if any(
            body.type.lower() == "unit" and _words(body.name)[:1] == _words(selection.name)[:1]
            for body in selection.bodies
        ):
            return True
        self.mounts.append(selection.title)
        return False
