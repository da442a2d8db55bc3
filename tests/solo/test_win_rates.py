from dataclasses import replace

import pytest

from battlemap.draw.core.text_layout import texts_in
from battlemap.draw.reports.simulation_chart import balance_chart
from battlemap.files.formats.scenarios import find_scenario
from battlemap.solo.simulation import Outcome, Trial, seeds_from, turned_back
from battlemap.solo.win_rates import Balance, Rate, spread_of
from tests.rules.games import force


def balance(blue, orange, draws=0):
    winners = ["blue"] * blue + ["orange"] * orange + [None] * draws
    outcomes = [
        Outcome(n, winner, {"blue": 10 * n, "orange": -5}, 8, True, f"{winner} wins".capitalize())
        for n, winner in enumerate(winners)
    ]
    return Balance(Trial(find_scenario("vendetta"), {"blue": force(40), "orange": force(40)}), 1, outcomes)


@pytest.mark.parametrize(
    ("times", "games", "interval"),
    [
        (81, 263, (0.2553, 0.3662)),
        (15, 148, (0.0624, 0.1605)),
        (0, 20, (0, 0.1611)),
        (1, 29, (0.0061, 0.1718)),
    ],
)
def test_intervals_are_those_that_newcombe_published_for_wilsons_method(times, games, interval):
    assert Rate(times, games).interval == pytest.approx(interval, abs=5e-5)


def test_a_spread_has_quartiles_even_for_one_game():
    assert spread_of([1, 2, 3, 4, 10]) == pytest.approx((1, 2, 3, 4, 10, 4, 12.5**0.5))
    assert spread_of([7]) == (7, 7, 7, 7, 7, 7, 0)


def test_a_side_is_called_favoured_only_when_luck_would_not_explain_it():
    assert balance(53, 47).verdict.startswith("No side")
    assert balance(0, 0, draws=30).verdict.startswith("No side")
    assert balance(30, 70).verdict.startswith("Orange is favoured")


def test_a_few_games_are_not_taken_for_a_fair_scenario():
    assert balance(2, 0).verdict == "Too few games to tell whether it is fair: try 100."
    assert balance(0, 0, draws=3).verdict.startswith("Too few")
    # The interval of 24 in 40 runs from 45% to 74%.
    assert balance(24, 16).verdict.startswith("Too few")


def test_the_chart_gives_each_rate_and_says_that_the_rules_are_house_rules():
    words = " ".join(text.text for text in texts_in(balance_chart(balance(0, 20)).shapes))
    assert "0% (0% to 16%)" in words
    assert "100% (84% to 100%)" in words
    assert "house rules" in words


def test_a_solitaire_game_is_told_by_its_levels_of_victory_and_its_aliens_never_change_sides():
    trial = Trial(
        find_scenario("a-path-to-victory"), {"blue": force(0), "orange": force(0)}, shares_forces=True
    )
    lost = Outcome(1, "orange", {"blue": 0, "orange": 0}, 7, True, "Orange wins: Rout", has_level=True)
    words = [text.text for text in texts_in(balance_chart(Balance(trial, 1, [lost])).shapes)]
    assert {"Rout", "Orange, by its cards"} <= set(words)
    assert len(trial.line_ups()) == 1


def test_neighbouring_seeds_share_no_games_and_a_longer_batch_begins_the_same():
    assert not set(seeds_from(1, 100)) & set(seeds_from(2, 100))
    assert seeds_from(1, 100)[:10] == seeds_from(1, 10)


def test_forces_change_sides_only_where_each_fits_the_others_limits():
    forces = {"blue": force(100, 100, 100), "orange": force(90, 90, 90)}
    even = Trial(find_scenario("vendetta"), forces, shares_forces=True)
    assert [way["blue"].points for way in even.line_ups()] == [300, 270]
    assert Trial(find_scenario("blaze-of-glory"), forces, shares_forces=True).line_ups() == [forces]


def test_endings_points_and_losses_are_averaged_over_the_games():
    def game(winner, turns, ending, points, fallen):
        totals = {"blue": 0, "orange": 0}
        return Outcome(0, winner, totals, turns, True, "", ending=ending, points=points, fallen=fallen)

    found = replace(
        balance(1, 0),
        outcomes=[
            game("blue", 8, "Time.", {("blue", "Kills"): 30}, [("orange", (1, 2))]),
            game("blue", 2, "Rout.", {("blue", "Kills"): 60}, [("orange", (3, 4)), ("orange", (5, 6))]),
            game("orange", 5, "Rout.", {("orange", "Loot"): 9}, []),
        ],
    )
    assert found.endings[0] == ("Rout.", 2, 3.5, {"blue": 1, "orange": 1, None: 0})
    assert found.points == {"Kills": {"blue": 30}, "Loot": {"orange": 3}}
    assert (found.losses("orange"), found.losses("blue")) == (1, 0)


def test_deaths_on_a_turned_map_are_turned_back():
    """Blue's edge is east, so a death beside the middle of it belongs beside the south edge."""
    options, [(_, at)] = turned_back(find_scenario("salvage"), {"edge": "east"}, [("blue", (46, 24))])
    assert (options, at) == ({"edge": "south"}, (24, 2))
