import pytest

from battlemap.rules.play.activation import Act
from tests.rules.props import BASE, in_corners, said

FOUR = "civilian-4"


@pytest.fixture
def play():
    return in_corners("search-and-rescue").stage({FOUR: (24, 40)})


def carried(play):
    return play.stage({"blue-1": (24 + BASE, 40)}).give_turn_to("blue").do(Act("blue-1", "pick-up", FOUR))


def test_nothing_falls_in_turn_one_and_then_the_die_picks_a_civilian(play):
    assert not said(play, "Urban decay")
    play.own_dice().end_turn().roll(4)
    assert [c.label for c in play.state.markers("civilian")] == ["1", "2", "3", "5", "6", "7", "8", "9", "10"]


def test_a_number_that_is_already_gone_takes_nobody_else(play):
    play.own_dice().end_turn().roll(4, 9, 1).end_turn().roll(4)
    assert len(play.state.markers("civilian")) == 9
    assert said(play, "Urban decay: 4, nobody is there")


def test_a_carrier_that_passes_saves_the_civilian(play):
    carried(play).own_dice().end_turn().roll(4, 7)
    assert play[FOUR].carriers == ("blue-1",)


def test_a_carrier_that_fails_takes_a_strength_six_hit_and_loses_the_civilian(play):
    carried(play).own_dice().end_turn().roll(4, 8)
    assert play.question.what == "Trooper (blue 1) takes a Strength 6 hit"
    assert FOUR not in play.answer("none").state.things


def test_touched_by_one_side_only_it_is_lost_without_a_check(play):
    play.stage({"blue-1": (24 + BASE, 40)}).own_dice().end_turn().roll(4)
    assert FOUR not in play.state.things


@pytest.mark.parametrize(("first", "second"), [(8, 7), (7, 8)])
def test_touched_by_both_sides_all_check_and_one_pass_is_enough(play, first, second):
    play.stage({"blue-1": (24 + BASE, 40), "orange-1": (24 - BASE, 40)}).own_dice().end_turn().roll(4)
    for roll in (first, second):
        if play.roll(roll).question.kind == "choice":
            play.answer("wound")
    assert FOUR in play.state.things
    assert sorted(play[key].state for key in ("blue-1", "orange-1")) == ["killed", "table"]
