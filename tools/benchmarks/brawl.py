"""How well the computer plays The Brawl, on generated tables of all three sizes.

Each table is played twice, with the levels on opposite sides and the forces left where they are.
"""

from itertools import cycle

from battlemap.files.default_set_up import forces_for
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.formats.scenarios import find_scenario
from battlemap.solo.simulation import Trial, play_game
from battlemap.solo.win_rates import Rate
from battlemap.terrain.generation.generator import generate
from tools.benchmarks.report import Row, print_table

SIDES = ("blue", "orange")
TABLES = list(zip(range(1000, 1010), cycle(("150", "200", "300")), strict=False))
"""The seed and the army points of each."""


def wins_on(seed, points):
    """Whether `normal` beat `random`, as blue and then as orange."""
    scenario, options = find_scenario("infinity/the-brawl"), {"points": points}
    layout = generate(scenario, pieces=bundled_pieces(), seed=seed, options=options).layout
    forces = forces_for(scenario, SIDES, options=options)
    trials = (Trial(scenario, forces, {other: "random"}, layout, options=options) for other in SIDES[::-1])
    return [play_game(trial, seed).winner == side for side, trial in zip(SIDES, trials, strict=True)]


def run():
    wins = [won for table in TABLES for won in wins_on(*table)]
    rate = Rate(sum(wins), len(wins))
    print_table([Row(f"`normal` beats `random`, {rate.games} games", rate.spell(), "90%", rate.share >= 0.9)])
