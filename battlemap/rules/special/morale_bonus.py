"""A side with something to fight for keeps its nerve better."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from battlemap.model.frozen import Side
from battlemap.model.state import State
from battlemap.model.things import Model
from battlemap.rules.rule import Rule


class MoraleBonus(Rule):
    bonus: Annotated[int, Field(ge=-10, le=10)] = 1

    def morale(self, state: State, model: Model) -> int:
        return self.bonus if model.side in self.sides(state) else 0

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if side in self.sides(state):
            yield f"{self.bonus:+} to Shock and Morale checks"
