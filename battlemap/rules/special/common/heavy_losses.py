"""A side that loses enough in a single turn checks whether it withdraws."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.scenarios.clauses import Points
from battlemap.rules.engine import mechanics
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import Moment, runs_at
from battlemap.rules.play.harm import withdrawal_check
from battlemap.rules.setup.force_limits import SLACK
from battlemap.rules.table.conditions import has_withdrawn


class HeavyLosses(Rule):
    points: Annotated[Points, Field(gt=0)] = 100

    honours = (mechanics.NERVE,)
    asks_for = ("command",)

    def lost(self, state: State, side: Side) -> float:
        return sum(
            model.cost for model in state.force(side) if model.deaths and model.died_in == state.clock.turn
        )

    @runs_at(Moment.MORALE)
    def check_the_battered(self, game: Game) -> None:
        for side in self.sides(game.state):
            if (lost := self.lost(game.state, side)) >= self.points - SLACK:
                game.later(withdrawal_check, side, f"with {lost:g} points lost this turn")

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if side in self.sides(state) and not has_withdrawn(state, side):
            yield f"{self.lost(state, side):g} points lost this turn · checks at {self.points:g}"
