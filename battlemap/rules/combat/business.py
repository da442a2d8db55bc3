"""Whether a model or its unit has anything left that it could do, judged without sight or routes."""

from collections.abc import Sequence
from dataclasses import replace

from battlemap.geometry.plane import EPSILON
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.rulebooks.turns import Action
from battlemap.rules.combat.actions import is_button
from battlemap.rules.combat.budget import Budget, budget_of, has_action, objection_to_spending
from battlemap.rules.combat.parties import group_of, key_of, title_of
from battlemap.rules.combat.volleys import targets_of
from battlemap.rules.engine.attempts import Moving
from battlemap.rules.play.activation import offers_to
from battlemap.rules.table.conditions import engaging, is_in_reach
from battlemap.rules.units.squad import is_locked


def _can_take(state: State, group: Sequence[Model], action: Action) -> bool:
    is_its_phase = state.scene.book.turn.allows(action.action, state.clock.part)
    return (
        is_its_phase and has_action(state, group, action) and not objection_to_spending(state, group, action)
    )


def can_attack(state: State, group: Sequence[Model]) -> bool:
    return any(
        _can_take(state, group, action) and _has_target(state, group, action)
        for action, _ in state.scene.book.attacking
    )


def _has_target(state: State, group: Sequence[Model], action: Action) -> bool:
    attack, targets = state.scene.book.attack_of(action.action), targets_of(state, group[0])
    for model in group:
        inches = model.reach if attack.reach is None else attack.reach
        inches += max(action.move.chances(budget_of(state, model).scope)) if action.move else 0
        if (inches or attack.is_close) and any(is_in_reach(model, target, inches) for target in targets):
            return True
    return False


def has_business(state: State, model: Model) -> bool:
    """In a rulebook with phases, a unit is passed over in those that hold nothing for it."""
    if not state.scene.book.turn.phases:
        return True
    if (key := ("business", key_of(state, model))) not in state.memo:
        group, done = group_of(state, model), state.clock.activation(model.id)
        state.memo[key] = not (done.is_stopped or done.order == "overwatch") and (
            any(budget_of(state, each).inches_left(False) > EPSILON for each in group)
            or any(_can_take(state, group, action) for action in filter(is_button, state.scene.book.actions))
            or can_attack(state, group)
            or any(o.takes_action and not o.objection for each in group for o in offers_to(state, each))
        )
    return bool(state.memo[key])


def objection_to_engaging(state: State, move: Moving) -> str:
    """Where a rulebook allows that only to one that could then fight."""
    model, book = move.model, state.scene.book
    if not (book.engage_only_to_fight and state.clock.quick_rules) or move.end.at == model.at:
        return ""
    if not any(engaging(state, move.end)):
        return ""
    moved = replace(state, things={**state.things, model.id: move.end})
    there = Budget(moved, move.end).after_going(move.inches, move.is_rush)
    fights = (action for action, attack in book.attacking if attack.is_close and not action.move)
    if any(there.has(action) and not there.objection_to(action) for action in fights):
        return ""
    if is_locked(state, group_of(state, model)):
        return f"{title_of(state, model)} must end its move out of the fight"
    if state.clock.activation(model.id).has_acted:
        return f"{title_of(state, model)} has used its action, and cannot charge as well"
    return f"{title_of(state, model)} could not fight after that move, and so must charge to get there"
