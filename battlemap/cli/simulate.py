"""`battlemap simulate`: many games with no window, to learn whether a scenario or a table is fair."""

import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from battlemap.cli.arguments.flags import note_unused
from battlemap.cli.arguments.scenario_options import (
    Even,
    Options,
    RulebookName,
    ScenarioName,
    chosen_options,
    chosen_rulebook,
    chosen_terms,
    warnings_before_play,
)
from battlemap.cli.arguments.side_options import Forces, chosen_levels, forces_to_play
from battlemap.cli.arguments.values import seed_or_any, switch, takes, writes
from battlemap.cli.output.text import progress_bar, write_pages_aside
from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from battlemap.solo.even_search import EvenSearch
    from battlemap.solo.simulation import Batch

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
    even: Even = False,
    find_even: Annotated[
        bool, switch("--find-even", "Look for terms on which both sides win as often.")
    ] = False,
    output: Annotated[
        Path | None, writes("PICTURE", "A chart, with a heat map of the fallen: .png, .svg or .pdf.")
    ] = None,
    as_json: Annotated[bool, switch("--json", "Print JSON, and nothing else.")] = False,
) -> None:
    """Have the computer play many games by a rulebook or by our quick house rules, and say who wins."""
    from battlemap.cli.output import simulation_report as report
    from battlemap.files.default_set_up import own_layout
    from battlemap.files.formats.layouts import bundled_pieces, load_layout
    from battlemap.files.formats.scenarios import find_scenario
    from battlemap.rules.checks.support_check import advice
    from battlemap.rules.setup.rulebook_fit import mismatches
    from battlemap.solo.even_search import EvenSearch, objection_to_a_search
    from battlemap.solo.process_pool import cores
    from battlemap.solo.simulation import Batch, Trial
    from battlemap.solo.win_rates import Balance

    if even and find_even:
        raise BadInput("--find-even starts from the terms as written, so it cannot go with --even")
    found = find_scenario(scenario)
    if reasons := advice(found):
        raise BadInput(" ".join([f"The referee cannot run {found.name}.", *reasons]))
    book = chosen_rulebook(found, rulebook)
    if output:
        _check_chart(output)
    options = chosen_options(found, option)
    table = load_layout(layout) if layout else own_layout(found, options)
    forces = forces_to_play(found.before_terms, options, force, table, rulebook=book)
    levels = chosen_levels("--player", player, tuple(forces))
    found = chosen_terms(found, options, even, is_usual=not (force or rulebook))
    trial = Trial(
        found, forces, levels, table, bundled_pieces(), options, shares_forces=not force, rulebook=book
    )
    for warning in (*warnings_before_play(found, book, forces.values()), *trial.warnings()):
        print(warning, file=sys.stderr)
    if book and mismatches(found, book, ()):
        print("In these games the computer answers for the players.", file=sys.stderr)
    for side in filter(trial.runs_itself, levels):
        note_unused(f"{side} follows its cards, at any level", "--player")
    seed, jobs = seed_or_any(seed), jobs or cores()
    if find_even:
        if reason := objection_to_a_search(trial):
            raise BadInput(f"--find-even: {reason}")
        search = EvenSearch(trial, games, seed, jobs)
        fault = _play_out(search, f"Trying terms, {games} games at a time")
        balance, verdict = search.best[1], search.verdict
        data, lines = report.search_as_json(search), report.search_as_lines(search)
    else:
        batch = Batch(trial, games, seed, jobs)
        fault = _play_out(batch, f"Playing {games} games")
        balance, verdict = Balance.of(batch), ""
        data, lines = report.as_json(balance), report.as_lines(balance)
    typer.echo(json.dumps(data, indent=2) if as_json else "\n".join(lines))
    if output:
        from battlemap.draw.reports.simulation_chart import balance_chart

        write_pages_aside([balance_chart(balance, verdict)], output)
    if fault:
        raise BadInput(fault)


def _check_chart(path: Path) -> None:
    """Now, and not after an hour of games."""
    from battlemap.draw.backends.export import format_of

    format_of(path)
    if not os.path.isdir(path.parent):
        raise BadInput("its folder does not exist", path)


def _play_out(games: "Batch | EvenSearch", title: str) -> str:
    """Until the end, Ctrl+C or a fault, which it returns. It raises those if not one game has ended."""
    from battlemap.rules.engine.referee import Refusal

    fault = ""
    try:
        with progress_bar(title) as progress:
            while not games.collect(patience=1):
                progress(games.share_done)
    except Refusal as refusal:
        if not games.has_results:
            raise BadInput(refusal.reason) from None
        fault = refusal.reason
    except KeyboardInterrupt:
        if not games.has_results:
            raise
    finally:
        games.stop()
    if len(games.outcomes) < games.games:
        typer.echo(f"Stopped after {len(games.outcomes)} of {games.games} games.", err=True)
    return fault
