import pytest

from battlemap.model.game.events import Moved, Placed, Removed, Revealed, Rolled, Scored, Set
from battlemap.model.game.scene import Scene
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model, Ring, Tape
from battlemap.model.layout import Layout
from battlemap.model.table import Table

SCOUT = Model(id="blue-1", name="Scout", side="blue", number=1, at=(5, 5))
TANK = Model(id="tank", name="Tank", side="blue", number=0, at=(20, 20), from_scenario=True)


@pytest.fixture
def state():
    return State(Scene(layout=Layout(table=Table(width=48, depth=48)))).after(
        [Placed(thing=SCOUT), Placed(thing=TANK)]
    )


def test_events_make_a_new_state_and_leave_the_old_alone(state):
    after = state.after([Moved(id="blue-1", path=((5, 5), (6, 9)), facing=180)])
    assert (after.find("blue-1").at, after.find("blue-1").facing, state.find("blue-1")) == (
        (6, 9),
        180,
        SCOUT,
    )


def test_a_model_that_leaves_the_table_stays_in_its_force_and_can_come_back(state):
    dead = state.after([Set(id="blue-1", values={"state": "killed"})])
    assert (dead.troops(), [m.state for m in dead.force("blue")]) == ([], ["killed"])
    assert dead.after([Set(id="blue-1", values={"state": "table"})]) == state


def test_a_scenarios_vehicle_is_a_model_but_no_part_of_a_force(state):
    assert (state.models, state.troops("blue"), state.force("blue")) == ([SCOUT, TANK], [SCOUT], [SCOUT])


def test_the_scenarios_markers_are_listed_by_number_without_the_players_own(state):
    markers = [Marker(id=f"loot-{n}", kind="loot", at=(n, n), from_scenario=n != 3) for n in (10, 3, 2)]
    state = state.after([Placed(thing=m) for m in markers])
    assert [m.id for m in state.markers("loot")] == ["loot-2", "loot-10"]
    state = state.after([Set(id="loot-2", values={"state": "destroyed"})])
    assert (len(state.markers("loot")), len(state.markers("loot", anywhere=True))) == (1, 2)


@pytest.mark.parametrize("event", [Removed(id="blue-1"), Set(id="blue-1", values={"state": "killed"})])
def test_rings_and_tapes_go_with_what_they_are_tied_to(state, event):
    aids = [
        Ring(id="ring", around="blue-1", radius=4),
        Tape(id="tape", start="tank", end="blue-1"),
        Tape(id="free", start=(1, 1), end="tank"),
    ]
    assert list(state.after([*(Placed(thing=aid) for aid in aids), event]).things) == ["tank", "free"]


def test_a_reveal_replaces_what_was_seen(state):
    assert state.after([Revealed(thing=SCOUT.but(name="Sniper"))]).find("blue-1").name == "Sniper"


def test_facts_rolls_and_points_add_up(state):
    roll = Rolled(dice="d6", faces=(2,), total=2, key="luck")
    facts = [Set(id="facts", values={"a": 1, "b": 1}), Set(id="facts", values={"b": 2})]
    state = state.after([*facts, roll, roll, Scored(side="blue", points=15)])
    assert (state.facts, state.rolls, len(state.banked)) == ({"a": 1, "b": 2}, {"luck": 2}, 1)


def test_activations_are_added_to_until_they_are_cleared(state):
    state = state.after(Set(id="clock", values={"activations": {key: {}}}) for key in ("blue-1", "blue-2"))
    assert state.clock.has_finished("blue-1") and state.clock.has_finished("blue-2")
    assert not state.after([Set(id="clock", values={"activations": {}})]).clock.activations


@pytest.mark.parametrize(
    "event",
    [
        Moved(id="nobody", path=((1, 1),)),
        Removed(id="nobody"),
        Set(id="blue-1", values={"damage": -1}),
        Set(id="blue-1", values={"id": "blue-2"}),
        Set(id="clock", values={"stage": "tea"}),
        Set(id="clock", values={"activations": [1]}),
        Set(id="agenda", values={}),
        Placed(thing=Ring(id="ring", around="nobody", radius=4)),
    ],
)
def test_an_event_that_cannot_follow_is_a_value_error(state, event):
    with pytest.raises(ValueError, match=r"\w"):
        state.after([event])


def test_what_was_worked_out_about_a_model_does_not_follow_it_to_another_place(state):
    assert state.troops()[0].figure.at == (5, 5)
    after = state.after([Set(id="clock", values={"turn": 2}), Moved(id="blue-1", path=((6, 9),))])
    assert (after.troops()[0].figure.at, state.troops()[0].figure.at) == ((6, 9), (5, 5))


def test_the_clock_adds_activations_to_those_it_has_and_keeps_what_is_not_set(state):
    first = {"turn": 2, "active": "blue", "activations": {"blue-1": {"moved": 3}}}
    second = {"active": None, "activations": {"tank": {}}}
    after = state.after([Set(id="clock", values=first), Set(id="clock", values=second)])
    assert (after.clock.turn, after.clock.active) == (2, None)
    assert {key: done.moved for key, done in after.clock.activations.items()} == {"blue-1": 3, "tank": 0}
    assert not after.after([Set(id="clock", values={"activations": {}})]).clock.activations
