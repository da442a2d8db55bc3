"""The referee makes one attack many times over, and the wounds fall as its exact odds say."""

from collections import Counter
from math import sqrt
from random import Random

import pytest
from scipy.stats import binomtest

from battlemap import Attack
from battlemap.rules.engine.game import Game
from tests.model.rulebooks.core import book_of, force_of, matchup
from tests.model.rulebooks.random_attacks import random_attack
from tests.rules.games import Play

ROLLS = 150
BLOCK = {"needs": 4, "by": "target", "dice": 2}
DUEL = {"roll": "d10", "adds": 2, "against": 1, "ties": "attacker"}


def wounds_dealt(book, attackers, targets, rolls):
    game = Play("vendetta", force_of(attackers), force_of(targets), rulebook=book).set_up()
    for side, y in (("blue", 20), ("orange", 28)):
        game.stage({m.id: (20 + 2 * n, y) for n, m in enumerate(game.state.force(side))})
    while game.question.who != "blue":
        game.next_turn()
    for seed in range(rolls):
        referee = Game(game.state, seed)
        Attack("blue-1", "orange-1").carry_out(referee)
        referee.run()
        yield sum(m.damage if m.state == "table" else m.wounds for m in referee.state.force("orange"))


def assert_as_the_odds_say(book, attackers, targets, rolls=ROLLS):
    odds = matchup(book, attackers, targets).odds
    dealt = Counter(wounds_dealt(book, attackers, targets, rolls))
    assert max(dealt) < len(odds.wounds)
    for wounds, chance in enumerate(odds.wounds):
        assert binomtest(dealt[wounds], rolls, min(1, chance)).pvalue > 1e-5, (wounds, chance, dealt)
    spread = sqrt(sum(chance * (n - odds.mean_wounds) ** 2 for n, chance in enumerate(odds.wounds)) / rolls)
    assert abs(sum(dealt.elements()) / rolls - odds.mean_wounds) <= 4.5 * spread + 1e-9


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_a_random_attack(seed):
    attack = random_attack(Random(seed))
    assert_as_the_odds_say(attack.book(), attack.attackers, attack.targets)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("steps", "attack", "activates"),
    [
        ([{"needs": 3, "critical": {"on": 5, "damage": "d3 + 1"}}, BLOCK], {"dice": 5}, "unit"),
        ([{"needs": 3, "reroll": "ones"}], {"dice": "2d3", "dice_per_wound": 2}, "model"),
        ([DUEL, {"needs": 5, "by": "target"}], {"dice": 2, "damage": "margin / 2"}, "model"),
    ],
)
def test_an_attack_of_a_rarer_kind(steps, attack, activates):
    book = book_of(steps, {"turn": {"activates": activates}}, **attack)
    assert_as_the_odds_say(book, [{}], [{"wounds": 9}])
