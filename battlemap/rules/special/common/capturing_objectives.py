"""An objective is occupied, unoccupied or contested, according to the models at it.

`adjacent` lists pairs of neighbours, counted from 1. The adjacent states are for a side that occupies one of
a pair.
"""

from collections.abc import Iterable
from typing import ClassVar

from battlemap.model.frozen import Several, Side
from battlemap.model.game.events import Tag
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.clauses import Count
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.setting_types import MarkerKind
from battlemap.rules.scoring.goal_values import worth_of_holding
from battlemap.rules.scoring.held_ground import marker_ground
from battlemap.rules.scoring.objectives import CONTESTED, UNOCCUPIED, is_destroyed

HELD = Fact[str]("held", UNOCCUPIED)
"""By objective: what the log last said of it."""


def holder(state: State, objective: Marker) -> str:
    """The side that occupies it, or else `unoccupied` or `contested`."""
    return marker_ground(state, objective).holder


def _in_words(state: State, objective: Marker) -> str:
    ground = marker_ground(state, objective)
    if ground.holder in (UNOCCUPIED, CONTESTED):
        return ground.holder
    return f"{'held' if ground.holding else 'occupied'} by {ground.holder}"


class CapturingObjectives(Rule):
    marker: MarkerKind = "objective"
    adjacent: Several[tuple[Count, Count]] = ()
    """Pairs of objectives, counted from 1 in the order of the map."""

    states: ClassVar = ("occupied", UNOCCUPIED, CONTESTED, "adjacent-unoccupied", "adjacent-contested")

    def _objectives(self, state: State) -> list[Marker]:
        return [marker for marker in state.markers(self.marker) if not is_destroyed(marker)]

    def _neighbours(self, state: State, objective: Marker) -> list[Marker]:
        numbered = dict(enumerate(state.markers(self.marker, anywhere=True), 1))
        pairs = [(numbered.get(one), numbered.get(other)) for one, other in self.adjacent]
        return [each for each in self._objectives(state) if {(each, objective), (objective, each)} & {*pairs}]

    def states_of(self, state: State, token: Model | Marker, side: Side) -> Iterable[str]:
        if not isinstance(token, Marker) or token not in self._objectives(state):
            return
        held = holder(state, token)
        if held == side:
            yield "occupied"
        elif held in (UNOCCUPIED, CONTESTED):
            yield held
            if any(holder(state, neighbour) == side for neighbour in self._neighbours(state, token)):
                yield f"adjacent-{held}"

    def changed(self, game: Game) -> None:
        for objective in self._objectives(game.state):
            held, fact = holder(game.state, objective), HELD.of(objective.id)
            if held != game.state.fact(fact):
                game.remember(fact, held)
                side = next((side for side in game.state.scene.sides if side == held), None)
                text = f"{objective.title} is {_in_words(game.state, objective)}"
                count = marker_ground(game.state, objective).count
                game.note(text, count, side, target=objective.id, tag=Tag.HOLDING)

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        for objective in self._objectives(state):
            ground = marker_ground(state, objective)
            yield ground.goal(side, worth_of_holding(state, ground.names, side, ground.holder))

    def badge(self, state: State, token: Model | Marker) -> str:
        if isinstance(token, Marker) and state.clock.turn and token in self._objectives(state):
            told = (_in_words(state, token), marker_ground(state, token).count)
            return ", ".join(filter(None, told))
        return ""
