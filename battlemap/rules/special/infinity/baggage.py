"""A trooper with Baggage counts for more points than it costs, in a zone and among the dead."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from battlemap.model.frozen import Id
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.rule import Rule


class Baggage(Rule):
    trait: Id = "baggage"
    points: Annotated[float, Field(ge=0, le=1000)] = 20

    def bonus(self, model: Model) -> float:
        return self.points * (self.trait in model.traits)

    def particulars(self, state: State, model: Model) -> Iterable[str]:
        return [f"Baggage, +{self.points:g} points"] if self.bonus(model) else []
