"""A side needs just one of its big ships to leave by its exit. This marks them, for a verdict to judge."""

from collections.abc import Iterable
from typing import ClassVar

from battlemap.geometry.ranges import distance
from battlemap.model.frozen import Id, Several, Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import spell_length
from battlemap.rules.engine.rule import Rule
from battlemap.rules.table.map_features import exit_line

WORTH = 500.0
"""To the computer, of each that might yet escape. No verdict shows that until it has."""


class Breakout(Rule):
    traits: Several[Id] = ("large", "massive")

    is_for_one_side: ClassVar[bool] = True

    def _is_runner(self, state: State, token: Model | Marker) -> bool:
        is_afloat = token.state == "table" and token.side in self.sides(state)
        return is_afloat and isinstance(token, Model) and any(trait in token.traits for trait in self.traits)

    def _runners(self, state: State, side: Side) -> list[Model]:
        return [model for model in state.troops(side) if self._is_runner(state, model)]

    def bounty(self, state: State, token: Model | Marker, side: Side) -> float:
        return (WORTH if token.side != side else -WORTH) * self._is_runner(state, token)

    def badge(self, state: State, token: Model | Marker) -> str:
        return "breaking out" if self._is_runner(state, token) else ""

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        way_out = exit_line(state, side)
        if not way_out.is_empty and (runners := self._runners(state, side)):
            nearest = min(distance(model.figure, way_out) for model in runners)
            yield f"{spell_length(nearest)} from breaking out"
