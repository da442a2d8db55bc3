"""A side controls each scoring zone in which it has the only active, unbroken models.

A model is judged by its `centre` or its `base`.
"""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Literal

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.ranges import is_partly_in
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.scenarios.deployment import Zone
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.rule import Rule
from battlemap.rules.scoring.held_ground import SCORING_ZONE
from battlemap.rules.table.map_features import zones_in

CONTROLLED = "controlled"
BROKEN = frozenset(("panicked", "shocked"))


class SolePresence(Rule):
    judged_by: Literal["centre", "base"] = "centre"
    """A model is in the zone that holds its centre, or in every one that its base reaches."""

    states: ClassVar = (CONTROLLED,)

    def _holders(self, state: State) -> Iterator[tuple[Zone, set[Side]]]:
        active = [model for model in state.troops() if BROKEN.isdisjoint(model.marks)]
        for zone in zones_in(state):
            if zone.kind == "scoring":
                there = [model for model in active if self._is_in(model, zone)]
                yield zone, {model.side for model in there}
                if self.judged_by == "centre":  # One on a border is in the first of the two.
                    active = [model for model in active if all(model is not other for other in there)]

    def _is_in(self, model: Model, zone: Zone) -> bool:
        if self.judged_by == "centre":
            return bool(shapely.intersects_xy(zone.region, *model.at))
        return is_partly_in(model.figure, zone.region)

    def items(self, state: State, what: str) -> list[Item] | None:
        """Each belongs to the side that controls it."""
        if what != SCORING_ZONE:
            return None
        return [
            Item(
                zone.name,
                frozenset([CONTROLLED] if len(sides) == 1 else []),
                min(sides) if len(sides) == 1 else None,
            )
            for zone, sides in self._holders(state)
        ]

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        lines = state.scene.terms.scoring if state.scene.terms else ()
        worth = sum(line.points or 0 for line in lines if line.each == SCORING_ZONE)
        for zone, sides in self._holders(state):
            if not (side in sides and len(sides) > 1):
                yield Goal(f"hold {zone.name}", zone.region, worth, is_inside=True, is_held=True)

    def areas(self, state: State) -> Iterable[tuple[str, BaseGeometry]]:
        held = self._holders(state) if state.clock.turn else ()
        return [
            (f"Held by {min(sides)}", zone.region.buffer(-0.5)) for zone, sides in held if len(sides) == 1
        ]

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        holders = [sides for _, sides in self._holders(state)]
        if state.clock.turn:
            yield f"Alone in {holders.count({side})} of {len(holders)} scoring zones"
