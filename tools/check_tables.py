"""Check generated tables against each Urban War scenario's needs, from every edge or quarter."""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from battlemap.files.errors import BadInput
from battlemap.files.layouts import bundled_pieces
from battlemap.files.scenarios import bundled_scenarios, find_scenario
from battlemap.terrain.generator import generate
from tests.terrain.table_needs import faults_in_every_orientation


def check(name: str, seed: int) -> list[tuple[str, str]]:
    """Each fault of one table: the check that found it, and what it found."""
    scenario = find_scenario(name)
    layout = generate(scenario, pieces=bundled_pieces(), seed=seed).layout
    return [
        (fault.check, fault.cause + "".join(f" ({option}={choice})" for option, choice in options.items()))
        for fault, options in faults_in_every_orientation(layout, scenario).items()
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
        for (name, seed), faults in zip(tables, pool.map(check, *zip(*tables, strict=True)), strict=True):
            failed[name] += bool(faults)
            checks.update({kind for kind, _ in faults})
            for kind, cause in faults:
                print(f"  {name}, seed {seed}: {kind}: {cause}")
            if seed == seeds[-1]:
                print(f"{name}: {len(seeds) - failed[name]} of {len(seeds)} pass", flush=True)
    print(f"{len(tables) - failed.total()} of {len(tables)} tables meet every need")
    for kind, count in checks.most_common():
        print(f"  {kind}: {count} fail")
    return int(failed.total() > 0)


if __name__ == "__main__":
    sys.exit(main())
