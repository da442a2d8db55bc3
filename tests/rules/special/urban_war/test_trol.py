import pytest

from battlemap.model.game.events import Placed
from battlemap.model.game.things import Marker
from battlemap.rules.play.harm import Report
from tests.rules.props import BASE, areas, block, in_corners, reminders, said, table_with

NOSE = 39
"""It starts at (24, 43.5), 9" long and 7" wide, facing south."""


@pytest.fixture
def play():
    return in_corners("juggernaut")


def test_it_drives_six_inches_for_its_exit_when_the_turn_ends(play):
    assert play["trol"].at == (24, 43.5)
    assert play.end_turn()["trol"].at == pytest.approx((24, 37.5))


def test_it_drives_for_the_exit_on_whichever_edge_that_is():
    play = in_corners("juggernaut", options={"edge": "east"})
    assert play.next_turn()["trol"].at == pytest.approx((10.5, 24))


def test_no_player_moves_or_harms_it(play):
    assert "trackburster" in play.match.check(Report("trol", "wounded")).reason
    assert "trackburster" in play.match.check(Report("trol", "killed")).reason


def test_its_next_move_is_outlined(play):
    assert areas(play)["TROL’s next move"].bounds == pytest.approx((20.5, 33, 27.5, 48))


def test_a_model_in_its_way_that_passes_is_put_at_its_nearer_side(play):
    play.stage({"blue-1": (28, 35), "blue-2": (19.8, 35)}).own_dice().end_turn().roll(7)
    assert play["blue-1"].at == pytest.approx((28.09, 35), abs=0.005)
    assert play["blue-2"].at == (19.8, 35)
    assert "initiative" in play.question.what


def test_friend_and_foe_check_in_the_order_that_it_meets_them_and_a_failure_is_a_strength_eight_hit(play):
    play.stage({"blue-1": (23, 34), "orange-1": (25, 37), "orange-2": (27.5 + BASE / 2, 45)})
    play.own_dice().end_turn()
    assert play.question.what == "Trooper (orange 2) checks to dodge the TROL"
    assert play.roll(1, 8).question.what == "Trooper (orange 1) takes a Strength 8 hit"
    play.answer("wound").roll(8).answer("none")
    assert play["orange-1"].state == "killed"
    assert play["blue-1"].at == pytest.approx((20.5 - BASE / 2, 34), abs=0.005)


def test_low_obstacles_and_rough_ground_do_not_slow_it():
    ground = table_with(block(10, 36, 38, 36.5, "barricade", height=1), block(10, 30, 38, 35, "rubble"))
    assert in_corners("juggernaut", layout=ground).end_turn()["trol"].at == pytest.approx((24, 37.5))


@pytest.mark.slow
def test_it_goes_round_a_building_without_touching_it():
    depot = block(22, 20, 30, 26, height=4)
    play = in_corners("juggernaut", layout=table_with(depot))
    for _ in range(5):
        assert not play.next_turn()["trol"].figure.outline.buffer(-0.002).intersects(depot.region)
    assert play["trol"].at[1] < 20
    assert said(play, "on the shortest way round, pivoting")


@pytest.mark.slow
def test_wedged_it_stays_and_the_players_are_told():
    walls = [block(10, NOSE - 1, 38, NOSE - 0.5, "wall", height=3)]
    walls += [block(x, NOSE - 0.5, x + 0.25, 48, "wall", height=3) for x in (20, 27.75)]
    play = in_corners("juggernaut", layout=table_with(*walls))
    assert "The terrain leaves the TROL no way to its exit" in reminders(play, "orange")
    assert play.next_turn()["trol"].at == (24, 43.5)
    assert said(play, "TROL is wedged")


def test_on_an_open_table_it_leaves_in_turn_seven(play):
    assert play.next_turn(6)["trol"].state == "table"
    assert play.next_turn()["trol"].state == "exited"
    assert said(play, "TROL leaves by the south edge")


class AddCivilian:
    def carry_out(self, game):
        profile = {"height": 1.25, "toughness": 3, "wounds": 1, "command": 5}
        game.record(Placed(thing=Marker(id="civilian", kind="civilian", at=(23, 35), **profile)))


@pytest.mark.parametrize(("roll", "fate"), [(5, "table"), (6, "killed")])
def test_a_civilian_in_its_way_must_dodge_like_anyone_else(play, roll, fate):
    play.do(AddCivilian()).own_dice().end_turn().roll(roll)
    assert play["civilian"].at == pytest.approx((20.5 - BASE / 2, 35), abs=0.005)
    assert (play.answer("wound") if fate == "killed" else play)["civilian"].state == fate


def test_the_log_says_that_its_leaving_ended_the_game(play):
    assert play.next_turn(7).state.facts["ended"] == "The TROL has left by an exit."
