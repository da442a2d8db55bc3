import math

import pytest

from battlemap.files.errors import BadInput
from battlemap.files.formats.any_file import load_any
from battlemap.rules.play.harm import Report
from battlemap.rules.scoring.score import ending_met
from tests.rules.games import Play
from tests.rules.props import (
    BASE,
    BLUE,
    ORANGE,
    checks_with,
    comes_in_order,
    deployers,
    in_corners,
    is_over,
    kill,
    roll_off_winner,
    set_up_questions,
    withdraw,
)

BESIDE = 44 - 1.5 - BASE / 2


@pytest.fixture
def play():
    return in_corners("escape").stage({"vehicle": {"at": (24, 44), "facing": 0}})


def test_the_defender_picks_an_edge_and_parks_the_vehicle_before_the_roll_off():
    play, asked = set_up_questions("escape")
    assert comes_in_order(
        play, "terrain is settled", "Orange picks", "vehicle is placed", "wins the roll-off"
    )
    assert math.dist(play["vehicle"].at, (24, 48)) <= 6
    assert deployers(asked)[::2] == [roll_off_winner(play)] * 3


def test_two_escape_aboard(play):
    play.stage({"blue-1": (22, BESIDE), "blue-3": (26, BESIDE)}).end_turn().answer("yes").answer(
        "yes"
    ).answer("yes")
    assert is_over(kill(play, "blue-2", "orange-1").next_turn())
    assert play.totals == {"blue": 160, "orange": 120}
    assert play.match.score().winner == "blue"


def test_those_aboard_score_nothing_if_the_game_ends_before_they_leave(play):
    play.stage({"blue-1": (22, BESIDE)}).end_turn().answer("yes").answer("no")
    assert is_over(withdraw(play, "orange").end_turn())
    assert play.totals == {"blue": 0, "orange": 120}


def test_destroying_the_vehicle_ends_the_game_and_kills_those_aboard(play):
    play.stage({"blue-1": (22, BESIDE)}).end_turn().answer("yes").answer("yes")
    assert is_over(play.do(Report("vehicle", "killed"), overrule=True).end_turn())
    assert play.totals == {"blue": 0, "orange": 120 + 80}


def test_with_nobody_aboard_after_eight_turns_the_defender_wins_whatever_the_score(play):
    kill(play.next_turn(7), "orange-1", "orange-2")
    assert is_over(play.next_turn())
    assert (play.totals, play.match.score().winner) == ({"blue": 47.5, "orange": 25}, "orange")


def test_one_that_boards_in_turn_eight_escapes_and_the_score_decides(play):
    play.next_turn(6).stage({"blue-1": (22, BESIDE)}).end_turn().answer("yes")
    assert is_over(kill(play, "orange-1").next_turn())
    assert (play.totals, play.match.score().winner) == ({"blue": 110, "orange": 60}, "blue")


@pytest.mark.slow
@pytest.mark.parametrize("side", ["blue", "orange"])
def test_a_side_breaks_at_half_and_its_withdrawal_ends_the_game(play, side):
    assert checks_with("escape", side, 50) and not checks_with("escape", side, 49)
    assert is_over(withdraw(play, side).end_turn())


@pytest.mark.parametrize("models", [BLUE, ORANGE])
def test_wiping_a_side_out_ends_the_game(play, models):
    assert is_over(kill(play, *models).end_turn())


def test_the_log_says_which_side_ended_the_game_and_how():
    play = Play("urban-war/escape", options={"rout": "ruling"}).set_up()
    withdraw(kill(play, *(model.id for model in play.state.force("orange"))), "blue").end_turn()
    ended = "The attacker’s force has withdrawn. The defender’s force is wiped out."
    assert play.state.facts["ended"] == ended


def test_as_written_it_warns_an_attacker_who_has_routed_the_defender(play):
    kill(play, *ORANGE).end_turn()
    assert play.state.facts["ended"].startswith("The defender’s force is wiped out. As written, an attacker")


def test_a_vehicle_that_is_about_to_leave_has_not_yet_escaped(play):
    play.stage({"blue-1": (22, BESIDE)}).end_turn().answer("yes").answer("yes")
    assert play.totals["blue"] == 80
    assert ending_met(play.state) == ""
    assert is_over(play.next_turn())
    assert "has escaped" in play.state.facts["ended"]


def test_an_attacker_typed_as_exited_is_refused_at_its_own_line(tmp_path):
    models = "  - {side: orange, cost: 40}\n  - {side: blue, cost: 40, state: exited}\n"
    (tmp_path / "a.yaml").write_text(f"format: battlemap-position/1\nscenario: escape\nmodels:\n{models}")
    with pytest.raises(BadInput, match="line 5: nobody leaves but in the escape vehicle"):
        load_any(tmp_path / "a.yaml")
