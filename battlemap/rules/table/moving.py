"""Commands that move things: walking a model along its shortest route, and lifting things to new places."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import Point, length_of
from battlemap.model.battlefield import Battlefield
from battlemap.model.events import Moved
from battlemap.model.lengths import LONGEST, spell_length
from battlemap.model.state import State
from battlemap.model.things import Model, Movable
from battlemap.rules.activation import spend_move
from battlemap.rules.engine.attempts import Turning
from battlemap.rules.engine.dispatch import notify
from battlemap.rules.engine.hooks.turn import objection_to
from battlemap.rules.game import Game
from battlemap.rules.referee import Referee, Refusal
from battlemap.rules.rule import Rule
from battlemap.rules.ruleset import ruleset_in
from battlemap.rules.table.placing import is_in_play, name_all, require_on_table
from battlemap.rules.table.room import require_room

if TYPE_CHECKING:
    from battlemap.geometry.paths.moves import Moves, Route


@lru_cache(maxsize=8)
def _moves(field: Battlefield, mover: Figure, enemies: tuple[Figure, ...]) -> "Moves":
    return field.ground.moves_from(mover, enemies)


def in_the_way_of(state: State, model: Model) -> tuple[Figure, ...]:
    others = (other for other in state.models if other.id != model.id)
    return tuple(other.figure for other in others if other.side != model.side or other.from_scenario)


def moves_of(state: State, model: Model, start: Figure | None = None) -> "Moves":
    """Every move open to the model, round terrain, vehicles and enemy bases. Friends let it through."""
    return _moves(state.scene.field, start or model.figure, in_the_way_of(state, model))


def route_through(state: State, model: Model, stops: Sequence[Figure]) -> "Route | None":
    """The cheapest route that calls at each stop in turn."""
    whole, start = None, model.figure
    for stop in stops:
        leg = moves_of(state, model, start).route_to(stop.at, stop.level)
        if leg is None:
            return None
        if whole:
            totals = {
                name: getattr(whole, name) + getattr(leg, name) for name in ("length", "cost", "climbed")
            }
            leg = replace(leg, points=whole.points + leg.points[1:], **totals)
        whole, start = leg, stop
    return whole


def extras_of(route: "Route") -> str:
    """What makes a route cost more than its length."""
    extras = {"climbing": route.climbed, "for difficult ground": route.cost - route.length - route.climbed}
    return ", ".join(f"{spell_length(inches)} {why}" for why, inches in extras.items() if inches >= 0.05)


@dataclass(frozen=True)
class Move:
    """Walks a model by the shortest route, through any waypoints in `via`.

    It ends on `level` or, by default, on whichever level there is nearest to its own.
    """

    model: Model | str
    to: Point
    via: Sequence[Point | tuple[float, float, float]] = ()
    """A third number is the level there."""
    level: float | None = None
    rush: bool = False
    """In a game: up to twice its Move, in place of any other action."""
    course: Sequence[Point] | None = None
    """Turning points on the way. Where they cross only open ground, it takes them and no shorter way."""

    @property
    def stops(self) -> list[Point]:
        """Its waypoints, and then its end."""
        return [(stop[0], stop[1]) for stop in (*self.via, self.to)]

    def carry_out(self, referee: Game) -> None:
        if referee.state.clock.stage == "sandbox":
            self.walk(referee)
        else:
            ruleset_in(referee.state).move(referee, self)

    def _steered(self, state: State, model: Model, end: Figure) -> "Route | None":
        if self.course is None or not model.base.is_round:
            return None
        stops = [model.figure, *map(model.figure.moved_to, self.course), end]
        return state.scene.field.ground.along(stops, in_the_way_of(state, model))

    def walk(self, referee: Game) -> None:
        model, field = referee.model(self.model), referee.state.scene.field
        stops = [model.figure]
        for east, north, *level in (*self.via, self.to):
            if not (abs(east) <= LONGEST and abs(north) <= LONGEST):
                raise Refusal(f"({east}, {north}) is not a place on the table")
            wanted = replace(stops[-1], at=(east, north), level=level[0] if level else stops[-1].level)
            stops.append(field.standing(wanted))
        if self.level is not None:
            stops[-1] = replace(stops[-1], level=self.level)
            if self.level not in field.levels.at(stops[-1]):
                raise Refusal(f"There is no floor {spell_length(self.level)} up at that place")
        end = model.but(at=self.to, level=stops[-1].level)
        require_room(referee, end)
        route = self._steered(referee.state, model, stops[-1]) or route_through(
            referee.state, model, stops[1:]
        )
        if route is None:
            referee.object(f"{model.title} has no way to get there")
        path = route.points if route else tuple(stop.at for stop in stops)
        cost = route.cost if route else length_of(path)
        if referee.state.clock.stage != "sandbox":
            spend_move(referee, model, end, cost, self.rush)
            referee.tell_rules(Rule.moved, model.id, [*((round(x, 3), round(y, 3)) for x, y in path)])
        verb = "is picked up and moved" if route is None else "rushes" if self.rush else "moves"
        text = f"{model.title} {verb} {spell_length(cost)}"
        detail = f"with {extras_of(route)}" if route and extras_of(route) else ""
        rounded = (*((round(x, 3), round(y, 3)) for x, y in path[:-1]), end.at)
        referee.record(
            Moved(id=model.id, path=rounded, level=end.level, side=model.side, text=text, detail=detail)
        )
        if referee.state.clock.stage == "play":
            notify(Rule.on_the_way, referee, model, rounded)


def _place_of(thing: object) -> tuple[object, object]:
    return getattr(thing, "at", None), getattr(thing, "level", None)


@dataclass(frozen=True)
class Arrange:
    """Lifts things, all at once, to the places, facings and levels that these copies of them have."""

    things: Sequence[Movable]
    verb: str = "moved"
    via: Sequence[Point] = ()
    """Waypoints, if there is one thing."""

    def carry_out(self, referee: Referee) -> None:
        changed = [thing for thing in self.things if thing != referee.thing(thing)]
        text = f"{name_all(changed)} {'is' if len(changed) == 1 else 'are'} {self.verb}"
        if any(
            is_in_play(thing) and _place_of(thing) != _place_of(referee.thing(thing)) for thing in changed
        ):
            referee.object_in_a_game("In a game, models walk and the scenario’s markers move by its rules")
        elif referee.state.clock.stage == "play" and not ruleset_in(referee.state).turns_freely:
            for model in (thing for thing in changed if isinstance(thing, Model)):
                referee.object(f"{model.title} turns only as it moves")
        for model in (thing for thing in changed if isinstance(thing, Model)):
            if reason := objection_to(referee.state, Turning(model)):
                referee.object(reason)
        for thing in changed:
            start = getattr(referee.thing(thing), "at", thing.at)
            facing, level, side = (getattr(thing, name, None) for name in ("facing", "level", "side"))
            path = (start, *self.via, thing.at)
            referee.record(Moved(id=thing.id, path=path, facing=facing, level=level, side=side, text=text))
            text = ""
        for thing in changed:
            if isinstance(thing, Model):
                require_room(referee, thing)
            else:
                require_on_table(referee, thing)
