"""A drag's answers do not depend on how much has been searched by then."""

import random
from itertools import islice

import pytest

from battlemap.geometry.bases import Figure
from battlemap.geometry.paths.ground import Ground
from battlemap.geometry.steps import finished
from tests.geometry.random_ground import SIZE, TROOPER, crowd, somewhere, terrain, wall


@pytest.mark.parametrize("seed", range(3))
def test_routes_and_reach_in_passing_are_those_of_a_search_of_the_whole_table(seed):
    chance = random.Random(seed)
    parts = terrain(chance, walls=2, buildings=1, difficult=1)
    enemies = crowd(chance, parts, 4)
    mover, *ends = (somewhere(chance, parts, TROOPER, enemies) for _ in range(7))
    ground = Ground(parts, SIZE, SIZE)
    whole, dragged = ground.moves_from(mover, enemies), ground.moves_from(mover, enemies)
    whole._horizon = lambda inches: float("inf")
    for end in ends:
        list(islice(dragged.looking_ahead(20), 9))
        found, true = finished(dragged.route_meanwhile(end.at, end.level)), whole.route_to(end.at, end.level)
        assert (found and found.cost) == pytest.approx(true and true.cost, abs=0.01)
    assert finished(dragged.reaching(5)).symmetric_difference(whole.reach(5)).area < 0.05


def test_a_long_way_round_to_a_near_place_is_found_before_any_wide_search():
    """Round the end of a wall 20″ off, and back: no less than twice that, and the turn adds under 3″."""
    moves = Ground([wall(0, 24, 60, 24.2)], 96, 96).moves_from(Figure(TROOPER, (40, 23)))
    assert 40 < finished(moves.route_meanwhile((40, 25.2), 0)).cost < 43
