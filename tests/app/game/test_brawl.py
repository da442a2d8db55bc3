import pytest

from tests.rules.special.infinity.room import RADIUS, brawl, open_doors, opened, trooper


@pytest.mark.slow
def test_a_drag_snaps_to_a_console_and_to_a_gate_and_the_panel_offers_the_work(watch):
    game = brawl({"blue-1": trooper((21, 17), "engineer"), "blue-2": (25, 17)})
    user = watch(game)
    user.drag((21, 17), (22.6, 17.8))
    user.click("Connect: WIP roll")
    user.click("It succeeds")
    assert game["console-4"].side == "blue"
    user.drag((25, 17), (25, 19.8))
    user.click("Spend another order on it")
    user.click("Open the gates: Entire Order")
    assert len(open_doors(game)) == 4


@pytest.mark.slow
def test_a_tackle_is_two_clicks_on_the_table(watch):
    game = opened({"blue-1": (24, 19), "orange-1": (24, 19 - 2 * RADIUS)})
    user = watch(game)
    user.click((24, 19))
    user.click("Tackle orange 1")
    user.click("It succeeds")
    user.click((24, 22.5))
    user.click((22, 22.5))
    assert 20 < game["orange-1"].at[0] < game["blue-1"].at[0]
    assert game["orange-1"].at[1] > 22
