import pytest

from battlemap.rules.engine.referee import Refusal
from battlemap.rules.match import Match
from battlemap.rules.play.turns import EndGame
from battlemap.rules.scoring.score import ending_met
from tests.rules.games import force
from tests.rules.props import BLUE, in_corners, kill


def test_each_line_names_who_earned_it_and_halves_are_kept():
    score = kill(in_corners("search-and-rescue"), "orange-2", "orange-3").match.score()
    blue = [(line.points, line.detail) for line in score.lines if line.side == "blue"]
    assert blue[1:] == [(30, "Trooper (orange 2) 17.5, Trooper (orange 3) 12.5"), (0, "")]
    assert (score.totals, score.headline, score.reason) == (
        {"blue": 125, "orange": 60},
        "Blue wins",
        "Blue leads by 65.",
    )


def test_level_scores_are_a_draw_even_when_the_costs_do_not_add_up_exactly():
    score = in_corners("three-sisters", force(0.1, 0.2), force(0.3)).match.score()
    assert (score.winner, score.headline) == (None, "A draw")


def test_points_banked_in_each_turn_make_one_line():
    play = in_corners("domination")
    play.stage({"blue-1": play["objective-1"].at}).next_turn(3)
    assert [line.points for line in play.match.score().lines if line.side == "blue"] == [45, 95]


def test_an_automatic_win_comes_only_in_its_turn_and_gives_its_reason():
    play = kill(in_corners("escape", force(40, 30), force(10, 100)), "orange-2")
    play.stage({"orange-1": {"command": 10}})
    assert play.next_turn(6).match.score().winner == "blue"
    score = play.next_turn().match.score()
    assert score.winner == "orange" and "aboard" in score.reason


def test_the_ending_that_is_met_is_given_in_words():
    play = in_corners("assassination")
    assert ending_met(play.state) == ""
    assert "wiped out" in ending_met(kill(play, *BLUE).state)
    assert "leader" in ending_met(kill(play, "orange-1").state)


def test_a_table_with_no_scenario_has_no_score():
    with pytest.raises(Refusal, match="no score"):
        Match.sandbox().score()


def test_a_lead_at_the_end_is_told_as_final():
    match = kill(in_corners("search-and-rescue"), "orange-2", "orange-3").match
    match.do(EndGame(), overrule=True)
    assert match.score().reason == "Blue finishes ahead by 65."
