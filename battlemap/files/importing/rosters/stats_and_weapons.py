"""Each model's stats, traits and weapons, from the profiles in and around its selection."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from battlemap.files.importing.rosters.model_counts import ModelGroup, RosterUnit
from battlemap.files.importing.rosters.roster_tree import BASE, MOVE, RosterEntry, RosterProfile
from battlemap.files.importing.stats.names import usual_name
from battlemap.files.importing.stats.printed import Printed, is_figure, printed_weapon, told_apart, with_notes
from battlemap.files.importing.wording import remark, spelt
from battlemap.model.forces.force import MOST_WEAPONS, Weapon

MOST_DEALT = 200
"""The sorts of weapon that one unit shares out, and the options that one model takes note of."""
_ABILITY = re.compile(r"abilit|rule", re.I)
_MODE = re.compile(r"(.+?)(?: [-–—] |, |: | \().+")


def _unhurt(heads: ModelGroup, column: str, *headings: str) -> str:
    """From the first row of a damage table, which names its columns properly or in a row of its own."""

    def names(text: str) -> bool:
        usual = usual_name(text, of_weapon=False)
        is_usual = bool(usual) and usual == usual_name(column, of_weapon=False)
        return any(spelt(text) == spelt(each) for each in headings) if headings else is_usual

    cells = (cell for holder in (heads.selection, heads.holder) if holder for cell in holder.tracked(names))
    return next(filter(is_figure, cells), "*")


def _keyword(ability: RosterProfile) -> str:
    """Its name, with the roll if its text is no more than that, as in “has a 4+ invulnerable save”."""
    text = ability.characteristics[0].value if ability.characteristics else ""
    roll = re.search(rf"(?i)^(\d\+)\+?\*?$|(\d\+) {re.escape(ability.name)}\.?$", text)
    return f"{ability.name} {roll[1] or roll[2]}" if roll else ability.name


def _is_armed(selection: RosterEntry) -> bool:
    return any(profile.is_weapon for profile in selection.profiles)


def _without_modes(profiles: list[RosterProfile]) -> tuple[list[RosterProfile], list[RosterProfile]]:
    """The weapons, and the other ways to use one of them, as “Rifle - overcharged” is."""
    firsts: dict[tuple[str, str, bool], RosterProfile] = {}
    for profile in profiles:
        stem = _MODE.fullmatch(profile.name)
        is_close = any(c.value.lower().startswith("melee") for c in profile.characteristics)
        firsts.setdefault(((stem[1] if stem else profile.name).lower(), profile.type, is_close), profile)
    kept = list(firsts.values())
    return kept, [profile for profile in profiles if not any(profile is first for first in kept)]


@dataclass
class _Kit:
    """What all the models of a group have in common."""

    heads: ModelGroup
    printed: Printed = field(default_factory=Printed)
    notes: list[str] = field(default_factory=list)
    gear: list[str] = field(default_factory=list)
    _options: int = 0
    _weapons: dict[int, tuple[Weapon, list[str]]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for c in self.heads.body.characteristics if self.heads.body else ():
            if not (MOVE.fullmatch(c.name) or BASE.fullmatch(c.name)):
                self.printed.add(c.name, _unhurt(self.heads, c.name) if c.value == "*" else c.value)

    def take(self, selection: RosterEntry) -> None:
        self._options += selection.type == "upgrade"
        if selection.type == "upgrade" and self._options > MOST_DEALT:
            return
        abilities = [each for each in selection.profiles if _ABILITY.search(each.type) and not each.is_weapon]
        is_a_weapon = selection.type == "upgrade" and not selection.bodies and _is_armed(selection)
        keywords = [category.name for category in selection.categories]
        keywords += [] if is_a_weapon else [rule.name for rule in selection.rules]
        self.printed.add_traits([*keywords, *map(_keyword, abilities)])
        self.notes += [selection.custom_notes] if selection.custom_notes else []
        if selection.type == "upgrade" and selection.profiles and selection is not self.heads.selection:
            is_told = any(p.is_weapon or p.is_body or p.is_track or p.base for p in selection.profiles)
            self.gear += [] if is_told else [selection.title]

    def sort_of(self, profile: RosterProfile) -> str:
        weapon = self.weapon(profile)[0]
        words = {*weapon.traits, weapon.name.lower().split()[-1].removesuffix("s")}
        return min(words & {"pistol", "grenade"}, default="gun") if weapon.range else "close"

    def weapon(self, profile: RosterProfile) -> tuple[Weapon, list[str]]:
        if id(profile) not in self._weapons:
            names = profile.name, profile.name.partition(" (")[0]
            columns = {
                c.name: _unhurt(self.heads, c.name, *names) if c.value == "*" else c.value
                for c in profile.characteristics
            }
            self._weapons[id(profile)] = printed_weapon(
                profile.name, profile.type, columns, self.printed.statline
            )
        return self._weapons[id(profile)]


@dataclass
class _Model:
    kit: _Kit
    weapons: list[RosterProfile] = field(default_factory=list)
    modes: list[RosterProfile] = field(default_factory=list)

    def has(self, weapon: RosterProfile) -> bool:
        return any(each.name == weapon.name for each in self.weapons)

    def carries(self, like: RosterProfile) -> int:
        """How many weapons of that sort."""
        return sum(self.kit.sort_of(each) == self.kit.sort_of(like) for each in self.weapons)


class Outfitter:
    """Deals a roster's weapons out to its models, and keeps note of what it had to decide."""

    def __init__(self, units: Sequence[RosterUnit]) -> None:
        self._shared: list[str] = []
        self._modes: list[str] = []
        self._surplus: list[str] = []
        self._remarks: list[str] = []
        self._made: dict[tuple[int, ...], dict[str, Any]] = {}
        self._models: dict[int, list[_Model]] = {}
        for unit in units:
            kits = [_Kit(heads) for heads in unit.heads]
            self._models |= {id(k.heads): [_Model(k) for _ in range(k.heads.count)] for k in kits}
            self._dealt = 0
            for selection, holder, among in self._reach(unit, unit.selection, unit.selection, kits):
                for kit in among:
                    kit.take(selection)
                self._deal(selection, holder, among)

    def _reach(
        self, unit: RosterUnit, selection: RosterEntry, holder: RosterEntry, around: list[_Kit]
    ) -> Iterator[tuple[RosterEntry, RosterEntry, list[_Kit]]]:
        """Each selection, with the models that it is for: those in it, or else the nearest. Inmost first."""
        family = {id(each) for each in selection.family()}
        inside = [kit for kit in around if id(kit.heads.selection) in family]
        own = [kit for kit in inside if kit.heads.selection is selection]
        apart = {id(each.selection) for each in unit.attached}
        children = [child for child in selection.selections if child.number and id(child) not in apart]
        places = {id(kit.heads.selection) for kit in inside}
        has_models = {id(child): any(id(each) in places for each in child.family()) for child in children}
        for child in sorted(children, key=lambda each: not has_models[id(each)]):
            among = inside if has_models[id(child)] else own or inside or around
            yield from self._reach(unit, child, selection if inside else holder, among)
        yield selection, selection if inside else holder, own or inside or around

    def _deal(self, selection: RosterEntry, holder: RosterEntry, among: list[_Kit]) -> None:
        weapons, modes = _without_modes([each for each in selection.profiles if each.is_weapon])
        self._modes += [mode.name.lstrip("➤ ") for mode in modes]
        for profile in weapons:
            self._dealt += 1
            if self._dealt > MOST_DEALT:
                self._surplus.append(profile.name)
                continue
            models = [model for kit in among for model in self._models[id(kit.heads)]]
            for model in self._takers(profile, selection, holder, models):
                if len(model.weapons) < MOST_WEAPONS:
                    model.weapons.append(profile)
                    model.modes += modes
                else:
                    self._surplus.append(profile.name)

    def _takers(
        self, profile: RosterProfile, selection: RosterEntry, holder: RosterEntry, models: list[_Model]
    ) -> list[_Model]:
        """One for each copy. Some catalogues count a unit's weapons, and some say once what all carry."""
        if selection is holder:
            return [model for model in models if not model.has(profile)]
        each, odd = divmod(selection.number, len(models))
        if not odd:
            return models * min(each, MOST_WEAPONS + 1)
        if selection.number == 1 and all(model.has(profile) for model in models):
            return []
        lacking = [model for model in models if not model.carries(profile)]
        is_counted = models[0].kit.sort_of(profile) != "grenade" and any(
            o.number > 1 and _is_armed(o) for o in holder.selections
        )
        if selection.number == 1 and not is_counted and len(lacking) > 1:
            self._shared.append(f"{profile.name} to {len(lacking)} of {holder.title}")
            return lacking
        self._shared.append(f"{profile.name} to {len(models) if each else odd} of {holder.title}")
        neediest = sorted(
            models,
            key=lambda model: (model.carries(profile), model.kit.heads.count != odd, -model.kit.heads.count),
        )
        return models * min(each, MOST_WEAPONS) + neediest[:odd]

    def fields_of(self, heads: ModelGroup) -> Iterator[dict[str, Any]]:
        """For each model of the group."""
        for model in self._models[id(heads)]:
            key = (id(heads), *map(id, model.weapons))
            if key not in self._made:
                self._made[key] = self._fields(model)
            yield self._made[key]

    def _fields(self, model: _Model) -> dict[str, Any]:
        """Its longest weapon comes first, as that is the one that a model uses unless another is chosen."""
        kit = model.kit
        arms = sorted(map(kit.weapon, model.weapons), key=lambda each: -each[0].range)
        odd = [(kit.heads.name, kit.printed.remarks), *((weapon.name, remarks) for weapon, remarks in arms)]
        remarks = [f"{name}: {', '.join(said)}" for name, said in odd if said]
        self._remarks += [name for name, said in odd if said]
        modes = [
            f"{mode.name.lstrip('➤ ')}: "
            + ", ".join(f"{c.name} {c.value}" for c in mode.characteristics if 0 < len(c.value) < 20)
            for mode in model.modes
        ]
        gear = [f"Also has: {', '.join(dict.fromkeys(kit.gear))}"] if kit.gear else []
        found = {
            "weapons": told_apart(weapon for weapon, _ in arms),
            "notes": with_notes("", [*kit.notes, *gear, *remarks, *modes]),
        }
        return kit.printed.fields | {key: value for key, value in found.items() if value}

    @property
    def notes(self) -> list[str]:
        return [
            *remark("The file does not say who carries these weapons, so they are dealt out", self._shared),
            *remark("Other ways to use a weapon are only in the notes", self._modes),
            *remark("Values that are not one plain figure are in the notes, for", self._remarks),
            *remark(
                f"Left out, past {MOST_WEAPONS} weapons for a model or {MOST_DEALT} for a unit", self._surplus
            ),
        ]
