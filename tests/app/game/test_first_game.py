import pytest

from battlemap.app.game.first_game import LESSONS
from battlemap.app.game.screen import screen_for
from battlemap.files.formats.saves import load_match, save_match
from battlemap.rules.play.harm import Report
from tests.app.game.waiting import come_to_rest


def begin(launch):
    user = launch(size=(1280, 720))
    user.window.prefer(pace="instant")
    user.click("Play the first game")
    return come_to_rest(user)


@pytest.mark.slow
def test_the_coach_goes_on_as_each_thing_is_done_and_picks_up_again_in_a_save(launch, tmp_path):
    user = begin(launch)
    assert "1 of 5 · Move a model" in user.reads()
    user.drag((15, 4), (15, 6), (15, 7.5))
    assert "2 of 5 · Take a shot" in come_to_rest(user).reads()
    user.press("a")
    assert "3 of 5 · Take turns" in come_to_rest(user).reads()
    save_match(user.screen.match, tmp_path / "first.battlemap")
    user.window.show(screen_for(user.window, load_match(tmp_path / "first.battlemap")))
    assert "3 of 5 · Take turns" in user.reads()


@pytest.mark.slow
def test_lessons_can_be_skipped_and_the_offer_is_made_only_once(launch):
    user = begin(launch)
    for _ in range(4):
        user.click("Skip")
    user.click("Hide")
    assert "of 5 · Bring" not in user.reads()
    again = launch()
    again.click("Play")
    assert {"Play the first game", "Learn to play"} & set(again.labels) == {"Learn to play"}


@pytest.mark.slow
def test_the_next_card_names_what_can_be_done_here_and_a_model_that_has_moved_is_offered_no_order(launch):
    user = begin(launch)
    assert "Overwatch" in user.labels
    user.drag((15, 4), (15, 8), (15, 10.6))
    assert "Or press “Pick up Supply drop”" in come_to_rest(user).screen.play.advice()[1]
    assert "Overwatch" not in user.labels
    user.click("Pick up Supply drop")
    assert "Put down" not in come_to_rest(user).screen.play.advice()[1]
    user.press("b")
    titles = [each.title for each in user.screen.sections]
    assert titles.index("Victory") < titles.index("Map")


@pytest.mark.slow
def test_its_end_leads_on_to_the_scenarios_to_play(launch):
    user = begin(launch)
    assert "is placed" not in user.reads().partition("LOG")[0]
    for number in (1, 2, 3):
        user.screen.do(Report(f"orange-{number}", "killed"), True)
    while user.screen.covers_window:
        user.click("The rest stay put" if "The rest stay put" in user.labels else "End the turn")
        come_to_rest(user)
    assert "That was a whole game" in user.reads()
    user.press("return")
    assert user.screen.purpose == "play"


def test_every_lesson_fits_two_lines_of_its_card_in_the_smallest_window(launch):
    canvas, room = launch(size=(1280, 720)).window.canvas, 1280 - 236 - 316 - 24 - 32
    assert [each.title for each in LESSONS if len(canvas.wrap(each.text, room, 13)) > 2] == []
