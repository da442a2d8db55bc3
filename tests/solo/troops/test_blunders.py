"""Small positions in which the computer has been seen to do something that no person would."""

import math
from itertools import combinations

import pytest

from battlemap.files.formats.scenarios import load_scenario
from battlemap.model.forces.force import Entry, Force
from battlemap.model.game.events import Moved
from battlemap.rules.engine.answer_commands import Answer, DoItForMe
from battlemap.rules.play.activation import Act, Forgo, GiveOrder
from battlemap.rules.play.attacks import Attack
from battlemap.rules.play.moving import Move
from battlemap.rules.scoring.goal_values import knowing, supposing
from battlemap.rules.special.urban_war.trackbursters import TRACKS_DESTROYED
from battlemap.solo.goals import bounty_on, goals_of
from battlemap.solo.playing import decide, play
from battlemap.solo.registry import player_for
from battlemap.solo.troops.setbacks import setbacks_of
from battlemap.solo.troops.units import units_of
from tests.rules.combat.rulebook_games import game_by, unit
from tests.rules.games import Play, force
from tests.rules.rulesets.skirmish.test_quick_rules import box, table
from tests.solo.troops.test_single_models import activation, staged, wish

either_level = pytest.mark.parametrize("level", ["normal", "hard"])
BASE = 30 / 25.4
STATUE = force(25, range=0, move=0)


def steps_of(commands):
    return [each for command in commands for each in getattr(command, "commands", [command])]


def does(commands, kind):
    return any(isinstance(each, kind) for each in steps_of(commands))


def on_to_turn(game, turn):
    class Skip:
        def carry_out(self, referee):
            referee.set_clock(turn=turn)

    return game.do(Skip())


@either_level
class TestAFirefight:
    def test_it_does_not_give_up_a_shot_for_a_short_rush(self, level):
        game = staged("three-sisters", {"blue-1": (24, 14), "orange-1": (34, 8)}, orange=force(25, move=0))
        assert does(activation(game, level), Attack)

    def test_it_tries_for_a_second_shot_before_it_ducks(self, level):
        game = staged(
            "vendetta",
            {"blue-1": (24, 11), "orange-1": (24, 22)},
            layout=table(box("wall", 10, 12, 23, 12.5, height=3)),
            blue=force(25, calibre=1, command=10),
            orange=force(25, wounds=9, weapons=[{"range": 24, "shots": 3}]),
        )
        kinds = [type(each) for each in steps_of(activation(game, level)) if type(each) is not GiveOrder]
        assert kinds[:3] == [Attack, Act, Attack]

    def test_it_stops_too_far_from_a_friend_for_one_death_to_panic_both(self, level):
        places = {"blue-1": (24, 6), "blue-2": (24, 14), "orange-1": (24, 34)}
        blue, orange = force(25, 25, range=0, command=5), force(25, move=0, range=36)
        game = staged("vendetta", places, blue=blue, orange=orange)
        game.do(Forgo("blue-2")).give_turn_to("blue")
        activation(game, level)
        assert game["blue-1"].at[1] > 8
        assert game.match.distance("blue-1", "blue-2") > 4

    def test_the_costliest_of_those_under_fire_goes_first(self, level):
        models = [Entry(name="Sapper", cost=25, traits=["grunt"]), Entry(name="Hero", cost=90, shoot=8)]
        places = {"blue-1": (18, 12), "blue-2": (30, 8), "orange-1": (24, 4)}
        # In Sabotage the game turns on the sapper, and `hard` rightly saves him first.
        game = staged("havoc" if level == "hard" else "sabotage", places, blue=Force(models=models))
        assert wish(game, level).reason.startswith("Hero")

    def test_nobody_goes_on_overwatch_with_no_enemy_left_to_move(self, level):
        wall = table(box("wall", 0, 24, 48, 24.5, height=9))
        game = staged(
            "vendetta", {"blue-1": (24, 10), "orange-1": (24, 40)}, layout=wall, blue=force(25, move=0)
        )
        assert wish(game, level).command == GiveOrder("blue-1", "overwatch")
        game.do(Answer("pass")).do(Forgo("orange-1"))
        assert wish(game, level).command == Forgo("blue-1")

    def test_of_two_like_targets_it_picks_the_one_whose_death_would_spread_panic(self, level):
        places = {"blue-1": (24, 14), "orange-1": (18, 22), "orange-2": (30, 22), "orange-3": (33, 25)}
        game = staged("pillage", places, blue=force(25, move=0), orange=force(25, 25, 25))
        assert steps_of([wish(game, level).command])[-1].target == "orange-2"


@either_level
def test_it_does_not_hide_while_its_friends_take_all_the_fire(level):
    """Alone, it would not trade one shot for three. But those three are going to be fired anyway."""
    wall = table(box("wall", 2, 12, 24, 12.5, height=3))
    orange = force(25, move=0, weapons=[{"range": 24, "shots": 3}])
    friends = {"blue-2": (30, 20), "blue-3": (18, 20), "blue-4": (24, 28)}
    places = {"blue-1": (19.5, 11), "orange-1": (24, 22), **friends}
    game = staged("vendetta", places, layout=wall, blue=force(25, 25, 25, 25), orange=orange)
    for friend in friends:
        game.do(Forgo(friend)).give_turn_to("blue")
    assert does(activation(game, level), Attack)


def test_hard_does_not_take_a_slit_for_a_wall():
    """The gap is a tenth of an inch wide, which the map of heights cannot show."""
    walls = table(box("wall", 0, 12, 23.95, 12.5, height=3), box("wall", 24.05, 12, 48, 12.5, height=3))
    orange = force(25, move=0, weapons=[{"range": 24, "shots": 3}])
    places = {"blue-1": (24, 8), "orange-1": (24, 22)}
    game = staged("vendetta", places, layout=walls, blue=force(25, range=0), orange=orange)
    assert game.match.sight("orange-1", "blue-1").clear
    activation(game, "hard")
    assert not game.match.sight("orange-1", "blue-1").clear


def test_hard_steps_out_shoots_and_steps_back():
    wall = table(box("wall", 2, 12, 24, 12.5, height=3))
    orange = force(25, wounds=9, move=0, weapons=[{"range": 24, "shots": 3}])
    game = staged("vendetta", {"blue-1": (22.5, 11), "orange-1": (24, 22)}, layout=wall, orange=orange)
    assert [type(command) for command in activation(game, "hard")[:3]] == [Move, Attack, Move]
    assert not game.match.sight("orange-1", "blue-1").clear


def test_a_hit_is_worth_the_test_that_it_causes():
    """Command 7 on a d10 fails 3 times in 10. In the other rulebook each hit pins."""
    state = staged("vendetta", {}).state
    assert setbacks_of(units_of(state, state.troops("orange"))[0]).if_hit == pytest.approx(0.3)
    state = game_by("orders-from-a-bag", [unit()], [unit()]).state
    assert setbacks_of(units_of(state, state.troops("orange"))[0]).if_hit > 0


@either_level
class TestAMission:
    def test_the_target_is_deployed_out_of_sight_of_guns_that_are_still_to_come(self, level):
        screen = table(box("wall", 24, 24, 33, 24.5, height=9), box("wall", 23.5, 24, 24, 31, height=9))
        game = Play("urban-war/assassination", force(*[25] * 7), force(50), layout=screen, quick_rules=True)
        while game.question.kind != "place":
            game.do(Answer("north") if any(c.id == "north" for c in game.question.choices) else DoItForMe())
        play(game.match, player_for(game.state, "orange", level))
        west, south, east, north = next(z for z in game.state.scene.map.zones if z.id == "blue").region.bounds
        game.set_up()
        for share in (0.1, 0.3, 0.5, 0.7, 0.9):
            game.stage({"blue-1": (west + share * (east - west), south + share * (north - south))})
            assert not game.match.sight("blue-1", "orange-1").clear

    def test_a_last_model_makes_for_the_exit_and_does_not_charge(self, level):
        places = {"blue-1": (24, 41), "orange-1": (29, 39)}
        game = staged("killing-jar", places, blue=force(30, fight=7, range=0), orange=force(150, range=0))
        activation(on_to_turn(game, 8), level)
        assert game["blue-1"].state == "exited"

    def test_one_with_time_to_spare_shoots_on_its_way_to_the_exit(self, level):
        game = staged("breakthrough", {"blue-1": (24, 20), "orange-1": (32, 28)})
        assert does(activation(on_to_turn(game, 2), level), Attack)

    def test_a_guard_that_stands_in_the_attackers_way_is_at_its_post(self, level):
        game = Play(
            "havoc", force(25, traits=["grunt"], range=0), force(25, range=0), quick_rules=True
        ).set_up()
        first, *others = game.state.markers("objective")
        game.stage({each.id: {"marks": ["destroyed"]} for each in others})
        east, north = first.at
        game.stage({"orange-1": (east, north - 12), "blue-1": (east, north - 23)}).give_turn_to("orange")
        reason = decide(game.match, player_for(game.state, "orange", level)).reason
        assert "waits to stop any attempt to set a charge" in reason

    def test_only_one_sapper_goes_up_to_the_charge(self, level):
        game = Play("havoc", force(25, 25, traits=["grunt"]), STATUE, quick_rules=True).set_up()
        first, *others = game.state.markers("objective")
        game.stage({each.id: {"marks": ["destroyed"]} for each in others})
        (east, north), touch = first.at, first.diameter / 2 + BASE / 2
        game.stage({"blue-1": (east, north - touch), "blue-2": (east - 6, north), "orange-1": (1, 1)})
        game.give_turn_to("blue").do(Forgo("blue-1")).give_turn_to("blue")
        assert "set a charge" not in wish(game, level).reason

    def test_it_does_not_walk_through_a_minefield(self, level, tmp_path):
        (path := tmp_path / "mines.yaml").write_text(MINES)
        game = staged(load_scenario(path), {"blue-1": (24, 19), "orange-1": (46, 46)}, orange=STATUE)
        activation(game, level)
        assert game["blue-1"].state == "table"
        assert any(isinstance(event, Moved) for step in game.match.steps() for event in step)


MINES = """format: battlemap-scenario/1
name: Mines
table: 48x48
turns: 6
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
  - {id: mines, name: Mines, kind: scoring, shape: box, at: [24, 22], size: 4x2}
  - {id: prize, name: The prize, kind: scoring, shape: box, at: [24, 36], size: 4x4}
triggers:
  - {name: A mine, moment: enters, place: mines, then: {do: kill}}
scoring:
  - {side: blue, each: prize, state: occupied, points: 50}
"""


def test_stashes_go_far_from_every_edge_while_edges_are_still_to_be_chosen(tmp_path):
    (path := tmp_path / "stashes.yaml").write_text(STASHES)
    game = Play(load_scenario(path), quick_rules=True)
    while game.question.kind != "place":
        game.do(DoItForMe())
    play(game.match, player_for(game.state, game.question.who, "normal"))
    assert math.dist(game.state.markers("loot")[0].at, (24, 24)) < 6


STASHES = """format: battlemap-scenario/1
name: Stashes
table: 48x48
turns: 6
options: [{id: edge, effect: turn, choices: [south, east, north, west]}]
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
  - {id: inner, kind: placement, shape: inset, margin: 6}
markers: [{kind: loot, count: 2}]
setup:
  - {step: place, what: loot, into: inner, by: blue}
  - {step: choose, option: edge, by: orange}
  - {step: deploy, into: [blue, orange], first: blue}
scoring: [{each: loot, inside: own, points: 40}]
"""


def test_the_last_track_is_left_while_stopping_the_vehicle_would_lose_the_game():
    def purposes(game):
        return [goal.purpose for goal in goals_of(knowing(game.state, TRACKS_DESTROYED, 1), "blue")]

    game = Play("juggernaut", force(120, 90, 90), quick_rules=True).set_up()
    assert purposes(game) == ["wreck the right track"]
    assert purposes(game.stage({"blue-1": {"state": "killed"}})) == []


def test_a_flag_that_it_has_no_time_to_bring_home_is_still_taken_from_the_enemy():
    game = staged("capture-the-flag", {"orange-1": (2, 24)}, orange=STATUE)
    (flag,) = (each for each in game.state.markers("flag") if each.side == "orange")
    activation(on_to_turn(game.stage({"blue-1": (flag.at[0], flag.at[1] - 3)}), 7), "normal")
    assert game[flag.id].carriers == ("blue-1",)


@either_level
def test_a_defender_is_not_routed_while_that_would_lose_the_game(level):
    """Blue would have 100 for the kill, and orange 100 for its survivor and 20 for blue's dead."""
    places = {"blue-1": (24, 36), "blue-2": (4, 4), "orange-1": (30, 36), "orange-2": (46, 10)}
    orange = force(100, 100, range=0, move=0, command=3)
    game = staged("breakthrough", places, blue=force(60, 10), orange=orange)
    assert not does(activation(on_to_turn(game.stage({"blue-2": {"state": "killed"}}), 2), level), Attack)


@either_level
def test_a_fast_model_with_a_pistol_dashes_for_its_exit_under_fire(level):
    """`hard` lets the enemy move first, while it is out of range."""
    places = {"blue-1": (24, 8), "orange-1": (20, 42), "orange-2": (28, 42), "orange-3": (36, 42)}
    game = staged("breakthrough", places, blue=force(55, move=8, range=12), orange=force(25, 25, 25))
    enemy = player_for(game.state, "orange", "normal")
    while game.state.clock.turn == 1:
        activation(game, level) if game.question.who == "blue" else play(game.match, enemy)
    assert game["blue-1"].at[1] > 20


@either_level
def test_sentries_do_not_huddle_behind_one_wall_before_the_attacker_has_picked_an_edge(level):
    game = Play("sabotage", force(*[25] * 5), force(25, 25, 25), quick_rules=True)
    player = player_for(game.state, "orange", level)
    while not any(choice.id == "north" for choice in game.question.choices):
        play(game.match, player) if game.question.who == "orange" else game.do(DoItForMe())
    sentries = [model.id for model in game.state.troops("orange")]
    assert all(game.match.distance(*pair) > 4 for pair in combinations(sentries, 2))
    norths = [game[sentry].at[1] for sentry in sentries]
    assert min(norths) < 24 < max(norths)


@either_level
def test_nobody_is_deployed_on_a_crate_in_the_belief_that_it_is_behind_it(level):
    """It is low enough to step on to, so the grid has it as part of the ground."""
    crate = table(box("crate", 22.5, 22.5, 25.5, 25.5, height=1))
    game = Play("urban-war/assassination", force(25, range=0), force(50), layout=crate, quick_rules=True)
    while game.question.kind != "place":
        game.do(DoItForMe())
    play(game.match, player_for(game.state, "orange", level))
    assert game["orange-1"].level == 0


@either_level
def test_the_target_does_not_go_towards_the_assassins_for_a_shot_next_turn(level):
    walls = table(box("wall", 2, 14, 27, 15, height=3))
    blue, orange = force(60, 60, move=0, range=12), force(60, 25, 25, shoot=6)
    places = {"blue-1": (20, 4), "blue-2": (16, 4), "orange-1": (25, 20.5)}
    places |= {"orange-2": (4, 46), "orange-3": (44, 46)}
    game = staged("urban-war/assassination", places, layout=walls, blue=blue, orange=orange)
    for other in ("orange-2", "orange-3"):
        game.give_turn_to("orange").do(Forgo(other))
    play(game.give_turn_to("orange").match, player_for(game.state, "orange", level))
    assert game["orange-1"].at[1] >= 20.5


@either_level
def test_an_escort_sets_out_in_time_for_a_walk_since_it_cannot_rush(level):
    """The north edge is over 21 inches off, and it has six moves of 4 left."""
    places = {"blue-1": (24, 4), "orange-1": (22, 26), "target": (22, 24.82)}
    game = staged("kidnapping", places, blue=force(25, move=0, range=36), orange=force(25, range=0))
    on_to_turn(game.stage({"target": {"carriers": ["orange-1"]}}), 3).give_turn_to("orange")
    play(game.match, player_for(game.state, "orange", level))
    assert game["orange-1"].at[1] > 28


def test_each_loss_in_a_turn_makes_the_next_dearer_until_the_check_is_due():
    """The check is at 100 points, and fails 3 times in 10. The game is worth two armies, or 400."""
    state = Play("the-last-fortress", blue=force(50, 50, 50, 50), orange=force(25)).set_up().state
    bounties = []
    for model in state.force("blue")[:3]:
        bounties.append(bounty_on(state, [model], "blue"))
        state = supposing(state, model, state="killed", deaths=1, died_in=state.clock.turn)
    assert bounties == pytest.approx([-400 * 0.3 / 4, -400 * 0.3, 0])
