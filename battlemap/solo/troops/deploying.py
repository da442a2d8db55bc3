"""Where the computer puts a unit down: near its goal, and out of the line of fire."""

from collections.abc import Iterator

import numpy as np
import shapely

from battlemap.geometry.arrays import Floats, Ints, best_apart
from battlemap.model.game.questions import Question
from battlemap.model.game.things import Model
from battlemap.rules.engine.answer_commands import Answer
from battlemap.rules.engine.dispatch import all_answers
from battlemap.rules.engine.rule import Rule
from battlemap.rules.placement.placing import legal_area, objection_to_place, standing_at
from battlemap.rules.table.map_features import zones_named
from battlemap.solo.player import Decision
from battlemap.solo.troops.goal_assignment import assign_goals
from battlemap.solo.troops.height_map import sectors
from battlemap.solo.troops.nav_grid import NavGrid, nav_grid_for
from battlemap.solo.troops.situation import Situation
from battlemap.solo.troops.threat_map import ThreatMap
from battlemap.solo.troops.units import Unit, units_of

MOST_PLACES = 700
PLACES_TRIED = 30
IN_COVER = np.array([0, 2.4, 3.2, 4])
"""The points that it would give for each kind."""
ELBOW_ROOM = 5.5
"""Between centres: a little more than the range of a panic."""


def places_for(situation: Situation, question: Question) -> Iterator[Decision]:
    view = situation.view
    model = view.find(question.about[0])
    if (
        not isinstance(model, Model)
        or model.from_scenario
        or (model.unit and any(m.unit == model.unit for m in view.troops(model.side)))
    ):
        return
    if all_answers(Rule.good_places, view, model):
        yield from _beside_its_charge(situation, question, model)
    reserves = [m for m in view.force(model.side) if m.state == "reserve" and m.id != model.id]
    waiting = units_of(view, [model, *reserves])
    unit = waiting[0]
    grid = nav_grid_for(view.scene.field, unit.model.figure)
    nodes = _legal_nodes(situation, question, grid, unit)
    if not len(nodes):
        return
    alike = [
        each
        for each in waiting
        if (each.model.base, each.model.height) == (unit.model.base, unit.model.height)
    ]
    starts = dict.fromkeys(situation.own) | dict.fromkeys(alike, nodes)
    job = assign_goals(starts, situation.appraisal.goals, situation.appraisal.posts).get(unit)
    situation = situation.for_unit(unit)
    threats = ThreatMap(situation, unit, nodes)
    shots = (action for action, attack in situation.book.attacking if not attack.is_close)
    value = _footing(situation, threats) + 0.4 * threats.prospects(unit, shots).worth
    value -= threats.cost(unit, situation.skill.caution)
    if job:
        value += job.value(nodes, situation.skill.drive)
    reason = f"{unit.title} starts where it can {job.goal.purpose}" if job else ""
    for best in best_apart(value, threats.at, 2, PLACES_TRIED):
        figure = grid.figure_at(int(nodes[best]), model.figure)
        if not objection_to_place(view, question, standing_at(view, model, figure.at, level=figure.level)):
            yield Decision(Answer(model.id, at=figure.at, level=figure.level), reason)


def _beside_its_charge(situation: Situation, question: Question, model: Model) -> Iterator[Decision]:
    """A place that a rule favours goes to the fastest model that may have it."""
    view = situation.view
    waiting = (token for token in map(view.find, question.about) if isinstance(token, Model))
    fastest = max(waiting, key=lambda each: each.move, default=model)
    for at in all_answers(Rule.good_places, view, fastest):
        if not objection_to_place(view, question, standing_at(view, fastest, at)):
            yield Decision(Answer(fastest.id, at=at))


def _legal_nodes(situation: Situation, question: Question, grid: NavGrid, unit: Unit) -> Ints:
    model, area = unit.model, legal_area(situation.view, question)
    area = area.buffer(0.3 if question.area else -model.base.reach, 4)
    shapely.prepare(area)
    nodes = np.flatnonzero(grid.is_firm & shapely.intersects_xy(area, grid.at.real, grid.at.imag))
    highest = max((zone.level for zone in zones_named(situation.view, question.zones)), default=0.0)
    nodes = nodes[grid.level[nodes] <= highest + 1]
    nodes = nodes[
        ~grid.under(nodes, model.figure, [other.figure for other in situation.view.models], 0.1 + unit.spread)
    ]
    return np.asarray(nodes[:: len(nodes) // MOST_PLACES * 2 + 1])


def _footing(situation: Situation, threats: ThreatMap) -> Floats:
    """Forward, with cover in front and room to either side, which holds before any enemy is in sight."""
    inwards = complex(*situation.view.scene.table.centre) - threats.at
    value = IN_COVER[threats.covers[np.arange(len(inwards)), sectors(inwards)]] - 0.15 * abs(inwards)
    for friend in situation.own:
        value -= 0.6 * np.maximum(0, ELBOW_ROOM - abs(threats.at - complex(*friend.model.at)))
    return np.asarray(value)
