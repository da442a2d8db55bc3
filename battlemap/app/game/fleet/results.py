"""What an attack did in a fleet action, in the few words that go over a hull."""

from collections.abc import Iterator

from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.rulesets.fleet.boarding import PRIZE, marines_of


def fleet_changes(before: State, after: State, was: Model | Marker, now: Model | Marker) -> Iterator[str]:
    if now.state == "killed":
        yield "Destroyed"
        return
    if now.state == PRIZE:
        yield "Taken as a prize"
        return
    if now.damage > was.damage:
        yield f"−{now.damage - was.damage} HP"
    if isinstance(now, Model) and (fewer := marines_of(before, now) - marines_of(after, now)) > 0:
        yield f"−{fewer} AP"
