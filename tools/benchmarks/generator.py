"""How often a generated table is fair, beside the same pieces put down at random, and how long one takes."""

import statistics
import time
from random import Random

import shapely

from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.formats.scenarios import bundled_scenarios
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.terrain.analysis.fairness import FAIR, fairness
from battlemap.terrain.analysis.starts_and_goals import is_even
from battlemap.terrain.generation.generator import generate
from tests.terrain.table_needs import orientations
from tools.benchmarks.report import Row, print_table

SEEDS = range(1, 21)
UNEVEN_SEEDS = 5
"""The other scenarios are only timed."""
TRIES = 500


def at_random(layout: Layout, scenario: Scenario, random: Random) -> Layout:
    """Each piece, largest first, anywhere on the table and on no other piece. Roads go under the rest."""
    own = scenario.deployment().terrain
    taken = {False: [piece.region for piece in own], True: []}
    placed = []
    for piece in sorted(
        (p for p in layout.terrain if not p.from_scenario), key=lambda piece: -piece.region.area
    ):
        others = taken[piece.kind == "road"]
        for _ in range(TRIES):
            at = random.uniform(0, layout.table.width), random.uniform(0, layout.table.depth)
            moved = piece.but(at=at, angle=random.uniform(0, 360))
            region = moved.region
            if layout.table.region.contains(region) and not shapely.intersects(others, region).any():
                others.append(region)
                placed.append(moved)
                break
    return layout.but(terrain=tuple(placed))


def gaps(layout: Layout, scenario: Scenario) -> list[float]:
    """The widest gap from each edge or quarter, the map's own first."""
    scenes = (Scene(layout=layout, scenario=scenario, options=options) for options in orientations(scenario))
    return [fairness(scene.field, scene.deployment).gap for scene in scenes]


def _fair(tables: list[list[float]]) -> int:
    return sum(max(each) < FAIR for each in tables)


def run(seeds: range = SEEDS) -> None:
    rows, seconds = [], []
    generated: list[list[float]] = []
    scattered: list[list[float]] = []
    for scenario in (each for each in bundled_scenarios() if each.system == "urban-war"):
        even = is_even(scenario.deployment())
        for seed in seeds if even else seeds[:UNEVEN_SEEDS]:
            start = time.process_time()
            layout = generate(scenario, pieces=bundled_pieces(), seed=seed).layout
            seconds.append(time.process_time() - start)
            if even:
                generated.append(gaps(layout, scenario))
                scattered.append(gaps(at_random(layout, scenario, Random(seed)), scenario))
        if even:
            ours, theirs = (_fair(tables[-len(seeds) :]) for tables in (generated, scattered))
            rows.append(
                Row(f"{scenario.name}: fair from every edge", f"{ours} of {len(seeds)}; at random {theirs}")
            )
    for title, edges in (("as the map is drawn", slice(1)), ("from every edge", slice(None))):
        ours, theirs = (_fair([each[edges] for each in tables]) for tables in (generated, scattered))
        measured = f"{ours} of {len(generated)} ({ours / len(generated):.0%}); at random {theirs}"
        rows.append(Row(f"Even scenarios: fair {title}", measured, "90%", ours >= 0.9 * len(generated)))
    ours_gap, their_gap = (statistics.median(map(max, tables)) for tables in (generated, scattered))
    rows.append(Row("Widest gap, median", f"{ours_gap:.0%}; at random {their_gap:.0%}"))
    median = statistics.median(seconds)
    rows.append(Row(f"Seconds a table, median of {len(seconds)}", f"{median:.2f}", "about 1", median <= 1))
    rows.append(Row("Seconds for the slowest", f"{max(seconds):.2f}"))
    print_table(rows)
