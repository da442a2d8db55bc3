"""The exact chances of gunfire and of boarding."""

from functools import cache
from math import comb

AA_KILLS_ON = 5
MARINE_KILLS_ON = 4


@cache
def reaching(dice: int, hits: int) -> float:
    """The chance of that many hits or more. A 4 or 5 is one hit; a 6 is two, and another die."""
    at_least = [[1.0] * (dice + 1)] * 2  # By hits needed, from -1, and then by dice.
    for _ in range(hits):
        row = [0.0]
        for count in range(1, dice + 1):
            row.append(row[-1] / 2 + at_least[-1][count - 1] / 3 + at_least[-2][count] / 6)
        at_least.append(row)
    return at_least[-1][dice]


def volley_odds(dice: int, dr: int, cr: int) -> tuple[float, float, float]:
    """Of costing no hull points, one and two."""
    one, two = reaching(dice, max(1, min(dr, cr))), reaching(dice, max(1, cr))
    return 1 - one, one - two, two


@cache
def damage_odds(volleys: tuple[int, ...], dr: int, cr: int, hull: int) -> tuple[float, ...]:
    """Of each loss from none to all of `hull`, from volleys of so many dice."""
    odds = [1.0] + [0.0] * hull
    for dice in volleys:
        after = [0.0] * (hull + 1)
        for more, chance in enumerate(volley_odds(dice, dr, cr)):
            for lost, so_far in enumerate(odds):
                after[min(hull, lost + more)] += so_far * chance
        odds = after
    return tuple(odds)


@cache
def _kills(dice: int, needed: int) -> list[float]:
    """The chance of each number of kills."""
    chance = (7 - needed) / 6
    return [comb(dice, kills) * chance**kills * (1 - chance) ** (dice - kills) for kills in range(dice + 1)]


@cache
def capture_chance(boarders: int, defenders: int, aa: int) -> float:
    """That some boarders get through the AA fire, kill every defender, and are not all killed themselves."""
    return sum(
        flak
        * sum(_kills(boarders - shot, MARINE_KILLS_ON)[defenders:])
        * sum(_kills(defenders, MARINE_KILLS_ON)[: boarders - shot])
        for shot, flak in enumerate(_kills(aa, AA_KILLS_ON)[:boarders])
    )
