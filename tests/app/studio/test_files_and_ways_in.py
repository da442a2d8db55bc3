import os
from pathlib import Path

import pytest

from battlemap.app.library.preview import Preview
from battlemap.app.library.screen import Library
from battlemap.app.studio.editor import Editor
from battlemap.app.table.screen import TableScreen
from battlemap.cli.main import main
from battlemap.files.autosaves import autosaves, generations, new_autosave
from battlemap.files.formats.layouts import load_layout, save_layout
from battlemap.files.formats.saves import load_match
from battlemap.files.formats.scenarios import find_scenario, library
from battlemap.rules.match import Match
from battlemap.rules.sandbox.terrain_changes import LayTerrain
from tests.app.studio.tables import editor_of, enter, layout_of, piece, places, terrain

pytestmark = pytest.mark.slow

SMALL = "24x24"


def test_the_library_leads_to_the_editor_and_what_is_saved_there_reads_back(launch):
    user = launch()
    user.click("Make a table")
    user.click("Design terrain")
    user.drag("Hab block", (12, 12), (10, 12))
    user.press("o")
    enter(user, "Search", "pillage")
    user.press("ctrl+s")
    enter(user, "File name", "mine")
    saved = load_layout("mine.yaml")
    assert saved.terrain == (piece("hab-block", (10, 12)),)
    assert saved.scenario == find_scenario("pillage").id
    user.click("‹ Library")
    assert isinstance(user.screen, Library)


def test_a_generated_table_is_never_saved_over_the_file_that_was_open(edit):
    save_layout(layout_of(piece("tower", (10, 10)), table=SMALL), "old.yaml")
    before, user = Path("old.yaml").read_bytes(), edit()
    user.press("ctrl+o")
    user.click("old.yaml")
    assert places(user) == [(10, 10)]
    user.press("g")
    user.wait()
    user.press("ctrl+s")
    assert "Save the layout" in user.reads() and Path("old.yaml").read_bytes() == before


def test_unsaved_work_is_asked_about_before_another_file_replaces_it(edit):
    save_layout(layout_of(piece("tower", (30, 30))), "other.yaml")
    user = edit(piece("tower", (10, 10)))
    user.drag((10, 10), (12, 12), (15, 15))
    user.press("ctrl+o")
    user.click("other.yaml")
    user.click("Cancel")
    assert places(user) == [(15, 15)]
    user.press("ctrl+o")
    user.click("other.yaml")
    user.click("Don’t save")
    assert places(user) == [(30, 30)]


def test_a_table_that_was_wiped_before_a_crash_comes_back_from_its_autosave(edit, launch):
    user = edit(piece("tower", (10, 10)))
    user.press("ctrl+a", "delete")
    user.let_time_pass(5)
    again = launch()
    again.window.open_file(autosaves()[0].path)
    again.press("ctrl+z")
    assert isinstance(again.screen, Editor) and places(again) == [(10, 10)]


def test_an_autosave_keeps_the_latest_edits_and_the_scenario_but_not_every_old_layout(edit):
    user = edit(piece("tower", (10, 10)))
    editor = user.screen
    editor.table_tab.overlay(find_scenario("pillage"))
    editor.selection.select_next()
    for _ in range(30):
        editor.selection.nudge((1, 0), 1)
    editor.keep_work()
    kept = load_match(autosaves()[0].path)
    assert kept.state == editor.match.state and len(kept.history.steps) == 22
    kept.undo()
    assert kept.state.scene.layout.terrain[0].at == (39, 10)


def test_terrain_edited_from_a_game_comes_back_as_one_step(launch):
    layout = layout_of(piece("tower", (10, 10)))
    user = launch(lambda window: TableScreen(window, Match.sandbox(layout=layout)))
    user.click("Table")
    user.click("Edit the terrain")
    user.drag((10, 10), (12, 12), (20, 20))
    user.press("ctrl+d")
    user.click("Use this table")
    assert [each.at for each in user.screen.state.scene.pieces] == [(20, 20), (23, 20)]
    user.press("ctrl+z")
    assert user.screen.state.scene.layout == layout


def test_a_preview_generates_a_table_in_one_click_and_passes_it_to_the_editor(launch):
    user = launch(lambda window: Preview(window, find_scenario("vendetta")))
    user.click("Generate terrain")
    user.wait()
    if not isinstance(user.screen, Preview):  # An unmet wish is reported, and the table is kept.
        user.click("OK")
    generated = user.screen.scene.layout.terrain
    user.click("Edit the terrain")
    assert len(generated) > 10 and terrain(user) == generated


def test_a_table_is_played_on_and_the_editor_is_still_there_afterwards(edit):
    user = edit(piece("tower", (20, 30)), scenario="vendetta")
    user.click("Play on it")
    user.press("return")
    assert user.screen.state.scene.layout.terrain == terrain(user)
    user.screen.go_back()
    assert user.screen is editor_of(user)


def test_a_refereed_game_leads_to_the_editor_and_to_a_placement_sheet(edit):
    user = edit(piece("tower", (20, 30)), scenario="vendetta")
    user.click("Play on it")
    user.click("Set up step by step")
    user.click("Change the terrain…")
    user.click("Edit the present one")
    user.drag((20, 30), (22, 30), (30, 20))
    user.click("Use this table")
    assert user.screen.state.scene.layout.terrain[0].at == (30, 20)
    user.click("Export")
    user.click("Placement sheet…")
    enter(user, "File name", "sheet")
    user.wait()
    assert Path("sheet.pdf").read_bytes().startswith(b"%PDF")


def test_a_hex_scenario_opens_its_map_to_paint_and_leaves_the_layout_alone(edit):

    hexes = next(scenario for scenario in library().scenarios if scenario.hexes)
    user = edit()
    user.press("o")
    enter(user, "Search", hexes.id)
    assert user.screen.plan == hexes.hexes and editor_of(user).scene.scenario is None


def test_the_edit_command_opens_a_layout_with_a_scenario_and_a_collection(launch, monkeypatch):
    save_layout(layout_of(piece("tower", (10, 10))), "mine.yaml")
    Path("box.yaml").write_text("format: battlemap-collection/1\npieces: [{piece: tower, count: 3}]\n")
    users = []
    monkeypatch.setattr("battlemap.cli.edit.open_window", lambda first: users.append(launch(first)))
    with pytest.raises(SystemExit, match="0"):
        main(["edit", "mine.yaml", "--scenario", "pillage", "--collection", "box.yaml"])
    editor = users[0].screen
    assert (editor.scene.scenario.name, editor.work.path) == ("Pillage", Path("mine.yaml"))
    assert list(editor.opened.left.values()) == [2]


def test_the_edit_command_names_a_missing_file_before_any_window_opens(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["edit", "nowhere.yaml"])
    assert "nowhere.yaml" in capsys.readouterr().err


def test_the_library_offers_every_autosave_and_names_the_editors_as_such(edit, launch):
    user = edit(piece("tower", (10, 10)))
    user.press("tab", "right")
    user.let_time_pass(5)
    os.utime(autosaves()[0].path, (1e9, 1e9))
    for number in range(5):
        new_autosave(f"Game {number}", ".battlemap").touch()
    again = launch()
    assert "Editing" not in again.reads()
    again.click("Show 2 more")
    again.click(next(label for label in again.labels if label.startswith("Editing Untitled Table, ")))
    assert isinstance(again.screen, Editor) and places(again) == [(10.5, 10)]


def test_an_autosave_takes_the_tables_new_name_and_keeps_its_earlier_generations(edit):
    user = edit(piece("tower", (10, 10)))
    work = user.screen.work
    for name in ("Seed 1", "Seed 2", "Mill"):
        work.match.do(LayTerrain(work.scene.layout.but(name=name)))
        assert work.keep()
    (only,) = autosaves()
    assert only.title == "Editing Mill" and user.window.session_lock.open_work == [only.path]
    kept = [load_match(each.path).state.scene.layout.name for each in generations(only.path)]
    assert sorted(kept) == ["Mill", "Seed 1", "Seed 2"]


def test_a_table_in_no_file_says_when_it_has_been_autosaved(edit):
    user = edit(piece("tower", (10, 10)))
    user.press("tab", "right")
    assert user.screen.work.status == "Not saved"
    user.let_time_pass(5)
    assert user.screen.work.status == "Autosaved"
