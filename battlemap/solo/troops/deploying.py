"""Where the computer puts a unit down: near its goal, and out of the line of fire."""

from collections.abc import Iterator
from itertools import compress
from typing import cast

import numpy as np
import shapely

from battlemap.geometry.arrays import Floats, Ints, best_apart
from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import EPSILON
from battlemap.model.frozen import Side
from battlemap.model.game.questions import Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.scenarios.deployment import Zone
from battlemap.rules.combat.parties import is_in_units
from battlemap.rules.engine.answer_commands import Answer
from battlemap.rules.engine.dispatch import all_answers
from battlemap.rules.engine.rule import Rule
from battlemap.rules.placement.placing import legal_area, objection_to_place, standing_at
from battlemap.rules.table.map_features import zones_named, zones_of
from battlemap.solo.player import Decision
from battlemap.solo.questions import ground_to_be_chosen
from battlemap.solo.troops.appraisal import FIREPOWER, LEAST_COST
from battlemap.solo.troops.goal_assignment import Job, assign_goals
from battlemap.solo.troops.hazards import risk_of_stopping
from battlemap.solo.troops.height_map import sectors
from battlemap.solo.troops.nav_grid import NavGrid, nav_grid_for
from battlemap.solo.troops.place_values import GOLDEN
from battlemap.solo.troops.places import NEAR
from battlemap.solo.troops.situation import Situation
from battlemap.solo.troops.threat_map import ThreatMap
from battlemap.solo.troops.units import Unit, units_of

MOST_PLACES = 700
PLACES_TRIED = 30
IN_COVER = np.array([0, 2.4, 3.2, 4])
"""The points that it would give for each kind."""
SQUEEZE = 0.35
"""The share of its zones that a side's bases may take up, and still be spread about."""
LOOKOUTS = 14
CHOOSINESS = 2.5
"""How much likelier an enemy is to see a place, for picking where it stands."""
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
    if _is_a_squeeze(question, situation, waiting):
        ranked, reason = nodes[:PLACES_TRIED].tolist(), ""
    else:
        job = _job(situation, question, waiting, nodes)
        value = _values(situation.for_unit(unit), question, unit, job, nodes)
        ranked = [int(nodes[best]) for best in best_apart(value, grid.at[nodes], 2, PLACES_TRIED)]
        reason = f"{unit.title} deploys, meaning to {job.goal.purpose}" if job else ""
    for figure in _perches_last(grid, ranked, model):
        if not objection_to_place(view, question, standing_at(view, model, figure.at, level=figure.level)):
            yield Decision(Answer(model.id, at=figure.at, level=figure.level), reason)


def _perches_last(grid: NavGrid, nodes: list[int], model: Model) -> Iterator[Figure]:
    """A node within a low crate seems well hidden by it, but a model there would stand on top."""
    perches = []
    for node in nodes:
        if (figure := grid.figure_at(node, model.figure)).level > grid.level[node] + EPSILON:
            perches.append(figure)
        else:
            yield figure
    yield from perches


def _is_a_squeeze(question: Question, situation: Situation, waiting: list[Unit]) -> bool:
    """Whether single models must stand in ranks, if there is to be room for them all."""
    view = situation.view
    bases = sum((2 * unit.model.base.reach) ** 2 for unit in (*situation.own, *waiting))
    return (
        not (view.clock.turn or question.area or is_in_units(view))
        and bases
        > SQUEEZE * sum(zone.region.area for zone in zones_of(view.scene, waiting[0].model.side))
        > 0
    )


def _values(situation: Situation, question: Question, unit: Unit, job: Job | None, nodes: Ints) -> Floats:
    threats = ThreatMap(situation, unit, nodes)
    shots = (action for action, attack in situation.book.attacking if not attack.is_close)
    value = _footing(situation, threats) + 0.4 * threats.prospects(unit, shots).worth - threats.cost(unit)
    risk = situation.skill.caution * _first_shots(situation, unit, threats, question)
    value -= situation.worth(unit) * (risk + risk_of_stopping(situation, unit, threats.at))
    return value + job.value(nodes, situation.skill.drive) if job else value


def _job(situation: Situation, question: Question, waiting: list[Unit], nodes: Ints) -> Job | None:
    """Of the first that is waiting. The goals are shared out once among all that are like it."""
    appraisal, unit = situation.appraisal, waiting[0]
    plan = appraisal.kept.setdefault(("plan", question.zones, question.area), {})
    if unit.key not in plan:
        alike = [u for u in waiting if (u.model.base, u.model.height) == (unit.model.base, unit.model.height)]
        starts = dict.fromkeys(situation.own) | dict.fromkeys(alike, nodes)
        jobs = assign_goals(starts, appraisal.goals, appraisal.posts)
        plan |= {each.key: jobs.get(each) for each in alike}
    return cast(Job | None, plan[unit.key])


def _possible_homes(view: State, side: Side, question: Question) -> list[list[Zone]]:
    """The side's zones: for each way that the map could turn, if that is still to be settled."""
    scene, option = view.scene, ground_to_be_chosen(view, question.zones)
    if option is None:
        return [zones_of(scene, side)]
    turned = (scene.but(options={**scene.options, option.id: choice.id}) for choice in option.choices)
    return [zones_of(each, side) for each in turned]


def _lookouts(situation: Situation, gunner: Model, zones: list[Zone]) -> list[Figure]:
    """Places from which an enemy that is not yet on the table could shoot in its first go."""
    key = ("lookouts", gunner.height, *(zone.region.bounds for zone in zones))
    if key not in (kept := situation.appraisal.kept):
        grid = nav_grid_for(situation.view.scene.field, gunner.figure)
        home = shapely.union_all([zone.region for zone in zones])
        nodes = grid.around(home, gunner.move / 2) if zones else np.zeros(0, dtype=int)
        nodes = nodes[grid.level[nodes] <= max((zone.level for zone in zones), default=0) + 1]
        picks = nodes[(GOLDEN * np.arange(LOOKOUTS) % 1 * len(nodes)).astype(int)] if len(nodes) else nodes
        kept[key] = [grid.figure_at(node, gunner.figure) for node in picks.tolist()]
    return list(kept[key])


def _first_shots(situation: Situation, unit: Unit, threats: ThreatMap, question: Question) -> Floats:
    """The share of it that would be lost at each place, to enemies that are put down after it.

    With foresight it fears the tallest of them, in the worst of the places that they could pick.
    """
    view, side, is_wary = situation.view, unit.model.side, situation.skill.foresight
    enemies = (m for each in view.scene.sides if each != side for m in view.force(each))
    guns = units_of(view, [m for m in enemies if m.state == "reserve" and m.reach and not view.clock.turn])
    shot = next((action for action, attack in situation.book.attacking if not attack.is_close), None)
    if not (guns and shot):
        return np.zeros(len(threats.at))
    guns.sort(key=lambda each: (each.model.height * is_wary, each.model.reach, each.cost))
    gun = guns[-1 if is_wary else len(guns) // 2]
    homes = _possible_homes(view, gun.model.side, question)
    lookouts = [lookout for zones in homes for lookout in _lookouts(situation, gun.model, zones)]
    shots = np.zeros((max(1, len(lookouts)), len(threats.at)))
    for row, lookout in enumerate(lookouts):
        away = threats.gaps(lookout) - gun.model.move / 2
        if away.min() <= gun.model.reach:
            cover = threats.covers[np.arange(len(away)), sectors(complex(*lookout.at) - threats.at)]
            is_exposed = threats.views(lookout, away).any(axis=0)
            shots[row] = is_exposed * situation.tables.of(shot, gun, unit).at(away, cover)[0]
    wounds = np.maximum(CHOOSINESS * shots.mean(axis=0), is_wary * shots.max(axis=0))
    army = FIREPOWER * sum(max(m.cost, LEAST_COST) for m in view.force(side))
    attention = min(1.0, situation.worth(unit) / (2 * army))
    return np.asarray(1 - np.exp(-len(guns) * attention * wounds / unit.wounds))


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
    others = [m.figure for m in situation.view.models]
    is_near = shapely.dwithin(area, [other.core for other in others], NEAR) if others else ()
    nodes = nodes[~grid.under(nodes, model.figure, [*compress(others, is_near)], 0.1 + unit.spread)]
    return np.asarray(nodes[:: len(nodes) // MOST_PLACES * 2 + 1])


def _footing(situation: Situation, threats: ThreatMap) -> Floats:
    """Forward, with cover in front and room to either side, which holds before any enemy is in sight."""
    inwards = complex(*situation.view.scene.table.centre) - threats.at
    value = IN_COVER[threats.covers[np.arange(len(inwards)), sectors(inwards)]] - 0.15 * abs(inwards)
    crowding = np.maximum(0, ELBOW_ROOM - abs(threats.at[:, None] - situation.own_at))
    return np.asarray(value - 0.6 * crowding.sum(axis=1))
