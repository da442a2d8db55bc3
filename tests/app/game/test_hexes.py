"""On a strip of map: a road along row 1 from A1 to the east edge, woods at B2, and an alien far off."""

import pytest

from battlemap.app.game.screen import GameScreen
from battlemap.draw.core.text_layout import texts_in
from battlemap.files.default_set_up import forces_for
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.forces.force import Force
from battlemap.model.hex_plan import hex_called
from battlemap.model.hexmap import hex_name
from battlemap.model.layout import Layout
from battlemap.rules.engine.answer_commands import SetUpEverything
from battlemap.rules.match import Match
from battlemap.rules.rulesets.hexes.fire import fire_on_hex
from battlemap.rules.special.dimension_x.alien_deck import deck_in
from tests.app.game.waiting import come_to_rest

pytestmark = pytest.mark.slow

STRIP = {
    "rows": [". . . . . l", ". . . . . .", ". w . . . .", ". . . . . ."],
    "roads": [["A1", "B1", "C1", "D1", "E1", "F1"]],
    "places": [{"kind": "entry", "at": "A1"}, {"kind": "start", "at": "E4"}],
}


@pytest.fixture
def user(launch):
    scenario = find_scenario("dimension-x/running-the-gauntlet")
    marines = forces_for(scenario, ("blue", "orange"))["blue"]
    forces = {
        "blue": marines.but(models=[entry.but(move=4) for entry in marines.models]),
        "orange": Force(models=[{"name": "Lump", "move": 0, "range": 0}]),
    }
    match = Match.start(scenario, forces=forces, layout=Layout(hexes=STRIP), seed=1, quick_rules=True)
    match.do(SetUpEverything())
    user = launch(lambda window: GameScreen(window, match), size=(1280, 720))
    user.window.prefer(pace="instant")
    return user


def at(user, name):
    return user.screen.state.scene.hexes.centre(hex_called(name))


def marines(user):
    state = user.screen.state
    return sorted(hex_name(state.scene.hexes.hex_at(model.at)) for model in state.troops("blue"))


def test_hexes_are_lit_with_their_cost_from_off_the_map(user):
    handling, hexmap = user.screen.handling, user.screen.state.scene.hexes
    costs = {hex_name(hexmap.hex_at(t.at)): t.text for t in texts_in(handling.reach(handling.newcomer))}
    assert [costs[name] for name in ("A1", "B1", "F1", "A2", "B2")] == ["½", "1", "3", "1½", "3"]
    assert "F4" not in costs and "E4" not in costs


def test_a_click_brings_a_unit_on_and_a_drag_or_an_arrow_takes_it_further(user):
    user.click(at(user, "B1"))
    user.drag(at(user, "B1"), at(user, "C2"))
    assert marines(user) == ["C2"] and "1½ MP left" in user.reads()
    user.press("down")
    assert marines(user) == ["C1"]


def test_a_click_too_far_away_does_nothing_and_a_drag_says_why(user):
    user.click(at(user, "F1"))
    user.down(at(user, "F1"))
    user.point(at(user, "A1"))
    assert "costs 2½ MP" in user.reads()
    user.press("escape")
    user.up()
    user.click(at(user, "A3"))
    assert marines(user) == ["F1"]


def test_a_click_beyond_the_exit_marches_a_unit_off(user):
    user.click(at(user, "C1"))
    east, north = at(user, "F1")
    user.click((east + 1.4, north))
    assert [model.state for model in user.screen.state.force("blue")].count("exited") == 1


def test_the_card_is_shown_with_what_it_did_and_the_next_turn_waits_for_the_player(user):
    assert "12 cards left" in user.reads()
    user.click("End the turn")
    come_to_rest(user)
    ((card, did),) = deck_in(user.screen.state).played(user.screen.state)
    assert all(words in user.reads() for words in ("11 cards left", "Card 1 of 12", card.name, did))


def test_no_tool_measures_in_inches(user):
    assert "Tape" in user.labels and not {"Range ring", "Template", "Reach", "Threat"} & set(user.labels)


def test_a_unit_brought_on_by_its_button_is_the_one_that_a_click_marches(user):
    user.click(at(user, "F1"))
    user.click([label for label in user.labels if label.startswith("Bring on")][-1])
    (key,) = come_to_rest(user).screen.state.clock.acting
    assert user.screen.selection == [key]
    user.click(at(user, "C1"))
    assert (marines(user), user.screen.state.things[key].at) == (["C1", "F1"], at(user, "C1"))


def test_an_aliens_shot_leaves_a_tracer(user):
    user.click(at(user, "E1"))
    screen = user.screen
    (marine,), (alien, *_) = screen.state.troops("blue"), screen.state.troops("orange")

    class Fire:
        def carry_out(self, game):
            game.change(alien, weapons=[{"name": "Spit", "range": 9}])
            game.later(fire_on_hex, alien.id, marine.id, "Spit")

    screen.do(Fire())
    ((duel,),) = (trace.duels for trace in screen.animation.traces)
    assert (duel.attacker.id, duel.target.id) == (alien.id, marine.id)
    (row,) = screen.animation.tray.rows
    assert [die.grade for die in row.dice] == [die.face >= int(row.reading.needs[0]) for die in row.dice]


def test_odds_are_ringed_only_while_half_the_move_is_left(user):
    """Of 4 MP, entering at A1 costs ½, and so does each further hex of road."""
    user.click(at(user, "A1"))
    user.down(at(user, "A1"))
    user.point(at(user, "D1"))
    assert user.screen.aiming.best()
    user.point(at(user, "E1"))
    assert not user.screen.aiming.best()
