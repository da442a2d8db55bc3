"""Some units are worth nothing: not to the enemy when destroyed, nor to their own side for where they are.

The rule also counts each `vehicle` as a unit by itself.
"""

from dataclasses import replace

from battlemap.model.frozen import Id
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.rule import Rule
from battlemap.rules.scoring.tally import items_of
from battlemap.rules.scoring.unit_strength import units_of
from battlemap.rules.units.squad import VEHICLE


def _singled_out(model: Item) -> Item:
    """A vehicle scores by its own damage, whatever has become of the rest of its squadron."""
    token = model.token
    if isinstance(token, Model) and VEHICLE in token.traits:
        return replace(model, token=token.model_copy(update={"unit": ""}))
    return model


class Expendable(Rule):
    trait: Id = "expendable"

    def items(self, state: State, what: str) -> list[Item] | None:
        if what != "unit":
            return None
        models = items_of(state, "model", state.scene.sides[0])
        return units_of(_singled_out(model) for model in models if self.trait not in model.traits)
