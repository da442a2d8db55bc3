"""The odds of dice, against worked figures, icepool and their own throws."""

from collections import Counter
from math import comb, sqrt
from random import Random

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battlemap.model.dice import Dice

D66 = 10 * icepool.d6 + icepool.d6


@st.composite
def rolls(draw):
    """A roll as it is written, and as icepool has it."""
    count, size = draw(st.integers(1, 5)), draw(st.sampled_from([2, 3, 6, 6, 10, 66]))
    text, die = f"{count}d{size}", D66 if size == 66 else icepool.d(size)
    if size != 66 and draw(st.booleans()):
        text, die = text + "r1", die.reroll([1], depth=1)
    kind = draw(st.sampled_from(["", "", "!", "kh", "kl"])) if size != 66 else ""
    sign, number = draw(st.sampled_from([">=", "<="])), draw(st.integers(0, size + 1))

    def passes(rolled, needs=number):
        return int(rolled >= needs if sign == ">=" else rolled <= needs)

    is_count = kind in ("", "!") and draw(st.booleans())
    worth = {face: passes(face) if is_count else face for face in die.outcomes()}
    each = die.map(worth)
    for _ in range(180 // size if kind == "!" else 0):
        each = die.map(worth | {size: worth[size] + each})
    if kind.startswith("k"):
        kept = draw(st.integers(1, count))
        text, whole = f"{text}{kind}{kept}", (die.highest if kind == "kh" else die.lowest)(count, kept)
    else:
        text, whole = text + kind, count @ each
    if is_count:
        return f"{text}{sign}{number}", whole
    if text == f"{count}d{size}" and draw(st.booleans()):
        text, whole = text + "-d4", whole - icepool.d4
    bonus = draw(st.integers(-3, 3))
    text, whole = f"{text}{bonus:+}", whole + bonus
    if draw(st.booleans()):
        needs = draw(st.integers(0, count * size))
        return f"{text}{sign}{needs}", whole.map(lambda total: passes(total, needs))
    return text, whole


@pytest.mark.parametrize(
    ("typed", "mean"),
    [
        ("10d6>=5", 3.3333),
        ("4d6kh3", 12.2446),
        ("2d6kl1", 2.5278),
        ("6d6r1>=3", 4.6667),
        ("3d6!", 12.6),
        ("d66", 38.5),
        ("2d6+3>=7", 33 / 36),
    ],
)
def test_the_worked_means(typed, mean):
    assert Dice.parse(typed).mean == pytest.approx(mean, abs=0.00005)


@pytest.mark.slow
@settings(max_examples=120)
@given(rolls())
def test_the_odds_are_those_of_icepool(roll):
    dice, expected = Dice.parse(roll[0]), roll[1]
    chances = dice.chances()
    assert Dice.parse(str(dice)) == dice
    assert list(chances) == list(dice.totals)
    assert dice.explodes or list(chances) == list(expected.outcomes())
    assert sum(abs(chance - expected.probability(total)) for total, chance in chances.items()) < 2e-9
    assert sum(chances.values()) == pytest.approx(1, abs=1e-9)
    assert dice.mean == pytest.approx(float(expected.mean()), abs=1e-6)


@pytest.mark.parametrize(
    "typed", ["6d6r1>=3", "3d10<=7", "4d6r1kh3", "3d4kl2-1", "2d3!", "4d6r1!>=5", "d66", "d6-d4+1>=2"]
)
def test_throws_come_up_as_the_odds_say(typed):
    dice, random, throws = Dice.parse(typed), Random(1), 2000
    seen, chances = Counter(dice.total(dice.throw(random)) for _ in range(throws)), dice.chances()
    assert seen.keys() <= chances.keys()
    for total, chance in chances.items():
        assert abs(seen[total] - throws * chance) < 4 * sqrt(throws * chance * (1 - chance)) + 1


def test_large_rolls_keep_even_their_least_chances():
    assert Dice.parse("200d6kl100").chances()[600] == pytest.approx(6.0**-200, rel=1e-9, abs=0)
    # Five dice come to 1003 in as many ways as four cuts can be made in a row of 1003.
    assert Dice.parse("5d1000").chances()[1003] == pytest.approx(comb(1002, 4) / 1000**5, rel=1e-9, abs=0)
    chances = Dice.parse("200d66").chances()
    assert sum(total * chance for total, chance in chances.items()) == pytest.approx(200 * 38.5)
    assert sum(Dice.parse("200d6!").chances().values()) == pytest.approx(1, abs=1e-9)
