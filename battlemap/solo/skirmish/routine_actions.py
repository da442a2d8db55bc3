"""What every computer player does in an activation without having to think."""

from collections.abc import Iterable, Iterator

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.answers import Answer
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.turn import allowances_in
from battlemap.rules.play.activation import Act, Forgo, acting, is_ready, offers_to
from battlemap.solo.player import Decision
from battlemap.solo.skirmish.goal_assignment import is_at


def is_fit(model: Model) -> bool:
    """By own rules the referee would let a shaken model act, but the computer does not try."""
    return not {"shocked", "panicked"} & {*model.marks}


def able_to_act(view: State, side: Side) -> list[Model]:
    return [model for model in view.troops(side) if is_ready(view, model) and is_fit(model)]


def deeds(view: State, model: Model, goals: Iterable[Goal]) -> Iterator[tuple[Goal, Decision]]:
    """The goals that the model can achieve where it stands."""
    wanted = [goal for goal in goals if goal.action and (goal.who is None or model.id in goal.who)]
    for offer in offers_to(view, model) if wanted else ():
        for goal in wanted:
            is_it = (goal.action, goal.target) == (offer.action, offer.target) and not offer.objection
            if is_it and (is_at(model, goal) or not goal.is_inside):
                yield goal, Decision(Act(model.id, offer.action, offer.target))


def follow_on(view: State, model: Model) -> Iterator[Decision]:
    done = view.clock.activation(model.id)
    has_more = done.follow_ons < model.calibre or done.action + 1 < allowances_in(view).actions
    if has_more and (done.moved or done.has_acted):
        yield Decision(Act(model.id, "follow-on"))


def stepping_aside(view: State, side: Side) -> Iterator[Decision]:
    """Ends an activation, or uses one up: to pass would risk a game that never moves on."""
    if acting(view):
        yield Decision(Answer("done"))
        return
    for model in view.troops(side):
        if is_ready(view, model):
            yield Decision(Forgo(model.id))
    yield Decision(Answer("bring-on"))
