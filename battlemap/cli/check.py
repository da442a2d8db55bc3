"""`battlemap check`: says what is wrong with files, and where."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from battlemap.cli.arguments.scenario_options import warnings_before_play
from battlemap.cli.arguments.side_options import check_fit
from battlemap.cli.arguments.values import argument
from battlemap.files.errors import BadInput, Unopenable

if TYPE_CHECKING:
    from battlemap.model.forces.force import Force
    from battlemap.model.rulebooks.rulebook import Rulebook
    from battlemap.model.scenarios.scenario import Scenario
    from battlemap.model.tournament import Tournament

FAULTS_FOUND, UNREADABLE = 1, 2


def check(
    files: Annotated[list[Path], argument("FILE...", "Files of any of our formats.")],
) -> None:
    """Check files. Exits with 1 if any has a fault, and with 2 if any cannot be opened at all."""
    from battlemap.files.formats.any_file import load_any, pieces_in
    from battlemap.model.forces.force import Force
    from battlemap.model.rulebooks.rulebook import Rulebook
    from battlemap.model.scenarios.scenario import Scenario
    from battlemap.model.tournament import Tournament
    from battlemap.model.unused_fields import unused_fields
    from battlemap.rules.checks.support_check import advice

    status, forces, books = 0, dict[Path, Force](), list[Rulebook]()
    for path in files:
        try:
            kind, held = load_any(path)
            remarks = [*_about(held, path)] if isinstance(held, Rulebook) else []
        except BadInput as error:
            print(error, file=sys.stderr)
            status = max(status, UNREADABLE if isinstance(error, Unopenable) else FAULTS_FOUND)
        else:
            print(f"{typer.format_filename(path)}: a sound {kind}", *remarks, sep="\n  ")
            if isinstance(held, Scenario) and (reasons := advice(held)):
                print("  The referee cannot run it, so it opens on a free table.", *reasons)
            for doubt in _doubts(held) if isinstance(held, Scenario) else ():
                print(f"  {doubt}")
            for doubt in unused_fields(pieces_in(held)):
                print(f"  {doubt}")
            for doubt in _about_event(held) if isinstance(held, Tournament) else ():
                print(f"  {doubt}")
            for entry in held.models if isinstance(held, Force) else ():
                if entry.picture_fault:
                    print(f"  {entry.picture_fault}")
            forces |= {path: held} if isinstance(held, Force) else {}
            books += [held] if isinstance(held, Rulebook) else []
    suits = [_suits(force, path, books[0]) for path, force in forces.items() if len(books) == 1]
    raise typer.Exit(max(status, FAULTS_FOUND * (not all(suits))))


def _suits(force: "Force", path: Path, book: "Rulebook") -> bool:
    """Of a force that is checked beside one rulebook. It says what is amiss."""
    from battlemap.model.english import joined
    from battlemap.model.rulebooks.profiles import unread_stats

    if unread := list(unread_stats(force, book)):
        print(f"{typer.format_filename(path)}: {book.name} does not read {joined(unread, 'or')}")
    try:
        check_fit(force, book, path)
    except BadInput as error:
        print(error, file=sys.stderr)
        return False
    return True


def _doubts(scenario: "Scenario") -> list[str]:
    from battlemap.files.formats.rulebooks import rulebook_of
    from battlemap.model.scenarios.warnings import warnings_about

    return [*warnings_before_play(scenario, rulebook_of(scenario)), *warnings_about(scenario)]


def _about_event(event: "Tournament") -> Iterator[str]:
    from battlemap.model.tournament import Cell, spell_tables

    for index in range(len(event.rounds)):
        for numbers, scene in event.set_ups(index):
            where = f"{event.round_title(index)}, {spell_tables(numbers).lower()}"
            own = scene.scenario.table_for(scene.options) if scene.scenario else scene.table
            if event.is_bare(Cell(index, numbers[0] - 1)):
                yield f"{where}: no layout."
            elif own.size != scene.table.size:
                yield f"{where}: {scene.title} is for {own.spell()}, and is fitted to {scene.table.spell()}."
    used = {key for row in event.grid for slot in row for key in slot}
    yield from (f"No round has “{key}”." for key in (*event.layouts, *event.missions) if key not in used)


def _about(book: "Rulebook", path: Path) -> Iterator[str]:
    from battlemap.files.own_rulebooks import sample_attack
    from battlemap.model.rulebooks.validation import doubts_about

    yield from doubts_about(book)
    if sample := sample_attack(book, path):
        yield f"{sample.title}. {sample.setting}"
        yield from (f"  {line}" for line in sample.working)
        yield sample.verdict
