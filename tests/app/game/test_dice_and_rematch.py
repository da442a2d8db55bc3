"""The dice of an attack as they are laid out, and the ways from one game to the next."""

import re

import pytest
from pygame import FRect

from battlemap.app.board.camera import Camera
from battlemap.app.game.dice_tray import Tray, arrange
from battlemap.app.game.panels.news import news_in, steps_since
from battlemap.app.game.screen import GameScreen
from battlemap.app.game.setup.new_game import NewGame
from battlemap.app.game.setup.rematch import Rematch
from battlemap.app.ui.canvas import Canvas
from battlemap.files.folders import home
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.forces.force import Entry, Force
from battlemap.model.game.events import Noted, Reading, Rolled, Set, Tag
from battlemap.model.game.things import Model
from battlemap.model.layout import Layout
from battlemap.model.table import Table
from battlemap.rules.engine.answer_commands import ChooseCasualties, DoItForMe
from tests.rules.combat.rulebook_games import book, game_by, unit
from tests.rules.special.test_triggers import BARE, game_of, scenario_of

pytestmark = pytest.mark.slow

STEPS = [{"step": "hit", "needs": 3, "reroll": "ones"}, {"step": "wound", "needs": 4}]
TWO_STEPS = book(attacks={"fire": {"dice": 4, "steps": STEPS}})


def roll(text="", **more):
    return Rolled(dice="d6", faces=(6,), total=6, key="k", text=text, **more)


def shooting(watch, **more):
    game = game_by(TWO_STEPS, [unit(5)], [unit(20, **more)]).own_dice(False)
    user = watch(game)
    user.click((20, 15))
    return game, user


def test_an_attack_lays_out_each_step_in_turn_and_the_dead_stand_until_the_last(watch):
    game, user = shooting(watch)
    user.window.prefer(pace="slow")
    user.click((20, 26))
    animation = user.screen.animation
    assert len(animation.staged(game.state).troops("orange")) == 20 > len(game.state.troops("orange"))
    rolling, losses = user.reads(), next(e.text for e in game.match.log() if e.tag == Tag.LOSSES)
    assert "Wound 4+" not in rolling and "20 × Squad" in rolling and losses not in rolling
    user.press("return")
    assert "20 × Squad" not in user.reads() and losses in user.reads()
    hit, wound = animation.tray.rows
    assert len(hit.dice) == 20
    assert [die.grade for die in hit.dice] == [die.face >= 3 for die in hit.dice]
    assert {die.first for die in hit.dice} == {None, 1}
    assert len(wound.dice) == sum(die.face >= 3 for die in hit.dice)
    fallen = 20 - len(game.state.troops("orange"))
    assert sum(die.face >= 4 for die in wound.dice) == fallen
    assert f"Wound 4+ {fallen} of {len(wound.dice)} passed" in user.reads()
    user.click("The dice")
    assert "The dice" not in user.labels


def test_the_dice_keep_off_the_models_concerned_or_else_off_the_board():
    camera, board = Camera(), FRect(0, 0, 700, 700)
    camera.frame(board, Table(width=48, depth=48))
    places = [(x, y) for x in range(2, 48, 4) for y in range(2, 48, 4)]
    crowd = [Model(id="m", name="Man", side="blue", number=1, at=at) for at in places]
    for concerned in ([m for m in crowd if m.at[0] > 30], [m for m in crowd if m.at[1] < 30], crowd):
        tray = Tray(concerned=concerned)
        tray.add(roll(reading=Reading(name="Hit")))
        place = arrange(Canvas(), tray, camera, crowd).rect
        assert not any(place.collidepoint(camera.lens().pixel(model.at)) for model in concerned)
        assert board.contains(place) == (concerned is not crowd)


def test_the_news_holds_the_roll_that_killed_however_many_fall_and_whatever_is_rolled_next():
    deaths = [Set(id=f"orange-{n}", values={}, text=f"{n} is killed") for n in range(9)]
    hit, save, morale = (roll(tag.title(), tag=tag) for tag in ("hit", "save", "morale"))
    assert news_in([(hit, save, *deaths, morale)]) == [save, *deaths[-4:], morale]
    rifles, cannon = (
        [roll(f"{gun} {tag}", tag=tag) for tag in ("hit", "save")] for gun in ("Rifle", "Cannon")
    )
    assert news_in([(*rifles, *cannon, *deaths)]) == [rifles[1], cannon[1], *deaths[-4:]]
    quiet, told = roll(reading=Reading(name="Fire")), Noted(text="3 hits")
    assert news_in([(quiet, told, *deaths)]) == [told, *deaths[-5:]]


def test_the_news_tells_each_models_wounds_once_and_no_half_of_a_roll_off():
    mine, theirs = (
        [
            Set(id=key, values={"damage": n}, text=f"{key} is wounded", detail=f"{8 - n} left")
            for n in range(1, 7)
        ]
        for key in ("blue-1", "orange-1")
    )
    turn = (
        roll("Blue rolls", tag=Tag.ROLL_OFF),
        roll("Orange rolls", tag=Tag.ROLL_OFF),
        Noted(text="Blue won"),
    )
    assert news_in([(*mine, *theirs), turn]) == [mine[-1], theirs[-1], turn[-1]]


def test_the_news_holds_the_roll_while_casualties_are_chosen(watch):
    game, user = shooting(watch)
    game.do(ChooseCasualties())
    user.click((20, 26))
    game.do(DoItForMe())
    news = news_in(steps_since(game.match, None, game.match.length - 1))
    assert "wound" in [event.tag for event in news if isinstance(event, Rolled)]


@pytest.fixture
def result(watch):
    game = game_by(TWO_STEPS, [unit(2, "Reds")], [unit(3, "Greys")])
    user = watch(game)
    user.screen.show_result()
    return user


def test_the_result_has_a_way_out_of_the_game(result):
    result.click("Leave the game")
    assert not any(isinstance(screen, GameScreen) for screen in result.window.screens)


def sizes(forces):
    return [forces[side].size for side in ("blue", "orange")]


@pytest.mark.parametrize(("way", "expected"), [("Rematch", [2, 3]), ("Swap sides", [3, 2])])
def test_a_rematch_has_the_same_forces_and_rulebook_and_takes_the_old_games_place(result, way, expected):
    old = result.window.screens[-2]
    result.click(way)
    result.click("Set up step by step")
    state = result.screen.match.state
    assert isinstance(result.screen, GameScreen)
    assert old not in result.window.screens
    assert (state.scene.rulebook, state.clock.own_dice) == (TWO_STEPS, True)
    models = [thing for thing in (*state.things.values(), *state.aside.values()) if isinstance(thing, Model)]
    assert [sum(model.side == side for model in models) for side in ("blue", "orange")] == expected


def test_another_mission_is_one_that_the_rulebook_can_play(result, monkeypatch):
    monkeypatch.setattr("battlemap.app.game.setup.starting.own_layout", lambda s, _: Layout(table=s.table))
    result.click("Another mission…")
    assert {each.ruleset for each in result.screen.scenarios} == {"skirmish", "squads"}
    result.type("vendetta")
    result.press("return")
    game = result.screen
    assert isinstance(game, Rematch)
    assert (game.scenario.name, game.rules.book, sizes(game.forces)) == ("Vendetta", TWO_STEPS, [2, 3])


def test_the_last_force_is_offered_again_where_it_fits_and_a_damaged_one_is_passed_over(launch):
    def new_game(window, name):
        scenario = find_scenario(name)
        return NewGame(window, scenario, scenario.choices(), Layout(table=scenario.table))

    user = launch(lambda window: new_game(window, "pillage"))
    first, mine = user.screen, Force(name="Mine", models=[Entry(name="Hero", cost=20)])
    first.forces["blue"], first.players["orange"] = mine, None
    user.click("Set up step by step")
    second = new_game(user.window, "vendetta")
    assert second.forces == {"blue": mine, "orange": second.chooser.samples["orange"]}
    (kept,) = (home() / "last-forces").glob("*.yaml")
    for text in (kept.read_text().replace("20", "9000"), "models: ["):
        kept.write_text(text)
        third = new_game(user.window, "vendetta")
        assert third.forces == third.chooser.samples


def test_a_person_who_played_orange_is_offered_their_own_force_and_not_the_computers(launch):
    def new_game(window):
        scenario = find_scenario("vendetta")
        return NewGame(window, scenario, scenario.choices(), Layout(table=scenario.table))

    user = launch(new_game)
    mine, theirs = (Force(name=name, models=[Entry(name="Hero", cost=20)]) for name in ("Mine", "Theirs"))
    user.screen.forces.update(blue=theirs, orange=mine)
    user.screen.players.update(blue="easy", orange=None)
    user.click("Set up step by step")
    again = new_game(user.window)
    assert {again.players[side]: force for side, force in again.forces.items()} == {
        None: mine,
        "easy": theirs,
    }


def test_the_checks_of_several_models_are_not_put_down_to_the_first():
    tray, dodge = Tray(), roll(reading=Reading(name="Dodge", result="passed"))
    tray.add(dodge.but(text="Ace checks to dodge: 1, passed"))
    assert tray.title == "Ace checks to dodge"
    tray.add(dodge.but(text="Deuce checks to dodge: 2, passed"))
    assert "Ace" not in tray.title


@pytest.mark.parametrize(
    ("caught", "title"), [(1, "Gas: .* roll against "), (2, "Gas: the log says who rolls")]
)
def test_the_dice_name_the_hazard_that_they_are_rolled_for(caught, title):
    gas = "name: Gas, moment: turn-end, then: {do: hit, strength: 5, near: core, within: 6}"
    game = game_of(
        scenario_of(f"{BARE}triggers: [{{{gas}}}]"),
        {f"blue-{n + 1}": (16 + 2 * n, 13) for n in range(caught)},
    )
    tray, before = Tray(), game.match.length
    game.next_turn()
    for event in (event for step in game.match.steps(None, before) for event in step):
        if isinstance(event, Rolled):
            tray.add(event)
    assert re.match(title, tray.title)


def test_a_length_that_is_rolled_is_shown_in_the_players_units():
    tray = Tray(units="cm")
    tray.add(roll(reading=Reading(name="Blast scatters", result="so 5″")))
    assert tray.rows[0].reading.result == "so 12.7 cm"


def test_one_sides_roll_is_not_put_down_to_the_others_check():
    tray = Tray()
    tray.add(roll(reading=Reading(name="Rally")).but(text="Ace checks to rally: 1, passed", side="orange"))
    tray.add(roll(reading=Reading(name="Withdrawal")).but(text="Blue checks to stay: 2, passed", side="blue"))
    assert tray.title == "Several roll: the log says who"
