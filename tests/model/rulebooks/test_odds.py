"""The odds of attacks, against icepool following each die by the words of the manual."""

from functools import cache
from random import Random

import icepool
import pytest
from pytest import approx

from tests.model.rulebooks.core import book_of, matchup
from tests.model.rulebooks.random_attacks import random_attack

DICE = {"d3": icepool.d3, "d6": icepool.d6, "d10": icepool.d10, "2d6": 2 @ icepool.d6}


def die_of(typed):
    return DICE[typed] if typed in DICE else icepool.Die([typed])


def passes(step, face):
    if face >= step.get("critical", {}).get("on", 99):
        return True
    if face <= step.get("fails_on", 0):
        return False
    return face >= step.get("passes_on", 99) or face + step["modifiers"]["add"] >= step["needs"]


def final_face(step):
    die = DICE[step["roll"]]
    again = {"ones": [die.min_outcome()], "failures": [face for face in die if not passes(step, face)]}
    return die.map(dict.fromkeys(again.get(step.get("reroll"), []), die))


def getting_through(steps):
    """What one die becomes."""

    @cache
    def onward(index, skipped=frozenset()):
        if index == len(steps):
            return icepool.Die([1])
        step = steps[index]
        critical, each = step.get("critical", {"on": 99}), step.get("each", 1)

        def after(face):
            if face >= critical["on"]:
                extra = critical["extra"] @ onward(index + 1)
                return each @ (onward(index + 1, skipped | {*critical["skip"]}) + extra)
            return each @ onward(index + 1, skipped) if passes(step, face) != ("by" in step) else 0

        return each @ onward(index + 1, skipped) if step["step"] in skipped else final_face(step).map(after)

    return onward(0)


def wounds_left(attack):
    def hurt(unit, damage):
        left = list(unit)
        for index, wounds in enumerate(unit):
            left[index], damage = max(0, wounds - damage), max(0, damage - wounds)
            if wounds and not attack.spill:
                break
        return tuple(left)

    through = (attack.models @ die_of(attack.shots)) @ getting_through(attack.steps)
    damage = die_of(attack.damage) @ (icepool.d6 < (attack.shrug or 7)).if_else(1, 0)
    units = [icepool.Die([tuple(attack.wounds)])]
    for _ in range(through.max_outcome()):
        units.append(icepool.map(hurt, units[-1], damage, star=False).simplify())
    return through.map(lambda count: units[count])


def assert_same(row, die):
    chances = {int(count): float(die.probability(count)) for count in die}
    for count in {*chances, *range(len(row))}:
        assert (row[count] if count < len(row) else 0) == approx(chances.get(count, 0), abs=1e-12)


@pytest.mark.parametrize("seed", range(80))
def test_the_odds_of_a_random_attack_are_icepools(seed):
    attack = random_attack(Random(seed))
    odds, left = matchup(attack.book(), attack.attackers, attack.targets).odds, wounds_left(attack)
    assert_same(odds.kills, left.map(lambda unit: unit.count(0), star=False))
    assert_same(odds.wounds, left.map(lambda unit: sum(attack.wounds) - sum(unit), star=False))


def test_a_large_attack_on_a_large_unit_is_icepools():
    def hurt(lost, damage):
        return min(lost + damage, (lost // 7 + 1) * 7)

    book = book_of([{"needs": 3}], dice=20, damage="d6")
    odds = matchup(book, [{"count": 2}], [{"count": 40, "wounds": 7}]).odds
    assert_same(odds.wounds, icepool.map(hurt, 0, (icepool.d6 >= 3).if_else(icepool.d6, 0), repeat=40))


@pytest.mark.parametrize("ties", ["nobody", "attacker", "both"])
@pytest.mark.parametrize("damage", ["total - 8", "margin / 2", "total + margin - 12 + d3"])
def test_an_opposed_roll_is_icepools_both_ways(ties, damage):
    def dealt(total, other, wins_ties):
        margin = total - other
        ways = {"total - 8": total - 8, "margin / 2": margin // 2}
        amount = ways[damage] if damage in ways else total + margin - 12 + icepool.d3
        return icepool.Die([amount]).clip(0, 9) if margin > 0 or (margin == 0 and wins_ties) else 0

    step = {"roll": "d10", "adds": 3, "against": 1, "ties": ties, "both_ways": True}
    duel = matchup(book_of([step], damage=damage), [{"wounds": 9}], [{"wounds": 9}])
    ours, theirs = icepool.d10 + 3, icepool.d10 + 1
    assert_same(duel.odds.wounds, icepool.map(dealt, ours, theirs, ties != "nobody"))
    assert_same(duel.answer.wounds, icepool.map(dealt, theirs, ours, ties == "both"))
