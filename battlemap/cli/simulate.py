"""`battlemap simulate`: many games with no window, to learn whether a scenario or a table is fair."""

import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from battlemap.cli.arguments.flags import note_unused
from battlemap.cli.arguments.scenario_options import (
    Options,
    RulebookName,
    ScenarioName,
    chosen_options,
    chosen_rulebook,
    warnings_before_play,
)
from battlemap.cli.arguments.side_options import Forces, chosen_levels, forces_to_play
from battlemap.cli.arguments.values import seed_or_any, takes, writes
from battlemap.cli.text_output import progress_bar, write_pages_aside
from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from battlemap.solo.simulation import Trial
    from battlemap.solo.win_rates import Balance, Spread

# Before numpy loads. Our arrays are small, so its threads would only take cores from other games.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

MOST_GAMES, MOST_JOBS = 100_000, 256


def simulate(
    scenario: ScenarioName,
    games: Annotated[int, takes("N", "How many to play.", min=1, max=MOST_GAMES)] = 100,
    seed: Annotated[int | None, takes("N", "The same seed gives the same games.")] = None,
    jobs: Annotated[
        int | None, takes("N", "Games at a time. By default, one a core.", min=1, max=MOST_JOBS)
    ] = None,
    player: Annotated[
        list[str] | None, takes("SIDE=LEVEL", "random, easy, normal or hard. By default, normal.")
    ] = None,
    layout: Annotated[Path | None, takes("FILE", "One table, in place of a new one for each game.")] = None,
    force: Forces = None,
    rulebook: RulebookName = None,
    option: Options = None,
    output: Annotated[Path | None, writes("PICTURE", "A chart: .png, .svg or .pdf.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else.")] = False,
) -> None:
    """Have the computer play many games by a rulebook or by our quick house rules, and say who wins."""
    from battlemap.files.default_set_up import own_layout
    from battlemap.files.formats.layouts import bundled_pieces, load_layout
    from battlemap.files.formats.scenarios import find_scenario
    from battlemap.rules.checks.support_check import advice
    from battlemap.rules.setup.rulebook_fit import mismatches
    from battlemap.solo.process_pool import cores
    from battlemap.solo.simulation import Trial

    found = find_scenario(scenario)
    if reasons := advice(found):
        raise BadInput(" ".join([f"The referee cannot run {found.name}.", *reasons]))
    book = chosen_rulebook(found, rulebook)
    if output:
        _check_chart(output)
    options = chosen_options(found, option)
    table = load_layout(layout) if layout else own_layout(found, options)
    forces = forces_to_play(found, options, force, table, rulebook=book)
    levels = chosen_levels("--player", player, tuple(forces))
    trial = Trial(
        found, forces, levels, table, bundled_pieces(), options, shares_forces=not force, rulebook=book
    )
    for warning in (*warnings_before_play(found, book, forces.values()), *trial.warnings()):
        print(warning, file=sys.stderr)
    if book and mismatches(found, book, ()):
        print("In these games the computer answers for the players.", file=sys.stderr)
    for side in filter(trial.runs_itself, levels):
        note_unused(f"{side} follows its cards, at any level", "--player")
    balance, fault = _played(trial, games, seed_or_any(seed), jobs or cores())
    typer.echo(json.dumps(_as_json(balance), indent=2) if as_json else "\n".join(_as_lines(balance)))
    if output:
        from battlemap.draw.reports.simulation_chart import balance_chart

        write_pages_aside([balance_chart(balance)], output)
    if fault:
        raise BadInput(fault)


def _check_chart(path: Path) -> None:
    """Now, and not after an hour of games."""
    from battlemap.draw.backends.export import format_of

    format_of(path)
    if not os.path.isdir(path.parent):  # noqa: PTH112 (it takes a name that is too long in its stride)
        raise BadInput("its folder does not exist", path)


def _played(trial: "Trial", games: int, seed: int, jobs: int) -> "tuple[Balance, str]":
    """The games that ended before any Ctrl+C or fault, and that fault."""
    from battlemap.rules.engine.referee import Refusal
    from battlemap.solo.simulation import Batch
    from battlemap.solo.win_rates import Balance

    batch, fault = Batch(trial, games, seed, jobs), ""
    try:
        with progress_bar(f"Playing {games} games") as progress:
            while not batch.collect(patience=1):
                progress(batch.share_done)
    except Refusal as refusal:
        if not batch.outcomes:
            raise BadInput(refusal.reason) from None
        fault = refusal.reason
    except KeyboardInterrupt:
        if not batch.outcomes:
            raise
    finally:
        batch.stop()
    if len(batch.outcomes) < games:
        typer.echo(f"Stopped after {len(batch.outcomes)} of {games} games.", err=True)
    return Balance(trial, seed, batch.outcomes), fault


def _as_json(balance: "Balance") -> dict[str, Any]:
    def figures(spread: "Spread") -> dict[str, float]:
        return {name: round(value, 3) for name, value in spread._asdict().items()}

    rates = {side: balance.rate(side) for side in balance.sides}
    return {
        "games": len(balance.outcomes),
        "wins": {side: rate.times for side, rate in rates.items()},
        "draws": balance.rate(None).times,
        "unfinished": balance.unfinished,
        "mean_turns": round(balance.turns.mean, 3),
        "scenario": balance.trial.scenario.id,
        "rulebook": balance.trial.rulebook.name if balance.trial.rulebook else None,
        "seed": balance.seed,
        "players": balance.trial.players,
        "intervals": {side: [round(end, 4) for end in rate.interval] for side, rate in rates.items()},
        "turns": figures(balance.turns),
        "scores": {side: figures(spread) for side, spread in balance.scores.items()},
        "results": balance.results,
    }


def _as_lines(balance: "Balance") -> list[str]:
    from battlemap.model.lengths import spell_number

    def spelt(spread: "Spread") -> str:
        least, lower, _, upper, most, mean, _ = map(spell_number, spread)
        return f"mean {mean}, from {least} to {most}, the middle half {lower} to {upper}"

    rows = {balance.label(side): f"{rate.times:>4}  {rate.spell()}" for side, rate in balance.rates.items()}
    rows |= {name: f"{times:>4}" for name, times in balance.results.items()}
    spreads = {"Turns": balance.turns} | {f"{s.capitalize()}’s score": v for s, v in balance.scores.items()}
    width = max(map(len, (*rows, *spreads))) + 2
    return [
        f"{balance.trial.scenario.name}, by {balance.trial.rules}",
        balance.setting,
        "",
        f"{'':{width}}wins  share (95% interval)",
        *(f"{label:{width}}{words}" for label, words in rows.items()),
        "",
        *(f"{label:{width}}{spelt(spread)}" for label, spread in spreads.items()),
        "",
        balance.verdict,
    ]
