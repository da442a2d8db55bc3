"""What a person would have to do in a game of quick rules, but has no choice about."""

from collections.abc import Callable, Iterator

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.combat.parties import groups_among
from battlemap.rules.engine.answer_commands import Answer
from battlemap.rules.engine.commands import Command
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.play.activation import Act, Forgo, acting, has_one_ready, is_ready, offers_to
from battlemap.rules.play.attacks import strikes_of
from battlemap.rules.play.entry_schedule import due
from battlemap.rules.play.turn_order import way_to_end_phase

FOLLOW_ON = "follow-on"


def follow_ons(state: State) -> Iterator[Act]:
    """Those that the acting models may try for now."""
    for model in acting(state):
        if any(offer.action == FOLLOW_ON and not offer.objection for offer in offers_to(state, model)):
            yield Act(model.id, FOLLOW_ON)


def _can_take_offer(state: State, model: Model) -> bool:
    return any(not (o.objection or o.is_free or o.action == FOLLOW_ON) for o in offers_to(state, model))


def _can_act(state: State, model: Model) -> bool:
    if (key := ("can act", model.id)) not in state.memo:
        state.memo[key] = _can_take_offer(state, model) or any(
            not s.objection for s in strikes_of(state, model)
        )
    return bool(state.memo[key])


def busy_groups(state: State, side: Side, can_move: Callable[[Model], bool]) -> Iterator[list[Model]]:
    """Of the units or single models that are ready, those that really have something to do."""
    for group in groups_among(state, [model for model in state.troops(side) if is_ready(state, model)]):
        if any(can_move(model) or _can_take_offer(state, model) for model in group) or _can_act(
            state, group[0]
        ):
            yield group


def _has_phase_to_itself(state: State) -> bool:
    turn = ruleset_in(state).turn_in(state)
    return turn.order == "sides" and bool(turn.phases)


def has_action_in_hand(state: State, model: Model) -> bool:
    """Whether to end its activation now would waste a shot, or a follow-on action."""
    done = state.clock.activation(model.id)
    is_fresh = bool(done.follow_ons and done.action) and not (done.has_acted or done.moved)
    return is_fresh or any(not strike.objection for strike in strikes_of(state, model))


def chore_in(state: State, can_move: Callable[[Model], bool]) -> Command | None:
    """Rolling for a follow-on action, or ending an activation, a side's phase or a turn that is spent."""
    question = state.question
    if not (state.clock.quick_rules and question and question.kind == "activate"):
        return None
    if unit := acting(state):
        if any(can_move(model) or _can_act(state, model) for model in unit):
            return None
        return next(follow_ons(state), None) or Answer("done")
    people = (model for model in state.troops() if model.side not in state.clock.computers)
    offers = (offer for model in people for offer in offers_to(state, model))
    if _has_phase_to_itself(state) and has_one_ready(state, question.who):
        is_spent = not (any(busy_groups(state, question.who, can_move)) or due(state, question.who))
        return standing_fast(state) if is_spent else None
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
    if _has_phase_to_itself(state) and way_to_end_phase(state):
        return Answer("next-phase")
    ready = (Forgo(model.id) for model in state.troops(state.question.who) if is_ready(state, model))
    return next(ready, None) or Answer("end-turn")
