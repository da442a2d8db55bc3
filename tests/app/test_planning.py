"""Finding where to deploy unseen, and keeping more than one answer."""

import pytest
import shapely

from battlemap.files.saves import load_match, save_match
from battlemap.rules.referee import Refusal
from battlemap.rules.table.placing import Remove
from battlemap.rules.table.plans import FollowPlan, ForgetPlan, KeepPlan, plans_in
from battlemap.rules.table.sight import Looking
from tests.sandbox import block, sandbox

WALL = block("wall", 20, 20, 40, 20.25, height=2)
TOWER = block("building", 28, 28, 32, 31, height=10)


@pytest.mark.parametrize(
    ("terms", "seen", "hidden"),
    [
        # The lines from the strip's ends past the wall's ends meet at (30, 14), and after 6″ at (30, 17).
        ({}, 13.8, 14.2),
        ({"moved": 6}, 16.8, 17.2),
        ({"depth": 18}, 16.8, 17.2),
        # From 11.25″ up and 8″ back, a line over the wall is down to 1.25″ after another 0.65″.
        ({"moved": 6, "upstairs": True}, 19.2, 19.5),
    ],
)
def test_the_ground_hidden_from_an_edge_shrinks_as_the_enemy_moves_and_climbs(terms, seen, hidden):
    region = Looking("north edge", **terms).look(sandbox(WALL, TOWER, size=(60, 44)).view()).viewshed.region
    assert shapely.intersects_xy(region, 30, seen)
    assert not shapely.intersects_xy(region, 30, hidden)


def test_the_window_rings_whoever_a_first_move_would_uncover(play):
    user = play(WALL, size=(60, 44), blue=[(30, 16), (30, 19)], orange=[(30, 40)])
    user.press("l")
    user.click("North edge")
    assert user.screen.sight.seen(user.screen.state) == []
    user.click("Orange")
    user.screen.sight.looking = Looking("orange", moved=24)
    user.window.draw()
    user.wait()
    assert [model.id for model in user.screen.sight.seen(user.screen.state)] == ["blue-1", "blue-2"]


def places(match):
    return [model.at for model in match.models]


def test_two_plans_are_kept_in_turn_and_outlast_a_save(play, tmp_path):
    user = play(blue=[(5, 5), (8, 5)])
    match = user.screen.match
    user.press("n", "return")
    user.drag((5, 5), (5, 9))
    user.press("n", "return", "shift+n")
    assert places(match) == [(5, 5), (8, 5)]
    user.click("Plans")
    assert "Plan A (as they are now)" in user.labels
    user.click("Plan B")
    assert places(match) == [pytest.approx((5, 9)), (8, 5)]
    save_match(match, tmp_path / "plans.battlemap")
    again = load_match(tmp_path / "plans.battlemap")
    again.do(FollowPlan("Plan A"))
    assert places(again) == [(5, 5), (8, 5)]


def test_a_plan_skips_a_model_that_has_gone_and_can_be_forgotten_and_undone():
    match = sandbox(blue=[(5, 5), (8, 5)])
    match.do(KeepPlan("Wide"))
    match.do(Remove(["blue-1"]))
    match.do(FollowPlan("Wide"))
    assert places(match) == [(8, 5)]
    match.do(ForgetPlan("Wide"))
    with pytest.raises(Refusal, match="no plan called Wide"):
        match.do(FollowPlan("Wide"))
    match.undo()
    assert list(plans_in(match.view())) == ["Wide"]
