from itertools import combinations

import pytest
import shapely

from battlemap.files.default_set_up import forces_for, layout_for
from battlemap.files.formats.scenarios import bundled_scenarios, find_scenario
from battlemap.geometry.ranges import distance, overlaps
from battlemap.model.game.history import History
from battlemap.rules.engine.answer_commands import Answer, DoItForMe, SetUpEverything
from battlemap.rules.match import Match
from battlemap.rules.setup.steps import TERRAIN_READY
from tests.rules.games import Play, force
from tests.rules.setting_up import RADIUS, army, changed, questions, refusal, table_with, until

URBAN_WAR = [scenario for scenario in bundled_scenarios() if scenario.system == "urban-war"]
HELD_BACK = {"urban-war/flank-march", "urban-war/sabotage", "urban-war/havoc"}


def short(value):
    return getattr(value, "id", None) or "-".join(value.values())


def each_option(scenario):
    yield {}
    for option in scenario.options:
        yield from ({option.id: choice.id} for choice in option.choices[1:])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scenario", "options"), [(s, options) for s in URBAN_WAR for options in each_option(s)], ids=short
)
def test_every_scenario_sets_up_under_every_option(scenario, options):
    play = Play(scenario, options=options).do(SetUpEverything()).until_activation()
    state = play.state
    assert state.clock.turn == 1
    waiting = {token.side for token in state.aside.values() if token.state == "reserve"}
    assert waiting <= (
        {"orange"} if scenario.id in HELD_BACK else {"blue"} if "drop" in scenario.id else set()
    )
    for model in state.troops():
        zones = [z for z in state.scene.deployment.zones if (z.side, z.kind) == (model.side, "deployment")]
        assert not zones or any(zone.contains(model.figure) for zone in zones)


@pytest.mark.slow
@pytest.mark.parametrize("scenario", URBAN_WAR, ids=short)
def test_the_sample_forces_set_up_among_terrain_and_the_game_reloads(scenario):
    forces = forces_for(scenario, ("blue", "orange"))
    match = Match.start(scenario, forces=forces, layout=layout_for(scenario, {}), seed=5)
    match.do(SetUpEverything())
    state = match.state
    assert not any(overlaps(a.figure, b.figure) for a, b in combinations(state.models, 2))
    assert all(state.scene.field.open_ground.fits(model.figure) for model in state.troops())
    assert not [event for event in match.log() if "no room" in event.detail]
    again = Match(History.model_validate_json(match.history.model_dump_json())).state
    assert (again.things, again.scene.pieces) == (state.things, state.scene.pieces)


def test_the_terrain_question_says_what_the_scenario_wants():
    question = Play("killing-jar").question
    assert [choice.id for choice in question.choices] == [TERRAIN_READY]
    assert "Terrain is light" in question.detail


def roll_off(name, *rolls, **more):
    return Play(name, own_dice=True, **more).answer(TERRAIN_READY).roll(*rolls)


def test_a_roll_off_says_what_it_is_for_and_a_tie_is_rolled_again():
    play = roll_off("pillage", 4, 4)
    assert play.question.what == "Blue rolls again for the choice of quarter and who deploys first"
    assert play.roll(2, 3).question.what == "Orange, pick your quarter"


@pytest.mark.parametrize(
    ("name", "label", "inside"),
    [
        ("breakthrough", "West", (2, 24)),
        ("breakthrough", "South", (24, 2)),
        ("pillage", "South-east", (46, 2)),
    ],
)
def test_orange_picks_its_own_ground_although_the_option_is_blues(name, label, inside):
    play = roll_off(name, 1, 9)
    play.answer(next(choice.id for choice in play.question.choices if choice.label == label))
    orange = next(zone for zone in play.state.scene.deployment.zones if zone.side == "orange")
    assert orange.region.contains(shapely.Point(inside))


def test_the_labels_hold_when_the_game_began_with_the_map_turned():
    play = roll_off("breakthrough", 1, 9, options={"edge": "east"})
    assert {c.id: c.label for c in play.question.choices} == {
        "south": "North",
        "east": "West",
        "north": "South",
        "west": "East",
    }


@pytest.mark.parametrize(("roll", "count"), [(1, 3), (3, 3), (4, 4), (7, 4), (8, 5), (10, 5)])
def test_a_roll_settles_how_many_objectives_wait_off_the_table(roll, count):
    play = Play("domination", own_dice=True).answer(TERRAIN_READY).roll(roll, 9, 1)
    assert len(play.question.about) == count
    assert not play.state.things
    assert not play.state.scene.deployment.markers


def test_objectives_are_placed_in_turn_apart_from_edge_to_edge_and_stay_when_the_map_turns():
    play = Play("domination", own_dice=True).answer(TERRAIN_READY).roll(1, 2, 9)
    assert play.question.who == "orange"
    assert "Objective area" in refusal(play, "objective-1", (12.5, 20))
    play.answer("objective-1", at=(14, 20))
    assert play.question.who == "blue"
    assert "too close" in refusal(play, "objective-2", (22 + 2 * RADIUS - 0.01, 20))
    play.answer("objective-2", at=(22 + 2 * RADIUS, 20)).do(DoItForMe()).roll(9, 1).answer("east")
    assert play["objective-1"].at == play.state.scene.deployment.markers[0].at == (14, 20)


def test_markers_with_no_room_are_discarded():
    salvage = find_scenario("salvage")
    steps = [step.but(apart=60) if step.step == "place" else step for step in salvage.setup]
    play = Play(salvage.but(setup=steps)).set_up()
    assert len(play.state.markers("loot", anywhere=True)) == 1
    assert any("is discarded" in line for line in play.log())


def test_each_side_places_its_own_face_down_markers():
    play = until(Play("salvage"), "places a loot")
    assert {play[key].side for key in play.question.about} == {play.question.who}


def test_a_fortification_takes_its_zone_and_its_flag_with_it():
    play = roll_off("capture-the-flag", 9, 1).answer("south")
    assert not play.state.scene.pieces
    assert not play.state.markers("flag")
    assert "must be in" in refusal(play, "blue-fortification", (10, 4.5))
    play.answer("blue-fortification", at=(10, 3), facing=90)
    (piece,), (flag,) = play.state.scene.pieces, play.state.markers("flag")
    zone = next(zone for zone in play.state.scene.deployment.zones if zone.id == "blue-fort")
    assert piece.region.bounds == zone.region.bounds == (8, 0, 12, 6)
    assert (flag.at, flag.side, play.state.models) == ((10, 3), "blue", [])


def test_an_objective_room_takes_the_sentries_zone_with_it():
    play = until(Play("recon"), "places an objective")
    assert "All of it" in refusal(play, "objective-1", (5, 31))
    play.answer("objective-1", at=(4, 32))
    assert "0.5″ too close" in refusal(play, "objective-2", (13.5, 32))
    play.answer("objective-2", at=(14, 32)).answer("objective-3", at=(24, 32))
    assert play.state.scene.pieces[0].region.bounds == (2, 30, 6, 34)
    assert "Sentries" in refusal(play, "orange-3", (38, 33))
    assert not refusal(play, "orange-3", (2, 26))


def test_what_is_not_yet_placed_turns_with_the_map():
    play = until(Play("juggernaut"), "pick your edge").answer("north")
    assert (play["trol"].at, play["trol"].facing, play["trol"].from_scenario) == ((24, 4.5), 90, True)


def test_what_was_placed_before_the_choice_stays():
    juggernaut = find_scenario("juggernaut")
    terrain, choose, place, *rest = juggernaut.setup
    play = until(Play(juggernaut.but(setup=[terrain, place, choose, *rest])), "pick your").answer("north")
    assert (play["trol"].at, play["trol"].facing) == ((24, 43.5), 270)
    assert play.state.scene.deployment.vehicles[0].figure == play["trol"].figure


def test_the_defender_parks_the_escape_vehicle_near_the_middle_of_its_edge():
    play = until(Play("escape"), "places the escape vehicle")
    assert "vehicle" not in play.state.things
    assert "Vehicle area" in refusal(play, "vehicle", (24, 40))
    assert play.answer("vehicle", at=(28, 45)).state.scene.deployment.vehicles[0].figure.at == (28, 45)


def test_a_marker_is_nudged_off_impassable_terrain():
    play = Play("pillage", layout=table_with("wreck", 20, 23, 28, 27)).answer(TERRAIN_READY)
    assert play["loot-1"].at == pytest.approx((24, 23 - RADIUS), abs=0.01)


def test_civilians_scatter_by_typed_dice_and_again_if_they_land_near_an_edge():
    layout = table_with("wreck", 23, 30, 29, 36)
    play = Play("search-and-rescue", own_dice=True, layout=layout).answer(TERRAIN_READY)
    assert "civilian-1" not in play.roll(0, 18).state.things
    assert play.roll(180, 17)["civilian-1"].at == pytest.approx((7, 24))
    assert play.roll(90, 9)["civilian-2"].at == pytest.approx((23 - RADIUS, 33), abs=0.01)
    assert [m.label for m in play.set_up().state.markers("civilian")] == [str(n) for n in range(1, 11)]


def test_the_winner_says_who_deploys_first_and_the_sides_then_alternate():
    play = roll_off("breakthrough", 9, 1, orange=force(60)).answer("south")
    assert play.question.what == "Blue, say who deploys first"
    order = []
    play.answer("orange")
    while play.question.kind == "place":
        order.append(play.question.who)
        play.do(DoItForMe())
    assert order == ["orange", "blue", "blue", "blue"]


def test_the_leader_deploys_first_and_then_a_bodyguard_within_its_points():
    play = until(Play("urban-war/assassination", orange=force(60, 50, 35, 25)), "its leader")
    assert play.question.about == ("orange-1",)
    play.answer("orange-1", at=(22, 24)).answer("orange-2", at=(24, 24))
    assert play.question.about == ("orange-4",)
    play.answer("stop").set_up()
    assert [m.id for m in play.state.troops() if "bodyguard" in m.traits] == ["orange-2"]
    assert play["orange-4"].at[1] > 42


def test_kidnapping_goes_in_its_printed_order():
    assert questions(Play("kidnapping")) == [
        "Lay out the terrain",
        "Orange places the target",
        "Orange deploys its captors",
        "Orange, pick your edge to leave by",
        "Blue deploys a model",
        "Orange deploys its captors",
        "Orange deploys a model",
    ]


def test_the_first_captor_cannot_be_skipped_and_zones_fill_evenly():
    play = until(Play("kidnapping"), "captors")
    assert not play.question.choices
    until(play, "Blue deploys").answer("blue-1", at=(24, 3))
    assert play.question.zones == ("left", "right")
    assert "fill evenly" in refusal(play, "blue-2", (28, 3))


def test_a_weapon_team_deploys_together_in_one_go():
    team = army({"unit": "Mortar", "count": 2}, {})
    play = (
        roll_off("breakthrough", 9, 1, blue=team).answer("south").answer("blue").answer("blue-1", at=(9, 4))
    )
    assert (play.question.who, play.question.about) == ("blue", ("blue-2",))
    assert "within 2″" in refusal(play, "blue-2", (13, 4))
    assert play.answer("blue-2", at=(11, 4)).question.who == "orange"


def test_models_deployed_apart_keep_their_distance():
    play = Play(changed("breakthrough", setup=[{"step": "deploy", "apart": 9}])).set_up()
    assert all(distance(a.figure, b.figure) >= 8.999 for a, b in combinations(play.state.troops("blue"), 2))


def test_a_zone_too_small_for_a_model_does_not_stick_the_game():
    play = Play("breakthrough", blue=army({"base": "250mm"})).set_up()
    assert play["blue-1"].state == "table"
    assert any("as near as it fits" in line for line in play.log())


@pytest.mark.parametrize("count", [1, 3, 4])
def test_any_number_of_sides_can_set_up(count):
    corners = {"blue": "south-west", "orange": "north-east", "green": "north-west", "purple": "south-east"}
    sides = list(corners)[:count]
    scenario = changed(
        "vendetta",
        sides=[{"side": side} for side in sides],
        zones=[{"id": s, "side": s, "shape": "corner", "corner": corners[s], "size": "9x9"} for s in sides],
        setup=[{"step": "roll-off", "dice": "d6"}, {"step": "deploy", "first": "chosen"}],
        rules=[],
    )
    match = Match.start(scenario, forces=dict.fromkeys(sides, force(40, 30)), seed=2)
    match.do(SetUpEverything())
    placed = [event.side for event in match.log() if event.text.endswith("is placed")]
    assert placed[:count] == placed[count:]
    assert set(placed) == set(sides)


def test_the_referee_spreads_a_force_out_behind_cover():
    layout = table_with("wall", 4, 5, 44, 5.25)
    blue = Play("breakthrough", layout=layout).set_up().state.troops("blue")
    assert all(5 - RADIUS - 1 <= model.at[1] < 5 for model in blue)
    assert all(distance(a.figure, b.figure) > 2 for a, b in combinations(blue, 2))


def test_the_players_set_up_a_rule_that_the_referee_does_not_know():
    rule = {"rule": "mines", "name": "Mines", "text": "Lay three."}
    play = Play(changed("breakthrough", rules=[rule], setup=[{"step": "rule", "rule": "mines"}]))
    assert play.question.detail == "Lay three."
    assert play.match.check(Answer("done"))
