"""Play every refereed scenario with random commands, and report any game that goes wrong.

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

from battlemap.files.default_set_up import layout_for, layouts_for
from battlemap.files.formats.rulebooks import load_rulebook, rulebook_ids
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.checks.support_check import objection_to_a_rulebook
from tests.rules.harness import RandomGame, refereed, three_sided, with_each_common_rule


def game_of(
    scenario: Scenario, seed: int, folder: Path, most_models: int | None, books: list[str]
) -> RandomGame:
    """Half of the games are on terrain, half are by the quick rules, and a third have a common rule added."""
    random = Random(f"{scenario.id}/{seed}/table")
    options = {
        option.id: random.choice(option.choices).id
        for option in scenario.options
        if option.effect != "points"
    }
    layout = None
    if random.random() < 1 / 2 and scenario.scenery.method != "none":
        ready = layouts_for(scenario.table_for(options))
        layout = random.choice(ready) if ready and random.random() < 2 / 3 else layout_for(scenario, options)
    if random.random() < 1 / 3:
        scenario = random.choice([*with_each_common_rule(scenario).values()] or [scenario])
    is_quick = random.random() < 1 / 2
    book = load_rulebook(random.choice(books)) if books else None
    return RandomGame(scenario, seed, folder, layout, most_models, options, is_quick, book)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", help="ids, short names or games; by default all")
    parser.add_argument("--seconds", type=float, default=60, help="start no new game after this long")
    parser.add_argument("--rounds", type=int, default=10**6, help="the most games of each scenario")
    parser.add_argument("--seed", type=int, default=1, help="of the first round")
    parser.add_argument("--models", type=int, help="cut each force down to so many, for quicker games")
    parser.add_argument(
        "--rulebook", action="append", default=[], help="play by it, or by one of several; or `all`"
    )
    asked = parser.parse_args()
    known = {scenario.id: scenario for scenario in (*refereed(), three_sided())}
    if unknown := set(asked.scenarios) - {word for key in known for word in (key, *key.split("/"))}:
        parser.error(f"there is no scenario {', '.join(sorted(unknown))}")
    names = [key for key in known if not asked.scenarios or {key, *key.split("/")} & set(asked.scenarios)]
    books = rulebook_ids() if asked.rulebook == ["all"] else asked.rulebook
    names = [name for name in names if not (books and objection_to_a_rulebook(known[name]))]
    seeds = range(asked.seed, asked.seed + asked.rounds)
    deadline, tally = time.monotonic() + asked.seconds, Counter[str]()
    with tempfile.TemporaryDirectory() as folder:
        for name, seed in ((name, seed) for seed in seeds for name in names):
            if time.monotonic() > deadline:
                break
            tally["games"] += 1
            try:
                tally += game_of(known[name], seed, Path(folder), asked.models, books).play().tally
            except Exception:
                tally["failures"] += 1
                print(f"{name}, seed {seed}:\n{traceback.format_exc(-4)}", flush=True)
    print(", ".join(f"{count} {what}" for what, count in tally.most_common()))
    return int(bool(tally["failures"]))


if __name__ == "__main__":
    sys.exit(main())
