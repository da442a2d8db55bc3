"""The chance of each total, gathered into few enough rows to read."""

from itertools import accumulate, groupby
from typing import NamedTuple

RARE = 0.0005
"""A long table gathers this much at each end into one row."""
_NEARLY = 1 - 1e-12


class ChanceRow(NamedTuple):
    """Its figures are exactly 1 only for what is sure."""

    label: str
    chance: float
    or_more: float


def chance_rows(chances: dict[int, float], most: int) -> list[ChanceRow]:
    """About `most` at the most. `chances` has the totals in order, and only those that can come up."""
    groups = _groups(chances, most)
    shares = [sum(chances[total] for total in totals) for totals in groups]
    return [
        ChanceRow(
            f"{totals[0]} to {totals[-1]}" if totals[1:] else str(totals[0]),
            min(_NEARLY, shares[index]) if groups[1:] else 1.0,
            min(_NEARLY, sum(shares[index:])) if index else 1.0,
        )
        for index, totals in enumerate(groups)
    ]


def _groups(chances: dict[int, float], most: int) -> list[list[int]]:
    totals = list(chances)
    if len(totals) <= most:
        return [[total] for total in totals]
    first = sum(below < RARE for below in accumulate(chances.values()))
    last = len(totals) - sum(above < RARE for above in accumulate(reversed(chances.values())))
    usual = totals[first:last]
    steps = (digit * 10**power for power in range(6) for digit in (1, 2, 5))
    step = next(step for step in steps if (usual[-1] - usual[0]) // step < most)
    middle = (list(row) for _, row in groupby(usual, lambda total: (total - usual[0]) // step))
    return [row for row in (totals[:first], *middle, totals[last:]) if row]
