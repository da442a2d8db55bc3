import pytest

from battlemap.model.layout import Layout
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from tests.rules.rulesets.squads.front import begun, facing_off, until

pytestmark = pytest.mark.slow


def test_a_click_places_a_whole_unit_in_the_formation_picked(watch):
    game = until(begun(), "deploys a unit")
    user = watch(game)
    user.press("j")
    user.click((30, 40))
    assert [model.at[1] for model in game.state.troops()] == pytest.approx([40] * 5, abs=0.1)


def test_a_drag_takes_the_whole_unit_and_a_click_fires_all_of_it(watch):
    game = facing_off(gap=20).own_dice(False)
    user = watch(game)
    user.window.prefer(pace="instant")
    user.drag((30, 20), (30, 23), (30, 26.5))
    assert [model.at[1] for model in game.state.troops("blue")] == pytest.approx([26] * 5, abs=0.1)
    user.click((33, 41))
    assert any("5d10, each on" in line for line in game.log())


def test_a_model_can_be_moved_singly(watch):
    game = facing_off()
    user = watch(game)
    user.press("shift+j")
    user.drag((30, 20), (30, 21), (30, 22))
    assert (game["blue-1"].at[1], game["blue-2"].at[1]) == pytest.approx((22, 20), abs=0.1)


@pytest.mark.parametrize("rests", [False, True])
def test_a_unit_that_is_slow_to_plan_follows_the_pointer_and_still_lands_exactly(watch, monkeypatch, rests):
    monkeypatch.setattr("battlemap.app.game.squads.unit_drag.SLOW_ROUTE", -1)
    game = facing_off(gap=20)
    user = watch(game)
    user.down((30, 20))
    user.point((30, 22))
    user.is_patient = rests
    user.point((30, 26.5))
    shown = user.screen.tool.preview(game.state).troops("blue")
    assert [model.at[1] for model in shown] == pytest.approx([26] * 5, abs=0.1)
    user.up()
    assert [model.at[1] for model in game.state.troops("blue")] == pytest.approx([26] * 5, abs=0.1)


def test_odds_are_ringed_for_a_move_and_not_for_a_rush(watch):
    user = watch(facing_off(gap=24))
    user.down((30, 20))
    user.point((30, 24))
    assert user.screen.aiming.best()
    user.point((30, 30))
    assert user.screen.play.drag.march.rush and not user.screen.aiming.best()


def test_a_unit_that_is_held_up_within_its_move_does_not_rush(watch):
    wall = Piece(kind="wall", line=[(0, 24), (72, 24)], height=20)
    game = facing_off(gap=20, layout=Layout(table=Table(width=72, depth=48), terrain=[wall]))
    watch(game).drag((30, 20), (30, 23), (30, 30))
    assert 22 < game["blue-1"].at[1] < 24 and not game.state.clock.activation("blue-1").rushed


def test_copying_with_no_model_selected_says_so_and_takes_no_step(watch):
    game = facing_off(gap=20)
    user, steps = watch(game), game.match.length
    user.press("ctrl+d")
    assert "Select a model to copy" in user.reads() and game.match.length == steps
