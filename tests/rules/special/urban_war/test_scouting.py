"""Recon's middle objective is a room from (22, 31) to (26, 35), with doors north and south."""

import pytest

from battlemap.model.layout import Layout
from battlemap.rules.play.activation import Act, GiveOrder, offers_to
from battlemap.rules.play.harm import Report
from battlemap.rules.play.moving import Move
from tests.rules.games import Play, force

pytestmark = pytest.mark.slow

SCOUT = Act("blue-1", "scout", "objective-2")


def scout_at(at, **more):
    game = Play("recon", force(40, 30, 25, calibre=1), **more).set_up()
    away = {f"orange-{n}": (44 + 1.5 * (n - 1), 46) for n in (1, 2, 3)}
    return game.stage({"blue-1": at, **away}).give_turn_to("blue")


def discovered(game):
    return [marker.id for marker in game.state.markers("objective") if "discovered" in marker.marks]


@pytest.mark.parametrize(("roll", "found"), [(7, ["objective-2"]), (8, [])])
def test_a_plain_command_check_discovers_one_objective(roll, found):
    game = scout_at((18, 26)).own_dice().do(SCOUT).roll(roll)
    assert discovered(game) == found
    assert "used its action" in game.match.check(Act("blue-1", "scout", "objective-1")).reason


def test_the_range_is_twelve_inches_from_base_to_wall():
    assert scout_at((24, 18.41)).match.check(SCOUT)
    assert "the limit is 12″" in scout_at((24, 18.3)).match.check(SCOUT).reason


@pytest.mark.parametrize(("east_end", "is_seen"), [(30, False), (24, True)])
def test_some_part_of_the_objective_must_be_in_sight(east_end, is_seen):
    wall = {
        "kind": "wall",
        "outline": [[18, 23], [east_end, 23], [east_end, 23.25], [18, 23.25]],
        "height": 6,
    }
    game = scout_at((24, 21), layout=Layout(table="48x48", terrain=[wall]))
    assert game.match.check(SCOUT).allowed == is_seen


@pytest.mark.parametrize("condition", ["panicked", "engaged"])
def test_a_panicked_or_engaged_model_cannot_scout(condition):
    assert condition in scout_at((24, 22)).do(Report("blue-1", condition)).match.check(SCOUT).reason


def test_it_is_done_under_snap_fire_or_lock_fire():
    assert scout_at((24, 22)).do(GiveOrder("blue-1", "lock-fire")).match.check(SCOUT)
    assert "Snap-fire or Lock-fire" in scout_at((24, 22), phases=True).match.check(SCOUT).reason


def test_a_scout_does_nothing_else_in_that_action_but_may_follow_on():
    assert "whole action" in scout_at((24, 22)).do(Move("blue-1", (24, 23))).match.check(SCOUT).reason
    game = scout_at((24, 22)).own_dice().do(SCOUT).roll(10)
    assert "scouting" in game.match.check(Move("blue-1", (24, 23))).reason
    assert game.do(Act("blue-1", "follow-on")).roll(1).match.check(Move("blue-1", (24, 23)))


def test_walking_in_discovers_it_even_on_the_way_through():
    assert discovered(scout_at((22.3, 30.409))) == []
    assert discovered(scout_at((24, 29)).do(Move("blue-1", (24, 32)))) == ["objective-2"]
    assert discovered(scout_at((24, 29.5)).do(Move("blue-1", (24, 36.5), rush=True))) == ["objective-2"]


def test_the_defender_discovers_nothing():
    game = scout_at((4, 4)).stage({"orange-1": (24, 33)})
    assert discovered(game) == offers_to(game.state, game["orange-1"]) == []
