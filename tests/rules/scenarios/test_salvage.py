from itertools import combinations

import pytest

from battlemap.geometry.ranges import distance
from battlemap.rules.engine.answer_commands import DoItForMe
from battlemap.rules.engine.referee import Refusal
from tests.rules.endings import is_broken, is_over, kill, length_of, set_up_order
from tests.rules.games import Play, force
from tests.rules.props import BASE
from tests.rules.special.urban_war.test_false_leads import markers_of


@pytest.mark.slow
def test_markers_are_rolled_for_and_placed_in_turn_before_a_second_roll_off():
    game, rolls = Play("salvage", own_dice=True), ["blue dice", "orange dice"]
    markers = [
        *["blue place", "orange place"] * 3,
        "blue place",
        "blue place",
    ]  # Rolls of 9 and 2 give 5 and 3.
    deployment = [*rolls, "blue choice", *["blue place", "orange place"] * 3]
    asked = set_up_order(game)[1:]
    assert (asked[:5], sorted(asked[5:13]), asked[13:]) == (
        [*rolls, *rolls, "blue choice"],
        sorted(markers),
        deployment,
    )
    loot = [marker.figure for marker in game.state.markers("loot")]
    assert all(distance(a, b) >= 5.999 for a, b in combinations(loot, 2))
    assert all(6 <= along <= 42 for marker in loot for along in marker.at)


@pytest.mark.slow
def test_it_ends_when_the_real_loot_is_home_at_40_points_each():
    game = kill(Play("salvage").set_up(), "orange-3")
    ours, (last, *theirs) = markers_of(game, "blue", "real"), markers_of(game, "orange", "real")
    assert not is_over(game.stage({key: {"at": (5, 2), "marks": []} for key in ours + theirs}))
    assert is_over(game.stage({last: {"at": (5, 46), "marks": []}}))
    assert game.totals == {"blue": 95 + 12.5 + 40 * len(ours + theirs), "orange": 95 + 40}
    assert sum("a false lead" in line for line in game.log()) == 4


@pytest.mark.slow
def test_it_lasts_eight_turns():
    assert length_of(Play("salvage")) == 8


def test_a_side_breaks_at_half():
    assert is_broken(game := kill(Play("salvage").set_up(), "orange-1"))
    assert game.state.clock.stage == "over"


def test_it_ends_when_a_side_is_wiped_out():
    assert is_over(kill(Play("salvage", force(40)).set_up(), "blue-1"))


@pytest.mark.parametrize(("along", "amount"), [(0, ""), (4 + BASE, "2″ ")])
def test_a_marker_is_never_too_close_by_more_than_the_six_inches(along, amount):
    game = Play("salvage")
    while game.question.kind != "place":
        game.do(DoItForMe())
    game.answer(game.question.about[0], at=(20, 20))
    with pytest.raises(Refusal, match=f"That is {amount}too close to Loot marker .*must be 6″ apart"):
        game.answer(game.question.about[0], at=(20 + along, 20))


def test_the_roll_for_stashes_says_what_it_makes():
    game = Play("salvage", own_dice=True)
    while "stashes" not in game.question.what:
        game.do(DoItForMe())
    assert "which makes 3 real, to go with 2 false" in "".join(game.roll(8).log())
