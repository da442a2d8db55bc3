import pytest

from battlemap.geometry.ranges import overlaps
from battlemap.model.game.things import Marker, Ring
from battlemap.rules.engine.commands import Together
from battlemap.rules.sandbox.add_and_remove import AddModel, Change, Put, Remove
from battlemap.rules.sandbox.hand_rolls import Roll
from tests.rules.free_table import TROOPER, last_line, sandbox
from tests.rules.props import block, in_corners


@pytest.fixture
def match():
    return sandbox(blue=[(16, 24), (17.5, 24), (30, 24)])


def test_a_new_model_takes_its_sides_lowest_free_number(match):
    match.do(Remove(["blue-2"]))
    match.do(AddModel(TROOPER, "blue", (5, 5)))
    assert last_line(match) == "Trooper (blue 2) is placed"


def test_a_model_needs_room_and_stands_on_any_roof(match):
    assert not match.check(AddModel(TROOPER, "orange", (16.5, 24)))
    assert not match.check(AddModel(TROOPER, "orange", (48, 24)))
    assert sandbox(block(12, 20, 20, 28, height=4)).models[0].level == 4


def test_deleting_two_models_and_undoing_it_twice_leaves_all_as_it_was(match):
    before = match.state
    for _ in range(2):
        match.do(Remove(["blue-1", "blue-2"]))
        assert last_line(match) == "2 models are removed"
        match.undo()
    assert (match.state, match.models) == (before, before.models)


def test_a_ring_can_be_removed_along_with_its_model(match):
    match.do(Put(Ring(id="new", around="blue-1", radius=6)))
    match.do(Remove(["blue-1", "ring-1"]))
    assert list(match.state.things) == ["blue-2", "blue-3"]


def test_an_aid_needs_something_real_to_measure_from(match):
    match.do(Put(Ring(id="new", around=(5, 5), radius=6)))
    assert not match.check(Put(Marker(id="new", at=(50, 5))))
    assert not match.check(Put(Ring(id="new", around="nobody", radius=6)))
    assert not match.check(Put(Ring(id="new", around="ring-1", radius=6)))


def test_a_model_that_grows_steps_aside(match):
    match.do(Change("blue-1", {"base": "60mm"}))
    assert not overlaps(match.models[0].figure, match.models[1].figure)
    assert match.models[0].at == pytest.approx((17.5 - 45 / 25.4, 24), abs=0.05)


def test_a_model_that_changes_sides_is_numbered_again(match):
    match.do(Change("blue-3", {"side": "orange"}))
    assert last_line(match) == "Trooper (orange 1) comes over from blue"


def test_a_change_that_makes_no_sense_is_refused(match):
    assert "wounds" in match.check(Change("blue-1", {"wounds": 0})).reason


def test_a_bad_roll_is_refused_with_advice(match):
    assert "write it like" in match.check(Roll("lots")).reason


def test_commands_done_together_are_undone_together(match):
    match.do(Together([Remove(["blue-1"]), Remove(["blue-2"])]))
    match.undo()
    assert len(match.models) == 3


def test_in_a_game_the_forces_are_settled_but_players_may_put_down_markers_of_their_own():
    play = in_corners("three-sisters")
    commands = [
        AddModel(TROOPER, "blue", (9, 9)),
        Change("blue-1", {"cost": 1}),
        Remove(["blue-1"]),
        Remove(["objective-1"]),
    ]
    assert all(play.match.check(command).can_overrule for command in commands)
    assert play.do(Put(Marker(id="new", at=(9, 9)))).match.check(Remove(["marker-1"]))
