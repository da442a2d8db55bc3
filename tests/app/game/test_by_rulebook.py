"""Playing by a rulebook, or by none, with the mouse. Blue stands in a row from (20, 15), facing orange."""

from dataclasses import replace

import pytest

from battlemap.app.game.panels.news import news_in
from battlemap.draw.core.text_layout import texts_in
from battlemap.geometry.ranges import in_contact
from battlemap.model.game.events import Noted, Tag
from battlemap.rules.engine.answer_commands import ChooseCasualties
from battlemap.rules.play.status_labels import progress_of
from tests.app.game.waiting import come_to_rest, run_until
from tests.rules.combat.rulebook_games import FIELD, FIRE, book, game_by, left, lone, unit

pytestmark = pytest.mark.slow

BLUE, ORANGE = (20, 15), (20, 26)
TWO_UNITS = [unit(1, "First"), unit(1, "Second")]


@pytest.fixture
def by(watch):
    def start(*setting, **more):
        game = game_by(*setting, **more)
        user = watch(game)
        user.window.prefer(pace="instant")
        user.window.display.size = 1280, 720
        user.window.draw()
        user.click(BLUE)
        return game, user

    return start


def on_the_table(user):
    return [text.text for text in texts_in(user.screen.play.shapes())]


def outcomes(user):
    return [words for trace in user.screen.animation.traces for _, words in trace.results]


def test_the_card_has_the_rulebooks_stats_and_no_others(by):
    _, user = by("rift-lanterns", [unit(statline={"hit": "3+", "grit": 9}, traits=["veiled"], notes="Sworn")])
    card = user.reads()
    assert "Move 6″ Shoot 1 Fight 1 Hit 3+ Save 5+ Wounds 1" in card and "Range 18″" in card
    assert "Veiled" in card and "Sworn" in card and "2 of 2 actions left" in card
    assert not any(word in card for word in ("Grit", "Toughness", "Command", "Shots", "Overwatch"))
    assert not {"x", "o", "s", "n"} & {action.keys for action in user.screen.actions()}
    user.drag(BLUE, (20, 17), (20, 18))
    assert "1 of 2 actions left · 3″ of its move left" in come_to_rest(user).reads()


def test_a_click_makes_the_first_attack_unless_another_is_picked(by):
    game, user = by("rift-lanterns", [unit(traits=["overcharge"])], [unit(wounds=9)])
    assert on_the_table(user) == ["~1.0 wounds"]  # 3 dice × 1/2 × 2/3
    user.point(ORANGE)
    assert "Hit on 4+" in on_the_table(user)
    user.click(ORANGE)
    assert (game.question.count, game.question.about[0]) == (3, "blue-1")
    user.press("ctrl+z")
    user.click("Overcharge")
    assert on_the_table(user)[0] == "~1.7 wounds"
    user.click(ORANGE)
    assert game.question.count == 5


def test_a_miss_does_not_hide_the_wound_that_an_earlier_shot_dealt(by):
    _, user = by("rift-lanterns", [unit()], [unit(1, wounds=9)])
    animation = user.screen.animation
    user.click(ORANGE)
    user.click("2")
    user.click("0")
    (wound,) = (trace for trace in animation.traces if trace.results)
    ((victim, words),) = wound.results
    miss = replace(wound, results=((victim, "No harm"),))
    for traces, told in (([miss], "No harm"), ([miss, wound], words), ([wound, miss], words)):
        animation.traces = traces
        assert [text.text for text in texts_in(animation.over(1.0, ()))] == [told]


def test_real_dice_are_counted_and_the_casualties_clicked(by):
    game, user = by("rift-lanterns")
    user.screen.do(ChooseCasualties())
    user.click(ORANGE)
    user.type("2")
    user.press("return")
    user.click("0")
    assert not outcomes(user)
    user.click((21.5, 26))
    user.click(ORANGE)
    assert [model.id for model in game.state.troops("orange")] == ["orange-3"]
    assert outcomes(user) == ["Killed", "Killed"]


def test_a_rout_is_told_apart_from_the_kill_that_caused_it(by):
    game, user = by(book(effects={"effect": "panic", "at": "after-being-attacked", "rout": True}))
    user.click(ORANGE)
    while game.state.troops("orange"):
        user.click("1")
    assert sorted(outcomes(user)) == ["Killed", "Routed", "Routed"]
    before, rout = game.match.steps(None, 0), next(e for e in game.match.log() if e.tag == Tag.ROUTED)
    talk = [(Noted(text=f"Talk {number}"),) for number in range(9)]
    assert rout.text == "Squad (orange) is routed" and rout in news_in([*before, *talk])


@pytest.mark.parametrize("who", ["model", "unit"])
@pytest.mark.parametrize("move", [{}, {"move": "2d6"}])
def test_a_drag_on_to_an_enemy_charges_whatever_the_action_is_called(by, who, move):
    actions = [{"action": "move"}, {"action": "maul", "attack": "claws", **move}]
    rules = book(turn={"activates": who}, actions=actions, attacks={"claws": FIRE | {"reach": 0}})
    game, user = by(rules, [unit()] if who == "unit" else [lone()], gap=5)
    user.drag(BLUE, (20, 18), (20, 21))
    if move:
        user.click("9")
    come_to_rest(user)
    assert in_contact(game["blue-1"].figure, game["orange-1"].figure) and "Hit roll" in game.question.what


def test_one_list_says_how_a_unit_moves_and_the_card_says_how_it_shoots(by):
    game, user = by("hit-wound-save", gap=20)
    user.click("Moves")
    user.click("Model by model")
    user.drag(BLUE, (20, 15.5), (20, 16))
    assert (game["blue-1"].at[1], game["blue-2"].at[1]) == (pytest.approx(16, abs=0.06), 15)
    user.click("Next phase")
    assert "and click a ringed enemy to shoot" in user.screen.play.advice()[1]


def test_a_charge_that_falls_short_says_so(by):
    game, user = by("hit-wound-save", gap=8)
    user.click("Next phase")
    user.click("Next phase")
    user.click((20, 24))
    user.click("2")
    assert outcomes(user) == ["Falls short"] and game["blue-1"].at == BLUE


def test_a_phase_ends_by_itself_and_a_side_cannot_end_the_others_turn(by):
    game, user = by("hit-wound-save", TWO_UNITS, gap=20)
    assert "Blue’s Movement phase" in user.reads() and "End the turn" not in user.labels
    tips = {spot.label: spot.tip for spot in user.window.canvas.hotspots}
    assert "Move + d6" in tips["Advance"]
    user.click("Do nothing")
    user.press("tab")
    user.click("Advance")
    user.click("3")
    assert come_to_rest(user).screen.state.clock.acting == ("blue-2",)
    user.click("End my turn")
    come_to_rest(user)
    assert (game.question.who, progress_of(game.state)) == ("orange", "Turn 1 of 4 · Movement")


def test_a_phase_in_which_nobody_has_a_target_is_passed_over(by):
    _, user = by("hit-wound-save", gap=20)
    user.click("Advance")
    user.click("1")
    user.press("return")  # Its rifles are not light.
    assert come_to_rest(user).screen.state.question.who == "orange"


def test_a_go_lasts_while_an_action_is_left(by):
    game, user = by(book(turn={"activates": "model", "actions": 3}), [lone(range=0)], gap=30)
    user.drag(BLUE, (20, 20), (20, 26))
    assert come_to_rest(user).screen.state.clock.acting == ("blue-1",)
    user.drag((20, 26), (20, 30), (20, 40))
    assert game["blue-1"].at[1] == pytest.approx(33, abs=0.06)
    assert come_to_rest(user).screen.state.clock.has_finished("blue-1")


def test_the_bag_is_shown_and_a_condition_is_reported_by_hand(by):
    game, user = by("orders-from-a-bag", TWO_UNITS)
    assert "Still to be drawn: 1 blue and 1 orange" in user.reads()
    assert "Overwatch" in user.labels and not {"Lock-fire", "Snap-fire", "End the turn"} & {*user.labels}
    for _ in range(2):
        user.click("Report by hand…")
        user.click("Pins: one more")
    assert game["blue-1"].marks == ("pins", "pins") and outcomes(user) == ["Pins 2"]
    assert "Pins: Each is −1 to hit" in user.reads()
    user.click("Report by hand…")
    user.click("Pins: one less")
    assert user.screen.session.cache.tags["blue-1"] == ["pins 1"]


def test_a_reminder_waits_for_enter(by):
    game, user = by(book(effects=[{"effect": "banner", "at": "before-attacking", "say": "Wave it about."}]))
    user.click(ORANGE)
    assert "Wave it about." in user.reads()
    user.press("return")
    assert game.question.count == 3


@pytest.mark.parametrize("tool", ["d", "m"])
def test_by_own_rules_the_question_stays_in_view_and_enter_rolls_no_house_rules(by, tool):
    game, user = by(None, scenario=FIELD.but(ruleset="squads"))
    user.click(ORANGE)
    user.click("Shoot at Squad")
    question = game.question
    user.press("return", tool, "return")
    assert game.question == question and user.screen.tool is not user.screen.play
    assert "Gun, at 10″, with no cover. 3 of 3 can fire." in user.reads()
    user.click("2")
    assert left(game, "orange") == 1 and user.screen.tool is user.screen.play


@pytest.mark.parametrize(("gap", "how"), [(5, "charge"), (10, "more than one move")])
def test_a_drag_on_to_an_enemy_is_called_a_charge_only_if_an_action_is_left_to_fight(by, gap, how):
    disengage = {"action": "disengage", "move": 3, "when": "model.engaged"}
    actions = [{"action": "move"}, disengage, {"action": "fight", "attack": "blow"}]
    rules = book(actions=actions, attacks={"blow": FIRE | {"reach": 0}}, turn={"activates": "model"})
    _, user = by(rules, [lone()], [lone()], gap=gap)
    user.down(BLUE)
    user.point((20, 17))
    run_until(user, lambda: user.screen.play.drag.route)
    user.point((20, 16 + gap))
    run_until(user, lambda: user.screen.play.drag.charged and user.screen.play.drag.route)
    assert user.screen.play.drag.reading.endswith(f" · {how}")


def test_a_side_is_not_invited_to_an_action_that_none_of_it_has(by):
    _, user = by("quality-and-defence")
    words = user.screen.play.advice()[1]
    assert "ringed enemy" in words and "rally" not in words


def test_enter_says_why_it_ends_no_go_that_has_not_begun(by):
    game, user = by(book())
    before = game.state
    user.press("return")
    assert game.state is before and "There is no go to end yet" in user.reads()


@pytest.mark.parametrize(("activates", "goes_on"), [("unit", False), ("model", True)])
def test_a_go_outlasts_its_actions_only_for_the_rest_of_the_unit_and_says_so(by, activates, goes_on):
    game, user = by(book(turn={"activates": activates, "actions": 1}))
    user.drag(BLUE, (20, 12), (20, 9))
    assert ("acts for itself" in come_to_rest(user).reads()) == bool(game.state.clock.acting) == goes_on
