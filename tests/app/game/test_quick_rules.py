import pytest

from battlemap.app.rulebooks.rules_page import RulesPage
from battlemap.draw.core.text_layout import texts_in
from battlemap.geometry.ranges import in_contact
from battlemap.model.forces.force import Weapon
from tests.app.game.waiting import come_to_rest
from tests.rules.games import Play, force

pytestmark = pytest.mark.slow

PLACES = {
    "blue-1": (10, 10),
    "blue-2": (4, 4),
    "blue-3": (4, 20),
    "orange-1": (20, 10),
    "orange-2": (10, 26),
    "orange-3": (44, 44),
}


@pytest.fixture
def skirmish(watch):
    """Blue is to act. Its first model is 8.8″ from one enemy, 14.8″ from another and far from the third."""

    def start(**profile):
        game = Play("vendetta", force(40, 30, 25, **profile), quick_rules=True).set_up().stage(PLACES)
        user = watch(game.give_turn_to("blue"))
        user.window.prefer(pace="instant")
        return game, user

    return start


def on_the_table(user):
    return [text.text for text in texts_in(user.screen.play.shapes())]


def told(game, words):
    return [line for line in game.log() if words in line]


def test_a_selected_model_rings_its_targets_and_shows_the_working_before_any_roll(skirmish):
    game, user = skirmish()
    user.click((10, 10))
    # Shoot 4 hits on 6+, or 7+ beyond 12″, and strength 5 wounds Toughness 4 on 5+.
    assert on_the_table(user) == ["30%", "24%"]
    user.point((10, 26))
    assert "Hit on 7+ (−1 beyond 12″)" in on_the_table(user)
    assert not told(game, "shoots")
    user.click((10, 26))
    assert told(game, "(blue 1) shoots at Trooper (orange 2)")


def test_the_odds_follow_a_drag_and_vanish_when_it_becomes_a_rush(skirmish):
    _, user = skirmish()
    user.down((10, 10))
    user.point((10, 13.5))
    assert on_the_table(user)[:2] == ["30%", "30%"]
    user.point((10, 17))
    assert not [text for text in on_the_table(user) if "%" in text]


def test_a_drag_that_is_too_long_stops_where_a_rush_would_and_ends_the_activation(skirmish):
    game, user = skirmish()
    user.drag((10, 10), (12, 12), (28, 34))
    assert game["blue-1"].at == pytest.approx((14.8, 16.4), abs=0.05)
    assert come_to_rest(user).screen.state.clock.has_finished("blue-1")


def test_a_right_click_asks_which_of_two_weapons(skirmish):
    game, user = skirmish(weapons=[Weapon(name="Rifle"), Weapon(name="Lance", strength=8)])
    user.click((10, 10))
    user.click((20, 10), button=3)
    user.click("Shoot with Lance: 45%")
    assert told(game, "Lance, at 8.8")


def test_a_target_out_of_range_says_why(skirmish):
    game, user = skirmish()
    user.click((10, 10))
    user.click((44, 44))
    assert "the range is 24″" in user.reads()
    assert not game.state.clock.acting


def test_dragging_on_to_an_enemy_charges_it_and_fights(skirmish):
    game, user = skirmish(move=6, wounds=3)
    user.drag((10, 10), (15, 10), (20.2, 10.2))
    come_to_rest(user)
    assert in_contact(game["blue-1"].figure, game["orange-1"].figure)
    assert game["blue-1"].at == pytest.approx((20 - 30 / 25.4, 10), abs=0.02)
    assert told(game, "(blue 1) charges Trooper (orange 1)")


def test_an_activation_ends_by_itself_and_one_undo_takes_back_the_shot_too(skirmish):
    game, user = skirmish()
    user.drag((10, 10), (12, 10), (14, 10))
    assert come_to_rest(user).screen.state.clock.acting == ("blue-1",)
    user.press("a")
    assert come_to_rest(user).screen.state.clock.has_finished("blue-1")
    user.press("ctrl+z")
    assert come_to_rest(user).screen.state.clock.acting == ("blue-1",)
    assert not game.state.clock.activation("blue-1").has_acted


def test_a_spent_model_rolls_for_its_follow_on_action_unasked(skirmish):
    game, user = skirmish(calibre=1, command=10)
    user.click((10, 10))
    user.press("x", "a")
    come_to_rest(user)
    assert (game.state.clock.acting, game.state.clock.activation("blue-1").action) == (("blue-1",), 1)


def test_the_turn_ends_when_the_last_model_has_acted(skirmish):
    game, user = skirmish()
    for _ in PLACES:
        user.press("tab", "o")
        come_to_rest(user)
    assert game.state.clock.turn == 2


def test_the_house_rules_open_on_one_page_and_say_what_they_are(skirmish):
    _, user = skirmish()
    user.window.display.size = 1280, 720
    user.press("f2")
    assert isinstance(user.screen, RulesPage)
    assert "These are house rules" in user.reads()
    assert user.screen.scroller.height < 720 - 144


def test_no_odds_are_ringed_for_a_move_that_would_be_refused(skirmish):
    game, user = skirmish()
    user.click((10, 10))
    user.press("x")
    assert user.screen.aiming.best()
    user.down((10, 10))
    user.point((10, 13))
    assert game.state.clock.activation("blue-1").order == "lock-fire" and not user.screen.aiming.best()
