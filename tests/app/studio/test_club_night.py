"""From counting the club's terrain to printing its tables, and coming back to them."""

from pathlib import Path

import pytest

from battlemap.app.dialogs.progress import time_left
from battlemap.draw.sheets.table_set_up import spell_rise
from battlemap.files.autosaves import autosaves
from battlemap.files.formats.scenarios import find_scenario
from battlemap.files.own_terrain import own_collection, remember_collection
from battlemap.model.collection import Collection
from battlemap.terrain.generation.wishes.layout_review import shortfalls
from tests.app.studio.tables import (
    editor_of,
    layout_of,
    piece,
    wait_for_analysis,
)

pytestmark = pytest.mark.slow


def owned():
    return {each.title: count for each, count in own_collection().counts().items()}


def test_counts_are_typed_in_place_and_none_is_lost_by_moving_on(edit):
    user = edit()
    user.click("My collection…")
    user.type("ruin")
    assert [each.kind for each in user.screen.shown[:7]] == ["ruin"] * 7
    user.fill("How many: Small ruin", "16")
    user.press("tab")
    user.type("7")
    user.press("return")
    user.type("factory")
    user.fill("How many: Factory", "3")
    user.click("New piece…")
    user.type("Silo")
    user.fill("How many", "4")
    user.click("Add")
    user.click("Done")
    assert owned() == {"Small ruin": 16, "Corner ruin": 7, "Factory": 3, "Silo": 4}


def test_a_thin_collection_is_warned_of_before_the_wait(edit):
    remember_collection(Collection.of([piece("hab-block", (0, 0))] * 48))
    user = edit(scenario="pillage")
    user.screen.catalogue.switch(True)
    user.press("shift+g")
    assert "thin for 8 tables" in user.reads() and "5 tables" in user.reads()
    assert "12% of each" in user.reads() and "20% or more" in user.reads()
    user.fill("Tables", "5")
    assert "thin for" not in user.reads()


def test_a_spreadsheet_imported_in_the_library_leads_on_to_tables(launch):
    Path("club.csv").write_text("name,count\nHab block,3\nChapel,1\nHab blok,2\n")
    user = launch()
    user.window.open_file(Path("club.csv"))
    user.wait()
    user.window.draw()
    assert "Hab blok" in user.reads()
    user.press("return")
    user.click("Done")
    assert "now has 6 pieces" in user.reads()
    user.click("Generate tables from it…")
    assert "your collection of 6 pieces" in user.reads()


def test_a_table_from_carry_on_is_left_unasked_if_it_has_not_changed(edit):
    user = edit()
    user.drag("Hab block", (28, 28), (30, 30))
    user.click("‹ Library")
    user.click("Don’t save")
    user.window.open_file(autosaves()[0].path)
    user.window.draw()
    user.click("‹ Library")
    assert len(user.window.screens) == 1 and len(autosaves()) == 1


def test_print_names_a_fault_that_has_only_just_been_made(edit):
    user = edit(piece("factory", (12, 24)), scenario="pillage")
    user.drag((12, 24), (12, 18), (12, 12))
    user.press("ctrl+p")
    assert "Untitled table: Blue's half has more terrain" in user.reads()


@pytest.mark.parametrize(
    ("key", "at", "fault"),
    [
        ("hab-block", (12, 36), "Loot marker 4 is on top of Hab block, 4″ up, and not on the ground."),
        ("hab-block", (12, 32.8), "Loot marker 4 is partly buried in Hab block."),
        ("hab-block", (12, 32), None),
        ("woods-large", (12, 36), None),
    ],
)
def test_a_marker_under_something_solid_is_a_fault(edit, key, at, fault):
    user = edit(piece(key, at), scenario="pillage")
    wait_for_analysis(user)
    findings = editor_of(user).checks.analysis.findings
    assert [(f.severity, f.text) for f in findings if f.topic == "marker"] == [("fault", fault)] * bool(fault)


def test_print_names_a_piece_that_was_dragged_into_another(edit):
    user = edit(piece("hab-block", (12, 24)), piece("container", (30, 24)))
    user.drag((30, 24), (20, 24), (12, 24))
    user.press("ctrl+p")
    assert "Container is inside Hab block." in user.reads()


def test_the_time_left_follows_from_the_pace_so_far():
    assert [time_left(*each) for each in ((1, 0.5), (10, 0), (10, 0.25), (60, 0.25))] == [
        "",
        "",
        "About 30 seconds left",
        "About 3 minutes left",
    ]


def test_a_table_is_held_to_the_density_that_it_was_made_with():
    blocks = (piece("hab-block", (x, y)) for x in (6, 42) for y in (18, 30))  # 192 of 2,304 square inches.
    layout, pillage = layout_of(*blocks), find_scenario("pillage")
    assert "barer" in " ".join(shortfalls(pillage, layout))
    assert "barer" not in " ".join(shortfalls(pillage, layout.but(density="light")))


def test_a_spreadsheets_guess_can_be_accepted_and_the_catalogue_still_searched(launch):
    Path("club.csv").write_text("terrain,count\nHab block,3\nShipping container,30\n")
    user = launch()
    user.window.open_file(Path("club.csv"))
    user.wait()
    user.click("Count “Shipping container” as Container")
    assert "3 pieces of 1 sort" in user.reads() and "To bring in" in user.reads()
    user.click("Count “Shipping container” as Container")
    assert "33 pieces of 2 sorts" in user.reads() and "To bring in" not in user.reads()
    user.press("return")
    assert {each.title for each in user.screen.shown[:2]} == {"Hab block", "Container"}
    user.type("factory")
    assert user.screen.shown
    user.click("Only what I own")
    assert "None of yours matches" in user.reads()


def test_heights_given_in_centimetres_are_shown_to_a_tenth():
    heights = [spell_rise(inches, "in") for inches in (3.937, 0.9843, 1.25, 0.04)]
    assert heights == ["3.9″", "1″", "1.25″", "0.04″"]
