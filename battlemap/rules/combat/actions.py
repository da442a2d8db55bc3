"""What a rulebook lets a model do at the press of a button: its own actions, follow-ons and breaking off."""

from collections.abc import Iterator, Sequence
from itertools import count

from battlemap.model.dice import Dice
from battlemap.model.game.events import Reading
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_length
from battlemap.model.rulebooks.expressions import Thrower
from battlemap.model.rulebooks.turns import SCENARIO_ACTION, Action
from battlemap.rules.combat.budget import (
    budget_of,
    gain_and_clear,
    has_action,
    objection_to_spending,
    spend,
)
from battlemap.rules.combat.checks import passes
from battlemap.rules.combat.parties import group_of, is_in_units, key_of, scope_of, title_of
from battlemap.rules.engine.attempts import Moving
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.turn import objection_to
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.tasks import task
from battlemap.rules.play.activation import begin_action
from battlemap.rules.table.units import unit_key
from battlemap.rules.units.squad import is_locked, note_squad

BROKE_OFF_IN = Fact[Sequence[int]]("broke-off", ())
"""By model: the turn and the action."""
BROKE_AWAY_IN = Fact[int | None]("broke-away", None)
"""By unit: the turn."""


def is_button(action: Action) -> bool:
    return not (action.attack or action.is_walk or action.action == SCENARIO_ACTION)


def shared_throws(game: Game, purpose: Purpose, needs: str) -> Iterator[Thrower]:
    """Throwers that all give the same rolls, so that a unit's one roll serves each of its models."""
    thrown: list[int] = []
    while True:
        turns = count()

        def throw(dice: Dice, turns: Iterator[int] = turns) -> int:
            if (index := next(turns)) == len(thrown):
                thrown.append(
                    game.throw(str(dice), purpose, needs=needs, shown_as=Reading(name=purpose.name))
                )
            return thrown[index]

        yield throw


@task("take_action")
def take_action(game: Game, model: str, name: str) -> None:
    state, action = game.state, game.state.scene.book.actions_by_id[name]
    group = group_of(state, game.model(model))
    title, key, side = title_of(state, group[0]), key_of(state, group[0]), group[0].side
    spend(game, group, action)
    if action.distance:
        throws = shared_throws(game, Purpose(name, f"{action.title} roll for {title}", side, key), "")
        inches = {m.id: max(0, action.distance.value(scope_of(state, m), next(throws))) for m in group}
        clock = game.state.clock
        note_squad(game, {k: {"paid_for": clock.activation(k).moved + far} for k, far in inches.items()})
        game.note(f"{title} may go {spell_length(min(inches.values()))}", action.text, side, actor=key)
    else:
        game.note(f"{title}: {action.title}", action.text, side, actor=key)
    if passes(game, group, action.test, name, f"for {action.title}"):
        gain_and_clear(game, group, action)


@task("follow_on")
def follow_on(game: Game, model: str) -> None:
    state, rule = game.state, game.state.scene.book.behaviours.follow_ons
    group = group_of(state, game.model(model))
    note_squad(game, {m.id: {"follow_ons": state.clock.activation(m.id).follow_ons + 1} for m in group})
    test = rule.test if rule else state.scene.book.stand_ins.command
    if passes(game, group, test, "follow-on", "for a follow-on action"):
        for each in group:
            begin_action(game, each)


def follow_on_tries(state: State, model: Model) -> int:
    """By own rules a model's Calibre counts, whatever the house rules say."""
    if rule := state.scene.book.behaviours.follow_ons:
        return rule.tries.whole(scope_of(state, model))
    return 0 if state.clock.quick_rules else model.calibre


def _this_action(state: State, model: Model) -> list[int]:
    return [state.clock.turn, state.clock.activation(model.id).action]


def must_break_off(state: State, model: Model) -> bool:
    """The rest of a unit may still follow the first of its models into the fight."""
    if not (state.clock.quick_rules and state.scene.book.behaviours.break_off):
        return False
    if state.fact(BROKE_OFF_IN.of(model.id)) == _this_action(state, model):
        return False
    group = group_of(state, model)
    is_following = is_in_units(state) and any(state.clock.activation(each.id).moved for each in group)
    has_left = state.fact(BROKE_AWAY_IN.of(unit_key(model))) == state.clock.turn
    return not (is_following or has_left) and is_locked(state, group)


@task("break_off")
def break_off(game: Game, model: str) -> None:
    """To fail is to waste an action."""
    state, book = game.state, game.state.scene.book
    group, rule = group_of(state, game.model(model)), book.behaviours.break_off
    if not passes(game, group, rule.test if rule else None, "break-off", "to break off"):
        spend(game, group, book.actions_by_id[SCENARIO_ACTION])
    elif is_in_units(state):
        game.remember(BROKE_AWAY_IN.of(unit_key(group[0])), game.turn)
    else:
        game.remember(BROKE_OFF_IN.of(model), _this_action(state, group[0]))


def offers_of(state: State, model: Model) -> Iterator[Offer]:
    if model.from_scenario or state.clock.has_finished(model.id):
        return
    book, group, done = state.scene.book, group_of(state, model), state.clock.activation(model.id)
    for action in filter(is_button, book.actions):
        if book.turn.allows(action.action, state.clock.part) and has_action(state, group, action):
            why = objection_to_spending(state, group, action)
            why = why or (objection_to(state, Moving(model, model)) if action.distance else "")
            name = action.action
            yield Offer(action.title, take_action, "", why, name=name, arguments=(name,), tip=action.text)
    deeds = [state.clock.activation(each.id) for each in group]
    is_fresh = not any(each.moved or each.has_acted for each in deeds)
    if is_fresh and must_break_off(state, model) and budget_of(state, model).inches_left(False):
        yield Offer("Try to break off", break_off, name="break-away" if is_in_units(state) else "")
    if model.id in state.clock.acting and done.follow_ons < follow_on_tries(state, model):
        is_early = is_fresh and state.clock.quick_rules
        why = f"{title_of(state, model)} has yet to use the action that it has" if is_early else ""
        yield Offer("Try a follow-on action", follow_on, objection=why)
