import pygame
import pytest

from battlemap.app.dialogs.profiles.model_form import ModelDialog
from battlemap.app.game.setup.force_editor import ForceEditor
from battlemap.files.formats.forces import as_written, sample_forces
from battlemap.files.formats.rulebooks import load_rulebook
from battlemap.model.forces.force import Entry, Force

pytestmark = pytest.mark.slow

SAVES = load_rulebook("hit-wound-save")


@pytest.fixture
def edit(launch):
    def start(force, book=None):
        taken = []
        force = force if isinstance(force, Force) else Force(name="Diggers", models=force)
        return launch(lambda window: ForceEditor(window, force, lambda _: [], taken.append, book)), taken

    return start


def test_it_shows_the_rulebooks_stats_and_no_others_and_writes_only_what_is_typed(edit):
    user, taken = edit([{"name": "Digger", "move": 4, "notes": "Red\nhat"}], SAVES)
    assert {"Save", "Ward", "Skill", "AP", "drilled", "braced"} <= {*user.labels}
    assert not {"Shoot", "Calibre", "Blast, across", "grunt"} & {*user.labels}
    for label, text in (("Save", "3+"), ("Wounds", "2"), ("Shots", "D6"), ("AP", "-1")):
        user.fill(label, text)
    user.click("braced")
    user.click("Use this force")
    (digger,) = as_written(taken[0])["models"]
    rifle = {"name": "Rifle", "range": 24, "shots": "d6", "statline": {"ap": -1}, "traits": ["braced"]}
    assert digger == {
        "name": "Digger",
        "move": 4,
        "notes": "Red\nhat",
        "wounds": 2,
        "statline": {"save": "3+"},
        "weapons": [rifle],
    }


@pytest.mark.parametrize("system", ["urban-war", "rift-lanterns", "hit-wound-save", "dystopian-wars"])
def test_looking_at_every_model_changes_nothing(edit, system):
    force = sample_forces(system)[0]
    user, taken = edit(force)
    assert ("Calibre" in user.labels) == (system in ("urban-war", "dystopian-wars"))
    for entry in force.models[1:5]:
        user.click(f"{entry.count} × {entry.name}" + ", the leader" * entry.leader)
    user.click("Use this force")
    assert as_written(taken[0]) == as_written(force)


@pytest.mark.parametrize(("typed", "cause"), [("lots", "is not a number"), ("d6", "needs a number")])
def test_a_stat_that_the_rulebook_cannot_read_is_refused(edit, typed, cause):
    user, taken = edit([{"name": "Digger"}], SAVES)
    user.fill("Toughness", typed)
    user.click("Use this force")
    assert cause in user.reads() and not taken


def test_a_force_imported_with_no_rulebook_is_matched_later(edit):
    user, taken = edit([{"name": "Digger", "statline": {"t": 5, "i": 2}}])
    for label in ("Rulebook", "Hit, wound, save", "Match them to the rulebook"):
        user.click(label)
    assert "T as Toughness" in user.reads()
    user.click("OK")
    assert "Match them to the rulebook" not in user.labels
    user.click("Use this force")
    assert (taken[0].system, taken[0].models[0].statline) == ("hit-wound-save", {"toughness": 5, "i": 2})


def test_an_import_is_matched_to_the_rulebook_that_is_picked(edit, tmp_path):
    user, taken = edit([{"name": "Digger"}], SAVES)
    (tmp_path / "list.csv").write_text("name,base,Q,T\nScout,25mm,3+,5\n")
    user.post(pygame.DROPFILE, file=str(tmp_path / "list.csv"))
    user.wait()
    assert "T as Toughness" in user.reads()
    user.click("Rulebook")
    user.click("Quality and defence")
    assert "Q as Quality" in user.reads()
    user.click("Import")
    user.click("Use this force")
    assert taken[0].models[0].statline == {"quality": "3+", "t": 5}


def test_a_model_for_the_table_has_the_same_form(launch):
    taken = []
    scout = Entry(name="Scout")
    user = launch(
        lambda window: ModelDialog(window, scout, "blue", lambda e, _: taken.append(e), is_new=True)
    )
    user.fill("Move", "7")
    user.click("Stats, traits and weapons…")
    user.fill("Fight", "6")
    user.fill("Notes", "Limps")
    user.click("Add")
    assert (taken[0].move, taken[0].fight, taken[0].notes, taken[0].weapons) == (7, 6, "Limps", ())
