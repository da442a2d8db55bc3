"""How often `normal` beats `random` by each bundled rulebook, with its own forces, and how long it thinks.

Each table is generated from a seed that the player was not tuned on, and played twice with sides swapped.
"""

from itertools import product

import numpy as np

from battlemap.files.default_set_up import forces_for
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.formats.rulebooks import load_rulebook, rulebook_ids
from battlemap.files.formats.scenarios import find_scenario
from battlemap.solo.simulation import Trial
from battlemap.terrain.generation.generator import generate
from tools.benchmarks.opponents import FIRST_SEED, SIDES, played
from tools.benchmarks.report import Row, print_table

SCENARIOS = ("lantern-grab", "snuff-them-out", "the-last-lantern", "pillage")
TABLES = 2


def tables():
    for scenario, seed in product(map(find_scenario, SCENARIOS), range(FIRST_SEED, FIRST_SEED + TABLES)):
        yield scenario, seed, generate(scenario, pieces=bundled_pieces(), seed=seed).layout


def by_rulebook(name, tables):
    book, wins, seconds = load_rulebook(name), [], []
    for (scenario, seed, layout), (side, other) in product(tables, (SIDES, SIDES[::-1])):
        forces, levels = forces_for(scenario, SIDES, rulebook=book), {side: "normal", other: "random"}
        trial = Trial(scenario, forces, levels, layout, shares_forces=True, rulebook=book)
        match, times = played(trial, seed, seed)
        wins.append(match.score().winner == side)
        seconds += times.get("normal", ())
    measured = f"{sum(wins)} of {len(wins)}; 95% of its activations in {np.percentile(seconds, 95):.2f} s"
    return Row(f"`normal` beats `random` by `{name}`", measured, "90%", np.mean(wins) >= 0.9)


def run():
    ready = [*tables()]
    print_table(by_rulebook(name, ready) for name in rulebook_ids())
