"""The command to move a model, and the walk that it makes unless its ruleset has another way."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import Point, length_of
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import LONGEST, spell_length
from battlemap.rules.engine.dispatch import notify
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.play.activation import spend_move, verb_of_move
from battlemap.rules.table.free_space import require_room
from battlemap.rules.table.routes import extras_of, in_the_way_of, route_through

if TYPE_CHECKING:
    from battlemap.geometry.paths.moves import Route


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
        verb = verb_of_move(referee.state, model, cost, self.rush) if route else "is picked up and moved"
        if referee.state.clock.stage != "sandbox":
            spend_move(referee, model, end, cost, self.rush)
            referee.tell_rules(Rule.moved, model.id, [*((round(x, 3), round(y, 3)) for x, y in path)])
        text = f"{model.title} {verb} {spell_length(cost)}"
        detail = f"with {extras_of(route)}" if route and extras_of(route) else ""
        way = (*path[:-1], end.at)
        referee.shift(model, way, end.level, text, detail)
        if referee.state.clock.stage == "play":
            notify(Rule.on_the_way, referee, model, way)
