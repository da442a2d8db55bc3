"""What some models, a zone or a table edge can see, and a verdict in the referee's words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import STEP, Edge
from battlemap.geometry.ranges import overlaps
from battlemap.geometry.sight.sightlines import Verdict
from battlemap.geometry.sight.viewshed import Viewshed
from battlemap.model.lengths import TROOPER_HEIGHT
from battlemap.model.state import State
from battlemap.model.things import Model
from battlemap.rules.table.room import zones_of


class Sighting(NamedTuple):
    viewshed: Viewshed
    seen: frozenset[str]
    """The ids of the enemies in sight."""


class Post(NamedTuple):
    """Ground from anywhere on which someone might look."""

    region: BaseGeometry
    level: float = 0.0
    height: float = TROOPER_HEIGHT


EDGES: dict[str, Edge] = {f"{edge} edge": edge for edge in ("north", "south", "east", "west")}


@dataclass(frozen=True)
class Looking:
    """How sight is being judged. A range or an arc of 0 is no limit."""

    source: str = "selection"
    """Or a side, a side and `zone`, or one of `EDGES`."""
    depth: float = 12.0
    """Of the strip along an edge."""
    moved: float = 0.0
    """How far the viewers may first go, as the crow flies: what is still hidden then is surely so."""
    upstairs: bool = False
    """Whether they may be on any floor or roof in their ground."""
    target_height: float = TROOPER_HEIGHT
    max_range: float = 0.0
    front_arc: float = 0.0
    models_block: bool = False

    def terms(self, state: State) -> dict[str, Any]:
        """As `Sightlines` takes them."""
        blockers = tuple(model.figure for model in state.models) if self.models_block else ()
        return {"max_range": self.max_range or None, "front_arc": self.front_arc or None, "models": blockers}

    def posts(self, state: State, viewers: Sequence[Model]) -> list[Post]:
        """None if the viewers look from just where they stand."""
        side, _, kind = self.source.partition(" ")
        if self.source in EDGES:
            return [Post(shapely.LineString(state.scene.table.edge(EDGES[self.source])).buffer(self.depth))]
        if kind:
            return [Post(zone.region, zone.level) for zone in zones_of(state.scene, side)]
        return [Post(m.figure.outline, m.level, m.height) for m in viewers] if self.moved else []

    def look(self, state: State, viewers: Sequence[Model] = ()) -> Sighting:
        if posts := self.posts(state, viewers):
            viewshed = self._from_posts(state, posts)
            enemies = self._enemies(state, viewers, posts)
            return Sighting(viewshed, frozenset(e.id for e in enemies if overlaps(e.figure, viewshed.region)))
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

    def _enemies(self, state: State, viewers: Sequence[Model], posts: Sequence[Post]) -> list[Model]:
        if self.source in EDGES:
            return [model for model in state.models if not overlaps(model.figure, posts[0].region)]
        sides: set[str] = {viewer.side for viewer in viewers} or {self.source.partition(" ")[0]}
        return [model for model in state.models if model.side not in sides]

    def _from_posts(self, state: State, posts: Sequence[Post]) -> Viewshed:
        field, floors = state.scene.field, defaultdict(list)
        for post in posts:
            region = post.region.buffer(self.moved).intersection(state.scene.table.region)
            floors[post.level, post.height].append(region)
            for part in field.levels.touching(region) if self.upstairs else ():
                if part.standable and part.top > STEP:
                    floors[part.top, post.height].append(part.outline.intersection(region))
        views = (
            field.sightlines.viewshed_from_region(
                shapely.union_all([region for region in regions if region.area]),
                height,
                self.target_height,
                level,
                self.max_range or None,
            )
            for (level, height), regions in floors.items()
        )
        return Viewshed([polygon for view in views for polygon in view.polygons])


def wording_of(verdict: Verdict) -> str:
    if not verdict.clear:
        return f"hidden by {' and '.join(verdict.blocked_by)}" if verdict.blocked_by else verdict.reason
    if verdict.cover == "none":
        return "in sight, with no cover"
    return f"in sight, with {verdict.cover} cover from {verdict.cover_from}"
