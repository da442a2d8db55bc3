"""Shares the rules' goals out among the units, and says how hard each pulls."""

from collections.abc import Mapping
from dataclasses import dataclass

import shapely

from battlemap.geometry.hexes import Hex
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.rulesets.hexes.arrivals import starts_of
from battlemap.rules.rulesets.hexes.computer_goals import IN_PLAY
from battlemap.rules.rulesets.hexes.counters import readiness
from battlemap.solo.goals import is_for
from battlemap.solo.hexes.appraisal import Appraisal

DELAYS = 2
"""The turns that a unit expects to lose on the way."""
FAR = 99.0
"""MP from a place that cannot be reached."""


@dataclass(frozen=True)
class Job:
    goal: Goal
    costs: Mapping[Hex, float]
    """From each hex to the goal."""
    pull: float
    """What each MP nearer is worth."""
    is_ripe: bool
    """False while the unit does better to stay, and guard those that matter more."""


def _can_hold(view: State, unit: Model, jobs: list[Job]) -> bool:
    return readiness(view, unit) != "paralyzed" and not any(job.goal.is_held for job in jobs)


def assign_goals(appraisal: Appraisal, units: list[Model]) -> dict[str, list[Job]]:
    """A goal goes to those who would be there soonest, and nobody is given two places to hold."""
    view, board = appraisal.view, appraisal.board
    goals = appraisal.goals
    found: dict[str, list[Job]] = {unit.id: [] for unit in units}
    starts = {unit.id: starts_of(view, unit) for unit in units}
    to_go = {model.id for model in view.force(appraisal.side) if model.state in IN_PLAY}
    dearest = max((g.worth for g in goals if not g.is_held and (g.who is None or g.who & to_go)), default=0.0)
    maps: dict[int, Mapping[Hex, float]] = {}
    for goal in sorted(goals, key=lambda goal: -goal.worth):
        if id(goal.place) not in maps:
            points = (
                shapely.get_coordinates(goal.place).tolist()
                if isinstance(goal.place, shapely.Geometry)
                else [goal.place.at]
            )
            maps[id(goal.place)] = board.costs_to(frozenset(board.hex_at((x, y)) for x, y in points))
        costs = maps[id(goal.place)]
        turns = {
            unit.id: min((paid + costs.get(of, FAR) for of, paid in starts[unit.id].items()), default=FAR)
            / unit.move
            + unit.damage  # A turn to recover each step.
            for unit in units
            if is_for(unit, goal)
            and unit.move
            and (not goal.is_held or _can_hold(view, unit, found[unit.id]))
        }
        for key in sorted(turns, key=turns.__getitem__)[: goal.takers]:
            unit, spare = next(unit for unit in units if unit.id == key), appraisal.turns_left - turns[key]
            if spare > 0:
                is_ripe = goal.is_held or goal.worth >= dearest or spare <= 1 + DELAYS
                urgency = appraisal.skill.drive * max(0.12, 0.8 / max(1, spare - DELAYS))
                haste = 1.0 if goal.is_held else urgency if is_ripe else 0.06
                found[key].append(Job(goal, costs, goal.worth * haste / unit.move, is_ripe))
    return found
