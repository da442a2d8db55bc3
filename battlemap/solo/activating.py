"""Which models the computer activates, and how it lets a go pass, in any ruleset."""

from collections.abc import Iterator

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.answer_commands import Answer
from battlemap.rules.play.activation import Forgo, acting, is_ready
from battlemap.rules.play.legal_actions import able_models
from battlemap.solo.player import Decision


def is_shaken(model: Model) -> bool:
    return "shocked" in model.marks or "panicked" in model.marks


def able_to_act(view: State, side: Side) -> list[Model]:
    """By own rules the referee would let a shaken model act, but the computer does not try."""
    return [model for model in able_models(view, side) if not is_shaken(model)]


def stepping_aside(view: State, side: Side) -> Iterator[Decision]:
    """Ends an activation, or uses one up: to pass would risk a game that never moves on."""
    if acting(view):
        yield Decision(Answer("done"))
        return
    for model in view.troops(side):
        if is_ready(view, model):
            yield Decision(Forgo(model.id))
    yield Decision(Answer("bring-on"))
