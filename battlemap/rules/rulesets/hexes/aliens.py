"""What an alien does when a card tells it to advance, fire, blink or multiply."""

from collections.abc import Sequence

from battlemap.geometry.hexes import Hex, hex_distance
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.shuffling import shuffled
from battlemap.rules.play.attacks import strikes_of
from battlemap.rules.rulesets.hexes.board import HexPath, board_of
from battlemap.rules.rulesets.hexes.counters import is_a
from battlemap.rules.rulesets.hexes.deploying import put_in
from battlemap.rules.rulesets.hexes.movement import follow, full_move, ways_from

BLINK_RANGE = 2
"""A blink ends this many hexes from a Marine."""


def members(state: State, side: Side, kinds: Sequence[str], where: str = "table") -> list[Model]:
    return [
        model for model in state.force(side) if model.state == where and (not kinds or is_a(model, *kinds))
    ]


def advance(game: Game, alien: Model, objectives: frozenset[Hex]) -> None:
    """Into an objective; or as little as gives it a shot; or else towards a Marine or an objective."""
    state, board = game.state, board_of(game.state)
    marines = frozenset(map(board.hex_of, state.enemies_of(alien)))
    if not marines | objectives:
        return
    ways = ways_from(state, alien, {board.hex_of(alien): 0.0}, full_move(state, alien))
    far = board.costs_to(marines | objectives)

    def drawback(of: Hex) -> tuple[float, ...]:
        has_shot = not marines.isdisjoint(board.in_sight(of, int(alien.reach)))
        still_to_go = 0 if has_shot or of in objectives else far.get(of, 999)
        return of not in objectives, not has_shot, still_to_go, ways[of].cost, of not in board.cover

    if ways and (way := ways[min(ways, key=drawback)]).cost:
        follow(game, alien, way, "advances")


def fire(game: Game, alien: Model, prey: Sequence[str]) -> None:
    """At its prey if it can; otherwise at the nearest Marine, and of those the worst hurt."""
    board = board_of(game.state)

    def order(key: str) -> tuple[float, ...]:
        target = game.model(key)
        apart = hex_distance(board.hex_of(alien), board.hex_of(target))
        return not is_a(target, *prey), apart, -target.damage, target.number

    if strikes := [strike for strike in strikes_of(game.state, alien) if not strike.objection]:
        strike = min(strikes, key=lambda strike: order(strike.target))
        game.later(strike.task, alien.id, strike.target, strike.how)


def blink(game: Game, alien: Model) -> None:
    """To a random empty hex that is just so far from the nearest Marine, and in its sight."""
    board = board_of(game.state)
    marines = [board.hex_of(model) for model in game.state.enemies_of(alien)]
    watched = {of for marine in marines for of in board.in_sight(marine, BLINK_RANGE)}
    hexes = [
        of
        for of in board.empty(game.state)
        if of in watched and min(hex_distance(of, marine) for marine in marines) == BLINK_RANGE
    ]
    if hexes:
        end = shuffled(game, hexes, f"blink/{alien.id}")[0]
        follow(game, alien, HexPath((board.hex_of(alien), end), 0), "blinks")


def multiply(game: Game, side: Side, kinds: Sequence[str], count: int) -> None:
    """Random counters of those kinds leave the pool, each for the empty hex nearest a random start hex."""
    board = board_of(game.state)
    nests = [place.hex for place in board.map.places("start") if place.side in (None, side)]
    nests = nests or [board.hex_of(model) for model in game.state.troops(side)]
    pool = shuffled(game, members(game.state, side, kinds, "reserve"), f"pool/{len(game.state.things)}")
    if len(pool) < count:
        game.note("The aliens are running short", f"Their pool has {len(pool)} such left", side)
    for alien in pool[:count]:
        if nests and (empty := board.empty(game.state)):
            nest = shuffled(game, nests, f"nest/{alien.id}")[0]
            apart = {of: hex_distance(of, nest) for of in empty}
            put_in(game, alien, min(apart, key=apart.__getitem__), "appears in")
