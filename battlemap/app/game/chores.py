"""What a person would have to do in a game of quick rules, but has no choice about."""

from collections.abc import Callable, Iterator

from battlemap.model.state import State
from battlemap.model.things import Model
from battlemap.rules.activation import Act, acting, has_one_ready, offers_to
from battlemap.rules.answers import Answer
from battlemap.rules.attacking import strikes_of
from battlemap.rules.referee import Command
from battlemap.rules.setup.entries import due

FOLLOW_ON = "follow-on"


def follow_ons(state: State) -> Iterator[Act]:
    """Those that the acting models may try for now."""
    for model in acting(state):
        if any(offer.action == FOLLOW_ON and not offer.objection for offer in offers_to(state, model)):
            yield Act(model.id, FOLLOW_ON)


def _can_act(state: State, model: Model) -> bool:
    offers = (offer for offer in offers_to(state, model) if offer.action != FOLLOW_ON and not offer.is_free)
    return any(not o.objection for o in offers) or any(not s.objection for s in strikes_of(state, model))


def chore_in(state: State, can_move: Callable[[Model], bool]) -> Command | None:
    """Rolling for a follow-on action, ending an activation that is spent, or ending a turn that is."""
    question = state.question
    if not (state.clock.quick_rules and question and question.kind == "activate"):
        return None
    if unit := acting(state):
        if any(can_move(model) or _can_act(state, model) for model in unit):
            return None
        return next(follow_ons(state), None) or Answer("done")
    people = (model for model in state.troops() if model.side not in state.clock.computers)
    offers = (offer for model in people for offer in offers_to(state, model))
    if len(question.choices) > 1 or has_one_ready(state, question.who):
        return None
    if any(offer.is_free and not offer.objection for offer in offers):
        return None
    return Answer(question.choices[0].id)


def standing_fast(state: State) -> Answer:
    """For a side that will do no more this turn, but must let the others finish theirs."""
    assert state.question
    choices = [choice.id for choice in state.question.choices]
    if "done" in choices:
        return Answer("done")
    if "next-phase" in choices:
        return Answer("next-phase")
    return Answer("pass" if others_are_ready(state) else "end-turn")


def others_are_ready(state: State) -> bool:
    """Whether a side other than the one that is asked has a model still to act."""
    others = (side for side in state.scene.sides if state.question and side != state.question.who)
    return any(has_one_ready(state, side) or due(state, side) for side in others)
