"""Who and what an expression speaks of: a model, a weapon, and how two units stand to each other."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from battlemap.geometry.terrain_parts import Cover
from battlemap.model.forces.force import Profile, Weapon
from battlemap.model.forces.statlines import StatValue, stat_value
from battlemap.model.frozen import as_word
from battlemap.model.rulebooks.expressions import Scope
from battlemap.model.rulebooks.profiles import MODEL_FIELDS, WEAPON_FIELDS, stat_of
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.rulebooks.vocabulary import MODEL_FACTS


@dataclass(frozen=True)
class Party:
    """A model, with what the rules may ask of it. Left at its defaults, it is fresh and alone."""

    book: Rulebook
    profile: Profile
    marks: Sequence[str] = ()
    taken: Sequence[str] = ()
    """Its actions in this round."""
    using: str = ""
    damage: int = 0
    speed: float | None = None
    """Its Move, if a scenario has changed that."""
    moved: float = 0.0
    acted: bool = False
    charged: bool = False
    is_engaged: bool = False
    models: int = 1
    starting_models: int = 1
    wound_size: int = 1
    """How many of the rulebook's wounds make one of its own: more than 1 for a scenario's bystander."""

    @property
    def move(self) -> float:
        return self.profile.move if self.speed is None else self.speed

    @property
    def wounds_left(self) -> int:
        return self.profile.wounds - self.damage

    @property
    def half_strength(self) -> bool:
        if self.starting_models > 1:
            return 2 * self.models <= self.starting_models
        return 2 * self.wounds_left <= self.profile.wounds

    def fact(self, name: str) -> float:
        """One of `MODEL_FACTS`."""
        if name in ("wounds", "cost", "leader"):
            return float(getattr(self.profile, name))
        return self.is_engaged if name == "engaged" else getattr(self, name, False)

    def value(self, name: str) -> StatValue:
        if name in self.book.stats and name not in MODEL_FIELDS:
            return stat_of(self.profile, name, self.book) or 0
        return self.fact(name) if name in MODEL_FACTS else self.marks.count(as_word(name))

    def answer(self, question: str, word: str) -> bool:
        if question == "has":
            return word in self.profile.traits or word in self.marks
        return word == self.using or (question == "took" and word in self.taken)


class Armament(NamedTuple):
    book: Rulebook
    weapon: Weapon

    def value(self, name: str) -> StatValue:
        if name in WEAPON_FIELDS:
            return stat_value(getattr(self.weapon, name)) or 0
        return stat_of(self.weapon, name, self.book) or 0

    def answer(self, question: str, word: str) -> bool:
        return word in self.weapon.traits


class Situation(NamedTuple):
    """How an attacker stands to its target. The vocabulary says what each means."""

    range: float = 0.0
    unit_range: float | None = None
    """By default, the same."""
    height: float = 0.0
    cover: Cover = "none"
    fortified_save: int = 6
    caught: int = 1
    reaction: bool = False
    striking_back: bool = False
    round: int = 1


def attack_scope(attacker: Party, target: Party, weapon: Weapon, situation: Situation) -> Scope:
    inches, cover = round(situation.range, 6), situation.cover
    return situation._asdict() | {
        "attacker": attacker,
        "target": target,
        "weapon": Armament(attacker.book, weapon),
        "range": inches,
        "unit_range": inches if situation.unit_range is None else round(situation.unit_range, 6),
        "cover": cover != "none",
        "soft_cover": cover == "soft",
        "hard_cover": cover == "hard",
        "fortified": cover == "fortified",
    }


def defender_among(book: Rulebook, unit: Sequence[Profile]) -> int:
    """Which of them stands for the unit. Of profiles that are equally common, the cheapest."""
    if book.units.defends_as == "cheapest" or len(unit) == 1:
        return min(range(len(unit)), key=lambda index: unit[index].cost)
    kinds = [(each.wounds, *(stat_of(each, name, book) for name in book.stats)) for each in unit]
    counts = Counter(kinds)
    return min(range(len(unit)), key=lambda index: (-counts[kinds[index]], unit[index].cost))
