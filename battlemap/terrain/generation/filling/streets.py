"""The straight streets and canals of a town, which join up and run from edge to edge.

A plan is a few centre lines. Pieces are recognised by their open ends, so anybody's roads will do.
"""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from random import Random
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import EPSILON, Point, bearing, between, polar, shifted
from battlemap.model.table import Table
from battlemap.terrain.generation.drafting.posed_pieces import PlacedPiece, PosedPiece, pose_of
from battlemap.terrain.generation.drafting.table_in_progress import DraftTable

TRIES = 60
NARROWEST_BLOCK = 14
"""Between the middles of two parallel streets."""
EDGE_BLOCK = 13
"""Between the middle of a street and the table's edge."""
SHORTFALL = 2
"""Pieces may stop this much short of the edge of a table whose size they do not add up to."""


class Street(NamedTuple):
    start: Point
    end: Point
    is_water: bool = False

    @property
    def axis(self) -> int:
        """0 if it runs east to west, and 1 if north to south."""
        return int(self.start[0] == self.end[0])

    def holds(self, point: Point) -> bool:
        return all(a <= p <= b for a, p, b in zip(self.start, point, self.end, strict=True))


class Ends(NamedTuple):
    """Where a piece joins others: the point that its arms meet at, and each arm's length by its bearing."""

    hub: Point
    arms: dict[int, float]
    width: float


class Mouths(NamedTuple):
    """The open ends of a road or a river: the middle of each, by the bearing that it faces."""

    middles: dict[int, Point]
    width: float


@lru_cache(maxsize=1024)
def mouths_of(pose: PosedPiece) -> Mouths:
    """One alone joins nothing, and counts as none."""
    west, south, east, north = pose.footprint.bounds
    sides = {0: (0, east), 90: (1, north), 180: (0, west), 270: (1, south)}
    mouths = [
        (way, between(a, b), round(math.dist(a, b), 3))
        for a, b in pairwise((x, y) for x, y in pose.footprint.exterior.coords)
        for way, (axis, place) in sides.items()
        if a[axis] == b[axis] == place and math.dist(a, b) >= 2
    ]
    width = min((size for *_, size in mouths), default=0)
    middles = {way: middle for way, middle, size in mouths if size == width}
    return Mouths(middles if len(middles) > 1 else {}, width)


def is_way(pose: PosedPiece) -> bool:
    """A length of road or river, and not a pond."""
    return pose.is_paving and bool(mouths_of(pose).middles)


def is_offset(pose: PosedPiece) -> bool:
    """It swings to one side, and ends as it began."""
    middles = mouths_of(pose).middles
    facing = ((axis, middles.get(90 * axis), middles.get(90 * axis + 180)) for axis in (0, 1))
    return any(
        one and other and abs(one[1 - axis] - other[1 - axis]) > EPSILON for axis, one, other in facing
    )


def is_crossing(pose: PosedPiece) -> bool:
    """A bridge or a ford."""
    return pose.piece.kind == "road" and bool(pose.piece.parts or pose.piece.look in ("bridge", "ford"))


@lru_cache(maxsize=1024)
def ends_of(pose: PosedPiece) -> Ends | None:
    """Only for a piece that can be part of a straight street."""
    middles, width = mouths_of(pose)
    if not middles or is_offset(pose):
        return None
    west, south, east, north = pose.footprint.bounds
    x = next((at[0] for way, at in middles.items() if way % 180), (west + east) / 2)
    y = next((at[1] for way, at in middles.items() if not way % 180), (south + north) / 2)
    return Ends((x, y), {way: math.dist((x, y), at) for way, at in middles.items()}, width)


def lay_streets(
    draft: DraftTable, random: Random, themes: Sequence[str], most: int, canal_chance: float
) -> None:
    """Lays up to `most` streets: fewer if the pieces or the room run out."""
    roads = family_of(draft, random, themes, "road", lambda pose: ends_of(pose) and pose.piece.look != "ford")
    waters = family_of(draft, random, themes, "water", ends_of) if random.random() < canal_chance else []
    for attempt in range(TRIES if roads else 0):
        count = most if attempt < TRIES * 0.6 else 1
        plan = _plan(draft, random, count, has_canal=bool(waters) and attempt < TRIES / 3)
        pieces = _Paver(draft, random, roads, waters).pave(plan) if _is_roomy(plan) else None
        if pieces and draft.stock.has(pieces) and all(is_clear(draft, placed) for placed in pieces):
            draft.pave(to_the_edges(draft, pieces))
            draft.streets = [(street.start, street.end) for street in plan if not street.is_water]
            return


def is_clear(draft: DraftTable, placed: PlacedPiece) -> bool:
    """A road keeps off other pieces. Water and bridges also keep off whatever must be left open."""
    spec = draft.spec
    taken = [spec.own_ground, *(fixture.region for fixture in draft.fixtures)]
    if placed.pose.piece.kind == "water" or placed.pose.is_solid:
        taken += [spec.kept_clear, spec.kept_unwalled]
    inner = placed.region.buffer(-EPSILON)
    return draft.table.region.covers(inner) and not any(map(inner.intersects, taken))


def to_the_edges(draft: DraftTable, pieces: Sequence[PlacedPiece]) -> list[PlacedPiece]:
    """Each way that stops short of an edge has its last piece made longer, unless it is one that is owned."""
    if draft.stock.owned:
        return list(pieces)
    laid = shapely.union_all([placed.region for placed in pieces])
    lengthened = (_lengthened(placed, draft.table, laid) for placed in pieces)
    return [new if is_clear(draft, new) else old for old, new in zip(pieces, lengthened, strict=True)]


def _lengthened(placed: PlacedPiece, table: Table, laid: BaseGeometry) -> PlacedPiece:
    piece, (middles, width) = placed.piece, mouths_of(placed.pose)
    corners = was = [piece.on_table(corner) for corner in piece.outline or ()]
    for way, middle in middles.items():
        mouth = shifted(middle, placed.at)
        gap = to_edge(table, mouth, way)
        if EPSILON < gap < SHORTFALL and not laid.intersects(shapely.Point(polar(mouth, way, gap / 2))):
            corners = [
                polar(at, way, gap) if _is_in_mouth(table, at, mouth, way, width) else at for at in corners
            ]
    if corners == was:
        return placed
    outline = tuple((round(x, 6), round(y, 6)) for x, y in map(piece.own, corners))
    return PlacedPiece.of(piece.but(piece=None, name=f"{piece.title}, lengthened", outline=outline))


def _is_in_mouth(table: Table, corner: Point, mouth: Point, way: int, width: float) -> bool:
    is_level = abs(to_edge(table, corner, way) - to_edge(table, mouth, way)) < EPSILON
    return is_level and math.dist(corner, mouth) < width / 2 + EPSILON


def to_edge(table: Table, at: Point, way: int) -> float:
    (x, y), (width, depth) = at, table.size
    return (width - x, depth - y, x, y)[way % 360 // 90]


def family_of(
    draft: DraftTable, random: Random, themes: Sequence[str], kind: str, suits: Callable[[PosedPiece], object]
) -> list[PosedPiece]:
    """Pieces of one look and width, which therefore join, and any bridges and fords of that width."""
    ways = [pose for pose in draft.stock.of_kinds(kind) if is_way(pose) and suits(pose)]
    plain = [pose for pose in ways if not is_crossing(pose)]
    weights = [draft.stock.liking(p, themes[:1]) + 0.01 * draft.stock.liking(p, themes) for p in plain]
    if not any(weights):
        return []
    (model,) = random.choices(plain, weights)
    ways = [pose for pose in ways if mouths_of(pose).width == mouths_of(model).width]
    return [pose for pose in ways if is_crossing(pose) or pose.piece.look == model.piece.look]


def _plan(draft: DraftTable, random: Random, count: int, *, has_canal: bool) -> list[Street]:
    size = draft.table.size
    axis = random.choice((0, 1))

    def somewhere(direction: int, odd: int = 0) -> float:
        if draft.twin and not odd and random.random() < 0.4:
            return size[direction] / 2
        edge = min(EDGE_BLOCK, 0.4 * size[direction])
        return float(2 * round(random.uniform(edge, size[direction] - edge) / 2) + odd)

    def street(direction: int, across: float, start: float, end: float, is_water: bool = False) -> Street:
        one, other = (
            (along, across) if direction == 0 else (across, along) for along in sorted((start, end))
        )
        return Street(one, other, is_water)

    length, breadth = size[axis], size[1 - axis]
    main = somewhere(1 - axis)
    plan = [street(axis, main, 0, length)]
    if count > 1 and not has_canal and not draft.twin and random.random() < 0.3:
        corner, far = somewhere(axis), somewhere(1 - axis)
        first = street(axis, main, 0, corner)
        if abs(far - main) >= 12:
            return [first, street(1 - axis, corner, main, far), street(axis, far, corner, length)]
    if has_canal:
        plan.append(street(1 - axis, somewhere(axis, odd=1), 0, breadth, is_water=True))
    while len(plan) < count:
        ends = random.choice(((0, main), (main, breadth), (0, breadth)))
        plan.append(street(1 - axis, somewhere(axis), *ends))
    if twin := draft.twin:
        for start, end, is_water in list(plan):
            one, other = sorted((twin.point(start), twin.point(end)))
            plan.append(Street(one, other, is_water))
    return list(dict.fromkeys(plan))


def _is_roomy(plan: Sequence[Street]) -> bool:
    return all(
        shapely.LineString(one[:2]).distance(shapely.LineString(other[:2])) >= NARROWEST_BLOCK
        or (one.axis != other.axis and not (one.is_water and other.is_water))
        or (one.end == other.start or other.end == one.start)
        for one, other in combinations(plan, 2)
    )


class _Paver:
    def __init__(
        self, draft: DraftTable, random: Random, roads: list[PosedPiece], waters: list[PosedPiece]
    ) -> None:
        self.draft, self.random, self.roads, self.waters = draft, random, roads, waters
        self.pieces: list[PlacedPiece] = []
        self.used: Counter[Hashable] = Counter()

    def pave(self, plan: Sequence[Street]) -> list[PlacedPiece] | None:
        """The pieces for the whole plan, or None if they do not add up to it."""
        crossings = (
            (one.start[0], other.start[1]) for one in plan if one.axis for other in plan if not other.axis
        )
        arms: dict[Point, dict[int, float]] = {}
        for hub in dict.fromkeys(crossings):
            meeting = [street for street in plan if street.holds(hub)]
            if len({street.axis for street in meeting}) == 2:
                if (reach := self._junction(hub, meeting)) is None:
                    return None
                arms[hub] = reach
        for street in plan:
            way = 90 * street.axis
            for start, end in pairwise(sorted({street.start, street.end, *filter(street.holds, arms)})):
                first = polar(start, way, arms.get(start, {}).get(way, 0))
                last = polar(end, way + 180, arms.get(end, {}).get(way + 180, 0))
                if first[street.axis] > last[street.axis] + 1e-6:
                    return None
                ends = (last, first) if start not in arms else (first, last)
                if not self._run(*ends, street.is_water, is_open=start not in arms or end not in arms):
                    return None
        return self.pieces

    def _junction(self, hub: Point, meeting: Sequence[Street]) -> dict[int, float] | None:
        """Lays what belongs where streets meet, and says how far it reaches each way."""
        ways = {
            round(bearing(hub, end)): street.is_water
            for street in meeting
            for end in street[:2]
            if end != hub
        }
        dry = {way for way, is_water in ways.items() if not is_water}
        is_bridge = len(dry) < len(ways)
        half = next(ends.width for pose in self.roads if (ends := ends_of(pose))) / 2
        for pose, ends in self._turned(self.roads):
            if set(ends.arms) == dry and is_crossing(pose) == is_bridge:
                self._put(PlacedPiece(pose, (hub[0] - ends.hub[0], hub[1] - ends.hub[1])))
                return dict.fromkeys(ways, half) | ends.arms
        through = next((way for way in sorted(dry) if way + 180 in dry), None)
        if is_bridge or through is None:
            return None
        # With no piece for a junction, the side road stops at the kerb of the other.
        return {way: 0 if way % 180 == through else half for way in ways}

    def _run(self, start: Point, end: Point, is_water: bool, *, is_open: bool) -> bool:
        """Lays straight pieces from one point to another, if they are not there already."""
        length, twin = round(math.dist(start, end), 3), self.draft.twin
        if length == 0 or any(p.region.covers(shapely.Point(between(start, end, 0.25))) for p in self.pieces):
            return True
        if twin and math.dist(twin.point(start), end) < 1e-6:
            return self._run(between(start, end), end, is_water, is_open=is_open)
        way = round(bearing(start, end)) % 360
        straights = {
            sum(ends.arms.values()): (pose, ends)
            for pose, ends in self._turned(self.waters if is_water else self.roads)
            if set(ends.arms) == {way, (way + 180) % 360} and not is_crossing(pose)
        }
        copies = 2 if twin and twin.point(end) != end else 1
        spare = {size: self._spare(pose) // copies for size, (pose, _) in straights.items()}
        sizes = _summing_to(length, spare)
        if sum(sizes) <= length - (SHORTFALL if is_open and self._is_odd_table() else 1e-3):
            return False
        for size in sizes:
            pose, ends = straights[size]
            x, y = polar(start, way, ends.arms[(way + 180) % 360])
            self._put(PlacedPiece(pose, (round(x - ends.hub[0], 6), round(y - ends.hub[1], 6))))
            start = polar(start, way, size)
        return True

    def _is_odd_table(self) -> bool:
        return any(side % (4 if self.draft.twin else 2) for side in self.draft.table.size)

    def _spare(self, pose: PosedPiece) -> int:
        return self.draft.stock.left(pose) - self.used[pose.model]

    def _turned(self, family: Sequence[PosedPiece]) -> Iterator[tuple[PosedPiece, Ends]]:
        for pose in (pose_of(p.piece, angle) for p in family for angle in (0, 90, 180, 270)):
            if (ends := ends_of(pose)) and self._spare(pose) > 0:
                yield pose, ends

    def _put(self, placed: PlacedPiece) -> None:
        for each in self.draft.with_twins((placed,)):
            if not any(math.dist(each.box, other.box) < 1e-6 for other in self.pieces):
                self.pieces.append(each)
                self.used[each.pose.model] += 1


def _summing_to(length: float, spare: dict[float, int]) -> tuple[float, ...]:
    """The fewest pieces that come nearest to the length without passing it."""
    best: dict[float, tuple[float, ...]] = {0.0: ()}
    for size in sorted(spare, reverse=True):
        for total, sizes in list(best.items()):
            for count in range(1, min(spare[size], int((length - total + 1e-6) / size)) + 1):
                longer, reach = (*sizes, *[size] * count), round(total + count * size, 3)
                best[reach] = min(best.get(reach, longer), longer, key=len)
    return best[max(best)]
