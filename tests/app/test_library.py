from battlemap.app.game.screen import GameScreen
from battlemap.app.library.preview import Preview
from battlemap.app.studio.editor import Editor
from battlemap.app.tournament.generating import NewEvent


def test_a_map_is_one_click_away(launch):
    user = launch(size=(1280, 720))
    user.click("Pillage")
    assert isinstance(user.screen, Preview)


def test_a_solo_game_is_three_clicks_away(launch):
    user = launch(size=(1280, 720))
    user.click("Play")
    user.click("Vendetta")
    user.wait()
    user.click("Set up everything")
    assert isinstance(user.screen, GameScreen)


def test_a_ready_table_is_found_by_name_and_opens_in_the_editor(launch):
    user = launch(size=(1280, 720))
    user.type("pillage")
    user.click("Make a table")
    assert "Ashfall Cross" in user.labels
    user.type("miller")
    assert "Ashfall Cross" not in user.labels
    user.press("return")
    assert isinstance(user.screen, Editor)
    assert user.screen.scene.layout.name == "Miller's Crossing"


def test_a_job_is_shown_only_with_its_purpose_but_its_key_works_anywhere(launch):
    user = launch(size=(1280, 720))
    assert "Plan an event" not in user.labels
    user.press("ctrl+t")
    assert isinstance(user.screen, NewEvent)
    user.press("escape", "ctrl+3")
    assert "Plan an event" in user.labels
