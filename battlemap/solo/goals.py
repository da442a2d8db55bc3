"""What a side is playing for, read from the scenario's scoring lines and its rules' hints."""

from collections.abc import Iterator, Sequence

import shapely

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import point_in
from battlemap.geometry.ranges import distance
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.deployment import Zone
from battlemap.model.scenarios.scoring import Counted
from battlemap.rules.engine.dispatch import all_answers, ask_rules
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.scoring.goal_values import gain, supposing, worth_of_holding
from battlemap.rules.scoring.held_ground import mapped_ground
from battlemap.rules.scoring.verdict_progress import conditions_that_pay
from battlemap.rules.table.units import in_play, units_among

NOWHERE = (-100.0, -100.0)


def goals_of(view: State, side: Side) -> list[Goal]:
    hinted = all_answers(Rule.goals, view, side)
    every = (*hinted, *_exits(view, side), *_stations(view, side), *_ground(view, side))
    return [goal for goal in every if goal.worth > 0]


def score_of_deaths(view: State, tokens: Sequence[Model | Marker], side: Side) -> float:
    dead = view
    for each in tokens:
        deaths = {"deaths": each.deaths + 1} if isinstance(each, Model) else {}
        dead = supposing(dead, each, state="killed", damage=each.wounds, **deaths)
    return gain(view, side, dead)


def bounty_on(view: State, tokens: Sequence[Model | Marker], side: Side) -> float:
    return sum(sum(ask_rules(Rule.bounty, view, each, side)) for each in tokens)


def worth_of(view: State, token: Model | Marker, side: Side) -> float:
    """What the token's death would gain the side in points: less than 0 for its own."""
    return score_of_deaths(view, [token], side) + bounty_on(view, [token], side)


def is_for(model: Model, goal: Goal) -> bool:
    return goal.who is None or model.id in goal.who


def is_at(model: Model, goal: Goal) -> bool:
    if goal.heights and not goal.heights[0] <= model.level <= goal.heights[1]:
        return False
    if goal.is_inside and not isinstance(goal.place, Figure):
        return bool(shapely.intersects_xy(goal.place, *model.at))
    return distance(model.figure, goal.place) <= goal.within + 0.02


def has_turn_limit(view: State) -> bool:
    return bool(view.scene.terms and view.scene.terms.turns)


def _exits(view: State, side: Side) -> Iterator[Goal]:
    edges = view.scene.deployment.edges if view.scene.deployment else ()
    exits = [edge for edge in edges if edge.kind == "exit" and edge.side in (None, side)]
    if not exits:
        return
    place = shapely.MultiLineString([(edge.start, edge.end) for edge in exits])
    for model in in_play(view, side):
        worth = gain(view, side, supposing(view, model, state="exited"))
        yield Goal(
            "get off the table", place, worth, who=frozenset([model.id]), action="leave", is_refuge=True
        )


def _zones_counted(view: State, side: Side) -> list[Zone]:
    """Those in which it may matter that a model stands."""
    terms, deployment = view.scene.terms, view.scene.deployment
    if not (terms and deployment):
        return []
    clauses: list[tuple[str | None, Counted]] = [(line.each, line) for line in terms.scoring]
    clauses += [(given.what, given) for given in conditions_that_pay(view)]
    names = {
        name for what, clause in clauses if what in ("model", "leader", "unit") for name in clause.inside
    }
    return [
        zone
        for zone in deployment.zones
        if zone.id in names
        or (zone.kind == "deployment" and zone.side and ("own" if zone.side == side else "enemy") in names)
    ]


def _stations(view: State, side: Side) -> Iterator[Goal]:
    for zone in _zones_counted(view, side):
        spot = point_in(zone.region)
        for unit in units_among(in_play(view, side)):
            inside = outside = view
            for model in unit:
                inside = supposing(inside, model, at=spot, state="table")
                outside = supposing(outside, model, at=NOWHERE, state="table")
            worth = gain(outside, side, inside) / len(unit)
            for model in unit:
                who = frozenset([model.id])
                yield Goal(f"be in {zone.name}", zone.region, worth, is_inside=True, who=who, is_held=True)


def _ground(view: State, side: Side) -> Iterator[Goal]:
    """Zones and pieces that score for whoever occupies them."""
    lines = view.scene.terms.scoring if view.scene.terms else ()
    counted = {line.each for line in lines} | {given.what for given in conditions_that_pay(view)}
    for ground in (ground for ground in mapped_ground(view) if ground.names & counted):
        if worth := worth_of_holding(view, ground.names, side, ground.holder):
            yield ground.goal(side, worth)
