"""What a scenario scores by and the forces lack. The players are told before the game."""

from collections.abc import Collection

from battlemap.model.forces.force import Force
from battlemap.model.frozen import as_key
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.words.wording import trait_name
from battlemap.rules.scoring.holding_weight import missing_stats


def _counts_points(terms: Scenario) -> bool:
    entries = (terms.scoring, terms.endings, terms.victory, terms.triggers)
    conditions = (given for listed in entries for entry in listed for given in entry.given)
    return any(line.cost for line in terms.scoring) or any(given.by_cost for given in conditions)


def stat_warnings(terms: Scenario, forces: Collection[Force], rulebook: Rulebook | None) -> list[str]:
    return [
        f"Objectives are held by the most {trait_name(stat)}, which no model has, so each model counts as 1. "
        f"Put {as_key(stat)} in the models’ statlines, or play by a rulebook that has it."
        for stat in missing_stats(terms, [entry for force in forces for entry in force.models], rulebook)
    ]


def points_warnings(terms: Scenario, forces: Collection[Force]) -> list[str]:
    warnings = [
        f"{force.name or 'A force'} has no points, so its models score 0 in this scenario, dead or alive. "
        "Edit it to give each model a cost."
        for force in forces
        if force.models and not force.points and _counts_points(terms)
    ]
    return [*dict.fromkeys(warnings)]


def force_warnings(terms: Scenario, forces: Collection[Force], rulebook: Rulebook | None) -> list[str]:
    return stat_warnings(terms, forces, rulebook) + points_warnings(terms, forces)
