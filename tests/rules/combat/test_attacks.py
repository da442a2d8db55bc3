"""Attacks by a rulebook, on the table. Expected numbers are worked by hand."""

from collections import Counter

import pytest

from battlemap.files.formats.saves import load_match, save_match
from battlemap.model.forces.force import Profile, Weapon
from battlemap.model.rulebooks.parties import Situation
from battlemap.model.rulebooks.volleys import unit_odds, unit_pools
from battlemap.rules.combat.rolling import Handful
from battlemap.rules.engine.answer_commands import ChooseCasualties
from battlemap.rules.engine.game import Game
from battlemap.rules.play.attacks import Attack
from battlemap.rules.play.harm import Report
from battlemap.rules.units.marching import March
from tests.rules.combat.rulebook_games import (
    FIRE,
    book,
    game_by,
    into_the_next_round,
    left,
    lone,
    strike,
    unit,
    why_not,
)
from tests.rules.rulesets.skirmish.test_quick_rules import box, table

SHOT = Attack("blue-1", "orange-1")
HIT, SAVE = {"step": "hit", "needs": 3}, {"step": "save", "by": "target", "needs": 5}
WOUND = {"step": "wound", "needs": 4}


def firing(**attack):
    return book(attacks={"fire": FIRE | attack})


def damage_of(game, side="orange"):
    return sorted(model.damage for model in game.state.force(side))


def test_real_dice_are_counted_step_by_step():
    game = game_by(firing(steps=[HIT | {"reroll": "ones"}, SAVE])).do(SHOT)
    assert game.question.detail == "Roll 3d6, each on 3+ (ones are rolled again). How many passed?"
    assert (game.roll(3).question.who, game.question.count) == ("orange", 3)
    assert left(game.roll(1), "orange") == 1


def test_real_criticals_are_asked_for_and_sent_on():
    game = game_by(firing(steps=[HIT | {"critical": {"on": 6, "extra": 1, "skip": "wound"}}, WOUND])).do(SHOT)
    assert game.roll(2).question.detail == "Of those 2, how many are critical, with 6?"
    assert game.roll(1).question.count == 2  # The plain hit, and the extra one.
    assert left(game.roll(0), "orange") == 2


@pytest.mark.parametrize(("spill", "damage"), [(False, [0, 0, 3]), (True, [0, 1, 3])])
def test_damage_falls_on_the_wounded_first_and_spills_only_if_told_to(spill, damage):
    game = game_by(firing(damage=2, spill=spill), orange=[unit(wounds=3)]).do(SHOT).roll(2)
    assert damage_of(game) == damage


def test_a_mixed_unit_defends_as_its_commonest_and_loses_its_cheapest():
    rules = book(stats={"armour": 5}, attacks={"fire": FIRE | {"steps": [SAVE | {"needs": "target.armour"}]}})
    game = game_by(rules, orange=[unit(2, statline={"armour": 3}), unit(1, cost=5)])
    assert strike(game, "shoot").wounds == pytest.approx(3 * 2 / 6)
    assert game.do(SHOT).roll(2)["orange-3"].state == "killed"


def test_the_player_may_choose_the_casualties():
    game = game_by(book(), orange=[unit(4)]).do(ChooseCasualties()).do(SHOT).roll(3)
    assert (game.question.who, game.question.id) == ("orange", "casualty")
    assert left(game.answer("orange-2"), "orange") == 3
    game.answer("orange-3").answer("the-rest")
    assert (left(game, "orange"), game.log()[-1]) == (1, "Squad (orange) loses 3 models | 1 left")


def test_a_model_uses_its_first_weapon_in_range_unless_another_is_chosen():
    arms = [{"name": "Pistol", "range": 8}, {"name": "Rifle", "shots": 2}, {"name": "Bow", "shots": 3}]
    game = game_by(book(), [unit(weapons=arms)])
    assert game.do(Attack("blue-1", "orange-1", "shoot")).question.count == 6
    game.match.undo()
    assert game.do(Attack("blue-1", "orange-1", "Bow")).question.count == 9


def test_the_winner_of_an_opposed_fight_deals_its_total_less_armour():
    game = game_by("opposed-d20", [lone()], [lone(statline={"fight": 3})], gap=0).do(SHOT).roll(4, 13)
    assert (damage_of(game, "blue"), damage_of(game)) == ([13 + 3 - 10], [0])


def test_only_the_survivors_strike_back():
    game = game_by("rift-lanterns", gap=1).do(SHOT).roll(2, 0)
    assert (left(game, "orange"), game.question.who, game.question.count) == (1, "orange", 1)


def test_an_overcharge_adds_two_dice_and_asks_for_the_ones():
    game = game_by("rift-lanterns", [unit(traits=["overcharge"])]).do(
        Attack("blue-1", "orange-1", "overcharge")
    )
    assert game.question.count == 5
    assert left(game.roll(0, 2), "blue") == 1
    game = game_by("rift-lanterns", [unit(traits=["overcharge"])]).do(Attack("blue-1", "orange-1", "shoot"))
    assert game.roll(0).question.kind == "activate"


def test_a_trait_bars_a_shot_with_its_reason():
    game = game_by("rift-lanterns", orange=[unit(traits=["veiled"])], gap=12.5)
    assert why_not(game, SHOT) == "Squad (orange) is Veiled beyond 12″"


@pytest.mark.parametrize(("east", "needs"), [(20.2, "4+"), (21.7, "5+ (−1 cover)")])
def test_a_unit_is_in_cover_when_most_of_it_touches_some(east, needs):
    game = game_by("rift-lanterns", layout=table(box("barricade", 15, 26.5, east, 27)))
    assert f"Hit on {needs}" in strike(game, "shoot").working


def test_wounds_grow_back_as_a_round_starts():
    game = game_by("rift-lanterns", [unit(wounds=3, traits=["regrow"])])
    game.do(Report("blue-1", "wounded")).do(Report("blue-1", "wounded"))
    assert damage_of(into_the_next_round(game), "blue") == [0, 0, 1]


def test_losses_to_half_strength_bring_a_morale_test():
    game = game_by("quality-and-defence", orange=[unit(4)]).do(Attack("blue-1", "orange-1", "shoot"))
    assert game.roll(2, 0).question.what == "Squad (orange) checks for morale"
    assert [model.marks for model in game.roll(3).state.troops("orange")] == [("shaken",)] * 2


def test_a_rule_that_is_only_text_is_shown_before_the_dice():
    rules = book(effects={"effect": "smoke", "at": "before-being-attacked", "say": "It may pop smoke."})
    game = game_by(rules).do(SHOT)
    assert (game.question.what, game.question.detail) == ("Smoke: Squad (orange)", "It may pop smoke.")
    assert game.answer("done").question.count == 3


def test_a_unit_flees_from_the_enemy():
    rules = book(effects={"effect": "fright", "at": "after-being-attacked", "flee": "d6"})
    game = game_by(rules).do(SHOT).roll(0, 5)
    assert [model.at[1] for model in game.state.troops("orange")] == pytest.approx([31] * 3)


def test_a_save_carries_its_rulebook_and_a_half_rolled_attack(tmp_path):
    game = game_by(firing(steps=[HIT, SAVE])).do(SHOT).roll(3)
    save_match(game.match, tmp_path / "game.battlemap")
    game.match = load_match(tmp_path / "game.battlemap")
    assert (game.state.scene.rulebook.name, left(game.roll(1), "orange")) == ("Plain", 1)


def test_an_attack_past_the_limit_on_dice_is_refused():
    assert "which is the limit" in why_not(game_by(firing(dice=1000)), SHOT)


def test_a_die_can_depend_on_a_stat_on_either_side():
    def die(whose):
        return [{"when": f"{whose}.grade > 1", "then": "d8"}, "d4"]

    step = {"step": "duel", "roll": die("attacker"), "against_roll": die("target"), "against": 0}
    rules = book(stats={"grade": 1}, attacks={"fire": FIRE | {"steps": [step]}})
    game = game_by(rules, [unit(1, statline={"grade": 2})], [unit(1)])
    assert strike(game, "shoot").chance == pytest.approx((7 + 6 + 5 + 4) / 32)
    assert (game.do(SHOT).question.dice, game.roll(8).question.dice) == ("d8", "d4")


RENDING = [
    HIT | {"critical": {"on": 6, "skip": "save", "through": "rent"}},
    SAVE | {"needs": 2},
    SAVE | {"step": "rent", "needs": 6},
]


def test_a_critical_can_meet_another_save():
    game = game_by(firing(steps=RENDING), [unit(1)])
    assert strike(game, "shoot").chance == pytest.approx(3 / 6 * 1 / 6 + 1 / 6 * 5 / 6)
    assert game.do(SHOT).roll(1, 1).question.what == "Rent roll for Squad (orange)"


@pytest.mark.parametrize(("x", "needs"), [(30, "3+ (+1 banner)"), (30.1, "4+")])
def test_an_aura_reaches_the_whole_unit(x, needs):
    step = {"step": "hit", "needs": 4, "modifiers": {"add": "attacker.inspired", "because": "banner"}}
    rules = book(
        conditions={"inspired": {"near": {"trait": "banner", "within": 6}}},
        attacks={"fire": FIRE | {"steps": [step]}},
    )
    game = game_by(rules, [unit(), unit(1, "Ensign", traits=["banner"])]).stage({"blue-4": (x, 15)})
    assert f"Hit on {needs}" in strike(game, "shoot").working


@pytest.mark.parametrize("second", ["Rifle", "Carbine"])
def test_the_targets_own_dice_are_rolled_once_whatever_the_weapons(second):
    """Two hits at 2/3 each, less one stop at 1/3: 4/3 less 1/3 × 8/9."""
    blue = [unit(1, weapons=[{"name": name}]) for name in ("Rifle", second)]
    game = game_by(firing(steps=[HIT, SAVE | {"dice": 1}]), blue)
    assert strike(game, "shoot").wounds == pytest.approx(4 / 3 - 8 / 27)
    assert left(game.do(SHOT).roll(*((2, 1) if second == "Rifle" else (1, 1, 1))), "orange") == 2


def test_dice_that_are_counted_mean_what_they_do_in_the_dice_tool():
    game = game_by(firing(damage="6d6>=5"), [unit(1)], [unit(1, wounds=9)])
    assert strike(game, "shoot").wounds == pytest.approx(1 / 2 * 2)


@pytest.mark.parametrize(
    ("roll", "fate"), [(2, ("table", ("down",))), (4, ("table", ())), (5, ("killed", ()))]
)
def test_an_injury_roll_takes_the_place_of_the_last_wound(roll, fate):
    results = [{"up_to": 2, "gain": "down"}, {"up_to": 4}, {"rout": True}]
    injury = {"effect": "injury", "at": "last-wound", "roll": "d6", "results": results}
    game = game_by(book(conditions=["down"], effects=injury), orange=[unit(1)]).do(SHOT).roll(1, roll)
    assert (game["orange-1"].state, game["orange-1"].marks) == fate


def test_a_weapon_that_hits_can_cost_its_target_an_action():
    effects = [
        {"effect": "pinning", "at": "after-being-attacked", "when": 'weapon.has("loud")', "gain": "cowed"},
        {"effect": "fear", "at": "activation", "when": "model.cowed", "lose_actions": 1},
    ]
    game = game_by(book(conditions=["cowed"], effects=effects), [unit(weapons=[{"traits": ["loud"]}])])
    assert game.do(SHOT).roll(0)["orange-2"].marks == ()
    game.match.undo()
    game.roll(1).answer("done").do(March("orange-2", (21.5, 30)))
    assert "too few actions" in why_not(game, Attack("orange-2", "blue-1"))


def test_a_side_withdraws_at_its_losses():
    rules = book(
        effects={"effect": "rout", "at": "round-start", "when": "model.side_losses >= 25", "withdraw": True}
    )
    game = into_the_next_round(game_by(rules, orange=[unit(4)]).do(SHOT).roll(1))
    assert (left(game, "blue"), left(game, "orange")) == (3, 0)


def test_a_stat_is_found_by_its_other_name():
    game = game_by(book(also_called={"wounds": "W"}), orange=[unit(statline={"W": 3})])
    assert game["orange-1"].wounds == 3


SEQUENCES = {
    "another save": {"steps": RENDING, "dice": 3},
    "re-rolls": {"steps": [HIT | {"reroll": "failures"}, SAVE | {"reroll": "ones"}], "dice": "d3"},
    "criticals": {
        "steps": [HIT | {"critical": {"on": 5, "extra": 1, "skip": "save", "damage": 3}}, WOUND, SAVE],
    },
    "each": {"steps": [HIT | {"each": 2}, WOUND], "damage": "d3", "spill": True},
    "own dice": {"steps": [HIT, SAVE | {"dice": 3}], "dice": 2, "dice_per_wound": 2},
    "per wound": {"steps": [HIT, SAVE | {"per": "wound"}], "damage": "d6"},
    "opposed": {"steps": [{"step": "duel", "roll": "d10", "adds": 1, "against": 0}], "damage": "margin / 2"},
    "under": {"steps": [{"step": "hit", "roll": "2d6", "at_most": 7}]},
}


@pytest.mark.slow
@pytest.mark.parametrize("name", SEQUENCES)
def test_the_referees_own_rolls_agree_with_the_odds(name):
    """With 1,500 tries one deviation is 0.013 at most, so this allows three and a half."""
    rules, tries = firing(**SEQUENCES[name]), 1500
    game = game_by(rules).own_dice(False)
    targets = [Profile(name="Ogre", wounds=3)] * 3
    (pool,) = unit_pools(rules, "fire", [Profile(name="A", weapons=[Weapon()])] * 3, targets, Situation(10))

    def wounds_lost(seed):
        handful, lost = Handful(Game(game.state, seed), pool, game["blue-1"], game["orange-1"]), 0
        for dealt in handful.damage(handful.take_up(), pool.rolls):
            lost += dealt if pool.spill else min(dealt, 3 - lost % 3)
        return min(9, lost)

    seen = Counter(map(wounds_lost, range(tries)))
    expected = unit_odds((pool,), targets).wounds
    assert [seen[count] / tries for count in range(len(expected))] == pytest.approx(expected, abs=0.045)


@pytest.mark.parametrize("name", ["rout", "rout-test", "rout-check"])
def test_a_check_is_not_called_a_test_as_well(name):
    effect = {"effect": name, "at": "before-being-attacked", "test": "nerve", "failed": {"rout": True}}
    game = game_by(book(tests={"nerve": {"needs": 4}}, effects=effect)).do(SHOT)
    assert game.question.what == "Squad (orange) checks for rout"
