"""A trooper has one of eight sizes, and sees only ahead of it unless it is the one acting.

The size follows from its base and height. It turns as it moves and attacks.
"""

import math
from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import Field

from battlemap.geometry.plane import EPSILON, MM, Point, bearing
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine import mechanics
from battlemap.rules.engine.attempts import Attempt, Turning
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.turn import Allowances
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.ruleset import ruleset_in

SIZES = ((25, 25), (25, 40), (40, 32), (55, 32), (40, 45), (40, 55), (55, 67), (70, 70))
"""The width and the height of silhouettes 1 to 8, in millimetres."""


def silhouette_of(model: Model) -> int:
    """The nearest to its base and its height."""
    size = max(model.base.length, model.base.width) / MM, model.height / MM
    return 1 + SIZES.index(min(SIZES, key=lambda each: math.dist(each, size)))


def _face(game: Game, model: Model, start: Point, end: Point) -> None:
    """A base that is not round might have no room to turn, and a ship turns only by its helm."""
    if ruleset_in(game.state).turns_freely and model.base.is_round and math.dist(start, end) > EPSILON:
        game.change(model, facing=round(bearing(start, end)) % 360)


class Silhouettes(Rule):
    arc: Annotated[float, Field(gt=0, le=360)] = 180

    relies_on = (mechanics.FRONT_ARCS,)

    def allowances(self, state: State, usual: Allowances) -> Allowances:
        return usual._replace(front_arc=min(self.arc, usual.front_arc or self.arc))

    def on_the_way(self, game: Game, start: Model, path: Sequence[Point]) -> None:
        if start.id in game.state.clock.acting:
            behind = next((at for at in path[::-1] if math.dist(at, path[-1]) > 0.5), path[0])
            _face(game, game.model(start.id), behind, path[-1])

    def attacks(self, game: Game, model: Model, strike: Strike) -> None:
        _face(game, model, model.at, game.token(strike.target).at)

    def objection(self, state: State, attempt: Attempt) -> str:
        match attempt:
            case Turning(model) if state.clock.quick_rules and state.clock.stage == "play":
                if state.clock.has_finished(model.id):
                    return f"{model.title} has finished its activation, and keeps its facing this turn"
        return ""

    def particulars(self, state: State, model: Model) -> Iterable[str]:
        return [f"Silhouette {silhouette_of(model)}"]
