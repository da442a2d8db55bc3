import math

import pytest

from battlemap import sample_forces
from battlemap.files.formats.scenarios import find_scenario
from battlemap.geometry.ranges import distance, overlaps
from battlemap.model.layout import Layout
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.rules.engine.answer_commands import Answer, DoItForMe
from battlemap.rules.match import Match
from battlemap.rules.rulesets.fleet.sailing import Sail
from battlemap.solo.goals import worth_of
from battlemap.solo.playing import decide, play, play_out
from battlemap.solo.registry import player_for
from tests.rules.rulesets.fleet.sea import BROADSIDE, ISLAND, TURRET, at_sea, ships

ONE, FOE = "blue-1", "orange-1"
OPEN_SEA = Layout(table=Table(width=72, depth=48, surface="sea"))


def activation(game, level="normal"):
    player = player_for(game.match.view("blue"), "blue", level)
    play(game.match, player)
    while game.state.clock.acting and game.question.who == "blue":
        play(game.match, player)
    return game


def test_it_turns_to_bring_a_broadside_to_bear_and_says_why():
    game = activation(at_sea({ONE: (10, 24, 0), FOE: (24, 24, 90)}, ships(guns=[BROADSIDE])))
    assert any("Broadside of" in line for line in game.log())
    assert any("bringing guns to bear" in line for line in game.log())


@pytest.mark.slow
def test_it_sails_round_an_island_to_its_exit():
    big = ships(traits=["naval", "large"])
    game = at_sea(
        {ONE: (24, 24, 0), FOE: (4, 44, 180)}, big, terrain=[ISLAND], mission="running-the-gauntlet"
    )
    while game.question and game.state.clock.turn <= 8:
        activation(game.give_turn_to("blue")).next_turn()
    assert game[ONE].state == "exited"


def test_hard_closes_to_take_an_undefended_prize():
    game = at_sea({ONE: (10, 24, 0), FOE: (22, 24, 90)}, orange=ships(ap=0, aa=0))
    assert activation(game, "hard")[FOE].state == "prize"


def test_a_secret_that_it_cannot_see_does_not_change_its_decision():
    def game_with_target(index):
        scenario = find_scenario("dystopian-wars/assassination")
        match = Match.start(scenario, forces={"blue": ships(2), "orange": ships(2)}, seed=1, quick_rules=True)
        while match.state.clock.stage == "set-up":
            asked = match.state.question
            match.do(Answer(asked.choices[index].id) if asked.is_secret else DoItForMe())
        return match

    first, second = game_with_target(0), game_with_target(1)
    assert first.view("blue") != second.view("blue")
    assert first.question.who == "orange"
    chosen = [decide(match, player_for(match.view("orange"), "orange", "hard")) for match in (first, second)]
    assert chosen[0] == chosen[1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mission", "levels"),
    [("escape-to-base", ["easy", "normal"]), ("vigorous-diplomacy", ["random", "easy", "normal", "hard"])],
)
def test_every_level_plays_a_mission_to_its_end_with_no_hull_on_another(mission, levels):
    scenario = find_scenario(f"dystopian-wars/{mission}")
    forces = sample_forces(scenario)
    match = Match.start(
        scenario, forces=forces, seed=3, quick_rules=True, computers=dict(zip(forces, levels, strict=False))
    )
    play_out(match)
    assert match.state.clock.stage == "over"
    assert not any(overlaps(a.figure, b.figure) for a in match.models for b in match.models if a.id < b.id)


def test_a_convoy_is_deployed_facing_its_exit_and_its_transports_make_for_it():
    scenario, forces = find_scenario("dystopian-wars/convoy-duty"), {"blue": ships(), "orange": ships()}
    match = Match.start(scenario, forces=forces, seed=1, quick_rules=True)
    while match.state.clock.turn < 2:
        who = match.question.who
        play(match, player_for(match.view(who), who, "normal"))
    assert any(event.text.endswith("under orders to get off the table") for event in match.log())
    assert all(model.at[0] > 40 for model in match.models if "transport" in model.traits)


def test_forts_that_decide_the_game_are_deployed_out_of_range():
    fort = ships(traits=["fortification"]).models[0].but(move=0, unit="", count=3)
    forces = {"blue": ships(), "orange": ships().but(models=(fort,))}
    match = Match.start(find_scenario("stronghold-attack"), forces=forces, seed=1, quick_rules=True)
    while match.state.clock.stage == "set-up":
        who = match.question.who
        play(match, player_for(match.view(who), who, "normal"))
    [enemy] = match.state.troops("blue")
    assert all(math.dist(each.at, enemy.at) > 40 for each in match.state.troops("orange"))  # Guns reach 32″.


@pytest.mark.parametrize(("damage", "closes"), [(0, True), (3, False)])
def test_a_crippled_ship_turns_away_where_a_sound_one_closes(damage, closes):
    game = at_sea({ONE: (20, 24, 90), FOE: (44, 24, 180)}).stage({ONE: {"damage": damage}})
    assert (math.dist(activation(game)[ONE].at, (44, 24)) < 24) == closes
    assert any("too badly hurt" in line for line in game.log()) != closes


def test_a_long_hull_that_has_nosed_up_to_an_island_gets_round_it():
    slow = ships(traits=["naval", "large"]).models[0].but(base="rect:5.5x1.5", move=5)
    island = Piece(kind="island", outline=[(66, 16), (70, 16), (70, 28), (66, 28)])
    places, blue = {ONE: (63, 24, 0), FOE: (4, 44, 180)}, ships().but(models=(slow,))
    game = at_sea(places, blue, terrain=[island], mission="running-the-gauntlet")
    while game.question and game.state.clock.turn <= 5:
        activation(game.give_turn_to("blue")).next_turn()
    assert game[ONE].state == "exited"


def test_the_verdict_alone_makes_a_fort_worth_far_more_than_its_cost():
    forts = ships(3, traits=["fortification"])
    game = at_sea({ONE: (10, 10, 0)}, orange=forts, mission="stronghold-attack")
    # Its cost, and a third of the way to a win that is worth twice the least army, of 100 points.
    assert worth_of(game.state, game[FOE], "blue") == pytest.approx(50 + 200 / 3)


def test_platforms_are_placed_beyond_a_first_landing_from_any_zone_that_may_be_rolled():
    scenario, forces = find_scenario("fields-of-blood"), {"blue": ships(), "orange": ships()}
    match = Match.start(scenario, forces=forces, layout=OPEN_SEA, seed=1, quick_rules=True)
    while len(match.state.markers("platform")) < 5:
        who = match.question.who
        play(match, player_for(match.view(who), who, "normal"))
    homes = [zone for way in ("edges", "corners") for zone in scenario.deployment({"zones": way}).zones]
    assert (
        min(distance(p.figure, home.region) for p in match.state.markers("platform") for home in homes) > 12
    )


def test_hard_fires_on_the_one_of_two_like_ships_that_has_yet_to_act():
    pair = ships().but(models=(ships().models[0].but(unit="", count=2),))
    places = {ONE: (30, 24, 0), FOE: (40, 29, 0), "orange-2": (40, 19, 0)}
    for idle, fresh in ((FOE, "orange 2"), ("orange-2", "orange 1")):
        game = at_sea(places, ships(guns=[TURRET], ap=0), pair).give_turn_to("orange")
        game.do(Sail.staying(game[idle])).give_turn_to("blue")
        assert any(f"fires at Cruiser ({fresh})" in line for line in activation(game, "hard").log())


def test_a_ship_that_must_get_through_waits_for_its_screen_to_clear_the_way():
    big, screen = ships(traits=["naval", "large"]).models[0], ships().models[0].but(unit="Screen")
    places = {ONE: (30, 24, 0), "blue-2": (38, 24, 90), FOE: (4, 44, 180)}
    game = activation(at_sea(places, ships().but(models=(big, screen)), mission="running-the-gauntlet"))
    assert game[ONE].at == (30, 24) and game["blue-2"].at != (38, 24)
