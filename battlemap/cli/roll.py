"""`battlemap roll`: throws some dice, or gives their odds."""

from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from battlemap.cli.arguments.values import AsJson, argument, parsed, takes
from battlemap.cli.text_output import print_json, say, warn

if TYPE_CHECKING:
    from battlemap.model.dice import Dice

MOST_ROWS = 40
LONGEST_BAR = 40
RARE = 0.0005
"""A long table gathers this much at each end into one row."""


def roll(
    words: Annotated[list[str], argument("DICE", 'Such as 2d6+3, 4d6kh3, d66 or, in quotes, "10d6>=5".')],
    seed: Annotated[int | None, takes("N", "The same seed gives the same roll.")] = None,
    wants_odds: Annotated[bool, typer.Option("--odds", help="Give the chance of each total.")] = False,
    as_json: AsJson = False,
) -> None:
    """Roll dice, or give their exact odds."""
    from battlemap.model.dice import Dice

    dice = parsed("", Dice.parse, " ".join(words))
    if dice.caution:
        warn(dice.caution)
    if wants_odds and seed is not None:
        warn("--seed has no effect with --odds")
    if wants_odds and as_json:
        print_json({"mean": dice.mean, "chances": dice.chances()})
    elif wants_odds:
        _print_odds(dice)
    else:
        faces = dice.throw(Random(seed))
        total = dice.total(faces)
        if as_json:
            print_json({"faces": faces, "total": total})
        else:
            for line in filter(None, dice.tell(faces, total)):
                say(line)


def _print_odds(dice: "Dice") -> None:
    chances = dice.chances()
    if dice.is_pass_or_fail:
        print(f"{dice} passes {_percent(chances.get(1, 0), len(chances) == 1)} of the time")
        return
    rows = {
        f"{totals[0]} to {totals[-1]}" if totals[1:] else str(totals[0]): sum(
            map(chances.__getitem__, totals)
        )
        for totals in _rows(chances)
    }
    heading, shares = "passed" if dice.is_count else "total", list(rows.values())
    width = max(map(len, [heading, *rows]))
    print(f"{dice} averages {dice.mean:.4f}".rstrip("0").rstrip("."))
    print(f"{heading:>{width}}   chance  or more")
    for index, (label, share) in enumerate(rows.items()):
        chance, or_more = _percent(share, len(rows) == 1), _percent(sum(shares[index:]), index == 0)
        bar = "█" * round(LONGEST_BAR * share / max(shares))
        print(f"{label:>{width}}  {chance:>7}  {or_more:>7}  {bar}".rstrip())


def _rows(chances: dict[int, float]) -> list[list[int]]:
    """The totals in each row of the table."""
    from itertools import accumulate, groupby

    totals = list(chances)
    if len(totals) <= MOST_ROWS:
        return [[total] for total in totals]
    first = sum(below < RARE for below in accumulate(chances.values()))
    last = len(totals) - sum(above < RARE for above in accumulate(reversed(chances.values())))
    usual = totals[first:last]
    steps = (digit * 10**power for power in range(6) for digit in (1, 2, 5))
    step = next(step for step in steps if (usual[-1] - usual[0]) // step < MOST_ROWS)
    middle = (list(row) for _, row in groupby(usual, lambda total: (total - usual[0]) // step))
    return [row for row in (totals[:first], *middle, totals[last:]) if row]


def _percent(chance: float, is_exact: bool) -> str:
    """Only what is sure shows as 0% or 100%."""
    if is_exact:
        return f"{chance:.0%}"
    return "<0.01%" if chance < 0.0001 else ">99.99%" if chance > 0.9999 else f"{chance:.2%}"
