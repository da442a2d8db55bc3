"""A unit comes on from an edge or a spot, as the start of its first activation."""

from collections.abc import Iterator
from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import TOWARDS, Point, between, polar
from battlemap.geometry.ranges import is_partly_in
from battlemap.model.english import capital, joined
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.deployment import Spot
from battlemap.model.scenarios.preparation import Step
from battlemap.model.table import EDGES, Edge, Table
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.engine.tasks import task
from battlemap.rules.placement.bringing_on import bring_on
from battlemap.rules.placement.placing import Placing
from battlemap.rules.play.activation import begin_activation, note_activation
from battlemap.rules.play.entry_schedule import due
from battlemap.rules.table.units import unit_among

SPOT_REACH = 3.0
"""A unit that enters at a spot spreads out this far to either side of it."""
STRIDE = 0.5
"""Between the places along an edge that the referee tries."""


@dataclass(frozen=True)
class WayIn:
    """A stretch of edge to come on by, or a spot that is on no edge."""

    name: str
    line: shapely.LineString
    edge: Edge | None

    def area(self, depth: float) -> BaseGeometry:
        if self.edge is None:
            return self.line.centroid.buffer(SPOT_REACH + depth, quad_segs=6)
        ends = [(x, y) for x, y in self.line.coords]
        return shapely.Polygon([*ends, *(polar(end, TOWARDS[self.edge], -depth) for end in ends[::-1])])

    def lined_up(self, model: Model) -> Model:
        """Straight in from the nearest point, with its back to the edge."""
        if self.edge is None or not is_partly_in(model.figure, self.area(model.base.length)):
            return model
        half = min(model.base.width, self.line.length) / 2
        along = min(max(self.line.project(shapely.Point(model.at)), half), self.line.length - half)
        foot, inwards = self.line.interpolate(along), (TOWARDS[self.edge] + 180) % 360
        x, y = polar((foot.x, foot.y), inwards, model.base.length / 2)
        return model.model_copy(update={"at": (round(x, 6), round(y, 6)), "facing": inwards})

    def places(self, near: BaseGeometry) -> list[Point]:
        """The nearest first."""
        (x1, y1), (x2, y2) = self.line.coords
        count = max(1, int(self.line.length / STRIDE))
        places = [between((x1, y1), (x2, y2), step / count) for step in range(count + 1)]
        return sorted(places, key=lambda at: near.distance(shapely.Point(at)))


def _way_at(spot: Spot, table: Table) -> WayIn:
    point = shapely.Point(spot.at)
    for edge in EDGES:
        if (whole := shapely.LineString(table.edge(edge))).distance(point) < STRIDE:
            along = whole.project(point)
            ends = (whole.interpolate(max(0, along + reach)) for reach in (-SPOT_REACH, SPOT_REACH))
            return WayIn(f"the {edge} entry point", shapely.LineString(list(ends)), edge)
    return WayIn(f"“{spot.name}”", shapely.LineString([spot.at, spot.at]), None)


def ways_in(state: State, step: Step, side: Side) -> dict[str, WayIn]:
    plan = state.scene.deployment
    if plan is None:
        return {}
    ways = {
        each.id: WayIn(f"the {each.edge} edge", shapely.LineString([each.start, each.end]), each.edge)
        for each in plan.edges
        if each.side in (None, side)
    }
    ways |= {spot.id: _way_at(spot, plan.table) for spot in plan.points if spot.side in (None, side)}
    return {key: ways[key] for key in step.into if key in ways}


def _enemy(state: State, side: Side) -> BaseGeometry:
    places = [model.at for model in state.models if model.side != side]
    return shapely.MultiPoint(places or [state.scene.table.centre]).centroid


def _clear_ahead_first(
    state: State, way: WayIn, token: Model | Marker, places: list[Point]
) -> Iterator[Point]:
    if isinstance(token, Model) and way.edge:
        for at in places:
            if ruleset_in(state).is_clear_ahead(state, way.lined_up(token.model_copy(update={"at": at}))):
                yield at
    yield from places


def _rolled_way(game: Game, ways: dict[str, WayIn], unit: Model) -> str:
    keys = list(ways)
    faces = 6 if 6 % len(keys) == 0 else len(keys)
    each = faces // len(keys)
    spans = [f"{n * each + 1}–{(n + 1) * each}" if each > 1 else str(n + 1) for n in range(len(keys))]
    total = game.throw(
        f"d{faces}",
        Purpose("way-in", f"The roll for where {unit.unit or unit.title} comes on", unit.side, unit.id),
        needs=joined([f"{way.name} on {span}" for way, span in zip(ways.values(), spans, strict=True)]),
        outcome=lambda total: ways[keys[(total - 1) // each]].name,
    )
    return keys[(total - 1) // each]


@task("enter_unit")
def enter_unit(game: Game, side: Side, is_activated: bool) -> None:
    """The side picks one that is due, and then its way in, unless dice do that."""
    waiting = due(game.state, side)
    models = [model for _, model in waiting]
    firsts = {model.id: (step, model) for step, model in waiting if unit_among(model, models)[0] is model}
    if not firsts:
        return
    names = {key: model.unit or model.title for key, (_, model) in firsts.items()}
    what = f"{side.capitalize()}, pick who comes on"
    step, first = firsts[game.choose(side, what, names, waiting[0][0].note, default=next(iter(names)))]
    ways, enemy = ways_in(game.state, step, side), _enemy(game.state, side)
    if step.random and len(ways) > 1:
        key = _rolled_way(game, ways, first)
    else:
        nearest = min(ways, key=lambda each: ways[each].line.distance(enemy))
        labels = {each: capital(way.name) for each, way in ways.items()}
        key = game.choose(side, f"{names[first.id]}: pick the way in", labels, default=nearest, id="way-in")
    unit = [model.id for model in unit_among(first, models)]
    game.later(enter_model, side, game.terms.setup.index(step), key, unit, "")
    if is_activated:
        game.later(activate_arrivals, side, unit)


@task("enter_model")
def enter_model(game: Game, side: Side, index: int, key: str, unit: list[str], last: str) -> None:
    waiting = [model for model in game.state.force(side) if model.id in unit and model.state == "reserve"]
    if not waiting:
        return
    way = ways_in(game.state, game.terms.setup[index], side)[key]
    area = shapely.get_coordinates(way.area(max(model.base.length for model in waiting))).tolist()
    near = shapely.Point(game.model(last).at) if last else _enemy(game.state, side)

    def settle(token: Model | Marker) -> Model | Marker:
        return way.lined_up(token) if isinstance(token, Model) else token

    placing = Placing(
        side,
        f"{waiting[0].title} comes on by {way.name}",
        "Anywhere in the lit area. Coming on uses as much of its Move as its base is long.",
        area=[(x, y) for x, y in area],
        suggest=lambda token: _clear_ahead_first(game.state, way, token, way.places(near)),
        settle=settle,
    )
    placed = bring_on(game, placing, waiting, last)
    if placed:
        game.later(enter_model, side, index, key, unit, placed.id)
    else:
        game.change(waiting[0], state="withdrawn")
        game.later(enter_model, side, index, key, unit, last)


@task("activate_arrivals")
def activate_arrivals(game: Game, side: Side, unit: list[str]) -> None:
    arrived = [model for model in game.state.troops(side) if model.id in unit]
    if arrived:
        begin_activation(game, arrived)
    for model in arrived:
        note_activation(game, model, moved=min(model.base.length, model.move))


@task("enter_the_rest")
def enter_the_rest(game: Game) -> None:
    """Whoever is due and has not been activated comes on as the turn ends, and no further."""
    if side := next((side for side in game.state.scene.sides if due(game.state, side)), None):
        game.later(enter_unit, side, False)
        game.later(enter_the_rest)
