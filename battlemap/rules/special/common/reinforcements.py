"""Models that set-up held back may arrive as a later turn begins: all at once, or so many points a turn.

From `last_turn`, all must come.
"""

from collections.abc import Iterable
from typing import ClassVar

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.scenarios.clauses import Points, Turn
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.setting_types import ZoneId
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.placement.bringing_on import bring_on, reserves, zone_for
from battlemap.rules.placement.placing import Placing
from battlemap.rules.setup.force_limits import SLACK
from battlemap.rules.table.units import unit_among


class Reinforcements(Rule):
    turn: Turn = 3
    zone: ZoneId = "reinforcements"
    points: Points | None = None
    """The most that may arrive in a turn."""
    last_turn: Turn | None = None
    """From then on, all that remain must come."""

    fields_reserves: ClassVar[bool] = True

    def _must_come(self, turn: int) -> bool:
        return self.last_turn is not None and turn >= self.last_turn

    def allowance(self, turn: int) -> float | None:
        """None when there is no limit."""
        return None if self._must_come(turn) else self.points

    @runs_at(Moment.TURN_BEGINS)
    def call_them_on(self, game: Game) -> None:
        for side in self.sides(game.state) if game.turn >= self.turn else ():
            if reserves(game.state, side):
                allowed = self.allowance(game.turn)
                which = "All that remain" if allowed is None else f"Up to {allowed:g} points"
                may = "" if self._must_come(game.turn) else "may "
                text = f"{side.capitalize()}’s reinforcements {may}arrive"
                game.note(text, f"{which} {may}come on, and can act at once", side)
                game.later(self.arrive, side, 0, "")

    @rule_task("arrive")
    def arrive(self, game: Game, side: Side, spent: float, last: str) -> None:
        waiting, allowed = reserves(game.state, side), self.allowance(game.turn)
        zones, where = zone_for(game.state, side, self.zone)
        left, stop = f"{len(waiting)} to go.", "" if self._must_come(game.turn) else "No more this turn"
        if allowed is not None:
            room = allowed - spent
            waiting = [
                m for m in waiting if sum(each.cost for each in unit_among(m, waiting)) <= room + SLACK
            ]
            left = f"Up to {room:g} more points may come this turn."
        placing = Placing(
            side, f"{side.capitalize()} brings on a reinforcement", f"{where} {left}", zones, stop=stop
        )
        if waiting and (placed := bring_on(game, placing, waiting, last)):
            game.later(self.arrive, side, spent + placed.cost, placed.id)

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if side in self.sides(state) and state.clock.stage == "play" and (waiting := reserves(state, side)):
            turn = max(self.turn, state.clock.turn + 1)
            allowed = self.allowance(turn)
            which = "all" if allowed is None else f"{allowed:g}"
            coming = "all come" if self._must_come(turn) else f"{which} may come"
            yield f"{sum(model.cost for model in waiting):g} points in reserve · {coming} in turn {turn}"
