import pytest

from battlemap.files.formats.forces import save_force
from battlemap.files.formats.layouts import save_layout
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.layout import Layout
from battlemap.solo import simulation
from tests.cli_runner import battlemap
from tests.model.rulebooks.core import HIT, changed
from tests.rules.games import force


@pytest.fixture
def small_game(tmp_path):
    save_force(force(40, 30), tmp_path / "few.yaml")
    save_layout(Layout(table=find_scenario("vendetta").table), tmp_path / "bare.yaml")
    forces = [f"--force={side}={tmp_path / 'few.yaml'}" for side in ("blue", "orange")]
    players = "--player=blue=easy", "--player=Orange=RANDOM"
    return "simulate", "vendetta", "--layout", tmp_path / "bare.yaml", *forces, *players


@pytest.mark.slow
def test_results_depend_on_the_seed_and_not_on_the_jobs(small_game, tmp_path):
    asked = *small_game, "--games", 3, "--seed", 5, "--json"
    alone = battlemap(*asked, "--jobs", 1).json
    assert battlemap(*asked, "--jobs", 2, "-o", tmp_path / "chart.svg").json == alone
    assert alone["games"] == sum(alone["wins"].values()) + alone["draws"] == 3
    assert alone["players"] == {"blue": "easy", "orange": "random"}
    assert "Blue, easy" in (tmp_path / "chart.svg").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_other_processes_play_by_the_rulebook(small_game, tmp_path):
    """By this one nobody can be hurt, so nobody scores."""
    harmless = changed(tmp_path, (HIT, "needs: 7"), ("stats:", "default_weapon: {range: 99}\nstats:"))
    asked = *small_game, "--games", 2, "--seed", 5, "--jobs", 1, "--json"
    found = battlemap(*asked, "--rulebook", harmless).json
    assert (found["rulebook"], found["draws"]) == ("Dust and Rivets", 2)
    assert battlemap(*asked).json["draws"] < 2


def test_a_game_that_goes_on_too_long_is_scored_as_it_stands(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_TURNS", 1)
    scenario, unarmed = find_scenario("vendetta"), force(40, range=0)
    forces, levels = {"blue": unarmed, "orange": unarmed}, {"blue": "easy", "orange": "easy"}
    outcome = simulation.play_game(
        simulation.Trial(scenario, forces, levels, Layout(table=scenario.table)), 1
    )
    assert (outcome.turns, outcome.is_finished, outcome.winner) == (1, False, None)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["simulate", "pillage", "--player", "green=easy"], "blue or orange"),
        (["simulate", "dystopian-wars/ambush", "--rulebook", "squads"], "is for skirmish and squads"),
        (["simulate", "pillage", "--player", "blue=brutal"], "easy or normal or hard"),
        (["simulate", "pillage", "--even", "--find-even"], "cannot go with --even"),
        (["simulate", "land-grab", "--option", "players=3", "--find-even"], "Land Grab has 3"),
        (["simulate", "a-path-to-victory", "--find-even"], "solitaire"),
        (["simulate", "pillage", "-o", "chart.gif"], ".png, .svg or .pdf"),
        (["simulate", "pillage", "-o", "no/such/chart.png"], "folder does not exist"),
        (["play", "--computer", "orange"], "need a scenario"),
        (["play", "pillage", "--sandbox", "--rules", "quick"], "not a free table"),
    ],
)
def test_bad_input_is_refused_before_any_game_is_played(arguments, words):
    run = battlemap(*arguments)
    assert (run.status, run.out) == (2, "")
    assert words in run.err
