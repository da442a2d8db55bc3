"""How well the skirmish levels play Urban War, and how long they think. It takes twenty minutes of one core.

Every table is generated from a seed, and is played twice with the levels on opposite sides.
The seeds begin at `FIRST_SEED`; the players were tuned on those below 200. No two tables share one,
since a seed gives a model the same dice in every scenario.
"""

import time
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from battlemap.files.default_set_up import forces_for, own_layout
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.formats.scenarios import bundled_scenarios
from battlemap.solo.playing import play
from battlemap.solo.process_pool import ProcessPool, cores
from battlemap.solo.registry import player_for
from battlemap.solo.simulation import MOST_TURNS, Trial, start_game
from battlemap.solo.win_rates import Rate
from battlemap.terrain.generation.generator import generate
from tools.benchmarks.report import Row, print_table

FIRST_SEED = 1000
SIDES = ("blue", "orange")
PATIENCE = {"normal": 0.3, "hard": 2}
"""The seconds that 95% of a level's activations should take at most."""


class Contest(NamedTuple):
    level: str
    against: str
    tables: int
    """For each scenario."""
    target: float


def played(trial, seed, number):
    """The match, and by level the seconds for each activation: thinking, and the referee's work too."""
    match, seconds = start_game(trial, seed, number), defaultdict(list)
    players = {side: player_for(match.view(side), side, level, seed) for side, level in trial.players.items()}
    while (question := match.question) and match.state.clock.turn <= MOST_TURNS:
        is_new, start = not question.about, time.process_time()
        play(match, players[question.who])
        if question.kind == "activate":
            times = seconds[trial.players[question.who]]
            times += [0.0] * (is_new or not times)
            times[-1] += time.process_time() - start
    return match, dict(seconds)


def both_ways(contest, scenario, seed):
    """How many of the two games the better level wins, and its seconds. Each side keeps its force."""
    layout = own_layout(scenario) or generate(scenario, pieces=bundled_pieces(), seed=seed).layout
    wins, seconds = 0, []
    for side, other in (SIDES, SIDES[::-1]):
        levels = {side: contest.level, other: contest.against}
        trial = Trial(scenario, forces_for(scenario, SIDES), levels, layout, shares_forces=True)
        match, times = played(trial, seed, seed)
        wins += match.score().winner == side
        seconds += times.get(contest.level, [])
    return wins, seconds


def rows(contest, scenarios):
    """The forces change sides from each of a scenario's tables to the next."""
    pool = ProcessPool(cores())
    try:
        asked = [
            (scenario.name, pool.ask(both_ways, contest, scenario, FIRST_SEED + 11 * number + table))
            for table in range(contest.tables)
            for number, scenario in enumerate(scenarios)
        ]
        results = [(name, *future.result()) for name, future in asked]
    finally:
        pool.stop()
    wins = {each.name: sum(won for name, won, _ in results if name == each.name) for each in scenarios}
    rate = Rate(sum(wins.values()), 2 * len(results))
    job = f"`{contest.level}` beats `{contest.against}`: {sum(wins.values())} of {rate.games}"
    yield Row(job, rate.spell(), f"{contest.target:.0%}", rate.share >= contest.target)
    worst = ", ".join(f"{name} {wins[name]}" for name in sorted(wins, key=wins.get)[:6])
    yield Row(f"Its fewest wins, of {2 * contest.tables}", worst)
    slow, limit = (
        np.percentile([each for *_, times in results for each in times], 95),
        PATIENCE[contest.level],
    )
    yield Row("95% of its activations take", f"{slow:.2f} s", f"{limit} s", slow <= limit)


def run():
    scenarios = [scenario for scenario in bundled_scenarios() if scenario.system == "urban-war"]
    for contest in (Contest("normal", "easy", 4, 0.85), Contest("hard", "normal", 2, 0.7)):
        print_table(rows(contest, scenarios))
