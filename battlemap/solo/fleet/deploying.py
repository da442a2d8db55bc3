"""Deploying: each squadron in line abreast, heading for its goal or the enemy, with sea room ahead."""

import math
from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np
import shapely

from battlemap.geometry.plane import Point, bearing, between
from battlemap.geometry.ranges import distance, nearest_points, overlaps
from battlemap.model.game.questions import Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.answer_commands import Answer
from battlemap.rules.placement.best_spots import beside, gaps, spots_in
from battlemap.rules.placement.placing import legal_area, objection_to_place, standing_at
from battlemap.rules.rulesets.fleet.courses import RUN
from battlemap.rules.rulesets.fleet.obstacles import element_in, hull_at, pose_of
from battlemap.rules.scoring.goal_values import supposing
from battlemap.rules.table.map_features import zones_of
from battlemap.solo.fleet.appraisal import price_of
from battlemap.solo.fleet.goal_assignment import PATIENCE
from battlemap.solo.fleet.nav_grid import nav_grid_for
from battlemap.solo.goals import goals_of, worth_of
from battlemap.solo.player import Decision

PLACES_TRIED = 100


def _aim(view: State, model: Model, home: Point) -> tuple[Point, str]:
    """Where it will be going, and why. Goals show only for a model that is in play."""
    in_play = replace(supposing(view, model, state="table", at=home), clock=view.clock.but(stage="play"))
    own = [goal for goal in goals_of(in_play, model.side) if goal.who and model.id in goal.who]
    start, speed = shapely.Point(home), max(model.move, 1)
    if goal := max(own, key=lambda g: g.worth * PATIENCE ** (distance(start, g.place) / speed), default=None):
        return nearest_points(start, goal.place)[1], f"placed to {goal.purpose}"
    others = [side for side in view.scene.sides if side != model.side]
    places = [shapely.Point(enemy.at) for enemy in view.enemies_of(model)]
    places = places or [zone.region.centroid for side in others for zone in zones_of(view.scene, side)]
    edges = view.scene.deployment.edges if view.scene.deployment and not places else ()
    if way_out := next((edge for edge in edges if (edge.kind, edge.side) == ("exit", model.side)), None):
        return between(way_out.start, way_out.end), "placed to sail for the exit"
    middle = shapely.MultiPoint(places or [view.scene.table.centre]).centroid
    return (middle.x, middle.y), "placed with sea room, facing the enemy"


def _hangs_back(view: State, model: Model) -> bool:
    """One that cannot move, and that the mission prizes far above its guns, is kept out of range."""
    if model.move:
        return False
    there = supposing(view, model, state="table")
    return -worth_of(there, model.but(state="table"), model.side) > 2 * price_of(model)


def _berths(view: State, model: Model, question: Question) -> Iterator[tuple[Point, float, str]]:
    for mate in (mate for mate in view.troops(model.side)[::-1] if mate.unit == model.unit != ""):
        yield from ((at, mate.facing, "") for at in beside(model.figure, mate.figure, 0.9))
    area = legal_area(view, question)
    spots = spots_in(area.buffer(-0.1 if question.area else -model.base.reach), Random(model.id))
    if not len(spots):
        return
    aim, why = _aim(view, model, (area.centroid.x, area.centroid.y))
    places = spots @ np.array([1, 1j])
    lines = complex(*aim) - places
    ahead = np.exp(1j * np.angle(lines))[:, None] * np.array([0, 2j, -2j, 3, 5, 8, 4 + 2j, 4 - 2j])
    is_open = nav_grid_for(view.scene.field, element_in(view, model)).is_open(places[:, None] + ahead)
    merit = 4 * is_open.sum(axis=1) + 2 * gaps(spots, view.troops(model.side), 5.5) - 0.6 * np.abs(lines)
    if _hangs_back(view, model):
        merit += 2 * np.abs(lines)
    for x, y in spots[np.argsort(-merit, kind="stable")[:PLACES_TRIED]].tolist():
        yield (
            (x, y),
            round(bearing((x, y), aim) / 15) * 15 % 360,
            f"{model.unit or model.name} ({model.side}): {why}",
        )


def _fouls(view: State, model: Model) -> bool:
    """Whether it and a model of another squadron would leave either no room to get under way."""
    others = (other for other in view.troops(model.side) if not other.unit == model.unit != "")
    return any(
        hull_at(first, pose_of(first), 1.5 * RUN).meets(hull_at(second, pose_of(second)))
        for other in others
        if math.dist(other.at, model.at) < other.base.reach + model.base.reach + 1.5 * RUN
        for first, second in ((model, other), (other, model))
    )


def places_for(view: State, question: Question) -> Iterator[Decision]:
    """For placing a model in a zone, or at an edge, where the referee lines it up."""
    model = view.find(question.about[0])
    if not isinstance(model, Model):
        return
    cramped = []
    for at, facing, reason in _berths(view, model, question):
        there, decision = standing_at(view, model, at, facing), Decision(Answer(model.id, at, facing), reason)
        is_crowded = any(overlaps(there.figure, other.figure) for other in view.models)
        if question.area:
            yield decision
        elif not (is_crowded or objection_to_place(view, question, there)):
            if not _fouls(view, there):
                yield decision
            cramped.append(decision)
    yield from cramped
