"""What some models or a zone can see, and a verdict in the referee's words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from battlemap.geometry.ranges import overlaps
from battlemap.geometry.sight.sightlines import Verdict
from battlemap.geometry.sight.viewshed import Viewshed
from battlemap.model.lengths import TROOPER_HEIGHT
from battlemap.model.scenarios.deployment import Zone
from battlemap.model.state import State
from battlemap.model.things import Model
from battlemap.rules.table.room import zones_of


class Sighting(NamedTuple):
    viewshed: Viewshed
    seen: frozenset[str]
    """The ids of the enemies in sight."""


@dataclass(frozen=True)
class Looking:
    """How sight is being judged. A range or an arc of 0 is no limit."""

    source: str = "selection"
    """Or a side, or a side and `zone`."""
    target_height: float = TROOPER_HEIGHT
    max_range: float = 0.0
    front_arc: float = 0.0
    models_block: bool = False

    def terms(self, state: State) -> dict[str, Any]:
        """As `Sightlines` takes them."""
        blockers = tuple(model.figure for model in state.models) if self.models_block else ()
        return {"max_range": self.max_range or None, "front_arc": self.front_arc or None, "models": blockers}

    def zones(self, state: State) -> list[Zone]:
        side, _, zone = self.source.partition(" ")
        return zones_of(state.scene, side) if zone else []

    def look(self, state: State, viewers: Sequence[Model] = ()) -> Sighting:
        if zones := self.zones(state):
            return self._from_zones(state, zones)
        return Sighting(self.viewshed(state, viewers), self.enemies_seen(state, viewers))

    def viewshed(self, state: State, viewers: Sequence[Model]) -> Viewshed:
        eyes = [viewer.figure for viewer in viewers]
        return state.scene.field.sightlines.viewshed_from_many(eyes, self.target_height, **self.terms(state))

    def enemies_seen(self, state: State, viewers: Sequence[Model]) -> frozenset[str]:
        sides = {viewer.side for viewer in viewers}
        enemies = [model for model in state.models if model.side not in sides]
        if not (viewers and enemies):
            return frozenset()
        figures = [viewer.figure for viewer in viewers], [enemy.figure for enemy in enemies]
        sees = state.scene.field.sightlines.in_sight(*figures, **self.terms(state))
        return frozenset(enemy.id for enemy, by in zip(enemies, sees.T, strict=True) if by.any())

    def _from_zones(self, state: State, zones: Sequence[Zone]) -> Sighting:
        """What a trooper could see from anywhere in them."""
        look = state.scene.field.sightlines.viewshed_from_region
        views = (
            look(zone.region, TROOPER_HEIGHT, self.target_height, zone.level, self.max_range or None)
            for zone in zones
        )
        whole = Viewshed([polygon for view in views for polygon in view.polygons])
        enemies = (model for model in state.models if model.side != zones[0].side)
        return Sighting(whole, frozenset(e.id for e in enemies if overlaps(e.figure, whole.region)))


def wording_of(verdict: Verdict) -> str:
    if not verdict.clear:
        return f"hidden by {' and '.join(verdict.blocked_by)}" if verdict.blocked_by else verdict.reason
    if verdict.cover == "none":
        return "in sight, with no cover"
    return f"in sight, with {verdict.cover} cover from {verdict.cover_from}"
