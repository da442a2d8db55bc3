import pytest

from tests.app.monkey import Monkey
from tests.app.openings import OPENINGS
from tests.sandbox import DEPOT, GALLERY, HUT

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", [1, 2])
def test_random_use_of_a_table_raises_nothing_and_overlaps_no_bases(play, seed):
    user = play(DEPOT, GALLERY, HUT, blue=[(10, 10), (12, 10), (11, 33)], orange=[(38, 34), (30, 40)])
    monkey = Monkey(user, seed)
    monkey.play(60)
    assert len(monkey.visited) > 1


@pytest.mark.parametrize(
    ("keys", "screen"),
    [((), "Library"), (("ctrl+d",), "Editor"), (("return",), "Preview"), (("return", "p"), None)],
)
def test_random_use_of_the_other_screens_raises_nothing(launch, keys, screen):
    user = launch()
    user.press(*keys)
    assert screen in (None, type(user.screen).__name__)
    monkey = Monkey(user, 3)
    monkey.play(20)
    assert len(monkey.visited) > 1


@pytest.mark.parametrize("screen", OPENINGS)
def test_each_opening_leads_to_its_screen(launch, tmp_path, screen):
    user = launch(size=(1280, 720))
    OPENINGS[screen](user, tmp_path)
    assert type(user.screen).__name__ == screen
