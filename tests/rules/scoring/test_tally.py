import pytest

from battlemap.model.scenarios.scoring import Condition, ScoringLine
from battlemap.rules.scoring.tally import candidates, holds, items_of, times
from tests.rules.props import BASE, BLUE, in_corners, kill, withdraw


@pytest.fixture
def play():
    return in_corners("search-and-rescue")


def is_so(play, side="blue", **condition):
    return holds(play.state, Condition(**condition), side)


def counted(play, side="blue", **keys):
    line = ScoringLine(points=1, **keys)
    return sum(times(play.state, item, line, side) for item in candidates(play.state, line.each, line, side))


def test_own_enemy_and_a_named_side_pick_whose_things_count(play):
    kill(play, "blue-1", "orange-1", "orange-2")
    whose = [counted(play, each="model", state="killed", of=of) for of in ("own", "enemy", "orange", None)]
    assert whose == [1, 2, 2, 3]


def test_either_asks_of_each_side_in_turn(play):
    kill(play, *BLUE)
    assert is_so(play, "orange", all="model", of="either", state="killed")
    assert not is_so(play, "orange", all="model", state="killed")


@pytest.mark.parametrize("state", ["table", "exited", "withdrawn", "reserve", "aboard"])
def test_whatever_is_not_killed_survives(play, state):
    assert counted(play.stage({"blue-1": {"state": state}}), each="model", of="own", state="surviving") == 3


def test_traits_pick_models_in_or_out_and_unless_leaves_states_out(play):
    kill(play.stage({"blue-1": {"traits": ["grunt"]}}), "blue-2")
    assert counted(play, each="model", traits=["grunt", "hero"]) == 1
    assert counted(play, each="model", of="own", without="grunt", unless="killed") == 1


def test_a_model_is_inside_by_any_of_its_base_and_a_marker_by_its_centre(play):
    play.stage({"blue-1": (12, 6 + BASE / 2), "civilian-1": (14, 6.01), "civilian-2": (16, 6)})
    assert counted(play, each="model", inside="own") == 3
    assert counted(play, each="civilian", inside="own") == 1
    assert counted(play, "orange", each="civilian", inside="enemy") == 1


def test_the_dead_are_inside_nothing(play):
    assert counted(kill(play, "blue-1"), each="model", inside="blue") == 2


def test_a_model_that_came_back_scores_for_each_death_but_is_not_dead(play):
    play.stage({"blue-1": {"deaths": 2}})
    assert counted(play, each="model", state="killed") == 2
    assert not is_so(play, any="model", state="killed")


def test_any_none_and_all(play):
    kill(play, "blue-1", "blue-2")
    assert [is_so(play, any="model", count=n, state="killed") for n in (2, 3)] == [True, False]
    assert is_so(play, none="model", of="enemy", state="killed")
    assert not is_so(play, all="model", of="own", state="killed")
    assert not is_so(play, all="model", traits="hero", state="killed")


def test_most_and_equal_compare_numbers_or_points(play):
    alive = {"of": "own", "state": "surviving"}
    assert is_so(play, equal="model", **alive) and not is_so(play, most="model", **alive)
    assert is_so(play, "orange", most="model", by_cost=True, **alive)


def test_a_force_is_wiped_out_withdrawn_or_gone_by_its_exit(play):
    def states():
        return [item.states for item in items_of(play.state, "force", "blue")]

    kill(play, "blue-1").stage({"blue-2": {"state": "exited"}, "blue-3": {"state": "reserve"}})
    assert states() == [set(), set()]
    withdraw(play, "orange").stage({"blue-3": {"state": "killed"}})
    assert states() == [{"exited", "off-table"}, {"withdrawn", "off-table"}]
    play.stage({"blue-2": {"state": "killed"}})
    assert states()[0] == {"wiped-out", "off-table"}
