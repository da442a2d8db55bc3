from types import SimpleNamespace

import pytest

from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.forces.force import Entry, Force
from battlemap.model.layout import Layout
from battlemap.model.table import Table
from battlemap.rules.engine.answer_commands import DoItForMe, SetUpEverything, UseOwnDice
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.play.attacks import Attack
from battlemap.solo.player import Decision
from battlemap.solo.playing import decide, play
from battlemap.solo.simulation import Trial, play_game, seeds_from
from tests.rules.games import Play, force

FLEET_WITH_SILHOUETTES = """
format: battlemap-scenario/1
name: Mix
ruleset: fleet
table: 24x24
turns: 3
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
rules:
  - {rule: silhouettes}
scoring:
  - {each: model, of: enemy, state: killed, cost: 1}
"""
PAIR = Force(
    models=[Entry(name="Boss", cost=50, leader=True, unit="A"), Entry(name="Grunt", cost=25, unit="B")]
)


def bare(inches):
    return Layout(table=Table(width=inches, depth=inches))


@pytest.fixture
def mix(tmp_path):
    (tmp_path / "mix.yaml").write_text(FLEET_WITH_SILHOUETTES)
    return find_scenario(str(tmp_path / "mix.yaml"))


def test_a_ship_with_a_silhouette_does_not_turn_to_face_its_target(mix):
    game = Play(mix, PAIR, PAIR, quick_rules=True).set_up().give_turn_to("blue")
    game.stage({"blue-1": {"at": (6, 12), "facing": 90}, "orange-1": (12, 12)})
    assert game.do(Attack("blue-1", "orange-1", "fire"))["blue-1"].facing == 90


def test_fleets_with_silhouettes_finish_their_game(mix):
    trial = Trial(mix, {"blue": PAIR, "orange": PAIR}, layout=bare(12))
    assert play_game(trial, seeds_from(1, 1)[0]).is_finished


@pytest.mark.slow
def test_the_brawl_is_played_on_a_table_smaller_than_its_room():
    trial = Trial(find_scenario("the-brawl"), {"blue": force(30), "orange": force(30)}, layout=bare(6))
    assert play_game(trial, 1).is_finished


@pytest.mark.slow
@pytest.mark.parametrize("ask", [play, lambda match, player: match.do(decide(match, player))])
@pytest.mark.parametrize("when", ["set-up", "turn 1"])
def test_a_player_that_never_gets_on_is_stopped(ask, when):
    game = Play("vendetta") if when == "set-up" else Play("vendetta").set_up()
    ditherer = SimpleNamespace(decisions=lambda view: [Decision(UseOwnDice(not view.clock.own_dice))])
    with pytest.raises(Refusal, match=f"round in a circle in {when}"):
        for _ in range(1000):
            ask(game.match, ditherer)


def test_a_decision_that_changes_nothing_is_passed_over():
    idler = SimpleNamespace(decisions=lambda view: [Decision(UseOwnDice(False))])
    game = Play("vendetta").set_up()
    play(game.match, idler)
    assert game.state.clock.turn == 2


def test_a_set_up_that_never_ends_is_refused(monkeypatch):
    game = Play("vendetta")
    monkeypatch.setattr(DoItForMe, "carry_out", lambda self, game: None)
    assert "round in a circle in set-up" in game.match.check(SetUpEverything()).reason
