from pathlib import Path

import pytest

from battlemap.app.library.preview import Preview
from battlemap.files.formats.collections import load_collection
from battlemap.files.formats.scenarios import find_scenario
from battlemap.files.own_terrain import own_collection
from tests.app.studio.tables import (
    editor_of,
    enter,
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
    user.click("My collection…")
    user.click("Load a file…")
    user.click("club.yaml")
    user.click("Done")


def test_a_collection_is_counted_out_remembered_and_saved_as_a_file(edit):
    user = edit()
    user.click("My collection…")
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


def test_cancelling_an_event_leaves_the_table_as_it_was(edit):
    user = edit(piece("tower", (10, 10)))
    user.press("shift+g")
    user.fill("Tables", "50")
    user.press("return", "escape")
    user.let_time_pass(1)
    assert places(user) == [(10, 10)]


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


def test_a_table_generated_for_play_on_screen_is_not_held_to_the_collection(edit, launch):
    load_club(edit())
    user = launch(lambda window: Preview(window, find_scenario("vendetta")))
    preview = user.screen
    user.press("g")
    user.wait()
    assert user.window.settings.keeps_to_collection
    assert {each.piece for each in preview.scene.layout.terrain} - {*CLUB}


def test_a_new_country_table_offers_country_pieces_and_is_kept_though_never_edited(launch):
    user = launch(size=(1280, 720))
    pick(user, "Make a table", "New table")
    user.click("Grass")
    user.fill("Width, west to east", "18")
    enter(user, "Depth, south to north", "18")
    user.wait()
    made = terrain(user)
    assert made and {"land", "wilds"} & {*user.screen.palette.shown[0].themes}
    user.click("‹ Library")
    user.window.open_file(user.screen.unfinished[0].path)
    assert terrain(user) == made
