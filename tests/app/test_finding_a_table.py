import pytest

from battlemap.app.dialogs.key_help import Keys
from battlemap.app.library.preview import Preview
from tests.sandbox import DEPOT

pytestmark = pytest.mark.slow


def test_the_library_is_searched_by_typing_and_filtered_by_game(launch):
    user = launch()
    assert len(user.screen.shown) == 51
    user.click("Dystopian Wars")
    assert len(user.screen.shown) == 14
    user.type("convoy duty")
    user.press("return")
    assert isinstance(user.screen, Preview)
    assert user.screen.scenario.name == "Convoy Duty"


def test_a_preview_opens_a_table_with_its_options_terrain_and_forces(launch):
    user = launch()
    user.type("pillage")
    user.press("return")
    assert "loot" in user.reads()
    user.click("North-east")
    user.click("Open the table")
    state = user.screen.state
    assert state.scene.pieces
    assert state.troops("orange")
    assert min(min(model.at) for model in state.troops("blue")) > 24


def test_an_empty_table_can_be_of_any_size(launch):
    user = launch()
    user.click("Play")
    user.click("Free table")
    user.fill("Width, west to east", "100cm")
    user.fill("Depth, south to north", "22")
    user.click("Bare table")
    assert user.screen.state.scene.table.size == pytest.approx((39.37, 22), abs=0.01)
    assert "Bring on some models" in user.reads()


def test_any_scenarios_map_goes_over_any_layout(play):
    user = play(DEPOT, size=(60, 44))
    user.press("o")
    user.type("pillage")
    user.click("Pillage")
    scene = user.screen.state.scene
    assert (scene.title, scene.table.size, scene.layout.terrain) == ("Pillage", (60, 44), (DEPOT,))


@pytest.mark.parametrize("size", [(1280, 720), (1600, 960), (2560, 1440)])
def test_the_table_and_all_its_keys_fit_the_window(play, size):
    user = play(blue=[(10, 10)], window=size)
    board = user.window.canvas.pixels(user.screen.board.camera.rect)
    assert all(board.collidepoint(user.pixel(corner)) for corner in ((0, 0), (48, 48)))
    user.drag((10, 10), (13, 14))
    assert user.screen.state.models[0].at == pytest.approx((13, 14))
    user.press("f1")
    assert isinstance(user.screen, Keys)
    assert "Add a waypoint" in user.reads()
    assert user.screen.scroller.height < user.window.canvas.rect.height - 144


def test_no_key_does_two_things(play):
    actions = play().screen.actions()
    keys = [key for action in actions for key in action.keys.split()]
    assert len(keys) == len(set(keys))


def test_an_idle_window_draws_nothing(play, monkeypatch):
    user = play(blue=[(10, 10)])
    user.let_time_pass(10)
    frames = []
    monkeypatch.setattr(user.window, "draw", lambda: frames.append(1))
    for _ in range(10):
        user.window.step()
    assert not frames
