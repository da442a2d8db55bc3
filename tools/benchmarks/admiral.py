"""How well, and how fast, the computer plays the Dystopian Wars missions."""

import time
from collections import Counter
from collections.abc import Iterator

import numpy as np

from battlemap import sample_forces
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.model.scenarios.scenario import Scenario
from battlemap.solo.playing import play
from battlemap.solo.registry import player_for
from battlemap.solo.simulation import MOST_TURNS, Trial, start_game
from battlemap.solo.win_rates import Rate
from battlemap.terrain.generation.generator import generate
from tools.benchmarks.report import Row, print_table

MISSIONS = (
    *("ambush", "assassination", "battlefield-supremacy", "convoy-duty", "epic-conflict", "escape-to-base"),
    *("fields-of-blood", "home-base-assault", "land-grab", "meeting-engagement", "reconnaissance"),
    *("running-the-gauntlet", "stronghold-attack", "vigorous-diplomacy"),
)
SEEDS = range(7001, 7004)
"""None of these was played while the admiral was being tuned."""


class Series:
    """One level against another. With more than two sides, the lesser level has all the rest."""

    def __init__(self, better: Level, worse: Level) -> None:
        self.better, self.worse = better, worse
        self.results: list[tuple[str, bool]] = []
        self.activations: list[float] = []
        self.games: list[float] = []

    def play(self, scenario: Scenario, seed: int) -> None:
        """Twice on one table, with the sides swapped."""
        forces, layout = (
            sample_forces(scenario),
            generate(scenario, pieces=bundled_pieces(), seed=seed).layout,
        )
        for own in list(forces)[:2]:
            levels: dict[Side, Level] = {side: self.better if side == own else self.worse for side in forces}
            match = start_game(Trial(scenario, forces, levels, layout), seed)
            players = {
                side: player_for(match.view(side), side, level, seed) for side, level in levels.items()
            }
            spent: dict[object, float] = {}
            began = time.process_time()
            while (question := match.question) and match.state.clock.turn <= MOST_TURNS:
                before, start = match.state.clock, time.process_time()
                play(match, players[question.who])
                if question.who == own and (squadron := before.acting or match.state.clock.acting):
                    key = before.turn, squadron
                    spent[key] = spent.get(key, 0.0) + time.process_time() - start
            self.games.append(time.process_time() - began)
            self.activations += spent.values()
            self.results.append((f"{scenario.name} as {own}", match.score().winner == own))

    def rows(self, least: float, longest: float) -> Iterator[Row]:
        wins, games = sum(is_won for _, is_won in self.results), len(self.results)
        low, high = Rate(wins, games).interval
        measured = f"{wins} of {games} (95%: {low:.0%} to {high:.0%})"
        yield Row(f"`{self.better}` beats `{self.worse}`", measured, f"{least:.0%}", wins >= least * games)
        missed = Counter(name for name, is_won in self.results if not is_won)
        yield Row("lost or drawn", ", ".join(f"{name} ({count})" for name, count in missed.items()) or "none")
        slow = float(np.percentile(self.activations, 95))
        yield Row(f"95% of `{self.better}` activations", f"{slow:.2f} s", f"{longest} s", slow <= longest)
        yield Row("a whole game", f"{np.median(self.games):.1f} s, and {max(self.games):.1f} s at most")


def measure(better: Level, worse: Level, seeds: range, least: float, longest: float) -> Iterator[Row]:
    series = Series(better, worse)
    for name in MISSIONS:
        for seed in seeds:
            series.play(find_scenario(f"dystopian-wars/{name}"), seed)
    return series.rows(least, longest)


def run() -> None:
    print_table(measure("normal", "random", SEEDS, 0.9, 0.3))
    print()
    print_table(measure("hard", "normal", SEEDS, 0.6, 1.0))
