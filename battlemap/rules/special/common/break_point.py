"""A side that has lost enough checks, as each turn ends, whether it withdraws.

It checks by its best Command, once it has lost `percent` of its points.
"""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.scenarios.preparation import SENTRIES
from battlemap.rules.combat.stand_ins import chance_of_command
from battlemap.rules.engine import mechanics
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import Moment, runs_at
from battlemap.rules.play.harm import withdrawal_check
from battlemap.rules.scoring.goal_values import supposing
from battlemap.rules.table.conditions import HIDDEN_POINTS, has_withdrawn
from battlemap.rules.table.units import in_play, leader_of


class BreakPoint(Rule):
    percent: Annotated[float, Field(gt=0, le=100)] = 50
    sentries_stay: bool = False
    held_by_leader: bool = False

    honours = (mechanics.NERVE,)
    asks_for = ("command",)

    def _points(self, state: State, side: Side, too: str = "") -> tuple[float, float]:
        """Those that it has lost, and those that it started with. Sentries do not count at all."""
        counted = [model for model in state.force(side) if SENTRIES not in model.traits]
        total = sum(model.cost for model in counted) + state.fact(HIDDEN_POINTS.of(side))
        return sum(model.cost for model in counted if model.state == "killed" or model.id == too), total

    def lost(self, state: State, side: Side, too: str = "") -> float:
        """Per cent of its starting points, with one more model `too`."""
        dead, total = self._points(state, side, too)
        return 100 * dead / total if total else 0.0

    def _is_held(self, state: State, side: Side) -> bool:
        leader = leader_of(state, side)
        return self.held_by_leader and leader is not None and leader.state != "killed"

    @runs_at(Moment.MORALE)
    def check_the_broken(self, game: Game) -> None:
        for side in self.sides(game.state):
            lost = self.lost(game.state, side)
            if (
                lost >= self.percent - 1e-9
                and in_play(game.state, side)
                and not self._is_held(game.state, side)
            ):
                game.later(withdrawal_check, side, f"with {int(lost + 1e-9)}% lost")

    def brink(self, state: State, model: Model) -> float:
        lost = [self.lost(state, model.side, too) >= self.percent - 1e-9 for too in ("", model.id)]
        if model.side not in self.sides(state) or lost != [False, True]:
            return 0.0
        if self._is_held(after := supposing(state, model, state="killed"), model.side):
            return 0.0
        return 1 - max((chance_of_command(after, each) for each in after.troops(model.side)), default=0)

    def spares(self, state: State, model: Model, fate: str) -> bool:
        return fate == "withdrawn" and self.sentries_stay and SENTRIES in model.traits

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if side in self.sides(state) and not has_withdrawn(state, side):
            limit = (
                "holds while its leader lives"
                if self._is_held(state, side)
                else f"may break from {self.percent:g}%"
            )
            lost, total = self._points(state, side)
            if total and lost >= total:
                yield "100% lost"
            elif total:
                yield f"{int(100 * lost / total + 1e-9)}% lost · {limit}"
            elif any(SENTRIES not in model.traits for model in state.force(side)):
                yield "Has no points, so never breaks"
