"""The exact odds of an attack.

Models fall in a fixed order, so the wounds that a unit has lost say all there is to say of it. The odds are
a row of chances over that one number, which each die that gets through moves along.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from battlemap.model.rulebooks.expressions import TooManyDice
from battlemap.model.rulebooks.pools import Amount, Pool
from battlemap.model.rulebooks.rolls import Bonus, Roll

Row = NDArray[np.float64]
Through = dict[tuple[int, int], float]
"""The chance of each number of dice getting through: critical ones with their own damage, and others."""

MOST_WORK = 2e8
"""In multiplications: about a second."""
LONGEST_DENSE = 160
"""Up to this many wounds, a whole matrix is the quickest way to deal damage."""


@dataclass(frozen=True)
class Odds:
    wounds: tuple[float, ...]
    """The chance that the unit loses none, one, two and so on."""
    kills: tuple[float, ...]
    """From none to all its models."""

    @property
    def mean_wounds(self) -> float:
        return sum(count * chance for count, chance in enumerate(self.wounds))

    @property
    def mean_kills(self) -> float:
        return sum(count * chance for count, chance in enumerate(self.kills))

    @property
    def chance(self) -> float:
        """Of at least one wound."""
        return max(0.0, 1 - self.wounds[0])


def _require_little(work: float) -> None:
    if work > MOST_WORK:
        raise TooManyDice("The attack has too many dice and wounds to work out its odds")


def _together(parts: Sequence[Through]) -> Through:
    whole: Through = {(0, 0): 1.0}
    for part in parts:
        _require_little(200 * len(whole) * len(part) * len(parts))
        whole, before = defaultdict(float), whole
        for (critical, plain), chance in before.items():
            for (more_critical, more_plain), other in part.items():
                whole[critical + more_critical, plain + more_plain] += chance * other
    return whole


@lru_cache(maxsize=4096)
def _one_die(
    rolls: tuple[Roll, ...], skip: frozenset[str] = frozenset(), is_critical: bool = False
) -> Through:
    if not rolls:
        return {(1, 0) if is_critical else (0, 1): 1.0}
    roll, rest = rolls[0], rolls[1:]
    onward = 1.0 if roll.is_skipped(skip) else 1 - roll.chance if roll.is_save else roll.chance
    ways: dict[Bonus, float] = defaultdict(float, {Bonus(): onward})
    if roll.criticals and not roll.is_skipped(skip):
        ways, bonuses, faces = defaultdict(float), dict(roll.criticals), roll.final_faces()
        for face in roll.passing:
            ways[bonuses.get(face, Bonus())] += faces[face]
    through: Through = defaultdict(float, {(0, 0): 1 - onward})
    for bonus, chance in ways.items():
        dice = [_one_die(rest, skip | bonus.skip, is_critical or bonus.is_damaging)]
        dice += [_one_die(rest)] * bonus.extra
        for counts, other in _together(dice * roll.each).items():
            through[counts] += chance * other
    return through


def _as_row(amount: Amount) -> Row:
    row = np.zeros(amount.most + 1)
    for value, chance in amount.chances:
        row[value] = chance
    return row


def _power(row: Row, count: int) -> Row:
    """The chances of the sum of that many."""
    if count < 2:
        return row if count else np.ones(1)
    half = _power(row, count // 2)
    whole = np.convolve(half, half)
    return np.convolve(whole, row) if count % 2 else whole


@lru_cache(maxsize=256)
def _getting_through(pool: Pool) -> Row:
    """As `Through`, with a row for each number of critical dice."""
    dice, sure = np.ones(1), sum(count.most for count in pool.counts if count.is_fixed)
    for count in (count for count in pool.counts if not count.is_fixed):
        dice = np.convolve(dice, _as_row(count))
    most = sure + len(dice) - 1
    rolls = tuple(roll for roll in pool.rolls if roll.own_dice is None and not roll.is_per_wound)
    die = _one_die(rolls if most else ())
    tall, wide = (max(counts[axis] for counts in die) * most + 1 for axis in (0, 1))
    _require_little(most * len(die) * tall * wide)
    # The table is kept in one line, so that adding a die's counts is a shift along it.
    shifts = [(critical * wide + plain, chance) for (critical, plain), chance in die.items() if chance]
    table = np.zeros(tall * wide)
    for chance_of_so_many in (*dice[::-1], *[0.0] * (sure if tall > 1 else 0)):
        table, before = np.zeros_like(table), table
        for shift, chance in shifts:
            table[shift:] += chance * before[: len(table) - shift]
        table[0] += chance_of_so_many
    if tall == 1:  # The line is then short enough to add all the unrolled dice at once.
        one = np.bincount([plain for _, plain in die], [*die.values()]).astype(np.float64)
        table = np.convolve(table, _power(one, sure))[:wide]
    return table.reshape(tall, wide)


def left_after(pool: Pool, critical: int, plain: int, stopped: int) -> tuple[int, int]:
    """The dice that deal damage, once the target's own dice have stopped so many, the plain ones first."""
    critical, plain = max(0, critical - max(0, stopped - plain)), max(0, plain - stopped)
    deadly = critical // pool.dice_per_wound
    return deadly, (critical + plain) // pool.dice_per_wound - deadly


def _stops(pools: Sequence[Pool]) -> Row:
    """The chances of how many the target's own dice stop. It rolls them once, as against the first pool."""
    stops = np.ones(1)
    for roll in next((pool.own_rolls for pool in pools if pool.own_rolls), ()):
        stops = np.convolve(stops, _power(np.array([1 - roll.chance, roll.chance]), roll.own_dice or 0))
    return stops


def _thinned(pool: Pool, table: Row, stopped: int) -> tuple[Row, Row]:
    """The table for when it uses all the stops up, and the chances of each number of them being left over."""
    spare = np.zeros(stopped + 1)
    if not stopped and pool.dice_per_wound == 1:
        return table, spare
    thinned = np.zeros((table.shape[0], table.shape[1] + 1))
    for (critical, plain), chance in np.ndenumerate(table):
        if critical + plain < stopped:
            spare[stopped - critical - plain] += chance
        else:
            thinned[left_after(pool, critical, plain, stopped)] += chance
    return thinned, spare


def _wounds_of(pool: Pool, damage: Amount) -> tuple[tuple[int, float], ...]:
    """Of one die that gets through, after any rolls against each wound."""
    kept = prod(1 - roll.chance for roll in pool.rolls if roll.is_per_wound)
    if kept < 1 and damage.most > 200:
        raise TooManyDice("A roll against each wound is for damage of 200 at most")
    wounds: dict[int, float] = defaultdict(float)
    for dealt, chance in damage.chances:
        for lost in range(dealt + 1) if kept < 1 else [dealt]:
            share = comb(dealt, lost) * kept**lost * (1 - kept) ** (dealt - lost)
            wounds[-(-lost // pool.wound_size)] += chance * share
    return tuple(wounds.items())


@lru_cache(maxsize=256)
def _dealer(
    wounds: tuple[tuple[int, float], ...], size: int, deaths: tuple[int, ...], spills: bool
) -> Callable[[Row], Row]:
    """What one die that deals those wounds makes of a row of that size."""
    lost, (dealt, chances) = np.arange(size), (np.array(each)[:, None] for each in zip(*wounds, strict=True))
    next_death = np.take(deaths, np.searchsorted(deaths, lost, "right"), mode="clip")
    targets = np.minimum(np.minimum(lost + dealt, deaths[-1] if spills else next_death), size - 1)
    if size > LONGEST_DENSE:
        return lambda row: np.bincount(targets.ravel(), (chances * row).ravel(), size).astype(np.float64)
    cells = (targets * size + lost).ravel()
    return np.bincount(cells, chances.repeat(size), size * size).astype(np.float64).reshape(size, size).dot


def _after(pool: Pool, table: Row, row: Row, deaths: tuple[int, ...]) -> Row:
    wounds = _wounds_of(pool, pool.damage)
    _require_little(len(row) * (table.size + sum(table.shape) * len(wounds) * 5))
    after_criticals = [row]
    if pool.critical_damage:
        deal = _dealer(_wounds_of(pool, pool.critical_damage), len(row), deaths, pool.spill)
        for _ in table[1:]:
            after_criticals.append(deal(after_criticals[-1]))
    deal, row = _dealer(wounds, len(row), deaths, pool.spill), np.zeros(len(row))
    for share in (table.T @ np.array(after_criticals))[::-1]:
        row = deal(row) + share
    return row


@lru_cache(maxsize=4096)
def odds_of(pools: tuple[Pool, ...], wounds_left: tuple[int, ...]) -> Odds:
    """Against models with those wounds, in the order that they fall. Raises `TooManyDice` past a limit."""
    deaths = tuple(accumulate(wounds_left))
    most = sum(p.most_dice * max(p.damage.most, (p.critical_damage or p.damage).most) for p in pools)
    stops = _stops(pools)
    rows = np.zeros((len(stops), min(most, deaths[-1]) + 1))  # By the stops that are left.
    rows[:, 0] = stops
    for pool in pools:
        table, before, rows = _getting_through(pool), rows, np.zeros_like(rows)
        is_thinned = len(stops) > 1 or pool.dice_per_wound > 1
        _require_little(is_thinned * len(stops) * table.size * (200 + rows.shape[1]))
        for left, row in enumerate(before):
            thinned, spare = _thinned(pool, table, left if pool.own_rolls else 0)
            rows[0 if pool.own_rolls else left] += _after(pool, thinned, row, deaths)
            rows[: len(spare)] += spare[:, None] * row
    row = rows.sum(axis=0)
    kills = np.bincount(np.searchsorted(deaths, np.arange(len(row)), "right"), row, len(deaths) + 1)
    return Odds(tuple(row.tolist()), tuple(kills.tolist()))
