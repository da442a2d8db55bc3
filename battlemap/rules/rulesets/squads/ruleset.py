"""Plays a rulebook whose models act in units: they deploy and move together, and keep in coherency."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import ClassVar

from battlemap.model.english import counted
from battlemap.model.frozen import Side
from battlemap.model.game.questions import Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.scenarios.words.wording import inches
from battlemap.rules.engine import mechanics
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.ruleset import MovesByKind, Walks
from battlemap.rules.play.activation import has_active_turns, is_ready
from battlemap.rules.rulesets.skirmish.ruleset import Skirmish
from battlemap.rules.rulesets.squads.deploying import deploy_squad
from battlemap.rules.setup.deploy_step import sides_on_foot
from battlemap.rules.table.units import COHERENCY, stragglers, unit_key, units_among
from battlemap.rules.units.marching import March
from battlemap.rules.units.squad import FALLING_BACK, ids_of, name_of, squad_now

_FOR_SINGLE_MODELS = mechanics.BATCHES, mechanics.FOLLOW_ONS, mechanics.FRONT_ARCS, mechanics.SHIELDING


class Squads(Skirmish):
    honours: ClassVar = tuple(each for each in Skirmish.honours if each not in _FOR_SINGLE_MODELS)
    states: ClassVar = (FALLING_BACK,)
    deploys_its_own_way: ClassVar = True

    def set_up(self, game: Game, step: int) -> None:
        game.later(deploy_squad, step, sides_on_foot(game, game.terms.setup[step]))

    def next_go(self, state: State, usual: Question) -> Question:
        ready = units_among(model for model in state.troops(usual.who) if is_ready(state, model))
        if usual.about or not ready:
            return usual
        count = counted(len(ready), "unit")
        detail = f"Drag a unit by any of its models, or select it and give an order. {count} to act."
        return usual.but(
            detail=detail + (" Pass when your side’s turn is over." if has_active_turns(state) else "")
        )

    def some_moves(self, state: State, model: Model, luck: Random, walks: Walks) -> MovesByKind:
        return {
            kind: (March(model.id, walk.stops[-1], rush=walk.rush, course=()) for walk in each)
            for kind, each in walks.items()
        }

    def begins_action(self, game: Game, model: Model, is_first: bool) -> None:
        """By the players' own rules a side moves all its units, and then the other does."""
        super().begins_action(game, model, is_first)
        if is_first and has_active_turns(game.state):
            game.set_clock(next_side=model.side)

    def end_activation(self, game: Game, models: Sequence[Model]) -> None:
        super().end_activation(game, models)
        for squad in units_among(squad_now(game.state, ids_of(models))):
            if lost := stragglers(squad):
                why = f"{counted(len(lost), 'model')} more than {inches(COHERENCY)} from the rest"
                game.note(
                    f"{name_of(squad)} is out of coherency", why, squad[0].side, actor=unit_key(squad[0])
                )

    def initiative(self, state: State) -> Side | None:
        """Whole turns come in the same order all through the game."""
        return next(iter(state.clock.initiative), None) if has_active_turns(state) else None

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        scattered = (squad for squad in units_among(state.troops(side)) if stragglers(squad))
        return [f"Out of coherency: {squad[0].unit}" for squad in scattered]
