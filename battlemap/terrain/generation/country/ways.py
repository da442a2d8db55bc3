"""A river and a road that wind from edge to edge.

The crossing is laid first. From each of its open ends, pieces are chained until they reach the table's edge.

Where they do not add up to the table, the last is lengthened, unless it is from a collection.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from battlemap.geometry.plane import EPSILON, Point, between, offset, polar, shifted
from battlemap.terrain.generation.drafting.posed_pieces import Cluster, PlacedPiece, PosedPiece, pose_of
from battlemap.terrain.generation.drafting.table_in_progress import DraftTable
from battlemap.terrain.generation.filling.streets import (
    ends_of,
    family_of,
    is_clear,
    is_crossing,
    is_offset,
    mouths_of,
    to_edge,
    to_the_edges,
)
from battlemap.terrain.generation.wishes.balance import Contest, contests_of
from battlemap.terrain.generation.wishes.fairness_estimate import FairnessEstimate
from battlemap.terrain.transform import Box, grown

RIVERS = 0.9
"""The share of tables that are to have one."""
MORE_WATER, LONGER_WALK = 0.05, 0.8
"""What a river may cost one equal side over the other: as a share of its half, and in inches."""
TRIES, STEPS = 20, 100
"""How many crossings are tried, and how many pieces on the way from one to an edge."""
NARROW_TABLE = 34
"""On a table with a shorter side than this, lanes and streams leave more room than tracks and rivers."""
BANK = 3.0
"""The least ground between a way and the edge beside it, or another way."""
OFF_CENTRE = 0.17
"""How much nearer to the crossing one of two equal sides may begin, as a share of the shorter side."""


class End(NamedTuple):
    """Where a way has got to."""

    at: Point
    heading: int
    is_water: bool = False


def lay_ways(draft: DraftTable, random: Random, *, may_have_river: bool) -> Point | None:
    """Returns the place for a village, or None if the pieces or the room allow no road and no river."""
    contests = contests_of(draft.spec)
    estimates = [] if draft.twin else [FairnessEstimate(draft.table, contest.pairs) for contest in contests]
    is_wet = may_have_river and random.random() < RIVERS
    # The first plan that can be laid: a collection may lack a bridge, or roads altogether.
    plans = (
        [(True, True)] * (TRIES * is_wet)
        + [(True, False)] * TRIES
        + [(False, True)] * (TRIES * may_have_river)
    )
    for has_road, has_river in plans:
        roads = _family(draft, random, "road") if has_road else []
        waters = _family(draft, random, "water") if has_river else []
        if (bool(roads), bool(waters)) != (has_road, has_river):
            continue
        network = _Network(draft, random, roads, waters)
        heart = network.grow(_crossing_place(draft, random, contests))
        if heart and all(_is_impartial(network.pieces, estimate) for estimate in estimates):
            draft.pave(to_the_edges(draft, network.pieces))
            return heart
    return None


def _is_impartial(pieces: Sequence[PlacedPiece], estimate: FairnessEstimate) -> bool:
    """No moving of woods can make up for a river that only one side has to wade."""
    figures = estimate.figures(estimate.effect(p for p in pieces if p.pose.piece.kind == "water"))
    water, walks = figures[0], figures[3:] - estimate.figures(estimate.nothing)[3:]
    return bool(np.ptp(water) < MORE_WATER and np.ptp(walks, axis=1).max() < LONGER_WALK)


def _family(draft: DraftTable, random: Random, kind: str) -> list[PosedPiece]:
    """Every way round that each piece of one sort may lie."""
    is_narrow = min(draft.table.size) < NARROW_TABLE or random.random() < 0.15
    themes, owned = draft.spec.themes, draft.stock.owned
    family = family_of(draft, random, themes, kind, lambda p: (mouths_of(p).width < 3) == is_narrow)
    family = family or family_of(draft, random, themes, kind, lambda _: True)
    if owned and draft.twin and draft.twin.mirror:
        family = [pose for pose in family if not is_offset(pose)]
    return [
        pose_of(pose.piece, angle, mirror)
        for pose in family
        for angle in (0, 90, 180, 270)
        for mirror in ((False, True) if is_offset(pose) and not owned else (False,))
    ]


def _crossing_place(draft: DraftTable, random: Random, contests: Sequence[Contest]) -> Point:
    """Well inside the table, on any line of symmetry, and about as far from one equal side as the other."""
    rivals = [[start.region for start in contest.pairs[0]] for contest in contests]
    for _ in range(30):
        x, y = (float(round(side * random.uniform(0.27, 0.73))) for side in draft.table.size)
        at = between((x, y), draft.twin.point((x, y))) if draft.twin else (x, y)
        walks = [shapely.distance(zones, shapely.Point(at)) for zones in rivals]
        if all(each.max() - each.min() <= OFF_CENTRE * min(draft.table.size) for each in walks):
            return at
    return draft.table.centre


class _Network:
    def __init__(
        self, draft: DraftTable, random: Random, roads: list[PosedPiece], waters: list[PosedPiece]
    ) -> None:
        self.draft, self.random, self.roads, self.waters = draft, random, roads, waters
        self.pieces: list[PlacedPiece] = []
        self._steps = 0
        self._drift = {is_water: random.choice((-1, 0, 1)) for is_water in (False, True)}
        """Which way each tends to swing, so that some run aslant and some meander."""

    def grow(self, centre: Point) -> Point | None:
        """Lays everything, and returns a place on the road beside the crossing."""
        if not (ends := self._crossing(centre)):
            return None
        # It has more room, and more part in the game, towards the middle of the table.
        village = min(ends, key=lambda end: (end.is_water, math.dist(end.at, self.draft.table.centre)))
        is_bridged = bool(self.roads and self.waters)
        if is_bridged and self.random.random() < 0.45 and (fork := self._fork(village)):
            ends = [*(end for end in ends if end != village), *fork]
        twin, done = self.draft.twin, list[Point]()
        for end in sorted(ends, key=lambda end: end.is_water):
            if twin and any(math.dist(twin.point(end.at), at) < EPSILON for at in done):
                continue
            self._steps = 0
            if (pieces := self._run(end, end.heading, ())) is None:
                return None
            self.pieces += pieces
            done.append(end.at)
        return polar(village.at, village.heading, min(self.draft.table.size) / 8 if is_bridged else 0)

    def _crossing(self, centre: Point) -> list[End]:
        """A bridge or a ford; with no river, where roads meet; and failing those, any straight piece."""
        if self.roads and self.waters:
            span = mouths_of(self.waters[0]).width + 1
            poses = [pose for pose in self.roads if is_crossing(pose) and max(pose.width, pose.depth) > span]
        else:
            poses = [pose for pose in self.roads or self.waters if not is_crossing(pose)]
        width, depth = self.draft.table.size

        def liking(pose: PosedPiece) -> float:
            ways = mouths_of(pose).middles
            is_lengthwise = (0 in ways) == (width > depth)
            suits = 0.2 + self.draft.stock.liking(pose, self.draft.spec.themes[:1])
            if len(ways) == 2 and max(pose.width, pose.depth) % 2:
                suits /= 1000  # Its ends would fall on half inches, and the road stop short of the edges.
            return suits * (30 if len(ways) > 2 else 1 + is_lengthwise) * (2 if pose.piece.parts else 1)

        for pose in self._shuffled(poses, [liking(pose) for pose in poses]):
            if not (joints := ends_of(pose)):
                continue
            placed = PlacedPiece(pose, offset(joints.hub, centre))
            if self._is_own_twin(placed) and self._fits((placed,), ()):
                self.pieces.append(placed)
                ends = _open_ends(placed)
                half = mouths_of(pose).width / 2
                sides = [(end.heading + 90) % 360 for end in ends if is_crossing(pose)]
                return [*ends, *(End(polar(centre, way, half), way, True) for way in sides)]
        return []

    def _fork(self, end: End) -> list[End]:
        """A village street that ends at a junction. Returns the junction's open ends, if there is room."""
        laid: Cluster = ()
        ends = [end]
        for mouths in (2, 3):
            poses = [
                pose
                for pose in self._joining(ends[0])
                if len(found := mouths_of(pose).middles) == mouths and end.heading in found
                if mouths == 3 or (max(pose.width, pose.depth) >= 8 and not is_offset(pose))
            ]
            if not poses or self._is_on_mirror(end):
                return []
            placed, ends = _joined(self.random.choice(poses), ends[0])
            if not self._fits(more := self.draft.with_twins((placed,)), laid):
                return []
            laid += more
        self.pieces += laid
        return ends

    def _run(self, end: End, goal: int, laid: Cluster) -> Cluster | None:
        """The pieces that take a way on to the edge that lies towards `goal`, with their twins."""
        if end.heading == goal and to_edge(self.draft.table, end.at, goal) < 1 - EPSILON:
            return laid
        poses = [pose for pose in self._joining(end) if len(mouths_of(pose).middles) == 2]
        for pose in self._shuffled(poses, [self._liking(pose, end, goal, not laid) for pose in poses]):
            placed, (onward,) = _joined(pose, end)
            if to_edge(self.draft.table, onward.at, goal) < -EPSILON:
                continue
            if (steps := self._steps + 1) > STEPS:
                return None
            self._steps = steps
            beside = min(to_edge(self.draft.table, onward.at, goal + turn) for turn in (90, 270))
            if beside < mouths_of(pose).width / 2 + BANK:
                continue
            if self._is_on_mirror(end) and not self._is_own_twin(placed):
                continue
            more = self.draft.with_twins((placed,))
            if self._fits(more, laid) and (whole := self._run(onward, goal, laid + more)):
                return whole
        return None

    def _liking(self, pose: PosedPiece, end: End, goal: int, is_first: bool) -> float:
        """A river winds more than a road. Neither turns back, and a road is straight through the village."""
        _, (onward,) = _joined(pose, end)
        length = max(pose.width, pose.depth)
        if end.heading != goal:
            return 1 if onward.heading == goal else 0.01 * (onward.heading == end.heading)
        east, north = offset(end.at, onward.at)
        ahead = polar((0, 0), goal, 1)
        swing = north * ahead[0] - east * ahead[1]
        if abs(swing) < EPSILON:
            return length**2 / (3 if end.is_water else 1)
        liking = length**2 * (1 + 0.9 * self._drift[end.is_water] * math.copysign(1, swing))
        if onward.heading != goal:
            return liking * (0.9 if end.is_water else 0.03)
        return liking * (0.1 if is_first and not end.is_water else 0.8)

    def _joining(self, end: End) -> Iterator[PosedPiece]:
        for pose in self.waters if end.is_water else self.roads:
            if (end.heading + 180) % 360 in mouths_of(pose).middles and not is_crossing(pose):
                yield pose

    def _fits(self, more: Cluster, laid: Cluster) -> bool:
        """There are the pieces, and they keep away from every way but their own."""
        others = [*self.pieces, *laid]
        used = Counter(placed.pose.model for placed in (*others, *more))
        if any(used[placed.pose.model] > self.draft.stock.left(placed.pose) for placed in more):
            return False
        first = more[0]
        for other in (*others, *more[1:]):
            is_stranger = first.pose.piece.kind != other.pose.piece.kind and not self._is_at_crossing(first)
            if _overlap(grown(first.box, BANK if is_stranger else -EPSILON), other.box):
                return False
        return all(is_clear(self.draft, placed) for placed in more)

    def _is_at_crossing(self, placed: PlacedPiece) -> bool:
        return _overlap(grown(placed.box, BANK), self.pieces[0].box)

    def _is_on_mirror(self, end: End) -> bool:
        return bool(self.draft.twin and math.dist(self.draft.twin.point(end.at), end.at) < EPSILON)

    def _is_own_twin(self, placed: PlacedPiece) -> bool:
        twin = self.draft.twin
        return not twin or placed.region.symmetric_difference(twin.region(placed.region)).area < EPSILON

    def _shuffled(self, poses: Sequence[PosedPiece], weights: Sequence[float]) -> list[PosedPiece]:
        """The heavier tend to come first, and those of no weight are left out."""
        draws = {
            pose: self.random.expovariate(weight)
            for pose, weight in zip(poses, weights, strict=True)
            if weight
        }
        return sorted(draws, key=draws.__getitem__)


def _open_ends(placed: PlacedPiece) -> list[End]:
    is_water = placed.pose.piece.kind == "water"
    return [End(shifted(at, placed.at), way, is_water) for way, at in mouths_of(placed.pose).middles.items()]


def _joined(pose: PosedPiece, end: End) -> tuple[PlacedPiece, list[End]]:
    """The piece put against an open end, and the ends that are open then."""
    back = (end.heading + 180) % 360
    x, y = offset(mouths_of(pose).middles[back], end.at)
    placed = PlacedPiece(pose, (round(x, 6), round(y, 6)))
    return placed, [each for each in _open_ends(placed) if each.heading != back]


def _overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
