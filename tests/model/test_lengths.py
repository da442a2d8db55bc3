import pytest
from pydantic import TypeAdapter

from battlemap.model.lengths import (
    Extent,
    Outline,
    Place,
    in_units,
    parse_base,
    parse_length,
    parse_point,
    parse_size,
    spell_base,
    spell_length,
    spell_number,
)


@pytest.mark.parametrize(
    ("typed", "inches"),
    [
        ("6", 6),
        ('6"', 6),
        ("6″", 6),
        (" 2.5 IN ", 2.5),
        ("25.4mm", 1),
        ("5.08 cm", 2),
        ("4ft", 48),
        ("4'", 48),
        ("−.5", -0.5),
    ],
)
def test_a_length_is_inches_unless_it_has_a_unit(typed, inches):
    assert parse_length(typed) == pytest.approx(inches)


def test_a_player_who_uses_centimetres_may_leave_them_out():
    assert (parse_length("2.54", "cm"), parse_length('2"', "cm")) == pytest.approx((1, 2))


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("2,5", "comma"),
        ("six", "not a length"),
        ("", "not a length"),
        ("nan", "not a length"),
        ("3 ells", "not a length"),
        ("1e999", "limit"),
        ("84ft", "limit"),
    ],
)
def test_a_bad_length_is_refused_with_its_cause(typed, why):
    with pytest.raises(ValueError, match=why):
        parse_length(typed)


def test_the_second_unit_of_a_size_serves_the_first():
    assert (parse_size("6x4ft"), parse_size('6ft × 44"')) == ((72, 48), (72, 44))
    with pytest.raises(ValueError, match="not a size"):
        parse_size("6x4x2")


def test_a_place_is_east_and_north():
    assert parse_point("(12, 30.5)") == TypeAdapter(Place).validate_python(["1ft", 30.5]) == (12, 30.5)
    with pytest.raises(ValueError, match="not a place"):
        parse_point("12")


@pytest.mark.parametrize(
    ("typed", "shape", "length", "width"),
    [
        ("30mm", "round", 30 / 25.4, 30 / 25.4),
        ("75x42mm", "oval", 75 / 25.4, 42 / 25.4),
        ("rect:3x1", "rect", 3, 1),
        ("2in", "round", 2, 2),
    ],
)
def test_a_base_is_written_back_as_it_was_read(typed, shape, length, width):
    base = parse_base(typed)
    assert (base.shape, base.length, base.width) == (shape, pytest.approx(length), pytest.approx(width))
    assert spell_base(base) == typed


def test_a_base_that_lacks_its_millimetres_gets_a_hint():
    with pytest.raises(ValueError, match="write mm"):
        parse_base("30")


def test_numbers_are_spelt_without_needless_zeros_or_signs():
    assert [spell_number(n) for n in (6.0, 6.24, -0.01, 1200)] == ["6", "6.2", "0", "1200"]
    assert (spell_length(6.24), spell_length(10, "cm")) == ("6.2″", "25.4 cm")


def test_a_line_of_the_log_can_be_read_in_centimetres():
    assert in_units("Trooper 2 moves 2.5″ of 10″", "cm").endswith("cm of 25.4 cm")
    assert in_units("Trooper 2 moves 5″", "cm") == "Trooper 2 moves 12.7 cm"


@pytest.mark.parametrize("value", [True, 0, -1, 1001, "wide"])
def test_an_extent_is_a_real_positive_length(value):
    with pytest.raises(ValueError, match="validation error"):
        TypeAdapter(Extent).validate_python(value)


@pytest.mark.parametrize(
    ("corners", "why"),
    [
        ([(0, 0), (1, 1), (0, 0)], "three different"),
        ([(0, 0), (1, 1), (2, 2)], "no area"),
        ([(0, 0), (2, 2), (2, 0), (0, 2)], r"crosses itself at \(1, 1\)"),
    ],
)
def test_an_outline_must_enclose_something(corners, why):
    with pytest.raises(ValueError, match=why):
        TypeAdapter(Outline).validate_python(corners)


def test_a_rolled_distance_stays_in_inches_and_a_size_is_converted_whole():
    assert in_units("It scatters 2d6″, and lights 10″", "cm") == "It scatters 2d6″, and lights 25.4 cm"
    assert in_units("A unit sees 2d6 × 3″", "cm") == "A unit sees 2d6 × 3″"
    assert in_units("A 10″ × 5″ depot", "cm") == "A 25.4 cm × 12.7 cm depot"
