"""The arguments that name a scenario and settle its options, for every command that takes one."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from battlemap.model.scenarios.scenario import Scenario

Word = TypeVar("Word", bound=str)

ScenarioName = Annotated[
    str, typer.Argument(metavar="SCENARIO", help="An id, a short name such as pillage, or a file.")
]
Options = Annotated[
    list[str] | None,
    typer.Option(
        "--option",
        metavar="NAME=CHOICE",
        help="Settle one of the scenario's options, such as edge=north. Repeat it for more.",
    ),
]


def chosen_options(scenario: "Scenario", typed: Sequence[str] | None) -> dict[str, str]:
    """The choice for every option of the scenario, given what followed each `--option`."""
    asked = {}
    for text in typed or ():
        name, equals, choice = text.partition("=")
        if not equals:
            raise BadInput(f"--option takes NAME=CHOICE, such as edge=north, not “{text}”")
        asked[name] = choice
    try:
        return scenario.choices(asked)
    except ValueError as error:
        raise BadInput(f"{scenario.name}: {error}") from None


def one_of(flag: str, typed: str, known: Iterable[Word]) -> Word:
    for word in known:
        if word == typed.strip().lower():
            return word
    raise BadInput(f"{flag} is {' or '.join(known)}, not “{typed}”")
