import pytest

from battlemap.rules.play.activation import Act
from battlemap.rules.play.harm import Report
from battlemap.rules.play.moving import Move
from tests.rules.props import (
    BASE,
    BLUE,
    ORANGE,
    checks_with,
    in_corners,
    is_over,
    kill,
    set_up_questions,
    withdraw,
)


@pytest.fixture
def play():
    return in_corners("kidnapping")


def test_target_and_one_captor_go_in_then_the_exit_is_chosen_then_attackers_captors_and_perimeter():
    _, asked = set_up_questions("kidnapping")
    steps = [(question.who, len(question.zones) or question.kind) for question in asked[1:]]
    room, exit_edge, perimeter = ("orange", 1), ("orange", "choice"), ("orange", 4)
    assert steps == [room, room, exit_edge, ("blue", 3), ("blue", 2), ("blue", 1), room, perimeter]


@pytest.mark.slow
def test_the_attacker_escorts_the_target_off(play):
    kill(play, "blue-1", "orange-2").stage(
        {"target": {"at": (20, 4 + BASE), "carriers": []}, "blue-2": (20, 4)}
    )
    play.give_turn_to("blue").do(Move("blue-2", (20, BASE / 2))).do(Act("blue-2", "escort-off"))
    assert is_over(play.end_turn())
    assert play.totals == {"blue": 135, "orange": 85}


def test_the_defender_escorts_the_target_off_and_its_escort_survives(play):
    play.stage({"target": {"at": (20, 48 - BASE / 2), "carriers": []}, "orange-1": (20, 48 - 1.5 * BASE)})
    play.give_turn_to("orange").do(Act("orange-1", "escort-off"))
    assert is_over(play.end_turn())
    assert play.totals == {"blue": 0, "orange": 220}


def test_the_targets_death_ends_the_game_and_scores_for_nobody(play):
    assert is_over(play.do(Report("target", "killed"), overrule=True).end_turn())
    assert play.totals == {"blue": 0, "orange": 120}


@pytest.mark.slow
def test_the_attacker_breaks_at_60_per_cent_and_the_defender_never(play):
    assert checks_with("kidnapping", "blue", 60) and not checks_with("kidnapping", "blue", 59)
    assert not checks_with("kidnapping", "orange", 90)
    assert is_over(withdraw(play, "blue").end_turn())


@pytest.mark.parametrize("models", [BLUE, ORANGE])
def test_wiping_a_side_out_ends_the_game(play, models):
    assert is_over(kill(play, *models).end_turn())


def test_it_lasts_eight_turns(play):
    assert not is_over(play.next_turn(7)) and is_over(play.next_turn())


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_left_to_the_referee_a_captor_starts_with_hold_of_the_target(seed):
    play, _ = set_up_questions("kidnapping", seed=seed)
    assert [play[key].side for key in play.until_activation()["target"].carriers] == ["orange"]
