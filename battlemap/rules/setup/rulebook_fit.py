"""Where a rulebook, a scenario and the forces do not meet. The players are told before they play."""

from collections.abc import Iterable

from battlemap.model.english import joined
from battlemap.model.forces.force import Force
from battlemap.model.rulebooks.profiles import unread_stats
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.triggers import results_in
from battlemap.rules.engine.base_rule import StandIn
from battlemap.rules.engine.registry import SPECIAL_RULES

MOST_LISTED = 8

_LACKS: dict[StandIn, tuple[str, str]] = {
    "command": ("a Command check", "whether each is passed"),
    "strength": ("a model’s Strength", "whether a model is strong enough"),
    "hit": ("a hit of some Strength", "what each does"),
    "wound": ("the wounds of a scenario’s own people and vehicles", "what an attack does to them"),
}


def mismatches(scenario: Scenario, book: Rulebook, forces: Iterable[Force]) -> list[str]:
    kinds = [(entry.name, kind) for entry in scenario.rules if (kind := SPECIAL_RULES.get(entry.rule))]
    found = []
    for key, (what, asked) in _LACKS.items():
        names = [*{f"“{name}”": 0 for name, kind in kinds if key in kind.asks_for}]
        hitting = (t for t in scenario.triggers if any(r.do == key for r in results_in(t.then)))
        names += [f"“{trigger.name}”" for trigger in hitting if key == "hit"]
        if names and getattr(book.stand_ins, key) is None:
            found.append(
                f"{book.name} has no stand-in for {what} (“{key}”, under stand_ins), which {joined(names)} "
                f"will ask for. You will be asked {asked}."
            )
    return [*dict.fromkeys(found), *unread_in(forces, book)]


def unread_in(forces: Iterable[Force], book: Rulebook) -> list[str]:
    """A sentence for each force with stats that the rulebook does not read."""
    found = []
    for force in forces:
        if unread := [*unread_stats(force, book)][:MOST_LISTED]:
            found.append(f"{book.name} has no use for {joined(unread, 'or')} in {force.name or 'a force'}.")
    return [*dict.fromkeys(found)]
