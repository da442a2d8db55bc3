from pathlib import Path

import pytest

from battlemap.app.studio.hexes.painter import Painter
from battlemap.files.formats.layouts import load_layout
from battlemap.model.hex_plan import hex_called


@pytest.fixture
def user(edit):
    user = edit()
    user.click("Paint a hex map")
    return user


def stroke(user, *names):
    user.drag(*(user.screen.hexmap.centre(hex_called(name)) for name in names))


def test_a_quick_stroke_misses_no_hex_and_is_one_step(user):
    user.click("Lava")
    stroke(user, "A1", "E1")
    assert user.screen.plan.rows[-1].startswith("l l l l l .")
    user.press("ctrl+z")
    assert "l" not in user.screen.plan.rows[-1] and not user.screen.match.can_undo


def test_going_back_along_a_road_takes_it_up(user):
    user.press("r")
    stroke(user, "A3", "E3", "C3")
    assert user.screen.plan.roads == (("A3", "B3", "C3"),)


def test_escape_drops_a_stroke(user):
    user.down(user.screen.hexmap.centre((2, 2)))
    user.press("escape")
    user.up()
    assert not user.screen.match.can_undo


@pytest.mark.slow
def test_a_map_says_what_it_lacks_until_it_is_painted_in_and_is_then_saved(user):
    user.click("Made for")
    user.click("Running the Gauntlet")
    user.click("Play on it")
    assert "at least one blue entry hex" in user.reads()
    user.press("escape", "i")
    stroke(user, "A6")
    user.press("s")
    stroke(user, "K3")
    assert "has all that the scenario needs" in user.reads()
    user.screen.work.save_to(Path("map.yaml"), lambda: None)
    layout = load_layout("map.yaml")
    assert layout.scenario == "dimension-x/running-the-gauntlet"
    assert [(p.kind, p.side, p.at) for p in layout.hexes.places] == [
        ("entry", "blue", ("A6",)),
        ("start", "orange", ("K3",)),
    ]


@pytest.mark.slow
def test_a_map_takes_any_size_that_letters_can_name(user):
    user.press("n")
    user.fill("Columns", "27")
    user.click("Change")
    assert "1 to 26" in user.reads()
    user.fill("Columns", "26")
    user.click("Change")
    assert isinstance(user.screen, Painter) and user.screen.plan.size == (26, 11)
