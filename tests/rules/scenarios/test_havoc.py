from itertools import combinations

import pytest

from battlemap.geometry.ranges import distance
from tests.rules.games import Play, force
from tests.rules.props import (
    BASE,
    BLUE,
    ORANGE,
    checks_with,
    deployers,
    in_corners,
    is_over,
    kill,
    said,
    set_up_questions,
    withdraw,
)

TANKS = [(8, 40), (16, 32), (24, 24), (32, 16), (40, 8)]


def beside(*numbers):
    return {
        f"blue-{n}": (TANKS[tank][0], TANKS[tank][1] - 1.5 - BASE / 2) for n, tank in enumerate(numbers, 1)
    }


@pytest.fixture
def play():
    return in_corners("havoc", force(40, 30, 25, traits=["grunt"]))


def test_sentry_pairs_alternate_with_attackers_and_the_attacker_has_the_initiative():
    play, asked = set_up_questions("havoc", orange=force(*[30] * 10))
    assert deployers(asked)[:6] == ["orange", "orange", "blue"] * 2
    sentries = play.state.troops("orange")
    gaps = [distance(one.figure, other.figure) for one, other in combinations(sentries, 2)]
    assert (len(sentries), sum(gap <= 2.001 for gap in gaps), sum(gap > 12 for gap in gaps)) == (4, 2, 4)
    assert said(play, "Blue has the initiative | by the scenario’s rules")


def test_the_rest_arrive_in_the_opposite_quarter_in_turn_three():
    play = Play("urban-war/havoc").set_up()
    (late,) = (model.id for model in play.state.force("orange") if model.state == "reserve")
    assert play.next_turn()[late].state == "reserve"
    at = play.next_turn()[late].at
    assert min(at) > 24 and max(at) > 42


def test_each_blast_is_a_strength_two_hit_within_twelve_inches(play):
    play.stage(beside(1, 2)).next_turn()
    play.stage({"blue-1": (10, 2), "blue-2": (24, 10.5 - BASE / 2), "blue-3": (20, 28)}).next_turn()
    assert sorted(line.split(" | ")[0] for line in said(play, "takes a Strength"))[:2] == [
        "Trooper (blue 2) takes a Strength 2 hit",
        "Trooper (blue 3) takes a Strength 2 hit",
    ]
    assert not said(play, "(blue 1) takes")


def test_each_objective_is_worth_25_to_one_side_or_the_other(play):
    play.stage(beside(1, 2)).next_turn().stage({"blue-1": (10, 2), "blue-2": (12, 2)})
    assert not is_over(kill(play, "blue-3").next_turn())
    assert play.totals == {"blue": 70 + 50, "orange": 120 + 75}


def test_it_ends_when_all_five_are_destroyed(play):
    play.stage({key: {"wounds": 9} for key in BLUE})
    play.stage(beside(0, 1, 2)).next_turn().stage(beside(3, 4)).next_turn()
    assert not is_over(play) and is_over(play.next_turn())
    assert play.totals == {"blue": 95 + 125, "orange": 120}


def test_it_lasts_six_turns(play):
    assert not is_over(play.next_turn(5)) and is_over(play.next_turn())


@pytest.mark.slow
@pytest.mark.parametrize("side", ["blue", "orange"])
def test_a_side_breaks_at_half_and_its_withdrawal_ends_the_game(play, side):
    assert checks_with("havoc", side, 50) and not checks_with("havoc", side, 49)
    assert is_over(withdraw(play, side).end_turn())


@pytest.mark.parametrize("models", [BLUE, ORANGE])
def test_wiping_a_side_out_ends_the_game(play, models):
    assert is_over(kill(play, *models).end_turn())
