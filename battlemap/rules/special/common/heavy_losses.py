"""A side that loses enough in a single turn checks whether it withdraws."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.clauses import Points
from battlemap.rules.combat.stand_ins import chance_of_command
from battlemap.rules.engine import mechanics
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import Moment, runs_at
from battlemap.rules.play.harm import withdrawal_check
from battlemap.rules.scoring.goal_values import worth_of_winning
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

    def bounty(self, state: State, token: Model | Marker, side: Side) -> float:
        """Each loss in a turn makes the next one dearer, until the check is due."""
        if not isinstance(token, Model) or token.side not in self.sides(state):
            return 0.0
        if (spare := self.points - self.lost(state, token.side)) <= SLACK:
            return 0.0
        holds = max((chance_of_command(state, each) for each in state.troops(token.side)), default=1.0)
        risk = min(1.0, token.cost / spare) ** 2 * (1 - holds)
        return risk * worth_of_winning(state, side) * (-1 if token.side == side else 1)

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if side in self.sides(state) and not has_withdrawn(state, side):
            yield f"{self.lost(state, side):g} points lost this turn · checks at {self.points:g}"
