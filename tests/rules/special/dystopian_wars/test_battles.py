"""The missions that are won on victory points alone, and the rules that many missions share."""

import pytest

from battlemap.rules.engine.answer_commands import Answer
from battlemap.rules.play.activation import Act, offers_to
from battlemap.rules.play.attacks import strikes_of
from battlemap.rules.play.harm import Report
from tests.rules.endings import length_of
from tests.rules.setting_up import until
from tests.rules.special.dystopian_wars.fleets import Mission, fleet, ship


@pytest.mark.parametrize(
    ("fate", "points"),
    [
        ({"damage": 1}, 0),
        ({"damage": 2}, 50),
        ({"state": "killed"}, 100),
        ({"state": "prize", "damage": 3}, 200),
    ],
)
def test_normal_victory_points_are_half_for_half_damage_and_double_for_a_prize(fate, points):
    assert Mission("meeting-engagement").set_up().put(orange_1=fate).totals == {"blue": points, "orange": 0}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "turns"),
    [("meeting-engagement", 4), ("assassination", 4), ("battlefield-supremacy", 4), ("stronghold-attack", 6)],
)
def test_a_battle_lasts_its_turns(name, turns):
    assert length_of(Mission(name)) == turns


@pytest.mark.parametrize("name", ["meeting-engagement", "assassination", "battlefield-supremacy"])
def test_a_battle_ends_with_the_turn_in_which_a_force_is_gone(name):
    game = Mission(name).set_up().put(orange_1="killed", orange_2="prize")
    assert not game.ends()
    assert game.put(orange_3="killed").state.clock.stage == "play"
    assert game.ends()


def test_the_target_is_secret_and_worth_double_and_the_defender_goes_first():
    game = until(Mission("assassination"), "picks target")
    assert len(game.state.troops()) == 6
    game.answer("1").set_up()
    assert game.state.clock.initiative[0] == "orange"
    assert not any("targets" in fact for fact in game.match.view("orange").facts)
    assert game.put(orange_1={"damage": 2}).match.score("blue").totals["blue"] == 50
    assert game.put(orange_1="prize").totals["blue"] == 400
    assert game.put(orange_1="killed", orange_2="killed").totals["blue"] == 230


def test_in_the_other_variant_both_sides_pick_a_target():
    game = until(Mission("assassination", {"variant": "two-targets"}), "picks target").say(1, 2).set_up()
    assert game.put(orange_1="killed", blue_2="killed").totals == {"blue": 200, "orange": 60}


def test_a_square_is_worth_100_to_the_only_unbroken_models_whose_centres_are_in_it():
    game = Mission("battlefield-supremacy").set_up()
    game.put(
        blue_1=(23.5, 5),
        blue_2=(30, 30),
        blue_3=(24, 40),
        orange_1=(40, 40),
        orange_2=(60, 5),
        orange_3=(60, 9),
    )
    assert game.totals == {"blue": 200, "orange": 100}
    assert game.put(orange_1={"marks": ["panicked"]}).totals == {"blue": 300, "orange": 100}


@pytest.mark.parametrize(
    ("damage", "flagship", "winner"),
    [
        ((2, 2, 1), "table", "orange"),
        ((2, 2, 2), "table", "blue"),
        ((2, 2, 2), "prize", "orange"),
        ((), "prize", "blue"),
    ],
)
def test_the_attacker_must_halve_every_fortification_and_wins_outright_by_razing_them(
    damage, flagship, winner
):
    game = Mission("stronghold-attack", orange=fleet(ship("Fort", 20, "fortification", count=3))).set_up()
    fates = [{"damage": lost} for lost in damage] or ["killed", "killed", "prize"]
    assert (
        game.put(blue_1=flagship, **{f"orange_{n}": fate for n, fate in enumerate(fates, 1)}).winner == winner
    )


def test_the_ambushed_force_faces_east():
    game = Mission("ambush").answer("terrain-ready")
    assert "must face east" in game.match.check(Answer("orange-1", at=(36, 24), facing=90)).reason
    assert {model.facing for model in game.set_up().state.troops("orange")} == {0}


def test_an_ambusher_that_sails_off_yields_nothing_and_the_last_ends_the_game():
    game = Mission("ambush").set_up().next_turn()
    game.put(blue_1={"at": (1, 10), "facing": 180, "damage": 3}, orange_1={"at": (1, 30), "facing": 180})
    assert game.totals["orange"] == 50
    assert not offers_to(game.state, game["orange-1"])
    assert game.do(Act("blue-1", "leave"), overrule=True).totals["orange"] == 0
    assert not game.ends()
    assert game.put(blue_2="exited", blue_3="killed").ends()


def test_a_class_is_worth_half_for_a_partial_scan_and_all_for_a_full_one_but_only_once():
    game = Mission("reconnaissance").set_up().put(blue_1=(30, 5), orange_2=(30, 20), orange_3=(34, 20))
    assert game.attack("blue-1", "orange-2", "scan", 1).totals["blue"] == 15
    assert game.attack("blue-1", "orange-3", "scan", 0).totals["blue"] == 15
    assert game.attack("blue-1", "orange-3", "scan", 2).totals["blue"] == 30
    assert "scan" not in game.hows("blue-1", "orange-2") | game.hows("orange-2", "blue-1")
    assert game["orange-3"].damage == 0


def test_by_the_quick_rules_a_gun_that_scans_cannot_fire():
    game = Mission("reconnaissance", quick_rules=True).set_up().put(blue_1=(30, 5), orange_1=(30, 20))
    assert game.hows("blue-1", "orange-1") == {"scan", "fire"}
    assert not game.attack("blue-1", "orange-1", "scan").hows("blue-1", "orange-1")


@pytest.mark.parametrize("guns", [["Turret", "Fore torpedoes", "Rockets"], ["Bombard"]])
def test_only_primary_and_secondary_guns_scan(guns):
    boat = ship("Boat", 50)
    boat = boat.but(ship=boat.ship.but(guns=[{"name": name, "dice": [5, 5]} for name in guns]))
    game = Mission("reconnaissance", quick_rules=True, blue=fleet(boat)).set_up()
    game.put(blue_1=(30, 10), orange_1=(30, 20))
    assert "Scan with 5 dice" in [s.label for s in strikes_of(game.state, game["blue-1"], "orange-1")]
    game.attack("blue-1", "orange-1", "scan")
    assert game.hows("blue-1", "orange-1") == ({"fire"} if guns[1:] else set())


def test_a_defender_that_flees_yields_half_and_a_scout_that_leaves_nothing():
    gone = {"state": "exited", "damage": 3}
    assert Mission("reconnaissance").set_up().put(blue_1=gone, orange_1=gone).totals == {
        "blue": 50,
        "orange": 0,
    }


def stronghold_game(**more):
    return Mission("vigorous-diplomacy", {"players": "3"}, **more).set_up().own_dice()


def test_the_strongholds_figures_are_rolled_at_the_first_scan_and_a_side_scores_once():
    game = stronghold_game().put(blue_1=(25, 24)).attack("blue-1", "stronghold", "scan", 3, 9, 1)
    assert "DR 3, CR 5" in game.badges("stronghold")
    assert (game["stronghold"].wounds, game["stronghold"].damage, game.totals["blue"]) == (9, 0, 100)
    assert game.attack("blue-1", "stronghold", "scan", 2).totals == {"blue": 200, "orange": 0, "green": 0}


@pytest.mark.parametrize(("scan", "points"), [(0, -80), (1, 100)])
def test_destroying_the_stronghold_ends_the_game_and_costs_a_side_that_never_scanned_it(scan, points):
    game = stronghold_game().put(blue_1=(25, 24)).attack("blue-1", "stronghold", "scan", 3, 2, scan)
    game.attack("blue-1", "stronghold", "fire", 2).end_turn().say(*[8] * (not scan))
    assert (game.state.clock.stage, game.totals["blue"]) == ("over", points)


def test_the_stronghold_fires_at_the_nearest_of_the_costliest_in_band_2_and_nobody_scores():
    game = stronghold_game().put(blue_1=(20, 24), orange_1=(46, 24), green_1=(10, 24), green_2=(36, 32))
    assert "Flagship (orange 1)" in game.end_turn().question.what
    assert "7 attack dice" in game.say(7).question.what
    assert game.say(4)["orange-1"].state == "killed"
    assert game.totals == {"blue": 0, "orange": 0, "green": 0}


def test_with_three_sides_only_the_one_that_did_the_harm_scores():
    game = stronghold_game().own_dice(False).put(blue_1=(10, 20), green_1=(10, 30))
    game.attack("blue-1", "green-1", "fire", 4).do(Report("green-2", "killed"))
    assert game.end_turn().question.what == "Who last harmed Frigate (green 2)?"
    assert game.say("orange").totals == {"blue": 100, "orange": 30, "green": 0}


def test_diplomacy_ends_when_one_side_alone_is_left():
    game = stronghold_game().own_dice(False).put(blue_1="killed", blue_2="killed", blue_3="killed")
    assert not game.ends()
    assert game.put(green_1="killed", green_2="killed", green_3="killed").ends()


@pytest.mark.parametrize(("squadrons", "tokens"), [(2, 4), (6, 10)])
def test_a_force_has_two_tiny_flyers_a_squadron_up_to_ten(squadrons, tokens):
    game = Mission("ambush", blue=fleet(*(ship(f"Boat {n}", 10) for n in range(squadrons))))
    assert f"{tokens} tiny flyers, up to 2 for recon" in game.reminders("blue")
    assert "Flyers refuel off the edge they came by" in game.reminders("blue")


@pytest.mark.parametrize(("roll", "is_aboard"), [(3, True), (4, False)])
def test_every_force_has_a_commodore_on_1_to_3(roll, is_aboard):
    game = Mission("assassination").own_dice().say("roll", roll)
    assert ["Commodore" in game.badges(key) for key in ("blue-1", "orange-1")] == [is_aboard] * 2
