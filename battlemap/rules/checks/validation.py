"""Faults that only the referee can see: rules with nothing to act on, sides left at home."""

from collections.abc import Iterator

from battlemap.model.english import did_you_mean, joined
from battlemap.model.frozen import SIDES, Address, Fault, Frozen, Side
from battlemap.model.scenarios.map_plan import EdgePlan, PointPlan, ZonePlan
from battlemap.model.scenarios.preparation import Step
from battlemap.model.scenarios.references import under_every_option, unknown
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.scoring import Counted
from battlemap.model.scenarios.triggers import Result
from battlemap.rules.checks.support_check import unrefereed
from battlemap.rules.engine.registry import RULESETS, SPECIAL_RULES, rule_for, rules_of
from battlemap.rules.engine.ruleset import ruleset_of
from battlemap.rules.engine.setting_types import Names, names_in
from battlemap.rules.scoring.held_ground import GROUND_STATES
from battlemap.rules.scoring.tally import KNOWN_STATES


def faults_in_play(scenario: Scenario) -> Iterator[Fault]:
    """For a scenario whose references and settings have passed their own checks."""
    yield from _unknown_states(scenario, scenario.trigger_marks)
    for index, entry in enumerate(scenario.rules):
        yield from _unknown_states(rule_for(entry), scenario.trigger_marks, "rules", index, "settings")
    yield from under_every_option(scenario, _idle_rules)
    is_only_a_map = not (scenario.board.is_measured or scenario.setup)
    if not (is_only_a_map or unrefereed(scenario)):
        yield from under_every_option(scenario, _absent_sides)


def known_states() -> list[str]:
    """All that some rule or ruleset can tell, whether or not a scenario has that rule."""
    kinds = (*RULESETS.values(), *SPECIAL_RULES.values())
    return sorted(KNOWN_STATES.union(GROUND_STATES, *(kind.states for kind in kinds)))


def _unknown_states(part: object, marks: set[str], *address: str | int) -> Iterator[Fault]:
    """`marks` are the scenario's own."""
    for key in ("state", "unless") if isinstance(part, Counted | Result) else ():
        for word in (word for word in getattr(part, key) if word not in (*known_states(), *marks)):
            cure = did_you_mean(word, [*known_states(), *marks], f"use {joined(known_states(), 'or')}")
            yield Fault(f"`{key}`: “{word}” is not known{cure}", (*address, key))
    if isinstance(part, Frozen | tuple):
        for name, inner in part if isinstance(part, Frozen) else enumerate(part):
            yield from _unknown_states(inner, marks, *address, name)


def known_names(terms: Scenario) -> dict[Names, set[str]]:
    made = {name for rule in rules_of(terms) for _, what, name in names_in(rule) if what is Names.NEW_MARKER}
    markers = made | terms.marker_kinds
    return {
        Names.MARKER: markers,
        Names.NEW_MARKER: made,
        Names.MARKER_OR_TERRAIN: markers | {piece.kind for piece in terms.terrain},
        Names.ZONE: {zone.id for zone in terms.zones if zone.kind != "cut-out"},
        Names.VEHICLE: {vehicle.id for vehicle in terms.vehicles},
        Names.GROUP: {limit.group for limit in terms.limits if limit.group},
    }


def lost_settings(before: Scenario, after: Scenario) -> Iterator[tuple[Address, list[str]]]:
    """Each setting of `before` that names something which `after` has not, with all the names in it."""
    had, has = known_names(before), known_names(after)
    for index, entry in enumerate(before.rules):
        named = list(names_in(rule)) if (rule := rule_for(entry)) else []
        for key in dict.fromkeys(key for key, what, name in named if name in had[what] - has[what]):
            yield ("rules", index, "settings", key), [name for each, _, name in named if each == key]


def _idle_rules(scenario: Scenario, chosen: dict[str, str]) -> Iterator[Fault]:
    terms = scenario.settled(chosen)
    known = known_names(terms)
    for index, entry in enumerate(scenario.rules):
        if not entry.applies(chosen) or (rule := rule_for(entry)) is None:
            continue
        for key, what, name in names_in(rule):
            for cause, address in unknown([name], known[what], what.value, ("rules", index, "settings", key)):
                yield Fault(f"the setting `{key}` of “{entry.rule}”: {cause}", address)
        if rule.needs_a_step and not any(step.rule == entry.rule for step in terms.setup):
            cause = f"“{entry.rule}” does nothing until `setup` has `{{step: rule, rule: {entry.rule}}}`"
            yield Fault(cause, ("rules", index))


def _absent_sides(scenario: Scenario, chosen: dict[str, str]) -> Iterator[Fault]:
    terms = scenario.settled(chosen)
    for side in (party.side for party in terms.sides):
        by = {step.by for step in terms.setup if _has_room_for(side, step, terms)}
        by |= {r.side if r.side in SIDES else None for r in terms.trigger_results if r.do == "bring-on"}
        is_deployed = by & {None, side} or ("loser" in by and by & {"winner", "chosen"})
        if not is_deployed and not any(r.fields_reserves and r.side in (None, side) for r in rules_of(terms)):
            cure = f"add `{{step: deploy, by: {side}}}` to `setup`"
            yield Fault(f"no step brings {side}’s models on to the table: {cure}", ("setup",))


def _has_room_for(side: Side, step: Step, terms: Scenario) -> bool:
    """Whether the step would put the side's models on the table, if it were that side's to do."""
    if step.step in ("deploy", "enter"):
        places: list[ZonePlan | EdgePlan | PointPlan] = [*terms.zones, *terms.edges, *terms.spots]
        own = {place.id for place in places if place.side in (None, side)}
        return not step.into or ruleset_of(terms).is_on_hexes or not own.isdisjoint(step.into)
    return step.step == "scatter" and not step.what
