"""A rulebook's exact odds as tables by range and cover, to be read for thousands of places at once.

Models that the rulebook cannot tell apart share a table, and a cell is worked out when it is first read.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple, cast, get_args

import numpy as np

from battlemap.geometry.arrays import Floats, Ints
from battlemap.geometry.plane import EPSILON
from battlemap.geometry.terrain_parts import Cover
from battlemap.model.forces.force import Profile, Weapon
from battlemap.model.forces.statlines import StatValue
from battlemap.model.rulebooks.expressions import TooManyDice
from battlemap.model.rulebooks.odds import odds_of
from battlemap.model.rulebooks.parties import Party, Situation, attack_scope
from battlemap.model.rulebooks.pools import Attacker, Pool, answers_to, gathered, pool_of, usable_weapons
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.rulebooks.turns import Action
from battlemap.model.rulebooks.validation import uses_in
from battlemap.model.rulebooks.volleys import bar_to, pools_by
from battlemap.rules.combat.volleys import defender_of, in_falling_order
from battlemap.solo.troops.units import Unit

COVERS: tuple[Cover, ...] = get_args(Cover)
ELBOW_ROOM = 5.0
"""The square inches that a model of a unit is reckoned to have, for how many a blast catches."""
FURTHEST = 120
"""Beyond this, range is taken to make no difference."""
UNKNOWN_HARM = 0.5
"""The wounds from a scenario's hit, where the rulebook leaves that to the players."""


@dataclass(frozen=True, eq=False)
class _Likeness(Party):
    """As much of a model as one attack asks about."""

    known: Mapping[object, StatValue] = field(default_factory=dict)

    __hash__ = object.__hash__
    __eq__ = object.__eq__

    def value(self, name: str) -> StatValue:
        return self.known[name]

    def answer(self, question: str, word: str) -> bool:
        return bool(self.known[question, word])


Kinds = tuple[tuple[Party, int], ...]


class Wounds(NamedTuple):
    """On average."""

    dealt: float
    taken: float
    hits: float = 0.0
    """That it scores, whether or not they wound."""


class _Reader:
    """One action's attack."""

    def __init__(self, book: Rulebook, action: Action) -> None:
        self.book, self.action, self.attack = book, action, book.attack_of(action.action)
        self.backlash = [each for each in book.effects if each.wounds and "after-attacking" in each.at]
        self._said = [use.expression for use in uses_in((self.attack, action.when, *self.backlash))]
        self.by_range = [each for each in self._said if {"range", "unit_range"} & {*each.names}]
        self.by_round = any("round" in each.names for each in self._said)
        self.is_mutual = self.attack.strikes_back != "never" or self.attack.steps[0].both_ways
        self._asked = {True: self._about("attacker", "model"), False: self._about("target", "enemy")}
        self._likenesses: dict[object, Party] = {}

    def _about(self, *owners: str) -> list[tuple[str, str | None]]:
        asked = [(name, None) for each in self._said for name in each.names]
        named = [
            (*n.partition("."), word) for n, word in (*asked, *(q for e in self._said for q in e.questions))
        ]
        is_both = self.is_mutual
        wanted = ("attacker", "model", "target", "enemy") if is_both else owners
        return [*dict.fromkeys((name, word) for owner, _, name, word in named if owner in wanted)]

    def _likeness(self, party: Party, facts: Mapping[str, float], is_attacker: bool) -> Party:
        known: dict[object, StatValue] = {}
        for name, word in self._asked[is_attacker]:
            if word is not None:
                known[name, word] = party.answer(name, word) or (
                    is_attacker and name != "has" and word == self.action.action
                )
            else:
                value = facts[name] if name in facts else party.value(name)
                known[name] = math.ceil(party.moved) if name == "moved" else value
        arms = party.profile.arms if is_attacker or self.is_mutual else ()
        key = is_attacker, *known.values(), arms, party.profile.wounds, party.wound_size
        if key not in self._likenesses:
            self._likenesses[key] = _Likeness(
                self.book, party.profile, wound_size=party.wound_size, known=known
            )
        return self._likenesses[key]

    def kinds(self, unit: Unit, is_answer: bool) -> Kinds:
        if (key := (self, is_answer)) not in unit.memo:
            facts = {**unit.facts, "charged": 1} if self.action.move and not is_answer else unit.facts
            able = ((budget, n) for budget, n in unit.kinds if is_answer or budget.has(self.action))
            unit.memo[key] = tuple((self._likeness(each.party, facts, not is_answer), n) for each, n in able)
        return cast(Kinds, unit.memo[key])

    def defence(self, unit: Unit) -> tuple[Party, tuple[int, ...]]:
        if self not in unit.memo:
            wounds = tuple(max(1, token.wounds - token.damage) for token in in_falling_order(unit.tokens))
            unit.memo[self] = self._likeness(defender_of(unit.state, unit.tokens), unit.facts, False), wounds
        return cast(tuple[Party, tuple[int, ...]], unit.memo[self])


@lru_cache(maxsize=4096)
def _bands(reader: _Reader, party: Party, target: Party) -> list[float]:
    """The far end of each stretch of range over which nothing changes, to the inch."""
    ends: list[float] = []
    for weapon in (weapon for weapon in party.profile.arms if weapon.range):
        scope = {**attack_scope(party, target, weapon, Situation()), "total": 0, "margin": 0}
        last = None
        for inches in range(1, math.ceil(min(weapon.range, FURTHEST)) + 1) if reader.by_range else ():
            scope |= {"range": inches - 0.5, "unit_range": inches - 0.5}
            values = [expression.value(scope) for expression in reader.by_range]
            ends += [inches - 1.0] if last not in (None, values) else []
            last = values
        ends.append(weapon.range)
    return ends


@lru_cache(maxsize=8192)
def _pools(
    reader: _Reader, party: Party, target: Party, situation: Situation, weapon: str, most: int
) -> list[Pool]:
    def caught(arm: Weapon) -> int:
        return min(most, 1 + int(math.pi * arm.blast**2 / 4 / ELBOW_ROOM))

    arms = usable_weapons(reader.attack, party.profile, situation.range)
    arms = [arm for arm in arms if arm.name == weapon] or arms
    if all(bar_to(reader.attack, Attacker(party, arm, situation), target) for arm in arms):
        return []
    return pools_by(reader.attack, party, target, situation, weapon, caught)


class Table:
    """One unit's attack on another."""

    def __init__(
        self, reader: _Reader, kinds: Kinds, target: Party, wounds: tuple[int, ...], situation: Situation
    ) -> None:
        self._reader, self._kinds, self._target, self._wounds = reader, kinds, target, wounds
        self._situation = situation
        ends = {end for party, _ in kinds for end in _bands(reader, party, target)} if self._is_shot else {0}
        self._ends = np.array(sorted(ends)) + EPSILON
        self._cells = np.full((len(ends) + 1, len(COVERS), len(Wounds._fields)), np.nan)
        self._cells[-1] = 0
        self._in_the_open: dict[int, Wounds] = {}

    @property
    def _is_shot(self) -> bool:
        return not self._reader.attack.is_close

    def at(self, away: Floats, cover: Ints) -> Floats:
        """A row for each of the `Wounds`. `cover` counts along `COVERS`."""
        bands = self._ends.searchsorted(away)
        cells = self._cells[bands, cover]
        if (unknown := np.isnan(cells[:, 0])).any():
            for band, kind in {*zip(bands[unknown].tolist(), cover[unknown].tolist(), strict=True)}:
                self._cells[band, kind] = self._best(max(0.0, self._ends[band] - 0.01), COVERS[kind])
            cells = self._cells[bands, cover]
        return np.asarray(cells.T)

    def in_the_open(self, inches: float = 0.0) -> Wounds:
        if (band := bisect_left(self._ends, inches)) not in self._in_the_open:
            wounds = self.at(np.array([inches]), np.zeros(1, dtype=int))
            self._in_the_open[band] = Wounds(*wounds[:, 0].tolist())
        return self._in_the_open[band]

    def _best(self, inches: float, cover: Cover) -> Wounds:
        """With whichever weapon does most, where that is the player's to choose."""
        attack, situation = self._reader.attack, self._situation._replace(range=inches, cover=cover)
        arms = (usable_weapons(attack, party.profile, inches)[1:] for party, _ in self._kinds)
        choices = ["", *dict.fromkeys(arm.name for each in arms for arm in each if not attack.weapons)]
        best = Wounds(0.0, 0.0)
        for weapon in choices:
            with suppress(TooManyDice):
                best = max(best, self._with(weapon, situation))
        return best

    def _with(self, weapon: str, situation: Situation) -> Wounds:
        reader, target = self._reader, self._target
        pools = gathered(
            reader.attack,
            (
                replace(pool, counts=pool.counts * count)
                for party, count in self._kinds
                for pool in _pools(reader, party, target, situation, weapon, min(len(self._wounds), 8))
            ),
        )
        if not pools:
            return Wounds(0.0, 0.0)
        dealt, taken = odds_of(pools, self._wounds).mean_wounds, 0.0
        if answers := answers_to(pools):
            own = tuple(party.profile.wounds for party, count in self._kinds for _ in range(count))
            taken = odds_of(answers, own).mean_wounds
        hits = sum(pool.mean_dice * (pool.rolls[0].chance if pool.rolls else 1) for pool in pools)
        return Wounds(dealt, taken + sum(self._backlash(pools, dealt, taken, hits)), hits)

    def _backlash(self, pools: tuple[Pool, ...], dealt: float, taken: float, hits: float) -> Iterator[float]:
        """The wounds that the rulebook's effects deal the attacker after an average attack."""
        firsts = [(pool.mean_dice, pool.rolls[0]) for pool in pools if pool.rolls]
        for effect in self._reader.backlash:
            scope = dict.fromkeys(("hits_taken", "models_lost"), 0) | {
                "model": self._kinds[0][0],
                "enemy": self._target,
                "round": self._situation.round,
                "melee": not self._is_shot,
                "ones": sum(dice * roll.final_faces().get(1, 0) for dice, roll in firsts),
                "hits_scored": hits,
                "wounds_dealt": dealt,
                "wounds_lost": taken,
                "models_killed": dealt / self._wounds[0],
            }
            if effect.wounds and effect.when.holds(scope):
                yield max(0.0, effect.wounds.value(scope))


_table = lru_cache(maxsize=4096)(Table)


class OddsTables:
    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._readers = {action.action: _Reader(book, action) for action, _ in book.attacking}
        self.counts_rounds = any("round" in use.expression.names for use in uses_in(book))
        self.asked_about = {word for use in uses_in(book) for _, word in use.expression.questions}
        """Among these are all the actions that make a difference just by being taken."""

    def of(
        self, action: Action, unit: Unit, target: Unit, reaction: bool = False, answer: bool = False
    ) -> Table:
        reader = self._readers[action.action]
        turn = unit.state.clock.turn if reader.by_round else 1
        situation = Situation(reaction=reaction, striking_back=answer, round=turn)
        return _table(reader, reader.kinds(unit, answer), *reader.defence(target), situation)

    def is_close(self, action: Action) -> bool:
        return self._readers[action.action].attack.is_close

    def exchange(self, action: Action, unit: Unit, target: Unit, inches: float = 0.0) -> Wounds:
        """In the open, and with any blows in return."""
        dealt, taken, hits = self.of(action, unit, target).in_the_open(inches)
        way = self._readers[action.action].attack.strikes_back
        if way != "never" and target.models:
            left = 1 - dealt / target.wounds if way == "survivors" else 1
            taken += left * self.of(action, target, unit, answer=True).in_the_open(inches).dealt
        return Wounds(dealt, min(taken, unit.wounds), hits)

    def hazard(self, unit: Unit, strength: float) -> float:
        """The wounds from a scenario's hit of that Strength on one of its models."""
        book, target = self._book, unit.budget.party
        if not (hit := book.stand_ins.hit):
            return UNKNOWN_HARM
        attack = book.attacks[hit.attack]
        stats = {name: each.whole({"strength": round(strength)}) for name, each in hit.weapon.items()}
        count, weapon = max(0, stats.pop("shots", 1)), Weapon(name="Hit", statline=stats)
        first = [step.step for step in attack.steps].index(hit.from_step) if hit.from_step else 0
        pool = pool_of(attack, Attacker(Party(book, Profile(name="Hit")), weapon, Situation()), target, first)
        return odds_of((pool,) * count, (max(1, target.wounds_left),)).mean_wounds


tables_for = lru_cache(maxsize=4)(OddsTables)
