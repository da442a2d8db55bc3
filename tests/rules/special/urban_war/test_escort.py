import math

import pytest

from battlemap.model.game.things import Template
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.play.activation import Act
from battlemap.rules.play.harm import Report
from battlemap.rules.play.moving import Move
from battlemap.rules.sandbox.add_and_remove import Put
from tests.rules.props import BASE, badges, block, in_corners, kill, offers, said, table_with

TARGET = "target"


def loose(at=(10, 30), **more):
    return in_corners("kidnapping", **more).stage({TARGET: {"at": at, "carriers": []}})


def held(at=(10, 30), by="blue-1", **more):
    return loose(at, **more).stage({by: (at[0] + BASE, at[1])}).give_turn_to(by[:-2])


def wander(play, inches, direction):
    return play.own_dice().end_turn().roll(inches, direction)[TARGET].at


def test_a_model_takes_control_by_moving_into_contact():
    play = loose().stage({"blue-1": (14, 30)}).give_turn_to("blue")
    assert badges(play, TARGET) == ["uncontrolled"]
    play.do(Move("blue-1", (10 + BASE, 30)))
    assert (badges(play, TARGET), badges(play, "blue-1")) == (["held by blue"], ["escort"])


def test_the_target_follows_in_base_contact():
    play = held().do(Move("blue-1", (15, 30)))
    assert play[TARGET].at == pytest.approx((15 - BASE, 30))


def test_the_target_steps_round_a_base_to_stay_in_contact():
    play = held().stage({"blue-2": (15 - BASE, 30)}).do(Move("blue-1", (15, 30)))
    assert math.dist(play[TARGET].at, (15, 30)) == pytest.approx(BASE)
    assert math.dist(play[TARGET].at, play["blue-2"].at) >= BASE - 0.001


@pytest.mark.slow
def test_the_target_follows_onto_a_roof():
    play = held(layout=table_with(block(12, 28, 17, 33, height=2, climbable=True)))
    play.do(Move("blue-1", (12.3, 30)))
    assert (play[TARGET].level, play[TARGET].carriers) == (2, ("blue-1",))


def test_the_first_in_contact_keeps_control_until_it_dies():
    play = held(by="blue-2").stage({"blue-1": (10 - BASE, 30)})
    assert play[TARGET].carriers == ("blue-2",)
    assert kill(play, "blue-2")[TARGET].carriers == ("blue-1",)


def test_touched_by_both_sides_it_follows_neither_and_goes_to_the_one_that_stays():
    play = held().stage({"orange-1": (10 - BASE, 30)})
    assert badges(play, TARGET) == ["contested"]
    play.do(Move("blue-1", (14, 30)))
    assert (play[TARGET].at, play[TARGET].carriers) == ((10, 30), ("orange-1",))


@pytest.mark.parametrize("trait", ["mounted", "vehicle"])
def test_only_infantry_on_foot_take_control_though_anyone_contests_it(trait):
    play = loose().stage({"blue-1": {"traits": [trait], "at": (10 + BASE, 30)}})
    assert badges(play, TARGET) == ["uncontrolled"]
    assert badges(play.stage({"orange-1": (10 - BASE, 30)}), TARGET) == ["contested"]


def test_uncontrolled_it_wanders_as_far_as_the_die_shows():
    assert wander(loose(), 8, 90) == pytest.approx((10, 38))


def test_contested_it_wanders_too():
    assert wander(held().stage({"orange-1": (10 - BASE, 30)}), 3, 90) == pytest.approx((10, 33))


@pytest.mark.parametrize("roll", [9, 10])
def test_on_nine_or_ten_it_freezes(roll):
    play = loose().own_dice().end_turn().roll(roll)
    assert play[TARGET].at == (10, 30)
    assert "initiative" in play.question.what


def test_under_control_it_does_not_roll():
    assert "initiative" in held().own_dice().end_turn().question.what


def test_wandering_stops_at_the_table_edge_a_wall_or_a_base():
    assert wander(loose((3, 30)), 8, 180) == pytest.approx((BASE / 2, 30), abs=0.002)
    wall = table_with(block(5, 33, 15, 33.25, "wall", height=3))
    assert wander(loose(layout=wall), 8, 90) == pytest.approx((10, 33 - BASE / 2), abs=0.002)
    play = loose().stage({"orange-1": (10, 35)})
    assert wander(play, 8, 90) == pytest.approx((10, 35 - BASE), abs=0.002)
    assert play[TARGET].carriers == ("orange-1",)


def test_it_cannot_be_attacked_but_a_template_can_catch_it():
    play = loose()
    with pytest.raises(Refusal, match="Nobody may attack"):
        play.do(Report(TARGET, "wounded"))
    play.do(Put(Template(id="new", shape="blast", size=3, at=(12, 30)))).do(Report(TARGET, "wounded"))
    assert play[TARGET].state == "killed"


@pytest.mark.parametrize(
    ("side", "at", "may"),
    [
        ("orange", (20, 48 - BASE / 2), True),
        ("orange", (20, BASE / 2), False),
        ("orange", (20, 46), False),
        ("blue", (20, 48 - BASE / 2), False),
        ("blue", (20, BASE / 2), True),
        ("blue", (BASE / 2, 30), True),
        ("blue", (48 - 1.5 * BASE, 30), True),
    ],
)
def test_each_side_escorts_it_off_by_its_own_exits(side, at, may):
    play, leave = held(at, f"{side}-1"), Act(f"{side}-1", "escort-off")
    assert bool(play.match.check(leave)) == may
    if may:
        play.do(leave)
        assert (play.state.facts["escorted_by"], play[TARGET].state) == (side, "exited")
        assert said(play, "escorts the target off the table")


def test_only_its_escort_can_lead_it_off():
    assert not offers(held((20, BASE / 2)).stage({"blue-2": (20 - BASE, BASE / 2)}), "blue-2", "escort-off")
