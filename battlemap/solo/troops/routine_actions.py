"""What every computer player does in an activation without having to think."""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from battlemap.geometry.ranges import distance
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.rulebooks.turns import Action
from battlemap.rules.combat.actions import follow_on_tries, is_button
from battlemap.rules.combat.volleys import targets_of
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.turn import allowances_in
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.play.activation import Act, offers_to
from battlemap.rules.play.attacks import strikes_of
from battlemap.rules.table.units import COHERENCY
from battlemap.solo.goals import is_at, is_for
from battlemap.solo.player import Decision
from battlemap.solo.troops.height_map import height_map_of
from battlemap.solo.troops.units import Unit, units_of


def deeds(unit: Unit, goals: Iterable[Goal]) -> Iterator[tuple[Goal, Decision]]:
    """The goals that its models can achieve where they stand."""
    for model in unit.models:
        wanted = [goal for goal in goals if goal.action and is_for(model, goal)]
        for offer in offers_to(unit.state, model) if wanted else ():
            for goal in wanted:
                is_it = (goal.action, goal.target) == (offer.action, offer.target) and not offer.objection
                if is_it and (is_at(model, goal) or not goal.is_inside):
                    yield goal, Decision(Act(model.id, offer.action, offer.target))


def follow_on(view: State, model: Model) -> Iterator[Decision]:
    done = view.clock.activation(model.id)
    has_more = done.follow_ons < follow_on_tries(view, model) or done.action + 1 < allowances_in(view).actions
    if has_more and (done.moved or done.has_acted):
        yield Decision(Act(model.id, "follow-on"))


def buttons(unit: Unit) -> list[Action]:
    """The rulebook's own actions that it could take now, besides walks and attacks."""
    return [action for action in unit.state.scene.book.actions if is_button(action) and unit.can(action)]


def open_strikes(unit: Unit, target: str = "") -> list[Strike]:
    return [strike for strike in strikes_of(unit.state, unit.models[0], target) if not strike.objection]


def likely_targets(unit: Unit) -> list[tuple[Unit, str, float]]:
    """Each that is probably open to attack, the nearest first, with its nearest model and how far that is.

    Exact sight is slow for a whole unit, and slowest where there is none.
    """
    view, models = unit.state, unit.models
    heights, targets = height_map_of(view.scene.field), []
    at, tops = np.array([complex(*m.at) for m in models]), np.array([m.figure.top for m in models])
    charges = [max(a.move.chances(unit.budget.scope)) + 1 for a in unit.attacks if a.move and a.move.dice]
    furthest = max(*charges, *(m.reach for m in models), *(2 * m.move for m in models))
    for enemy in units_of(view, targets_of(view, unit.model)) if False in unit.attacks.values() else ():
        nearest = min(enemy.tokens, key=lambda token: math.dist(token.at, unit.model.at))
        away = min(distance(model.figure, nearest.figure) for model in models)
        if away <= COHERENCY or (
            away <= furthest and heights.sees(enemy.token.figure, at, tops, back=True).any()
        ):
            targets.append((enemy, nearest.id, away))
    return sorted(targets, key=lambda target: target[2])
