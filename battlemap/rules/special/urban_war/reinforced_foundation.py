"""No surface vent can open near certain buildings.

The referee outlines the area, and objects to placing a model with the trait `vent` there.
"""

from collections.abc import Iterable
from typing import Annotated

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.ranges import is_within
from battlemap.model.english import words
from battlemap.model.frozen import Id
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import Height
from battlemap.model.scenarios.words.wording import inches
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.setting_types import Names
from battlemap.rules.scoring.objectives import outline_of

VENT = "vent"


class ReinforcedFoundation(Rule):
    marker: Annotated[Id, Names.MARKER_OR_TERRAIN] = "objective"
    """A kind of marker, or of the scenario's own terrain."""
    within: Height = 8

    def foundations(self, state: State) -> list[BaseGeometry]:
        terrain = state.scene.deployment.terrain if state.scene.deployment else ()
        pieces: list[BaseGeometry] = [piece.region for piece in terrain if piece.kind == self.marker]
        return pieces + [outline_of(state, marker) for marker in state.markers(self.marker)]

    def objection_to_placing(self, state: State, token: Model | Marker) -> str:
        is_vent = isinstance(token, Model) and VENT in token.traits and self.side in (None, token.side)
        if is_vent and any(is_within(token.figure, each, self.within) for each in self.foundations(state)):
            return f"No vent can open within {inches(self.within)} of any {words(self.marker)}"
        return ""

    def areas(self, state: State) -> Iterable[tuple[str, BaseGeometry]]:
        if foundations := self.foundations(state):
            near = shapely.union_all(foundations).buffer(self.within)
            yield "No vents", near.intersection(state.scene.table.region)
