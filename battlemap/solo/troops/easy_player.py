"""The `easy` player, which weighs nothing. It attacks the nearest enemy that it can.

A single model then heads for the nearest goal. A unit that cannot attack walks at the nearest enemy.
"""

from collections.abc import Iterator

import numpy as np

from battlemap.geometry.ranges import distance
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.combat.parties import is_in_units
from battlemap.rules.engine.answer_commands import DoItForMe
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.play.activation import Act, acting
from battlemap.rules.play.attacks import Attack
from battlemap.rules.table.units import enemy_troops
from battlemap.solo.activating import able_to_act, stepping_aside
from battlemap.solo.goals import is_at, is_for
from battlemap.solo.player import Decision
from battlemap.solo.questions import answers
from battlemap.solo.troops.appraisal import Appraisal, appraised
from battlemap.solo.troops.goal_assignment import way_to
from battlemap.solo.troops.nav_grid import touching
from battlemap.solo.troops.places import Places
from battlemap.solo.troops.routine_actions import buttons, deeds, follow_on, likely_targets, open_strikes
from battlemap.solo.troops.units import Unit, units_of

CLOSE_ENOUGH = 6.0
"""How near a model with a gun goes to an enemy, when it has no other goal."""
PLACES_TRIED = 4


class EasyPlayer:
    def __init__(self, side: Side) -> None:
        self.side = side
        self._appraisal: Appraisal | None = None

    def decisions(self, view: State) -> Iterator[Decision]:
        if view.question and view.question.kind == "activate":
            able = units_of(view, able_to_act(view, self.side))
            for unit in able if acting(view) else able[:1]:
                yield from _as_a_unit(unit) if is_in_units(view) else self._alone(unit)
                yield from _unstuck(unit)
            yield from stepping_aside(view, self.side)
        elif is_in_units(view):
            yield from answers(view, self.side)
        yield Decision(DoItForMe())

    def _alone(self, unit: Unit) -> Iterator[Decision]:
        view, model = unit.state, unit.model
        self._appraisal = appraisal = appraised(view, self.side, self._appraisal)
        yield from (decision for _, decision in deeds(unit, appraisal.goals))
        strikes = [(view.find(strike.target), strike) for strike in open_strikes(unit)]
        wanted = [
            (t, s) for t, s in strikes if t.type == "model" or (t.type == "marker" and appraisal.worth(t) > 0)
        ]
        for target, strike in sorted(wanted, key=lambda each: distance(model.figure, each[0].figure))[:1]:
            yield Decision(
                Attack(model.id, target.id, strike.how), f"{model.title} attacks the nearest enemy"
            )
        goal = None if unit.budget.done.moved else _nearest_goal(view, model, appraisal.goals)
        if goal and unit.gaits and not is_at(model, goal):
            yield from _head_for(unit, goal)
        yield from follow_on(view, model)


def _nearest_goal(view: State, model: Model, goals: list[Goal]) -> Goal | None:
    own, within = (
        [goal for goal in goals if is_for(model, goal)],
        CLOSE_ENOUGH * bool(model.reach or not model.arms),
    )
    enemies = enemy_troops(view, model.side)
    own = own or [Goal(f"attack {e.title}", e.figure, 1, within, needs_sight=True) for e in enemies]
    return min(own, key=lambda goal: distance(model.figure, goal.place), default=None)


def _head_for(unit: Unit, goal: Goal) -> Iterator[Decision]:
    """At a rush, unless it has shot."""
    model, walk, gait = unit.model, unit.gaits[0], unit.gaits[-1]
    places, way = Places(unit, model, gait.inches), way_to(unit, model, goal)
    nodes, spent = places.nodes, places.spent
    arrives = spent + way.slide[nodes] <= gait.inches
    left = way.inches[nodes] + 0.01 * spent - arrives
    for best in np.argsort(left, kind="stable")[:PLACES_TRIED]:
        if left[best] < way.inches[places.here]:
            end = places.grid.figure_at(node := int(nodes[best]), model.figure)
            to = touching(end, goal.place) if arrives[best] and way.slide[node] else None
            move = places.go(node, (gait if spent[best] + 1 > walk.inches else walk).is_rush, to)
            yield Decision(move, f"{model.title} heads off to {goal.purpose}")


def _as_a_unit(unit: Unit) -> Iterator[Decision]:
    view, here = unit.state, complex(*unit.model.at)
    for enemy, nearest, _ in likely_targets(unit):
        for strike in open_strikes(unit, nearest) if enemy.models else ():
            attack = Attack(unit.models[0].id, strike.target, strike.how)
            yield Decision(attack, f"{unit.title} goes for the nearest target")
    enemies = [complex(*model.at) for model in enemy_troops(view, unit.model.side)]
    if enemies and unit.gaits and _is_fresh(unit):
        places, quarry = (
            Places(unit, unit.model, unit.gaits[0].inches),
            min(enemies, key=lambda at: abs(at - here)),
        )
        nodes = places.nodes[places.spent > 1]
        gaps = abs(places.grid.at[nodes] - quarry)
        if len(nodes) and gaps.min() < abs(here - quarry):
            march = places.go(int(nodes[gaps.argmin()]), unit.gaits[0].is_rush)
            yield Decision(march, f"{unit.title} heads for the nearest enemy")


def _is_fresh(unit: Unit) -> bool:
    deeds = (unit.state.clock.activation(model.id) for model in unit.models)
    return not any(done.moved or done.has_acted for done in deeds)


def _unstuck(unit: Unit) -> Iterator[Decision]:
    """One that cannot simply walk rolls its move, or shakes off a condition."""
    for action in buttons(unit) if _is_fresh(unit) and not unit.gaits else ():
        if action.move or {*action.clear} & {*unit.model.marks}:
            yield Decision(Act(unit.model.id, action.action))
