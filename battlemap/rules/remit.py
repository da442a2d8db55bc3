"""Whether the referee knows everything that a scenario asks of it."""

from collections.abc import Iterator, Set

from battlemap.model.scenarios.clauses import joined
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.scoring import Condition, Counted
from battlemap.rules.book import kind_of, known_rules
from battlemap.rules.ground import GROUND_STATES, ground_names
from battlemap.rules.setup.steps import STEPS
from battlemap.rules.tally import KNOWN_STATES


def unrefereed(scenario: Scenario) -> list[str]:
    """Why the referee cannot run the scenario, under any of its options. Empty if it can.

    An unknown special rule is left to the players, and is a reason only if the result depends on it.
    """
    clauses = list(_counting_clauses(scenario))
    kinds = [(entry, kind_of(entry.rule)) for entry in scenario.rules]
    states = KNOWN_STATES.union(*(kind.states for _, kind in kinds if kind))
    things = {
        "",
        "model",
        "leader",
        "force",
        *(each for entry, kind in kinds if kind for each in entry.counts),
    }
    things |= {marker.kind for marker in scenario.markers} | {vehicle.id for vehicle in scenario.vehicles}
    places = {"own", "enemy", *(zone.id for zone in scenario.zones)}
    ground = ground_names(scenario) - things
    keys = {
        "strength": clauses,
        "times": scenario.scoring,
        "ties": scenario.victory,
        "level": scenario.victory,
    }
    unknown: dict[str, Set[str]] = {
        "run a set-up step of": {step.step for step in scenario.setup} - STEPS.keys(),
        "check a limit of": {limit.limit for limit in scenario.limits} & {"roster"},
        "tell what is": {
            word
            for c in clauses
            for word in {*c.state, *c.unless} - (GROUND_STATES if _counted(c) in ground else states)
        },
        "count each": set(map(_counted, clauses)) - things - ground,
        "look for a zone or piece inside another, as with": {_counted(c) for c in clauses if c.inside}
        & ground,
        "tell what is inside": {place for clause in clauses for place in clause.inside} - places,
        "score with": {key for key, entries in keys.items() if any(entry.has(key) for entry in entries)},
    }
    return ["It cannot play on hexes"] * bool(scenario.hexes) + [
        f"It cannot {doing} {joined([f'“{word}”' for word in sorted(words)], 'or')}"
        for doing, words in unknown.items()
        if words
    ]


def advice(scenario: Scenario) -> list[str]:
    """The reasons of `unrefereed` as sentences for the author, then any rules that would settle them."""
    reasons = unrefereed(scenario)
    clauses = (c for c in _counting_clauses(scenario) if _counted(c) not in ground_names(scenario))
    used = {word for clause in clauses for word in (*clause.state, *clause.unless)} - KNOWN_STATES
    lacking = used.difference(*(kind.states for entry in scenario.rules if (kind := kind_of(entry.rule))))
    cures = [
        f"The rule {joined(givers, 'or')} would tell it what is “{word}”"
        for word in sorted(lacking)
        if (givers := [f"`{rule}`" for rule in known_rules() if word in getattr(kind_of(rule), "states", ())])
    ]
    return [f"{sentence}." for sentence in (*reasons, *cures)]


def _counted(clause: Counted) -> str:
    return clause.what if isinstance(clause, Condition) else getattr(clause, "each", None) or ""


def _counting_clauses(scenario: Scenario) -> Iterator[Counted]:
    yield from (*scenario.endings, *scenario.scoring)
    for entries in (scenario.endings, scenario.scoring, scenario.victory):
        yield from (condition for entry in entries for condition in entry.given)
