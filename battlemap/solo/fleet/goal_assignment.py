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
from battlemap.rules.scoring.worth import turns_left
from battlemap.rules.table.units import units_among
from battlemap.solo.fleet.nav_grid import chart_of
from battlemap.solo.goals import has_turn_limit, is_for

PATIENCE = 0.75
"""What a goal is worth for each turn that it is away."""


@dataclass(frozen=True)
class Errand:
    goal: Goal
    worth: float
    """This model's share."""

    @property
    def place(self) -> BaseGeometry:
        place = self.goal.place
        return place.outline if isinstance(place, Figure) else place

    def way_from(self, view: State, model: Model, places: Points) -> Floats:
        chart = chart_of(view.scene.field, element_in(view, model))
        return chart.way_to(self.place, self.goal.within, places)


def _can_take(view: State, model: Model, goal: Goal) -> bool:
    is_able = goal.action != BOARD or marines_of(view, model) > 0
    return is_able and is_for(model, goal)


def _turns_to(view: State, model: Model, errand: Errand) -> float:
    way = float(errand.way_from(view, model, np.array([complex(*model.at)]))[0])
    has_gone = view.clock.has_finished(model.id)
    return way / max(model.move, 0.01) + has_gone * (way > 0 or bool(errand.goal.action))


def _bids(view: State, side: Side, goals: Sequence[Goal]) -> Iterator[tuple[float, int, list[Model]]]:
    for squadron in units_among(view.troops(side)):
        for index, goal in enumerate(goals):
            if able := [model for model in squadron if _can_take(view, model, goal)]:
                turns = min(_turns_to(view, model, Errand(goal, 0)) for model in able)
                if not has_turn_limit(view) or turns + goal.then_turns <= turns_left(view):
                    yield goal.worth * PATIENCE**turns, index, able


def errands_of(view: State, side: Side, goals: Sequence[Goal]) -> dict[str, Errand]:
    """By model. The best placed squadrons take each goal, until it has its takers."""
    errands: dict[str, Errand] = {}
    wanted = [goal.takers for goal in goals]
    for _, index, able in sorted(_bids(view, side, goals), key=lambda bid: -bid[0]):
        free = [model for model in able if model.id not in errands]
        if free and wanted[index] > 0:
            share = goals[index].worth * min(1.0, wanted[index] / len(free))
            errands |= {model.id: Errand(goals[index], share) for model in free}
            wanted[index] -= len(free)
    return errands
