import pytest

from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.dialogs.scenario_search import matching
from battlemap.files.formats.scenarios import bundled_scenarios


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("PILL", "Pillage"),
        ("sabatage", "Sabotage"),
        ("convoy escort", "Convoy Duty"),
        ("blow up", "Sabotage"),
    ],
)
def test_a_scenario_is_found_from_a_slip_or_half_its_name(typed, first):
    assert matching(bundled_scenarios(), typed)[0].name == first


def test_nonsense_finds_nothing():
    assert matching(bundled_scenarios(), "the qwxzy") == []


def test_the_cross_clears_the_search(launch):
    user = launch()
    user.type("pill")
    user.click("×")
    assert len(user.screen.shown) == 51


@pytest.mark.slow
def test_a_mistyped_file_name_can_be_put_right(launch):
    user = launch()
    user.press("ctrl+i")
    user.fill("File name", "armmy.rosz")
    user.press("return")
    assert isinstance(user.screen, FileDialog)
    assert "no file called armmy.rosz" in user.reads()
