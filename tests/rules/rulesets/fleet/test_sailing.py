import math
from random import Random

import pytest

from battlemap.model.terrain import Piece
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.play.activation import GiveOrder
from battlemap.rules.play.moving import Move
from battlemap.rules.rulesets.fleet.courses import Leg, Pose, course_to, fan, length, obeys_helm
from battlemap.rules.rulesets.fleet.sailing import Sail
from battlemap.rules.rulesets.fleet.steering import courses_for
from battlemap.rules.sandbox.arranging import Arrange
from tests.rules.rulesets.fleet.sea import ISLAND, at_sea, ships

ONE = "blue-1"


def refusal(play, command):
    return play.match.check(command).reason


def test_a_ship_goes_two_inches_ahead_and_then_turns_up_to_45_degrees():
    play = at_sea({ONE: (10, 10, 0)}).do(Move(ONE, (15, 13)))
    assert play[ONE].at == pytest.approx((15, 13))
    assert play[ONE].facing == pytest.approx(45)
    assert play.state.clock.activation(ONE).moved == pytest.approx(2 + 3 * math.sqrt(2))


@pytest.mark.parametrize(
    ("to", "words"),
    [
        ((11, 10), "at least 2″"),
        ((10, 12), "cannot turn"),
        ((7, 10), "cannot turn"),
        ((19, 10), "more than Move 8″"),
    ],
)
def test_a_move_against_the_rule_is_refused_with_its_reason(to, words):
    assert words in refusal(at_sea({ONE: (10, 10, 0)}), Move(ONE, to))


def test_an_overruled_move_goes_where_it_was_sent():
    assert at_sea({ONE: (10, 10, 0)}).do(Move(ONE, (7, 10)), overrule=True)[ONE].at == pytest.approx((7, 10))


def test_a_turn_earned_in_one_move_is_kept_for_the_next_and_spent_only_once():
    play = at_sea({ONE: (10, 10, 0)}).do(Move(ONE, (12, 10)))
    assert play.match.check(Move(ONE, (13, 11)))
    play.do(Sail({ONE: (Leg(0, 30),)})).do(Sail({ONE: (Leg(0, 15),)}))
    assert play[ONE].facing == pytest.approx(45)
    assert "cannot turn" in refusal(play, Sail({ONE: (Leg(0, 15),)}))
    assert "only as it moves" in refusal(play, Arrange([play[ONE].but(facing=90)]))


def test_every_course_that_is_found_obeys_the_rule():
    luck = Random(2)
    for _ in range(300):
        stops = [(luck.uniform(-9, 9), luck.uniform(-9, 9)) for _ in range(luck.randint(1, 3))]
        course = course_to(Pose((0, 0), luck.uniform(0, 360)), stops, 11, 2)
        assert obeys_helm(course)
        assert 2 - 1e-6 <= length(course) <= 11 + 1e-6
    assert all(obeys_helm(course) and length(course) <= 11 + 1e-6 for course in fan(11))


def test_islands_and_hulls_stop_ships_but_not_flyers():
    places = {ONE: (27, 21, 0), "orange-1": (27, 26, 0)}
    assert "Skerry is in the way" in refusal(at_sea(places, terrain=[ISLAND]), Move(ONE, (33, 21)))
    places[ONE] = (27, 22, 90)
    assert "(orange 1) is in the way" in refusal(at_sea(places), Move(ONE, (27, 29)))
    flyer = at_sea(places, ships(traits=["flyer"]), terrain=[ISLAND])
    assert flyer.match.check(Move(ONE, (27, 29)))
    assert "would overlap" in refusal(flyer, Move(ONE, (27, 26)))
    assert flyer.do(Move(ONE, (31, 27.9)))[ONE].level == 2


def test_land_models_may_stay_and_ford_streams_but_keep_out_of_deep_water():
    def water(width):
        return Piece(kind="water", outline=[(12, 14), (12 + width, 14), (12 + width, 34), (12, 34)])

    def tank(width):
        tanks = ships(traits=["land"])
        return at_sea({ONE: (10, 24, 0)}, tanks, tanks, terrain=[water(width)], surface="grass")

    assert tank(2).match.check(Move(ONE, (17, 24)))
    assert "Deep water is in the way" in refusal(tank(4), Move(ONE, (18, 24)))
    assert tank(4).next_turn()[ONE].at == (10, 24)


def test_a_ship_drifts_when_its_activation_or_the_turn_ends():
    play = at_sea({ONE: (10, 10, 0)}).do(Sail({ONE: (Leg(0),)})).answer("done")
    assert play[ONE].at == (12, 10)
    play.next_turn()
    assert (play[ONE].at, play["orange-1"].at) == ((12, 10), (66, 40))


def test_a_ship_drifts_only_as_far_as_the_shore_and_may_then_come_about():
    play = at_sea({ONE: (28.5, 24, 0)}, terrain=[ISLAND]).next_turn().give_turn_to("blue")
    assert play[ONE].at == pytest.approx((29, 24), abs=0.01)
    play.do(Move(ONE, (29, 34)))
    assert play[ONE].facing == pytest.approx(90)
    assert "cannot turn" in refusal(at_sea({ONE: (10, 10, 0)}), Sail({ONE: (Leg(-1, 90),)}))


def test_a_squadron_moves_as_one_and_keeps_its_stations():
    play = at_sea({f"blue-{n}": (10, 7 + 3 * n, 0) for n in (1, 2, 3)}, ships(3))
    steps = play.match.length
    play.do(Sail(courses_for(play.state, play[ONE], [(15, 13)])))
    assert [play[f"blue-{n}"].at for n in (1, 2, 3)] == [pytest.approx((15, y)) for y in (13, 16, 19)]
    assert play.match.length == steps + 1


def test_a_squadron_that_is_sent_over_its_exit_leaves_and_any_other_edge_stops_it():
    big = ships(2, traits=["naval", "large"])
    play = at_sea({ONE: (67, 20, 0), "blue-2": (66, 23, 0)}, big, mission="running-the-gauntlet")
    play.do(Sail(courses_for(play.state, play[ONE], [(75, 20)]), leaving=True))
    assert [m.state for m in play.state.force("blue")] == ["exited"] * 2
    assert "edge is in the way" in refusal(at_sea({ONE: (67, 20, 0)}), Move(ONE, (73, 20)))


def test_a_fleet_takes_no_orders_and_no_nonsense():
    play = at_sea({ONE: (10, 10, 0)})
    assert "no orders" in refusal(play, GiveOrder(ONE, "lock-fire"))
    for command in (Move(ONE, (math.nan, 1)), Move(ONE, (math.inf, 1)), Sail({})):
        with pytest.raises(Refusal):
            play.do(command, overrule=True)
