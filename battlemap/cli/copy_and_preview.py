"""`battlemap copy` and `battlemap preview`: for writing a scenario or a rulebook."""

import os
from pathlib import Path
from typing import Annotated

import typer

from battlemap.cli.arguments.scenario_options import ScenarioName
from battlemap.cli.arguments.values import argument, takes, writes
from battlemap.cli.play import open_window
from battlemap.files.errors import BadInput


def _file_named(scenario: str) -> Path | None:
    return Path(scenario) if os.path.isfile(scenario) else None


def copy(
    scenario: Annotated[str | None, argument("[SCENARIO]", "An id, a short name or a file.")] = None,
    rulebook: Annotated[
        str | None, takes("RULEBOOK", "Copy this in place of a scenario.", "--rulebook")
    ] = None,
    output: Annotated[Path | None, writes("FILE", "With none, it joins your library.")] = None,
    name: Annotated[str | None, takes("NAME", "What to call it.")] = None,
) -> None:
    """Copy a scenario's file or a rulebook's, to change it or to hand it on. Prints where the copy is."""
    if output and os.path.lexists(output):
        raise BadInput("is there already: choose another name for the copy", output)
    if scenario is not None and rulebook is None:
        typer.echo(_copy_scenario(scenario, output, name))
    elif rulebook is not None and scenario is None:
        typer.echo(_copy_rulebook(rulebook, output, name))
    else:
        raise BadInput("name a SCENARIO to copy, or else give --rulebook RULEBOOK")


def _copy_scenario(scenario: str, output: Path | None, name: str | None) -> Path:
    from battlemap.files.formats.scenarios import bundled_scenarios, find_scenario
    from battlemap.files.own_scenarios import add_to_library, name_for_copy, renamed, text_of
    from battlemap.files.storage.writing import write_file

    found = find_scenario(scenario)
    text = text_of(found, _file_named(scenario), output.parent if output else None)
    if name is None and found in bundled_scenarios():
        name = name_for_copy(found)
    if name is not None:
        text = renamed(text, name.strip())
    if output is None:
        return add_to_library(text, name or found.name)
    write_file(output, text, "scenario")
    return output


def _copy_rulebook(rulebook: str, output: Path | None, name: str | None) -> Path:
    from battlemap.files.own_rulebooks import copy_rulebook, text_of_copy
    from battlemap.files.storage.writing import write_file

    if output is None:
        return copy_rulebook(rulebook, name)
    write_file(output, text_of_copy(rulebook, name)[0], "rulebook")
    return output


def preview(scenario: ScenarioName) -> None:
    """Show a scenario's map and briefing in the window. They follow each save of your own file."""
    from battlemap.app.library.preview import Preview
    from battlemap.files.formats.scenarios import find_scenario

    found = find_scenario(scenario)
    open_window(lambda window: Preview(window, found, path=_file_named(scenario)))
