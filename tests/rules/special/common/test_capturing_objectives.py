import pytest

from battlemap.rules.play.harm import Report
from tests.rules.props import BASE, badges, in_corners, plus, said

WEST = "objective-1"
"""In Three Sisters: 6" across, at (12, 24)."""
PANICKED, ENGAGED = {"marks": ["panicked"]}, {"marks": ["engaged"]}


@pytest.fixture
def play():
    return in_corners("three-sisters")


@pytest.mark.parametrize(
    ("places", "marks", "verdict"),
    [
        ({}, {}, "unoccupied"),
        ({"blue-1": (12, 24)}, {}, "occupied by blue"),
        ({"blue-1": (15 + BASE / 2, 24)}, {}, "occupied by blue"),
        ({"blue-1": (15.05 + BASE / 2, 24)}, {}, "unoccupied"),
        ({"blue-1": (12, 24)}, {"blue-1": PANICKED}, "unoccupied"),
        ({"blue-1": (11, 24), "blue-2": (13, 24)}, {"blue-1": PANICKED}, "occupied by blue"),
        ({"blue-1": (11, 24), "orange-1": (13, 24)}, {}, "contested"),
        ({"blue-1": (11, 24), "orange-1": (13, 24)}, {"orange-1": PANICKED}, "contested"),
        (
            {"blue-1": (11, 24), "orange-1": (13, 24)},
            {"blue-1": PANICKED, "orange-1": PANICKED},
            "unoccupied",
        ),
        ({"blue-1": (15 + BASE / 2, 24), "orange-1": (15 + 1.5 * BASE, 24)}, {}, "contested"),
        ({"blue-1": (11, 24), "blue-2": (13, 24)}, {"blue-1": ENGAGED}, "occupied by blue"),
        ({"blue-1": (12, 24)}, {"blue-1": {"marks": ["shocked"]}}, "occupied by blue"),
        ({"blue-1": (12, 24)}, {"blue-1": {"level": 9}}, "unoccupied"),
    ],
)
def test_an_objective_is_judged_by_the_models_in_or_touching_it(play, places, marks, verdict):
    assert badges(play.stage(places).stage(marks), WEST) == [verdict]


def test_the_log_says_when_an_objective_changes_hands(play):
    play.stage({"blue-1": (12, 24)}).do(Report("blue-1", "panicked"))
    assert said(play, "Objective 1 is") == [
        "Objective 1 is occupied by blue | ",
        "Objective 1 is unoccupied | ",
    ]


def test_an_empty_objective_between_two_that_are_held_scores_once(play):
    play.stage({"blue-1": (12, 24), "blue-2": (36, 24)})
    assert play.totals["blue"] == 95 + 75 + 75 + 50


def test_the_centre_lays_claim_to_both_ends_but_one_end_not_to_the_other(play):
    assert play.stage({"blue-1": (24, 24)}).totals["blue"] == 95 + 75 + 50 + 50
    assert play.stage({"blue-1": (12, 24)}).totals["blue"] == 95 + 75 + 50


def test_a_neighbour_that_the_enemy_occupies_is_worth_nothing(play):
    play.stage({"blue-1": (12, 24), "orange-1": (24, 24)})
    assert play.totals == {"blue": 95 + 75, "orange": 120 + 75 + 50}


def test_it_can_be_added_to_another_scenario_even_with_pairs_that_are_not_there():
    play = in_corners(plus("breakthrough", "capturing-objectives", adjacent=[[1, 7]]))
    play.stage({"orange-1": (24 + BASE, 24)})
    assert badges(play, "objective") == ["occupied by orange"]
    assert play.totals == {"blue": 0, "orange": 120}
