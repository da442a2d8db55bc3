"""Measures how long and how fair the bundled scenarios are, and finds even terms for those that need them.

First it plays every scenario as written. Then, where a side is favoured, it works out a head start from
the scores of those games, or else thins that side in small batches, and tries the terms on fresh seeds.

Each game goes into the cache as it ends, so a run may be stopped, resumed, or repeated with more games,
and none is played twice. When a scenario or the computer changes, delete its file there. However a run ends,
it rewrites the manual's table and assets/even-terms.yaml for the scenarios in the cache.
"""

import argparse
import json
import os
import traceback
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from battlemap.files.default_set_up import forces_for, own_layout
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.formats.scenarios import bundled_scenarios, find_scenario
from battlemap.files.storage.writing import write_file
from battlemap.model.scenarios.even_terms import EvenTerms
from battlemap.solo.even_search import (
    AS_WRITTEN,
    EvenSearch,
    SearchLimits,
    next_to_try,
    objection_to_a_search,
    unevenness,
)
from battlemap.solo.process_pool import cores
from battlemap.solo.simulation import Batch, Outcome, Trial
from battlemap.solo.win_rates import FEW_GAMES, Balance

ROOT = Path(__file__).resolve().parent.parent
TABLE, TERMS = ROOT / "docs" / "games" / "balance.md", ROOT / "assets" / "even-terms.yaml"
SEED = 12000
LIMITS = SearchLimits(tolerance=0.15, batches=8)
"""Each side wins 35% to 65%."""
KEPT = ("seed", "winner", "totals", "turns", "is_finished", "headline", "is_by_score", "ending")


class Record:
    """The games of one scenario: `batches` has the terms of each, and its outcomes by their numbers."""

    def __init__(self, scenario, folder):
        self.scenario, self.path = scenario, folder / f"{scenario.id.replace('/', '--')}.json"
        forces = forces_for(scenario, tuple(party.side for party in scenario.deployment().sides))
        self.trial = Trial(scenario, forces, {}, own_layout(scenario), bundled_pieces(), shares_forces=True)
        kept = json.loads(self.path.read_text(encoding="utf-8")) if self.path.exists() else []
        self.batches = [
            (EvenTerms(**terms), {int(number): Outcome(**game) for number, game in games.items()})
            for terms, games in kept
        ]

    def keep(self, number, terms, games):
        self.batches[number : number + 1] = [(terms, games)]
        kept = [
            (terms.as_written, {n: {key: getattr(game, key) for key in KEPT} for n, game in games.items()})
            for terms, games in self.batches
        ]
        self.path.parent.mkdir(exist_ok=True)
        write_file(self.path, json.dumps(kept))

    def done(self, number):
        return self.batches[number][1] if number < len(self.batches) else {}

    def balance(self, number):
        return Balance(self.trial, SEED + number, [*self.done(number).values()])

    @property
    def are_alike(self):
        return not any(side.role for side in self.scenario.sides)

    @property
    def needs_terms(self):
        """Where the sides have the same task, only a lead that luck would not explain counts."""
        if not self.done(0) or objection_to_a_search(self.trial):
            return False
        written = self.balance(0)
        return unevenness(written.outcomes) > LIMITS.tolerance and bool(
            written.favoured or not self.are_alike
        )

    def is_test(self, number, terms):
        """Whether a batch tests terms that earlier games chose. Other batches only look for a force."""
        return bool(number and (terms.head_start or terms == self.batches[number - 1][0]))

    @property
    def tests(self):
        return [n for n, (terms, games) in enumerate(self.batches) if games and self.is_test(n, terms)]


class RecordedSearch(EvenSearch):
    """Takes up the batches of a record where they stopped."""

    def __init__(self, record, given):
        self.record, self.given = record, given
        super().__init__(record.trial, given.games, SEED, given.jobs, LIMITS)

    def new_batch(self, trial, seed):
        number = len(self.tried)
        games = self.given.fresh if self.record.is_test(number, self.terms) else self.games
        return RecordedBatch(self.record, number, self.terms, trial, games, self.given.jobs)

    def next_terms(self):
        record, number = self.record, len(self.tried)
        if number < len(record.batches):
            return record.batches[number][0]
        if len(record.tests) >= self.given.tests:
            return None
        terms = super().next_terms()
        if terms or record.is_test(number - 1, self.terms):
            return terms
        return self.terms if self.terms.side else None


class RecordedBatch(Batch):
    def __init__(self, record, number, terms, trial, games, jobs):
        done = record.done(number)
        super().__init__(trial, max([games, *(each + 1 for each in done)]), SEED + number, jobs, done)
        self.record, self.number, self.terms = record, number, terms

    def collect(self, patience=0.0):
        try:
            return super().collect(patience)
        finally:
            if len(self.done) > len(self.record.done(self.number)):
                self.record.keep(self.number, self.terms, dict(self.done))


def play(record, games):
    """A game that fails stops only its own scenario."""
    try:
        while not games.collect(patience=60):
            pass
    except Exception:
        traceback.print_exc()
    finally:
        games.stop()
    if record.done(0):
        print(findings(record)[0], flush=True)


def shares(balance):
    return " : ".join(f"{100 * balance.rate(side).share:.0f}" for side in balance.sides)


def terms_of(record):
    """The last that were tested, or else a better head start, with the two cells that tell of them."""
    if not record.needs_terms:
        is_known = record.are_alike or len(record.done(0)) >= FEW_GAMES
        return AS_WRITTEN if is_known and not objection_to_a_search(record.trial) else None, "", ""
    tried = [(terms, [*games.values()]) for terms, games in record.batches if games]
    terms = next_to_try(tried, LIMITS)
    if terms and terms.head_start:
        played = sum(len(games) for each, games in tried if each.force == 100)
        return terms, terms.spell(record.scenario.sides), f"Not tried: from the scores of {played} games"
    if record.tests:
        terms, games = record.batches[record.tests[-1]]
        result = f"{shares(record.balance(record.tests[-1]))} in {len(games)} games"
        return terms, terms.spell(record.scenario.sides), result
    return None, "None found yet" if record.done(1) else "Not looked for", ""


def findings(record):
    """Its row of the table, and its line in the file of terms if they are known."""
    scenario, written = record.scenario, record.balance(0)
    terms, *told = terms_of(record)
    early = sum(game.turns < 3 for game in written.outcomes)
    cells = [f"`{scenario.id}`", len(written.outcomes), f"{written.turns.mean:.1f}", early, shares(written)]
    row = f"| {' | '.join(map(str, [*cells, *told]))} |"
    if terms is None:
        return row, None
    keys = [f"{key}: {value}" for key, value in terms.as_written.items()]
    keys += ["when: {players: 2}"] if "players" in scenario.choices() else []
    return row, f'"{scenario.id}": {{{", ".join(keys)}}}'


def put(path, start, new):
    """Replaces some scenarios' lines among those that begin with `start`, which stay last and in order."""
    lines = [each for each in path.read_text(encoding="utf-8").splitlines() if each != "{}"]
    rows = {each.split(start[-1])[1]: each for each in lines if each.startswith(start)} | new
    in_order = [rows[scenario.id] for scenario in bundled_scenarios() if rows.get(scenario.id)]
    head = [each for each in lines if not each.startswith(start)]
    path.write_text("\n".join([*head, *(in_order or ["{}"])]) + "\n", encoding="utf-8")


def measure(records, given):
    for record in records:
        games = given.alike if record.are_alike or objection_to_a_search(record.trial) else given.games
        play(record, RecordedBatch(record, 0, AS_WRITTEN, record.trial, games, given.jobs))
    for record in records:
        if record.needs_terms and given.tests:  # A few more games may clear sides that are alike.
            play(record, RecordedBatch(record, 0, AS_WRITTEN, record.trial, given.games, given.jobs))
        if record.needs_terms and given.tests:
            play(record, RecordedSearch(record, given))


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*")
    parser.add_argument("--games", type=int, default=20, help="As written, and on each thinner force.")
    parser.add_argument("--alike", type=int, default=10, help="As written, where sides have the same task.")
    parser.add_argument("--fresh", type=int, default=100, help="On the terms that are found.")
    parser.add_argument("--tests", type=int, default=1, help="How many terms may have those. 0 seeks none.")
    parser.add_argument("--write", action="store_true", help="Play nothing: only write the two files.")
    parser.add_argument("--cache", type=Path, default=ROOT / ".balance_cache")
    parser.add_argument("--jobs", type=int, default=cores())
    given = parser.parse_args(arguments)
    scenarios = [*map(find_scenario, given.scenarios)] or bundled_scenarios()
    records = [Record(scenario, given.cache) for scenario in scenarios]
    try:
        if not given.write:
            measure(records, given)
    finally:
        found = {record.scenario.id: findings(record) for record in records if record.done(0)}
        put(TABLE, "| `", {key: row for key, (row, _) in found.items()})
        put(TERMS, '"', {key: line for key, (_, line) in found.items()})


if __name__ == "__main__":
    main()
