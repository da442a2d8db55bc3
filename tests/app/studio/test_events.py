from collections import Counter
from pathlib import Path

import pdfplumber
import pytest

from battlemap.app.library.preview import Preview
from battlemap.cli.main import main
from battlemap.files.formats.collections import load_collection
from battlemap.files.formats.layouts import load_layout, save_layout
from battlemap.files.formats.scenarios import find_scenario
from battlemap.files.own_terrain import own_collection, remember_collection
from battlemap.model.collection import Collection
from tests.app.studio.tables import (
    editor_of,
    enter,
    layout_of,
    pick,
    piece,
    places,
    terrain,
    wait_for_analysis,
    wait_for_shortfalls,
)

pytestmark = pytest.mark.slow

SMALL = "24x24"
CLUB = {"hab-small": 6, "container": 9, "ruin-small": 6, "sandbags": 9}


def load_club(user):
    pieces = ", ".join(f"{{piece: {key}, count: {count}}}" for key, count in CLUB.items())
    Path("club.yaml").write_text(f"format: battlemap-collection/1\npieces: [{pieces}]\n")
    user.click("Collection")
    user.click("Load a file…")
    user.click("club.yaml")
    user.click("Done")


def generate_event(user, count):
    pick(user, "Event", "Generate several tables…")
    user.type(str(count))
    enter(user, "Seed", "1")
    user.wait()


def test_a_collection_is_counted_out_remembered_and_saved_as_a_file(edit):
    user = edit()
    user.click("Collection")
    user.click("Hab block")
    user.click("Hab block")
    user.click("New piece…")
    user.type("Silo")
    user.fill("Width", "5")
    user.click("Add")
    user.click("Save a file…")
    enter(user, "File name", "box")
    user.click("Done")
    for collection in (own_collection(), load_collection("box.yaml")):
        counts = {(each.title, each.shape.area): count for each, count in collection.counts().items()}
        assert counts == {("Hab block", 48): 2, ("Silo", 20): 1}
    labels = edit().labels
    assert "Silo" in labels and "Factory" not in labels


def test_the_last_copy_on_one_table_cannot_be_placed_on_another_unasked(edit):
    user = edit(piece("hab-block", (10, 10)))
    user.click("Collection")
    user.click("Hab block")
    user.click("Done")
    pick(user, "Event", "Add an empty table")
    user.drag("Hab block", (12, 12), (20, 20))
    assert "run out" in user.reads() and not terrain(user)
    user.click("Place it anyway")
    assert "Short of 1 × Hab block" in user.reads()


def test_an_organiser_makes_tables_from_the_club_box_adjusts_one_and_prints_the_pack(edit):
    user = edit(table=SMALL)
    load_club(user)
    generate_event(user, 3)
    user.click("Table 2")
    user.press("tab", "delete")
    adjusted = terrain(user)
    user.click("Table 3")
    user.press("g")
    user.wait()
    user.press("ctrl+s", "return")
    saved = [load_layout(path) for path in sorted(Path("event").iterdir())]
    assert [layout.name for layout in saved] == ["Table 1", "Table 2", "Table 3"]
    assert saved[1].terrain == adjusted and all(layout.terrain for layout in saved)
    assert Counter(each.piece for layout in saved for each in layout.terrain) <= Counter(CLUB)
    user.press("ctrl+p", "return")
    enter(user, "File name", "pack")
    user.wait()
    with pdfplumber.open("pack.pdf") as pdf:
        pages = [page.extract_text() for page in pdf.pages]
    assert "packing list" in pages[0].lower()
    assert all(layout.name in page for layout, page in zip(saved, pages[-3:], strict=True))


def test_cancelling_an_event_leaves_the_table_as_it_was(edit):
    user = edit(piece("tower", (10, 10)))
    user.press("shift+g")
    user.type("50")
    user.press("return", "escape")
    user.let_time_pass(1)
    assert places(user) == [(10, 10)] and len(user.screen.event.drafts) == 1


def test_a_folder_of_tables_opens_and_other_files_in_the_way_are_asked_about(edit):
    for folder, at in (("old", (10, 10)), ("other", (30, 30))):
        Path(folder).mkdir()
        for name in ("table-01.yaml", "table-02.yaml"):
            save_layout(layout_of(piece("tower", at)), Path(folder, name))
    user = edit()
    pick(user, "Event", "Open a folder of tables…")
    user.click("old")
    user.click("Open")
    for _ in range(2):
        user.press("tab", "right", "page down")
    user.click("‹ Library")
    assert "2 tables are not saved" in user.reads()
    user.click("Cancel")
    pick(user, "Event", "Save the tables to a folder…")
    enter(user, "Folder name", "other")
    assert load_layout("other/table-01.yaml").terrain[0].at == (30, 30)
    user.click("Replace")
    assert load_layout("other/table-01.yaml").terrain[0].at == (10.5, 10)
    assert load_layout("old/table-01.yaml").terrain[0].at == (10, 10)


def test_the_same_seed_gives_the_same_table_round_the_locked_pieces(edit):
    kept = piece("tower", (7, 9), locked=True)
    user = edit(kept, piece("mesa", (16, 16)), table=SMALL)
    user.click("Generate tab")
    pick(user, "Theme", "Industrial")
    enter(user, "Seed", "5")
    user.wait()
    first = terrain(user)
    assert kept in first and len(first) > 3 and "mesa" not in [each.piece for each in first]
    user.press("ctrl+z", "g")
    user.wait()
    assert terrain(user) == first


def test_a_wish_that_cannot_be_met_is_shown(edit):
    user = edit(piece("hab-block", (12, 12), locked=True), scenario="pillage", table=SMALL)
    user.press("g")
    user.wait()
    assert "WISHES NOT MET" in user.reads() and "marker" in user.reads()
    user.press("ctrl+a", "right")
    wait_for_shortfalls(user)
    assert "A marker stands within 1″ of a wall" in user.reads()


def test_the_analysis_follows_the_table_and_the_base(edit):
    user = edit(piece("hab-block", (7, 12)), piece("hab-block", (17, 12)), table=SMALL)
    user.click("Analysis tab")
    wait_for_analysis(user)
    checks = editor_of(user).checks
    assert "Table under terrain" in user.reads() and checks.analysis.coverage.all == 96 / 576
    assert not checks.analysis.narrow_gaps
    enter(user, "Base", "60mm")
    wait_for_analysis(user)
    assert [round(gap.width, 2) for gap in checks.analysis.narrow_gaps] == [2]
    for layer in ("Openness", "Blue walks", "Fire lanes"):
        pick(user, "Show", layer)
        user.click("Finding 1")
    user.click((7, 12))
    user.press("delete")
    wait_for_analysis(user)
    assert checks.analysis.coverage.all == 48 / 576


def save_event(*keys):
    Path("event").mkdir()
    for number, key in enumerate(keys, 1):
        save_layout(layout_of(piece(key, (10, 10))), f"event/table-{number}.yaml")


@pytest.mark.parametrize("by_command", [True, False])
def test_an_event_made_from_the_collection_keeps_to_it_when_reopened(edit, launch, monkeypatch, by_command):
    remember_collection(Collection.of([piece("hab-block", (0, 0))] * 2))
    save_event("hab-block", "hab-block")
    if by_command:
        users = []
        monkeypatch.setattr("battlemap.cli.edit.open_window", lambda first: users.append(launch(first)))
        with pytest.raises(SystemExit, match="0"):
            main(["edit", "event"])
        (user,) = users
    else:
        user = edit()
        pick(user, "Event", "Open a folder of tables…")
        user.click("event")
        user.click("Open")
    user.drag("Hab block", (28, 28), (30, 30))
    assert "run out" in user.reads() and places(user) == [(10, 10)]


def test_somebody_elses_event_is_not_held_to_the_collection(edit):
    remember_collection(Collection.of([piece("hab-block", (0, 0))]))
    save_event("hab-block", "tower")
    user = edit()
    user.screen.event.load(Path("event"))
    user.drag("Hab block", (28, 28), (30, 30))
    assert places(user) == [(10, 10), (30, 30)]


def test_a_table_generated_for_play_on_screen_is_not_held_to_the_collection(edit, launch):
    load_club(edit())
    user = launch(lambda window: Preview(window, find_scenario("vendetta")))
    preview = user.screen
    user.press("g")
    user.wait()
    assert user.window.settings.keeps_to_collection
    assert {each.piece for each in preview.scene.layout.terrain} - {*CLUB}
