"""Works out where each model of a unit ends up when the unit moves, and the way that it takes."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import TYPE_CHECKING

import shapely
from shapely.ops import substring

from battlemap.geometry.bases import Figure
from battlemap.geometry.contact import snapped
from battlemap.geometry.plane import EPSILON, STEP, Point, bearing, between, length_of, offset, polar, shifted
from battlemap.geometry.ranges import distance, in_contact, is_within
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.table.routes import route_through
from battlemap.rules.table.units import stragglers
from battlemap.rules.units.formations import Formation, falls_in, places_beside, slots
from battlemap.rules.units.squad import Squad, middle_of

if TYPE_CHECKING:
    from battlemap.geometry.paths.moves import Route

BERTH = 0.1
"""What a unit leaves between itself and an enemy that it is not charging."""
SHORTER = (0.85, 0.7, 0.5, 0.3)
"""The shares of the way that are tried when the whole of it is too much."""
HALTS = 5
"""How many times the first model stops shorter, so that the rest can keep up."""
PLACES_TRIED = 10
APPROACHES = (0, 60, -60, 120, -120)

Via = Sequence[Point]


@dataclass(frozen=True)
class ModelMove:
    """One model's part in its unit's move."""

    end: Model
    points: tuple[Point, ...]
    cost: float


class UnitRoutes:
    """The ground round a unit, whose first model the rest follow. `inches` is how far each may go."""

    def __init__(self, state: State, squad: Squad, inches: Mapping[str, float]) -> None:
        self.state, self.squad, self.inches, self.field = state, squad, inches, state.scene.field
        middle = middle_of(squad)
        around = max(math.dist(m.at, middle) + m.base.reach + inches[m.id] for m in squad) + BERTH
        book = state.scene.book
        self._berth = BERTH + book.engaged_within * book.engage_only_to_fight
        around += book.engaged_within
        others = (other for other in state.models if other.id not in inches)
        near = [other for other in others if math.dist(other.at, middle) < around + other.base.reach]
        self._bases = [other.figure for other in near]
        self._enemies = [m.figure for m in near if m.side != squad[0].side or m.from_scenario]
        self._is_scattered = bool(stragglers(squad))

    def _straight(self, model: Model, via: Via, end: Figure) -> "Route | None":
        return self.field.ground.along([model.figure, *map(model.figure.moved_to, via), end], self._enemies)

    def _standing(self, model: Model, at: Point, level: float) -> Model:
        figure = self.field.standing(replace(model.figure, at=at, level=level))
        return model.model_copy(update={"at": at, "level": figure.level})

    def _has_room(self, figure: Figure, berth: float) -> bool:
        reach = figure.base.reach + berth
        near = (each for each in self._enemies if math.dist(each.at, figure.at) <= reach + each.base.reach)
        is_too_near = berth and any(is_within(figure, enemy, berth) for enemy in near)
        return not is_too_near and self.field.open_ground.fits(figure, self._bases)

    def _walk(self, model: Model, end: Model, ways: Iterable[Via], may_search: bool) -> ModelMove | None:
        """To search for a route is slow, so the ways that are given come first."""
        if end.at == model.at and end.level == model.level:
            return ModelMove(model, (model.at,), 0.0)
        short = (
            via for via in ways if length_of([model.at, *via, end.at]) <= self.inches[model.id] + EPSILON
        )
        quick = (self._straight(model, via, end.figure) for via in short)
        sought = (route_through(self.state, model, [end.figure]) for _ in range(may_search))
        for route in chain(quick, sought):
            if route and route.cost <= self.inches[model.id] + EPSILON:
                return ModelMove(end, (*route.points[:-1], end.at), route.cost)
        return None

    def _first_of(
        self,
        model: Model,
        places: Iterable[Point],
        placed: Squad,
        ways: Sequence[Via] = ((),),
        *,
        level: float | None = None,
        berth: float | None = None,
        may_search: bool = False,
    ) -> ModelMove | None:
        """To the first of the places that it can reach, and that is in coherency with any who are placed."""
        near = (at for at in places if math.dist(at, model.at) <= self.inches[model.id] + EPSILON)
        for at in islice(near, PLACES_TRIED):
            # The quickest tests come first, and a floor matters only to a route that is searched for.
            floor = model.level if level is None else level
            end = model.model_copy(update={"at": at, "level": floor})
            if placed and not falls_in(end, placed):
                continue
            advance = self._walk(
                model, self._standing(model, at, floor) if may_search else end, ways, may_search
            )
            end = self._standing(model, at, floor) if advance else end
            if (
                advance
                and (may_search or abs(end.level - floor) <= STEP)
                and self._has_room(end.figure, self._berth if berth is None else berth)
            ):
                return replace(advance, end=end)
        return None

    def _catching_up(self, model: Model, goal: Point, placed: Squad) -> ModelMove | None:
        """As far towards the rest as it gets, for one that cannot reach them."""
        far = min(self.inches[model.id], math.dist(model.at, goal))
        places = (polar(model.at, bearing(model.at, goal), far * share) for share in (1, *SHORTER, 0))
        clear = (
            at for at in places if all(math.dist(at, m.at) >= m.base.reach + model.base.reach for m in placed)
        )
        return self._first_of(model, clear, (), berth=0)

    # Marching

    def _way(self, to: Point, course: Via | None, level: float | None) -> tuple[shapely.LineString, bool]:
        """The first model's whole way, and whether it had to be searched for."""
        first = self.squad[0]
        end = self._standing(first, to, first.level if level is None else level).figure
        if course is None and not (self._is_open(first, end)):
            goal = end if self.field.open_ground.fits(end) else self.field.open_ground.nearest(end, [])
            if goal and (route := route_through(self.state, first, [goal])):
                return shapely.LineString([*route.points, goal.at]), True
        return shapely.LineString([first.at, *(course or ()), to]), False

    def _is_open(self, model: Model, end: Figure) -> bool:
        route = self._straight(model, (), end)
        return route is not None and route.cost <= route.length + EPSILON

    def _slots(self, first: Model, facing: float, formation: Formation | None) -> dict[str, Point]:
        """With no formation the unit keeps its shape, unless that is out of coherency."""
        rest = list(self.squad[1:])
        if formation is None and not self._is_scattered:
            return {model.id: shifted(model.at, offset(self.squad[0].at, first.at)) for model in rest}
        wanted = {}
        for slot in slots(self.squad, formation or "block", first.at, facing)[1:]:
            rest.sort(key=lambda model: -math.dist(model.at, slot))
            wanted[rest.pop().id] = slot
        return wanted

    def _following(self, lead: ModelMove, formation: Formation | None) -> list[ModelMove]:
        """Empty if any is left behind. One that cannot follow finds its own way."""
        trail = [(x, y) for x, y in shapely.LineString([*lead.points, lead.end.at]).simplify(0.05).coords]
        wanted = self._slots(lead.end, bearing(*trail[-2:]), formation)
        ways = [(), *([trail[1:-1]] if trail[2:] else []), trail, [between(trail[-2], trail[-1])]]
        advances, rest = [lead], list(self.squad[1:])
        while rest:
            placed = [advance.end for advance in advances]
            model = min(rest, key=lambda m: min(math.dist(wanted[m.id], p.at) for p in placed))
            rest.remove(model)
            slot, level = wanted[model.id], lead.end.level
            is_aloft = max(model.level, level) > STEP
            sought = () if is_aloft else chain([slot], places_beside(model, placed, slot))
            advance = (
                self._first_of(model, [slot], placed, ways, level=level, may_search=is_aloft)
                or self._first_of(model, (between(model.at, slot, s) for s in SHORTER[:2]), placed)
                or self._first_of(
                    model, places_beside(model, placed, slot), placed, ways, level=level, may_search=is_aloft
                )
                or self._first_of(model, places_beside(model, placed, model.at), placed, ways)
                or self._first_of(model, sought, placed, (), level=level, may_search=True)
                or (self._catching_up(model, lead.end.at, placed) if self._is_scattered else None)
            )
            if advance is None:
                return []
            advances.append(advance)
        return advances

    def _halts(self, way: shapely.LineString, was_sought: bool, level: float | None) -> Iterator[ModelMove]:
        """Where the first model could stop along its way, the farthest first."""
        first = self.squad[0]
        inches = min(way.length, self.inches[first.id])
        while inches > EPSILON:
            part = way if inches == way.length else substring(way, 0, inches)
            *via, at = [(x, y) for x, y in part.coords[1:]]
            advance = self._first_of(first, [at], (), [via], level=level, may_search=was_sought)
            if advance:
                yield advance
            inches -= max(0.5, inches / 4) if advance else 0.3

    def towards(
        self,
        to: Point,
        formation: Formation | None = None,
        course: Via | None = None,
        level: float | None = None,
    ) -> list[ModelMove]:
        """As far as the whole unit gets with its first model heading there. Empty if it cannot move."""
        halts = islice(self._halts(*self._way(to, course, level), level), HALTS)
        return next(filter(None, (self._following(lead, formation) for lead in halts)), [])

    # Charging

    def _contacts(self, model: Model, enemies: Squad) -> Iterator[Point]:
        for enemy in sorted(enemies, key=lambda enemy: math.dist(enemy.at, model.at))[:3]:
            apart = enemy.base.reach + model.base.reach + BERTH
            for turn in APPROACHES:
                near = model.figure.moved_to(polar(enemy.at, bearing(enemy.at, model.at) + turn, apart))
                yield snapped(replace(near, level=enemy.level), [enemy.figure], math.inf).at

    def first_contact(self, enemies: Squad) -> ModelMove | None:
        """The nearest model that has a straight run into contact."""
        gaps = {m.id: min(distance(m.figure, enemy.figure) for enemy in enemies) for m in self.squad}
        able = sorted((m for m in self.squad if gaps[m.id] <= self.inches[m.id]), key=lambda m: gaps[m.id])
        for model in able[:3]:
            advance = self._first_of(model, self._contacts(model, enemies), (), berth=0)
            if advance and any(in_contact(advance.end.figure, enemy.figure) for enemy in enemies):
                return advance
        return None

    def into(self, enemies: Squad) -> list[ModelMove]:
        """Each model into contact, or as near as it can. Empty if none gets there."""
        if not (lead := self.first_contact(enemies)):
            return []
        advances = [lead]
        rest = sorted(
            (m for m in self.squad if m.id != lead.end.id), key=lambda m: math.dist(m.at, lead.end.at)
        )
        for model in rest:
            placed = [advance.end for advance in advances]
            advance = (
                self._first_of(model, self._contacts(model, enemies), placed, berth=0)
                or self._first_of(model, places_beside(model, placed, lead.end.at), placed, berth=0)
                or self._catching_up(model, lead.end.at, placed)
            )
            if advance is None:
                return []
            advances.append(advance)
        return advances
