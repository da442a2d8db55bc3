"""Who sees whom on one layout: verdicts with their witness, and viewsheds."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from typing import TypeVar

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Flags, Floats, Points
from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.plane import EPSILON, STEP, Point
from battlemap.geometry.ranges import is_within
from battlemap.geometry.sight.blockers import Blockers, Whereabouts
from battlemap.geometry.sight.cover import COVER_RANGE, best_cover
from battlemap.geometry.sight.pairs import SightPairs
from battlemap.geometry.sight.sweep import TURN, Eyes
from battlemap.geometry.sight.viewshed import Occluders, Viewshed, eyes_on_border, eyes_on_rim
from battlemap.geometry.terrain_parts import Cover, Part

ACROSS = 1.0
"""The base of a viewer who is anywhere in a region, unless it is known."""

_Kept = TypeVar("_Kept")
_MOST_KEPT, _TARGETS_KEPT = 48, 1024
_FEW_PAIRS = 12
_ALL_ROUND = np.zeros(1), np.array([TURN])


@dataclass(frozen=True)
class SightVerdict:
    clear: bool
    line: tuple[Point, Point] | None = None
    """A clear line from the viewer's base to the target's."""
    blocked_by: tuple[str, ...] = ()
    """Pieces and models that between them stop every line, nearest to the viewer first."""
    reason: str = ""
    """Why not: "blocked", "out of range", "outside the front arc", "a floor is in the way", or a few words
    on where the bases are if a footprint blocks."""
    cover: Cover = "none"
    cover_from: str = ""


class Sightlines:
    """Sight across one layout. Make it once, and again when the terrain changes or a door opens.

    `max_range` is measured from base to base. `front_arc` is the whole width of the viewer's arc in degrees.
    `models` block sight as terrain does; the viewer and the target may be among them.
    """

    def __init__(self, parts: Sequence[Part], width: float, depth: float) -> None:
        self.parts = tuple(parts)
        self._terrain = Blockers(self.parts, shapely.box(0, 0, width, depth))
        self.footprints = tuple(part for part in self.parts if part.is_footprint)
        self.is_mutual = all(part.sight != "ruin" for part in self.footprints)
        """Whether, front arcs aside, whoever is seen also sees."""
        self._outlines = shapely.STRtree([part.outline for part in self.parts])
        self._kept: dict[Hashable, object] = {}
        self._shelters_near = lru_cache(_TARGETS_KEPT)(self._find_shelters)

    def verdict(
        self,
        viewer: Figure,
        target: Figure,
        *,
        max_range: float | None = None,
        front_arc: float | None = None,
        models: Sequence[Figure] = (),
    ) -> SightVerdict:
        """Whether any point of the viewer's base sees any point of the target's, and what cover it has."""
        pair = SightPairs(self._blockers(models, [viewer]), [viewer], [target], max_range, _arc(front_arc))
        line, blocked_by, reason = pair.explain()
        verdict = SightVerdict(line is not None, line, blocked_by, reason)
        shelter = self.shelter(viewer, target)
        return replace(verdict, cover=shelter.cover, cover_from=shelter.name) if shelter else verdict

    def shelter(self, viewer: Figure, target: Figure, by_touch: bool = False) -> Part | None:
        """The part that gives the target its best cover."""
        return best_cover(self._shelters_near(target), viewer, target, by_touch)

    def _find_shelters(self, target: Figure) -> list[Part]:
        near = self._outlines.query(target.core, "dwithin", target.radius + COVER_RANGE + EPSILON)
        return [self.parts[index] for index in sorted(near)]

    def in_sight(
        self,
        viewers: Sequence[Figure],
        targets: Sequence[Figure],
        *,
        max_range: float | None = None,
        front_arc: float | None = None,
        models: Sequence[Figure] = (),
    ) -> Flags:
        """Each verdict's `clear`, with a row for each viewer and a column for each target."""
        blockers, arc = self._blockers(models, viewers), _arc(front_arc)
        if arc is None and len(viewers) * len(targets) <= _FEW_PAIRS:  # Arrays pay only with more.
            pairs = [*product(viewers, targets)]
            if all(blockers.leave_open(*pair) for pair in pairs):
                in_range = [max_range is None or is_within(*pair, max_range) for pair in pairs]
                return np.array(in_range, dtype=bool).reshape(len(viewers), len(targets))
        return SightPairs(blockers, viewers, targets, max_range, arc).clear()

    def view_from_point(
        self, at: Point, height: float = 1.25, target_height: float = 1.25, *, level: float = 0.0
    ) -> Viewshed:
        centre = np.array([complex(*at)])
        scene, where = self._scene(self._terrain, centre, level, height, target_height)
        is_in = where.in_woods | self._terrain.footprints_at(centre)
        return Viewshed(scene.seen_from(Eyes(centre, *_ALL_ROUND), centre, is_in, None))

    def viewshed(
        self,
        viewers: Sequence[Figure],
        target_height: float = 1.25,
        *,
        max_range: float | None = None,
        front_arc: float | None = None,
        models: Sequence[Figure] = (),
        is_rough: bool = False,
    ) -> Viewshed:
        """The ground that any viewer sees from its whole base. A target that touches it is in sight.

        A rough one is quicker, as it looks from half as many points of a round rim.
        """
        blockers = self._blockers(models, viewers)
        seen: list[Floats] = []
        for viewer in viewers:
            centre = np.array([complex(*viewer.at)])
            scene, where = self._scene(blockers, centre, viewer.level, viewer.height, target_height)
            eyes = eyes_on_rim(viewer, _arc(front_arc), is_rough)
            count, is_in = len(eyes.at), where.in_woods | blockers.footprints_ignored([viewer], 1)
            seen += scene.seen_from(eyes, centre.repeat(count), is_in.repeat(count, 0), max_range)
            if viewer.level <= STEP:
                seen += scene.open_part_of(viewer.outline)
        return Viewshed(seen)

    def viewshed_from_region(
        self,
        region: BaseGeometry,
        height: float = 1.25,
        target_height: float = 1.25,
        level: float = 0.0,
        max_range: float | None = None,
        across: float = ACROSS,
    ) -> Viewshed:
        """The ground seen from any point of a region. Grow a region of centres by the base's radius first.

        `across` is the size of the base, which decides the footprints that it can be on.
        """
        if not region.area:
            return Viewshed([])
        blockers = self._terrain
        nowhere = Whereabouts(*np.zeros((4, 1, len(blockers.parts)), dtype=bool))
        scene = self._scene_at(blockers, nowhere, level + height, target_height)
        eyes, way_out = eyes_on_border(region, scene)
        levels = np.full(len(eyes.at), level)
        is_in = blockers.whereabouts(eyes.at, levels, levels + height).in_woods
        if self.footprints:
            base, centres = Base("round", across, across), eyes.at - way_out * across / 2
            viewers = [Figure(base, (centre.real, centre.imag)) for centre in centres.tolist()]
            is_in = is_in | blockers.footprints_ignored(viewers, len(viewers))
        return Viewshed(scene.seen_from(eyes, eyes.at, is_in, max_range) + scene.open_part_of(region))

    def _blockers(self, models: Sequence[Figure], viewers: Sequence[Figure]) -> Blockers:
        # Leaving out a lone viewer keeps the rest the same from one frame of a drag to the next.
        others = tuple(model for model in models if len(viewers) != 1 or model != viewers[0])
        if not others:
            return self._terrain
        return self._keep(others, lambda: Blockers(self.parts, self._terrain.table, others, self._terrain))

    def _scene(
        self, blockers: Blockers, centre: Points, level: float, height: float, target_height: float
    ) -> tuple[Occluders, Whereabouts]:
        where = blockers.whereabouts(centre, np.array([level]), np.array([level + height]))
        # Eyes look away from their own base, so it can stay in the scene and a whole side can share one.
        if blockers.models:
            where.exempt[:, len(self._terrain.parts) :] = False
        return self._scene_at(blockers, where, level + height, target_height), where

    def _scene_at(self, blockers: Blockers, where: Whereabouts, eye: float, target: float) -> Occluders:
        # Being in a room changes nothing if its walls are too high to see over anyway.
        in_room = where.in_room & (blockers.part_top <= max(eye, target) + EPSILON)
        key = (blockers, eye, target, in_room.tobytes(), where.on_floor.tobytes(), where.exempt.tobytes())
        return self._keep(key, lambda: Occluders(blockers, where, eye, target))

    def _keep(self, key: Hashable, make: Callable[[], _Kept]) -> _Kept:
        """What `make` returns, remembered for as long as it is among the last used."""
        kept = self._kept[key] = self._kept.pop(key, None) or make()
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return kept  # type: ignore[return-value]


def _arc(front_arc: float | None) -> float | None:
    if front_arc is not None and not front_arc > 0:
        raise ValueError(f"a front arc must be more than 0 degrees, not {front_arc:g}")
    return None if front_arc is None or front_arc >= 360 else front_arc
