"""Whether `normal` does all that each mission asks when nobody hinders it, on generated tables."""

from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.formats.scenarios import find_scenario
from battlemap.terrain.generation.generator import generate
from tests.solo.unopposed import MISSIONS, unopposed
from tools.benchmarks.report import Row, print_table

SEEDS = range(1000, 1003)


def row_for(name):
    scenario, done, asked = find_scenario(f"urban-war/{name}"), 0, 0
    for seed in SEEDS:
        layout = generate(scenario, pieces=bundled_pieces(), seed=seed).layout
        achieved, wanted, _ = unopposed(scenario, layout, seed)
        done, asked = done + achieved, asked + wanted
    return Row(scenario.name, f"{done} of {asked}", "all", done == asked)


def run():
    print_table(map(row_for, MISSIONS))
