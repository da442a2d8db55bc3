"""The enemy must batter these models to win, if a verdict says so. This shows how many still stand."""

from collections.abc import Iterable
from typing import ClassVar

from battlemap.model.forces.ships import BAND
from battlemap.model.frozen import Id, Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.special.dystopian_wars.extra_models import with_trait

WORTH = 100.0
"""To the computer, of being in range of each that is above half strength."""


def _is_standing(model: Model) -> bool:
    return model.state in ("table", "reserve") and 2 * model.damage < model.wounds


class KeyTargets(Rule):
    trait: Id = "fortification"

    is_for_one_side: ClassVar[bool] = True

    def _targets(self, state: State) -> list[Model]:
        return [model for model in with_trait(state, self.trait) if model.side in self.sides(state)]

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        for model in self._targets(state):
            if model.side != side and model.state == "table" and _is_standing(model):
                yield Goal(f"batter {model.title}", model.figure, WORTH, 2 * BAND, takers=3, is_held=True)

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if own := [model for model in self._targets(state) if model.side == side]:
            yield f"{sum(map(_is_standing, own))} of {len(own)} key targets above half HP"
