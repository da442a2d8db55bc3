"""The two house rulebooks give the odds of the quick rules as first released, which are written out here."""

from random import Random

import pytest
from pytest import approx

from battlemap import Profile, load_rulebook
from battlemap.model.rulebooks.odds import odds_of
from battlemap.model.rulebooks.parties import Party, Situation
from battlemap.model.rulebooks.pools import answers_to, gathered
from battlemap.model.rulebooks.profiles import fitted
from battlemap.model.rulebooks.volleys import pools_by
from tests.model.rulebooks.core import matchup

UNSAVED = {"none": 1, "soft": 0.7, "hard": 0.6, "fortified": 0.5}


def d10(needed):
    """Never better than 2 or worse than 10."""
    return (11 - max(2, min(10, needed))) / 10


def pools(ruleset, attack, ours, theirs, situation=None, target_marks=(), **state):
    book = load_rulebook(ruleset)
    attacker, target = (fitted(Profile(name="Model", **stats), book) for stats in (ours, theirs))
    parties = Party(book, attacker, **state), Party(book, target, marks=target_marks)
    rules = book.attacks[attack]
    return gathered(rules, pools_by(rules, *parties, situation or Situation()))


def wounds(handfuls):
    return odds_of(handfuls, (99,)).mean_wounds


@pytest.mark.parametrize("ruleset", ["skirmish", "squads"])
def test_a_line_trooper_wounds_another_three_times_in_ten(ruleset):
    assert matchup(load_rulebook(ruleset)).odds.chance == approx(0.3)


@pytest.mark.parametrize(("ruleset", "attack"), [("skirmish", "shot"), ("squads", "volley")])
def test_shooting(ruleset, attack):
    chance = Random(1)
    for _ in range(200):
        shoot, strength, toughness = (chance.randint(0, 11) for _ in range(3))
        inches, cover = chance.choice([3, 12, 12.01, 24, 24.01, 36]), chance.choice([*UNSAVED])
        shots, is_locked, has_rushed = chance.randint(1, 4), chance.randrange(2), chance.randrange(2)
        firer = {"shoot": shoot, "weapons": [{"range": 36, "strength": strength, "shots": shots}]}
        state = {"taken": ["lock-fire"] * is_locked, "target_marks": ["rushed"] * has_rushed}
        shot = pools(
            ruleset, attack, firer, {"toughness": toughness}, Situation(inches, cover=cover), **state
        )
        hit = d10(10 - shoot - is_locked + (inches > 12) + (inches > 24) + 2 * has_rushed)
        assert wounds(shot) == approx(shots * hit * d10(6 + toughness - strength) * UNSAVED[cover])


def fighters():
    chance = Random(2)
    for _ in range(100):
        pair = [{stat: chance.randint(0, 9) for stat in ("fight", "strength", "toughness")} for _ in range(2)]
        yield *pair, chance.randrange(2)


def to_wound(striker, struck):
    return d10(6 + struck["toughness"] - striker["strength"])


def test_a_fight_between_two_models():
    for ours, theirs, charged in fighters():
        fight = pools("skirmish", "fight", ours, theirs, charged=charged)
        leads = [a + ours["fight"] + charged - b - theirs["fight"] for a in range(10) for b in range(10)]
        assert wounds(fight) == approx(sum(lead > 0 for lead in leads) / 100 * to_wound(ours, theirs))
        lost = sum(lead < 0 for lead in leads) / 100
        assert wounds(answers_to(fight)) == approx(lost * to_wound(theirs, ours))


def test_a_model_of_a_squad_fights_with_a_die_for_each_wound_that_it_has_left():
    for ours, theirs, charged in fighters():
        fight = pools("squads", "fight", ours | {"wounds": 3}, theirs, charged=charged, damage=1)
        hit = d10(6 + theirs["fight"] - ours["fight"] - charged)
        assert wounds(fight) == approx(2 * hit * to_wound(ours, theirs))


def test_a_squad_fires_its_best_weapons_and_a_vehicle_all_at_the_toughness_of_the_cheapest():
    arms = [{"name": "Rifle"}, {"name": "Repeater", "strength": 3, "shots": 2}]
    unit = [{"cost": 1, "toughness": 3, "wounds": 9}, {"cost": 2, "toughness": 8, "count": 2}]
    for traits, mean in (([], 2 * 0.5 * 0.5), (["vehicle"], 2 * 0.5 * 0.5 + 0.5 * 0.7)):
        volley = matchup(load_rulebook("squads"), [{"weapons": arms, "traits": traits}], unit)
        assert volley.odds.mean_wounds == approx(mean)


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_weapons_that_are_as_good_it_fires_the_first(order):
    arms = [{"name": "Rifle", "strength": 5}, {"name": "Repeater", "strength": 1, "shots": 3}][::order]
    assert matchup(load_rulebook("squads"), [{"weapons": arms}]).pools[0].weapon == arms[0]["name"]
