import math

import pytest

from battlemap.geometry.bases import Base, Figure
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.table.free_space import is_in_zone, nearest_room, settled, slid, wheeled
from tests.sandbox import DEPOT, INCH, add, block, sandbox


def place(thing):
    return pytest.approx((*thing.at, thing.level), abs=0.01)


def test_a_base_with_its_centre_over_a_roof_stands_on_it_and_one_short_of_it_stays_below():
    scene = sandbox(DEPOT).state.scene
    assert place(nearest_room(scene, Figure(INCH, (20.1, 24)), [])) == (20.1, 24, 4)
    assert place(nearest_room(scene, Figure(INCH, (19.9, 24)), [])) == (19.5, 24, 0)


def test_a_huge_base_is_never_put_on_a_roof():
    tank = Figure(Base("rect", 9, 7), (24, 23))
    assert place(nearest_room(sandbox(DEPOT).state.scene, tank, [])) == (24, 16.5, 0)


def test_a_base_larger_than_the_table_has_no_room():
    assert nearest_room(sandbox(size=(12, 12)).state.scene, Figure(Base("round", 13, 13), (6, 6)), []) is None


def test_of_a_group_those_that_fit_keep_their_places():
    match = sandbox(blue=[(5, 5), (7, 5)], orange=[(10, 10)])
    first, second, _ = match.models
    crowded, free = settled(match.state, [first.but(at=(10.5, 10)), second.but(at=(11.2, 10))])
    assert free.at == (11.2, 10)
    assert min(math.dist(crowded.at, free.at), math.dist(crowded.at, (10, 10))) >= 0.999


def test_a_base_that_touches_its_zones_line_from_inside_is_wholly_in():
    match = sandbox(scenario="pillage", blue=[(5.5, 12), (5.51, 15)])
    assert [is_in_zone(match.state.scene, model) for model in match.models] == [True, False]
    plain = sandbox(blue=[(5, 5)])
    assert is_in_zone(plain.state.scene, plain.models[0]) is None


def test_a_pushed_base_stops_at_another_and_at_the_tables_edge():
    match = sandbox(blue=[(0.5, 10)], orange=[(1.8, 10)])
    assert place(slid(match.state, match.models[:1], (1, 0))[0]) == (0.8, 10, 0)
    with pytest.raises(Refusal, match="at the edge of the table"):
        slid(match.state, match.models[:1], (-1, 0))


def test_a_pushed_base_steps_onto_a_crate_and_drops_off_a_roof():
    match = sandbox(DEPOT, block("crate", 10, 10, 12, 12), blue=[(9.5, 11), (27.8, 24)])
    low, high = match.models
    assert place(slid(match.state, [low], (1, 0))[0]) == (10.5, 11, 1)
    assert place(slid(match.state, [high], (1, 0))[0]) == (28.8, 24, 0)


def test_a_group_wheels_about_its_middle():
    match = sandbox(blue=[(8, 10), (12, 10)])
    turned = wheeled(match.state, match.models, 90)
    assert [place(model) for model in turned] == [(10, 8, 0), (10, 12, 0)]
    assert [model.facing for model in turned] == [180, 180]


def test_a_long_base_beside_a_wall_shuffles_out_to_turn():
    match = sandbox(DEPOT)
    wagon = add(match, "blue", (19.5, 24), base="rect:4x1")
    assert place(wheeled(match.state, [wagon], 90)[0]) == (18, 24, 0)
