"""Each turn, each side may light up a circle of the table, in which it is not night."""

import math
from collections.abc import Iterable, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import EPSILON, Point, polar
from battlemap.geometry.ranges import bases_near, is_within
from battlemap.model.frozen import Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.questions import Choice, Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import Extent
from battlemap.model.scenarios.clauses import Dice
from battlemap.model.scenarios.words.wording import inches
from battlemap.rules.engine import mechanics
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at

FLARES = Fact[Sequence[tuple[Side, float, float, float]]]("flares", ())
"""The side, x, y and radius of each that is burning."""


def is_lit(state: State, token: Model | Marker) -> bool:
    return any(
        bases_near((x, y), radius + EPSILON, [token.figure])
        and is_within(token.figure, shapely.Point(x, y), radius)
        for _, x, y, radius in state.fact(FLARES)
    )


class Flares(Rule):
    radius: Extent = 6
    scatter: Dice = "d6"

    relies_on = (mechanics.SPOTTING,)

    @runs_at(Moment.LAST_MOVES)
    def burn_out(self, game: Game) -> None:
        game.remember(FLARES, [])

    @runs_at(Moment.TURN_BEGINS)
    def offer_flares(self, game: Game) -> None:
        for side in self.sides(game.state):
            game.later(self.fire, side)

    @rule_task("fire")
    def fire(self, game: Game, side: Side) -> None:
        detail = f"It scatters {self.scatter}″, and lights all within {inches(self.radius)} for this turn."
        none, what = Choice(id="none", label="No flare"), f"{side.capitalize()}, aim a flare"
        reply = game.ask(Question(kind="point", who=side, what=what, detail=detail, choices=(none,)))
        aim = self._good_aim(game.state, side) if reply.is_left_to_referee else reply.at
        if aim is None:
            game.note(f"{side.capitalize()} fires no flare", side=side)
            return
        angle = game.throw(
            "direction", Purpose("flare-direction", f"The way that {side}’s flare drifts", side)
        )
        far = game.throw(
            self.scatter,
            Purpose("flare-scatter", f"{side.capitalize()}’s flare drifts", side),
            needs="that many inches",
        )
        x, y = polar(game.state.scene.table.nearest(aim), angle, far)
        game.remember(FLARES, [*game.state.fact(FLARES), (side, round(x, 3), round(y, 3), self.radius)])

    def _good_aim(self, state: State, side: Side) -> Point | None:
        """Where it would show up the most points of the enemy, and the fewest of its own."""
        troops = state.troops()

        def merit(at: Point) -> float:
            near = (model for model in troops if math.dist(model.at, at) <= self.radius)
            return sum((model.cost + 1) * (-1 if model.side == side else 1) for model in near)

        best = max((model.at for model in troops if model.side != side), key=merit, default=None)
        return best if best and merit(best) > 0 else None

    def areas(self, state: State) -> Iterable[tuple[str, BaseGeometry]]:
        for side, x, y, radius in state.fact(FLARES):
            if lit := shapely.Point(x, y).buffer(radius).intersection(state.scene.table.region):
                yield f"{side.capitalize()}’s flare", lit
