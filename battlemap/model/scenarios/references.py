"""Checks that the parts of a scenario fit each other, under every choice of its options."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import product
from typing import Any

from battlemap.geometry.plane import EPSILON, Point
from battlemap.model.english import did_you_mean, joined
from battlemap.model.frozen import SIDES, Address, Fault
from battlemap.model.scenarios.clauses import Clause
from battlemap.model.scenarios.holding import Holding
from battlemap.model.scenarios.map_plan import (
    EdgePlan,
    FacingPlan,
    MarkerPlan,
    PointPlan,
    TerrainPlan,
    VehiclePlan,
    ZonePlan,
)
from battlemap.model.scenarios.overlay import Overlay
from battlemap.model.scenarios.preparation import Need, Step
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.scoring import ALWAYS_THERE, Condition, Counted, ScoringLine
from battlemap.model.scenarios.triggers import Result, Trigger

MOST_MAPS = 200
"""Combinations of the options that change a scenario's entries."""


def faults(scenario: Scenario) -> Iterator[Fault]:
    """Stop at the first: each check trusts those before it."""
    entries = list(_entries(scenario, ()))
    options = {option.id: [choice.id for choice in option.choices] for option in scenario.options}
    yield from _repeats((option.id, ("options", n)) for n, option in enumerate(scenario.options))
    for address, entry in entries:
        yield from unknown(entry.when, options, "option", (*address, "when"))
        for option, choices in entry.when.items():
            yield from unknown(choices, options.get(option, ()), f"choice of {option}", (*address, "when"))
    yield from under_every_option(scenario, _faults_with)


def under_every_option(
    scenario: Scenario, check: Callable[[Scenario, dict[str, str]], Iterable[Fault]]
) -> Iterator[Fault]:
    """What the check finds with each combination of choices, which its cause then names."""
    options = {option.id: [choice.id for choice in option.choices] for option in scenario.options}
    used = {option for _, entry in _entries(scenario, ()) for option in entry.when}
    varied = {
        option.id: options[option.id]
        for option in scenario.options
        if option.id in used or option.effect == "turn" or any(choice.table for choice in option.choices)
    }
    if (count := math.prod(map(len, varied.values()))) > MOST_MAPS:
        yield Fault(f"the options combine in {count} ways, and the limit is {MOST_MAPS}", ("options",))
        return
    for combination in product(*varied.values()):
        asked = dict(zip(varied, combination, strict=True))
        changed = [f"{option}={choice}" for option, choice in asked.items() if choice != options[option][0]]
        for cause, address in check(scenario, scenario.choices(asked)):
            yield Fault(f"{cause} (with {joined(changed)})" if changed else cause, address)


def _entries(
    owner: Any, address: Address, chosen: Mapping[str, str] | None = None
) -> Iterator[tuple[Address, Clause]]:
    for key, value in owner:
        if key == "scenery":
            yield from _entries(value, (key,), chosen)
        for index, entry in enumerate(value if isinstance(value, tuple) else ()):
            if isinstance(entry, Clause) and (chosen is None or entry.applies(chosen)):
                yield (*address, key, index), entry
                yield from _entries(entry, (*address, key, index), chosen)


def _faults_with(scenario: Scenario, chosen: Mapping[str, str]) -> Iterator[Fault]:
    entries = list(_entries(scenario, (), chosen))
    names, overlay = _Names(scenario.settled(chosen)), scenario.overlay(chosen)
    if not overlay.plan.sides:
        yield Fault("no side takes part", ("sides",))
    for keys, field in (
        (("sides",), "side"),
        (("zones", "edges", "spots"), "id"),
        (("terrain", "vehicles"), "id"),
    ):
        yield from _repeats((getattr(e, field), address) for address, e in entries if address[0] in keys)
    yield from _repeats((name, at) for at, e in entries if isinstance(e, Holding) for name in e.of)
    if overlay.plan.holding and overlay.plan.hexes:
        yield Fault("`holding` measures in inches, so a map of hexes has no use for it", ("holding",))
    if scenario.triggers and overlay.plan.hexes:
        yield Fault("`triggers` measure in inches, so a map of hexes has no use for them", ("triggers",))
    for address in (at for at, _ in entries if at[0] == "even_terms" and len(overlay.plan.sides) != 2):
        yield Fault(f"`even_terms` are for two sides, and it has {len(overlay.plan.sides)}", address)
    rolled_off = False
    for address, entry in entries:
        for key, named, known, what in names.used_by(entry):
            yield from unknown(named, known, what, (*address, key))
        if isinstance(entry, Step):
            rolled_off = rolled_off or entry.step == "roll-off"
            if {entry.by, entry.first} & {"winner", "loser", "chosen"} and not rolled_off:
                yield Fault("this step needs a `roll-off` step before it", address)
        if isinstance(entry, ZonePlan) and entry.of in {m.kind for m in overlay.plan.markers if not m.at}:
            yield Fault(f"“{entry.id}” cannot lie around markers that have no `at`", address)
    yield from _endless_cuts([(at, entry) for at, entry in entries if isinstance(entry, ZonePlan)])
    # Zones come last, because one may be drawn around any of the others.
    for address, entry in sorted(entries, key=lambda pair: isinstance(pair[1], ZonePlan)):
        if title := _off_the_table(entry, overlay):
            yield Fault(f"“{title}” lies off the {overlay.table.spell()} table", address)
        if isinstance(entry, ZonePlan) and entry.minus and overlay.zone(entry).region.is_empty:
            yield Fault(
                f"nothing is left of “{entry.id}” without {_quoted(entry.minus)}", (*address, "minus")
            )


def _quoted(names: Iterable[str]) -> str:
    return joined([f"“{name}”" for name in names])


def _endless_cuts(zones: list[tuple[Address, ZonePlan]]) -> Iterator[Fault]:
    try:
        TopologicalSorter({zone.id: zone.minus for _, zone in zones}).prepare()
    except CycleError as error:
        first, *others = error.args[1][:-1]
        by_way = f", by way of {_quoted(others)}" if others else ""
        address = next(address for address, zone in zones if zone.id == first)
        yield Fault(f"“{first}” is cut out of itself{by_way}", (*address, "minus"))


@dataclass(frozen=True)
class _Names:
    scenario: Scenario

    def used_by(self, entry: Clause) -> Iterator[tuple[str, Iterable[str | None], set[str], str]]:
        """Each key that names something: the names in it, those that exist, and what they are."""
        plan = self.scenario
        zones = {zone.id for zone in plan.zones if zone.kind != "cut-out"}
        things = plan.marker_kinds | {t.id for t in plan.terrain} | {v.id for v in plan.vehicles}
        hexes: set[str] = {place.kind for place in plan.hex_places}
        thing = "marker, terrain or vehicle"
        for key in ("side", "by", "first", "winner", "of", "favours"):
            if (side := getattr(entry, key, None)) in SIDES:
                yield key, [side], {each.side for each in plan.sides}, "side"
        if isinstance(entry, ZonePlan):
            yield "of", [entry.of], things, thing
            yield "minus", entry.minus, {zone.id for zone in plan.zones}, "zone"
        elif isinstance(entry, Holding):
            held = {m.kind for m in plan.markers} | {t.id for t in plan.terrain} | zones
            held |= {"scoring-zone" for zone in plan.zones if zone.kind == "scoring"}
            yield "of", entry.of, held, "kind of marker, zone or piece"
        elif isinstance(entry, Need):
            yield "of", entry.of, things | zones | {"centre"}, f"zone, {thing}"
            yield "between", entry.between or (), zones, "zone"
        elif isinstance(entry, Step):
            ways = {e.id for e in plan.edges} | {s.id for s in plan.spots}
            yield "option", [entry.option], {option.id for option in plan.options}, "option"
            yield "rule", [entry.rule], {rule.rule for rule in plan.rules}, "special rule"
            yield "what", entry.what, things, thing
            if entry.step == "enter":
                yield "into", entry.into, ways | hexes, "edge or spot"
            else:
                yield "into", entry.into, zones | hexes, "zone"
            yield "spot", entry.spot, {s.id for s in plan.spots if s.scatter}, "spot to scatter from"
            groups = {each.group for each in plan.limits if each.group}
            groups |= {name for rule in plan.rules for name in rule.counts}
            yield "group", [entry.group], {"leader", *groups}, "group"
        elif isinstance(entry, Trigger):
            if entry.moment == "uses":
                yield "place", entry.place, plan.marker_kinds, "kind of marker"
            else:
                yield "place", entry.place, zones | things | {"own", "enemy"}, "zone, marker or piece"
        elif isinstance(entry, Result):
            places = zones | things | {"own", "enemy"}
            yield "each", [entry.each], plan.marker_kinds | {"model", "leader"}, "thing to pick"
            yield "marker", [entry.marker], plan.marker_kinds, "kind of marker"
            yield from ((key, [getattr(entry, key)], zones, "zone") for key in ("zone", "into"))
            yield from ((key, getattr(entry, key), places, "place") for key in ("inside", "outside"))
            yield "near", entry.near, places | {"centre", "it"}, "place"
            yield "towards", [entry.towards], places | {"centre", "it"}, "place"
        elif isinstance(entry, Counted):
            counted = {*ALWAYS_THERE, *things, *zones, *(c for rule in plan.rules for c in rule.counts)}
            yield "inside", entry.inside, zones | things | hexes | {"own", "enemy"}, "zone"
            if isinstance(entry, Condition):
                yield entry.test, [entry.what], counted, "thing to count"
            elif isinstance(entry, ScoringLine):
                yield "each", [entry.each], counted, "thing to count"


def nameable(scenario: Scenario, entry: Clause, key: str) -> set[str]:
    """All that this key of the entry may name, under one option or another."""
    return next(known for used, _, known, _ in _Names(scenario).used_by(entry) if used == key)


def names_in_play(scenario: Scenario) -> set[str]:
    """All that its scoring, endings and triggers name."""
    entries = (e for _, e in _entries(scenario, ()) if isinstance(e, Holding | Trigger | Result | Counted))
    uses = (use for entry in entries for use in _Names(scenario).used_by(entry))
    return {name for _, named, _, what in uses if what != "side" for name in named if name}


def lost_names(before: Scenario, after: Scenario) -> Iterator[tuple[Address, list[str]]]:
    """Each key of `before` that names something which `after` has not, with all the names in it."""
    for address, entry in _entries(before, ()):
        both = zip(_Names(before).used_by(entry), _Names(after).used_by(entry), strict=True)
        for (key, named, had, _), (_, _, has, _) in both:
            if (had - has).intersection(names := [name for name in named if name]):
                yield (*address, key), names


def unknown(named: Iterable[str | None], known: Iterable[str], what: str, at: Address) -> Iterator[Fault]:
    valid = sorted(known)
    for name in named:
        if name and name not in valid:
            hint = did_you_mean(name, valid, f"the scenario has {joined(valid) or 'none'}")
            yield Fault(f"there is no {what} called “{name}”{hint}", at)


def _repeats(names: Iterable[tuple[str, Address]]) -> Iterator[Fault]:
    seen = set()
    for name, address in names:
        if name in seen:
            yield Fault(f"“{name}” is given twice", address)
        seen.add(name)


def _off_the_table(entry: Clause, overlay: Overlay) -> str | None:
    """Its name, if it is. Places are judged on the table that they were written for."""
    table = overlay.plan.table

    def is_off(place: Point | None) -> bool:
        return place is not None and not all(-EPSILON <= place[n] <= table.size[n] + EPSILON for n in (0, 1))

    match entry:
        case ZonePlan() if overlay.zone(entry.model_copy(update={"minus": ()})).region.is_empty:
            return entry.id
        case MarkerPlan() if any(is_off((x + entry.offset[0], y + entry.offset[1])) for x, y in entry.at):
            return entry.name or entry.kind
        case PointPlan() | VehiclePlan() if is_off(entry.at):
            return entry.id
        case Result() if is_off(entry.at):
            return entry.marker
        case FacingPlan() if is_off(entry.at):
            return "facing"
        case TerrainPlan() if is_off(entry.at) or not entry.region.intersects(table.region):
            return entry.id
        case EdgePlan(span=(_, end)) if end > table.size[entry.edge in ("west", "east")]:
            return entry.id
    return None
