"""What an attack did in a fleet action, in the few words that go over a hull."""

from collections.abc import Iterator

from battlemap.model.state import State
from battlemap.model.things import Marker, Model
from battlemap.rules.book import rules_in
from battlemap.rules.fleet.boarding import PRIZE, marines_of
from battlemap.rules.fleet.waters import element_in
from battlemap.rules.landings import ashore_fact
from battlemap.rules.special.scanning import FULL, Scanning

LOST = {"naval": "Sunk", "flyer": "Shot down"}


def fleet_changes(before: State, after: State, was: Model | Marker, now: Model | Marker) -> Iterator[str]:
    if now.state == "killed":
        yield LOST.get(element_in(after, now) if isinstance(now, Model) else "", "Destroyed")
        return
    if now.state == PRIZE:
        yield "Taken as a prize"
        return
    if now.damage > was.damage:
        yield f"−{now.damage - was.damage} HP"
    if isinstance(now, Model) and (fewer := marines_of(before, now) - marines_of(after, now)) > 0:
        yield f"−{fewer} AP"
    for rule in (rule for rule in rules_in(after) if isinstance(rule, Scanning)):
        for side in after.scene.sides:
            if (grade := rule.grade(after, side, now)) > rule.grade(before, side, now):
                yield "Full scan" if grade == FULL else "Partial scan"
    if isinstance(now, Marker) and before.facts.get(key := ashore_fact(now)) != after.facts.get(key):
        yield "Boarded"
