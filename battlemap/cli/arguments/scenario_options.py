"""The arguments that name a scenario and settle its options, for every command that takes one."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from battlemap.cli.arguments.values import argument, switch, takes
from battlemap.cli.output.text import warn
from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from battlemap.model.forces.force import Force
    from battlemap.model.rulebooks.rulebook import Rulebook
    from battlemap.model.scenarios.scenario import Scenario

NO_SCENARIO = "none"

ScenarioName = Annotated[str, argument("SCENARIO", "An id, a short name such as pillage, or a file.")]
Even = Annotated[bool, switch("--even", "Play on our even terms, if it favours a side.")]
Options = Annotated[
    list[str] | None,
    takes(
        "NAME=CHOICE",
        "Settle one of the scenario's options, such as edge=north. Repeat it for more.",
        "--option",
    ),
]
RulebookName = Annotated[
    str | None,
    takes("RULEBOOK", "In place of the quick rules: a file, or an id from `list --rulebooks`.", "--rulebook"),
]


def scenario_or_none(name: str) -> "Scenario | None":
    from battlemap.files.formats.scenarios import find_scenario

    return None if name.strip().lower() == NO_SCENARIO else find_scenario(name)


def scenario_made_for(name: str, layout: Path, advice: str = "") -> "Scenario":
    """The one that a layout names."""
    from battlemap.files.formats.scenarios import find_scenario

    try:
        return find_scenario(name)
    except BadInput:
        cause = f"was made for “{name}”, which is not in the library: give its file with --scenario{advice}"
        raise BadInput(cause, layout) from None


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


def chosen_rulebook(scenario: "Scenario", typed: str | None) -> "Rulebook | None":
    """By default, the scenario's own."""
    from battlemap.files.formats.rulebooks import load_rulebook, rulebook_of
    from battlemap.rules.checks.support_check import objection_to_a_rulebook

    if typed is None:
        return rulebook_of(scenario)
    if reason := objection_to_a_rulebook(scenario):
        raise BadInput(reason)
    return load_rulebook(typed)


def warnings_before_play(
    scenario: "Scenario", rulebook: "Rulebook | None", forces: "Iterable[Force]" = ()
) -> list[str]:
    """Of what the game will not do as the scenario or a force means it to."""
    from battlemap.rules.checks.support_check import ignored_rules, played_by, rulebook_warnings

    warnings = ignored_rules(played_by(scenario, rulebook) if rulebook else scenario)
    warnings += rulebook_warnings(scenario, rulebook, forces) if rulebook else []
    return [*dict.fromkeys(warnings)]


def chosen_terms(
    scenario: "Scenario", options: Mapping[str, str], even: bool, *, is_usual: bool = True
) -> "Scenario":
    """On its even terms, if they are asked for. They were found with the usual forces and rules."""
    if not even:
        return scenario
    if (terms := scenario.terms_on_offer(options)) is None:
        how = "`simulate --find-even` looks for them, in a game of two sides"
        warn(f"No even terms are known for {scenario.name}, so it is played as written. {how}.")
        return scenario
    if terms.side:
        warn(f"On our even terms: {terms.spell(scenario.settled(options).sides)}.")
    else:
        warn(f"{scenario.name} is even already, so it is played as written.")
    if not is_usual:
        warn("That was found with other forces or rules: `simulate --find-even` tries these.")
    return scenario.on_terms(terms)
