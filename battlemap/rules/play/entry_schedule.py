"""Who is waiting to come on by an `enter` step of set-up, and when."""

from collections.abc import Iterator, Sequence

from battlemap.model.frozen import Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.scenarios.preparation import Step
from battlemap.rules.engine.ruleset import ruleset_in

ENTERING = Fact[Sequence[int]]("entering", ())
"""By side: its `enter` steps, by their places in the settled scenario's `setup`."""


def entries_of(state: State, side: Side) -> Iterator[tuple[Step, list[Model]]]:
    """Each of the side's steps, with the models that have still to come on by it.

    A ruleset that `enters_its_own_way` reads this and places them itself.
    """
    indexes, terms = state.fact(ENTERING.of(side)), state.scene.terms
    if not (indexes and terms):
        return
    steps = sorted((terms.setup[index] for index in indexes), key=lambda step: not step.group)
    waiting = [model for model in state.force(side) if model.state == "reserve"]
    for step in steps:
        yield step, [model for model in waiting if not step.group or step.group in model.traits]
        waiting = [model for model in waiting if step.group and step.group not in model.traits]


def due(state: State, side: Side) -> list[tuple[Step, Model]]:
    """Those that the referee brings on this turn, a unit at a time, as the side activates them."""
    if state.clock.stage != "play" or not state.fact(ENTERING.of(side)):
        return []
    if ruleset_in(state).enters_its_own_way:
        return []
    steps = ((step, models) for step, models in entries_of(state, side) if step.turn <= state.clock.turn)
    return [(step, model) for step, models in steps for model in models]
