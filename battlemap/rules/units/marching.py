"""The command that moves a unit as one."""

from collections.abc import Sequence
from dataclasses import dataclass

from battlemap.geometry.plane import Point
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import LONGEST, spell_length
from battlemap.rules.engine.dispatch import first_of, notify
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.play.activation import (
    activate,
    inches_left,
    move_spent,
    objection_to_moving,
    verb_of_move,
)
from battlemap.rules.table.units import unit_key
from battlemap.rules.units.formations import Formation
from battlemap.rules.units.routes import ModelMove, UnitRoutes
from battlemap.rules.units.squad import Squad, name_of, note_squad, squad_of


def routes_of(state: State, squad: Squad, is_rush: bool) -> UnitRoutes:
    return UnitRoutes(state, squad, {model.id: inches_left(state, model, is_rush) for model in squad})


def farthest(advances: Sequence[ModelMove]) -> float:
    return max((advance.cost for advance in advances), default=0.0)


def take_ground(game: Game, advances: Sequence[ModelMove], verb: str) -> None:
    """With one line in the log for the whole unit."""
    text = f"{name_of([advances[0].end])} {verb} {spell_length(farthest(advances))}"
    for advance in (advance for advance in advances if advance.cost):
        start, end = game.model(advance.end), advance.end
        path = (*advance.points[:-1], end.at)
        game.shift(end, path, end.level, text, actor=unit_key(end))
        notify(Rule.on_the_way, game, start, path)
        text = ""


@dataclass(frozen=True)
class March:
    """A model heads for a place, and its unit goes with it, as far as all of them can in coherency."""

    model: Model | str
    to: Point
    formation: Formation | None = None
    """With none, the unit keeps its shape."""
    rush: bool = False
    course: Sequence[Point] | None = None
    """The model's turning points on the way. Without them it takes the shortest."""
    level: float | None = None

    def plan(self, state: State, model: Model) -> list[ModelMove]:
        going = routes_of(state, squad_of(state, model), self.rush)
        return going.towards(self.to, self.formation, self.course, self.level)

    def carry_out(self, game: Game) -> None:
        model = game.model(self.model)
        if not all(abs(each) <= LONGEST for each in self.to):
            raise Refusal(f"{self.to} is not a place on the table")
        if game.state.clock.stage != "play":
            raise Refusal("A unit marches only in play")
        activate(game, model)
        state = game.state
        advances = self.plan(state, model)
        moves = [(game.model(each.end), each.end, each.cost) for each in advances] or [(model, model, 0.0)]
        if reason := first_of(objection_to_moving(state, *move, self.rush) for move in moves):
            game.object(reason)
        if not farthest(advances):
            raise Refusal(f"{name_of([model])} cannot move that way together")
        verb = verb_of_move(state, model, farthest(advances), self.rush)
        note_squad(game, {end.id: move_spent(state, was, cost, self.rush) for was, end, cost in moves})
        take_ground(game, advances, verb)
        for advance in advances:
            game.tell_rules(Rule.moved, advance.end.id, advance.points)
