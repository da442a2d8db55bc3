import pytest

from battlemap.rules.engine.registry import rules_in
from battlemap.rules.play.activation import Act
from battlemap.rules.special.dimension_x.home_dimension import HomeDimension, dimension_in
from battlemap.rules.special.dimension_x.warp import Warp
from tests.rules.rulesets.hexes.maps import (
    HEAVY,
    HQ,
    OPS,
    SCOUT,
    SECOND_HQ,
    SECOND_SCOUT,
    SQUAD,
    TRUCK,
    path,
    quiet,
)

STUNNED = {"damage": 1}


def knowing_the_sixth(places):
    return quiet(path(), {SECOND_SCOUT: "A1", **places}).own_dice().act(SECOND_SCOUT, "discover").roll(3, 3)


def test_the_odds_are_those_worked_by_hand():
    state = knowing_the_sixth({}).state
    seeking, warping = (
        next(r for r in rules_in(state) if isinstance(r, kind)) for kind in (HomeDimension, Warp)
    )
    assert [seeking.chance(state, helped) for helped in (False, True)] == pytest.approx([1 / 6, 11 / 36])
    assert [warping.chance(state, helped) for helped in (False, True)] == pytest.approx([5 / 36, 335 / 1296])


@pytest.mark.parametrize(
    ("helper", "rolled", "found"),
    [("", (2, 4), None), ("", (5, 5), 10), (HQ, (2, 4, 1, 1), 2), (HQ, (2, 4, 1, 3), None), (HQ, (6, 6), 12)],
)
def test_the_first_double_is_the_dimension_even_for_a_stunned_scout(helper, rolled, found):
    play = (
        quiet(path(), {SCOUT: ("C3", STUNNED), HQ: "D3"})
        .own_dice()
        .act(SCOUT, "discover", helper)
        .roll(*rolled)
    )
    assert (dimension_in(play.state), play.question.kind) == (found, "activate")
    assert (play.offer(SCOUT, "discover") is None) == bool(found)


def test_only_a_scout_that_is_not_paralyzed_seeks_and_only_an_active_hq_beside_it_assists():
    play = quiet(
        path(),
        {SCOUT: "C3", SECOND_SCOUT: ("A1", {"damage": 2}), HQ: "E3", SECOND_HQ: ("D3", STUNNED), SQUAD: "A2"},
    )
    assert (
        play.offer(SQUAD, "discover")
        is play.offer(SCOUT, "discover", HQ)
        is play.offer(SCOUT, "discover", SECOND_HQ)
        is None
    )
    assert "is Paralyzed" in play.offer(SECOND_SCOUT, "discover").objection


@pytest.mark.parametrize("unit", [SQUAD, SCOUT, OPS, SECOND_HQ])
def test_a_light_unit_warps_on_the_dimensions_number(unit):
    assert knowing_the_sixth({unit: "H6", HQ: "I6"}).act(unit, "warp").roll(6).where(unit) == "warped"


@pytest.mark.parametrize(
    ("places", "reason"),
    [
        ({HEAVY: "H6", HQ: "I6"}, "too cumbersome"),
        ({TRUCK: "H6", HQ: "I6"}, "too cumbersome"),
        ({SQUAD: ("H6", STUNNED), HQ: "I6"}, "is Stunned"),
        ({SQUAD: "H6", HQ: ("I6", STUNNED)}, "An Active HQ must be next to the wormhole"),
        ({SQUAD: "H6", HQ: "J6"}, "An Active HQ must be next to the wormhole"),
        ({HQ: "H6"}, "An Active HQ must be next to the wormhole"),
        ({SQUAD: "H7", HQ: "I6"}, "cannot warp here"),
    ],
)
def test_who_may_not_warp(places, reason):
    assert reason in knowing_the_sixth(places).why_not(Act(next(iter(places)), "warp"))


def test_a_unit_must_know_the_dimension_and_begin_its_turn_on_the_wormhole():
    assert "has not been found" in quiet(path(), {SQUAD: "H6", HQ: "I6"}).why_not(Act(SQUAD, "warp"))
    assert "has moved" in knowing_the_sixth({SQUAD: "H7", HQ: "I6"}).move(SQUAD, "H6").why_not(
        Act(SQUAD, "warp")
    )


def test_a_unit_that_fails_stays_and_is_done_and_an_hq_that_has_not_acted_gives_a_second_roll():
    play = knowing_the_sixth({SQUAD: "H6", HQ: "J6"}).move(HQ, "I6")
    assert play.offer(SQUAD, "warp", HQ) is None
    play.act(SQUAD, "warp").roll(7)
    assert (play.where(SQUAD), play.state.clock.has_finished(SQUAD)) == ("H6", True)
    assert play.play_card().act(SQUAD, "warp", HQ).roll(5, 6).where(SQUAD) == "warped"


def test_the_third_warp_wins_at_once():
    warped = ("A2", {"state": "warped"})
    play = knowing_the_sixth({SQUAD: "H6", HQ: "I6", OPS: warped, SCOUT: warped}).act(SQUAD, "warp").roll(6)
    assert (play.state.clock.stage, play.match.score().level) == ("over", "Overwhelming Victory")
