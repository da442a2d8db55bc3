"""Which model goes for which goal, and what each inch towards it is worth."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
import shapely

from battlemap.geometry.bases import Figure
from battlemap.geometry.ranges import distance
from battlemap.geometry.sight.edges import Floats, Ints
from battlemap.model.state import State
from battlemap.model.things import Model
from battlemap.rules.activation import speed_of
from battlemap.rules.skirmish.odds import to_pass
from battlemap.rules.stakes import Goal, turns_left
from battlemap.solo.skirmish.lattice import Lattice, Way, lattice_for

PATIENCE = 0.85
"""A goal that is a turn further off is worth this share."""
PACE = 0.95
"""The share of a rush that brings a model nearer, what with friends and enemies in the way."""
DETOUR = 1.1
ARRIVAL = 0.3
"""The share of a goal that comes with being there."""


@dataclass(frozen=True)
class Errand:
    goal: Goal
    way: Way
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
        return np.asarray(-self.merit * (drive * inches / self.rush + 1.2 * (inches > self.leeway)))


def way_to(view: State, lattice: Lattice, model: Model, goal: Goal) -> Way:
    place, radius = goal.place, min(model.base.length, model.base.width) / 2
    if goal.is_inside:
        return lattice.way_to(place, goal.level, 0.0)
    if goal.within:  # If sight is needed too, it comes at the latest on getting close.
        return lattice.way_to(place, None, radius + (1.0 if goal.needs_sight else goal.within))
    if isinstance(place, Figure):
        return lattice.way_to(place, place.level, radius, all(place != m.figure for m in view.models))
    return lattice.way_to(place, goal.level or 0.0, radius, place.area > 0)


def errand_for(view: State, model: Model, goal: Goal, starts: Ints) -> Errand | None:
    """From the best of those nodes. None if the model cannot do it, or not in time."""
    if goal.who is not None and model.id not in goal.who:
        return None
    rush = 2 * PACE * speed_of(view, model) * (1 + model.calibre * to_pass(model.command) ** 2)
    if not rush:
        return None
    has_limit = bool(view.scene.terms and view.scene.terms.turns)
    left = turns_left(view) - view.clock.has_finished(model.id) if has_limit else math.inf
    onward = DETOUR * distance(goal.place, goal.then_to) / goal.haul if goal.then_to else 0.0
    in_hand = (left - goal.then_turns) * rush - onward + goal.within * goal.needs_sight / 2
    if model.state == "table" and distance(model.figure, goal.place) - goal.within > in_hand:
        return None
    way = way_to(view, lattice_for(view.scene.field, model.figure), model, goal)
    inches = float(way.inches[starts].min())
    if inches > in_hand or math.isinf(inches):
        return None
    return Errand(goal, way, rush, (inches + onward) / rush + goal.then_turns, max(0.0, in_hand - rush))


def allot(view: State, starts: Mapping[Model, Ints], *tiers: Iterable[Goal]) -> dict[str, Errand]:
    """By model. The best matches are made first, and each tier of goals has whoever is left by the last."""
    errands: dict[str, Errand] = {}
    for goals in tiers:
        taken: Counter[object] = Counter()
        possible = [
            (errand, model)
            for goal in goals
            for model, nodes in starts.items()
            if model.id not in errands and (errand := errand_for(view, model, goal, nodes))
        ]
        while possible:
            errand, model = max(possible, key=lambda each: each[0].merit / (1 + taken[_task(each[0].goal)]))
            errands[model.id] = errand
            taken[_task(errand.goal)] += 1
            possible = [
                (e, m) for e, m in possible if m is not model and taken[_task(e.goal)] < e.goal.takers
            ]
    return errands


def _task(goal: Goal) -> object:
    """Goals for one model each are separate tasks. Others with one purpose are ways to do the same thing."""
    return goal.purpose, goal.who if goal.who and len(goal.who) == 1 and not goal.then_to else None


def is_at(model: Model, goal: Goal) -> bool:
    if goal.is_inside and not isinstance(goal.place, Figure):
        return bool(shapely.intersects_xy(goal.place, *model.at))
    return distance(model.figure, goal.place) <= goal.within + 0.02
