"""The missions' sample forces, and games of them that are typed in."""

import pytest

from battlemap.files.default_set_up import forces_for
from battlemap.files.errors import BadInput
from battlemap.files.formats.any_file import load_any
from battlemap.files.formats.scenarios import bundled_scenarios
from battlemap.rules.checks.support_check import unrefereed
from battlemap.rules.scoring.score import score
from battlemap.rules.setup.force_limits import force_faults

MISSIONS = [scenario for scenario in bundled_scenarios() if scenario.system == "dystopian-wars"]


@pytest.mark.slow
@pytest.mark.parametrize("scenario", MISSIONS, ids=lambda scenario: scenario.id)
def test_sample_forces_fit_the_smallest_game_ashore_and_the_largest_at_sea(scenario):
    assert not unrefereed(scenario)
    for pick, surface, barred in ((min, "grass", "naval"), (max, "sea", "land")):
        sized = (option for option in scenario.options if option.id in ("points", "players"))
        options = {option.id: pick((choice.id for choice in option.choices), key=int) for option in sized}
        parties, table = scenario.deployment(options).sides, scenario.table.but(surface=surface)
        forces = forces_for(scenario, tuple(party.side for party in parties), options=options, table=table)
        for party in parties:
            force = forces[party.side]
            assert force_faults(scenario, options, party.side, force) == []
            assert force.points >= 0.9 * party.points
            assert not any(barred in model.traits for model in force.models)


def scored(tmp_path, name, text):
    path = tmp_path / "game.yaml"
    path.write_text(f"format: battlemap-position/1\nscenario: dystopian-wars/{name}\n{text}\n")
    return score(load_any(path)[1])


@pytest.mark.parametrize(
    ("name", "text", "totals", "winner"),
    [
        (
            "meeting-engagement",
            "models: [{side: blue, cost: 70, state: crippled}, {side: blue, cost: 90, hp: 5, damage: 2},"
            " {side: orange, cost: 30, state: prize}]",
            [60, 35],
            "blue",
        ),
        ("convoy-duty", "facts: {transports_sunk: 3, transports_escaped: 1}", [300, 200], "blue"),
        ("escape-to-base", "models: [{side: orange, cost: 70, state: safe}]", [0, 70], "orange"),
        ("epic-conflict", "markers: {kind: objective, at: [36, 47], state: blue}", [200, 100], "blue"),
        ("fields-of-blood", "markers: {kind: platform, side: orange, count: 2}", [0, 200], "orange"),
        ("land-grab", "facts: {assault_points: {blue: 2, orange: 3}, garrison: 0}", [0, 0], "orange"),
        (
            "home-base-assault",
            "facts: {assault_points: {blue: 1, orange: 0}, emplacements_destroyed: 2}",
            [100, 0],
            "blue",
        ),
        ("home-base-assault", "markers: {kind: home-base, state: destroyed}", [0, 0], "blue"),
        ("home-base-assault", "turn: 6", [0, 0], "orange"),
        (
            "reconnaissance",
            "models: [{side: orange, name: Cruiser, cost: 70, count: 2},"
            " {side: orange, cost: 30, state: [fled, scanned]}]\nfacts: {scans: {Cruiser: partial}}",
            [35 + 15 + 30, 0],
            "blue",
        ),
        (
            "vigorous-diplomacy",
            "models: [{side: blue, cost: 70, state: sunk, by: green}]\n"
            "facts: {scans: {orange: full}, destroyed_by: purple, roll: 9}",
            [0, 200, 70, -90],
            "orange",
        ),
    ],
)
def test_a_typed_in_mission_is_scored(tmp_path, name, text, totals, winner):
    result = scored(tmp_path, name, text)
    assert (list(result.totals.values()), result.winner) == (totals, winner)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("ambush", "models: [{side: blue, cost: 70, damage: 2}]", "give its full `wounds`"),
        ("escape-to-base", "models: [{side: blue, cost: 70, state: safe}]", "no base to be safe in"),
        ("fields-of-blood", "markers: {kind: platform, side: green}", "not green"),
        ("reconnaissance", "facts: {scans: {Cruiser: full}}", "no enemy model"),
        ("vigorous-diplomacy", "markers: {kind: stronghold, state: destroyed}", "say who destroyed"),
        ("vigorous-diplomacy", "facts: {roll: 13}", "cannot be 13 on 2d6"),
    ],
)
def test_a_typed_in_mission_that_cannot_be_so_is_refused(tmp_path, name, text, cause):
    with pytest.raises(BadInput, match=cause):
        scored(tmp_path, name, text)
