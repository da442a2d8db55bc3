import pytest

from battlemap.app.game.hand_over import HandOver
from battlemap.model.forces.force import Entry, Force
from tests.rules.games import Play

pytestmark = pytest.mark.slow


def hidden_game():
    blue, orange = (Force(models=[Entry(name=name, cost=30, count=3)]) for name in ("Ranger", "Stalker"))
    return Play("forward-observation", blue, orange).set_up().give_turn_to("blue")


def test_people_who_share_a_screen_see_a_sides_secrets_only_behind_the_hand_over(watch):
    user = watch(hidden_game(), are_sharing=True)
    assert not {"Ranger", "Stalker", "dummy"} & set(user.reads().split())
    user.click("Blue’s secrets")
    assert isinstance(user.screen, HandOver)
    assert "Counter" not in user.reads()
    user.click("I am blue: show me")
    assert "Ranger" in user.reads()
    assert "Stalker" not in user.reads()


def test_play_does_not_pass_to_the_other_side_while_secrets_show(watch):
    user = watch(hidden_game(), are_sharing=True)
    user.click("Blue’s secrets")
    user.press("space")
    user.click("Pass")
    assert "Pass" not in user.labels
    user.click("Hide them")
    assert "Ranger" not in user.reads()
    assert "Orange to act" in user.reads()


def test_one_person_sees_the_secrets_of_the_side_to_act(watch):
    user = watch(hidden_game())
    assert ("Ranger" in user.reads(), "Stalker" in user.reads()) == (True, False)
    user.click("Pass")
    assert ("Ranger" in user.reads(), "Stalker" in user.reads()) == (False, True)


def test_an_export_holds_no_hidden_name(watch, tmp_path):
    user = watch(hidden_game())
    user.click("Export")
    user.click("SVG drawing")
    user.press("return")
    user.wait()
    picture = (tmp_path / "forward-observation.svg").read_text()
    assert "Blue: 8 models" in picture
    assert "Ranger" not in picture


@pytest.mark.parametrize("with_own", [False, True])
def test_a_web_page_holds_the_viewers_secrets_only_if_asked_and_never_the_others(watch, tmp_path, with_own):
    user = watch(hidden_game())
    user.click("Export")
    user.click("Web page")
    if with_own:
        user.click("With blue’s secrets")
    user.press("return")
    user.wait()
    page = (tmp_path / "forward-observation.html").read_text(encoding="utf-8")
    assert ("Ranger" in page, "Stalker" in page) == (with_own, False)


def test_undoing_a_reveal_is_logged_with_what_was_learnt(watch):
    game = hidden_game()
    counter = next(key for key, known in game.state.facts["hidden/blue"].items() if known != "dummy")
    user = watch(game)
    user.click(game[counter].at)
    user.click("Reveal this counter")
    user.press("ctrl+z")
    assert game.log()[-1].startswith("Taken back | Counter")
    assert "is Ranger" in game.log()[-1]
