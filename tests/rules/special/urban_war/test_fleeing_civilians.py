import math

import pytest

from battlemap.files.formats.layouts import bundled_layouts
from battlemap.geometry.ranges import in_contact
from battlemap.rules.play.harm import Report
from tests.rules.games import Play, force
from tests.rules.props import BASE, badges, block, in_corners, said, table_with

ONE = "civilian-1"
HIDES = [block(0, 3, 8, 3.25, "wall", height=9), block(8, 0, 8.25, 3.25, "wall", height=9)]
HIDES += [block(40, 44.75, 48, 45, "wall", height=9), block(39.75, 44.75, 40, 48, "wall", height=9)]
"""Walls that hide the corners where both sides wait. They give no cover, so they draw nobody."""


def street(at, places=None, *pieces):
    """One civilian, who can see only the models that are put out."""
    hides = (piece.but(cover="none") for piece in HIDES)
    play = in_corners("atrocity", layout=table_with(*hides, *pieces))
    gone = {f"civilian-{n}": {"state": "escaped"} for n in range(2, 11)}
    return play.stage(gone | {ONE: at} | (places or {})).own_dice()


def runs_to(play, *direction):
    return pytest.approx(play.end_turn().roll(*direction)[ONE].at, abs=0.01)


@pytest.mark.slow
def test_seeing_nobody_it_rushes_eight_inches_by_the_direction_die():
    assert runs_to(street((24, 24)), 180) == (16, 24)


def test_at_random_it_stops_in_contact_with_the_table_edge():
    assert runs_to(street((44, 24)), 0) == (48 - BASE / 2, 24)


@pytest.mark.slow
def test_difficult_ground_halves_its_rush():
    assert runs_to(street((24, 24), {}, block(10, 10, 30, 30, "rubble", movement="difficult")), 180) == (
        20,
        24,
    )


def test_it_runs_directly_away_from_an_attacker():
    assert runs_to(street((24, 24), {"blue-1": (21, 20)})) == (24 + 4.8, 24 + 6.4)


def test_it_runs_away_from_two_attackers_at_once():
    assert runs_to(street((24, 24), {"blue-1": (20, 20), "blue-2": (10, 38)})) == (32, 24)


@pytest.mark.slow
def test_it_changes_course_for_an_attacker_that_comes_into_sight():
    # Running north beside the building, it sees round the corner once its rim passes y = 24.
    play = street((20, 20), {"blue-1": (30, 24.6)}, block(21, 10, 29, 24, height=4))
    x, y = play.end_turn().roll(90)[ONE].at
    assert (x, y) == pytest.approx((16, 23.8), abs=0.1)
    assert said(play, "at random, seeing nobody, then away from the attackers")


@pytest.mark.slow
def test_running_away_it_turns_along_a_wall():
    play = street((24, 20), {"blue-1": (23, 10)}, block(10, 22, 40, 22.25, "wall", height=4))
    x, y = play.end_turn()[ONE].at
    assert x > 29 and y <= 22 - BASE / 2 + 0.002


RING = {"blue-1": (24, 34), "blue-2": (14, 18), "blue-3": (34, 18)}


@pytest.mark.slow
def test_surrounded_it_makes_for_the_nearest_cover():
    near, far = block(27, 22, 31, 26, "crater", cover="soft"), block(15, 22, 19, 26, "crater", cover="soft")
    x, y = street((24, 24), RING, near, far).end_turn()[ONE].at
    assert 27 < x < 27.2 and y == pytest.approx(24, abs=0.3)


@pytest.mark.slow
def test_surrounded_on_a_bare_roof_it_climbs_down_to_cover():
    roof = block(22, 22, 26, 26, height=2, climbable=True, cover="none")
    play = street((24, 24), RING, roof, block(28, 22, 31, 26, "crater", cover="soft"))
    civilian = play.stage({ONE: {"level": 2}}).end_turn()[ONE]
    assert (civilian.at[0], civilian.level) == (pytest.approx(28.1, abs=0.1), 0)


def test_surrounded_with_no_cover_it_stays():
    play = street((24, 24), RING)
    assert runs_to(play) == (24, 24)
    assert said(play, "Civilian 1 stays put | With no safe way to run, and no cover")


def test_seeing_a_defender_it_heads_for_the_zone_and_not_the_defender():
    assert runs_to(street((24, 24), {"orange-1": (34, 20)})) == (24, 32)


@pytest.mark.slow
def test_it_goes_round_a_building_on_its_way_to_the_zone():
    play = street((23, 24), {"orange-1": (23, 15)}, block(20, 26, 34, 30, height=4))
    x, y = play.end_turn()[ONE].at
    assert x == pytest.approx(20 - BASE / 2, abs=0.01) and 29 < y < 30


@pytest.mark.slow
def test_from_the_edge_of_a_roof_it_still_gets_to_the_zone():
    play = street((28.99, 32), {"orange-1": (38, 30)}, block(19, 30, 29, 36, height=4, climbable=True))
    play.stage({ONE: {"level": 4}}).own_dice(False).next_turn()
    assert play[ONE].at[1] > 35
    assert play.next_turn(3)[ONE].state == "escaped"


def test_seeing_both_it_heads_for_the_zone_if_that_is_no_nearer_an_attacker():
    assert runs_to(street((24, 24), {"orange-1": (34, 24), "blue-1": (20, 20)})) == (24, 32)


def test_with_an_attacker_in_that_way_it_makes_for_the_nearest_defender():
    places = {"blue-1": (20, 36), "orange-1": (36, 24), "orange-2": (24, 8)}
    assert runs_to(street((24, 24), places)) == (32, 24)
    x, _ = street((24, 24), places | {"orange-1": (28, 24)}).end_turn()[ONE].at
    assert 28 - BASE - 0.25 <= x <= 28 - BASE


def test_with_an_attacker_in_both_ways_it_makes_for_cover():
    play = street(
        (24, 24), {"blue-1": (30, 30), "orange-1": (36, 24)}, block(15, 22, 19, 26, "crater", cover="soft")
    )
    assert 18.8 < play.end_turn()[ONE].at[0] < 19


def test_it_never_runs_into_contact_with_an_attacker():
    play = street((24, 24), RING | {"blue-1": (24, 27)}, block(22, 29, 26, 33, "crater", cover="soft"))
    play.end_turn()
    assert 24 < play[ONE].at[1] < 27 and not in_contact(play[ONE].figure, play["blue-1"].figure)


def test_it_escapes_in_the_turn_after_it_reaches_the_zone():
    play = street((24, 38), {"orange-1": (30, 38)}).own_dice(False).next_turn()
    assert (play[ONE].state, badges(play, ONE)) == ("table", ["escapes next turn"])
    assert play.next_turn()[ONE].state == "escaped"


def test_a_defender_at_the_zones_edge_does_not_keep_it_out():
    play = street((24, 38), {"orange-1": (24, 42.2)}).end_turn()
    assert play[ONE].at[1] > 42 and math.dist(play[ONE].at, (24, 42.2)) >= BASE - 0.001


def test_a_civilian_in_close_combat_cannot_run():
    assert runs_to(street((24, 24), {"blue-1": (21, 20)}).do(Report(ONE, "engaged"))) == (24, 24)


def test_they_run_in_number_order_before_anyone_acts():
    log = Play("urban-war/atrocity").set_up().log()
    turn = log[log.index("Turn 1 begins | ") + 1 :]
    movers = [line.split()[1] for line in turn if line.startswith("Civilian")]
    assert list(dict.fromkeys(movers)) == [str(n) for n in range(1, 11)]


@pytest.mark.slow
@pytest.mark.parametrize(
    "layout", [each for each in bundled_layouts() if each.table.size == (48, 48)][:2], ids=lambda t: t.name
)
def test_among_real_terrain_no_civilian_outruns_its_rush_or_ends_where_it_cannot_stand(layout):
    play = Play("urban-war/atrocity", force(*[30] * 8), force(*[30] * 8), layout=layout, seed=3).set_up()
    for _ in range(3):
        before = {civilian.id: civilian.at for civilian in play.state.markers("civilian")}
        crowd = [*play.next_turn().state.markers("civilian"), *play.state.models]
        for civilian in play.state.markers("civilian"):
            others = [other.figure for other in crowd if other.id != civilian.id]
            assert math.dist(before[civilian.id], civilian.at) <= 8.001
            assert play.state.scene.field.open_ground.fits(civilian.figure, others)
