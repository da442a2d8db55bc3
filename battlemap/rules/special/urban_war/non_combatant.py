"""Markers that stand for people: they are as tall as a model, and can be hurt."""

from typing import Annotated

from pydantic import Field

from battlemap.model.forces.force import Stat
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import TROOPER_HEIGHT
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.rule import MarkerRule
from battlemap.rules.engine.setting_types import MarkerKind
from battlemap.rules.engine.tasks import Moment, runs_at


class NonCombatant(MarkerRule):
    marker: MarkerKind = "civilian"
    toughness: Stat = 3
    wounds: Annotated[Stat, Field(ge=1)] = 1
    command: Stat = 5

    asks_for = ("wound",)

    @runs_at(Moment.PREPARATION)
    def give_profiles(self, game: Game) -> None:
        profile = {"toughness": self.toughness, "wounds": self.wounds, "command": self.command}
        for marker in game.state.markers(self.marker, anywhere=True):
            if not marker.wounds:
                game.change(marker, height=TROOPER_HEIGHT, **profile)

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        return {"killed": {"state": "killed"}} if self.is_marker(token) else {}

    def changed(self, game: Game) -> None:
        """Some markers come into the game after it has begun."""
        self.give_profiles(game)
