import pygame
import pytest

from battlemap.app.game.panels.news import news_in
from battlemap.app.game.screen import screen_for
from battlemap.app.game.setup.simulation_dialog import SimulationResults
from battlemap.app.library.preview import Preview
from battlemap.files.formats.saves import load_match, save_match
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.game.events import Noted, Set
from battlemap.rules.engine.answer_commands import Delegate, UseOwnDice
from battlemap.rules.play.activation import Forgo
from battlemap.rules.play.turns import EndGame
from battlemap.rules.sandbox.trol import trols_in
from tests.app.game.waiting import come_to_rest, run_until
from tests.rules.games import Play

pytestmark = pytest.mark.slow

PLACES = {f"{side}-{n}": (10 * n, y) for side, y in (("blue", 6), ("orange", 24)) for n in (1, 2, 3)}


def staged(quick_rules=True):
    game = Play("vendetta", quick_rules=quick_rules).set_up().stage(PLACES).give_turn_to("blue")
    return game.do(Delegate("orange", "easy"))


@pytest.fixture
def solo(watch):
    def start(game, pace="instant"):
        user = watch(game)
        user.window.prefer(pace=pace)
        return come_to_rest(user)

    return start


def acted(game, side):
    return [key for key in game.state.clock.activations if key.startswith(side)]


def test_the_computer_replies_and_undo_goes_back_to_the_persons_decision(solo):
    game = staged()
    user, before = solo(game), game.state
    user.press("o")
    come_to_rest(user)
    assert (len(acted(game, "orange")), game.question.who) == (1, "blue")
    after = game.state
    user.press("ctrl+z")
    assert come_to_rest(user).screen.match.state is before
    user.press("ctrl+y")
    assert come_to_rest(user).screen.match.state == after


def test_the_computers_models_cannot_be_moved_or_removed_by_accident(solo):
    game = staged()
    user, before = solo(game), game.state
    user.press("escape")
    user.drag((10, 24), (10, 22), (10, 21))
    user.press("down", "delete")
    assert (game.state, user.window.screens[-2].selection) == (before, ["orange-1"])


def test_dragging_the_next_model_ends_the_last_ones_go_and_lets_the_computer_reply(solo):
    game = staged()
    user = solo(game)
    user.drag((10, 6), (10, 7), (10, 8))
    user.drag((20, 6), (20, 7), (20, 9))
    assert "can still act" in come_to_rest(user).reads()
    user.drag((20, 6), (20, 7), (20, 9))
    assert "has the next go" not in come_to_rest(user).reads()
    assert (acted(game, "blue"), len(acted(game, "orange"))) == (["blue-1"], 1)


def test_the_computer_is_said_to_have_the_next_go_only_while_it_has(solo):
    user = solo(staged())
    user.press("f3", "o")
    user.screen.session.is_paused = True
    user.drag((20, 6), (20, 7), (20, 9))
    assert "has the next go" in user.reads()
    user.press("f3")
    assert "has the next go" not in come_to_rest(user).reads()


@pytest.mark.parametrize(("pick", "is_turned"), [("north", True), ("south", False)])
def test_the_first_card_says_if_set_up_turned_the_map(solo, pick, is_turned):
    game = (
        Play("juggernaut", quick_rules=True)
        .answer("terrain-ready")
        .answer(pick)
        .set_up()
        .give_turn_to("blue")
    )
    user = solo(game)
    assert ("turned the map. Blue's edge: north." in user.screen.play.advice()[1]) == is_turned
    game.do(Forgo("blue-1")).give_turn_to("blue")
    assert "turned the map" not in user.screen.play.advice()[1]


def test_ending_my_turn_forgoes_each_model_in_turn_with_the_computers(solo):
    game = staged()
    user = solo(game)
    assert "Pass" not in user.labels
    user.click("The rest stay put")
    come_to_rest(user)
    steps = range(game.match.length + 1)
    last = [view for n in steps if (view := game.match.view(None, n)).clock.turn == 1][-1]
    assert [key.split("-")[0] for key in last.clock.activations] == ["blue", "orange"] * 3
    assert not any(done.moved for key, done in last.clock.activations.items() if key.startswith("blue"))
    assert game.state.clock.turn == 2


@pytest.mark.parametrize(("east", "north", "reading"), [(10, 0, "5.9″ of 8″ · rush"), (8, 3, "3.9″ of 4″")])
def test_a_drag_on_to_the_trol_goes_straight_and_says_if_a_rush_rules_out_a_charge(
    solo, east, north, reading
):
    game = Play("juggernaut", quick_rules=True).set_up().give_turn_to("blue")
    (trol,) = trols_in(game.state)
    start = trol.at[0] + east, trol.at[1] + north
    user = solo(
        game.stage({m.id: (2 * n + 2, 24) for n, m in enumerate(game.state.troops())} | {"blue-1": start})
    )
    user.down(start)
    user.point((start[0] - 3, start[1]))
    run_until(user, lambda: user.screen.play.drag.route)
    user.point(trol.at)
    run_until(user, lambda: user.screen.play.drag.charged and user.screen.play.drag.route)
    assert user.screen.play.drag.reading == reading


def test_a_move_is_shown_part_way_and_the_computer_can_be_paused(solo):
    game = staged().stage({f"orange-{n}": (10 * n, 46) for n in (1, 2, 3)})
    user = solo(game, "slow")
    screen = user.screen
    user.press("o")
    run_until(user, lambda: screen.animation.is_playing)
    (mover,) = acted(game, "orange")
    screen.animation._began -= 0.1
    assert game[mover].at[1] < screen.play.preview(screen.state).things[mover].at[1] < 46
    length = game.match.length
    user.press("f3", "return")
    assert come_to_rest(user).screen.match.length == length
    assert screen.play.modifiers.startswith("Enter: let the computer go on")


def test_a_hint_changes_nothing_until_it_is_taken(solo):
    game = staged()
    user, before = solo(game), game.state
    user.press("i")
    run_until(user, lambda: user.screen.hint.thought)
    assert game.state is before
    assert "(blue " in user.reads()
    user.click("Do it")
    assert len(acted(game, "blue")) == 1


def test_a_hint_can_be_accepted_before_it_has_come(solo):
    game = staged()
    user = solo(game)
    user.screen.hint.ask()
    user.screen.hint.take()
    run_until(user, lambda: acted(game, "blue"))
    assert len(acted(game, "blue")) == 1


def test_a_death_is_not_crowded_out_of_the_news_by_what_follows():
    death = Set(id="orange-1", values={"state": "killed"}, text="Orange 1 is killed")
    talk = [Noted(text=f"Remark {n}") for n in range(9)]
    assert news_in([(death,), tuple(talk)]) == [death, *talk[-5:]]


def test_by_own_rules_the_computer_announces_and_the_person_says_what_came_of_it(solo):
    game = staged(quick_rules=False)
    user = solo(game)
    user.press("o")
    assert "shoots at" in come_to_rest(user).screen.state.question.what
    target = game.question.about[1]
    user.click("It is killed")
    assert game[target].state == "killed"


def test_real_dice_are_typed_in_for_the_computers_shots_too(solo):
    game = staged().do(UseOwnDice())
    user = solo(game)
    user.press("x", "return")
    assert come_to_rest(user).screen.session.question.kind == "dice"
    assert game.question.who == "orange"
    user.click("1")
    assert any(event.text.endswith("1, failed") for event in game.match.log())


def test_a_save_goes_on_with_the_computer_and_a_side_can_be_taken_over(launch, tmp_path):
    save_match(staged().do(Forgo("blue-1")).match, tmp_path / "solo.battlemap")
    match = load_match(tmp_path / "solo.battlemap")
    user = launch(lambda window: screen_for(window, match))
    user.window.prefer(pace="instant")
    assert come_to_rest(user).screen.state.clock.activations.keys() > {"blue-1"}
    for label in ("Game", "Orange: the computer, easy…", "A person"):
        user.click(label)
    assert not match.state.clock.computers


def test_the_computer_sets_its_own_side_up_and_its_secrets_never_show(solo, monkeypatch):
    game = Play("forward-observation", quick_rules=True, computers={"orange": "easy"})
    user, viewers, view = solo(game), set(), game.match.view
    monkeypatch.setattr(game.match, "view", lambda side=None, *a: (viewers.add(side), view(side, *a))[1])
    user.click("Set up everything")
    come_to_rest(user)
    assert game.state.clock.turn == 1
    assert viewers == {None, "blue"}


@pytest.mark.parametrize(("y", "advice"), [(24, "click a target to attack"), (44, "press Done")])
def test_a_target_is_asked_for_only_if_one_is_ringed(solo, y, advice):
    game = staged().stage({f"orange-{n}": (10 * n, y) for n in (1, 2, 3)} | {"blue-1": (10, 6)})
    user = solo(game)
    user.drag((10, 6), (10, 7), (10, 8))
    assert come_to_rest(user).screen.play.advice()[1] == f"Drag it to move, or {advice}."


def test_the_banner_asks_nobody_to_choose_while_everything_is_being_set_up(solo):
    user = solo(Play("vendetta", quick_rules=True).do(Delegate("orange", "easy")))
    assert "to choose" in user.screen.banner()[0]
    user.screen.computer.set_up_everything()
    assert user.screen.banner()[0] == "Set-up"


def test_a_simulation_started_from_the_preview_can_be_stopped(launch):
    user = launch(lambda window: Preview(window, find_scenario("vendetta")))
    user.click("Simulate…")
    user.click("Start")
    assert isinstance(user.screen, SimulationResults)
    assert "0 of 40 games" in user.reads()
    assert "Close" not in user.labels
    batch = user.screen.batch
    user.click("Stop")
    assert not any(process.is_alive() for process in batch._pool._processes)
    user.press("escape")
    assert isinstance(user.screen, Preview)


def test_a_stopped_search_says_so_in_its_title(launch):
    user = launch(lambda window: Preview(window, find_scenario("vendetta")))
    for label in ("Simulate…", "Find even terms", "Start"):
        user.click(label)
    user.screen.stop()
    assert user.screen.title == "It was stopped before it had found even terms."


def test_set_up_everything_keeps_the_edge_that_the_person_chose(solo):
    user = solo(Play("sabotage", options={"edge": "north"}, quick_rules=True).do(Delegate("orange", "easy")))
    user.screen.computer.set_up_everything()
    assert all(model.at[1] > 42 for model in come_to_rest(user).screen.state.troops("blue"))


def test_the_library_says_how_far_a_game_has_got(solo):
    user = solo(staged())
    user.press("o")
    come_to_rest(user).click("‹ Library")
    assert any(label.startswith("Vendetta, turn 1, ") for label in user.labels)


def test_dragging_the_next_model_does_not_throw_away_a_follow_on_action(solo):
    game = staged().stage({"blue-1": {"calibre": 1, "command": 10}})
    user = solo(game)
    user.click((10, 6))
    user.press("x", "a")
    assert "It has another action." in come_to_rest(user).reads()
    user.drag((20, 6), (20, 7), (20, 9))
    assert come_to_rest(user).screen.state.clock.acting == ("blue-1",)


def test_after_a_shot_the_next_card_no_longer_asks_for_one(solo):
    user = solo(staged())
    user.click((10, 6))
    user.press("a")
    assert come_to_rest(user).screen.play.advice()[1] == "Drag it to move, or press Done."


def test_the_attack_key_gives_the_referees_reason_when_the_model_has_shot(solo):
    user = solo(staged())
    user.click((10, 6))
    user.press("a")
    come_to_rest(user).press("a")
    assert "(blue 1) has used its action" in user.reads()


def test_enter_gives_way_to_the_referee(solo):
    game = staged()
    user, before = solo(game), game.state
    user.click((10, 6))
    user.press("w")
    assert "Do it anyway" in user.labels
    user.press("return")
    assert (game.state, "Do it anyway" in user.labels) == (before, False)


def test_the_key_for_the_report_works_over_the_result(solo):
    user = solo(staged())
    user.screen.do(EndGame(), overrule=True)
    come_to_rest(user).press("ctrl+r")
    assert "Export Vendetta report" in user.reads()


def test_a_second_click_on_the_button_that_ends_a_go_pauses_nothing(solo):
    user = solo(staged(), "slow")
    user.click("The rest stay put")
    assert user.screen.session.is_waiting
    user.post(pygame.MOUSEBUTTONDOWN, pos=user.at, button=1)
    user.up()
    assert not user.screen.session.is_paused
    user.click("Pause the computer")
    assert user.screen.session.is_paused and "Go on" in user.labels
