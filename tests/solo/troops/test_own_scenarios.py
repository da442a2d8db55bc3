"""What the computer makes of a player's own scenario, from its scoring, verdicts and triggers alone.

With no line that counts costs, winning by a verdict is worth 10, and a step towards a prize 0.7 of it.
"""

import pytest

from battlemap.files.formats.scenarios import load_scenario
from battlemap.rules.scoring.goal_values import gain, supposing
from battlemap.solo.goals import goals_of
from battlemap.solo.troops.appraisal import Appraisal
from tests.rules.games import force
from tests.solo.troops.test_single_models import staged, wish

MAP = """format: battlemap-scenario/1
name: Our own
table: 48x48
turns: 6
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
  - {id: hill, name: Hill, kind: scoring, shape: circle, at: [10, 24], radius: 2}
markers: [{kind: lever, name: Lever, at: [[24, 24]]}, {kind: safe, name: Safe, at: [[40, 24]]}]
"""
PULL = "{name: Pull, moment: uses, place: lever, then: {do: mark, each: lever, near: it, mark: pulled}"


@pytest.fixture
def game_with(tmp_path):
    def game(text):
        (path := tmp_path / "own.yaml").write_text(MAP + text)
        places = {"blue-1": (24, 18), "blue-2": (30, 3), "orange-1": (46, 46)}
        return staged(load_scenario(path), places, blue=force(25, 25), orange=force(25, range=0, move=0))

    return game


def worths(game):
    return {goal.purpose: pytest.approx(goal.worth) for goal in goals_of(game.state, "blue")}


def test_a_marker_is_worth_what_using_it_would_score_from_beside_it(game_with):
    """The lever pays blue 10 and takes 10 from orange, half the time. The hill is in the same coin."""
    game = game_with(f"""triggers: [{PULL}, roll: d6, needs: 4}}]
scoring:
  - {{side: blue, each: lever, state: pulled, points: 10}}
  - {{side: orange, each: lever, unless: pulled, points: 10}}
  - {{each: hill, state: occupied, points: 3}}""")
    assert worths(game) == {"use Lever": 10, "hold Hill": 3}
    assert "use Lever" in wish(game).reason


def test_each_model_that_a_verdict_needs_has_its_share_of_the_win(game_with):
    game = game_with("victory: [{winner: blue, given: {any: model, of: blue, inside: hill, count: 2}}]")
    assert worths(game) == {"be in Hill": 5}


def test_ground_that_a_verdict_asks_for_is_held(game_with):
    game = game_with("victory: [{given: {any: hill, state: occupied}}]")
    assert worths(game) == {"hold Hill": 5}


def test_a_death_that_decides_the_game_is_worth_the_game(game_with):
    state = game_with("victory: [{winner: blue, given: {any: leader, of: orange, state: killed}}]").state
    assert gain(state, "blue", supposing(state, state.find("orange-1"), state="killed")) == 10


def test_a_trigger_is_worth_a_share_of_the_one_that_it_opens(game_with):
    game = game_with(f"""triggers:
  - {PULL}}}
  - name: Open
    moment: uses
    place: safe
    given: {{all: lever, state: pulled}}
    then: {{do: score, points: 4}}""")
    assert worths(game) == {"use Lever": 2.8}


def test_a_trigger_that_brings_out_the_prize_is_worth_a_share_of_it(game_with):
    game = game_with("""triggers: [{name: Open, moment: uses, place: safe, then: {do: place, marker: gold}}]
victory: [{given: {any: gold, inside: own}}]""")
    assert worths(game) == {"use Safe": 7}


def test_it_goes_where_a_turns_end_would_mark_it(game_with):
    game = game_with("""triggers: [{name: Dawn, moment: turn-end, then: {do: mark, inside: hill, mark: seen}}]
scoring: [{each: model, of: own, state: seen, points: 2}]""")
    assert worths(game) == {"be there for Dawn": 2}


def test_it_holds_ground_to_push_a_marker_the_right_way(game_with):
    game = game_with("""triggers:
  - name: Push
    moment: turn-end
    side: blue
    given: {any: hill, state: occupied}
    then: {do: move, marker: safe, by: 4, towards: orange}
scoring: [{side: blue, each: safe, inside: orange, points: 5}]""")
    assert worths(game) == {"hold ground for Push": 3.5}


def test_a_leader_who_has_come_back_is_to_be_killed_again(game_with):
    state = game_with("victory: [{winner: blue, given: {any: leader, of: orange, state: killed}}]").state
    back = supposing(state, state.find("orange-1"), deaths=1)
    assert gain(back, "blue", supposing(back, back.find("orange-1"), state="killed", deaths=2)) == 10


def test_a_sliver_of_each_models_cost_does_not_make_small_points_army_points(game_with):
    """Three models of 25 are 75 army points. At stake are the hill for each side, and a point a model."""
    game = game_with("""scoring:
  - {each: hill, state: occupied, points: 6}
  - {each: model, of: enemy, state: killed, cost: 0.04}""")
    assert Appraisal(game.state, "blue").rate == pytest.approx(75 / (2 * 6 + 3))


def test_a_load_counts_once_for_a_side_whoever_could_carry_it(game_with):
    game = game_with("""rules: [{rule: loot, settings: {marker: safe}}]
scoring: [{each: safe, inside: own, points: 5}]""")
    assert Appraisal(game.state, "blue").rate == pytest.approx(75 / (2 * 5))
