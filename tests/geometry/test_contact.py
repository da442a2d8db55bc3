import pytest

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.contact import snapped

INCH = Base("round", 1, 1)


def test_a_base_slides_along_the_line_of_centres_into_contact():
    assert snapped(Figure(INCH, (0.72, 0.96)), [Figure(INCH, (0, 0))], 0.25).at == pytest.approx((0.6, 0.8))


def test_a_base_too_far_off_or_on_another_level_stays_where_it_is():
    others = [Figure(INCH, (0, 0))]
    for figure in (Figure(INCH, (1.26, 0)), Figure(INCH, (1.1, 0), level=3)):
        assert snapped(figure, others, 0.25) == figure


def test_the_nearest_edge_wins_though_its_centre_is_farther():
    hull, trooper = Figure(Base("rect", 6, 2), (4, 0)), Figure(INCH, (-0.8, 0))
    assert snapped(Figure(INCH, (0.4, 0)), [trooper, hull], 0.25).at == pytest.approx((0.5, 0))


def test_an_oval_meets_a_round_base_with_its_tip():
    oval = Figure(Base("oval", 3, 1.5), (0, 2.2), facing=90)
    assert snapped(oval, [Figure(INCH, (0, 0))], 0.25).at == pytest.approx((0, 2), abs=0.001)
