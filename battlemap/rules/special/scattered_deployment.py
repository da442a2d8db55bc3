"""The small print of a force that starts scattered: weapon teams, and models with their own way to deploy."""

from typing import Annotated

from pydantic import Field

from battlemap.model.state import State
from battlemap.model.things import Model
from battlemap.rules.rule import Rule

OWN_WAYS = frozenset(("drop-trooper", "infiltrator", "vent"))
"""The traits of models that have special rules for deploying."""


class ScatteredDeployment(Rule):
    special_deployment: bool = False
    loaders_with_gunner: Annotated[int, Field(ge=0, le=100)] = 1

    def companions(self, state: State, model: Model, unit: list[Model]) -> list[Model]:
        if self.side not in (None, model.side):
            return unit
        has_gunner_landed = any(other.unit == model.unit for other in state.troops(model.side))
        return [] if has_gunner_landed else unit[: self.loaders_with_gunner]

    def excuses_from_scatter(self, model: Model) -> bool:
        return (
            self.special_deployment and self.side in (None, model.side) and bool(OWN_WAYS & {*model.traits})
        )
