import pytest

from battlemap.model.game.things import Ring, Template
from battlemap.rules.table.templates import under, within
from tests.sandbox import sandbox


def test_a_blast_covers_touches_or_misses_by_a_hundredth_of_an_inch():
    state = sandbox(blue=[(21, 20), (20, 21.01), (18, 20), (20, 17.99)]).state
    found = under(state, Template(id="t", shape="blast", size=3, at=(20, 20)))
    assert [(model.number, is_covered) for model, is_covered in found] == [(1, True), (2, False), (3, False)]


def test_a_flame_is_narrow_at_its_point_and_wide_at_its_head():
    state = sandbox(blue=[(11, 11), (17.5, 11), (19.4, 10), (9.4, 10)]).state
    found = under(state, Template(id="t", shape="flame", size=9, at=(10, 10), facing=0))
    assert [(model.number, is_covered) for model, is_covered in found] == [(2, True), (3, False)]


def test_a_ring_reaches_from_base_edge_to_base_edge_nearest_first():
    state = sandbox(blue=[(10, 10), (17, 10), (13, 14), (10, 17.01)]).state
    found = within(state, Ring(id="r", around="blue-1", radius=6))
    assert [(model.number, inches) for model, inches in found] == [
        (3, pytest.approx(4)),
        (2, pytest.approx(6)),
    ]
