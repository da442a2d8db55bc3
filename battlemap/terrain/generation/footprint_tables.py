"""Tournament tables: a set of footprints in pairs, square to the table, with lanes between them.

Footprints may lie under a marker, though their walls keep clear. A collection supplies its own footprints, or
else its ruins.
"""

from collections.abc import Callable, Iterator
from itertools import cycle, product
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Flags, Floats
from battlemap.geometry.terrain_parts import BY_FOOTPRINT
from battlemap.terrain.analysis.starts_and_goals import starts_of
from battlemap.terrain.generation.drafting.posed_pieces import (
    CELL,
    PlacedPiece,
    PosedPiece,
    is_in_the_way,
    pose_of,
    slid,
)
from battlemap.terrain.generation.drafting.table_in_progress import DraftTable
from battlemap.terrain.generation.wishes.unmet_requirements import COVERAGE

SETS = {
    "tournament": "area-large area-medium area-wedge area-short area-large area-long area-medium area-short",
    "tournament-ruins": "ruin-12x6 ruin-6x4 ruin-10x5 ruin-12x6-hall ruin-6x4 ruin-12x6",
}
"""For each theme, half of what is usual on a table 60 x 44. Another size or density has more or fewer."""
LANES = (4.0, 4.0, 3.5, 3.0, 3.0, 2.5, 2.0)
"""Between footprints that do not touch, at each attempt."""
EDGE_GAP = 2.0
SMALL = 30
"""Square inches. Such a footprint may touch another, and a small board has no larger one."""
PLACES_TRIED, LINES, SPOTS = 120, 300, 400
MOST_GAPS = 80_000
"""Measured for one pair, so that a huge table tries fewer places."""


def lay_footprints(
    empty_draft: Callable[[], DraftTable], luck: str, report: Callable[[float], None]
) -> DraftTable:
    """Largest first, each where it best fills the table and parts the zones.

    The lanes narrow until the whole set fits. If it never does, the fullest table is the one.
    """
    drafts = []
    for attempt, lane in enumerate(LANES):
        drafts.append(draft := empty_draft())
        survey = _Survey(draft, random := Random(f"{luck}/{attempt}"))
        hand = sorted(_hand(draft, random), key=lambda pose: -pose.area)
        placed = 0
        for done, pose in enumerate(hand):
            report((attempt + done / len(hand)) / len(LANES))
            placed += survey.place(pose, lane)
        if placed == len(hand):
            return draft
    return max(drafts, key=lambda each: sum(piece.pose.area for piece in each.added))


def _hand(draft: DraftTable, random: Random) -> Iterator[PosedPiece]:
    """One of each pair. From a collection, whatever footprints it has, or else its ruins."""
    stock, spec = draft.stock, draft.spec
    if stock.owned:
        order = [pose for pose in stock.poses if pose.piece.sight in BY_FOOTPRINT] or stock.of_kinds("ruin")
        order = random.sample(order, len(order))
    else:
        poses = {pose.piece.piece: pose for pose in stock.poses}
        order = [poses[name] for name in SETS[spec.themes[0]].split() if name in poses]
        order = [pose for pose in order if pose.area <= SMALL or not spec.is_small]
    wanted = COVERAGE[spec.scenery.density].aim * spec.table.region.area
    wanted -= sum(placed.pose.area for placed in draft.standing)
    pairs = {pose: stock.left(pose) // 2 for pose in order}
    for pose in cycle(order):
        if wanted < pose.area or not any(pairs.values()):
            return
        if pairs[pose]:
            pairs[pose] -= 1
            wanted -= 2 * pose.area
            yield pose


class _Survey:
    """Judges places by the boxes round footprints, each a row of west, south, east and north."""

    def __init__(self, draft: DraftTable, random: Random) -> None:
        self.draft, self.random, spec = draft, random, draft.spec
        self.dice = np.random.default_rng(random.getrandbits(64))
        self.size = np.array(draft.table.size)
        self.spots = self.dice.random((SPOTS, 2)) * self.size
        zones = [start.region for start in starts_of(spec.variants[0].deployment)]
        self.lines = np.hstack([self._anywhere_in(zone) for zone in (zones * 2)[:2]])
        """From one side's zone to the other's."""
        self.kept_off = shapely.union_all([spec.kept_clear, spec.kept_low, spec.own_ground])
        shapely.prepare(self.kept_off)

    def _anywhere_in(self, zone: BaseGeometry) -> Floats:
        points = self.dice.random((40 * LINES, 2)) * self.size
        return np.resize(points[shapely.contains_xy(zone, *points.T)], (LINES, 2))

    def place(self, pose: PosedPiece, lane: float) -> bool:
        """With its twin, if there is room to leave such lanes."""
        taken = np.array([placed.box for placed in self.draft.standing]).reshape(-1, 4)
        boxes = np.concatenate([self._everywhere(pose_of(pose.piece, angle)) for angle in (0, 90)])
        if len(boxes) * len(taken) > MOST_GAPS:
            boxes = boxes[self.dice.choice(len(boxes), MOST_GAPS // len(taken), replace=False)]
        twins = self._twins(boxes)
        apart = _gaps(boxes[:, None], taken)
        touches = (apart.max(axis=2) == 0) & (apart.min(axis=2) <= -2) & (pose.area <= SMALL)
        is_free = (touches | (_distances(apart) >= lane)).all(axis=1) & (touches.sum(axis=1) <= 1)
        free = np.flatnonzero(is_free & (_distances(_gaps(boxes, twins)) >= lane))
        if not self.kept_off.is_empty:
            free = free[~shapely.intersects(self.kept_off, shapely.box(*boxes[free].T))]
        tried = self.dice.permutation(free)[:PLACES_TRIED]
        for index in tried[np.argsort(-self._worth(boxes[tried], twins[tried], taken), kind="stable")]:
            for placed in self._poses_in(pose, boxes[index]):
                pair = self.draft.with_twins((placed,))
                if self.draft.allows(pair) and all(map(self._is_out_of_the_way, pair)):
                    self.draft.add(pair)
                    return True
        return False

    def _everywhere(self, pose: PosedPiece) -> Floats:
        """On the half inch, or on a huge table at as many places as a usual one has."""
        size, step = np.array([pose.width, pose.depth]), CELL * np.ceil(self.size.max() / 72)
        xs, ys = (np.arange(EDGE_GAP, last + step / 100, step) for last in self.size - size - EDGE_GAP)
        corners = np.stack(np.meshgrid(xs, ys), axis=2).reshape(-1, 2)
        return np.hstack([corners, corners + size])

    def _twins(self, boxes: Floats) -> Floats:
        assert self.draft.twin
        xx, xy, yx, yy, x, y = self.draft.twin.matrix
        corners = boxes.reshape(-1, 2, 2) @ [[xx, yx], [xy, yy]] + [x, y]
        return np.hstack([corners.min(axis=1), corners.max(axis=1)])

    def _worth(self, boxes: Floats, twins: Floats, taken: Floats) -> Floats:
        """How much of the table's bareness each pair would end, and of the clear lines between zones."""
        spots = np.hstack([self.spots, self.spots])

        def bareness(some: Floats) -> Floats:
            return _distances(_gaps(some[:, None], spots)) ** 2

        before = bareness(taken).min(axis=0, initial=self.size.max() ** 2 / 16)
        after = np.minimum(np.minimum(bareness(boxes), bareness(twins)), before)
        clear = self.lines[~_cuts(taken, self.lines).any(axis=0)]
        cut = (_cuts(boxes, clear) | _cuts(twins, clear)).sum(axis=1) / (len(clear) + LINES / 20)
        return np.asarray(
            1 - after.sum(axis=1) / before.sum() + cut / 4 + self.dice.normal(0, 0.04, len(cut))
        )

    def _poses_in(self, pose: PosedPiece, box: Floats) -> list[PlacedPiece]:
        """The ways that it fills the box, first those with its walls forward of its floor, to hide behind."""
        west, south, east, _ = box.tolist()
        mirrors = (False,) if self.draft.stock.owned else (False, True)
        poses = (pose_of(pose.piece, *way) for way in product((0, 90, 180, 270), mirrors))
        ways = [PlacedPiece.from_corner(each, west, south) for each in poses if each.width == east - west]
        centre = shapely.Point(self.draft.table.centre)
        return sorted(
            ways, key=lambda way: round(_walls(way).centroid.distance(centre), 6) if way.pose.is_solid else 0
        )

    def _is_out_of_the_way(self, placed: PlacedPiece) -> bool:
        """A footprint may lie under a marker, so long as its walls keep clear."""
        return not (
            placed.region.intersects(self.kept_off)
            or _walls(placed).intersects(self.draft.spec.kept_unwalled)
        )


def _walls(placed: PlacedPiece) -> BaseGeometry:
    walls = shapely.GeometryCollection([part.outline for part in placed.pose.parts if is_in_the_way(part)])
    return slid(walls, placed.at)


def _gaps(one: Floats, other: Floats) -> Floats:
    """Between boxes, across and up. Less than 0 is an overlap."""
    return np.asarray(np.maximum(one[..., :2], other[..., :2]) - np.minimum(one[..., 2:], other[..., 2:]))


def _distances(gaps: Floats) -> Floats:
    return np.asarray(np.hypot(gaps[..., 0].clip(0), gaps[..., 1].clip(0)))


def _cuts(boxes: Floats, lines: Floats) -> Flags:
    """Which lines each box lies across. One that holds an end of the line does not block it."""
    start, along = lines[:, :2], lines[:, 2:] - lines[:, :2] + 1e-9
    first, last = (boxes[:, None, :2] - start) / along, (boxes[:, None, 2:] - start) / along
    enter, leave = np.minimum(first, last).max(axis=2), np.maximum(first, last).min(axis=2)
    return np.asarray((enter > 0) & (enter < leave) & (leave < 1))
