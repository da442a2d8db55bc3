"""Moving from hex to hex, and off the map."""

from collections.abc import Iterator, Mapping, Sequence

from battlemap.geometry.hexes import Hex
from battlemap.geometry.plane import Point
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.hexmap import hex_name
from battlemap.model.lengths import LONGEST
from battlemap.model.table import EDGES, Edge
from battlemap.rules.engine.attempts import Moving
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.turn import objection_to, speed_of
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import task
from battlemap.rules.play.activation import activate, finish_activation, note_activation
from battlemap.rules.play.turns import end_game
from battlemap.rules.rulesets.hexes.board import HexPath, board_of
from battlemap.rules.rulesets.hexes.counters import readiness, unless_active
from battlemap.rules.scoring.score import ending_met
from battlemap.rules.table.map_features import exits_of

SLACK = 1e-9


def spell_points(points: float) -> str:
    """Such as 2½ MP."""
    whole, part = divmod(points, 1)
    return f"{whole:g}".lstrip("0") + "½ MP" if part == 0.5 else f"{points:g} MP"


def full_move(state: State, model: Model) -> float:
    return speed_of(state, model) * {"active": 1, "stunned": 0.5}.get(readiness(state, model), 0)


def points_left(state: State, model: Model) -> float:
    """A unit that has fired has only half a move."""
    if state.clock.has_finished(model.id):
        return 0.0
    done = state.clock.activation(model.id)
    return max(0.0, full_move(state, model) / (2 if done.has_acted else 1) - done.moved)


def enemy_hexes(state: State, model: Model) -> set[Hex]:
    return set(map(board_of(state).hex_of, state.enemies_of(model)))


def ways_from(state: State, model: Model, starts: Mapping[Hex, float], most: float) -> dict[Hex, HexPath]:
    """To the hexes that it could stop in, the nearest first. Friends let it through."""
    board = board_of(state)
    taken = {of for of, other in board.occupants(state).items() if other.id != model.id}
    ways = board.ways(starts, enemy_hexes(state, model), most)
    return {of: way for of, way in ways.items() if of not in taken}


def hex_for(state: State, at: Sequence[float]) -> Hex:
    is_sane = abs(at[0]) <= LONGEST and abs(at[1]) <= LONGEST
    found = board_of(state).map.hex_at((at[0], at[1])) if is_sane else None
    if found is None:
        raise Refusal("That is off the map")
    return found


def way_through(
    state: State, model: Model, starts: Mapping[Hex, float], stops: Sequence[Hex]
) -> HexPath | None:
    """The cheapest that calls at each stop in turn, however dear."""
    board, barred, hexes, cost = board_of(state), enemy_hexes(state, model), list[Hex](), 0.0
    for stop in stops:
        leg = board.ways(starts, barred, until=stop).get(stop)
        if leg is None:
            return None
        hexes, cost, starts = [*hexes[:-1], *leg.hexes], leg.cost, {stop: leg.cost}
    return HexPath(tuple(hexes), cost)


def objection_to_spending(state: State, model: Model, cost: float) -> str:
    left = points_left(state, model)
    if cost <= left + SLACK:
        return ""
    if not full_move(state, model):
        return unless_active(state, model) or f"{model.title} cannot move"
    why = ", since it has fired" if state.clock.activation(model.id).has_acted else ""
    why = why or (", since it is Stunned" if readiness(state, model) == "stunned" else "")
    return f"That costs {spell_points(cost)}, and {model.title} has {spell_points(left)}{why}"


def require_vacancy(state: State, model: Model, of: Hex) -> None:
    other = board_of(state).occupants(state).get(of)
    if other and other.id != model.id:
        raise Refusal(f"A hex holds one unit, and {other.title} is in {hex_name(of)}")


def follow(game: Game, model: Model, way: HexPath, verb: str = "moves") -> list[Point]:
    path = [board_of(game.state).map.centre(of) for of in way.hexes]
    text = f"{model.title} {verb} to {hex_name(way.hexes[-1])}"
    detail = f"from {hex_name(way.hexes[0])}" + (f", for {spell_points(way.cost)}" if way.cost else "")
    game.shift(model, path, None, text, detail)
    return path


def march(game: Game, model: Model, stops: Sequence[Hex], *, is_free: bool = False) -> None:
    """`is_free` is for a counter that the players move by hand, as a card tells them to."""
    board = board_of(game.state)
    start, end = board.hex_of(model), stops[-1]
    if start == end:
        raise Refusal(f"{model.title} is already in {hex_name(end)}")
    require_vacancy(game.state, model, end)
    if is_free:
        follow(game, model, HexPath((start, end), 0), "is moved")
        return
    activate(game, model)
    way = way_through(game.state, model, {start: 0}, stops)
    if way is None:
        is_open = end in board.costs
        game.object(
            f"{model.title} has no way to get there"
            if is_open
            else f"{hex_name(end)} is {board.map.terrain(end)}, which cannot be entered"
        )
        way = HexPath((start, end), 0)
    there = model.but(at=board.map.centre(end))
    barred = objection_to(game.state, Moving(model, there))
    if reason := barred or objection_to_spending(game.state, model, way.cost):
        game.object(reason)
    note_activation(game, model, moved=game.state.clock.activation(model.id).moved + way.cost)
    game.tell_rules(Rule.moved, model.id, follow(game, model, way))


def exit_hexes(state: State, side: Side) -> dict[Hex, Edge]:
    """Those from which the side may leave, each with its edge."""
    board = board_of(state)
    found: dict[Hex, Edge] = {}
    for stretch in exits_of(state, side):
        found |= dict.fromkeys(board.beside(stretch), stretch.edge)
    marked = {place.hex for place in board.map.places("exit") if place.side in (None, side)}
    rim = {of: edge for edge in EDGES for of in board.map.edge(edge) if of in marked and of in board.costs}
    return rim | found


def exits_for(state: State, model: Model) -> Iterator[Offer]:
    board = board_of(state)
    if edge := exit_hexes(state, model.side).get(here := board.hex_of(model)):
        cost = board.costs[here]
        label = f"Leave by the {edge} edge ({spell_points(cost)})"
        yield Offer(label, leave_map, objection=objection_to_spending(state, model, cost))


@task("leave_map")
def leave_map(game: Game, key: str) -> None:
    model, board = game.model(key), board_of(game.state)
    here = board.hex_of(model)
    detail = f"from {hex_name(here)}, for {spell_points(board.costs[here])}"
    game.change(model, f"{model.title} leaves the map", detail, state="exited")
    finish_activation(game)
    end_at_once(game)


def end_at_once(game: Game) -> None:
    """For an instant victory, which does not wait for the aliens' card."""
    if reason := ending_met(game.state):
        end_game(game, reason)
