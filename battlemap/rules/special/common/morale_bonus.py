"""A side with something to fight for keeps its nerve better.

The referee adds it to checks against withdrawal, and the players to Shock and Morale checks.
"""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine import mechanics
from battlemap.rules.engine.hooks.turn import Modifiable
from battlemap.rules.engine.rule import Rule


class MoraleBonus(Rule):
    bonus: Annotated[int, Field(ge=-10, le=10)] = 1

    relies_on = (mechanics.NERVE,)

    def modify(self, state: State, value: float, model: Model, stat: Modifiable) -> float:
        return value + self.bonus if stat == "nerve" and model.side in self.sides(state) else value

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if side in self.sides(state):
            yield f"{self.bonus:+} to Shock and Morale checks"
