import math
from types import SimpleNamespace

import pdfplumber
import pytest

from battlemap.app.game.replay import Replay
from battlemap.app.game.result_dialog import ResultDialog
from battlemap.app.game.screen import GameScreen
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.tasks import task
from tests.rules.games import Play, force

pytestmark = pytest.mark.slow


@pytest.fixture
def game():
    places = {
        "blue-1": (12, 8),
        "blue-2": (3, 3),
        "blue-3": (3, 20),
        "orange-1": (45, 45),
        "orange-2": (40, 45),
    }
    return Play("pillage").set_up().give_turn_to("blue").stage(places | {"orange-3": (45, 30)})


def test_a_drag_just_past_the_move_stops_exactly_on_it(watch, game):
    watch(game).drag((12, 8), (15, 8), (16.4, 8))
    assert math.dist(game["blue-1"].at, (12, 8)) == pytest.approx(4, abs=0.002)
    assert not game.state.clock.activation("blue-1").rushed


def test_a_longer_drag_is_a_rush_and_one_past_that_is_refused(watch, game):
    user = watch(game)
    user.drag((12, 8), (15, 8), (22, 8))
    assert "10″ is more than a rush of 8″" in user.reads()
    user.press("escape")
    assert game["blue-1"].at == (12, 8)
    user.drag((12, 8), (15, 8), (19, 8))
    assert game.log()[-1].startswith("Trooper (blue 1) rushes 7″")


def test_the_wrong_sides_model_is_stopped_with_the_reason(watch, game):
    user = watch(game)
    user.drag((45, 30), (44, 30), (42, 30))
    assert "It is blue’s turn to act" in user.reads()


def test_loot_is_picked_up_from_the_panel_and_shows_in_the_list(watch, game):
    user = watch(game)
    user.drag((12, 8), (12, 10), (12, 11.2))
    user.click("Pick up Loot marker 2")
    assert game["loot-2"].carriers == ("blue-1",)
    assert "carries loot" in user.reads()


def test_a_reported_death_moves_the_live_score(watch, game):
    user = watch(game)
    user.click((45, 30))
    user.click("Killed")
    assert "Total 107.5 95" in user.reads()


def test_real_dice_are_asked_for_and_typed_in(watch, game):
    user = watch(game)
    user.press("y")
    user.click("End the turn")
    assert "Blue rolls for initiative" in user.reads()
    user.click("2")
    user.fill("Or type it, then Enter", "11")
    user.press("return")
    assert "between 1 and 10" in user.reads()
    user.fill("Or type it, then Enter", "9")
    user.press("return")
    assert game.state.clock.initiative == ("orange", "blue")


@task("roll_as_told")
def roll_as_told(game, dice):
    game.throw(dice, Purpose("told", "A roll"))


@pytest.mark.parametrize(
    ("dice", "wanted", "wrong", "refusal", "right"),
    [
        ("10d6>=4", "how many passed", 11, "between 0 and 10", 0),
        ("d66", "it as tens and units", 17, "cannot come to 17", 61),
        ("d6!", "the sum of all the dice", 6, "cannot come to 6", 14),
    ],
)
def test_real_dice_are_typed_as_their_notation_counts_them(watch, game, dice, wanted, wrong, refusal, right):
    queue = SimpleNamespace(carry_out=lambda game: game.later(roll_as_told, dice))
    user = watch(game.own_dice().do(queue))
    user.fill(f"Or type {wanted}, then Enter", str(wrong))
    user.press("return")
    assert refusal in user.reads()
    user.fill(f"Or type {wanted}, then Enter", str(right))
    user.press("return")
    assert f"A roll: {right}" in user.reads()


def test_a_roll_typed_without_clicking_the_box_is_the_roll_and_a_d10s_0_is_ten(watch, game):
    user = watch(game.own_dice().end_turn())
    for digit in "90":
        user.type(digit)
        user.press("return")
        assert "Blue rolls for initiative: 9" in user.reads()
    assert game.log()[-2].startswith("Orange rolls for initiative: 10")


def test_the_referee_lists_every_objection_that_overruling_would_waive(watch, game):
    user = watch(game)
    user.drag((45, 30), (44, 30), (30, 30))
    assert "It is blue’s turn to act. 15″ is more than a rush of 8″." in user.reads()


def finish(user):
    for place in ((45, 45), (40, 45), (45, 30)):
        user.click(place)
        user.press("delete")
    user.click("End the turn")


def test_the_end_screen_gives_the_result_and_a_report_of_each_turn(watch, game, tmp_path):
    user = watch(game)
    user.drag((12, 8), (14, 8), (15, 8))
    finish(user)
    assert isinstance(user.screen, ResultDialog)
    assert "Blue wins" in user.reads()
    user.click("Battle report…")
    user.press("return")
    user.wait()
    with pdfplumber.open(tmp_path / "pillage-report.pdf") as pdf:
        pages = [page.extract_text() for page in pdf.pages]
    assert [text.splitlines()[0].removesuffix(" N") for text in pages] == [
        "Pillage: battle report",
        "Set-up",
        "Turn 1",
    ]
    assert "BLUE’S SCORE: 155" in pages[0]
    assert "Trooper (blue 1) moves 3″" in pages[2]


def test_a_replay_steps_through_the_game_and_changes_nothing(watch, game):
    user = watch(game)
    user.drag((12, 8), (14, 8), (15, 8))
    before = game.state
    user.press("p")
    assert isinstance(user.screen, Replay)
    assert "Set-up" in user.reads()
    user.press("end")
    assert "moves 3″" in user.reads()
    user.press("left")
    assert "moves 3″" not in user.reads()
    user.press("escape")
    assert game.state is before


def test_a_game_saved_at_a_roll_opens_at_that_roll(watch, launch, game, tmp_path):
    user = watch(game.own_dice().end_turn())
    user.press("ctrl+s", "return")
    other = launch()
    other.window.open_file(tmp_path / "pillage.battlemap")
    assert isinstance(other.screen, GameScreen)
    assert "Blue rolls for initiative" in other.reads()


def test_the_end_screen_lists_nothing_that_did_not_happen(watch):
    game = Play("juggernaut", blue=force(25), orange=force(25)).set_up()
    user = watch(game.stage({"blue-1": (45, 3), "orange-1": (3, 45)}).give_turn_to("blue"))
    game.stage({"orange-1": {"state": "killed"}}).next_turn()
    user.window.show(ResultDialog(user.screen, {}, lambda: None))
    user.wait()
    assert "Enemy models killed" in user.reads()
    assert "has left by an exit" not in user.reads()
    assert "The points decide who wins" in user.reads()
