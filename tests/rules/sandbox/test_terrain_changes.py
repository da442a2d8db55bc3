import pytest

from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.layout import Layout
from battlemap.model.table import Table
from battlemap.rules.play.moving import Move
from battlemap.rules.sandbox.terrain_changes import LayTerrain, SetScenario, SwingDoor
from tests.rules.free_table import sandbox
from tests.rules.games import Play
from tests.rules.props import BASE, block, in_corners, table_with

WALL = block(16.2, 10, 16.45, 40, "wall", height=4)
SMALL = Layout(table=Table(width=24, depth=24))
ROOM = block(20, 20, 28, 28, "room", height=3, doors=[{"at": (20, 24)}])


def test_models_step_out_of_the_way_of_new_terrain_and_undo_puts_them_back():
    match = sandbox()
    match.do(LayTerrain(table_with(WALL)))
    assert match.models[0].at == pytest.approx((16.2 - BASE / 2, 24), abs=0.01)
    match.undo()
    assert match.models[0].at == (16, 24)


def test_models_stay_on_a_table_that_shrinks():
    match = sandbox(blue=[(40, 10)])
    match.do(LayTerrain(SMALL))
    assert match.models[0].at == pytest.approx((24 - BASE / 2, 10), abs=0.01)


def test_a_game_takes_new_terrain_until_someone_deploys_but_never_another_table():
    assert Play("urban-war/three-sisters").match.check(LayTerrain(table_with(WALL)))
    match = in_corners("three-sisters").match
    assert match.check(LayTerrain(table_with(WALL))).can_overrule
    assert not any(
        ruling or ruling.can_overrule for ruling in map(match.check, [LayTerrain(SMALL), SetScenario(None)])
    )


def test_a_map_brings_its_tokens_and_takes_them_away_again():
    match = sandbox()
    match.do(SetScenario(find_scenario("pillage")))
    assert len(match.state.markers("loot")) == 5
    match.do(SetScenario(find_scenario("juggernaut"), {"edge": "north"}))
    assert (match.state.markers("loot"), match.models[-1].at) == ([], pytest.approx((24, 4.5)))
    match.do(SetScenario(None))
    assert list(match.state.things) == ["blue-1"]


def test_an_option_that_the_scenario_lacks_is_refused():
    assert "east" in sandbox().check(SetScenario(find_scenario("three-sisters"), {"edge": "east"})).reason


def test_a_shut_door_stops_sight_and_movement_until_it_is_opened_again():
    match, step_in = sandbox(ROOM, orange=[(26, 24)]), Move("blue-1", (22, 24), level=0)
    for is_open in (False, True):
        match.do(SwingDoor((20, 24.5)))
        assert (match.sight("blue-1", "orange-1").clear, match.check(step_in).allowed) == (is_open, is_open)


def test_a_door_must_be_there_and_clear_to_be_shut():
    match = sandbox(ROOM, blue=[(19.9, 24)])
    assert match.check(SwingDoor((30, 30))).reason == "There is no door there"
    assert "doorway" in match.check(SwingDoor((20, 24))).reason
