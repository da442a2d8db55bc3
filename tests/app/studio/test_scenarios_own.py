import pytest

from battlemap.files.formats.scenarios import find_scenario
from tests.app.studio.tables import editor_of, piece, terrain

FLAGS = "capture-the-flag"


def with_fortifications(edit):
    """As the generator leaves a table: the two fortifications are 3″ from the south and north edges."""
    own = (each.as_scenarios_own() for each in find_scenario(FLAGS).deployment().terrain)
    return edit(*own, piece("tower", (12, 12)), scenario=FLAGS)


def own_places(user):
    return sorted(each.at for each in terrain(user) if each.from_scenario)


@pytest.mark.slow
def test_a_scenarios_own_pieces_follow_the_edge_in_one_step(edit):
    user = with_fortifications(edit)
    user.click("East")
    assert own_places(user) == [pytest.approx((3, 24)), pytest.approx((45, 24))]
    assert len(terrain(user)) == len(editor_of(user).scene.pieces) == 3
    user.press("ctrl+z")
    assert own_places(user) == [(24, 3), (24, 45)]


def test_a_scenarios_own_pieces_cannot_be_selected_and_leave_with_it(edit):
    user = with_fortifications(edit)
    user.click((24, 3))
    assert not editor_of(user).selection.indexes
    editor_of(user).table_tab.overlay(find_scenario("vendetta"))
    assert terrain(user) == (piece("tower", (12, 12)),)


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys", [["ctrl+d"], ["ctrl+c", "ctrl+v"], ["t"]], ids=["duplicate", "paste", "twin"]
)
def test_a_copy_of_a_scenarios_own_piece_is_an_ordinary_one(edit, keys):
    user = edit(piece("tower", (12, 12), from_scenario=True))
    editor_of(user).editing.keep_to("rotate" if keys == ["t"] else "none")
    user.click((12, 12))
    user.press(*keys)
    assert [each.from_scenario for each in terrain(user)] == [True, False]
