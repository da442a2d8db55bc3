"""`battlemap` and `battlemap play`: the window."""

import os
import secrets
import sys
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
    from battlemap.model.layout import Layout
    from battlemap.model.scenarios.scenario import Scenario
    from battlemap.rules.match import Match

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
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Fixes the dice, and any terrain that is generated.")
    ] = None,
    sandbox: Annotated[
        bool, typer.Option("--sandbox", help="Only the map and the models: no referee.")
    ] = False,
) -> None:
    """Play in the window: refereed if the referee knows the scenario, and otherwise on a free table."""
    from battlemap.app.game.screen import screen_for
    from battlemap.cli.subjects import subject_named
    from battlemap.files.autosaves import is_autosave
    from battlemap.rules.match import Match
    from battlemap.rules.referee import Refusal

    found, path = subject_named(subject) if subject else None, None
    if isinstance(found, Match):
        path = Path(str(subject))
        if layout or force or option or seed is not None:
            raise BadInput("is a save, which has its own terrain, forces, options and dice", path)
    try:
        match = found if isinstance(found, Match) else _new_match(found, layout, force, option, seed, sandbox)
    except Refusal as refusal:
        raise BadInput(refusal.reason) from None
    open_window(lambda window: screen_for(window, match, None if path and is_autosave(path) else path))


def _new_match(
    subject: "Scenario | Layout | None",
    layout: Path | None,
    force: list[str] | None,
    option: list[str] | None,
    seed: int | None,
    sandbox: bool,
) -> "Match":
    from battlemap.files.layouts import bundled_pieces, load_layout
    from battlemap.files.ready import forces_for, layout_for
    from battlemap.files.scenarios import bundled_scenarios
    from battlemap.model.scenarios.scenario import Scenario
    from battlemap.rules.match import Match
    from battlemap.rules.remit import advice
    from battlemap.rules.setup.limits import force_faults
    from battlemap.terrain.generation.generator import generate

    terrain = load_layout(layout) if layout else None
    if not isinstance(subject, Scenario):
        if option or (subject and terrain):
            raise BadInput("--option needs a scenario, and a table takes one layout")
        return Match.sandbox(layout=subject or terrain, forces=_forces(force, None), seed=seed)
    options = chosen_options(subject, option)
    sides = tuple(party.side for party in subject.deployment(options).sides)
    given, reasons = _forces(force, sides), advice(subject)
    forces = forces_for(subject, sides, options=options) | given
    if reasons and not sandbox and subject not in bundled_scenarios():
        print(f"The referee cannot run {subject.name}, so this is a free table.", *reasons, file=sys.stderr)
    if sandbox or reasons:
        terrain = terrain or layout_for(subject, options)
        return Match.sandbox(subject, layout=terrain, options=options, forces=forces, seed=seed)
    for side in sides:
        if side not in given and (faults := force_faults(subject, options, side, forces[side])):
            raise BadInput(f"no sample force suits {side}, so give --force {side}=FILE. {faults[0]}")
    if terrain is None:
        luck = secrets.randbelow(10**6) if seed is None else seed
        terrain = generate(subject, pieces=bundled_pieces(), seed=luck, options=options).layout
    # A force that breaks a limit is the player's own choice, and the log says which.
    return Match.start(subject, layout=terrain, options=options, forces=forces, seed=seed, overrule=True)


def _forces(typed: list[str] | None, sides: "tuple[Side, ...] | None") -> "dict[Side, Force]":
    from battlemap.cli.options import one_of
    from battlemap.files.forces import load_force
    from battlemap.model.frozen import SIDES

    forces = {}
    for text in typed or ():
        side, _, file = text.partition("=")
        if not file:
            raise BadInput(f"--force takes SIDE=FILE, such as blue=marines.yaml, not “{text}”")
        known = one_of("The side of a --force", side, sides or SIDES)
        forces[known] = load_force(Path(file).expanduser())
    return forces
