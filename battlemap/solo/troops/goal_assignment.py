"""Which unit goes for which goal, and what each inch towards it is worth."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from heapq import nlargest

import numpy as np
from scipy.optimize import linear_sum_assignment

from battlemap.geometry.arrays import Floats, Ints
from battlemap.geometry.bases import Figure
from battlemap.geometry.ranges import distance
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.scoring.goal_values import turns_left
from battlemap.solo.goals import has_turn_limit, is_for
from battlemap.solo.troops.nav_grid import Distances, nav_grid_for
from battlemap.solo.troops.units import Unit

PATIENCE = 0.85
"""A goal that is a turn further off is worth this share."""
PACE = 0.95
"""The share of a rush that brings a model nearer, what with friends and enemies in the way."""
DETOUR = 1.1
MARGIN = 0.4
"""The share of its time that a model likes to keep in hand, for the turns that it will lose to the enemy."""
LATE = 2.0
RACING, UNHURRIED = 0.55, 0.35
"""Its haste to a load or a goal that is its alone, and to anything else. It fights as it goes."""
DASH, DASH_TURNS = 3.0, 3.5
"""Its haste to a refuge within so many rushes, if it runs as far as it shoots: to wait is to be shot at."""
IDLE_GUN = 0.02
"""What it loses for each turn that a model spends on an errand, as a share of its cost."""
MOST_GOALS = 16
"""That one unit weighs."""
WELL_INSIDE = 1.0
"""How far into a zone the middle of a unit goes."""
ARRIVAL, HOLDING = 0.3, 0.4
"""The share of a goal that comes with being there: once, and of what each turn there is worth."""


@dataclass(frozen=True)
class Job:
    goal: Goal
    takers: Sequence[Model]
    """Those of the unit that could do it, from the middle outwards."""
    way: Distances
    rush: float
    """The inches that the model covers in a turn."""
    turns: float
    """Until the goal pays."""
    leeway: float
    """How far off the model may still be after this turn, and make it."""
    haste: float
    """Less than 1 where nothing is gained by being early."""
    late: float
    """The multiple of its merit that it would pay so as not to be too late."""

    @property
    def model(self) -> Model:
        """The one that leads the way."""
        return self.takers[0]

    def is_about(self, goal: Goal) -> bool:
        return replace(goal, who=None, worth=0) == replace(self.goal, who=None, worth=0)

    @property
    def arrival(self) -> float:
        """What being there is worth."""
        return self.haste * self.goal.worth * (HOLDING if self.goal.is_held and self.haste < 1 else ARRIVAL)

    @property
    def merit(self) -> float:
        return float(self.goal.worth * PATIENCE**self.turns)

    def value(self, nodes: Ints, drive: float) -> Floats:
        """Of ending the turn at each node, apart from arriving."""
        inches = np.minimum(self.way.inches[nodes], 500.0)
        margin = min(self.leeway, 2 + MARGIN * self.leeway) + 0.01
        lateness = np.zeros(len(nodes))
        if self.leeway < 500:
            tightness = ((inches - max(0.0, self.leeway - margin)) / margin).clip(0, 1)
            lateness = (tightness + (inches > self.leeway)) / 2
        return np.asarray(-self.merit * (self.haste * drive * inches / self.rush + self.late * lateness))


def way_to(unit: Unit, model: Model, goal: Goal) -> Distances:
    """For the model that leads a unit, which goes far enough in for the rest to count too."""
    view, place, radius = unit.state, goal.place, min(model.base.length, model.base.width) / 2
    grid, rush = nav_grid_for(view.scene.field, model.figure), unit.stride
    if goal.is_inside:
        inner = place if isinstance(place, Figure) or not unit.spread else place.buffer(-WELL_INSIDE)
        is_too_small = not isinstance(inner, Figure) and inner.is_empty
        return grid.way_to(place if is_too_small else inner, goal.level, 0.0, rush, is_solid=False)
    if goal.within:  # If sight is needed too, it comes at the latest on getting close.
        within = 1.0 if goal.needs_sight else max(0.0, goal.within - unit.spread)
        level = goal.heights and (sum(goal.heights) / 2 if goal.heights[0] > 0 else 0.0)
        return grid.way_to(place, level, radius + within, rush, False)
    if isinstance(place, Figure):
        is_a_model = any(each.at == place.at and each.figure == place for each in view.models)
        return grid.way_to(place, place.level, radius, rush, is_a_model)
    return grid.way_to(place, goal.level or 0.0, radius, rush, is_solid=not place.area)


def job_for(unit: Unit, goal: Goal, starts: Ints | None) -> Job | None:
    """From where it stands, or else the best of those nodes. None if it cannot do it, or not in time."""
    view, rush = unit.state, PACE * (unit.model.move if unit.must_walk else unit.stride) * unit.goes
    takers = sorted((m for m in unit.models if is_for(m, goal)), key=lambda m: math.dist(m.at, unit.model.at))
    if not (rush and takers):
        return None
    model = takers[0]
    left = turns_left(view) - view.clock.has_finished(model.id) if has_turn_limit(view) else math.inf
    onward = DETOUR * distance(goal.place, goal.then_to) / goal.haul if goal.then_to else 0.0
    in_hand = (left - goal.then_turns) * rush - onward + goal.within * goal.needs_sight / 2
    if starts is None and distance(model.figure, goal.place) - goal.within > in_hand + unit.spread:
        return None
    way = way_to(unit, model, goal)
    here = [nav_grid_for(view.scene.field, model.figure).nearest(model.figure)] if starts is None else starts
    inches = float(way.inches[here].min())
    if inches > in_hand + unit.spread or math.isinf(inches):
        return None
    turns = (inches + onward) / rush + goal.then_turns
    haste, late = _urgency(unit, goal, inches / rush, turns)
    return Job(goal, takers, way, rush, turns, max(0.0, in_hand - rush), haste, late)


def _urgency(unit: Unit, goal: Goal, rushes: float, turns: float) -> tuple[float, float]:
    """A job's `haste` and `late`, for a goal that is so many rushes off, and pays in so many turns."""
    if goal.is_refuge and unit.model.reach <= unit.stride and rushes <= DASH_TURNS:
        return DASH, LATE
    if goal.is_held and not goal.then_turns:
        return _haste_to_hold(unit.state), LATE if turns_left(unit.state) <= 2 else LATE / 2
    if goal.is_inside or rushes <= 1 or unit.must_walk:
        return 1.0, LATE
    if goal.then_to:
        return RACING, LATE
    if is_its_own(unit, goal):
        return RACING, LATE * PATIENCE**turns
    return UNHURRIED, LATE


def _haste_to_hold(view: State) -> float:
    """A turn's delay costs a turn's points, and gives the enemy some, if they are scored as turns end."""
    terms = view.scene.terms
    pays_as_it_goes = terms and (terms.triggers or any(line.every_turn for line in terms.scoring))
    return min(1.0, (1.5 if pays_as_it_goes else 1) / max(1, turns_left(view)))


def is_its_own(unit: Unit, goal: Goal) -> bool:
    """Whether nobody else could achieve it."""
    return goal.who is not None and goal.who <= {model.id for model in unit.models}


def _tasks(unit: Unit, goals: Sequence[Goal]) -> Iterator[tuple[object, Goal]]:
    """Goals with one key are ways to do the same thing. Those for one model each add up, by unit."""
    own: dict[object, Goal] = {}
    for goal in (goal for goal in goals if any(is_for(model, goal) for model in unit.models)):
        if goal.who and goal.is_personal:
            if (other := own.get(goal.key)) and other.who and other.who != goal.who:
                goal = replace(goal, worth=goal.worth + other.worth, who=goal.who | other.who)
            own[goal.key] = goal
        else:
            yield goal.key, goal
    yield from (((key, unit), goal) for key, goal in own.items())


def _likeliest(
    unit: Unit, starts: Ints | None, tasks: list[tuple[object, Goal]]
) -> list[tuple[object, Goal]]:
    """As the crow flies, since the way to each takes a search of the whole table."""
    if len(tasks) <= MOST_GOALS:
        return tasks
    figure = unit.model.figure
    if starts is not None:
        middle = complex(nav_grid_for(unit.state.scene.field, figure).at[starts].mean())
        figure = figure.moved_to((middle.real, middle.imag))
    stride = max(1.0, unit.stride)
    return nlargest(
        MOST_GOALS, tasks, lambda t: t[1].worth * PATIENCE ** (distance(figure, t[1].place) / stride)
    )


def _merit(unit: Unit, job: Job, nth: int) -> float:
    """The costliest are kept for the fighting, if others will do."""
    merit = job.merit / (1 + nth)
    return max(merit - IDLE_GUN * unit.cost * job.turns, merit / 4)


def assign_goals(starts: Mapping[Unit, Ints | None], *tiers: Sequence[Goal]) -> dict[Unit, Job]:
    """For the most merit in all. Each tier of goals has whoever is left by the last."""
    jobs: dict[Unit, Job] = {}
    for goals in tiers:
        free = [unit for unit in starts if unit not in jobs]
        size = sum(len(unit.models) for unit in free) / max(1, len(free))
        places: dict[tuple[object, int], list[Job | None]] = {}
        for row, unit in enumerate(free):
            for task, goal in _likeliest(unit, starts[unit], [*_tasks(unit, goals)]):
                if job := job_for(unit, goal, starts[unit]):
                    for nth in range(min(math.ceil(goal.takers / size), len(free))):
                        column = places.setdefault((task, nth), [None] * len(free))
                        column[row] = max(job, column[row] or job, key=lambda each: each.merit)
        merits = [
            [_merit(unit, job, nth) if job else 0.0 for unit, job in zip(free, column, strict=True)]
            for (_, nth), column in places.items()
        ]
        columns = list(places.values())
        for place, taker in zip(*linear_sum_assignment(merits, maximize=True), strict=True) if places else ():
            if job := columns[place][taker]:
                jobs[free[taker]] = job
    return jobs
