from fractions import Fraction
from itertools import product

import pytest

from battlemap.rules.play.attacks import Attack, strikes_of
from battlemap.rules.play.harm import Report
from battlemap.rules.rulesets.hexes.board import board_of
from battlemap.rules.rulesets.hexes.fire import chance_to_hit, chance_to_run_dry
from tests.rules.rulesets.hexes.maps import (
    HEAVY,
    SKITTERER,
    SPITTER,
    SQUAD,
    TRUCK,
    HexPlay,
    gauntlet,
    hex_called,
    quiet,
    with_deck,
)

FIRE = {"cards": [{"name": "Volley", "orders": {"do": "fire"}}] * 5}


@pytest.mark.parametrize(("dice", "needed"), list(product((1, 2, 3, 4), (2, 5, 6))))
def test_the_odds_are_those_of_counting_every_roll(dice, needed):
    rolls = list(product(range(1, 7), repeat=dice))
    hits = [sum(face >= needed for face in roll) for roll in rolls]
    dry = sum(roll.count(1) > count for roll, count in zip(rolls, hits, strict=True))
    assert chance_to_hit(dice, needed) == pytest.approx(sum(map(bool, hits)) / len(rolls))
    assert chance_to_run_dry(dice, needed) == pytest.approx(dry / len(rolls))


@pytest.mark.parametrize(
    ("target", "damage", "chance"),
    [("M5", 0, Fraction(19, 27)), ("N5", 0, Fraction(91, 216)), ("M5", 1, Fraction(5, 9))],
)
def test_cover_needs_a_six_and_a_stunned_unit_has_a_die_fewer(target, damage, chance):
    play = quiet(gauntlet(), {SQUAD: ("K5", {"damage": damage}), SKITTERER: target})
    assert strikes_of(play.state, play[SQUAD])[0].chance == pytest.approx(chance)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("firer", "target", "reason"),
    [
        ("K5", "O5", "is 4 hexes away, and the range is 3"),
        ("I5", "K5", "is blocked by the building in J5"),
        ("H8", "J8", "is blocked by the woods in I8"),
        (("K5", {"marks": ["out-of-ammo"]}), "L5", "is out of ammo"),
        (("K5", {"damage": 2}), "L5", "is Paralyzed"),
    ],
)
def test_fire_needs_range_sight_ammo_and_a_unit_that_can_act(firer, target, reason):
    assert reason in quiet(gauntlet(), {SQUAD: firer, SKITTERER: target}).why_not(Attack(SQUAD, SKITTERER))


def test_sight_runs_both_ways_into_woods_and_along_a_hexside_unless_both_hexes_block():
    board = board_of(quiet(gauntlet(), {}).state)
    assert not board.blockers(hex_called("K6"), hex_called("J6"))
    assert not board.blockers(hex_called("K5"), hex_called("K7"))  # Between the woods of J6 and clear K6.
    assert set(board.blockers(hex_called("J5"), hex_called("J7"))) == {hex_called("I6"), hex_called("J6")}
    for of in board.map.hexes[::7]:
        assert all(of in board.in_sight(there, 4) for there in board.in_sight(of, 4))


@pytest.mark.parametrize(
    ("rolled", "fate", "has_ammo"),
    [
        ((5, 2, 2), "killed", True),
        ((4, 4, 2), "L5", True),
        ((1, 2, 3), "L5", False),
        ((1, 6, 3), "killed", True),
        ((1, 1, 5), "killed", False),
    ],
)
def test_a_hit_removes_an_alien_and_more_ones_than_hits_use_up_the_ammo(rolled, fate, has_ammo):
    play = (
        quiet(gauntlet(), {SQUAD: "K5", SKITTERER: "L5"})
        .own_dice()
        .do(Attack(SQUAD, SKITTERER))
        .roll(*rolled)
    )
    assert (play.where(SKITTERER), play.standing(SQUAD).has_ammo) == (fate, has_ammo)


def test_a_unit_fires_once_a_turn():
    play = (
        quiet(gauntlet(), {SQUAD: "K5", SKITTERER: "L5"})
        .own_dice()
        .do(Attack(SQUAD, SKITTERER))
        .roll(2, 2, 2)
    )
    assert "has used its action" in play.why_not(Attack(SQUAD, SKITTERER))


def test_each_hit_takes_a_marine_one_step_and_aliens_never_run_dry():
    play, steps = quiet(gauntlet(), {SQUAD: "K5", SPITTER: "M5"}, **FIRE).own_dice(), []
    for rolled in ((1, 1), (5, 1), (2, 6), (5, 4)):
        steps.append(play.play_card().roll(*rolled).standing(SQUAD).readiness)
    assert steps == ["active", "stunned", "paralyzed", "eliminated"]


def test_resupply_reaches_three_hexes():
    dry = {"marks": ["out-of-ammo"]}
    play = quiet(gauntlet(), {TRUCK: ("K5", dry), SQUAD: ("N5", dry), HEAVY: ("O5", dry)}).act(
        TRUCK, "resupply"
    )
    assert [play.standing(key).has_ammo for key in (TRUCK, SQUAD, HEAVY)] == [True, True, False]


@pytest.mark.parametrize(("rolled", "then"), [(2, "paralyzed"), (3, "stunned")])
def test_a_paralyzed_unit_can_only_try_to_recover_a_step(rolled, then):
    play = quiet(gauntlet(), {TRUCK: ("K5", {"damage": 2, "marks": ["out-of-ammo"]})}).own_dice()
    assert "is Paralyzed" in play.offer(TRUCK, "resupply").objection
    assert play.act(TRUCK, "recover").roll(rolled).standing(TRUCK).readiness == then


def test_by_own_rules_the_player_says_what_came_of_each_attack():
    play = HexPlay(with_deck(gauntlet(), **FIRE), quick_rules=False).only(
        {SQUAD: "K5", SKITTERER: "L5", SPITTER: "M5"}
    )
    play.do(Attack(SQUAD, SKITTERER)).answer("1-dry").end_turn()
    assert (play.where(SKITTERER), play.standing(SQUAD).has_ammo) == ("killed", False)
    assert [choice.label for choice in play.question.choices][1:4] == [
        "It is Stunned",
        "It is Paralyzed",
        "It is eliminated",
    ]
    assert play.answer("2").standing(SQUAD).readiness == "paralyzed"
    assert play.do(Report(SQUAD, "healed")).standing(SQUAD).readiness == "stunned"
    assert not play.state.rolls


def test_rolled_shots_have_exact_odds():
    arms = {"weapons": [{"name": "Scattergun", "range": 3, "shots": "d3"}]}
    play = quiet(gauntlet(), {SQUAD: ("K5", arms), SKITTERER: "M5"})
    (strike,) = strikes_of(play.state, play[SQUAD])
    assert strike.chance == pytest.approx((1 / 3 + 5 / 9 + 19 / 27) / 3)
    assert strike.label == "Fire d3 dice at 5+"


@pytest.mark.parametrize(("rolled", "fate"), [((0,), "L5"), ((1, 2), "L5"), ((2, 2, 6), "killed")])
def test_the_shots_are_rolled_and_then_that_many_dice(rolled, fate):
    arms = {"weapons": [{"name": "Scattergun", "range": 3, "shots": "d3-1"}]}
    play = quiet(gauntlet(), {SQUAD: ("K5", arms), SKITTERER: "L5"}).own_dice()
    play = play.do(Attack(SQUAD, SKITTERER)).roll(*rolled)
    assert play.where(SKITTERER) == fate and play.state.clock.activation(SQUAD).has_acted
