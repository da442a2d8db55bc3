import math
import random

import pytest

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.easing import eased_clear
from battlemap.geometry.open_ground import OpenGround
from tests.geometry.random_ground import SIZE, TROOPER, crowd, terrain

INCH = Base("round", 1, 1)


def test_a_base_between_two_others_is_eased_to_where_it_touches_both():
    others = [Figure(INCH, (9.4, 10)), Figure(INCH, (10.6, 10))]
    eased = eased_clear(OpenGround([], 48, 48), Figure(INCH, (10, 10.1)), others)
    assert eased.at == pytest.approx((10, 10.8), abs=0.003)


@pytest.mark.parametrize("seed", range(3))
def test_it_goes_as_far_as_the_search_of_regions_does(seed):
    chance = random.Random(seed)
    parts = terrain(chance, walls=4, buildings=2, difficult=1)
    ground, others = OpenGround(parts, SIZE, SIZE), crowd(chance, parts, 30)
    count = 0
    for _ in range(100):
        figure = Figure(TROOPER, (chance.uniform(0, SIZE), chance.uniform(0, SIZE)))
        if (eased := eased_clear(ground, figure, others)) is not figure:
            count, slow = count + 1, ground.nearest(figure, others)
            assert slow.level == 0
            assert math.dist(eased.at, figure.at) == pytest.approx(math.dist(slow.at, figure.at), abs=0.01)
    assert count > 10
