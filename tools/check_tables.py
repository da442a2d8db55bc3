"""Check generated tables against each Urban War scenario's needs, from every edge or quarter."""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from battlemap.files.errors import BadInput
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.formats.scenarios import bundled_scenarios, find_scenario
from battlemap.terrain.generation.generator import generate
from tests.terrain.plain_table import PlainTable
from tests.terrain.table_needs import edge_comes_first, faults, faults_in_every_orientation, orientations


def check(name: str, seed: int) -> list[tuple[str, str]]:
    """Each fault of one table: the check that found it, and what it found."""
    scenario = find_scenario(name)
    layout = generate(scenario, pieces=bundled_pieces(), seed=seed).layout
    found = list(faults_in_every_orientation(layout, scenario).items())
    if edge_comes_first(scenario):
        # Light cover near every place that its pieces might go leaves little ground to be denser. So that
        # is asked only of a table made for the edge already chosen, as the set-up has it.
        found = [(fault, options) for fault, options in found if fault.check != "density"]
        for options in orientations(scenario):
            made = generate(scenario, pieces=bundled_pieces(), seed=seed, options=options, fixed_edges=True)
            found += [(fault, options) for fault in faults(PlainTable(made.layout, scenario, options))]
    return [
        (fault.check, fault.cause + "".join(f" ({option}={choice})" for option, choice in options.items()))
        for fault, options in found
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20, help="tables for each scenario (default: 20)")
    parser.add_argument("--first", type=int, default=1, help="the first seed (default: 1)")
    parser.add_argument("--scenario", action="append", help="only this one; repeat it for more")
    parser.add_argument("--jobs", type=int, default=1, help="processes to use (default: 1)")
    arguments = parser.parse_args()
    if min(arguments.seeds, arguments.jobs) < 1:
        parser.error("--seeds and --jobs are at least 1")
    names = arguments.scenario or [each.id for each in bundled_scenarios() if each.system == "urban-war"]
    try:
        for name in names:
            find_scenario(name)
    except BadInput as error:
        parser.error(str(error))

    seeds = range(arguments.first, arguments.first + arguments.seeds)
    tables = list(product(names, seeds))
    failed: Counter[str] = Counter()
    checks: Counter[str] = Counter()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for (name, seed), found in zip(tables, pool.map(check, *zip(*tables, strict=True)), strict=True):
            failed[name] += bool(found)
            checks.update({kind for kind, _ in found})
            for kind, cause in found:
                print(f"  {name}, seed {seed}: {kind}: {cause}")
            if seed == seeds[-1]:
                print(f"{name}: {len(seeds) - failed[name]} of {len(seeds)} pass", flush=True)
    print(f"{len(tables) - failed.total()} of {len(tables)} tables meet every need")
    for kind, count in checks.most_common():
        print(f"  {kind}: {count} fail")
    return int(failed.total() > 0)


if __name__ == "__main__":
    sys.exit(main())
