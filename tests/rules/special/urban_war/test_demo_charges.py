import math

import pytest

from battlemap.rules.engine.answer_commands import DoItForMe
from battlemap.rules.play.moving import Move
from tests.rules.games import force
from tests.rules.props import BASE, areas, badges, in_corners, kill, reminders, said

PLANT = "installation"
"""From (21, 21) to (27, 27)."""
AT_THE_WALL = (24, 21 - BASE / 2)


@pytest.fixture
def play():
    return in_corners("sabotage", force(40, 30, 25, traits=["grunt"])).stage({"blue-1": AT_THE_WALL})


def test_a_charge_set_as_one_turn_ends_explodes_as_the_next_ends(play):
    play.end_turn().answer("yes")
    assert (play.state.clock.turn, badges(play, PLANT)) == (2, ["charge set"])
    assert badges(play.next_turn(), PLANT) == ["destroyed"]


def test_the_player_may_hold_the_charge_back(play):
    assert badges(play.end_turn().answer("no"), PLANT) == []


def test_killing_the_sapper_does_not_defuse_the_charge(play):
    assert badges(kill(play.next_turn(), "blue-1").next_turn(), PLANT) == ["destroyed"]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"blue-1": {"marks": ["panicked"]}}, "is panicked"),
        ({"blue-1": {"marks": ["shocked"]}}, "is shocked"),
        ({"orange-1": (24 + BASE, AT_THE_WALL[1])}, "is engaged"),
        ({"blue-1": {"traits": []}}, "has no charges"),
    ],
)
def test_the_log_says_why_a_model_at_the_target_sets_no_charge(play, change, why):
    play.stage(change).next_turn()
    assert badges(play, PLANT) == []
    assert said(play, f"No charge is set on the installation | Trooper (blue 1) {why}")


def test_one_able_model_is_enough(play):
    play.stage({"blue-1": {"marks": ["shocked"]}, "blue-2": (26, AT_THE_WALL[1])})
    assert play.end_turn().question.what == "Does Trooper (blue 2) set a charge on the installation?"


def test_neither_a_defender_nor_a_model_out_of_contact_sets_one(play):
    play.stage({"blue-1": (24, 20.3), "orange-1": {"at": (24, 27 + BASE / 2), "traits": ["grunt"]}})
    assert play.end_turn().question.kind == "activate"


def test_the_blast_hits_both_sides_within_eight_inches_of_the_walls(play):
    play.next_turn().stage({"orange-1": (35 + BASE / 2, 24), "orange-2": (12.99 - BASE / 2, 24)}).end_turn()
    asked = []
    while play.question:
        asked.append(play.question.what)
        play.answer("wound")
    assert sorted(asked) == [f"Trooper ({who}) takes a Strength 6 hit" for who in ("blue 1", "orange 1")]
    assert play["orange-1"].state == "killed"


def test_the_blast_is_outlined_while_the_charge_is_set(play):
    assert "Blast of the installation" not in areas(play)
    blast = areas(play.end_turn().do(DoItForMe()))["Blast of the installation"]
    assert blast.area == pytest.approx(36 + 4 * 6 * 8 + math.pi * 64, rel=0.001)


def test_no_charge_is_offered_when_the_game_would_end_first(play):
    play.stage({"blue-1": (2, 2)}).next_turn(5).stage({"blue-1": AT_THE_WALL}).end_turn()
    assert said(play, "The game ends before it could explode")


def test_a_force_without_grunts_is_warned():
    assert "Nobody has charges" in reminders(in_corners("sabotage"), "blue")


@pytest.mark.parametrize(("inches", "is_set"), [(3, True), (7, False)])
def test_by_the_quick_rules_a_sapper_who_rushes_up_has_no_time_to_set_a_charge(inches, is_set):
    play = in_corners("sabotage", force(40, 30, 25, traits=["grunt"]), quick_rules=True)
    play.stage({"blue-1": (24, AT_THE_WALL[1] - inches)}).give_turn_to("blue")
    play.do(Move("blue-1", AT_THE_WALL, rush=not is_set)).end_turn()
    assert ("set a charge" in play.question.what) == is_set
