"""The moves that a unit may make, for the list of legal actions."""

from collections.abc import Iterator
from random import Random

from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.play.moving import Move
from battlemap.rules.rulesets.hexes.arrivals import reachable
from battlemap.rules.rulesets.hexes.board import board_of


def moves_to_hexes(state: State, model: Model, luck: Random) -> Iterator[Move]:
    ends = list(reachable(state, model))
    luck.shuffle(ends)
    yield from (Move(model.id, board_of(state).map.centre(end)) for end in ends)
