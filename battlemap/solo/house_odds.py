"""The numbers of the skirmish house rules, and what each roll needs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import comb

from battlemap.geometry.plane import EPSILON
from battlemap.geometry.terrain_parts import Cover
from battlemap.model.dice import Dice
from battlemap.model.force import Weapon
from battlemap.model.game.things import Model

FACES = 10


@dataclass(frozen=True)
class Numbers:
    to_hit: int = 10
    """What a d10 and Shoot must come to."""
    range_steps: tuple[float, ...] = (12, 24)
    """Beyond each, a shot is one harder."""
    lock_fire: int = 1
    at_rusher: int = -2
    charge: int = 1
    to_wound: int = 6
    """What a d10 needs when Strength and Toughness are equal."""
    saves: Mapping[Cover, int] = field(default_factory=lambda: {"soft": 8, "hard": 7, "fortified": 6})
    panic_range: float = 4


HOUSE = Numbers()


def _rollable(needed: int) -> int:
    """A 1 always fails, and a 10 always does it."""
    return max(2, min(FACES, needed))


def chance_of(needed: int | None) -> float:
    """Of that or more on a d10. None is no roll at all."""
    return max(0, FACES + 1 - needed) / FACES if needed else 0.0


def range_penalty(inches: float) -> int:
    return -sum(inches > step + EPSILON for step in HOUSE.range_steps)


def to_hit(shoot: int, modifier: int) -> int:
    return _rollable(HOUSE.to_hit - shoot - modifier)


def to_wound(strength: int, toughness: int) -> int:
    return _rollable(HOUSE.to_wound + toughness - strength)


def to_pass(command: int) -> float:
    return min(1.0, command / FACES)


def to_outfight(lead: int) -> float:
    """The chance that a d10 with that much more added beats another."""
    return sum(max(0, min(FACES, face + lead - 1)) for face in range(1, FACES + 1)) / FACES**2


def at_least(count: int, tries: int, chance: float) -> float:
    return sum(comb(tries, n) * chance**n * (1 - chance) ** (tries - n) for n in range(count, tries + 1))


RUSHED, SHOOT, CHARGE = "rushed", "shoot", "charge"


def rank_and_file(squad: Sequence[Model]) -> Model:
    return min(squad, key=lambda model: model.cost)


def shots_of(weapon: Weapon) -> float:
    return weapon.shots if isinstance(weapon.shots, int) else Dice.parse(weapon.shots).mean


def wounds_in_a_fight(fighters: Sequence[Model], enemies: Sequence[Model], bonus: int) -> float:
    enemy = rank_and_file(enemies)
    return sum(
        (model.wounds - model.damage)
        * chance_of(to_wound(model.fight + bonus, enemy.fight))
        * chance_of(to_wound(model.strength, enemy.toughness))
        for model in fighters
    )
