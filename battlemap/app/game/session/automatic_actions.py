"""What a person would have to do in a game of quick rules, but has no choice about."""

from collections.abc import Callable, Iterator

from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.answer_commands import Answer
from battlemap.rules.engine.commands import Command
from battlemap.rules.play.activation import Act, Forgo, acting, has_one_ready, is_ready, offers_to
from battlemap.rules.play.attacks import strikes_of

FOLLOW_ON = "follow-on"


def follow_ons(state: State) -> Iterator[Act]:
    """Those that the acting models may try for now."""
    for model in acting(state):
        if any(offer.action == FOLLOW_ON and not offer.objection for offer in offers_to(state, model)):
            yield Act(model.id, FOLLOW_ON)


def _can_act(state: State, model: Model) -> bool:
    offers = (offer for offer in offers_to(state, model) if offer.action != FOLLOW_ON and not offer.is_free)
    return any(not o.objection for o in offers) or any(not s.objection for s in strikes_of(state, model))


def has_action_in_hand(state: State, model: Model) -> bool:
    """Whether to end its activation now would waste a shot, or a follow-on action."""
    done = state.clock.activation(model.id)
    is_fresh = bool(done.follow_ons and done.action) and not (done.has_acted or done.moved)
    return is_fresh or any(not strike.objection for strike in strikes_of(state, model))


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


def standing_fast(state: State) -> Command:
    """For a side that will do no more this turn: its models forgo their goes, in turn with the others'."""
    assert state.question
    if acting(state):
        return Answer("done")
    ready = (Forgo(model.id) for model in state.troops(state.question.who) if is_ready(state, model))
    return next(ready, None) or Answer("end-turn")
