"""An objective is occupied, unoccupied or contested, according to the models at it."""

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
from battlemap.rules.scoring.goal_values import turns_left
from battlemap.rules.scoring.objectives import (
    CONTESTED,
    UNOCCUPIED,
    ground_of,
    held_by,
    is_destroyed,
    troops_at,
)

HELD = Fact[str]("held", UNOCCUPIED)
"""By objective: what the log last said of it."""


def holder(state: State, objective: Marker) -> str:
    """The side that occupies it, or else `unoccupied` or `contested`."""
    return held_by(state, troops_at(state, objective))


def _in_words(held: str) -> str:
    return held if held in (UNOCCUPIED, CONTESTED) else f"occupied by {held}"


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
                game.note(
                    f"{objective.title} is {_in_words(held)}", side=side, target=objective.id, tag=Tag.HOLDING
                )

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        """An objective is worth what it would score, and as much again if the enemy must be kept from it."""
        lines = state.scene.terms.scoring if state.scene.terms else ()
        worth = sum(
            (line.points or 0) * (turns_left(state) if line.every_turn else 1)
            for line in lines
            for what, clause in [(line.each, line), *((given.what, given) for given in line.given)]
            if what == self.marker and "occupied" in clause.state
        )
        for objective in self._objectives(state):
            is_wanted = holder(state, objective) not in (side, UNOCCUPIED)
            place = ground_of(state, objective)
            yield Goal(f"hold {objective.title}", place, worth, takers=1 + is_wanted, is_held=True)

    def badge(self, state: State, token: Model | Marker) -> str:
        if isinstance(token, Marker) and state.clock.turn and token in self._objectives(state):
            return _in_words(holder(state, token))
        return ""
