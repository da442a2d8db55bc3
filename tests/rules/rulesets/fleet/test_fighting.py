import pytest

from battlemap.model.forces.force import Entry, Force
from battlemap.rules.play.attacks import Attack, strikes_of
from battlemap.rules.rulesets.fleet.boarding import flak_of, marines_of
from battlemap.rules.rulesets.fleet.gunnery import volleys_at
from battlemap.rules.table.conditions import HARMED_BY
from tests.rules.rulesets.fleet.sea import ISLAND, at_sea, ships

ONE, FOE = "blue-1", "orange-1"
ALONGSIDE = {ONE: (10, 10, 0), FOE: (10, 14, 0)}


def dice(play):
    return {
        volley.gun: volley.dice for volley in volleys_at(play.state, play.state.troops("blue"), play[FOE])
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    ("place", "expected"),
    [
        ((30, 20), {"Turret": 4}),
        ((30.1, 20), {"Turret": 3}),
        ((20, 29), {"Turret": 4, "Broadside": 6}),
        ((20, 10), {"Turret": 3, "Broadside": 5}),
        ((10, 20), {}),
        ((54, 20), {"Turret": 1}),
        ((54.1, 20), {}),
        ((26, 25), {"Turret": 4, "Broadside": 6}),  # Only its stern is abeam.
    ],
)
def test_guns_have_dice_by_arc_and_by_the_range_between_hulls(place, expected):
    assert dice(at_sea({ONE: (20, 20, 0), FOE: (*place, 0)})) == expected


def test_a_squadron_pools_guns_of_one_name_less_a_die_for_each_lost_hull_point():
    play = at_sea({**ALONGSIDE, "blue-2": (13, 10, 0)}, ships(2)).stage({ONE: {"damage": 3}})
    assert dice(play) == {"Turret": 1 + 4, "Broadside": 3 + 6}


def test_an_island_hides_a_ship_but_not_a_flyer():
    places = {ONE: (27, 24, 0), FOE: (43, 24, 0)}
    assert "cannot see" in at_sea(places, terrain=[ISLAND]).match.check(Attack(ONE, FOE, "fire")).reason
    assert dice(at_sea(places, orange=ships(traits=["flyer"]), terrain=[ISLAND])) == {"Turret": 3}


def test_a_strike_has_the_exact_chance_of_doing_damage():
    play = at_sea(ALONGSIDE, ships(guns=[{"dice": [2]}]), ships(dr=2))
    fire = next(strike for strike in strikes_of(play.state, play[ONE]) if strike.how == "fire")
    assert fire.chance == pytest.approx(5 / 12)


def test_real_dice_take_one_answer_a_pool_and_each_gun_fires_once():
    play = at_sea(ALONGSIDE).own_dice().do(Attack(ONE, FOE, "fire"))
    assert "6d6" in play.question.detail
    play.answer("2").answer("1")
    assert play[FOE].damage == 3
    assert "fired all" in play.match.check(Attack(ONE, FOE, "fire")).reason


def test_guns_hold_their_fire_once_the_target_has_gone_down():
    play = at_sea(ALONGSIDE).stage({FOE: {"damage": 2}}).own_dice().do(Attack(ONE, FOE, "fire")).answer("2")
    assert (play[FOE].state, play.state.fact(HARMED_BY.of(play[FOE].id))) == ("killed", "blue")
    assert play.question.kind == "activate"
    assert play.totals["blue"] == 50


def test_the_referee_adds_a_die_for_each_six():
    play = at_sea(ALONGSIDE, ships(guns=[{"dice": [30]}]))
    (faces,) = (event.faces for event in play.match.do(Attack(ONE, FOE, "fire")) if event.type == "rolled")
    assert len(faces) == 30 + faces.count(6) > 30


def test_a_model_with_only_boarders_aboard_is_a_prize_worth_double():
    play = at_sea(ALONGSIDE, ships(ap=6)).own_dice().do(Attack(ONE, FOE, "board"))
    play.answer("1").answer("3").answer("2")  # The AA, the boarders and the defenders.
    assert (play[FOE].state, play.totals["blue"]) == ("prize", 100)
    assert marines_of(play.state, play[ONE]) == 6 - 1 - 2 - 1


def test_boarders_who_fail_return_and_may_not_try_again_that_turn():
    play = at_sea(ALONGSIDE).own_dice().do(Attack(ONE, FOE, "board")).answer("0").answer("2").answer("1")
    assert [marines_of(play.state, play[key]) for key in (ONE, FOE)] == [2, 1]
    assert "already boarded" in play.match.check(Attack(ONE, FOE, "board")).reason


def test_boarding_reaches_four_inches_and_a_squadron_shares_its_aa():
    far = at_sea({**ALONGSIDE, FOE: (10, 15.1, 0)})
    assert "not within 4″" in far.match.check(Attack(ONE, FOE, "board")).reason
    play = at_sea({**ALONGSIDE, "orange-2": (10, 19, 0), "orange-3": (30, 19, 0)}, orange=ships(3))
    assert flak_of(play.state, play[FOE]) == 4


def test_by_own_rules_the_players_say_what_came_of_an_attack():
    play = at_sea(ALONGSIDE, quick_rules=False).do(Attack(ONE, FOE, "fire")).answer("3")
    assert play[FOE].damage == 3
    assert play.do(Attack(ONE, FOE, "board")).answer("1").answer("3")[FOE].state == "prize"
    assert not any("dice" in line for line in play.log())


def test_a_profile_with_no_figures_fights_as_its_cost_suggests():
    plain = Force(models=[Entry(name="Hulk", base="rect:2x1", cost=200, move=6)])
    play = at_sea(ALONGSIDE, plain)
    assert (play[ONE].wounds, dice(play)) == (8, {"Turret": 12, "Broadside": 12})
