"""Copying a scenario, changing it, and handing it on."""

import pytest

from battlemap.app.library.preview import Preview
from battlemap.files.formats.scenarios import bundled_scenarios, find_scenario, library, load_scenario
from battlemap.files.own_scenarios import add_to_library, renamed, text_of

pytestmark = pytest.mark.slow


def depth_shown(user):
    return user.screen.scene.deployment.zones[0].region.bounds[3]


def save(user, path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    user.let_time_pass(1)


@pytest.fixture
def designer(launch):
    user = launch(lambda window: Preview(window, find_scenario("breakthrough")))
    user.click("Make a copy")
    user.press("return")
    return user


def test_the_preview_follows_each_save_and_keeps_the_last_good_map(designer, home):
    path = home / "scenarios" / "my-breakthrough.yaml"
    assert (designer.screen.scenario.name, depth_shown(designer)) == ("My Breakthrough", 8)
    save(designer, path, "depth: 8", "depth: 10")
    assert depth_shown(designer) == 10
    save(designer, path, "turns:", "trns:")
    assert "trns" in designer.reads()
    assert depth_shown(designer) == 10
    save(designer, path, "trns:", "turns:")
    assert "trns" not in designer.reads()
    designer.press("escape")
    assert designer.screen.scenarios[-1].name == "My Breakthrough"


def test_a_save_may_take_away_the_option_that_is_chosen(designer, home):
    designer.click("East")
    save(designer, home / "scenarios" / "my-breakthrough.yaml", "south, east, north, west", "south, north")
    assert designer.screen.scene.options == {"edge": "south", "rout": "as-written"}


def test_a_friend_gets_it_whole_from_one_file(designer, launch, tmp_path, monkeypatch):
    designer.click("Hand it on…")
    designer.press("return")
    mine = designer.screen.scenario
    monkeypatch.setenv("BATTLEMAP_HOME", str(tmp_path / "friend"))
    friend = launch()
    friend.window.open_file(tmp_path / "my-breakthrough.yaml")
    friend.click("Add to my library")
    assert find_scenario("my-breakthrough") == mine


@pytest.mark.parametrize("original", bundled_scenarios(), ids=lambda scenario: scenario.id)
def test_a_copy_differs_only_in_its_name(original, tmp_path):
    name = 'Mine: "# <b> \\1'
    path = tmp_path / "mine.yaml"
    path.write_text(renamed(text_of(original), name), "utf-8")
    changes = {"id": f"{original.system}/mine", "name": name, "even_terms": ()}  # Ours would soon be stale.
    assert load_scenario(path) == original.model_copy(update=changes)


def test_copies_never_take_a_name_that_is_in_use():
    text = text_of(find_scenario("pillage"))
    assert [add_to_library(text, "Pillage").stem for _ in range(2)] == ["pillage-2", "pillage-3"]
    assert not library().faults


def test_a_file_with_a_fault_is_not_handed_on(designer, home):
    save(designer, home / "scenarios" / "my-breakthrough.yaml", "turns:", "trns:")
    designer.click("Hand it on…")
    assert isinstance(designer.screen, Preview)
    assert "right first" in designer.reads()


def test_ones_own_scenarios_come_first_in_the_library(designer):
    designer.press("escape")
    assert designer.screen.shown[0].name == "My Breakthrough"
    assert "YOURS · 1" in designer.reads()


def test_zones_that_overlap_are_pointed_out(designer, home):
    assert "side by side" not in designer.reads()
    save(designer, home / "scenarios" / "my-breakthrough.yaml", "depth: 8", "depth: 46")
    assert "side by side" in designer.reads()


def test_escape_puts_a_refusal_away_before_it_leaves(designer, home):
    save(designer, home / "scenarios" / "my-breakthrough.yaml", "turns:", "trns:")
    designer.press("h", "escape")
    assert isinstance(designer.screen, Preview)
    assert "right first" not in designer.reads()


@pytest.mark.parametrize(("choice", "turns"), [("Replace it", [9]), ("Keep both", [7, 9])])
def test_a_new_version_from_a_friend_replaces_the_old_or_takes_another_name(choice, turns, launch, tmp_path):
    text, user = renamed(text_of(find_scenario("pillage")), "Raid"), launch()
    add_to_library(text.replace("turns: 8", "turns: 7"), "Raid")
    (tmp_path / "raid.yaml").write_text(text.replace("turns: 8", "turns: 9"), encoding="utf-8")
    user.window.open_file(tmp_path / "raid.yaml")
    user.click("Add to my library")
    user.click(choice)
    own = {scenario.name: scenario.turns for scenario in library().scenarios[51:]}
    assert sorted(own.values()) == turns
