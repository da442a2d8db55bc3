"""The rules that a game offers for any of its scenarios, and adding one to a scenario."""

from collections.abc import Sequence

from battlemap.files.formats.scenarios import common_rules, games
from battlemap.model.frozen import Side
from battlemap.model.scenarios.holding import Holding
from battlemap.model.scenarios.map_plan import MarkerPlan
from battlemap.model.scenarios.preparation import Step
from battlemap.model.scenarios.scenario import CAPTURING, Scenario, SpecialRule
from battlemap.model.scenarios.scoring import ScoringLine


def optional_rules(scenario: Scenario) -> list[SpecialRule]:
    """Those of its game that it does not already have."""
    game = games().get(scenario.system, {})
    present = {entry.rule for entry in scenario.rules}
    wanted = (rule for rule in game.get("optional_rules", ()) if rule not in present)
    known = common_rules(scenario.system)
    return [SpecialRule.model_validate({"rule": rule, **known[rule]}) for rule in wanted]


def prizes_for(scenario: Scenario, rule: SpecialRule, side: Side | None = None) -> list[ScoringLine]:
    """What could score once the rule is added, each at a worth that the players may change.

    It is 0 for markers that the scenario already scores in a way of its own.
    """
    written = games().get(scenario.system, {}).get("prizes", {}).get(rule.rule, ())
    sides = [each.side for each in scenario.sides]
    homes = {zone.side for zone in scenario.zones if zone.kind == "deployment"}
    is_scored = any(line.each and line.each == rule.settings.get("marker") for line in scenario.scoring)
    prizes = []
    for line in map(ScoringLine.model_validate, written):
        line = line.but(points=0) if is_scored else line
        # There is nowhere to bring it, so holding it serves.
        if "own" in line.inside and not homes.issuperset(sides):
            line = line.but(inside=(), state=("occupied",))
        takers = [each for each in sides if each != side] if side else [line.side]
        prizes += [line.but(side=taker) for taker in takers if taker in (None, *sides)]
    return prizes


def with_rule(
    scenario: Scenario, rule: SpecialRule, side: Side | None = None, prizes: Sequence[ScoringLine] = ()
) -> Scenario:
    """If the rule is about a kind of marker that the map lacks, one goes in the middle of the table."""
    prizes = [line for line in prizes if line.points]
    held = (line.each for line in prizes if line.each and "occupied" in line.state and rule.rule != CAPTURING)
    scenario = scenario.but(
        rules=(*scenario.rules, rule.but(side=side)),
        scoring=(*scenario.scoring, *prizes),
        holding=(*scenario.holding, *(Holding(of=(kind,)) for kind in held if not scenario.holding_of(kind))),
    )
    kind = rule.settings.get("marker")
    if not isinstance(kind, str) or any(marker.kind == kind for marker in scenario.markers):
        return scenario
    marker = MarkerPlan(kind=kind, at=(scenario.table.centre,), token=True, fixed=True)
    return scenario.but(
        markers=(*scenario.markers, marker), setup=(Step(step="place", what=(kind,)), *scenario.setup)
    )
