"""Drawing a scenario's map in the window, and what becomes of its file."""

import math

import pytest
import shapely

from battlemap.app.designer.map.handles import handles_of
from battlemap.app.designer.screen import Designer
from battlemap.app.library.preview import Preview
from battlemap.app.ui.controls import Pointer
from battlemap.cli.main import main
from battlemap.draw.maps.legend import legend_of
from battlemap.files.errors import BadInput
from battlemap.files.formats.scenarios import bundled_scenarios, load_scenario
from battlemap.files.own_scenarios import text_of
from battlemap.geometry.plane import point_in
from battlemap.model.lengths import parse_length

pytestmark = pytest.mark.slow

RAID = """format: battlemap-scenario/1
name: Raid  # for Tuesday
table: 48x48
options:
  - {id: size, choices: [small, large]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 8}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 8}
markers:
  - {kind: loot, at: [10, 20]}
  - {kind: flag, at: [30, 30], when: {size: large}}
turns: 4
scoring:
  - {each: model, inside: loot, points: 1}
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "raid.yaml").write_text(RAID, "utf-8")
    return tmp_path / "raid.yaml"


@pytest.fixture
def user(launch, path):
    return launch(lambda window: Designer(window, path), size=(1280, 720))


def saved(user):
    user.let_time_pass(2)
    return user.window.screens[1].file.path.read_text("utf-8")


def beside_all(tool, thing):
    """A place at which nothing else is in front of it."""
    places = [point_in(thing.ground), *shapely.get_coordinates(thing.ground.buffer(-0.2)).tolist()]
    return next(tuple(at) for at in places if tool.thing_at(at).key == thing.key)


def test_in_each_bundled_scenario_moving_one_thing_changes_only_its_line(launch, tmp_path):
    """The lists take turns. The Select tool drags the first of one: a zone or an edge by a handle."""
    window, path, pointer = launch().window, tmp_path / "copy.yaml", Pointer(button=1)
    for number, scenario in enumerate(bundled_scenarios()):
        path.write_text(text := text_of(scenario), "utf-8")
        screen = Designer(window, path)
        editing, tool = screen.map.editing, screen.map.tool
        editing.board.camera.zoom, editing.picked_fold = 40, "none"
        firsts = {thing.key.heading: thing for thing in reversed(editing.shown.on_show())}
        assert bool(firsts) != bool(scenario.hexes)
        for thing in [[*firsts.values()][number % len(firsts)]] if firsts else []:
            editing.select(thing.key)
            table = editing.shown.table
            handles = [*handles_of(thing, table, editing.board.size)]
            x, y = at = handles[0].at if thing.key.heading in ("zones", "edges") else beside_all(tool, thing)
            to = x + math.copysign(2, table.width / 2 - x), y + math.copysign(2, table.depth / 2 - y)
            tool.press(at, pointer)
            tool.release(to, pointer)
            assert screen.file.keep()
            lines = zip(text.splitlines(), path.read_text("utf-8").splitlines(), strict=True)
            assert sum(old != new for old, new in lines) == 1, (scenario.id, thing.title)
            assert not editing.shown[thing.key].ground.equals(thing.ground)
            screen.undo()
            assert screen.draft.now.text == text
        screen.close()


def test_a_map_with_a_circle_cut_out_of_its_quarters_is_drawn_from_nothing(launch, home):
    user = launch(size=(1280, 720))
    user.click("New scenario")
    user.type("Quarters")
    user.click("60″ × 44″")
    user.press("return", "r")
    user.drag((-1, -1), (30.2, 21.8))
    user.press("c")
    user.click("Cut-out")
    user.drag((30, 22), (37, 22))
    user.type("9")
    user.press("return", "m")
    for place in ((30, 22), (14.2, 9.8), (14, 34)):
        user.click(place)
    user.click("‹ Done")
    plan = load_scenario(home / "scenarios" / "quarters.yaml").deployment()
    assert [(zone.side, zone.arcs[0].radius) for zone in plan.zones] == [("blue", 9), ("orange", 9)]
    assert [zone.area for zone in plan.zones] == pytest.approx([30 * 22 - math.pi * 81 / 4] * 2, abs=0.05)
    assert {marker.at for marker in plan.markers} == {(30, 22), (14, 10), (46, 34), (14, 34), (46, 10)}
    user.click("Edit")
    assert user.screen.scenario.name == "Quarters"


def test_a_gesture_is_one_step_and_a_twin_follows_when_asked(user):
    user.click((40, 4))
    user.drag((24, 8), (24, 9), (24, 12.2))
    assert saved(user) == RAID.replace("south, depth: 8", "south, depth: 12")
    user.press("ctrl+z", "t")
    user.drag((24, 8), (24, 10))
    assert saved(user) == RAID.replace("depth: 8", "depth: 10")
    user.press("ctrl+z")
    assert saved(user) == RAID


def test_distances_are_typed_from_any_edge_or_the_centre_in_the_users_units(user):
    user.press("u")
    user.click((10, 20))
    assert "25.4 cm" in user.reads()
    user.click("West to east: measured")
    user.click("east of the centre")
    user.fill("West to east", "30")
    user.press("tab")
    user.type("1ft")
    user.press("return")
    saved(user)
    assert load_scenario(user.screen.file.path).markers[0].at[0] == pytest.approx(
        (24 + parse_length("30cm"), 12)
    )
    user.fill("West to east", "70")
    user.press("return")
    assert "off the table" in user.reads()


def test_an_entry_for_other_choices_is_brought_on_and_can_be_given_to_all(user):
    user.click("Flag")
    user.drag((30, 30), (33, 30))
    user.click("Small")
    assert saved(user) == RAID.replace("[30, 30], when: {size: large}", "[33, 30]")


def test_a_fault_never_reaches_the_file_and_is_offered_again(user, path, home):
    user.click((10, 20))
    user.press("right", "delete")
    assert "scoring line 1" in user.reads()
    user.click("Only this")
    assert saved(user) == RAID.replace("[10, 20]", "[11, 20]")
    assert "Not saved until" in user.reads()
    assert "Loot" not in user.labels
    user.click("‹ Done")
    user.click("Leave")
    user.window.show(Designer(user.window, path))
    user.let_time_pass(1)
    user.click("Carry on with them")
    user.press("m")
    user.click("Loot")
    user.click((5, 25))
    assert "at: [5, 25]" in saved(user)
    assert not [*(home / "unfinished").iterdir()]


def test_a_change_on_disk_is_followed_and_a_fault_in_it_is_shown(user, path):
    path.write_text(RAID.replace("turns: 4", "turns: 5"), "utf-8")
    user.let_time_pass(1)
    assert user.screen.scenario.turns == 5
    path.write_text(RAID.replace("turns", "trns"), "utf-8")
    user.let_time_pass(1)
    assert "raid.yaml, line 12" in user.reads()
    user.click("‹ Done")
    assert "trns" in path.read_text("utf-8")
    with pytest.raises(BadInput, match="line 12"):
        Designer(user.window, path)


@pytest.mark.parametrize("answer", ["Keep mine", "Take theirs", "Save a copy…"])
def test_a_change_on_disk_under_unsaved_work_is_asked_about(user, path, answer):
    theirs, mine = RAID.replace("turns: 4", "turns: 5"), RAID.replace("[10, 20]", "[11, 20]")
    user.click((10, 20))
    path.write_text(theirs, "utf-8")
    user.screen.key("right")  # With no frame in which to look at the file.
    user.let_time_pass(2)
    assert path.read_text("utf-8") == theirs
    user.click(answer)
    if answer.startswith("Save"):
        user.press("return")
    assert saved(user) == user.screen.draft.now.text == (theirs if answer == "Take theirs" else mine)
    assert path.read_text("utf-8") == (mine if answer == "Keep mine" else theirs)


def test_the_edit_command_opens_a_scenario_or_names_the_line_of_its_fault(launch, path, monkeypatch, capsys):
    users = []
    monkeypatch.setattr("battlemap.cli.edit.open_window", lambda first: users.append(launch(first)))
    with pytest.raises(SystemExit, match="0"):
        main(["edit", "raid.yaml", "--option", "size=large"])
    assert [thing.title for thing in users[0].screen.map.editing.shown.on_show("markers")] == ["Loot", "Flag"]
    path.write_text(RAID.replace("turns", "trns"), "utf-8")
    with pytest.raises(SystemExit, match="2"):
        main(["edit", "raid.yaml"])
    assert "line 12" in capsys.readouterr().err


def test_a_file_from_windows_keeps_its_line_ends(launch, path):
    path.write_bytes(typed := RAID.replace("\n", "\r\n").encode())
    user = launch(lambda window: Designer(window, path))
    user.drag((10, 20), (12, 20))
    user.window.quit()
    assert path.read_bytes() == typed.replace(b"[10, 20]", b"[12, 20]")


def test_editing_a_bundled_scenario_makes_a_copy_whose_hexes_are_kept(launch, home):
    original = next(each for each in bundled_scenarios() if each.hexes)
    user = launch(lambda window: Preview(window, original))
    user.press("d", "r")
    user.drag((3, 3), (9, 9))
    assert "kept as it is" in user.reads()
    user.click("Simulate…")
    assert user.screen.title.startswith("Simulate My")
    (copy,) = (home / "scenarios").glob("*.yaml")
    assert load_scenario(copy).hexes == original.hexes


def test_a_scenario_that_nobody_can_win_leads_to_the_scoring_tab(launch, path):
    path.write_text(RAID.partition("scoring:")[0], "utf-8")
    user = launch(lambda window: Designer(window, path), size=(1280, 720))
    assert "Next, say how it is won" in user.reads()
    user.click("Simulate…")
    assert "every game would be a draw" in user.reads()
    user.click("Choose what scores")
    assert "Add points for" in user.reads()


def test_only_a_thing_with_no_twin_offers_to_make_one(user):
    user.click("Blue deployment")
    assert "Make its twin" not in user.labels
    user.click("Loot")
    user.click("Make its twin")
    assert "Make its twin" not in user.labels


def test_a_hazard_starts_in_the_zone_that_was_drawn_for_it(launch, path):
    cloud = "  - {id: gas, name: Gas cloud, kind: scoring, shape: circle, at: centre, radius: 5}\n"
    path.write_text(RAID.replace("markers:", cloud + "markers:"), "utf-8")
    user = launch(lambda window: Designer(window, path), size=(1280, 720))
    for label in ("Rules tab", "Add a trigger", "A hazard hits the models near it"):
        user.click(label)
    assert "each model in or touching “Gas cloud” takes" in user.reads()
    assert "Gas cloud" in [key.text for key in legend_of(user.screen.scenario.deployment({}))]


def test_a_circle_leaves_a_new_scenarios_zones_alone(launch, path):
    user = launch(lambda window: Designer(window, path, is_new=True), size=(1280, 720))
    user.press("c")
    user.drag((24, 24), (28, 24))
    saved(user)
    zones = [(zone.side, zone.shape) for zone in load_scenario(path).zones]
    assert zones == [("blue", "strip"), ("orange", "strip"), (None, "circle")]


@pytest.mark.parametrize(
    ("other", "fold"), [("38, 28", "rotate"), ("10, 28", "north-south"), ("9, 9", "none")]
)
def test_a_scenario_opens_with_the_twins_that_it_has(launch, path, other, fold):
    path.write_text(RAID.replace("at: [10, 20]", f"at: [[10, 20], [{other}]]"), "utf-8")
    assert launch(lambda window: Designer(window, path)).screen.map.editing.fold == fold
