"""The small print of a force that starts scattered: weapon teams, and models with their own way to deploy.

In a `scatter` step, `loaders_with_gunner` of a unit land with its costliest model. With `special_deployment`,
a `drop-trooper`, `infiltrator` or `vent` may be placed by hand, by its own rules.
"""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.rules.engine.hooks.setup import DeploymentTerms
from battlemap.rules.engine.rule import Rule

OWN_WAYS = frozenset(("drop-trooper", "infiltrator", "vent"))
"""The traits of models that have special rules for deploying."""


class ScatteredDeployment(Rule):
    special_deployment: bool = False
    loaders_with_gunner: Annotated[int, Field(ge=0, le=100)] = 1

    def deployment(self, state: State, usual: DeploymentTerms, side: Side) -> DeploymentTerms:
        if side not in self.sides(state):
            return usual
        excused = OWN_WAYS if self.special_deployment else usual.need_not_scatter
        return replace(usual, scattered_with=self.loaders_with_gunner, need_not_scatter=excused)
