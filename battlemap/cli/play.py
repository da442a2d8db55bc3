"""`battlemap` and `battlemap play`: the window."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from battlemap.cli.arguments.flags import note_unused
from battlemap.cli.arguments.scenario_options import (
    Even,
    Options,
    RulebookName,
    chosen_options,
    chosen_rulebook,
    chosen_terms,
    warnings_before_play,
)
from battlemap.cli.arguments.side_options import Forces, chosen_forces, chosen_levels, forces_to_play
from battlemap.cli.arguments.values import argument, chooses, seed_or_any, switch, takes
from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from battlemap.app.shell.screen import Screen
    from battlemap.app.shell.window import Window
    from battlemap.model.layout import Layout
    from battlemap.model.scenarios.scenario import Scenario
    from battlemap.rules.match import Match

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def open_window(first: "Callable[[Window], Screen] | None" = None) -> None:
    from battlemap.app.launch import new_window

    new_window(first).run()


def play(
    subject: Annotated[str | None, argument("[SCENARIO|SAVE]", "With neither, a sandbox.")] = None,
    layout: Annotated[Path | None, takes("FILE", "The terrain to play on.")] = None,
    force: Forces = None,
    computer: Annotated[
        list[str] | None, takes("SIDE[=LEVEL]", "A side for the computer: easy, normal or hard.")
    ] = None,
    rules: Annotated[
        Literal["quick", "own"] | None,
        chooses("What settles attacks: the quick house rules, as is usual with --computer, or your own."),
    ] = None,
    rulebook: RulebookName = None,
    option: Options = None,
    seed: Annotated[int | None, takes("N", "Fixes the dice, and any terrain that is generated.")] = None,
    sandbox: Annotated[bool, switch("--sandbox", "Only the map and the models: no referee.")] = False,
    even: Even = False,
) -> None:
    """Play in the window: refereed if the referee knows the scenario, and otherwise on a free table."""
    from battlemap.app.game.screen import screen_for
    from battlemap.cli.arguments.file_argument import subject_named
    from battlemap.files.autosaves import is_autosave
    from battlemap.model.tournament import Tournament
    from battlemap.rules.engine.answer_commands import Delegate
    from battlemap.rules.engine.referee import Refusal
    from battlemap.rules.match import Match

    if rulebook is not None:
        if rules == "own":
            raise BadInput("--rulebook has the referee settle attacks, so it cannot go with --rules own")
        note_unused("--rulebook takes the place of the quick rules", "--rules")
    found, path = subject_named(subject) if subject else None, None
    if isinstance(found, Tournament):
        raise BadInput("is an event: open it in the window, and choose a table there", Path(str(subject)))
    if isinstance(found, Match):
        path = Path(str(subject))
        if layout or force or option or rules or even or rulebook is not None or seed is not None:
            raise BadInput("is a save, which has its own terrain, forces, options, rules and dice", path)
        if found.view().clock.stage != "sandbox":
            note_unused("a saved game keeps its referee", "--sandbox")
    try:
        if isinstance(found, Match):
            match = found
        else:
            match = _new_match(found, layout, force, option, seed, sandbox, computer, rules, rulebook, even)
        state = match.view()
        if (computer or rules) and state.clock.stage == "sandbox":
            raise BadInput("--computer and --rules need a scenario that the referee runs, not a free table")
        if rulebook is not None and state.clock.stage == "sandbox":
            raise BadInput("--rulebook needs a scenario that the referee runs, not a free table")
        for side, level in chosen_levels("--computer", computer, state.scene.sides).items():
            if state.clock.computers.get(side) != level:
                match.do(Delegate(side, level))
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
    computer: list[str] | None,
    rules: str | None,
    rulebook: str | None,
    even: bool,
) -> "Match":
    from battlemap.files.default_set_up import layout_for, own_layout, own_map
    from battlemap.files.formats.layouts import bundled_pieces, load_layout
    from battlemap.files.formats.scenarios import bundled_scenarios
    from battlemap.model.frozen import SIDES
    from battlemap.model.scenarios.scenario import Scenario
    from battlemap.rules.checks.support_check import advice
    from battlemap.rules.match import Match
    from battlemap.rules.setup.force_trimming import forces_on_terms
    from battlemap.terrain.generation.generator import generate

    terrain = load_layout(layout) if layout else None
    if not isinstance(subject, Scenario):
        if even:
            raise BadInput("--even needs a scenario")
        if option or (subject and terrain):
            raise BadInput("--option needs a scenario, and a table takes one layout")
        table = subject or terrain
        own = own_map(table) if table else None
        return Match.sandbox(own, layout=table, forces=chosen_forces(force, SIDES), seed=seed)
    options = chosen_options(subject, option)
    terrain = terrain or own_layout(subject, options)
    reasons = advice(subject)
    book = None if rules and rulebook is None else chosen_rulebook(subject, rulebook)
    forces = forces_to_play(
        subject.before_terms, options, force, terrain, must_fit=not (sandbox or reasons), rulebook=book
    )
    if reasons and not sandbox and subject not in bundled_scenarios():
        print(f"The referee cannot run {subject.name}, so this is a free table.", *reasons, file=sys.stderr)
    subject = chosen_terms(subject, options, even, is_usual=not (force or rulebook))
    forces = forces_on_terms(subject, options, forces)
    if sandbox or reasons:
        terrain = terrain or layout_for(subject, options)
        return Match.sandbox(subject, layout=terrain, options=options, forces=forces, seed=seed)
    for warning in warnings_before_play(subject, book, forces.values()):
        print(warning, file=sys.stderr)
    if terrain is None and subject.board.takes_terrain:
        terrain = generate(subject, pieces=bundled_pieces(), seed=seed_or_any(seed), options=options).layout
    # A force that breaks a limit is the player's own choice, and the log says which.
    return Match.start(
        subject,
        layout=terrain,
        options=options,
        forces=forces,
        seed=seed,
        quick_rules=rules == "quick" if rules else bool(computer),
        computers=chosen_levels("--computer", computer, tuple(forces)),
        overrule=True,
        rulebook=book,
    )
