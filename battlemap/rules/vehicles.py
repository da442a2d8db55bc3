"""The vehicles that a scenario supplies."""

from battlemap.model.state import State
from battlemap.model.things import Model


def vehicle_in(state: State, key: str) -> Model | None:
    """On the table or off it."""
    found = state.things.get(key) or state.aside.get(key)
    return found if isinstance(found, Model) and found.from_scenario else None
