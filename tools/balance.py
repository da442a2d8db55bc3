"""Measures how long and how fair the bundled scenarios are, and finds even terms for those that need them.

It rewrites their rows in the manual's table and in assets/even-terms.yaml as each is done, so it may be
stopped, and run again for the rest. All of them, at 100 games, take some hours on two cores.

    python tools/balance.py [--games N] [--seed N] [--jobs N] [SCENARIO ...]
"""

import argparse
import os
from dataclasses import replace
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from battlemap.files.default_set_up import forces_for, own_layout
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.formats.scenarios import bundled_scenarios, find_scenario
from battlemap.solo.even_search import AS_WRITTEN, lead_of, next_to_try, objection_to_a_search
from battlemap.solo.process_pool import cores
from battlemap.solo.simulation import Batch, Trial
from battlemap.solo.win_rates import Balance

ROOT = Path(__file__).resolve().parent.parent
TABLE, TERMS = next(ROOT.glob("docs/**/balance.md")), ROOT / "assets" / "even-terms.yaml"
EVEN = 0.15
"""Each side wins 35% to 65%."""
ENOUGH_TO_CALL_EVEN = 20


def played(trial, games, seed, jobs):
    batch = Batch(trial, games, seed, jobs)
    try:
        while not batch.collect(patience=5):
            pass
    finally:
        batch.stop()
    return Balance.of(batch)


def gap(balance):
    return round(abs(lead_of(balance.sides[0], [game.winner for game in balance.outcomes])), 9)


def shares(balance):
    return " : ".join(f"{100 * balance.rate(side).share:.0f}" for side in balance.sides)


def measure(scenario, given):
    """Its row of the table, and its terms if they are known."""
    sides = tuple(party.side for party in scenario.deployment().sides)
    forces, layout = forces_for(scenario, sides), own_layout(scenario)
    trial = Trial(scenario, forces, {}, layout, bundled_pieces(), shares_forces=True)
    written = played(trial, given.games, given.seed, given.jobs)
    early = sum(game.turns < 3 for game in written.outcomes)
    cells = [f"`{scenario.id}`", given.games, f"{written.turns.mean:.1f}", early, shares(written)]
    if objection_to_a_search(trial):
        return [*cells, "", ""], None
    are_alike = not any(side.role for side in scenario.sides)
    if gap(written) <= EVEN or (are_alike and not written.favoured):
        return [*cells, "", ""], AS_WRITTEN if are_alike or given.games >= ENOUGH_TO_CALL_EVEN else None
    tried = [(AS_WRITTEN, written)]
    while gap(tried[-1][1]) > EVEN and len(tried) < given.batches:
        if not (terms := next_to_try([(terms, balance.outcomes) for terms, balance in tried])):
            break
        on_terms = replace(trial, scenario=scenario.on_terms(terms))
        tried.append((terms, played(on_terms, given.games, given.seed + len(tried), given.jobs)))
    terms, balance = min(tried, key=lambda pair: gap(pair[1]))
    if not terms.side:
        return [*cells, "None found" if len(tried) > 1 else "Not looked for", ""], None
    return [*cells, terms.spell(scenario.sides), shares(balance)], terms


def put(path, start, key, line):
    """Replaces a scenario's line among those that begin with `start`, which stay last and in order."""
    lines = [each for each in path.read_text(encoding="utf-8").splitlines() if each != "{}"]
    rows = [each for each in lines if each.startswith(start) and not each.startswith(start + key)]
    order = [scenario.id for scenario in bundled_scenarios()]
    rows = sorted(filter(None, [*rows, line]), key=lambda row: order.index(row.split(start[-1])[1]))
    head = [each for each in lines if not each.startswith(start)]
    path.write_text("\n".join([*head, *(rows or ["{}"])]) + "\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--batches", type=int, default=6, help="The most to play of one scenario.")
    parser.add_argument("--seed", type=int, default=9000)
    parser.add_argument("--jobs", type=int, default=cores())
    given = parser.parse_args()
    for scenario in [*map(find_scenario, given.scenarios)] or bundled_scenarios():
        cells, terms = measure(scenario, given)
        row = f"| {' | '.join(map(str, cells))} |"
        put(TABLE, "| `", f"{scenario.id}`", row)
        written = [f"{key}: {value}" for key, value in terms.as_written.items()] if terms else []
        written += ["when: {players: 2}"] if terms and "players" in scenario.choices() else []
        put(TERMS, '"', f'{scenario.id}"', terms and f'"{scenario.id}": {{{", ".join(written)}}}')
        print(row, flush=True)


if __name__ == "__main__":
    main()
