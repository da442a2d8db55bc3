"""Fortifications give a cover save, and the small ones hold only so many.

`small` names the zones of those. By your own rules, you roll the save.
"""

from typing import Annotated

import shapely
from pydantic import Field

from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.clauses import Count
from battlemap.rules.engine.attempts import Attempt, Moving
from battlemap.rules.engine.hooks.combat import Shelter
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.setting_types import ZoneIds
from battlemap.rules.table.map_features import zones_named


class Fortifications(Rule):
    save: Annotated[int, Field(ge=1, le=20)] = 6
    capacity: Count = 6
    small: ZoneIds = ()
    """The zones that hold `capacity` models at most."""

    def _overcrowding(self, state: State, model: Model) -> str:
        """A model is in a fortification when its centre is: one that leans on the wall takes no room."""
        for zone in zones_named(state, self.small):
            inside = (
                m for m in state.troops() if m.id != model.id and shapely.contains_xy(zone.region, *m.at)
            )
            if shapely.contains_xy(zone.region, *model.at) and len(list(inside)) >= self.capacity:
                return f"“{zone.name}” holds {self.capacity} models at most"
        return ""

    def objection_to_placing(self, state: State, token: Model | Marker) -> str:
        return (
            self._overcrowding(state, token) if isinstance(token, Model) and not token.from_scenario else ""
        )

    def objection(self, state: State, attempt: Attempt) -> str:
        return self._overcrowding(state, attempt.end) if isinstance(attempt, Moving) else ""

    def shelter(self, state: State, usual: Shelter, token: Model | Marker) -> Shelter:
        return usual._replace(fortified_save=self.save) if self.side in (None, token.side) else usual

    def badge(self, state: State, token: Model | Marker) -> str:
        if not isinstance(token, Model) or token.state != "table" or self.side not in (None, token.side):
            return ""
        parts = state.scene.field.levels.touching(shapely.Point(token.at))
        is_in = any(p.cover == "fortified" and shapely.intersects_xy(p.outline, *token.at) for p in parts)
        return ("fortified" if state.scene.rulebook else f"{self.save}+ save") if is_in else ""
