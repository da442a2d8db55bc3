"""An attack with its numbers filled in: handfuls of like dice. The rolls, odds and working all read these."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from battlemap.geometry.plane import EPSILON
from battlemap.model.forces.force import Profile, Weapon
from battlemap.model.rulebooks.attacks import MOST_DICE, AttackRules
from battlemap.model.rulebooks.clauses import picked
from battlemap.model.rulebooks.expressions import (
    MOST_OUTCOMES,
    ONE,
    ZERO,
    Expression,
    Scope,
    Thrower,
    TooManyDice,
)
from battlemap.model.rulebooks.parties import Party, Situation, attack_scope
from battlemap.model.rulebooks.rolls import Roll, step_roll
from battlemap.model.rulebooks.vocabulary import OPPOSED

BARE_HANDS = Weapon(name="Bare hands", range=0)
"""What a model fights with if it has no weapon for close combat. It has the rulebook's default stats."""


@dataclass(frozen=True)
class Amount:
    """A number of dice or of wounds, which may have to be rolled."""

    chances: tuple[tuple[int, float], ...]
    expression: Expression = field(default=ZERO, compare=False)
    scope: Scope = field(default_factory=dict, compare=False)

    @classmethod
    def of(cls, expression: Expression, scope: Scope, wins: Mapping[tuple[int, int], float] = {}) -> "Amount":
        """`wins` are the ways that an opposed roll can be won, if it depends on that."""
        found: dict[int, float] = defaultdict(float)
        named = [key for key in OPPOSED if key in expression.names]
        ways: dict[tuple[tuple[str, int], ...], float] = defaultdict(float)
        for (total, margin), weight in wins.items() if wins and named else [((0, 0), 1.0)]:
            ways[tuple((key, total if key == "total" else margin) for key in named)] += weight
        most = min(MOST_OUTCOMES, 10 * MOST_OUTCOMES // len(ways))
        for way, weight in ways.items():
            for value, chance in expression.chances({**scope, **dict(way)}, most).items():
                found[max(0, int(value + 1e-9))] += chance * weight
        whole = sum(found.values())
        return cls(
            tuple((value, chance / whole) for value, chance in sorted(found.items())), expression, scope
        )

    @property
    def most(self) -> int:
        return self.chances[-1][0]

    @property
    def mean(self) -> float:
        return sum(value * chance for value, chance in self.chances)

    @property
    def is_fixed(self) -> bool:
        return len(self.chances) == 1

    def thrown(self, throw: Thrower, total: int = 0, margin: int = 0) -> int:
        if self.is_fixed:
            return self.most
        return max(0, self.expression.whole({**self.scope, "total": total, "margin": margin}, throw))


@dataclass(frozen=True)
class Pool:
    weapon: str
    counts: tuple[Amount, ...]
    """The dice of each model that adds to it."""
    rolls: tuple[Roll, ...]
    damage: Amount
    critical_damage: Amount | None = None
    dice_per_wound: int = 1
    spill: bool = False
    wound_size: int = 1
    """The damage that makes one of the target's wounds, with any rest counting as another."""
    answer: "Pool | None" = None
    """What the same dice do to the attacker when an opposed roll goes the other way."""

    @property
    def own_rolls(self) -> list[Roll]:
        """The steps in which the target rolls its own number of dice."""
        return [roll for roll in self.rolls if roll.own_dice]

    @property
    def mean_dice(self) -> float:
        return sum(count.mean for count in self.counts)

    @property
    def most_dice(self) -> int:
        """At any step."""
        most = sum(count.most for count in self.counts)
        for roll in self.rolls:
            most *= max(1, roll.each) * (1 + max((bonus.extra for _, bonus in roll.criticals), default=0))
        return max([most, *(roll.own_dice or 0 for roll in self.rolls)])


class Attacker(NamedTuple):
    """One model's part in an attack."""

    party: Party
    weapon: Weapon
    situation: Situation


def usable_weapons(attack: AttackRules, profile: Profile, inches: float) -> list[Weapon]:
    """A weapon with a range of 0 is for close combat, and no other is."""
    if attack.is_close:
        return [weapon for weapon in profile.arms if not weapon.range] or [BARE_HANDS]
    return [weapon for weapon in profile.arms if weapon.range and inches <= weapon.range + EPSILON]


def _limited(*pools: Pool) -> tuple[Pool, ...]:
    if sum(pool.most_dice for pool in pools) > MOST_DICE:
        raise TooManyDice(f"The attack could come to more than {MOST_DICE:,} dice, which is the limit")
    return pools


def _sequence(
    attack: AttackRules, scope: Scope, rolls: Sequence[Roll], name: str = "", counts: tuple[Amount, ...] = ()
) -> Pool:
    wins = rolls[0].wins() if rolls and rolls[0].opposed else {}
    damage = picked(attack.damage, scope) or ZERO
    is_critical = any(bonus.is_damaging for roll in rolls for _, bonus in roll.criticals)
    criticals = (
        each.damage for step in attack.steps for each in step.critical if each.damage and is_critical
    )
    known = {"total": 0, "margin": 0, **scope}
    return Pool(
        name,
        counts,
        tuple(roll._replace(is_extra=True) if roll.id in attack.extra_steps else roll for roll in rolls),
        Amount.of(damage, known, wins),
        next((Amount.of(each, scope) for each in criticals), None),
        max(1, attack.dice_per_wound.whole(scope)),
        attack.spill,
        scope["target"].wound_size,
    )


def pool_of(attack: AttackRules, attacker: Attacker, target: Party, first_step: int = 0) -> Pool:
    """From a later step, it is one die that has got so far."""
    party, weapon, situation = attacker
    scope = attack_scope(party, target, weapon, situation)
    rolls = [roll for step in attack.steps[first_step:] if (roll := step_roll(step, scope))]
    dice = ONE if first_step else picked(attack.dice, scope) or ZERO
    name = "" if weapon is BARE_HANDS else weapon.name
    return _limited(_sequence(attack, scope, rolls, name, (Amount.of(dice, scope),)))[0]


def with_answer(attack: AttackRules, pool: Pool, attacker: Attacker, target: Party) -> Pool:
    """For an attack whose first step goes both ways."""
    opposed, weapon = pool.rolls[0], usable_weapons(attack, target.profile, attacker.situation.range)
    if not (opposed.opposed and weapon):
        return pool
    situation = attacker.situation._replace(
        striking_back=True, height=-attacker.situation.height, cover="none"
    )
    scope = attack_scope(target, attacker.party, weapon[0], situation)
    lost = opposed._replace(
        dice=opposed.other_dice or opposed.dice,
        other_dice=opposed.dice,
        opposed=opposed.opposed[::-1],
        wins_ties=attack.steps[0].ties == "both",
    )
    rolls = [lost, *(roll for step in attack.steps[1:] if (roll := step_roll(step, scope)))]
    return replace(pool, answer=_sequence(attack, scope, rolls))


def gathered(attack: AttackRules, pools: Iterable[Pool]) -> tuple[Pool, ...]:
    """Those that are alike become one, and the first takes the unit's extra dice."""
    handfuls: dict[Pool, list[Amount]] = {}
    for pool in pools:
        if any(count.most for count in pool.counts):
            handfuls.setdefault(replace(pool, counts=()), []).extend(pool.counts)
    if counts := next(iter(handfuls.values()), None):
        extra = Amount.of(attack.extra_dice, counts[0].scope)
        counts += [extra] if extra.most else []
    return _limited(*(replace(pool, counts=tuple(counts)) for pool, counts in handfuls.items()))


def answers_to(pools: Sequence[Pool]) -> tuple[Pool, ...]:
    return _limited(*(replace(pool.answer, counts=pool.counts) for pool in pools if pool.answer))
