"""Units that come on from off the map, as the start of their move."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import shapely

from battlemap.geometry.hexes import Hex, hex_distance
from battlemap.model.game.facts import Fact
from battlemap.model.game.questions import Question, Reply
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.hexmap import hex_name
from battlemap.rules.engine.dispatch import all_answers
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.engine.tasks import task
from battlemap.rules.play.entry_schedule import entries_of
from battlemap.rules.rulesets.hexes.board import HexPath, board_of
from battlemap.rules.rulesets.hexes.chart import HexRule
from battlemap.rules.rulesets.hexes.movement import (
    enemy_hexes,
    follow,
    full_move,
    hex_for,
    objection_to_spending,
    points_left,
    require_vacancy,
    spell_points,
    way_through,
    ways_from,
)
from battlemap.rules.table.map_features import edges_in

ENTERED_IN = Fact[int | None]("entered", None)
"""By model: the turn in which it came on from off the map."""
EXPECTED = "expected"
"""Marks a unit in reserve that some rule will bring on, and that cannot be requested."""


@dataclass(frozen=True)
class DueUnit:
    model: Model
    gates: tuple[Hex, ...]
    """The hexes that it may come on in."""
    is_optional: bool = False


class EntryRule(HexRule):
    """A rule that lets units come on."""

    def arrivals(self, state: State) -> Iterable[DueUnit]:
        return ()


def gates_named(state: State, names: Sequence[str]) -> tuple[Hex, ...]:
    """By kinds of named hex, or ids of edges."""
    board, edges = board_of(state), [edge for edge in edges_in(state) if edge.id in names]
    named = (place.hex for place in board.map.places(*names) if place.hex in board.costs)
    return (*named, *(of for edge in edges for of in board.beside(edge)))


def _due(state: State) -> Iterator[DueUnit]:
    for side in state.scene.sides:
        for step, models in entries_of(state, side):
            if step.turn <= state.clock.turn:
                yield from (DueUnit(model, gates_named(state, step.into)) for model in models)
    yield from all_answers(EntryRule.arrivals, state)


def arrivals_in(state: State) -> dict[str, DueUnit]:
    """Those that may come on this turn, by id."""
    return {arrival.model.id: arrival for arrival in _due(state)} if state.clock.stage == "play" else {}


def starts_of(state: State, model: Model) -> dict[Hex, float]:
    """Where its move may start, and what it costs to be there. Aliens in a gate shift it along the edge."""
    board = board_of(state)
    if model.state == "table":
        return {board.hex_of(model): 0.0}
    arrival, held = arrivals_in(state).get(model.id), enemy_hexes(state, model)
    if arrival is None or not arrival.gates:
        return {}
    gates = [of for of in arrival.gates if of not in held]
    if not gates:
        rim = [of for of in board.costs if len(board.map.neighbours(of)) < 6 and of not in held]
        apart = {of: min(hex_distance(of, gate) for gate in arrival.gates) for of in rim}
        gates = [of for of in rim if apart[of] == min(apart.values())]
    return {of: board.costs[of] for of in gates}


def reachable(state: State, model: Model) -> dict[Hex, HexPath]:
    """Where it could still stop this turn, the nearest first. It may be off the map and due to come on."""
    ways = ways_from(state, model, starts_of(state, model), points_left(state, model))
    return {of: way for of, way in ways.items() if way.cost}


def path_to(state: State, model: Model, to: Hex, via: Sequence[Hex] = ()) -> HexPath | None:
    """The cheapest way, even if it cannot afford it or stop there."""
    return way_through(state, model, starts_of(state, model), [*via, to])


def _come_on(game: Game, model: Model, way: HexPath) -> None:
    board, first = board_of(game.state), way.hexes[0]
    text, detail = f"{model.title} comes on at {hex_name(first)}", f"for {spell_points(board.costs[first])}"
    game.change(model, text, detail, state="table", at=board.map.centre(first))
    game.mark(model, EXPECTED, False)
    game.remember(ENTERED_IN.of(model.id), game.turn)
    if len(way.hexes) > 1:
        follow(game, model, HexPath(way.hexes, way.cost - board.costs[first]))
    game.set_clock(acting=[model.id], activations={model.id: {"moved": way.cost}})


def march_on(game: Game, model: Model, stops: Sequence[Hex]) -> None:
    """Comes on and moves, in one go."""
    question = game.state.question
    if model.id not in arrivals_in(game.state) or not question or question.kind != "activate":
        raise Refusal(f"{model.title} is not on the map, and cannot come on now")
    require_vacancy(game.state, model, stops[-1])
    way = path_to(game.state, model, stops[-1], stops[:-1])
    if way is None:
        raise Refusal(f"{model.title} has no way to get there")
    if reason := objection_to_spending(game.state, model, way.cost):
        game.object(reason)
    _come_on(game, model, way)


def _asked_way(game: Game, model: Model, ways: Mapping[Hex, HexPath]) -> HexPath:
    gates, hexmap = [of for of, way in ways.items() if len(way.hexes) == 1], board_of(game.state).map
    if len(gates) < 2:
        return next(iter(ways.values()))
    lit = shapely.union_all([shapely.Polygon(hexmap.corners(of)).buffer(0.01, 1) for of in gates])
    outline = lit if isinstance(lit, shapely.Polygon) else lit.convex_hull
    names = ", ".join(map(hex_name, sorted(gates, key=lambda of: of[::-1])))
    question = Question(
        kind="place",
        who=model.side,
        what=f"Where does {model.title} come on?",
        detail=f"In any of {names}. It pays to enter the hex, and may move on.",
        about=(model.id,),
        area=tuple(map(tuple, shapely.get_coordinates(outline).round(3).tolist())),
    )
    reply = game.ask(
        question, lambda reply: "" if _hex_in(game.state, reply) in gates else "It cannot come on there"
    )
    chosen = gates[0] if reply.is_left_to_referee else _hex_in(game.state, reply)
    require_vacancy(game.state, model, chosen)
    if chosen not in board_of(game.state).costs:
        raise Refusal(f"{hex_name(chosen)} cannot be entered")
    return HexPath((chosen,), board_of(game.state).costs[chosen])


def _hex_in(state: State, reply: Reply) -> Hex:
    if reply.at is None:
        raise Refusal("Say where on the map")
    return hex_for(state, reply.at)


@task("enter_map")
def enter_map(game: Game, key: str, may_ask: bool) -> None:
    """No further than it must, so that it can go on from there."""
    arrival = arrivals_in(game.state).get(key)
    if arrival is None:
        return
    model = arrival.model
    ways = ways_from(game.state, model, starts_of(game.state, model), full_move(game.state, model))
    if ways:
        _come_on(game, model, _asked_way(game, model, ways) if may_ask else next(iter(ways.values())))
    else:
        game.note(
            f"{model.title} is held up off the map",
            "It has no free hex to come on to",
            model.side,
            actor=model.id,
        )
