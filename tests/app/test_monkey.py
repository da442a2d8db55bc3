import pytest

from tests.app.monkey import Monkey
from tests.sandbox import DEPOT, GALLERY, HUT


@pytest.mark.parametrize("seed", [1, 2])
def test_random_use_of_a_table_raises_nothing_and_overlaps_no_bases(play, seed):
    user = play(DEPOT, GALLERY, HUT, blue=[(10, 10), (12, 10), (11, 33)], orange=[(38, 34), (30, 40)])
    monkey = Monkey(user, seed)
    monkey.play(60)
    assert len(monkey.visited) > 1


def test_random_use_from_the_library_onwards_raises_nothing(launch):
    user = launch()
    monkey = Monkey(user, 3)
    monkey.play(40)
    assert {"Library", "Preview"} <= monkey.visited
