"""One player for every rulebook. How often it wins is for `tools/benchmark.py rulebook_play` to say."""

from pathlib import Path

import numpy as np
import pytest

from battlemap.files.default_set_up import forces_for
from battlemap.files.formats.forces import load_force
from battlemap.files.formats.rulebooks import load_rulebook, rulebook_ids
from battlemap.files.formats.scenarios import find_scenario, load_scenario
from battlemap.model.forces.force import Force
from battlemap.rules.engine.answer_commands import Delegate
from battlemap.rules.match import Match
from battlemap.rules.play.activation import Act, Forgo
from battlemap.rules.play.attacks import Attack
from battlemap.rules.play.moving import Move
from battlemap.rules.units.marching import March
from battlemap.solo.playing import decide, play, play_out
from battlemap.solo.registry import player_for
from battlemap.solo.troops.odds_tables import tables_for
from battlemap.solo.troops.units import units_of
from tests.model.rulebooks.core import DIGGERS, RULEBOOK
from tests.rules.combat.rulebook_games import FIRE, PLAIN, book, game_by, lone, unit
from tests.rules.rulesets.skirmish.test_quick_rules import box, table
from tests.solo.unopposed import Idle

THREE_OBJECTIVES = Path(__file__).with_name("three-objectives.yaml")
SIDES = ("blue", "orange")
AXE = {"weapons": [{"name": "Axe", "range": 0, "shots": 3}]}
GUNNER = {"weapons": [{"name": "Gun", "range": 24, "shots": 2}]}
HELPLESS = {"range": 0, "move": 0, "cost": 50}
MELEE = {"reach": 0, "dice": "weapon.shots", "steps": [{"step": "hit", "needs": 3}]}


def go(game, level="normal", seed=0):
    """What blue does until orange is to act or the round is over: an action's id, or `move`."""
    player, deeds = player_for(game.state, "blue", level, seed), []
    game.own_dice(False)
    while game.question and game.state.clock.turn == 1 and game.question.who == "blue":
        command = (decision := decide(game.match, player)).command
        game.do(decision)
        if isinstance(command, Move | March):
            deeds.append("move")
        elif isinstance(command, Act | Attack):
            deeds.append(command.action if isinstance(command, Act) else command.how)
    return deeds


def marked(game, *marks):
    return game.stage({model.id: {"marks": marks} for model in game.state.troops("blue")})


def drawn_first(blue, orange):
    game = game_by("orders-from-a-bag", blue, orange).own_dice(False)
    return game if game.question.who == "blue" else game.do(Forgo("orange-1"))


def test_its_tables_hold_the_worked_odds():
    rules, models = load_rulebook(RULEBOOK), load_force(DIGGERS).models
    state = game_by(rules, models[:1], models[1:]).state
    rifles, loaders = units_of(state, state.troops("blue") + state.troops("orange"))
    table = tables_for(rules).of(rules.actions_by_id["shoot"], rifles, loaders)
    dealt, taken, _ = table.at(np.array([10, 12, 18, 24.1]), np.array([0, 0, 1, 0]))
    assert (list(dealt), list(taken)) == (pytest.approx([1.4813, 1.4813, 0.8333, 0], abs=5e-5), [0] * 4)


@pytest.mark.parametrize("level", ["normal", "hard"])
class TestChoices:
    def test_it_spends_two_moves_to_close_with_a_far_enemy(self, level):
        game = game_by(book(), [unit(range=3)], [unit(**HELPLESS)], gap=25)
        go(game, level)
        assert game["blue-2"].at[1] > 15 + 10

    def test_it_shoots_twice_if_it_may(self, level):
        rules = book(actions=[{"action": "move"}, {"action": "shoot", "attack": "fire"}])
        assert go(game_by(rules, None, [unit(wounds=9, **HELPLESS)]), level) == ["shoot", "shoot"]

    def test_it_aims_when_it_has_an_action_to_spare(self, level):
        game = game_by("opposed-d20", [lone(move=0)], [lone(**HELPLESS)])
        assert go(game, level) == ["aim", "Bow"]

    def test_it_holds_to_fire_a_braced_weapon(self, level):
        braced = unit(move=0, weapons=[{"name": "Gun", "traits": ["braced"]}])
        assert go(game_by("quality-and-defence", [braced], [unit(**HELPLESS)]), level) == ["hold"]

    @pytest.mark.parametrize(("own", "theirs", "choice"), [(5, 100, "overcharge"), (100, 5, "shoot")])
    def test_it_overcharges_only_if_that_is_worth_the_wounds(self, level, own, theirs, choice):
        gearmen = unit(cost=own, move=0, traits=["overcharge"])
        game = game_by("rift-lanterns", [gearmen], [unit(9, **HELPLESS | {"cost": theirs})])
        assert go(game, level) == [choice]

    def test_it_moves_up_and_then_makes_a_rolled_charge(self, level):
        game = game_by("hit-wound-save", [unit(**AXE)], [unit(**HELPLESS)], gap=11)
        assert go(game, level) == ["move", "charge"]

    def test_it_keeps_still_in_one_phase_for_a_better_shot_in_the_next(self, level):
        braced = unit(weapons=[{"name": "Gun", "shots": 3, "traits": ["braced"]}])
        assert go(game_by("hit-wound-save", [braced], [unit(9, **HELPLESS)], gap=20), level) == ["shoot"]

    def test_it_rolls_an_advance_when_it_has_far_to_go(self, level):
        game = game_by("hit-wound-save", [unit(**AXE)], [unit(**HELPLESS)], gap=30)
        assert go(game, level) == ["advance", "move"]

    def test_it_falls_back_from_a_fight_that_it_would_lose(self, level):
        brutes = unit(6, wounds=5, move=2, weapons=[{"name": "Axe", "range": 0, "shots": 2}])
        game = game_by("hit-wound-save", [unit(cost=40, move=12)], [brutes], gap=0.5)
        assert go(game, level) == ["fall-back", "move"]

    def test_it_makes_a_charge_of_fixed_length(self, level):
        assert go(game_by("quality-and-defence", [unit(**AXE)], [unit(**HELPLESS)]), level) == ["charge"]

    def test_a_unit_closes_in_and_fights(self, level):
        game = game_by("rift-lanterns", [unit(range=0, statline={"fight": 3})], [unit(**HELPLESS)], gap=4)
        assert go(game, level) == ["fight"]

    def test_it_does_not_charge_those_who_would_cut_it_down(self, level):
        guards = unit(9, move=0, wounds=3, **AXE)
        assert "charge" not in go(game_by("quality-and-defence", [unit(cost=40, range=0)], [guards]), level)

    def test_it_rallies_from_many_pins_and_fights_on_with_one(self, level):
        def first_wish(pins):
            game = marked(drawn_first(None, [unit(**HELPLESS)]), *["pins"] * pins)
            return decide(game.match, player_for(game.state, "blue", level)).command

        assert first_wish(5) == Act("blue-2", "rally")
        assert not isinstance(first_wish(1), Act | Forgo)

    def test_it_takes_cover_when_it_can_do_nothing_else(self, level):
        game = drawn_first([unit(9, **HELPLESS)], [unit(**GUNNER)])
        assert go(game, level)[:1] == ["take-cover"]

    def test_it_knows_an_action_only_by_what_it_does(self, level):
        rules = book(
            actions=[
                {"action": "wind-up", "gain": "taut", "once": True},
                {
                    "action": "loose",
                    "attack": "fire",
                    "unless": {"when": "not model.taut", "because": "is slack"},
                },
            ],
            conditions={"taut": {"lasts": "activation"}},
        )
        assert go(game_by(rules, None, [unit(**HELPLESS)]), level) == ["wind-up", "loose"]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
class TestEveryLevel:
    def test_a_shaken_unit_rallies(self, level):
        assert go(marked(game_by("quality-and-defence"), "shaken"), level) == ["rally"]

    def test_a_model_with_no_gun_walks_into_a_fight(self, level):
        game = game_by("opposed-d20", [lone(statline={"fight": 6}, **AXE)], [lone(**HELPLESS)], gap=4)
        assert go(game, level) == ["move", "fight"]

    @pytest.mark.parametrize("who", ["model", "unit"])
    def test_it_gets_about_where_every_move_is_rolled(self, level, who):
        actions = [{"action": "stroll", "move": "d6 + 2", "once": True}, PLAIN["actions"][1]]
        rules = book(actions=actions, turn={"activates": who})
        game = game_by(rules, [lone(range=3)], [lone(**HELPLESS)], gap=25)
        assert go(game, level) == ["stroll", "move"]
        assert game["blue-1"].at[1] > 17


@pytest.mark.parametrize("who", ["model", "unit"])
def test_random_reaches_every_kind_of_action(who):
    actions = [
        {"action": "move"},
        {"action": "dash", "move": "d6"},
        {"action": "pray", "text": "Nothing comes of it."},
        {"action": "shoot", "attack": "fire"},
        {"action": "volley", "attack": "fire", "cost": 2},
        {"action": "fight", "attack": "melee"},
    ]
    rules = book(actions=actions, attacks={"fire": FIRE, "melee": MELEE}, turn={"activates": who})
    game = game_by(rules, [lone()], [lone()], gap=2)

    def kind(command):
        if isinstance(command, Move | March):
            return "fight" if command.to == pytest.approx((20, 17)) else "move"
        return command.action if isinstance(command, Act) else command.how.partition(":")[0]

    wishes = (
        next(player_for(game.state, "blue", "random", seed).decisions(game.state)) for seed in range(60)
    )
    kinds = {kind(wish.command).replace("Gun", "shoot") for wish in wishes}
    assert kinds == {action["action"] for action in actions}


def against_an_idle_side(scenario, rules, blue, orange, layout=None):
    forces = {"blue": Force(models=blue), "orange": Force(models=orange)}
    match = Match.start(
        scenario, forces=forces, layout=layout, seed=1, rulebook=load_rulebook(rules), overrule=True
    )
    players = {"blue": player_for(match.view("blue"), "blue", "normal"), "orange": Idle()}
    while match.question:
        play(match, players[match.question.who])
    return match.score().totals


@pytest.mark.parametrize("rules", ["squads", pytest.param("hit-wound-save", marks=pytest.mark.slow)])
def test_units_take_three_objectives_though_each_scores_only_one_point(rules):
    squads = [unit(3, name, cost=50) for name in ("First", "Second", "Third")]
    totals = against_an_idle_side(
        load_scenario(THREE_OBJECTIVES), rules, squads, [unit(wounds=9, **HELPLESS)]
    )
    assert totals == {"blue": 3, "orange": 0}


def held_by(tmp_path, holding, at="centre"):
    text = THREE_OBJECTIVES.read_text().replace("[[10, 24], centre, [38, 24]]", at)
    (path := tmp_path / "held.yaml").write_text(f"{text}holding:\n  - {{of: objective, {holding}}}\n")
    return load_scenario(path)


@pytest.mark.slow
def test_it_sends_those_whose_stat_counts_and_enough_to_outweigh_the_holders(tmp_path):
    scenario = held_by(tmp_path, "within: 3, most: control")
    ours = [unit(3, name, range=0, statline={"control": n}) for name, n in (("A", 0), ("B", 1), ("C", 1))]
    game = game_by(
        "hit-wound-save", ours, [lone(wounds=99, statline={"control": 4}, **HELPLESS)], scenario=scenario
    )
    players = {"blue": player_for(game.state, "blue", "normal"), "orange": Idle()}
    game.own_dice(False).stage({"orange-1": (24, 26.5)})
    while game.question:
        play(game.match, players[game.question.who])
    assert game.totals == {"blue": 1, "orange": 0}


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["squads", "skirmish"])
def test_it_climbs_to_an_objective_that_cannot_be_held_from_the_ground(tmp_path, rules):
    scenario, roof = (
        held_by(tmp_path, "within: 3, height: 1"),
        table(box("building", 21, 21, 27, 27, height=3)),
    )
    totals = against_an_idle_side(scenario, rules, [unit(range=0)], [lone(wounds=99, **HELPLESS)], roof)
    assert totals == {"blue": 1, "orange": 0}


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted({*rulebook_ids()} - {"skirmish", "squads"}))
def test_with_a_bundled_rulebook_and_its_forces_it_beats_random(name):
    scenario, rules = find_scenario("lantern-grab"), load_rulebook(name)
    forces, levels = forces_for(scenario, SIDES, rulebook=rules), {"blue": "normal", "orange": "random"}
    match = Match.start(scenario, forces=forces, seed=1, rulebook=rules, computers=levels, overrule=True)
    play_out(match)
    assert (match.state.clock.stage, match.score().winner) == ("over", "blue")


ODD_BOOKS = {
    "no attacks": {"actions": [{"action": "move"}], "attacks": {}},
    "no moves": {"actions": [{"action": "shoot", "attack": "fire"}]},
    "too many dice": {"attacks": {"fire": FIRE | {"dice": 900}}},
    "odds that change by the inch and the round": {
        "attacks": {
            "fire": {"dice": "round", "steps": [{"step": "hit", "needs": "range / 4 + target.moved"}]}
        }
    },
    "a test that always stops it": {
        "tests": {"nerve": {"needs": 7}},
        "effects": [{"effect": "freeze", "at": "activation", "test": "nerve", "failed": {"stop": True}}],
    },
    "shots in return, and overwatch by whole sides": {
        "attacks": {"fire": FIRE | {"strikes_back": "together"}},
        "turn": {"order": "sides", "activates": "model", "actions": 3},
        "behaviours": {"overwatch": True},
    },
}


@pytest.mark.parametrize("name", ODD_BOOKS)
def test_it_plays_a_round_by_an_odd_rulebook(name):
    game = game_by(book(**ODD_BOOKS[name]), [unit(wounds=9)], [unit(wounds=9)]).own_dice(False)
    play_out(game.do(Delegate("blue", "hard")).do(Delegate("orange", "easy")).match, most_turns=1)
    assert game.state.clock.turn == 2
