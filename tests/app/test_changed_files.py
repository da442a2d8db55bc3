"""Saving what another program has changed on disk since it was opened."""

from pathlib import Path

import pytest

from battlemap.app.dialogs.tables.piece_catalogue import PieceCatalogue
from battlemap.app.game.setup.force_editor import ForceEditor
from battlemap.app.studio.draft import Draft
from battlemap.app.studio.editor import Editor
from battlemap.app.studio.hexes.painter import bare_layout
from battlemap.app.studio.pieces.collection_dialog import CollectionDialog
from battlemap.files.default_set_up import scene_for
from battlemap.files.formats.campaigns import CampaignFile
from battlemap.files.formats.forces import load_force
from battlemap.files.formats.layouts import load_layout, save_layout
from battlemap.files.formats.saves import load_match, save_match
from battlemap.files.formats.settings import load_settings
from battlemap.files.own_terrain import own_collection
from battlemap.model.collection import Collection
from battlemap.model.layout import Layout
from battlemap.rules.sandbox.terrain_changes import LayTerrain
from tests.cli_runner import battlemap
from tests.sandbox import sandbox

pytestmark = pytest.mark.slow

QUESTION = "The file has changed on disk"


def change_outside(path):
    Path(path).write_text(Path(path).read_text("utf-8").replace("First", "Other"), "utf-8")


def name_in(path):
    return (load_layout(path) if path.suffix == ".yaml" else load_match(path).state.scene.layout).name


def rename_on(screen):
    screen.do(LayTerrain(screen.state.scene.layout.but(name="Mine")))


@pytest.fixture(params=["layout", "hex map", "save"])
def edited(request, launch, tmp_path):
    """A window that has a file open with an unsaved change, and that file."""
    path = tmp_path / ("depot.battlemap" if request.param == "save" else "depot.yaml")
    if request.param == "save":
        match = sandbox(blue=[(10, 10)])
        match.do(LayTerrain(match.state.scene.layout.but(name="First")))
        save_match(match, path)
    else:
        save_layout(
            (Layout(table="48x48") if request.param == "layout" else bare_layout()).but(name="First"), path
        )
    if request.param == "layout":
        user = launch(lambda window: Editor(window, Draft(window, scene_for(load_layout(path)), path)))
    else:
        user = launch()
        user.window.open_file(path)
    rename_on(user.screen)
    return user, path


def test_keeping_mine_writes_over_their_change_and_does_not_ask_again(edited):
    user, path = edited
    change_outside(path)
    user.press("ctrl+s")
    assert QUESTION in user.reads() and name_in(path) == "Other"
    user.click("Keep mine")
    assert name_in(path) == "Mine"
    path.write_bytes(path.read_bytes())  # As a syncing service does.
    user.press("ctrl+s")
    assert QUESTION not in user.reads()


def test_taking_theirs_shows_their_change_as_saved(edited):
    user, path = edited
    change_outside(path)
    user.press("ctrl+s")
    user.click("Take theirs")
    assert (user.screen.state.scene.layout.name, user.screen.work.status) == ("Other", "Saved")
    user.press("ctrl+s")
    assert QUESTION not in user.reads() and name_in(path) == "Other"


def test_enter_saves_a_copy_and_keeps_both(edited):
    user, path = edited
    change_outside(path)
    user.press("ctrl+s", "return", "return")
    assert (name_in(path), name_in(path.with_stem("depot-mine"))) == ("Other", "Mine")


def test_a_file_that_was_spoilt_cannot_be_taken_and_may_be_replaced(edited):
    user, path = edited
    path.write_text("{")
    user.press("ctrl+s")
    user.click("Take theirs")
    assert "That did not work" in user.reads()
    user.press("return")
    assert user.screen.work.status == "Edited"
    user.press("ctrl+s")
    user.click("Keep mine")
    assert name_in(path) == "Mine"


def test_saving_as_never_replaces_another_kind(edited, tmp_path):
    user, path = edited
    club = path.with_stem("club")
    club.write_text("format: battlemap-campaign/1\n")
    user.press("ctrl+shift+s")
    user.fill("File name", str(club))
    user.press("return")
    user.click("Replace")
    assert "is a campaign" in user.reads()
    assert club.read_text() == "format: battlemap-campaign/1\n"


@pytest.mark.parametrize(("choice", "name"), [("Keep mine", "First"), ("Take theirs", "Other")])
def test_a_force_asks_too(launch, tmp_path, choice, name):
    path = tmp_path / "first.yaml"
    path.write_text("format: battlemap-force/1\nname: First\nmodels: [{name: Guard}]\n")
    user = launch(lambda window: ForceEditor(window, load_force(path), lambda _: [], print))
    change_outside(path)
    user.click("Save as…")
    user.press("return")
    user.click("Replace")
    user.click(choice)
    assert (load_force(path).name, user.screen.name.text) == (name, name)


@pytest.mark.parametrize(("choice", "name"), [("Keep mine", "Mine"), ("Take theirs", "Other")])
def test_the_remembered_collection_asks_too(launch, choice, name):
    user = launch()
    catalogue = PieceCatalogue(user.window)
    PieceCatalogue(user.window).remember(Collection(name="Other"))
    user.window.show(CollectionDialog(catalogue, Collection(name="Mine")))
    user.click("Done")
    user.click(choice)
    assert (own_collection().name, catalogue.collection.name) == (name, name)
    assert not isinstance(user.screen, CollectionDialog)


def test_undo_in_a_campaign_does_not_strike_out_an_entry_that_nobody_here_has_seen(launch, tmp_path):
    battlemap("campaign", "new", tmp_path / "club.yaml", "Ann=Britannia")
    user = launch()
    user.window.open_file(tmp_path / "club.yaml")
    battlemap("campaign", "join", tmp_path / "club.yaml", "Bob", "Prussia")
    user.press("ctrl+z")
    assert "changed from outside" in user.reads()
    assert len(CampaignFile(tmp_path / "club.yaml").campaign.log) == 2


def test_two_windows_keep_each_others_settings(launch):
    first, second = launch().window, launch().window
    first.prefer(units="cm")
    first.add_recent(Path("a.yaml"))
    second.prefer(paper="a3")
    second.add_recent(Path("b.yaml"))
    kept = load_settings()
    assert (kept.units, kept.paper) == ("cm", "a3")
    assert [Path(name).name for name in kept.recent] == ["b.yaml", "a.yaml"]
