"""The computer at Urban War. How often it wins is for `tools/benchmark.py opponents` to say."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from battlemap.files.default_set_up import forces_for, layout_for
from battlemap.files.formats.scenarios import find_scenario, load_scenario
from battlemap.model.game.events import Moved
from battlemap.rules.engine.answer_commands import SetUpEverything
from battlemap.rules.match import Match
from battlemap.rules.play.activation import GiveOrder
from battlemap.rules.play.attacks import Attack
from battlemap.rules.play.harm import Report
from battlemap.rules.play.moving import Move
from battlemap.solo.player import Decision
from battlemap.solo.playing import decide, play, play_out
from battlemap.solo.registry import player_for
from tests.rules.games import Play, force
from tests.rules.harness import cut_down, urban_war
from tests.rules.rulesets.skirmish.test_quick_rules import box, table
from tests.solo.unopposed import unopposed

SIDES = ("blue", "orange")
LEVELS = ("random", "easy", "normal", "hard")


def small_game(scenario, blue, orange, seed=1, models=3, **more):
    forces = {side: cut_down(each, models) for side, each in forces_for(scenario, SIDES).items()}
    levels = {"blue": blue, "orange": orange}
    return Match.start(
        scenario, forces=forces, seed=seed, computers=levels, overrule=True, **{"quick_rules": True, **more}
    )


def staged(scenario, places, **more):
    """Each side has one model, and blue is to act."""
    game = Play(scenario, **{"blue": force(25), "orange": force(25), "quick_rules": True, **more}).set_up()
    return game.stage(places).give_turn_to("blue")


def wish(game, level="normal"):
    return decide(game.match, player_for(game.state, "blue", level))


def activation(game, level):
    """Plays one through, and gives its commands."""
    player, commands = player_for(game.state, "blue", level), []
    while not commands or game.state.clock.acting:
        commands.append(decide(game.match, player).command)
        play(game.match, player)
    return commands


@pytest.mark.slow
@pytest.mark.parametrize(
    ("number", "scenario"), list(enumerate(urban_war())), ids=lambda v: getattr(v, "id", "")
)
def test_every_scenario_is_played_to_its_end(number, scenario):
    match = small_game(scenario, LEVELS[2 + number % 2], LEVELS[number // 2 % 4], number, models=2)
    play_out(match)
    assert match.state.clock.stage == "over"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["pillage", "capture-the-flag", "sabotage", "juggernaut", "escape"])
def test_unopposed_it_does_all_that_the_mission_asks(name):
    scenario = find_scenario(name)
    done, asked, _ = unopposed(scenario, layout_for(scenario, {}), seed=1)
    assert done == asked > 0


def test_it_plays_a_scenario_that_it_has_never_seen_by_the_scoring_lines(tmp_path):
    (path := tmp_path / "hill.yaml").write_text(
        """format: battlemap-scenario/1
name: The Far Corner
table: 48x48
turns: 6
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
  - {id: prize, name: The prize, kind: scoring, shape: outline, outline: [[0, 20], [4, 20], [4, 24], [0, 24]]}
scoring:
  - {side: blue, each: prize, state: occupied, points: 500}
"""
    )
    forces = {"blue": force(25, range=0), "orange": force(25, range=0, move=0)}
    levels = {"blue": "normal", "orange": "easy"}
    match = Match.start(load_scenario(path), forces=forces, seed=1, quick_rules=True, computers=levels)
    play_out(match)
    assert match.score().totals["blue"] == 500


@pytest.mark.slow
def test_a_seed_always_gives_the_same_game():
    first, second = (small_game(find_scenario("sabotage"), "hard", "random") for _ in range(2))
    play_out(first), play_out(second)
    assert first.history == second.history


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize(
    ("name", "secret"),
    [("forward-observation", "hidden/orange"), ("salvage", "false-leads/orange"), ("bug-hunt", "devices")],
)
def test_a_secret_that_it_cannot_see_changes_nothing(name, secret, level):
    match = small_game(find_scenario(name), level, level)
    match.do(SetUpEverything())
    if match.question.who != "blue":
        match.do(GiveOrder(match.state.troops("orange")[0], "lock-fire"), overrule=True)
        play(match, player_for(match.state, "orange", "easy"))
    truth = match.state.facts[secret]
    lie = dict(zip(truth, [*truth.values()][::-1], strict=True)) if isinstance(truth, dict) else []
    assert lie != truth

    def retold(event):
        return event.but(values={secret: lie}) if secret in getattr(event, "values", ()) else event

    history = match.history
    twin = Match(history.but(seed=history.seed + 1, steps=[[*map(retold, step)] for step in history.steps]))
    assert twin.state.facts[secret] == lie
    first, second = (decide(each, player_for(each.view("blue"), "blue", level)) for each in (match, twin))
    assert (first.reason, vars(first.command)) == (second.reason, vars(second.command))


@pytest.mark.slow
def test_easy_shoots_the_nearest_and_normal_the_one_that_matters():
    places = {"blue-1": (24, 14), "orange-1": (24, 24), "orange-2": (26, 18)}
    game = staged("urban-war/assassination", places, orange=force(25, 25))

    def target(level):
        commands = activation(staged("urban-war/assassination", places, orange=force(25, 25)), level)
        flat = [each for command in commands for each in getattr(command, "commands", [command])]
        return next(each.target for each in flat if isinstance(each, Attack))

    assert game["orange-1"].leader
    assert (target("easy"), target("normal")) == ("orange-2", "orange-1")


def test_hard_shoots_and_then_steps_out_of_sight():
    wall = table(box("wall", 10, 12, 23, 12.5))
    game = staged(
        "vendetta", {"blue-1": (24, 11), "orange-1": (24, 28)}, layout=wall, orange=force(25, wounds=9)
    )
    assert [type(command) for command in activation(game, "hard")[:2]] == [Attack, Move]
    assert not game.match.sight("orange-1", "blue-1").clear


def test_it_keeps_behind_a_wall_and_out_of_an_open_lane():
    gun = force(25, weapons=[{"range": 48, "shots": 4}], move=0)
    screen = table(box("wall", 25, 8, 25.5, 40))
    game = staged(
        "breakthrough",
        {"blue-1": (25.25, 5), "orange-1": (4, 30)},
        layout=screen,
        blue=force(25, range=0),
        orange=gun,
    )
    activation(game, "normal")
    assert not game.match.sight("orange-1", "blue-1").clear


def test_a_model_that_dies_in_its_go_does_not_end_the_turn():
    game = staged("vendetta", {}, blue=force(25, 25)).do(GiveOrder("blue-1", "lock-fire"))
    game.do(Report("blue-1", "killed"))
    for _ in range(4):
        play(game.match, player_for(game.state, game.question.who, "normal"))
        if "blue-2" in game.state.clock.activations:
            break
    assert (game.state.clock.turn, "blue-2" in game.state.clock.activations) == (1, True)


def test_it_gives_its_reason_for_a_move():
    game = staged("pillage", {"blue-1": (3, 3), "orange-1": (45, 45)})
    assert wish(game).reason.startswith("Trooper (blue 1) hurries to fetch Loot marker 2")


def test_by_own_rules_it_announces_its_attack_and_waits_for_the_person():
    places = {"blue-1": (24, 14), "orange-1": (24, 24)}
    game = staged("vendetta", places, quick_rules=False, computers={"blue": "normal"})
    play_out(game.match)
    assert (game.question.who, game.question.what) == (
        "orange",
        "Trooper (blue 1) shoots at Trooper (orange 1)",
    )


def test_a_steered_move_pays_for_its_own_course_and_a_blocked_one_goes_the_shortest_way():
    terrain = table(box("rubble", 20, 11, 30, 12), box("wall", 30, 11, 40, 11.5))
    game = staged("vendetta", {"blue-1": (24, 10), "orange-1": (4, 44)}, layout=terrain)
    steered = Move("blue-1", (27, 13), rush=True, course=[(24, 13)])
    assert "Trooper (blue 1) rushes 7″ | with 1″ for difficult ground" in game.do(steered).log()
    game.match.undo()
    through_the_wall = replace(steered, to=(27, 10), course=[(32, 12)])
    (moved,) = (event for event in game.match.do(through_the_wall) if isinstance(event, Moved))
    assert moved.path == ((24, 10), (27, 10))


def test_a_move_of_no_length_is_never_made_since_it_could_be_made_for_ever():
    game = staged("vendetta", {"blue-1": (10, 10), "orange-1": (40, 40)})
    wishes = [Decision(Move("blue-1", to)) for to in ((10.004, 10), (11, 10))]
    assert decide(game.match, SimpleNamespace(decisions=lambda view: wishes)) == wishes[1]


def test_it_walks_out_of_an_alley_that_is_too_narrow_for_its_grid():
    """The base is 1.18″ across and the alley 1.3″, with its middle between two rows of the grid."""
    alley = table(box("wall", 18, 9.1, 30, 9.6, height=9), box("wall", 18, 10.9, 30, 11.4, height=9))
    game = staged("breakthrough", {"blue-1": (24, 10.25), "orange-1": (4, 44)}, layout=alley)
    activation(game, "normal")
    assert not 18.5 < game["blue-1"].at[0] < 29.5
