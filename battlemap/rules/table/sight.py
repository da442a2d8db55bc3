"""What some models, a zone or a table edge can see, and a verdict in the referee's words."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import STEP, Edge
from battlemap.geometry.ranges import overlaps
from battlemap.geometry.sight.sightlines import Verdict
from battlemap.geometry.sight.viewshed import Viewshed
from battlemap.geometry.sight.watchers import seen_by_any, watchers_in
from battlemap.model.lengths import TROOPER_HEIGHT
from battlemap.model.state import State
from battlemap.model.things import Model
from battlemap.rules.table.room import zones_of


class Sighting(NamedTuple):
    viewshed: Viewshed
    seen: frozenset[str]
    """The ids of the enemies in sight, each at its own level and height."""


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

    def reach(self, state: State, post: Post) -> BaseGeometry:
        """The post's ground after the move."""
        return post.region.buffer(self.moved).intersection(state.scene.table.region)

    def look(self, state: State, viewers: Sequence[Model] = ()) -> Sighting:
        if posts := self.posts(state, viewers):
            floors = self._floors(state, posts)
            viewshed = self._from_floors(state, floors)
            enemies = self._enemies(state, viewers, posts)
            return Sighting(viewshed, frozenset(self._exposed(state, enemies, floors, viewshed)))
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
            own = _deployed_in(state, posts[0].region)
            return [model for model in state.models if model.id not in own]
        sides: set[str] = {viewer.side for viewer in viewers} or {self.source.partition(" ")[0]}
        return [model for model in state.models if model.side not in sides]

    def _floors(self, state: State, posts: Sequence[Post]) -> list[Post]:
        """Everywhere that the viewers might get to, as one post for each level and height."""
        floors = defaultdict(list)
        for post in posts:
            region = self.reach(state, post)
            floors[post.level, post.height].append(region)
            for part in state.scene.field.levels.touching(region) if self.upstairs else ():
                if part.standable and part.top > STEP:
                    floors[part.top, post.height].append(part.outline.intersection(region))
        return [
            Post(shapely.union_all([region for region in regions if region.area]), level, height)
            for (level, height), regions in floors.items()
        ]

    def _from_floors(self, state: State, floors: Sequence[Post]) -> Viewshed:
        views = (
            state.scene.field.sightlines.viewshed_from_region(
                region, height, self.target_height, level, self.max_range or None
            )
            for region, level, height in floors
        )
        return Viewshed([polygon for view in views for polygon in view.polygons])

    def _exposed(
        self, state: State, models: Sequence[Model], floors: Sequence[Post], viewshed: Viewshed
    ) -> Iterator[str]:
        """The shading can prove a model seen, but only verdicts can prove it hidden."""
        watchers = cache(lambda: [watcher for floor in floors for watcher in watchers_in(*floor)])
        sightlines = state.scene.field.sightlines
        for model in models:
            figure, is_grounded = model.figure, not model.level
            is_within_reach = any(floor.region.area and overlaps(figure, floor.region) for floor in floors)
            is_lit = is_grounded and model.height >= self.target_height and overlaps(figure, viewshed.region)
            if (
                is_within_reach
                or is_lit
                or seen_by_any(sightlines, watchers(), figure, self.max_range or None)
            ):
                yield model.id


def _deployed_in(state: State, strip: BaseGeometry) -> set[str]:
    """The viewers' own models: those in the strip, of a side that is mostly there while another is not."""
    sides = Counter(model.side for model in state.models)
    inside = [model for model in state.models if overlaps(model.figure, strip)]
    at_home = {side for side, count in Counter(m.side for m in inside).items() if 2 * count > sides[side]}
    return {model.id for model in inside if model.side in at_home} if len(at_home) < len(sides) else set()


def wording_of(verdict: Verdict) -> str:
    if not verdict.clear:
        return f"hidden by {' and '.join(verdict.blocked_by)}" if verdict.blocked_by else verdict.reason
    if verdict.cover == "none":
        return "in sight, with no cover"
    return f"in sight, with {verdict.cover} cover from {verdict.cover_from}"
