"""Requested reinforcements march on from off the map, as the column's groups do.

`into` names the hexes or edges.
"""

from collections.abc import Iterable

from battlemap.model.frozen import Id, Several
from battlemap.model.game.state import State
from battlemap.rules.engine.game import Game
from battlemap.rules.rulesets.hexes.arrivals import EXPECTED, DueUnit, gates_named
from battlemap.rules.rulesets.hexes.counters import marines_in
from battlemap.rules.rulesets.hexes.reinforcement_requests import Requests


class RoadColumn(Requests):
    into: Several[Id] = ("entry",)
    """Kinds of named hex, or edges."""

    def send(self, game: Game, key: str) -> None:
        model = game.token(key)
        game.mark(model, EXPECTED, text=f"{model.title} is sent, and comes on this turn")

    def arrivals(self, state: State) -> Iterable[DueUnit]:
        for model in state.force(marines_in(state)):
            if model.state == "reserve" and EXPECTED in model.marks:
                yield DueUnit(model, gates_named(state, self.into))
