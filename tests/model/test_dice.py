from collections import Counter
from random import Random
from types import SimpleNamespace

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
        ("10D6 5+", "10d6>=5", 0, 10),
        ("3d10 ≤ 7", "3d10<=7", 0, 3),
        ("4d6>=7", "4d6>=7", 0, 0),
        ("4d6 kh3 + 1", "4d6kh3+1", 4, 19),
        ("2d6kl", "2d6kl1", 1, 6),
        ("4d6kh3r1", "4d6r1kh3", 3, 18),
        ("6d6r1 3+", "6d6r1>=3", 0, 6),
        ("d6!", "d6!", 1, 71),  # Twelve sixes running are the first to be under one in a billion.
        ("D66", "d66", 11, 66),
        ("2d6 + 3 >= 7", "2d6+3>=7", 0, 1),
        ("d6+d6>=7", "2d6+0>=7", 0, 1),
        ("d6-d4>=-1", "d6-d4>=-1", 0, 1),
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


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("10d6>5", "is not a roll"),
        ("2d6 + 5+", "is not a roll"),
        ("d6>=3+1", "is not a roll"),
        ("2d6kh3", "cannot keep 3"),
        ("2d6kh0", "cannot keep 0"),
        ("9d1000kh5", "4000 at most"),
        ("4d6!kh3", "only one of"),
        ("4d6kh3kl1", "only one of"),
        ("4d6r2", "only ones"),
        ("2d6kh1+d4", "one set of dice"),
        ("9-d6!", "one set of dice"),
        ("d66!", "not for d66"),
    ],
)
def test_what_the_notation_lacks_is_refused_with_its_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        Dice.parse(typed)


def test_plain_dice_throw_what_they_always_have():
    # Random(1) begins 0.134, 0.847, 0.764.
    assert Dice.parse("2d6-d100").throw(Random(1)) == (1, 6, -77)


@pytest.mark.parametrize(
    ("typed", "d6s", "faces", "told"),
    [
        ("4d6>=5", [2, 5, 4, 6], (2, 5, 4, 6), ("4d6>=5 rolls 2 successes", "passed 6 5, failed 4 2")),
        ("2d6<=2", [2, 3], (2, 3), ("2d6<=2 rolls 1 success", "passed 2, failed 3")),
        ("4d6kh3+1", [2, 5, 2, 6], (2, 5, 2, 6), ("4d6kh3+1 rolls 14", "2 + 5 + 6 + 1, dropped 2")),
        ("2d6kl1", [4, 3], (4, 3), ("2d6kl1 rolls 3", "3, dropped 4")),
        ("3d6r1", [1, 1, 1, 4, 2], (1, 4, 2), ("3d6r1 rolls 7", "1 + 4 + 2")),
        ("2d6!", [6, 6, 2, 3], (6, 6, 2, 3), ("2d6! rolls 17", "6 + 6 + 2 + 3")),
        ("2d6+3>=7", [1, 2], (1, 2), ("2d6+3>=7 fails", "1 + 2 + 3 = 6")),
    ],
)
def test_a_throw_is_counted_and_told_by_its_notation(typed, d6s, faces, told):
    dice, loaded = Dice.parse(typed), SimpleNamespace(random=iter((face - 0.5) / 6 for face in d6s).__next__)
    assert dice.throw(loaded) == faces
    assert dice.tell(faces, dice.total(faces)) == told


def test_a_run_of_sixes_has_an_end_that_is_among_the_totals():
    dice = Dice.parse("3d6!")
    assert dice.total(dice.throw(SimpleNamespace(random=lambda: 0.99))) == dice.totals[-1]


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
