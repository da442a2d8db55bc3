"""What every computer player does in an activation without having to think."""

from collections.abc import Iterable, Iterator

from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.turn import allowances_in
from battlemap.rules.play.activation import Act, offers_to
from battlemap.solo.goals import is_at, is_for
from battlemap.solo.player import Decision


def deeds(view: State, model: Model, goals: Iterable[Goal]) -> Iterator[tuple[Goal, Decision]]:
    """The goals that the model can achieve where it stands."""
    wanted = [goal for goal in goals if goal.action and is_for(model, goal)]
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
