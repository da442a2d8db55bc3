from collections import Counter
from random import Random

import pytest

from battlemap.model.dice import DIRECTION, Dice, compass


@pytest.mark.parametrize(
    ("typed", "spelt", "least", "most"),
    [
        ("d10", "d10", 1, 10),
        (" 3D10 ", "3d10", 3, 30),
        ("2d6 − 2", "2d6-2", 0, 10),
        ("d6+d4+1", "d6+d4+1", 3, 11),
        ("d6+d6", "2d6", 2, 12),
        ("d6-d4", "d6-d4", -3, 5),
        ("10-d6", "10-d6", 4, 9),
        ("1-3-d6", "0-d6-2", -8, -3),
        ("dir", "direction", 0, 359),
    ],
)
def test_dice_are_read_as_players_write_them_and_read_back_the_same(typed, spelt, least, most):
    dice = Dice.parse(typed)
    assert (str(dice), dice.totals[0], dice.totals[-1]) == (spelt, least, most)
    assert Dice.parse(spelt) == dice


@pytest.mark.parametrize(
    "typed", ["", "6", "d", "d1", "0d6", "201d6", "d1001", "2d6+", "d6*2", "two d6", "d6 6"]
)
def test_nonsense_and_dice_past_the_limits_are_refused(typed):
    with pytest.raises(ValueError, match="roll"):
        Dice.parse(typed)


def test_two_dice_make_seven_one_time_in_six():
    chances = Dice.parse("2d6").chances()
    assert chances == pytest.approx({total: (6 - abs(total - 7)) / 36 for total in range(2, 13)})


def test_a_die_that_is_taken_away_lowers_the_total():
    assert Dice.parse("d2-d2+1").chances() == {0: 0.25, 1: 0.5, 2: 0.25}


def test_every_face_comes_up_about_as_often():
    random = Random(1)
    counts = Counter(face for _ in range(50) for face in Dice.parse("200d10").throw(random))
    assert sorted(counts) == list(range(1, 11))
    assert all(880 < count < 1120 for count in counts.values())  # Four standard deviations of 30.


def test_a_throw_is_told_with_its_working():
    assert Dice.parse("2d6-2").tell((3, 4), 5) == ("2d6-2 rolls 5", "3 + 4 − 2")
    assert Dice.parse("d6").tell((3,), 3) == ("d6 rolls 3", "")
    assert DIRECTION.tell((91,), 90) == ("Direction die: north", "90° anticlockwise from east")


def test_an_angle_takes_the_nearest_point_of_the_compass():
    assert [compass(angle) for angle in (22, 23, 270, 359)] == ["east", "north-east", "south", "east"]
