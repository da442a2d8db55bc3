"""The arguments that say what each side brings, and how well the computer plays it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from battlemap.cli.arguments.values import one_of, takes
from battlemap.cli.output.text import warn
from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from battlemap.model.forces.force import Force
    from battlemap.model.frozen import Side
    from battlemap.model.game.clock import Level
    from battlemap.model.layout import Layout
    from battlemap.model.rulebooks.rulebook import Rulebook
    from battlemap.model.scenarios.scenario import Scenario

Forces = Annotated[list[str] | None, takes("SIDE=FILE", "A side's force, in place of a sample one.")]


def check_fit(force: "Force", rulebook: "Rulebook", path: Path) -> None:
    from battlemap.model.rulebooks.profiles import fitted_force

    try:
        fitted_force(force, rulebook)
    except ValueError as error:
        raise BadInput(str(error), path) from None


def chosen_forces(
    typed: Sequence[str] | None, sides: "Sequence[Side]", rulebook: "Rulebook | None" = None
) -> "dict[Side, Force]":
    from battlemap.files.formats.forces import load_force

    forces = {}
    for text in typed or ():
        side, _, file = text.partition("=")
        if not file:
            raise BadInput(f"--force takes SIDE=FILE, such as blue=marines.yaml, not “{text}”")
        known = one_of("The side of a --force", side, sides)
        forces[known] = load_force(Path(file).expanduser())
        if rulebook:
            check_fit(forces[known], rulebook, Path(file))
    return forces


def forces_to_play(
    scenario: "Scenario",
    options: Mapping[str, str],
    typed: Sequence[str] | None,
    layout: "Layout | None" = None,
    *,
    must_fit: bool = True,
    rulebook: "Rulebook | None" = None,
) -> "dict[Side, Force]":
    """A sample for each side that was given none. A force that breaks a limit is the player's own choice.

    A rulebook's samples are played whatever the limits, since those were written for another game.
    """
    from battlemap.files.default_set_up import forces_for
    from battlemap.rules.setup.force_limits import force_faults

    sides = tuple(party.side for party in scenario.deployment(options).sides)
    given = chosen_forces(typed, sides, rulebook)
    table = layout.table if layout else None
    forces = forces_for(scenario, sides, options=options, table=table, rulebook=rulebook) | given
    for side in sides if must_fit else ():
        if side not in given and (faults := force_faults(scenario, options, side, forces[side])):
            if not rulebook:
                raise BadInput(f"no sample force suits {side}, so give --force {side}=FILE. {faults[0]}")
            warn(f"{forces[side].name} plays for {side}, though it breaks a limit. {faults[0]}")
    return forces


def chosen_levels(flag: str, typed: Sequence[str] | None, sides: "Sequence[Side]") -> "dict[Side, Level]":
    """From SIDE=LEVEL, or from a bare SIDE, which plays at `normal`."""
    from battlemap.model.game.clock import LEVELS

    pairs = (text.partition("=") for text in typed or ())
    return {
        one_of(f"The side of a {flag}", side, sides): one_of(
            f"The level of a {flag}", level if equals else "normal", LEVELS
        )
        for side, equals, level in pairs
    }
