"""Whose go it is by a rulebook's turn, and what they can do with it."""

from battlemap.model.english import capital, counted, joined
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.rulebooks.turns import SCENARIO_ACTION
from battlemap.rules.combat.budget import Budget, has_action
from battlemap.rules.combat.parties import groups_among
from battlemap.rules.play.activation import is_ready


def _in_the_bag(state: State, drawn: Side) -> str:
    def tokens(side: Side) -> int:
        waiting = [model for model in state.troops(side) if not state.clock.has_begun(model.id)]
        return len(groups_among(state, waiting)) - (side == drawn)

    left = [f"{tokens(side)} {side}" for side in state.scene.sides if tokens(side) > 0]
    return f"Still to be drawn: {joined(left)}." if left else "It is the last."


def invitation(state: State, side: Side) -> tuple[str, str] | None:
    """A title and its words, for a side that is to activate somebody. None if it has nobody."""
    book, clock = state.scene.book, state.clock
    turn, who = book.turn, book.turn.activates
    if not (ready := groups_among(state, [model for model in state.troops(side) if is_ready(state, model)])):
        return None
    allowed = [a for a in book.actions if a.action != SCENARIO_ACTION and turn.allows(a.action, clock.part)]
    allowed = [action for action in allowed if any(has_action(state, group, action) for group in ready)]
    ways = [f"drag a {who} to move it"] * any(action.is_walk for action in allowed)
    if attacks := [action.title.lower() for action in allowed if action.attack]:
        first = "" if ways else f"select a {who}, and "
        ways.append(
            f"{first}click a ringed enemy to {joined(attacks, 'or') if len(attacks) < 4 else 'attack'}"
        )
    if others := [action.title.lower() for action in allowed if not (action.is_walk or action.attack)]:
        ways.append(f"use its buttons to {joined(others, 'or') if len(others) < 3 else 'act'}")
    title, words = f"{side.capitalize()} to act", capital(", or ".join(ways)) + "." * bool(ways)
    if turn.order == "bag":
        return f"{side.capitalize()}’s token is drawn", f"{words} {_in_the_bag(state, side)}"
    if turn.phases:
        title = f"{side.capitalize()}’s {turn.phases[clock.part].title} phase"
    return title, f"{words} {counted(len(ready), who)} to act."


def actions_left(state: State, model: Model) -> str:
    budget, whole = Budget(state, model), state.scene.book.turn.actions
    spent = [*budget.paid, *budget.walk]
    is_over = budget.done.is_stopped or any(action.ends for action in spent)
    left = 0 if is_over else max(0, budget.allowed - sum(action.cost for action in spent))
    return f"{left} of {counted(whole, 'action')} left"
