"""Sentries deploy two at a time: each close to its partner, and far from every other pair."""

from collections.abc import Iterable
from dataclasses import replace

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.ranges import distance, is_within
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import Extent, Height
from battlemap.model.scenarios.words.wording import inches
from battlemap.rules.engine import mechanics
from battlemap.rules.engine.hooks.setup import DeploymentTerms
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.setting_types import GroupId


class SentryPairs(Rule):
    group: GroupId = "sentries"
    together: Extent = 2
    apart: Height = 12

    relies_on = (mechanics.BATCHES,)

    def deployment(self, state: State, usual: DeploymentTerms, side: Side) -> DeploymentTerms:
        return (
            replace(usual, at_a_time={**usual.at_a_time, self.group: 2})
            if side in self.sides(state)
            else usual
        )

    def posted(self, state: State, side: Side) -> tuple[list[Model], Model | None]:
        """Those in whole pairs, and any still without its partner. The state lists them as they arrived."""
        sentries = [model for model in state.troops(side) if self.group in model.traits]
        return (sentries[:-1], sentries[-1]) if len(sentries) % 2 else (sentries, None)

    def objection_to_placing(self, state: State, token: Model | Marker) -> str:
        if not isinstance(token, Model) or token.side not in self.sides(state):
            return ""
        if self.group not in token.traits or state.clock.stage != "set-up":
            return ""
        paired, partner = self.posted(state, token.side)
        if partner and not is_within(token.figure, partner.figure, self.together):
            return f"It must be within {inches(self.together)} of its partner, {partner.title}"
        for other in paired:
            if is_within(token.figure, other.figure, self.apart):
                gap = inches(distance(token.figure, other.figure))
                return f"Pairs must be more than {inches(self.apart)} apart, and {other.title} is {gap} away"
        return ""

    def areas(self, state: State) -> Iterable[tuple[str, BaseGeometry]]:
        for side in self.sides(state) if state.clock.stage == "set-up" else ():
            paired, partner = self.posted(state, side)
            if paired:
                rings = [model.figure.core.buffer(self.apart + model.figure.radius) for model in paired]
                yield "No other pair", shapely.union_all(rings).intersection(state.scene.table.region)
            if partner:
                yield "Its partner", partner.figure.core.buffer(self.together + partner.figure.radius)
