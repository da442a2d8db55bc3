"""What an attack did in a fleet action, in the few words that go over a hull."""

from collections.abc import Iterator

from battlemap.model.state import State
from battlemap.model.things import Marker, Model
from battlemap.rules.fleet.boarding import PRIZE, marines_of
from battlemap.rules.fleet.waters import element_in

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
