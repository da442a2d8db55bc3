"""A drag that is a move in a game, and so decides which attacks could follow it."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace

from battlemap.app.game.game_view import GameView
from battlemap.app.tools.drags import Drag
from battlemap.model.game.state import State


class MoveDrag(Drag):
    view: GameView

    @abstractmethod
    def outcome(self) -> State | None:
        """The game after the move. None if the move would be refused, or no attack could follow it."""

    def _after(self, costs: Mapping[str, float], is_rush: bool = False) -> State:
        """With the dragged things in their places, and those models having spent so much of their move."""
        state = self.view.state
        activations = dict(state.clock.activations)
        for key, cost in costs.items():
            done = state.clock.activation(key)
            activations[key] = done.but(moved=done.moved + cost, rushed=done.rushed or is_rush)
        things = {**state.things, **{thing.id: thing for thing in self.things}}
        return replace(
            state, things=things, clock=state.clock.model_copy(update={"activations": activations})
        )
