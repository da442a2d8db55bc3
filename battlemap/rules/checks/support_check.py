"""Whether the referee knows everything that a scenario asks of it."""

from collections.abc import Iterable, Iterator, Set

from battlemap.model.english import joined
from battlemap.model.forces.force import Force
from battlemap.model.rulebooks.house import HOUSE_RULESETS
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.scoring import Condition, Counted
from battlemap.rules.engine.registry import RULESETS, SPECIAL_RULES, overrides
from battlemap.rules.engine.rule import Rule, mechanics_needed
from battlemap.rules.engine.ruleset import ruleset_of
from battlemap.rules.scoring.held_ground import GROUND_STATES, ground_names
from battlemap.rules.scoring.tally import KNOWN_STATES
from battlemap.rules.setup.rulebook_fit import mismatches


def unrefereed(scenario: Scenario) -> list[str]:
    """Why the referee cannot run the scenario, under any of its options. Empty if it can.

    An unknown special rule is left to the players, and is a reason only if the result depends on it.
    """
    if scenario.ruleset not in RULESETS:
        return [f"It has no “{scenario.ruleset}” rules"]
    if scenario.board.is_measured == ruleset_of(scenario).is_on_hexes:
        return ["It plays a map of hexes by the `hexes` ruleset, and by no other"]
    clauses = list(_counting_clauses(scenario))
    kinds = [(entry, kind) for entry in scenario.rules_in_play if (kind := SPECIAL_RULES.get(entry.rule))]
    givers = [*(kind for _, kind in kinds), RULESETS[scenario.ruleset]]
    states = KNOWN_STATES.union(scenario.trigger_marks, *(kind.states for kind in givers))
    # A rule that lists things itself may take a zone or a piece over.
    of_ground = GROUND_STATES.union(*({*k.states} - KNOWN_STATES for k in givers if overrides(k, Rule.items)))
    things = {"", "model", "unit", "leader", "force", *(each for entry, _ in kinds for each in entry.counts)}
    things |= scenario.marker_kinds | {vehicle.id for vehicle in scenario.vehicles}
    ground = ground_names(scenario) - things
    unknown: dict[str, Set[str]] = {
        "tell what is": {
            word
            for c in clauses
            for word in {*c.state, *c.unless} - (of_ground if _counted(c) in ground else states)
        },
        "count each": set(map(_counted, clauses)) - things - ground,
        "look for a zone or piece inside another, as with": {_counted(c) for c in clauses if c.inside}
        & ground,
    }
    return [
        f"It cannot {doing} {joined([f'“{word}”' for word in sorted(words)], 'or')}"
        for doing, words in unknown.items()
        if words
    ]


def advice(scenario: Scenario) -> list[str]:
    """The reasons of `unrefereed` as sentences for the author, then any rules that would settle them."""
    reasons = unrefereed(scenario)
    clauses = (c for c in _counting_clauses(scenario) if _counted(c) not in ground_names(scenario))
    used = {word for clause in clauses for word in (*clause.state, *clause.unless)} - KNOWN_STATES
    lacking = used.difference(
        *(kind.states for entry in scenario.rules_in_play if (kind := SPECIAL_RULES.get(entry.rule)))
    )
    cures = [
        f"The rule {joined(givers, 'or')} would tell it what is “{word}”"
        for word in sorted(lacking)
        if (givers := [f"`{rule}`" for rule in sorted(SPECIAL_RULES) if word in SPECIAL_RULES[rule].states])
    ]
    return [f"{sentence}." for sentence in (*reasons, *cures)]


def ignored_rules(scenario: Scenario) -> list[str]:
    """A sentence for each special rule that relies on something which the scenario's ruleset lacks."""
    kinds = {
        entry.rule: (entry.name, kind) for entry in scenario.rules if (kind := SPECIAL_RULES.get(entry.rule))
    }
    honoured = {*ruleset_of(scenario).honours}.union(*(kind.honours for _, kind in kinds.values()))
    return [
        f"The {scenario.ruleset} ruleset ignores “{name}” (`{rule}`) where that needs {joined(lacking)}."
        for rule, (name, kind) in kinds.items()
        if (lacking := [mechanic for mechanic in mechanics_needed(kind) if mechanic not in honoured])
    ]


def unplayed_rules(scenario: Scenario) -> list[str]:
    """What to say of rules that are only words, when there are no players to apply them."""
    known = {*SPECIAL_RULES, "end-of-turn", "campaign-bonus"}  # These two ask nothing of a game.
    names = dict.fromkeys(f"“{entry.name}”" for entry in scenario.rules if entry.rule not in known)
    return [f"These games leave out {joined([*names])}, which only players can apply."] if names else []


def objection_to_a_rulebook(scenario: Scenario) -> str:
    if scenario.ruleset in HOUSE_RULESETS:
        return ""
    return f"{scenario.name} is played by the {scenario.ruleset} rules: a rulebook is for skirmish and squads"


def has_order_phases(book: Rulebook) -> bool:
    """Whether its turn may be played in phases for Overwatch and the other orders."""
    return bool(book.behaviours.overwatch) and book.turn.order == "alternate" and not book.turn.phases


def played_by(scenario: Scenario, book: Rulebook) -> Scenario:
    """With the ruleset that the rulebook's turn calls for."""
    return scenario if scenario.ruleset == book.ruleset else scenario.but(ruleset=book.ruleset)


def rulebook_warnings(scenario: Scenario, book: Rulebook, forces: Iterable[Force] = ()) -> list[str]:
    """What to tell the players before such a game, besides the `ignored_rules` of the scenario as written."""
    ignored = [each for each in ignored_rules(played_by(scenario, book)) if scenario.ruleset != book.ruleset]
    return [*ignored, *mismatches(scenario, book, forces)]


def _counted(clause: Counted) -> str:
    return clause.what if isinstance(clause, Condition) else getattr(clause, "each", None) or ""


def _counting_clauses(scenario: Scenario) -> Iterator[Counted]:
    yield from (*scenario.endings, *scenario.scoring)
    for entries in (scenario.endings, scenario.scoring, scenario.victory, scenario.triggers):
        yield from (condition for entry in entries for condition in entry.given)
