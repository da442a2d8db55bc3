"""The routes open to a model, round terrain and enemy bases."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from battlemap.geometry.bases import Figure
from battlemap.geometry.steps import Steps, finished
from battlemap.model.battlefield import Battlefield
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_length

if TYPE_CHECKING:
    from battlemap.geometry.paths.dragged import DraggedMoves
    from battlemap.geometry.paths.moves import Route


@lru_cache(maxsize=8)
def _moves(field: Battlefield, mover: Figure, enemies: tuple[Figure, ...]) -> "DraggedMoves":
    return field.ground.moves_from(mover, enemies)


def in_the_way_of(state: State, model: Model) -> tuple[Figure, ...]:
    others = (other for other in state.models if other.id != model.id)
    return tuple(other.figure for other in others if other.side != model.side or other.from_scenario)


def moves_of(state: State, model: Model, start: Figure | None = None) -> "DraggedMoves":
    """Every move open to the model, round terrain, vehicles and enemy bases. Friends let it through."""
    key = "in the way of", model.id, model.side
    if key not in state.memo:
        state.memo[key] = in_the_way_of(state, model)
    return _moves(state.scene.field, start or model.figure, state.memo[key])


def route_through(state: State, model: Model, stops: Sequence[Figure]) -> "Route | None":
    """The cheapest route that calls at each stop in turn."""
    return finished(routing_through(state, model, stops))


def routing_through(
    state: State, model: Model, stops: Sequence[Figure], *, in_passing: bool = False
) -> "Steps[Route | None]":
    """One asked `in_passing` begins no wide search."""
    whole, start = None, model.figure
    for stop in stops:
        moves = moves_of(state, model, start)
        leg = yield from (moves.route_meanwhile if in_passing else moves.routing)(stop.at, stop.level)
        if leg is None:
            return None
        if whole:
            totals = {
                name: getattr(whole, name) + getattr(leg, name) for name in ("length", "cost", "climbed")
            }
            leg = replace(leg, points=whole.points + leg.points[1:], **totals)
        whole, start = leg, stop
    return whole


def extras_of(route: "Route") -> str:
    """What makes a route cost more than its length."""
    extras = {"climbing": route.climbed, "for difficult ground": route.cost - route.length - route.climbed}
    return ", ".join(f"{spell_length(inches)} {why}" for why, inches in extras.items() if inches >= 0.05)
