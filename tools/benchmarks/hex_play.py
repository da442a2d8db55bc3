"""Whether good play matters in the hex scenarios: how often each level gets an Average Victory or better."""

import os
import time
from collections import Counter

from battlemap.files.default_set_up import forces_for
from battlemap.files.formats.scenarios import bundled_scenarios
from battlemap.model.game.clock import Level
from battlemap.model.scenarios.scenario import Scenario
from battlemap.solo.simulation import Trial, play_game
from tools.benchmarks.report import Row, print_table

FIRST_SEED = 6000
"""The house numbers were tuned on seeds below 100."""
GOOD = ("Overwhelming Victory", "Decisive Victory", "Major Victory", "Average Victory")
TARGETS: dict[Level, tuple[float, float] | None] = {
    "random": (0, 0.099),
    "easy": None,
    "normal": (0.3, 0.7),
    "hard": None,
}


def run() -> None:
    """`HEX_GAMES` says how many games each row has."""
    games = int(os.environ.get("HEX_GAMES", "100"))
    scenarios = [scenario for scenario in bundled_scenarios() if scenario.ruleset == "hexes"]
    print_table(row(scenario, level, games) for scenario in scenarios for level in TARGETS)


def row(scenario: Scenario, level: Level, games: int) -> Row:
    trial, start = (
        Trial(scenario, forces_for(scenario, ("blue", "orange")), {"blue": level}),
        time.process_time(),
    )
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    levels = Counter(play_game(trial, seed).headline.partition(": ")[2] for seed in seeds)
    good, each = sum(levels[name] for name in GOOD), (time.process_time() - start) / games
    spread = ", ".join(f"{count} {name}" for name, count in levels.most_common())
    job, measured = (
        f"{scenario.name}, `{level}`",
        f"{good} of {games}, {good / games:.0%} ({spread}); {each:.1f} s a game",
    )
    if (target := TARGETS[level]) is None:
        return Row(job, measured)
    least, most = target
    return Row(
        job,
        measured,
        f"{least:.0%} to {most:.0%}" if least else f"under {most:.0%}",
        least <= good / games <= most,
    )
