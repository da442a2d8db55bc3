"""Choosing a model's figure, and giving it a picture."""

import pygame

from battlemap import Match, SetUpEverything, sample_forces, scenario
from battlemap.app.game.screen import GameScreen
from battlemap.app.game.setup.force_editor import ForceEditor
from battlemap.model.forces.force import Entry, Force
from battlemap.rules.sandbox.add_and_remove import Change
from tests.photos import photo


def drop(user, path):
    user.post(pygame.DROPFILE, file=str(path))


def pictures(user):
    return [model.picture and model.picture.name for model in user.window.screens[1].match.models]


def test_a_picture_goes_to_the_model_that_it_is_dropped_on_or_else_to_those_selected(play, tmp_path):
    user, path = play(blue=[(10, 10), (20, 10)], window=(1280, 720)), photo(tmp_path / "ace.JPG")
    drop(user, path)
    assert "ace.JPG is a picture" in user.reads()
    user.press("escape")
    user.point((20, 10))
    drop(user, path)
    assert pictures(user) == [None, "ace.JPG"]
    user.press("ctrl+z", "ctrl+a")
    assert pictures(user) == [None, None]
    user.point((30, 30))
    drop(user, path)
    assert pictures(user) == ["ace.JPG", "ace.JPG"]
    (tmp_path / "bad.png").write_text("?")
    drop(user, tmp_path / "bad.png")
    assert "is damaged" in user.reads()
    assert pictures(user) == ["ace.JPG", "ace.JPG"]


def test_the_model_form_chooses_a_figure_and_the_table_tells_of_a_missing_picture(play):
    user = play(blue=[(10, 10)], window=(1280, 720))
    user.screen.do(Change("blue-1", {"picture": "gone.jpg"}))
    assert "gone.jpg, is missing" in user.reads()
    user.click((10, 10), double=True)
    for label in ("Figure or picture…", "Medic", "Use it", "Change"):
        user.click(label)
    assert [(model.role, model.picture) for model in user.screen.match.models] == [("medic", None)]


def test_the_force_editor_takes_a_picture_for_the_entry_in_hand(launch, tmp_path):
    user, used = launch(size=(1280, 720)), []
    force = Force(models=(Entry(name="Ace"), Entry(name="Deuce")))
    user.window.show(ForceEditor(user.window, force, lambda _: [], used.append))
    user.click("1 × Deuce")
    drop(user, photo(tmp_path / "a.png"))
    user.click("Use this force")
    assert [entry.picture and entry.picture.name for entry in used[0].models] == [None, "a.png"]


def test_a_picture_may_be_dropped_in_the_middle_of_a_game(launch, tmp_path):
    pillage = scenario("pillage")
    match = Match.start(pillage, forces=sample_forces(pillage), seed=7)
    match.do(SetUpEverything())
    user, before = launch(lambda window: GameScreen(window, match), size=(1280, 720)), match.state
    model = match.models[0]
    user.point(model.at)
    drop(user, photo(tmp_path / "a.png"))
    assert match.state.find(model.id).picture.name == "a.png"
    assert (match.state.clock, match.state.question) == (before.clock, before.question)
