"""What some models, a zone or a table edge can see, and a verdict in the referee's words."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import STEP, Edge
from battlemap.geometry.ranges import overlaps
from battlemap.geometry.sight.region_sight import seen_by_any, watchers_in
from battlemap.geometry.sight.sightlines import ACROSS, Sightlines, SightVerdict
from battlemap.geometry.sight.viewshed import Viewshed
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import TROOPER_HEIGHT
from battlemap.rules.table.map_features import zones_of


class Sighting(NamedTuple):
    viewshed: Viewshed
    seen: frozenset[str]
    """The ids of the enemies in sight, each at its own level and height."""


class Post(NamedTuple):
    """Ground from anywhere on which someone might look."""

    region: BaseGeometry
    level: float = 0.0
    height: float = TROOPER_HEIGHT
    across: float = ACROSS
    """The width of the viewer's base."""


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
        moving = viewers if self.moved else ()
        # Viewers who are alike share one survey, and only a footprint tells one base from another.
        sized = bool(state.scene.field.sightlines.footprints)
        return [
            Post(m.figure.outline, m.level, m.height, min(m.base.length, m.base.width) if sized else ACROSS)
            for m in moving
        ]

    def reach(self, state: State, post: Post) -> BaseGeometry:
        """The post's ground after the move."""
        return post.region.buffer(self.moved).intersection(state.scene.table.region)

    def look(self, state: State, viewers: Sequence[Model] = ()) -> Sighting:
        viewshed = self.shading(state, viewers)
        if posts := self.posts(state, viewers):
            is_exposed = self._survey(state, posts).is_exposed
            enemies = self._enemies(state, viewers, posts)
            return Sighting(viewshed, frozenset(model.id for model in enemies if is_exposed(model.figure)))
        return Sighting(viewshed, self.enemies_seen(state, viewers))

    def shading(self, state: State, viewers: Sequence[Model]) -> Viewshed:
        if posts := self.posts(state, viewers):
            return self._survey(state, posts).viewshed
        return self.viewshed(state, viewers)

    def judge(self, state: State, viewers: Sequence[Model]) -> Callable[[Figure], bool]:
        """Tells whether `look` would find a model seen if it stood so."""
        if posts := self.posts(state, viewers):
            return self._survey(state, posts).is_exposed
        eyes, sightlines = [viewer.figure for viewer in viewers], state.scene.field.sightlines
        return lambda figure: bool(eyes and sightlines.in_sight(eyes, [figure], **self.terms(state)).any())

    def watching_sides(self, state: State) -> set[str]:
        if self.source in EDGES:
            own = _deployed_in(state, self.posts(state, ())[0].region)
            return {model.side for model in state.models if model.id in own}
        return {self.source.partition(" ")[0]}

    def viewshed(self, state: State, viewers: Sequence[Model], is_rough: bool = False) -> Viewshed:
        eyes, sightlines = [viewer.figure for viewer in viewers], state.scene.field.sightlines
        return sightlines.viewshed(eyes, self.target_height, is_rough=is_rough, **self.terms(state))

    def enemies_seen(
        self, state: State, viewers: Sequence[Model], among: Container[str] | None = None
    ) -> frozenset[str]:
        sides = {viewer.side for viewer in viewers}
        enemies = [m for m in state.models if m.side not in sides and (among is None or m.id in among)]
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

    def _survey(self, state: State, posts: Sequence[Post]) -> "_Survey":
        """From everywhere that the viewers might get to, as one post for each level and size of viewer."""
        floors = defaultdict(list)
        for post in posts:
            region = self.reach(state, post)
            floors[post.level, post.height, post.across].append(region)
            for part in state.scene.field.levels.touching(region) if self.upstairs else ():
                if part.standable and part.top > STEP:
                    floors[part.top, post.height, post.across].append(part.outline.intersection(region))
        merged = tuple(
            Post(shapely.union_all([region for region in regions if region.area]), *viewer)
            for viewer, regions in floors.items()
        )
        return _survey_from(state.scene.field.sightlines, merged, self.target_height, self.max_range or None)


class _Survey(NamedTuple):
    viewshed: Viewshed
    is_exposed: Callable[[Figure], bool]


@lru_cache(maxsize=12)
def _survey_from(
    sightlines: Sightlines, floors: tuple[Post, ...], target_height: float, max_range: float | None
) -> _Survey:
    """It is kept with its verdicts, so that only a model that has moved is judged again."""
    views = (
        sightlines.viewshed_from_region(region, height, target_height, level, max_range, across)
        for region, level, height, across in floors
    )
    viewshed = Viewshed([polygon for view in views for polygon in view.polygons])
    watchers = cache(lambda: [watcher for floor in floors for watcher in watchers_in(sightlines, *floor)])

    @lru_cache(maxsize=2000)
    def is_exposed(figure: Figure) -> bool:
        """The shading can prove a model seen, but only verdicts can prove it hidden."""
        is_as_shaded = not figure.level and figure.height >= target_height
        return (
            any(floor.region.area and overlaps(figure, floor.region) for floor in floors)
            or (is_as_shaded and overlaps(figure, viewshed.region))
            or seen_by_any(sightlines, watchers(), figure, max_range)
        )

    return _Survey(viewshed, is_exposed)


def _deployed_in(state: State, strip: BaseGeometry) -> set[str]:
    """The viewers' own models: those in the strip, of a side that is mostly there while another is not."""
    sides = Counter(model.side for model in state.models)
    inside = [model for model in state.models if overlaps(model.figure, strip)]
    at_home = {side for side, count in Counter(m.side for m in inside).items() if 2 * count > sides[side]}
    return {model.id for model in inside if model.side in at_home} if len(at_home) < len(sides) else set()


def wording_of(verdict: SightVerdict) -> str:
    if verdict.blocked_by:
        why = "" if verdict.reason in ("blocked", "a floor is in the way") else f": {verdict.reason}"
        return f"hidden by {' and '.join(verdict.blocked_by)}{why}"
    if not verdict.clear:
        return verdict.reason
    if verdict.cover == "none":
        return "in sight, with no cover"
    return f"in sight, with {verdict.cover} cover from {verdict.cover_from}"
