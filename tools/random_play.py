"""Play Urban War scenarios with random commands, and report any game that goes wrong.

A failure names its scenario and seed, and `--seed N --rounds 1 SCENARIO` plays that game again.
"""

import argparse
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from battlemap.files.ready import layouts_for
from battlemap.model.scenarios.scenario import Scenario
from tests.rules.harness import RandomGame, three_sided, urban_war, with_each_common_rule


def game_of(scenario: Scenario, seed: int, folder: Path, most_models: int | None) -> RandomGame:
    """Half of the games are on terrain, and a third have a common rule added."""
    random = Random(f"{scenario.id}/{seed}/table")
    layout = random.choice(layouts_for(scenario.table)) if random.random() < 1 / 2 else None
    if random.random() < 1 / 3:
        scenario = random.choice([*with_each_common_rule(scenario).values()])
    return RandomGame(scenario, seed, folder, layout, most_models)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", help="short names; by default all")
    parser.add_argument("--seconds", type=float, default=60, help="start no new game after this long")
    parser.add_argument("--rounds", type=int, default=10**6, help="the most games of each scenario")
    parser.add_argument("--seed", type=int, default=1, help="of the first round")
    parser.add_argument("--models", type=int, help="cut each force down to so many, for quicker games")
    asked = parser.parse_args()
    known = {scenario.id.rpartition("/")[2]: scenario for scenario in (*urban_war(), three_sided())}
    if unknown := set(asked.scenarios) - known.keys():
        parser.error(f"there is no scenario {', '.join(sorted(unknown))}")
    seeds = range(asked.seed, asked.seed + asked.rounds)
    deadline, tally = time.monotonic() + asked.seconds, Counter[str]()
    with tempfile.TemporaryDirectory() as folder:
        for name, seed in ((name, seed) for seed in seeds for name in asked.scenarios or known):
            if time.monotonic() > deadline:
                break
            tally["games"] += 1
            try:
                tally += game_of(known[name], seed, Path(folder), asked.models).play().tally
            except Exception:
                tally["failures"] += 1
                print(f"{name}, seed {seed}:\n{traceback.format_exc(-4)}", flush=True)
    print(", ".join(f"{count} {what}" for what, count in tally.most_common()))
    return int(bool(tally["failures"]))


if __name__ == "__main__":
    sys.exit(main())
