"""The missions in which somebody must get somewhere, and squadrons come on from the edges."""

import pytest

from battlemap.rules.engine.answer_commands import Answer, DoItForMe
from battlemap.rules.play.activation import Act, inches_left, offers_to
from battlemap.rules.play.moving import Move
from tests.rules.setting_up import until
from tests.rules.special.dystopian_wars.fleets import Mission, fleet, ship


def entering(game):
    while "comes on" not in game.question.what:
        game.answer("pass") if game.question.kind == "activate" else game.do(DoItForMe())
    return game


@pytest.mark.parametrize(("squadrons", "transports"), [(2, 1), (3, 2), (4, 2)])
def test_there_is_a_transport_for_every_two_squadrons_in_one_squadron_of_their_own(squadrons, transports):
    game = Mission("convoy-duty", orange=fleet(*(ship(f"Boat {n}", 10) for n in range(squadrons)))).set_up()
    convoy = [model for model in game.state.troops("orange") if model.unit == "Transports"]
    figures = [(m.ship.dr, m.ship.cr, m.move, m.wounds, m.ship.ap, m.ship.aa, m.facing) for m in convoy]
    assert figures == [(4, 6, 8, 4, 2, 4, 0)] * transports


def test_the_transports_deploy_first_in_the_inner_circle_and_the_escort_in_the_outer():
    game = until(Mission("convoy-duty"), "deploys")
    assert game.question.about == ("orange-4",)
    assert not game.match.check(Answer("orange-4", at=(43, 24)))
    assert game.answer("orange-4", at=(38, 24)).match.check(Answer("orange-1", at=(43, 24)))


def test_a_transport_is_worth_100_sunk_or_200_escaped_and_the_last_ends_the_game():
    game = Mission("convoy-duty", orange=fleet(*(ship(f"Boat {n}", 10) for n in range(3)))).set_up()
    assert not game.put(orange_4="killed").ends()
    game.put(orange_1=(71, 5), orange_5=(70.5, 24))
    assert not offers_to(game.state, game["orange-1"])
    assert game.do(Act("orange-5", "leave"), overrule=True).ends()
    assert game.totals == {"blue": 100, "orange": 200}


def test_a_raider_comes_on_in_the_west_half_of_the_edge_that_it_picks_and_has_the_rest_of_its_move():
    game = entering(Mission("convoy-duty")).say("blue-1", "north")
    assert not game.match.check(Answer("blue-1", at=(50, 47)))
    game.answer("blue-1", at=(35.9, 46.5))
    assert (game["blue-1"].at, game["blue-1"].facing) == ((35.5, 47), 270)
    assert (game.state.clock.acting, inches_left(game.state, game["blue-1"])) == (("blue-1",), 6)
    assert game["blue-2"].state == "reserve"


def test_squadrons_that_nobody_activates_still_come_on_as_the_turn_ends():
    assert len(Mission("convoy-duty").set_up().next_turn().state.troops("blue")) == 3


@pytest.mark.parametrize(("roll", "north"), [(3, 1), (4, 47)])
def test_each_defender_of_the_gauntlet_rolls_for_its_edge_near_the_destination(roll, north):
    game = entering(Mission("running-the-gauntlet")).own_dice().say("orange-2", roll).until_activation()
    assert all(game[key].at[0] >= 48 and game[key].at[1] == north for key in ("orange-2", "orange-3"))


def test_the_gauntlet_is_won_by_one_large_model_escaping_whatever_the_points():
    game = Mission("running-the-gauntlet").set_up().put(blue_2="exited", blue_3="killed")
    assert not game.ends()
    assert game.put(blue_1=(71, 24)).do(Act("blue-1", "leave"), overrule=True).ends()
    assert (game.winner, game.totals) == ("blue", {"blue": 0, "orange": 30})


def test_the_gauntlet_is_lost_with_the_last_large_model():
    game = Mission("running-the-gauntlet").set_up().next_turn().put(blue_1="killed", orange_1="prize")
    assert game.ends() and game.winner == "orange"


def test_the_pursuers_deploy_every_large_model_and_the_rest_come_on_in_turn_2():
    game = until(Mission("escape-to-base"), "vanguard")
    assert (game.question.about, game.question.choices) == (("blue-1",), ())
    assert [model.id for model in game.set_up().next_turn().state.troops("blue") if model.at[0] < 20] == [
        "blue-1"
    ]
    game.next_turn()
    assert all(21 <= game[key].at[0] <= 27 for key in ("blue-2", "blue-3"))


def test_a_ship_that_touches_the_island_is_safe_and_scores_its_full_value():
    game = Mission("escape-to-base").set_up().put(orange_1={"at": (48, 24), "facing": 0, "damage": 1})
    assert game.do(Move("orange-1", (53, 24)), overrule=True)["orange-1"].state == "safe"
    assert not game.put(orange_2="killed").ends()
    assert game.put(orange_3=(53, 20)).ends()
    assert game.totals == {"blue": 30, "orange": 130}


def test_home_base_has_guns_that_lose_a_quarter_of_their_dice():
    base = next(model for model in Mission("escape-to-base").state.models if model.name == "Home Base")
    assert (base.side, base.at, base.ship.guns[0].dice) == ("orange", (60, 24), (6, 5, 4, 2))
