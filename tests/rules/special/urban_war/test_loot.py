"""Loot, on the Pillage table. `loot-1` lies at (24, 24), and bases are 30 mm, or 1.181″."""

import pytest

from battlemap.geometry.ranges import in_contact
from battlemap.model.layout import Layout
from battlemap.rules.play.activation import Act, GiveOrder, inches_left, offers_to
from battlemap.rules.play.harm import Report, Withdraw
from battlemap.rules.play.moving import Move
from tests.rules.games import Play, force

BASE = 30 / 25.4
TOUCHING = (24, 24 - BASE)


def at_the_loot(at=TOUCHING, **profile):
    return Play("pillage", force(40, 30, 25, **profile)).set_up().stage({"blue-1": at}).give_turn_to("blue")


def carrying(**profile):
    return at_the_loot(**profile).do(Act("blue-1", "pick-up"))


def side_by_side(**profile):
    """Two of blue's begin turn 2 touching each other and the marker."""
    game = at_the_loot((24 - BASE / 2, 23), **profile).stage({"blue-2": (24 + BASE / 2, 23)})
    return game.next_turn().give_turn_to("blue")


def actions(game, model):
    return [offer.action for offer in offers_to(game.state, game[model])]


@pytest.mark.parametrize(("strength", "inches"), [(4, 2), (5, 4)])
def test_a_weak_carrier_moves_and_rushes_at_half_speed(strength, inches):
    game = carrying(strength=strength)
    for reach, is_rush in ((inches, False), (2 * inches, True)):
        assert game.match.check(Move("blue-1", (24, TOUCHING[1] - reach), rush=is_rush))
        assert not game.match.check(Move("blue-1", (24, TOUCHING[1] - reach - 0.1), rush=is_rush))


def test_loot_goes_with_its_carrier_and_stays_where_it_is_put_down():
    game = carrying().do(Move("blue-1", (24, 22))).do(Act("blue-1", "put-down")).do(Move("blue-1", (24, 20)))
    assert (game["loot-1"].at, game["loot-1"].carriers) == ((24, 22), ())


@pytest.mark.parametrize(
    ("profile", "why"), [({"size": 1}, "small"), ({"traits": ["impetuous"]}, "impetuous")]
)
def test_some_models_cannot_pick_it_up(profile, why):
    assert why in at_the_loot(**profile).match.check(Act("blue-1", "pick-up")).reason


def test_a_model_carries_one_marker():
    game = carrying().stage({"loot-2": (25, 22.8)})
    assert "hands full" in game.match.check(Act("blue-1", "pick-up")).reason


def test_a_marker_in_enemy_hands_cannot_be_taken():
    game = carrying().stage({"orange-1": (24, 24)})
    assert "pick-up" not in actions(game, "orange-1")


def test_half_a_move_unladen_leaves_half_of_a_laden_move():
    game = at_the_loot((24, TOUCHING[1] - 2)).do(Move("blue-1", TOUCHING)).do(Act("blue-1", "pick-up"))
    assert inches_left(game.state, game["blue-1"]) == pytest.approx(1)


def test_a_marker_can_be_picked_up_in_passing_if_the_rest_of_the_move_is_paid_for():
    # The base last touches the marker at y = 25.2, and goes on for 0.3″, which laden costs 0.6″.
    game = at_the_loot((24, 22.5)).do(Move("blue-1", (24, 25.5))).do(Act("blue-1", "pick-up"))
    assert game["loot-1"].at == (24, 25.5)
    assert inches_left(game.state, game["blue-1"]) == pytest.approx((4 - 2.7 - 0.6) / 2, abs=0.01)
    too_far = at_the_loot((24, 22.5)).do(Move("blue-1", (24, 26.5)))
    assert "half speed" in too_far.match.check(Act("blue-1", "pick-up")).reason
    assert "pick-up" not in actions(too_far.next_turn(), "blue-1")


def test_a_marker_on_a_roof_is_out_of_reach_from_the_street():
    shed = {"kind": "building", "outline": [[23.5, 23.5], [27, 23.5], [27, 27], [23.5, 27]], "height": 2}
    game = Play("pillage", layout=Layout(table="48x48", terrain=[shed])).set_up()
    game.stage({"blue-1": (24, 22.9)}).give_turn_to("blue")
    assert game["loot-1"].level == 2
    assert "pick-up" not in actions(game, "blue-1")
    assert "pick-up" in actions(game.do(Move("blue-1", (24, 24.2))), "blue-1")


@pytest.mark.parametrize(
    "command", [Report("blue-1", "killed"), Report("blue-1", "panicked"), Withdraw("blue")]
)
def test_a_carrier_that_dies_panics_or_withdraws_drops_it_there(command):
    game = carrying().do(Move("blue-1", (24, 22))).do(command, overrule=True)
    assert (game["loot-1"].at, game["loot-1"].carriers, game["loot-1"].state) == ((24, 22), (), "table")


def test_two_who_share_a_load_move_as_one_at_full_speed():
    game = side_by_side().do(Act("blue-1", "share-load")).do(Move("blue-1", (24 - BASE / 2, 20)))
    assert game["blue-2"].at == pytest.approx((24 + BASE / 2, 20))
    assert game["loot-1"].at == pytest.approx((24, 20))
    assert inches_left(game.state, game["blue-2"]) == pytest.approx(1)
    game.answer("done")
    assert game.state.clock.has_finished("blue-2")
    game.next_turn().give_turn_to("blue").do(GiveOrder("blue-2", "lock-fire"))
    assert game.state.clock.activation("blue-1").order == "lock-fire"


def test_a_partner_steps_round_what_is_in_its_place():
    game = side_by_side().stage({"blue-3": (24 + BASE / 2 + 0.1, 20)}).do(Act("blue-1", "share-load"))
    game.do(Move("blue-1", (24 - BASE / 2, 20)))
    assert game["loot-1"].carriers == ("blue-1", "blue-2")
    assert in_contact(game["blue-1"].figure, game["blue-2"].figure)


def test_sharing_needs_two_weak_friends_who_began_the_turn_there():
    late = at_the_loot((24 - BASE / 2, 23)).stage({"blue-2": (24 + BASE / 2, 23)})
    assert "share-load" not in actions(late, "blue-1")
    assert "share-load" not in actions(side_by_side(strength=5), "blue-1")
    assert "share-load" not in actions(side_by_side().do(GiveOrder("blue-2", "overwatch")), "blue-1")


def test_a_team_cannot_charge():
    game = side_by_side().stage({"orange-1": (22, 20)}).do(Act("blue-1", "share-load"))
    assert "cannot charge" in game.match.check(Move("blue-1", (22, 20 + BASE))).reason


def test_the_survivor_of_a_team_carries_on_at_half_speed():
    game = side_by_side().do(Act("blue-1", "share-load")).do(Report("blue-1", "killed"))
    assert (game["loot-1"].carriers, game["loot-1"].at) == (("blue-2",), game["blue-2"].at)
    assert inches_left(game.state, game["blue-2"]) == 2
