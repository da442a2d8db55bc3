"""Which model goes for which of the mission's goals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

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

    def way_from(self, view: State, model: Model, places: Points) -> Floats:
        grid = nav_grid_for(view.scene.field, element_in(view, model))
        return grid.way_to(self.place, self.goal.within, places)


def _can_take(view: State, model: Model, goal: Goal) -> bool:
    is_able = goal.action != BOARD or marines_of(view, model) > 0
    return is_able and is_for(model, goal)


def _turns_to(view: State, model: Model, job: Job) -> float:
    way = float(job.way_from(view, model, np.array([complex(*model.at)]))[0])
    has_gone = view.clock.has_finished(model.id)
    return way / max(model.move, 0.01) + has_gone * (way > 0 or bool(job.goal.action))


def _bids(view: State, side: Side, goals: Sequence[Goal]) -> Iterator[tuple[float, int, list[Model]]]:
    for squadron in units_among(view.troops(side)):
        for index, goal in enumerate(goals):
            if able := [model for model in squadron if _can_take(view, model, goal)]:
                turns = min(_turns_to(view, model, Job(goal, 0)) for model in able)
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
