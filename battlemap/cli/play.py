"""`battlemap` and `battlemap play`: the window."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from battlemap.cli.options import Options, chosen_options
from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from battlemap.app.screen import Screen
    from battlemap.app.window import Window
    from battlemap.model.force import Force
    from battlemap.model.frozen import Side

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def open_window(first: "Callable[[Window], Screen] | None" = None) -> None:
    from battlemap.app.launch import new_window

    new_window(first).run()


def play(
    subject: Annotated[
        str | None, typer.Argument(metavar="[SCENARIO|SAVE]", help="With neither, a sandbox.")
    ] = None,
    layout: Annotated[Path | None, typer.Option(metavar="FILE", help="The terrain to play on.")] = None,
    force: Annotated[
        list[str] | None, typer.Option(metavar="SIDE=FILE", help="A side's force, in place of a sample one.")
    ] = None,
    option: Options = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fixes the dice.")] = None,
) -> None:
    """Open a table in the window."""
    from battlemap.app.table import TableScreen
    from battlemap.cli.subjects import subject_named
    from battlemap.files.layouts import load_layout
    from battlemap.files.ready import forces_for, layout_for
    from battlemap.model.layout import Layout
    from battlemap.model.scenario import Scenario
    from battlemap.rules.match import Match

    found = subject_named(subject) if subject else None
    terrain = load_layout(layout) if layout else None
    if isinstance(found, Match):
        if layout or force or option or seed is not None:
            raise BadInput(
                "is a save, which has its own terrain, forces, options and dice", Path(str(subject))
            )
        match, path = found, Path(str(subject))
    elif isinstance(found, Scenario):
        options = chosen_options(found, option)
        sides = tuple(party.side for party in found.deployment(options).sides)
        forces = forces_for(found, sides) | _forces(force, sides)
        terrain = terrain or layout_for(found, options)
        match, path = Match.start(found, layout=terrain, options=options, forces=forces, seed=seed), None
    elif option or (found and terrain):
        raise BadInput("--option needs a scenario, and a table takes one layout")
    else:
        terrain = found if isinstance(found, Layout) else terrain
        match, path = Match.start(layout=terrain, forces=_forces(force, None), seed=seed), None
    open_window(lambda window: TableScreen(window, match, path))


def _forces(typed: list[str] | None, sides: "tuple[Side, ...] | None") -> "dict[Side, Force]":
    from battlemap.cli.options import one_of
    from battlemap.files.forces import load_force
    from battlemap.model.frozen import SIDES

    forces = {}
    for text in typed or ():
        side, _, file = text.partition("=")
        if not file:
            raise BadInput(f"--force takes SIDE=FILE, such as blue=marines.yaml, not “{text}”")
        forces[one_of("The side of a --force", side, sides or SIDES)] = load_force(Path(file).expanduser())
    return forces
