import pytest

from battlemap.rules.play.activation import Act
from tests.rules.endings import is_broken, is_over, kill, length_of, set_up_order
from tests.rules.games import Play, force


def flag(game, side):
    return next(marker for marker in game.state.markers("flag") if marker.side == side)


def test_the_winner_picks_an_edge_and_each_side_places_its_fortification_before_deploying():
    asked = set_up_order(Play("capture-the-flag", own_dice=True))[1:]
    assert asked == ["blue dice", "orange dice", "blue choice", *["blue place", "orange place"] * 4]


def test_a_flag_starts_and_scores_in_its_fortification_wherever_that_is_put():
    game = Play("capture-the-flag", own_dice=True).answer("terrain-ready").roll(9, 2).answer("south")
    game.answer("blue-fortification", at=(10, 3)).own_dice(False).set_up()
    assert flag(game, "blue").at == (10, 3)
    assert kill(game, "blue-3").totals == {"blue": 70 + 100, "orange": 120 + 12.5 + 100}


def test_a_flag_is_loot_and_scores_for_nobody_in_the_open():
    game = Play("capture-the-flag").set_up()
    game.stage({flag(game, "orange").id: (24, 24), "blue-1": (24, 23)}).give_turn_to("blue")
    assert game.do(Act("blue-1", "pick-up")).totals == {"blue": 195, "orange": 120}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("thief", "victim", "totals"), [("blue", "orange", (295, 120)), ("orange", "blue", (95, 320))]
)
def test_it_ends_when_one_fortification_holds_both_flags(thief, victim, totals):
    game = Play("capture-the-flag").set_up()
    assert is_over(game.stage({flag(game, victim).id: flag(game, thief).at}))
    assert tuple(game.totals.values()) == totals


def test_swapping_flags_does_not_end_its_eight_turns():
    game = Play("capture-the-flag").set_up()
    blue, orange = flag(game, "blue"), flag(game, "orange")
    assert length_of(game.stage({blue.id: orange.at, orange.id: blue.at})) == 8


def test_a_side_breaks_at_66_per_cent():
    assert not is_broken(game := kill(Play("capture-the-flag").set_up(), "orange-1"))
    assert is_broken(kill(game, "orange-3"))
    assert game.state.clock.stage == "over"


def test_it_ends_when_a_side_is_wiped_out():
    assert is_over(kill(Play("capture-the-flag", force(40)).set_up(), "blue-1"))
