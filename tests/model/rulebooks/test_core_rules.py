"""What the core of the format promises. The figures are its published ones, or are worked by hand."""

import pytest
from pytest import approx

from battlemap import load_force, load_rulebook
from tests.model.rulebooks.core import (
    DIGGERS,
    RULEBOOK,
    book_of,
    changed,
    matchup,
    on_the_hit,
    rifles_on_loaders,
)

SURE = {"needs": 1}
D3 = "damage: 1}", "damage: d3}"


def mean(steps, attackers=({},), targets=({"wounds": 99},), book=(), inches=10, weapon="", **attack):
    rules = book_of(steps, book, **attack)
    return matchup(rules, attackers, targets, range=inches, weapon=weapon).odds.mean_wounds


def test_the_two_files_load_as_they_stand():
    book, force = load_rulebook(RULEBOOK), load_force(DIGGERS)
    assert (book.name, book.ruleset, [each.action for each in book.actions]) == (
        "Dust and Rivets",
        "squads",
        ["move", "shoot"],
    )
    assert [step.step for step in book.attacks["fire"].steps] == ["hit", "wound", "save"]
    assert (force.size, force.models[1].statline) == (8, {"grit": 5, "armour": "4+"})


@pytest.mark.parametrize(
    ("changes", "setting", "figures"),
    [
        ([], (), (1.4813, 0.4982, 0.5511)),
        ([], (18, True), (0.8333, 0.2070, 0.7997)),
        ([D3], (), (2.2966, 1.0401, 0.3178)),
        ([D3, ("    damage: w", "    spill: true\n    damage: w")], (), (2.7719, 1.1910, 0.3178)),
        ([on_the_hit("reroll: ones")], (), (1.7280, 0.6178, 0.4632)),
        ([on_the_hit("critical: {on: 6, extra: 1}")], (), (1.8501, 0.6798, 0.4350)),
        ([on_the_hit("critical: {on: 6, skip: [wound]}")], (), (2.2204, 0.8616, 0.3125)),
    ],
)
def test_the_worked_odds(tmp_path, changes, setting, figures):
    odds = rifles_on_loaders(load_rulebook(changed(tmp_path, *changes)), *setting).odds
    assert (odds.mean_wounds, odds.mean_kills, odds.kills[0]) == approx(figures, abs=5e-5)
    assert (len(odds.kills), sum(odds.kills)) == (4, approx(1))


@pytest.mark.parametrize(
    ("step", "chance"),
    [
        ({"needs": 5}, 2 / 6),
        ({"needs": 5, "by": "target"}, 4 / 6),
        ({"needs": 5, "modifiers": [{"add": 2}, {"add": -1}, {"when": "cover", "add": 9}]}, 3 / 6),
        ({"needs": 1}, 1),
        ({"needs": 7}, 0),
        ({"needs": 7, "modifiers": {"add": 1}}, 1 / 6),
        ({"needs": 2, "modifiers": {"add": 5}, "fails_on": 2}, 4 / 6),
        ({"needs": 9, "modifiers": {"add": -5}, "passes_on": 5}, 2 / 6),
        ({"roll": "2d6", "needs": 0, "fails_on": 3}, 33 / 36),
        ({"roll": "2d6", "needs": 0, "fails_on": 1}, 1),
        ({"roll": "2d6", "needs": 20, "passes_on": "11+"}, 3 / 36),
        ({"needs": 4, "reroll": "ones"}, 1 / 2 + 1 / 6 / 2),
        ({"needs": 4, "reroll": "failures"}, 3 / 4),
        ({"needs": 4, "reroll": "failures", "modifiers": {"add": -1}}, 1 - (4 / 6) ** 2),
        ({"needs": 4, "reroll": "failures", "by": "target"}, 1 / 4),
        ({"needs": 9, "critical": {"on": 5}}, 2 / 6),
        ({"needs": 4, "critical": {"on": 6, "extra": 2}, "modifiers": {"add": 1}}, 4 / 6 + 2 / 6),
        ({"needs": 4, "critical": {"on": 6, "extra": 1}, "reroll": "failures"}, 3 / 4 + 1 / 4),
        ({"needs": 4, "modifiers": {"add": 3}, "most_modifier": 1}, 4 / 6),
        ({"at_most": 2, "modifiers": {"add": 1}}, 3 / 6),
        ({"at_most": 9, "fails_on": 6}, 5 / 6),
        ({"needs": 6, "when": "cover"}, 1),
    ],
)
def test_what_one_step_lets_through(step, chance):
    assert mean([step]) == approx(chance)


def test_a_critical_skips_in_the_attackers_favour_and_its_extra_die_is_ordinary():
    hit = {"needs": 6, "critical": {"on": 6, "extra": 1, "skip": ["s1", "s2"]}}
    assert mean([hit, {"needs": 4}, {"needs": 3, "by": "target"}]) == approx((1 + 1 / 2 / 3) / 6)


@pytest.mark.parametrize(("spill", "lost", "killed"), [(False, 5, 1), (True, 6, 2)])
def test_damage_goes_to_a_wounded_model_first_and_the_rest_is_lost_unless_it_spills(spill, lost, killed):
    book = book_of([SURE], dice=3, damage=2, spill=spill)
    odds = matchup(book, targets=[{"wounds": 3, "count": 4}]).odds
    assert (odds.mean_wounds, odds.mean_kills, len(odds.kills)) == (lost, killed, 5)


def test_the_targets_own_dice_each_stop_one():
    block = {"needs": 4, "by": "target", "dice": 2}
    assert mean([SURE, block], dice=1) == approx(1 / 4)
    assert mean([SURE, block], dice=5) == approx(4)


def test_a_critical_may_have_its_own_damage_and_several_dice_may_make_one_wound():
    assert mean([{"needs": 4, "critical": {"on": 6, "damage": 5}}], damage=2) == approx((2 + 2 + 5) / 6)
    assert mean([{"needs": 4}], dice=3, dice_per_wound=2) == approx(1 / 2)


@pytest.mark.parametrize(
    ("model", "stat"),
    [({}, 6), ({"shoot": 2}, 2), ({"shoot": 4}, 4), ({"shoot": 2, "statline": {"Shoot": "3+"}}, 3)],
)
def test_a_stat_is_the_statlines_or_a_written_fields_or_the_default(model, stat):
    """Our own default for Shoot is 4, which counts only if it is written out."""
    assert mean([SURE], [model], book={"stats": {"shoot": 6}}, damage="attacker.shoot") == stat


def test_models_and_weapons_have_traits():
    damage = 'attacker.has("Drop Trooper") + 2 * weapon.has("hot") + 4 * target.has("hot")'
    model = {"traits": ["drop-trooper"], "weapons": [{"traits": ["Hot"]}]}
    assert mean([SURE], [model], damage=damage) == 3


def test_each_model_rolls_its_own_shots():
    odds = matchup(book_of([SURE]), [{"count": 2, "weapons": [{"shots": "d3"}]}], [{"count": 6}]).odds
    assert odds.kills == approx([ways / 9 for ways in (0, 0, 1, 2, 3, 2, 1)])


@pytest.mark.parametrize(
    ("inches", "weapon", "dice"), [(6, "", 1), (6.1, "", 2), (6, "cannon", 4), (7, "Pistol", 0), (31, "", 0)]
)
def test_a_model_uses_its_first_weapon_in_range_unless_one_is_chosen(inches, weapon, dice):
    arms = [("Knife", 0, 9), ("Pistol", 6, 1), ("Rifle", 24, 2), ("Cannon", 30, 4)]
    model = {"weapons": [{"name": name, "range": reach, "shots": shots} for name, reach, shots in arms]}
    assert mean([SURE], [model], inches=inches, weapon=weapon) == dice


def test_a_model_without_weapons_has_the_default_one():
    book = {"default_weapon": {"name": "Sling", "range": 8, "shots": 3}}
    assert [mean([SURE], book=book, inches=inches) for inches in (8, 9)] == [3, 0]
    assert mean([SURE], [{"weapons": [{"shots": 2}]}], book=book, inches=8) == 2
    assert mean([SURE], book={"default_weapon": None}) == 0


def test_a_mixed_unit_defends_as_its_commonest_and_loses_its_cheapest_first():
    book = book_of([SURE], {"stats": {"grit": 1}}, dice="target.grit")
    unit = [{"cost": 9, "count": 2, "wounds": 5, "statline": {"grit": 3}}, {"cost": 1, "wounds": 2}]
    odds = matchup(book, targets=unit).odds
    assert (odds.mean_wounds, odds.kills) == (3, (0, 1, 0, 0))
