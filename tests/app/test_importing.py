import pygame
import pytest

from battlemap.app.game.setup.new_game import NewGame
from battlemap.files.default_set_up import layout_for
from battlemap.files.formats.scenarios import find_scenario
from battlemap.files.importing.any_format import read_foreign
from battlemap.files.importing.known_bases import bases_file
from battlemap.files.own_terrain import own_collection
from battlemap.model.lengths import spell_base
from tests.files.importing.pasted_samples import APP
from tests.files.importing.samples import CELLAR, FORCE_CSV, MISREAD, PATROL, TERRAIN_CSV, as_xml

pytestmark = pytest.mark.slow


def drop(user, path, content):
    path.write_bytes(content)
    user.post(pygame.DROPFILE, file=str(path))
    user.wait()


def new_game(window):
    scenario = find_scenario("pillage")
    return NewGame(window, scenario, {}, layout_for(scenario, {}))


def test_a_dropped_roster_asks_for_bases_once_and_goes_on_the_table(play, tmp_path):
    user = play()
    drop(user, tmp_path / "patrol.ros", as_xml(PATROL))
    user.click("40")
    assert "Give 40mm to all that need a base" in user.labels
    user.type("25")
    user.click("Give 25 to all that need a base")
    user.press("return")
    user.click("Blue")
    assert [spell_base(model.base) for model in user.screen.state.models] == ["40mm", *["25mm"] * 5]
    drop(user, tmp_path / "patrol.ros", as_xml(PATROL))
    assert "needs a base" not in user.reads()


def test_a_base_brings_a_height_that_can_be_changed_and_is_remembered(play, tmp_path):
    user, path = play(), tmp_path / "armour.csv"
    bases_file().parent.mkdir(parents=True, exist_ok=True)
    bases_file().write_text("name,base\nFortress,rect:6.5x4\n")  # With no column of heights.
    drop(user, path, b"name,cost\nFortress,200\nBuggy,90\nWalker,80\n")
    user.click("Tank")
    assert "6.5″ × 4″ · 3.5″ tall" in user.reads()
    user.click("60")
    user.click("Other…")
    user.type("4.25")
    user.press("return")
    for side in ("Blue", "Orange"):
        user.click("Import")
        user.click(side)
        assert [model.height for model in user.screen.state.models[-3:]] == [3.5, 2.5, 4.25]
        drop(user, path, path.read_bytes())


def test_a_list_dropped_on_a_new_game_joins_a_side_is_offered_again_and_exports(launch, tmp_path):
    user = launch(new_game)
    drop(user, tmp_path / "raiders.csv", FORCE_CSV.encode())
    user.click("Import")
    user.click("Orange")
    assert user.screen.forces["orange"].points == 190
    user.click("Choose blue’s…")
    user.click("raiders, 190 points")
    user.click("Edit blue’s…")
    user.click("Export CSV…")
    user.fill("File name", "out")
    user.press("return")
    assert read_foreign(tmp_path / "out.csv").points == 190


def test_a_map_opens_as_a_table_at_the_size_of_square_that_is_picked(launch, tmp_path):
    (tmp_path / "cellar.dd2vtt").write_bytes(CELLAR)
    user = launch()
    user.press("ctrl+i")
    for label in ("cellar.dd2vtt", "2″", "Import"):
        user.click(label)
        user.wait()
    layout = user.screen.state.scene.layout
    assert (layout.table.size, layout.picture.width) == ((24, 18), 24)


def test_a_dropped_terrain_list_becomes_the_collection(launch, tmp_path):
    user = launch()
    drop(user, tmp_path / "club.csv", TERRAIN_CSV.encode())
    user.click("Import")
    user.click("Done")
    assert [*own_collection().counts().values()] == [4, 2]


def test_a_broken_file_says_why_and_changes_nothing(play, tmp_path):
    user = play()
    drop(user, tmp_path / "patrol.ros", as_xml(PATROL)[:200])
    assert "damaged or cut short" in user.reads()


def test_enter_alone_never_imports_models_without_their_bases(play, tmp_path):
    user = play()
    table = user.screen
    drop(user, tmp_path / "tanks.csv", b"name,cost\nFortress,200\nBuggy,90\n")
    user.press("return")
    assert "No base is picked for 2 models" in user.reads()
    user.press("return", "return", "return", "return")
    assert table.state.models == []
    user.click("Stand them on 30 mm")
    user.click("Blue")
    assert len(table.state.models) == 2


def test_a_list_that_is_not_unicode_shows_its_names_in_each_encoding(play, tmp_path):
    user = play()
    drop(user, tmp_path / "list.csv", "name,cost,base\nBête Noire,5,30mm\n".encode("mac-roman"))
    user.click("Bête Noire")
    user.click("Continue")
    user.wait()
    user.click("Import")
    user.click("Blue")
    assert [model.name for model in user.screen.state.models] == ["Bête Noire"]


def test_a_maps_open_portals_can_be_made_windows(launch, tmp_path):
    user = launch()
    drop(user, tmp_path / "window.dd2vtt", (MISREAD / "window.dd2vtt").read_bytes())
    for label in ("Windows", "2″", "Import"):
        user.click(label)
        user.wait()
    assert [piece.name for piece in user.screen.state.scene.layout.terrain] == ["", "", "Window"]


def test_a_guessed_count_is_marked(play, tmp_path):
    user = play()
    drop(user, tmp_path / "list.json", (MISREAD / "count-plural.json").read_bytes())
    assert "3 (a guess) × Marsh Banshees" in user.reads()


def test_a_list_is_pasted_even_while_the_search_has_the_keyboard(launch, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: APP)
    user = launch()
    user.type("x")
    user.press("ctrl+v")
    user.wait()
    assert "The points agree with the list’s own total of 280." in user.reads()


def test_a_pasted_guess_is_corrected_and_the_force_joins_the_table(play, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Captain (80 pts)\nIntercessor Squad (150 pts)")
    user = play()
    user.press("ctrl+v")
    user.wait()
    user.click("The count is a guess: correct it…")
    user.type("7")
    user.press("return")
    user.click("Import")
    user.click("Blue")
    assert [spell_base(model.base) for model in user.screen.state.models] == ["40mm", *["32mm"] * 7]
    assert not bases_file().exists()


def test_a_tournament_list_goes_to_a_published_layout_with_no_stop_for_its_tank(launch, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Rhino (75 pts)\nLand Raider (1900 pts)")
    user = launch()
    user.press("ctrl+v")
    user.wait()
    assert "Guessed: 2 bases" in user.reads()
    for label in ("Import", "Put it on a table", "Assets vs Assets 01", "Blue"):
        user.click(label)
    assert user.screen.state.scene.options["points"] == "2000"
    assert "Hide from the enemy (Shift+L)" in user.labels and not bases_file().exists()


def test_a_troopers_base_is_not_offered_to_every_tank(play, monkeypatch):
    typed = "Marsh Scout (20 pts)\nSiege Tank (200 pts)\nLight Tank (90 pts)"
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: typed)
    user = play()
    user.press("ctrl+v")
    user.wait()
    user.click("25")
    assert not any(label.startswith("Give") for label in user.labels)
    user.click("Tank")
    assert "Give Tank to all that have a guess" in user.labels
