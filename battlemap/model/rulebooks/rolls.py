"""One roll of a rulebook with its numbers filled in: which faces pass, and why."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from battlemap.model.dice import Dice
from battlemap.model.rulebooks.attacks import Step
from battlemap.model.rulebooks.clauses import Case, Check, Modifier, picked
from battlemap.model.rulebooks.expressions import Scope, chances_of

Reasons = tuple[tuple[int, str], ...]

_dice = lru_cache(maxsize=64)(Dice.parse)


class Bonus(NamedTuple):
    """What a critical face does besides passing."""

    extra: int = 0
    skip: frozenset[str] = frozenset()
    """The steps that it takes otherwise than an ordinary die: see `Roll.is_skipped`."""
    is_damaging: bool = False


class Roll(NamedTuple):
    id: str
    dice: Dice
    passing: frozenset[int] = frozenset()
    """Final faces."""
    reasons: Reasons = ()
    is_under: bool = False
    reroll: str = ""
    is_save: bool = False
    criticals: tuple[tuple[int, Bonus], ...] = ()
    """By face."""
    each: int = 1
    own_dice: int | None = None
    """How many the target rolls, if not one for each die."""
    is_per_wound: bool = False
    opposed: tuple[int, int] | None = None
    """What the roller adds, and what the other side does."""
    other_dice: Dice | None = None
    """What the other side rolls, in an opposed roll."""
    wins_ties: bool = False
    is_extra: bool = False
    """Whether only the dice that a critical sends `through` it are rolled."""

    def is_skipped(self, detours: frozenset[str]) -> bool:
        """By a die whose criticals have named those steps."""
        return (self.id in detours) != self.is_extra

    def is_rolled_again(self, face: int) -> bool:
        if self.reroll == "ones":
            return face == self.dice.totals[0]
        return self.reroll == "failures" and face not in self.passing

    def final_faces(self) -> dict[int, float]:
        first = chances_of(self.dice)
        again = sum(chance for face, chance in first.items() if self.is_rolled_again(face))
        return {face: chance * (again + (not self.is_rolled_again(face))) for face, chance in first.items()}

    def wins(self) -> dict[tuple[int, int], float]:
        """Of an opposed roll: the chance of each total and margin that wins."""
        return _wins(self.dice, self.other_dice or self.dice, *(self.opposed or (0, 0)), self.wins_ties)

    @property
    def chance(self) -> float:
        """That it passes."""
        return _chance(self)

    @property
    def is_foregone(self) -> bool:
        """Whether nothing hangs on the face."""
        is_sure = len(self.passing) == len(chances_of(self.dice))
        return not self.opposed and not self.criticals and (is_sure or not self.passing)

    @property
    def needed(self) -> int:
        """The worst face that passes."""
        return (max if self.is_under else min)(self.passing, default=0)

    @property
    def needs(self) -> str:
        """Such as 4+, or 7 or less."""
        return f"{self.needed} or less" if self.is_under else f"{self.needed}+"

    @property
    def why(self) -> str:
        told = [f"{'+−'[amount < 0]}{abs(amount)} {because}".strip() for amount, because in self.reasons]
        faces = [face for face, _ in self.criticals]
        critical = faces and f"critical on {f'{max(faces)} or less' if self.is_under else f'{min(faces)}+'}"
        return ", ".join(
            filter(None, [*told, self.reroll and f"{self.reroll} are rolled again", critical or ""])
        )


@lru_cache(maxsize=256)
def _wins(dice: Dice, other_dice: Dice, ours: int, theirs: int, ties: bool) -> dict[tuple[int, int], float]:
    found: dict[tuple[int, int], float] = defaultdict(float)
    for face, chance in chances_of(dice).items():
        for other, other_chance in chances_of(other_dice).items():
            if (margin := face + ours - other - theirs) > 0 or (margin == 0 and ties):
                found[face + ours, margin] += chance * other_chance
    return found


@lru_cache(maxsize=4096)
def _chance(roll: Roll) -> float:
    if roll.opposed:
        return min(1.0, sum(roll.wins().values()))
    faces = roll.final_faces()  # As a share of their sum, what is sure is exactly 1.
    return sum(chance for face, chance in faces.items() if face in roll.passing) / sum(faces.values())


def _reasons(modifiers: Sequence[Modifier], scope: Scope, to: str = "roller") -> Iterator[tuple[int, str]]:
    for modifier in modifiers:
        if modifier.to == to and modifier.when.holds(scope) and (amount := modifier.add.whole(scope)):
            yield amount, modifier.because


def _picked_dice(cases: Sequence[Case[str]], scope: Scope) -> Dice:
    return _dice(picked(cases, scope) or cases[-1].then)


def _limited(check: Check, reasons: Reasons) -> int:
    most = math.inf if check.most_modifier is None else check.most_modifier
    return int(max(-most, min(most, sum(amount for amount, _ in reasons))))


def roll_of(name: str, check: Check, scope: Scope, more: Reasons = ()) -> Roll | None:
    """None if no case says what it needs. `more` are a scenario's modifiers."""
    if (number := picked(check.needs or check.at_most, scope)) is None:
        return None
    dice, reasons = _picked_dice(check.roll, scope), (*_reasons(check.modifiers, scope), *more)
    sign = -1 if check.at_most else 1  # So that more is always better.
    needed = sign * number.value(scope) - _limited(check, reasons)
    worst = -math.inf if check.fails_on is None else sign * check.fails_on
    best = math.inf if check.passes_on is None else sign * check.passes_on
    passing = frozenset(f for f in chances_of(dice) if sign * f > worst and sign * f >= min(needed, best))
    return Roll(name, dice, passing, reasons, sign < 0, picked(check.reroll, scope) or "")


def _criticals(step: Step, scope: Scope) -> tuple[tuple[int, Bonus], ...]:
    sign, faces = -1 if step.at_most else 1, dict[int, Bonus]()
    for critical in (each for each in step.critical if each.when.holds(scope)):
        least, extra = sign * critical.on.value(scope), max(0, critical.extra.whole(scope))
        for face in (face for face in chances_of(_picked_dice(step.roll, scope)) if sign * face >= least):
            had = faces.get(face, Bonus())
            is_damaging = had.is_damaging or critical.damage is not None
            faces[face] = Bonus(
                had.extra + extra, had.skip.union(critical.skip, critical.through), is_damaging
            )
    return tuple(sorted(faces.items()))


def step_roll(step: Step, scope: Scope) -> Roll | None:
    """None if every die goes through unrolled."""
    each = max(0, step.each.whole(scope))
    if step.against is not None:
        ours, theirs = (tuple(_reasons(step.modifiers, scope, to)) for to in ("roller", "target"))
        adds = (
            step.adds.whole(scope) + _limited(step, ours),
            step.against.whole(scope) + _limited(step, theirs),
        )
        reasons = (*ours, *((amount, f"to the target, {why}".strip(", ")) for amount, why in theirs))
        return Roll(
            step.step,
            _picked_dice(step.roll, scope),
            other_dice=_picked_dice(step.against_roll or step.roll, scope),
            reasons=reasons,
            each=each,
            opposed=adds,
            wins_ties=step.ties != "nobody",
        )
    if not step.when.holds(scope) or (roll := roll_of(step.step, step, scope)) is None:
        return None
    criticals = _criticals(step, scope)
    return roll._replace(
        passing=roll.passing.union(face for face, _ in criticals),
        is_save=step.by == "target",
        criticals=criticals,
        each=each,
        own_dice=None if step.dice is None else max(0, step.dice.whole(scope)),
        is_per_wound=step.per == "wound",
    )
