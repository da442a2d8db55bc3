from battlemap.rules.play.moving import Move
from battlemap.rules.sandbox.arranging import Arrange
from tests.rules.free_table import last_line, sandbox
from tests.rules.props import block, in_corners


def walk(match, *to, **more):
    match.do(Move("blue-1", to, **more))
    return last_line(match).removeprefix("Trooper (blue 1) ")


def test_a_model_walks_the_shortest_way_round_a_building():
    assert walk(sandbox(block(20, 20, 28, 28, height=4, climbable=False)), 32, 24) == "moves 20.3″"


def test_waypoints_add_their_legs():
    assert walk(sandbox(), 19, 28, via=[(19, 24)]) == "moves 7″"


def test_a_waypoint_can_be_on_an_upper_floor():
    match = sandbox(block(20, 20, 28, 28, "walkway", height=3))
    assert walk(match, 32, 24, via=[(24, 24, 3)], level=0) == "moves 22″ with 6″ climbing"


def test_the_log_says_what_climbing_and_difficult_ground_cost():
    match = sandbox(block(20, 20, 28, 28, height=3, climbable=True))
    assert (walk(match, 24, 24), match.models[0].level) == ("moves 11″ with 3″ climbing", 3)
    mire = block(18, 0, 20, 48, "rubble", movement="difficult")
    assert walk(sandbox(mire), 22, 24) == "moves 8″ with 2″ for difficult ground"


def test_friends_let_a_model_through_and_enemies_do_not():
    assert walk(sandbox(blue=[(16, 24), (18, 24)]), 20, 24) == "moves 4″"
    # Two tangents of 1.614" and an arc of 1.492" round a circle of two radii.
    assert walk(sandbox(orange=[(18, 24)]), 20, 24) == "moves 4.7″"


def test_no_move_ends_on_a_base_off_the_table_or_on_a_floor_that_is_not_there():
    match = sandbox(blue=[(16, 24), (18, 24)])
    moves = [Move("blue-1", (17.5, 24)), Move("blue-1", (0.5, 24)), Move("blue-1", (10, 24), level=3)]
    assert [match.check(move).allowed for move in moves] == [False] * 3


def test_a_place_with_no_way_to_it_takes_an_overruling():
    match, move = sandbox(block(20, 0, 21, 48, "wall", height=6, climbable=False)), Move("blue-1", (26, 24))
    assert "no way to get there" in match.check(move).reason
    match.do(move, overrule=True)
    assert last_line(match) == "Trooper (blue 1) is picked up and moved 10″"


def test_models_lifted_together_may_swap_places():
    match = sandbox(blue=[(16, 24), (18, 24)])
    one, two = match.models
    assert not match.check(Arrange([one.but(at=two.at)]))
    match.do(Arrange([one.but(at=two.at), two.but(at=one.at)]))
    assert ([m.at for m in match.models], last_line(match)) == ([(18, 24), (16, 24)], "2 models are moved")


def test_in_a_game_a_model_may_be_turned_but_not_lifted():
    play = in_corners("three-sisters")
    assert play.match.check(Arrange([play["blue-1"].but(facing=45)]))
    assert play.match.check(Arrange([play["blue-1"].but(at=(9, 9))])).can_overrule


def test_in_a_game_a_model_cannot_be_lifted_to_another_floor_either():
    ruin = block(0, 8, 8, 16, "walkway", height=3)
    play = in_corners("three-sisters", layout=sandbox(ruin).state.scene.layout).stage({"blue-1": (4, 12)})
    assert play.match.check(Arrange([play["blue-1"].but(level=3)])).can_overrule
