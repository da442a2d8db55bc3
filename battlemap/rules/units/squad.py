"""A unit on the table: who is in it, whether it holds together, and what state it is in."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

from battlemap.geometry.plane import Point
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.table.conditions import is_engaged
from battlemap.rules.table.units import unit_key

VEHICLE = "vehicle"
FALLING_BACK = "falling-back"

Squad = Sequence[Model]


def squad_of(state: State, model: Model) -> list[Model]:
    """The model as given, which may be a copy somewhere else, and then the rest of it on the table."""
    if not model.unit:
        return [model]
    if (key := ("unit", model.side, model.unit)) not in state.things_memo:
        state.things_memo[key] = [mate for mate in state.troops(model.side) if mate.unit == model.unit]
    return [model, *(mate for mate in state.things_memo[key] if mate.id != model.id)]


def squad_now(state: State, keys: Iterable[str]) -> list[Model]:
    """Those of the models that are still on the table."""
    return [model for model in map(state.things.get, keys) if isinstance(model, Model)]


def ids_of(squad: Squad) -> list[str]:
    return [model.id for model in squad]


def name_of(squad: Squad) -> str:
    """Such as: First Squad (blue)."""
    return f"{squad[0].unit} ({squad[0].side})" if squad[0].unit else squad[0].title


def middle_of(squad: Squad) -> Point:
    return sum(m.at[0] for m in squad) / len(squad), sum(m.at[1] for m in squad) / len(squad)


def midmost(squad: Squad) -> Model:
    middle = middle_of(squad)
    return min(squad, key=lambda model: math.dist(model.at, middle))


def is_locked(state: State, squad: Squad) -> bool:
    """In close combat, as the whole unit is if any of it is."""
    return any(is_engaged(state, model) for model in squad)


def is_falling_back(squad: Squad) -> bool:
    return any(FALLING_BACK in model.marks for model in squad)


def mark_squad(game: Game, squad: Squad, mark: str, is_on: bool = True, text: str = "") -> None:
    for model in squad:
        game.mark(model, mark, is_on)
    if text:
        game.note(text, side=squad[0].side, actor=unit_key(squad[0]))


def note_squad(game: Game, changes: dict[str, dict[str, Any]]) -> None:
    """Updates what each of those models has done this turn, by its id."""
    clock = game.state.clock
    done = {key: clock.activation(key).but(**own) for key, own in changes.items() if key in clock.activations}
    if done:
        game.set_clock(activations={k: each.model_dump(exclude_defaults=True) for k, each in done.items()})


def roll_by(model: Model, roll: str, text: str) -> Purpose:
    """One of its unit's rolls."""
    return Purpose(roll, text, model.side, unit_key(model))
