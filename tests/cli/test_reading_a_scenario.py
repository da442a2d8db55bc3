"""What a scenario of one's own says of itself, on paper and in the terminal."""

import pytest

from battlemap.draw.maps.legend import legend_of
from battlemap.files.formats.scenarios import bundled_scenarios, find_scenario, load_scenario
from battlemap.model.scenarios.warnings import warnings_about
from battlemap.model.scenarios.words.briefing import briefing
from battlemap.rules.checks.support_check import unplayed_rules
from tests.cli_runner import battlemap

REACTOR = """
format: battlemap-scenario/1
name: Reactor
table: 24x24
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
  - {id: spare, kind: cut-out, shape: circle, at: centre, radius: 2}
markers: [{kind: loot, name: Fuel rod, at: [[8, 12], [16, 12]], token: true}]
rules: [loot, {rule: meltdown, name: Meltdown, text: Everything near the core takes a hit.}]
turns: 1
scoring: [{each: loot, inside: own, points: 3}, {points: 10, note: Your army is fully painted.}]
"""
ROUT = """
format: battlemap-position/1
scenario: urban-war/{name}
options: {{rout: {rout}}}
turn: {turn}
withdrew: orange
models:
  - {{side: blue, cost: 300}}
  - {{side: orange, cost: 150, state: killed}}
  - {{side: orange, cost: 150}}
"""


@pytest.fixture
def reactor(tmp_path):
    (tmp_path / "reactor.yaml").write_text(REACTOR, encoding="utf-8")
    return tmp_path / "reactor.yaml"


def test_markers_go_by_their_own_name_and_a_noted_bonus_is_for_players_to_award(reactor):
    scenario = load_scenario(reactor)
    assert "Fuel rod, 30\xa0mm" in [key.text for key in legend_of(scenario.deployment())]
    told = " ".join(text for section in briefing(scenario) for text in section.bullets)
    assert "may pick up any fuel rod" in told
    assert "10 points for “Your army is fully painted”, when the players award it." in told
    assert warnings_about(scenario) == ["The cut-out “spare” does nothing, as no zone has it in `minus`."]


@pytest.mark.slow
def test_simulate_names_what_it_cannot_play(reactor, tmp_path):
    (tmp_path / "bare.yaml").write_text("format: battlemap-layout/1\ntable: 24x24\n", encoding="utf-8")
    (tmp_path / "one.yaml").write_text("format: battlemap-force/1\nmodels: [{name: A}]\n", encoding="utf-8")
    forces = (f"--force={side}={tmp_path / 'one.yaml'}" for side in ("blue", "orange"))
    run = battlemap(
        "simulate", reactor, "--layout", tmp_path / "bare.yaml", *forces, "--games", 1, "--jobs", 1
    )
    assert "leave out “Meltdown”" in run.err
    assert "Nobody scores for “Your army is fully painted”" in run.err


@pytest.mark.parametrize(
    ("name", "turn", "for_kills"),
    [("escape", 6, 75), ("escape", 8, 75), ("breakthrough", 6, 150), ("flank-march", 6, 150)],
)
def test_a_rout_is_warned_of_as_written_and_wins_by_our_ruling(tmp_path, name, turn, for_kills):
    def scored(rout, *flags):
        (tmp_path / "rout.yaml").write_text(ROUT.format(name=name, rout=rout, turn=turn), encoding="utf-8")
        return battlemap("score", tmp_path / "rout.yaml", *flags)

    assert scored("as-written", "--json").json["totals"] == {"blue": for_kills, "orange": 150}
    assert "an attacker who routs the defender" in scored("as-written").out
    ruled = scored("ruling", "--json").json
    assert (ruled["totals"], ruled["winner"]) == ({"blue": for_kills + 2 * 300, "orange": 150}, "blue")


def test_a_scenario_with_no_such_ruling_is_warned_of_and_no_bundled_one_is():
    plain = find_scenario("breakthrough").settled()
    assert warnings_about(plain) == [
        "If orange withdraws, the game ends before blue can score for leaving, "
        "so blue may lose by routing it."
    ]
    assert [
        said for each in bundled_scenarios() for said in (*warnings_about(each), *unplayed_rules(each))
    ] == []


def test_the_side_that_the_winner_names_goes_on_being_called_so():
    steps = next(each.bullets for each in briefing(find_scenario("regroup")) if each.title == "Set-up")
    assert "from their own side’s scatter point" in steps[3]
    assert steps[3].endswith("starting with the side that was named.")
