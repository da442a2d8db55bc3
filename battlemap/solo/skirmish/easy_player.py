"""The `easy` player: it heads for the nearest goal, and shoots the nearest enemy."""

from collections.abc import Iterator

import numpy as np

from battlemap.geometry.ranges import distance
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.answer_commands import DoItForMe
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.play.activation import acting, inches_left, objection_to_moving
from battlemap.rules.play.attacks import Attack, strikes_of
from battlemap.rules.play.moving import Move
from battlemap.rules.table.routes import in_the_way_of
from battlemap.solo.activating import able_to_act, stepping_aside
from battlemap.solo.goals import is_at, is_for
from battlemap.solo.player import Decision
from battlemap.solo.skirmish.appraisal import Appraisal, appraised
from battlemap.solo.skirmish.goal_assignment import way_to
from battlemap.solo.skirmish.nav_grid import nav_grid_for, touching
from battlemap.solo.skirmish.routine_actions import deeds, follow_on

CLOSE_ENOUGH = 6.0
"""How near it goes to an enemy, when it has no other goal."""
PLACES_TRIED = 4


class EasySkirmishPlayer:
    def __init__(self, side: Side) -> None:
        self.side = side
        self._appraisal: Appraisal | None = None

    def decisions(self, view: State) -> Iterator[Decision]:
        if view.question and view.question.kind == "activate":
            self._appraisal = appraised(view, self.side, self._appraisal)
            able = able_to_act(view, self.side)
            for model in able if acting(view) else able[:1]:
                yield from self._script(view, model, self._appraisal)
            yield from stepping_aside(view, self.side)
        yield Decision(DoItForMe())

    def _script(self, view: State, model: Model, appraisal: Appraisal) -> Iterator[Decision]:
        yield from (decision for _, decision in deeds(view, model, appraisal.goals))
        done = view.clock.activation(model.id)
        shots = [] if done.has_acted else list(_shots(view, model, appraisal))
        yield from shots[:1]
        if (
            not done.moved
            and (goal := _nearest_goal(view, model, appraisal.goals))
            and not is_at(model, goal)
        ):
            yield from _advance(view, model, goal)
        yield from follow_on(view, model)


def _shots(view: State, model: Model, appraisal: Appraisal) -> Iterator[Decision]:
    strikes = [(view.find(s.target), s) for s in strikes_of(view, model) if not s.objection]
    wanted = [
        (t, s) for t, s in strikes if t.type == "model" or (t.type == "marker" and appraisal.worth(t) > 0)
    ]
    for target, strike in sorted(wanted, key=lambda each: distance(model.figure, each[0].figure)):
        yield Decision(Attack(model.id, target.id, strike.how), f"{model.title} attacks the nearest enemy")


def _nearest_goal(view: State, model: Model, goals: list[Goal]) -> Goal | None:
    own = [goal for goal in goals if is_for(model, goal)]
    enemies = (enemy for enemy in view.troops() if enemy.side != model.side)
    own = own or [Goal(f"attack {e.title}", e.figure, 1, CLOSE_ENOUGH, needs_sight=True) for e in enemies]
    return min(own, key=lambda goal: distance(model.figure, goal.place), default=None)


def _advance(view: State, model: Model, goal: Goal) -> Iterator[Decision]:
    """At a rush, unless it has shot."""
    is_rush = not objection_to_moving(view, model, model, 0, is_rush=True)
    grid, inches = nav_grid_for(view.scene.field, model.figure), inches_left(view, model, is_rush)
    others = [other for other in view.models if other.id != model.id]
    reach = grid.reach(model.figure, inches, in_the_way_of(view, model))
    nodes, spent = reach.nodes, reach.spent
    way = way_to(view, grid, model, goal)
    arrives = spent + way.slide[nodes] <= inches
    left = way.inches[nodes] + 0.01 * spent - arrives
    left[grid.under(nodes, model.figure, [other.figure for other in others], 0.03)] = np.inf
    for best in np.argsort(left, kind="stable")[:PLACES_TRIED]:
        if left[best] < way.inches[grid.nearest(model.figure)]:
            end = grid.figure_at(int(nodes[best]), model.figure)
            to = touching(end, goal.place) if arrives[best] and way.slide[nodes[best]] else end.at
            is_far = bool(spent[best] + 1 > inches_left(view, model))
            course = grid.course(reach, int(nodes[best]), model.figure, to)
            move = Move(model.id, to, level=end.level, rush=is_rush and is_far, course=course)
            yield Decision(move, f"{model.title} heads off to {goal.purpose}")
