"""Some units are worth nothing: not to the enemy when destroyed, nor to their own side for where they are."""

from battlemap.model.frozen import Id
from battlemap.model.state import State
from battlemap.rules.rule import Item, Rule
from battlemap.rules.tally import items_of
from battlemap.rules.units import units_of


class Expendable(Rule):
    trait: Id = "expendable"

    def items(self, state: State, what: str) -> list[Item] | None:
        if what != "unit":
            return None
        models = items_of(state, "model", state.scene.sides[0])
        return units_of(model for model in models if self.trait not in model.traits)
