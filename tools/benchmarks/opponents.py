"""How well the skirmish levels play Urban War, how fair each scenario is, and how long they think.

Every table is generated from a seed, and every pairing plays it twice with the levels on opposite sides.
The seeds begin at `FIRST_SEED`; the players were tuned on those below 100. No two scenarios share one,
since a seed gives a model the same dice in all of them.
It takes about two hours of one core.
"""

import time
from collections import defaultdict
from dataclasses import dataclass
from itertools import count

import numpy as np

from battlemap.files.default_set_up import forces_for
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.formats.scenarios import bundled_scenarios
from battlemap.solo.playing import play
from battlemap.solo.process_pool import ProcessPool, cores
from battlemap.solo.registry import player_for
from battlemap.solo.simulation import MOST_TURNS, Trial, start_game
from battlemap.solo.win_rates import Rate
from battlemap.terrain.generation.generator import generate
from tools.benchmarks.report import Row, print_table

FIRST_SEED, TABLES = 1000, 10
SIDES = ("blue", "orange")


@dataclass(frozen=True)
class Game:
    scenario: str
    pairing: tuple[str, str]
    side: str
    """That of the pairing's first level."""
    winner: str | None
    turns: int
    is_finished: bool
    seconds: dict[str, list[float]]
    """By level, for each activation: thinking, and the referee's work too."""


def urban_war():
    return {s.id.partition("/")[2]: s for s in bundled_scenarios() if s.system == "urban-war"}


def played(trial, seed, number):
    match, seconds = start_game(trial, seed, number), defaultdict(list)
    players = {side: player_for(match.view(side), side, level, seed) for side, level in trial.players.items()}
    while (question := match.question) and match.state.clock.turn <= MOST_TURNS:
        is_new, start = not question.about, time.process_time()
        play(match, players[question.who])
        if question.kind == "activate":
            times = seconds[trial.players[question.who]]
            times += [0.0] * is_new
            times[-1] += time.process_time() - start
    return match, dict(seconds)


def games_on_a_table(job):
    """Two of `normal` against itself swap forces where both fit, and have different dice."""
    name, seed = job
    scenario, games = urban_war()[name], []
    layout = generate(scenario, pieces=bundled_pieces(), seed=seed).layout
    pairings = [("normal", other) for other in ("random", "easy", "normal")] + [("hard", "easy")]
    for pairing in [*pairings, ("hard", "normal")]:
        is_even = pairing[0] == pairing[1]
        for number, side in enumerate(SIDES):
            levels = dict(zip(SIDES, pairing[:: 1 - 2 * number], strict=True))
            trial = Trial(scenario, forces_for(scenario, SIDES), levels, layout, shares_forces=True)
            match, seconds = played(trial, seed + 10_000 * number * is_even, number if is_even else seed)
            clock = match.state.clock
            games.append(
                Game(name, pairing, side, match.score().winner, clock.turn, clock.stage == "over", seconds)
            )
    return games


def wins(games, pairing, scenario=None):
    picked = [game for game in games if game.pairing == pairing and scenario in (None, game.scenario)]
    return Rate(sum(game.winner == game.side for game in picked), len(picked))


def summary(games):
    for pairing, target in (
        (("normal", "random"), 0.95),
        (("normal", "easy"), 0.85),
        (("hard", "easy"), 0.9),
        (("hard", "normal"), 0.7),
    ):
        rate = wins(games, pairing)
        job = f"`{pairing[0]}` beats `{pairing[1]}`, {rate.games} games"
        yield Row(job, rate.spell(), f"{target:.0%}", rate.share >= target)
    name = min(urban_war(), key=lambda name: wins(games, ("normal", "easy"), name).share)
    worst = wins(games, ("normal", "easy"), name)
    yield Row(
        f"Its worst against `easy`, {name}", worst.spell(), "not surely under 50%", worst.interval[1] >= 0.5
    )
    for level, limit in (("normal", 0.3), ("hard", 2)):
        seconds = np.percentile([each for game in games for each in game.seconds.get(level, ())], 95)
        yield Row(f"95% of `{level}`'s activations take", f"{seconds:.3f} s", f"{limit} s", seconds <= limit)
    yield Row("Games unfinished after 30 turns", f"{sum(not g.is_finished for g in games)} of {len(games)}")


def print_balance(games):
    print("| scenario | blue wins | orange wins | turns | `normal` beats `easy` | and `random` |")
    print("|---|---|---|---|---|---|")
    for name, scenario in urban_war().items():
        even = [game for game in games if game.scenario == name and game.pairing == ("normal", "normal")]
        shares = [f"{np.mean([game.winner == side for game in even]):.0%}" for side in SIDES]
        turns = f"{np.mean([game.turns for game in even]):.1f}"
        beats = [f"{wins(games, ('normal', other), name).share:.0%}" for other in ("easy", "random")]
        print(f"| {' | '.join([scenario.name, *shares, turns, *beats])} |")


def run():
    jobs = zip([*urban_war()] * TABLES, count(FIRST_SEED))
    pool = ProcessPool(cores())
    try:
        tables = [pool.ask(games_on_a_table, job) for job in jobs]
        games = [game for table in tables for game in table.result()]
    finally:
        pool.stop()
    print_table(summary(games))
    print()
    print_balance(games)
