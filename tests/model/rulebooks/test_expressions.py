import pickle

import pytest
from pytest import approx

from battlemap.model.dice import Dice
from battlemap.model.rulebooks.expressions import Expression, TooManyDice


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("4+", 4),
        ("4++", 4),
        ("4+1", 5),
        ("4+ + 1", 5),
        ("min(4+, 3+)", 3),
        ("range > 4+ and 1", 1),
        ("2 + 3 * 4 - 1", 13),
        ("10 - 3 - 2", 5),
        ("(2 + 3) * -range", -50),
        ("7 / 2", 3),
        ("-7 / 2", -4),
        ("7 / 2 * 2", 6),
        ("0.3 / 0.1", 3),
        ("1 / 0", 0),
        ("1000000 * 1000000", 1_000_000),
        ("max(1, 2, range)", 10),
        ("6 < range <= 10", 1),
        ("6 < range < 10", 0),
        ("range = 10 and range == 10 and range != 9", 1),
        ("not 0 and 0", 0),
        ("1 or 1 and 0", 1),
        ("not range > 12", 1),
        ("(range > 6) + (range > 8) + true", 3),
        ("RANGE ≥ 2 × 5 − 1", 1),
        ('range = 10" and range = 10″ and range = 10”', 1),
        ("range = 25.4cm and range = 254 mm and range = 10in and range < 1ft", 1),
    ],
)
def test_what_an_expression_comes_to(text, value):
    assert Expression(text).value({"range": 10}) == value


@pytest.mark.parametrize(
    ("text", "chances"),
    [
        ("d3 - d2", {-1: 1 / 6, 0: 2 / 6, 1: 2 / 6, 2: 1 / 6}),
        ("max(3, d4)", {3: 3 / 4, 4: 1 / 4}),
        ("2d2kh1 * 2", {2: 1 / 4, 4: 3 / 4}),
        ("1 < d6 < 4", {0: 4 / 6, 1: 2 / 6}),
        ("shots + 1", {2: 1 / 2, 3: 1 / 2}),
    ],
)
def test_each_die_that_is_written_is_rolled_once(text, chances):
    assert Expression(text).chances({"shots": Dice.parse("d2")}) == approx(chances)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('__import__("os")', "is no function"),
        ("attacker.profile.name", "cannot be read from “.name”"),
        ("[n for n in range]", "cannot be read"),
        ("lambda: 1", "cannot be read"),
        ("9 ** 9 ** 9", "did not expect “*”"),
        ('"a" * 999', "did not expect"),
        ("attacker.has(scout)", "one word in quotes"),
        ("", "stops where a number"),
        ("(1 + 2", "not closed"),
        ("9" * 99, "too large"),
        ("(" * 13 + "1" + ")" * 13, "the limit is 12"),
        ("-" * 200 + "1", "the limit is 12"),
        ("not " * 50 + "1", "the limit is 12"),
        ("1+" * 150 + "1", "the limit is 300"),
        ("d100 + d100", "5,000 ways"),
    ],
)
def test_what_is_refused(text, said):
    with pytest.raises(ValueError) as refusal:
        Expression(text)
    assert said in str(refusal.value)


def test_nesting_does_not_multiply_the_work():
    reads = []
    Expression("(0 <= " * 12 + "range" + " < 9)" * 12).value({"range": lambda: reads.append(1) or 1})
    assert len(reads) == 1


def test_the_dice_of_a_stat_count_towards_the_limit():
    with pytest.raises(TooManyDice, match="5,000 ways"):
        Expression("shots * shots").chances({"shots": Dice.parse("d100")})


def test_an_expression_can_go_to_another_process():
    assert pickle.loads(pickle.dumps(Expression("range / 3"))).value({"range": 10}) == 3
