"""Which model goes for which goal, and what each inch towards it is worth."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy.optimize import linear_sum_assignment

from battlemap.geometry.arrays import Floats, Ints
from battlemap.geometry.bases import Figure
from battlemap.geometry.ranges import distance
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.turn import allowances_in, speed_of
from battlemap.rules.scoring.goal_values import turns_left
from battlemap.solo.goals import has_turn_limit, is_for
from battlemap.solo.house_odds import to_pass
from battlemap.solo.skirmish.nav_grid import Distances, NavGrid, nav_grid_for

PATIENCE = 0.85
"""A goal that is a turn further off is worth this share."""
PACE = 0.95
"""The share of a rush that brings a model nearer, what with friends and enemies in the way."""
DETOUR = 1.1
MARGIN = 0.25
"""The share of its time that a model likes to keep in hand."""
LATE = 2.0
"""The multiple of a goal's present worth that it is willing to pay so as not to be too late."""
ARRIVAL = 0.3
"""The share of a goal that comes with being there."""


@dataclass(frozen=True)
class Job:
    goal: Goal
    way: Distances
    rush: float
    """The inches that the model covers in a turn."""
    turns: float
    """Until the goal pays."""
    leeway: float
    """How far off the model may still be after this turn, and make it."""

    @property
    def merit(self) -> float:
        return float(self.goal.worth * PATIENCE**self.turns)

    def value(self, nodes: Ints, drive: float) -> Floats:
        """Of ending the turn at each node, apart from arriving."""
        inches = np.minimum(self.way.inches[nodes], 500.0)
        margin = min(self.leeway, 2 + MARGIN * self.leeway) + 0.01
        lateness = ((inches - self.leeway + margin) / margin).clip(0, 1) if self.leeway < 500 else 0.0
        return np.asarray(-self.merit * (drive * inches / self.rush + LATE * lateness))


def way_to(view: State, grid: NavGrid, model: Model, goal: Goal) -> Distances:
    place, radius = goal.place, min(model.base.length, model.base.width) / 2
    rush = 2 * speed_of(view, model)
    if goal.is_inside:
        return grid.way_to(place, goal.level, 0.0, rush, is_solid=False)
    if goal.within:  # If sight is needed too, it comes at the latest on getting close.
        return grid.way_to(place, None, radius + (1.0 if goal.needs_sight else goal.within), rush, False)
    if isinstance(place, Figure):
        return grid.way_to(place, place.level, radius, rush, any(place == m.figure for m in view.models))
    return grid.way_to(place, goal.level or 0.0, radius, rush, is_solid=not place.area)


def job_for(view: State, model: Model, goal: Goal, starts: Ints) -> Job | None:
    """From the best of those nodes. None if the model cannot do it, or not in time."""
    if not is_for(model, goal):
        return None
    rush = (
        2
        * PACE
        * speed_of(view, model)
        * (allowances_in(view).actions + model.calibre * to_pass(model.command) ** 2)
    )
    if not rush:
        return None
    left = turns_left(view) - view.clock.has_finished(model.id) if has_turn_limit(view) else math.inf
    onward = DETOUR * distance(goal.place, goal.then_to) / goal.haul if goal.then_to else 0.0
    in_hand = (left - goal.then_turns) * rush - onward + goal.within * goal.needs_sight / 2
    if model.state == "table" and distance(model.figure, goal.place) - goal.within > in_hand:
        return None
    way = way_to(view, nav_grid_for(view.scene.field, model.figure), model, goal)
    inches = float(way.inches[starts].min())
    if inches > in_hand or math.isinf(inches):
        return None
    return Job(goal, way, rush, (inches + onward) / rush + goal.then_turns, max(0.0, in_hand - rush))


def nodes_under(view: State, models: Sequence[Model]) -> dict[Model, Ints]:
    return {m: np.array([nav_grid_for(view.scene.field, m.figure).nearest(m.figure)]) for m in models}


def assign_goals(view: State, starts: Mapping[Model, Ints], *tiers: Sequence[Goal]) -> dict[str, Job]:
    """By model, for the most merit in all. Each tier of goals has whoever is left by the last."""
    jobs: dict[str, Job] = {}
    for goals in tiers:
        free = [model for model in starts if model.id not in jobs]
        places: dict[tuple[object, int], list[Job | None]] = {}
        for goal, (row, model) in product(goals, enumerate(free)):
            if job := job_for(view, model, goal, starts[model]):
                for nth in range(min(goal.takers, len(free))):
                    places.setdefault((_task(goal), nth), [None] * len(free))[row] = job
        merits = [
            [job.merit / (1 + nth) if job else 0.0 for job in column] for (_, nth), column in places.items()
        ]
        columns = list(places.values())
        for place, taker in zip(*linear_sum_assignment(merits, maximize=True), strict=True) if places else ():
            if job := columns[place][taker]:
                jobs[free[taker].id] = job
    return jobs


def _task(goal: Goal) -> object:
    """Goals for one model each are separate tasks. Others with one key are ways to do the same thing."""
    return goal.key, goal.who if goal.who and len(goal.who) == 1 and not goal.then_to else None
