"""A move into contact and a fight, made as one: a charge, or a plain move where a rulebook has none."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from battlemap.geometry.plane import EPSILON
from battlemap.model.game.events import Tag
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_length
from battlemap.model.rulebooks.turns import Action
from battlemap.rules.combat.actions import shared_throws
from battlemap.rules.combat.attacking import attack
from battlemap.rules.combat.budget import Budget, budget_of, gain_and_clear, spend
from battlemap.rules.combat.conditions import idleness
from battlemap.rules.combat.overwatch import look_out
from battlemap.rules.combat.parties import group_of, is_in_units, key_of, title_of
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.tasks import task
from battlemap.rules.units.marching import take_ground
from battlemap.rules.units.routes import ModelMove, UnitRoutes
from battlemap.rules.units.squad import ids_of, note_squad, squad_now


class Approach(NamedTuple):
    lead: ModelMove
    """Of the first model to get there."""
    chance: float
    """That the dice take it so far."""


def _inches(budget: Budget, action: Action, distance: float) -> float:
    """It gets home if it comes within the attack's reach, and then closes the gap."""
    if not action.move:
        return budget.inches_left(False)
    used = budget.open if budget.charge_takes_over(action) else 0
    return max(0.0, distance - used + (budget.book.attack_of(action.action).reach or 0))


def approach(
    state: State, group: Sequence[Model], enemies: Sequence[Model], action: Action
) -> Approach | None:
    """None if no model could get into contact, whatever the dice."""
    budgets = {model.id: budget_of(state, model) for model in group}
    falls = {key: action.move.chances(each.scope) if action.move else {} for key, each in budgets.items()}
    most = {key: _inches(each, action, max(falls[key], default=0)) for key, each in budgets.items()}
    gaps = (math.dist(m.at, e.at) - m.base.reach - e.base.reach - most[m.id] for m in group for e in enemies)
    if min(gaps) > 0 or not (lead := UnitRoutes(state, group, most).first_contact(enemies)):
        return None
    fall, spare = falls[lead.end.id], most[lead.end.id] - lead.cost
    enough = sum(chance for inches, chance in fall.items() if max(fall) - inches <= spare + EPSILON)
    return Approach(lead, min(1.0, enough) if fall else 1.0)


@task("charge")
def charge(game: Game, model: str, target: str, name: str, weapon: str) -> None:
    """The dice for the distance come first, and then any unit on Overwatch shoots."""
    state, action = game.state, game.state.scene.book.actions_by_id[name]
    group, enemies = group_of(state, game.model(model)), group_of(state, game.model(target))
    purpose = Purpose(name, f"{title_of(state, group[0])} charges", group[0].side, key_of(state, group[0]))
    way = approach(state, group, enemies, action)
    reach = state.scene.book.attack_of(action.action).reach or 0
    needs = f"it has {spell_length(max(0, way.lead.cost - reach))} to go" if way else ""
    throws, inches = shared_throws(game, purpose, needs), {}
    for budget in (budget_of(state, each) for each in group):
        rolled = action.move.value(budget.scope, next(throws)) if action.move else 0
        inches[budget.model.id] = _inches(budget, action, rolled)
    if action.move:
        spend(game, group, action)
        gain_and_clear(game, group, action)
    if is_in_units(state):
        look_out(game, group[0], ())
    game.later(close_in, inches, ids_of(enemies), name, weapon)


@task("close_in")
def close_in(game: Game, inches: dict[str, float], targets: list[str], name: str, weapon: str) -> None:
    state, action = game.state, game.state.scene.book.actions_by_id[name]
    group, enemies = squad_now(state, list(inches)), squad_now(state, targets)
    if not (group and enemies) or idleness(state, group[0]) or state.clock.activation(group[0].id).is_stopped:
        return
    if not (advances := UnitRoutes(state, group, {m.id: inches[m.id] for m in group}).into(enemies)):
        game.note(
            f"The charge of {title_of(state, group[0])} falls short",
            side=group[0].side,
            tag=Tag.FELL_SHORT,
            actor=key_of(state, group[0]),
        )
        return
    take_ground(game, advances, "charges" if action.move else "closes in")
    for advance in advances:
        done = game.state.clock.activation(advance.end.id)
        paid = {"paid_for": done.moved + advance.cost} if action.move else {}
        note_squad(game, {advance.end.id: {"moved": done.moved + advance.cost, **paid}})
    if not action.move:
        arrived = squad_now(game.state, ids_of(group))
        spend(game, arrived, action)
        gain_and_clear(game, arrived, action)
    if not is_in_units(state):
        look_out(game, game.model(group[0]), advances[0].points)
    game.later(attack, group[0].id, enemies[0].id, name, weapon)
