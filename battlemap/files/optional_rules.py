"""The rules that a game offers for any of its scenarios, and adding one to a scenario."""

from battlemap.files.formats.scenarios import common_rules, games
from battlemap.model.frozen import Side
from battlemap.model.scenarios.map_plan import MarkerPlan
from battlemap.model.scenarios.preparation import Step
from battlemap.model.scenarios.scenario import Scenario, SpecialRule


def optional_rules(scenario: Scenario) -> list[SpecialRule]:
    """Those of its game that it does not already have."""
    game = games().get(scenario.system, {})
    present = {entry.rule for entry in scenario.rules}
    wanted = (rule for rule in game.get("optional_rules", ()) if rule not in present)
    known = common_rules(scenario.system)
    return [SpecialRule.model_validate({"rule": rule, **known[rule]}) for rule in wanted]


def with_rule(scenario: Scenario, rule: SpecialRule, side: Side | None = None) -> Scenario:
    """If the rule is about a kind of marker that the map lacks, one goes in the middle of the table."""
    scenario = scenario.but(rules=(*scenario.rules, rule.but(side=side)))
    kind = rule.settings.get("marker")
    if not isinstance(kind, str) or any(marker.kind == kind for marker in scenario.markers):
        return scenario
    marker = MarkerPlan(kind=kind, at=(scenario.table.centre,), token=True, fixed=True)
    return scenario.but(
        markers=(*scenario.markers, marker), setup=(Step(step="place", what=(kind,)), *scenario.setup)
    )
