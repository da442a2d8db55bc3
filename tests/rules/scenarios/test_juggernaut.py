import pytest

from battlemap.files.default_set_up import layout_for
from battlemap.files.formats.scenarios import find_scenario
from battlemap.geometry.open_ground import OpenGround
from battlemap.geometry.trol.route import distinct_routes
from battlemap.model.terrain_parts import parts_of
from battlemap.rules.play.activation import Act
from tests.rules.props import (
    BASE,
    BLUE,
    ORANGE,
    checks_with,
    comes_in_order,
    in_corners,
    is_over,
    kill,
    set_up_questions,
    withdraw,
)


@pytest.fixture
def play():
    return in_corners("juggernaut")


def mine(play, *flanks):
    """Fixes a charge on each flank, 1 for the east and -1 for the west, and gets the sappers away."""
    for number, flank in enumerate(flanks, 1):
        sapper = f"blue-{number}"
        play.stage({sapper: (24 + flank * (3.5 + BASE / 2), play["trol"].at[1])}).give_turn_to("blue")
        play.own_dice().do(Act(sapper, "fix-charge")).roll(1).own_dice(False).stage({sapper: (2 * number, 2)})
    return play


def test_the_defender_places_the_trol_the_winner_says_who_deploys_first_and_the_attacker_acts_first():
    play, _ = set_up_questions("juggernaut")
    steps = "terrain", "Orange picks", "the TROL", "wins the roll-off", "deploys first", "is placed"
    assert comes_in_order(play, *steps, "Blue has the initiative | by the scenario’s rules")


def test_one_track_is_destroyed_and_the_trol_leaves(play):
    kill(mine(play.next_turn(5), 1), "blue-2")
    assert is_over(play.next_turn(2))
    assert (play["trol"].state, play.totals) == ("exited", {"blue": 50, "orange": 130})


def test_immobilising_it_ends_the_game(play):
    assert is_over(kill(mine(play, 1, -1), "orange-3").end_turn())
    assert play.totals == {"blue": 100 + 25, "orange": 0}


@pytest.mark.parametrize(
    ("side", "flanks", "blue", "orange"),
    [("orange", (), 25, 0), ("orange", (1, -1), 125, 0), ("blue", (1,), 50, 50), ("blue", (1, -1), 100, 25)],
)
def test_a_withdrawal_ends_the_game_and_scores_by_whether_the_trol_still_moves(
    play, side, flanks, blue, orange
):
    assert is_over(withdraw(mine(play, *flanks), side).end_turn())
    assert play.totals == {"blue": blue, "orange": orange}


@pytest.mark.slow
@pytest.mark.parametrize("side", ["blue", "orange"])
def test_a_side_breaks_at_half(side):
    assert checks_with("juggernaut", side, 50) and not checks_with("juggernaut", side, 49)


@pytest.mark.parametrize("models", [BLUE, ORANGE])
def test_wiping_a_side_out_ends_the_game_though_the_trol_drives_on(play, models):
    assert is_over(kill(play, *models).end_turn())


def test_slowed_from_the_start_it_is_still_on_the_table_when_turn_eight_ends(play):
    assert not is_over(mine(play, 1).next_turn(7)) and is_over(play.next_turn())
    assert play["trol"].at == pytest.approx((24, 43.5 - 6 - 7 * 3))
    assert play.totals == {"blue": 50, "orange": 0}


@pytest.mark.slow
@pytest.mark.parametrize("edge", ["south", "east", "north", "west"])
def test_the_ready_table_gives_the_trol_two_routes_whichever_edge_is_picked(edge):
    scenario = find_scenario("juggernaut")
    deployment = scenario.deployment({"edge": edge})
    parts = parts_of(deployment.furnish(layout_for(scenario, {})))
    assert len(distinct_routes(deployment.vehicles[0].figure, edge, OpenGround(parts, 48, 48))) == 2
