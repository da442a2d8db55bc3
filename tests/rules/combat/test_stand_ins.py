"""Scenarios of other games, played by a rulebook that has stand-ins for what they ask, or lacks them."""

import inspect

import pytest

from battlemap.files.formats.rulebooks import load_rulebook
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.forces.force import Force
from battlemap.rules.checks.support_check import rulebook_warnings
from battlemap.rules.combat.stand_ins import strength_of
from battlemap.rules.engine.registry import SPECIAL_RULES
from battlemap.rules.play.activation import Act
from battlemap.rules.play.attacks import Attack
from battlemap.rules.play.harm import hit, withdrawal_check
from tests.rules.combat.rulebook_games import book, game_by, left, lone, unit
from tests.rules.games import Play


class Do:
    def __init__(self, *work):
        self.work = work

    def carry_out(self, game):
        game.later(*self.work)


def test_a_command_check_is_the_rulebooks_own_test():
    game = game_by("hit-wound-save").do(Do(withdrawal_check, "blue", "with half lost"))
    assert (game.question.dice, game.question.detail) == ("2d6", "needs 7+")
    assert left(game.roll(6), "blue") == 0


def test_with_no_stand_in_the_players_are_asked():
    game = game_by(book()).do(Do(withdrawal_check, "blue", "with half lost"))
    assert "Plain has no stand-in" in game.question.detail
    assert left(game.answer("pass"), "blue") == 3
    assert left(game.do(Do(hit, "blue-1", 6, "debris")).answer("wound"), "blue") == 2


def test_a_scenarios_hit_goes_through_the_rulebooks_attack():
    game = game_by("hit-wound-save").do(Do(hit, "blue-1", 8, "debris"))
    assert game.question.detail.startswith("Roll 1d6, each on 2+")  # Twice the toughness.
    assert game.roll(1, 0)["blue-1"].state == "killed"


def test_strength_is_the_rulebooks_sum():
    game = game_by("opposed-d20", [lone(statline={"wounds": 14})])
    assert strength_of(game.state, game["blue-1"]) == 5


def at_the_loot(rules):
    game = game_by(rules, [lone()], [lone()], scenario="pillage")
    loot = game.state.markers("loot")[0]
    game.stage({"blue-1": (10, 10), loot.id: {"at": (11, 10), "marks": [], "level": 0}})
    return game.do(Act("blue-1", "pick-up"), overrule=True)


def test_with_no_strength_the_players_say_who_is_slowed():
    game = at_the_loot(book())
    assert "full speed" in game.question.what
    assert "moves at half speed" in game.answer("no").log()[-1]


@pytest.mark.parametrize(("total", "damage"), [(15, 1), (16, 1), (17, 2)])
def test_so_much_damage_makes_one_of_a_civilians_wounds(total, damage):
    """At Toughness 4 its armour is 10, and 6 damage is a wound."""
    game = game_by("opposed-d20", [lone()], [lone()], scenario="kidnapping")
    marker = game.state.markers("target")[0]
    there = {"at": (20, 20), "carriers": [], "side": None, "wounds": 3, "toughness": 4}
    game.stage({marker.id: there}).do(Attack("blue-1", marker.id), overrule=True).roll(total, 1)
    assert game[marker.id].damage == damage


@pytest.mark.parametrize(("shots", "is_told"), [(2, False), (3, True)])
def test_a_models_attacks_are_of_use_if_they_are_its_weapons_shots(shots, is_told):
    orc = {
        "name": "Orc",
        "statline": {"attacks": 2},
        "weapons": [{"name": "Gun", "range": 18, "shots": shots}],
    }
    forces = [Force(name="Mob", models=[orc])]
    warnings = rulebook_warnings(find_scenario("pillage"), load_rulebook("quality-and-defence"), forces)
    assert any("no use for attacks in Mob" in each for each in warnings) == is_told


def test_the_players_are_told_before_the_game():
    forces = [Force(name="Diggers", models=[unit(statline={"shoots": 3})])] * 2
    warnings = rulebook_warnings(find_scenario("pillage"), book(stats={"shoot": 4}), forces)
    assert any("no stand-in for a model’s Strength" in each for each in warnings)
    assert warnings[-1] == "Plain has no use for shoots (did you mean shoot?) in Diggers."
    assert warnings[-1] in Play("pillage", *forces, rulebook=book(stats={"shoot": 4})).question.detail
    assert not any(
        "stand-in" in w for w in rulebook_warnings(find_scenario("pillage"), load_rulebook("opposed-d20"))
    )


@pytest.mark.parametrize(
    ("calls", "stand_in"),
    [
        (("command_check(", "wip_roll(game, ", "(withdrawal_check,"), "command"),
        (("later(hit,", "later(take_hits,"), "hit"),
    ],
)
def test_every_rule_declares_what_it_asks_for(calls, stand_in):
    sources = {kind: inspect.getsource(kind) for kind in SPECIAL_RULES.values()}
    askers = [kind for kind, source in sources.items() if any(call in source for call in calls)]
    assert askers
    assert [kind.__name__ for kind in askers if stand_in not in kind.asks_for] == []
