"""The arithmetic behind the odds of dice.

`Odds` holds the chances of whole numbers in a row, from the least. Nothing here subtracts one chance from
another, so even a tiny one keeps its precision.
"""

from collections.abc import Iterable
from functools import cache
from itertools import groupby
from math import comb

import numpy as np
from numpy.typing import NDArray

Odds = NDArray[np.float64]
TAIL = 5e-10
"""The most that the odds of exploding dice leave out."""


def added(dice: Iterable[Odds]) -> Odds:
    """Of the sum."""
    total = np.ones(1)
    for die in dice:
        total = _with_die(total, die)
    return total


def _with_die(odds: Odds, die: Odds) -> Odds:
    if len(odds) * len(die) < 100_000:
        return np.convolve(odds, die).astype(np.float64, copy=False)
    after, start = np.zeros(len(odds) + len(die) - 1), 0
    for chance, faces in groupby(die):
        width = len(list(faces))
        if chance:
            after[start : start + len(odds) + width - 1] += _smeared(odds, width) * chance
        start += width
    return after


def _smeared(odds: Odds, width: int) -> Odds:
    """So many copies added up, each one place further on. By halves, as a die may have 1000 faces."""
    if width == 1:
        return odds
    half, whole = _smeared(odds, width // 2), np.zeros(len(odds) + width - 1)
    whole[: len(half)] = half
    whole[width // 2 : width // 2 + len(half)] += half
    if width % 2:
        whole[width - 1 :] += odds
    return whole


def highest(die: Odds, count: int, kept: int) -> Odds:
    """Of the sum of the highest few, case by case: the lowest face kept, and how many dice beat it."""
    total = np.zeros(kept * (len(die) - 1) + 1)
    for face in range(len(die)):
        up_to = die[: face + 1].sum()
        above = np.ones(1)
        for beaten_by in range(kept if face < len(die) - 1 else 1):
            if beaten_by:
                above = _with_die(above, die[face + 1 :])
            rest = count - beaten_by
            enough_tie = _binomial(rest, die[face], up_to - die[face])[kept - beaten_by :].sum()
            start = kept * face + beaten_by
            total[start : start + len(above)] += above * (_ways(count)[beaten_by] * enough_tie)
    return total


def _binomial(count: int, hit: float, miss: float) -> Odds:
    hits = np.arange(count + 1)
    return _ways(count) * np.power(hit, hits) * np.power(miss, count - hits)


@cache
def _ways(count: int) -> Odds:
    return np.array([float(comb(count, chosen)) for chosen in range(count + 1)])


def extra_dice(count: int, chance: float) -> list[float]:
    """Of how many dice are added, when each die adds another with that chance."""
    odds = [(1 - chance) ** count]
    covered = odds[0]
    while covered < 1 - TAIL:
        odds.append(odds[-1] * chance * (count + len(odds) - 1) / len(odds))
        covered += odds[-1]
    return odds


def with_extras(odds: Odds, extras: list[float], worth: int) -> Odds:
    """With what the extra dice add, when each is worth that much."""
    total = np.zeros(len(odds) + worth * (len(extras) - 1))
    for number, chance in enumerate(extras):
        total[number * worth : number * worth + len(odds)] += odds * chance
    return total


def widened(reach: int, copies: int, step: int) -> int:
    """So many copies of a set of bits laid over each other, each a step further on.

    It tells which totals are possible, where their chances may be too small for a float.
    """
    if copies == 1:
        return reach
    half = widened(reach, (copies + 1) // 2, step)
    return half | half << copies // 2 * step
