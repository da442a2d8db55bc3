"""A drag that is a move in a game, and so decides which attacks could follow it."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from battlemap.app.game.game_view import GameView
from battlemap.app.tools.drags import Drag
from battlemap.geometry.plane import EPSILON
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.combat.budget import budget_of
from battlemap.rules.combat.charging import charge
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.play.activation import inches_left, objection_to_moving
from battlemap.rules.play.attacks import strikes_of


class MoveDrag(Drag):
    view: GameView

    @abstractmethod
    def outcome(self) -> State | None:
        """The game after the move. None if the move would be refused, or no attack could follow it."""

    def _can_rush(self, model: Model) -> bool:
        """Whether it has a way to go farther than one plain move."""
        state = self.view.state
        is_farther = inches_left(state, model, True) > inches_left(state, model) + EPSILON
        is_rushing = state.clock.activation(model.id).rushed
        return (is_farther or is_rushing) and not objection_to_moving(state, model, model, 0, is_rush=True)

    def _rush_word(self, model: Model) -> str:
        """What the rulebook calls it, if this model has just one way to."""
        state = self.view.state
        if (book := state.scene.rulebook) is None:
            return "rush"
        rushes = [*filter(budget_of(state, model).has, book.walks)][1:]
        return "rush" if rushes[1:] else rushes[0].title.lower() if rushes else "more than one move"

    def _charges(self, model: Model, enemy: Model) -> list[Strike]:
        """The attacks that would take it into contact, with any that the referee objects to last."""
        strikes = strikes_of(self.view.state, model, enemy.id) if self.view.is_aiming else []
        return [strike for strike in strikes if strike.task is charge]

    def _spell_charge(self, strike: Strike) -> str:
        """With its working."""
        if strike.objection:
            return f"{strike.objection}."
        working = strike.working if self.view.state.clock.quick_rules else ()
        return "\n".join(["Let go to charge.", *working])

    def _after(self, costs: Mapping[str, float], is_rush: bool = False) -> State:
        """With the dragged things in their places, and those models having spent so much of their move."""
        state = self.view.state
        activations = dict(state.clock.activations)
        for key, cost in costs.items():
            activations[key] = ruleset_in(state).after_going(
                state, cast(Model, state.things[key]), cost, is_rush
            )
        things = {**state.things, **{thing.id: thing for thing in self.things}}
        return replace(
            state, things=things, clock=state.clock.model_copy(update={"activations": activations})
        )
