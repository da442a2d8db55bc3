"""Which model goes for which of the mission's goals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Floats, Points
from battlemap.geometry.bases import Figure
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.rulesets.fleet.boarding import BOARD, marines_of
from battlemap.rules.rulesets.fleet.obstacles import element_in
from battlemap.rules.scoring.goal_values import turns_left
from battlemap.rules.table.units import units_among
from battlemap.solo.fleet.nav_grid import nav_grid_for
from battlemap.solo.goals import has_turn_limit, is_for

PATIENCE = 0.75
"""What a goal is worth for each turn that it is away."""


@dataclass(frozen=True)
class Job:
    goal: Goal
    worth: float
    """This model's share."""

    @property
    def place(self) -> BaseGeometry:
        place = self.goal.place
        return place.outline if isinstance(place, Figure) else place

    @cached_property
    def _outline(self) -> bytes:
        return self.place.wkb

    def way_from(self, view: State, model: Model, places: Points) -> Floats:
        grid = nav_grid_for(view.scene.field, element_in(view, model))
        return grid.lanes.way_to(self._outline, self.goal.within, places)


def _can_take(view: State, model: Model, goal: Goal) -> bool:
    return is_for(model, goal) and (goal.action != BOARD or marines_of(view, model) > 0)


def _turns_to(view: State, models: Sequence[Model], job: Job) -> float:
    """For the first of a squadron to get there."""
    places = np.array([complex(*model.at) for model in models])
    ways: list[float] = job.way_from(view, models[0], places).tolist()
    return min(
        way / max(model.move, 0.01) + view.clock.has_finished(model.id) * (way > 0 or bool(job.goal.action))
        for model, way in zip(models, ways, strict=True)
    )


def _bids(view: State, side: Side, goals: Sequence[Goal]) -> Iterator[tuple[float, int, list[Model]]]:
    jobs = [Job(goal, 0) for goal in goals]
    for squadron in units_among(view.troops(side)):
        for index, goal in enumerate(goals):
            if able := [model for model in squadron if _can_take(view, model, goal)]:
                turns = _turns_to(view, able, jobs[index])
                if not has_turn_limit(view) or turns + goal.then_turns <= turns_left(view):
                    yield goal.worth * PATIENCE**turns, index, able


def assign_goals(view: State, side: Side, goals: Sequence[Goal]) -> dict[str, Job]:
    """By model. The best placed squadrons take each goal, until it has its takers."""
    jobs: dict[str, Job] = {}
    wanted = [goal.takers for goal in goals]
    for _, index, able in sorted(_bids(view, side, goals), key=lambda bid: -bid[0]):
        free = [model for model in able if model.id not in jobs]
        if free and wanted[index] > 0:
            share = goals[index].worth * min(1.0, wanted[index] / len(free))
            jobs |= {model.id: Job(goals[index], share) for model in free}
            wanted[index] -= len(free)
    return jobs
