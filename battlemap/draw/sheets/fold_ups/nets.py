"""Unfolds a body into nets. Faces stay joined along their longest edges, while they fit a page and nothing
overlaps. Every other edge that meets one is glued, by a tab.
"""

import cmath
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from battlemap.draw.art.textures import roomiest
from battlemap.draw.core.shapes import Box
from battlemap.draw.sheets.fold_ups.bodies import TOUCHING, Body, walls_at
from battlemap.draw.sheets.fold_ups.faces import GENTLE, Edge, Face, edges_of, faces_of, skew_of
from battlemap.draw.sheets.page_packing import Size
from battlemap.geometry.plane import Point, area_of, bearing, between, polar, polygons_of

TAB = 0.25
BORDER = 0.14
"""Round a net, for its labels."""

_SHORTEST_TAB, _SHORTEST_FOOT = 0.08, 0.3
_MITRE = 0.9
"""The tops of two walls that meet along less than this need no glue."""
_WASTE = 7.0
"""Square inches of card that are worth one join less."""
_SLACK = 0.002
_HAIR = 1e-5
"""Outlines that all but coincide are put on a finer grid than this, or GEOS may fail on them."""

G = TypeVar("G", bound=BaseGeometry)


class Pose(NamedTuple):
    """A turn and then a shift, as complex numbers."""

    turn: complex = 1
    shift: complex = 0

    @classmethod
    def turning(cls, angle: float) -> "Pose":
        return cls(cmath.rect(1, math.radians(angle)))

    @classmethod
    def taking(cls, these: tuple[Point, Point], to: tuple[Point, Point]) -> "Pose":
        a, b, c, d = (complex(*point) for point in (*these, *to))
        turn = cmath.rect(1, cmath.phase((d - c) / (b - a)))
        return cls(turn, c - turn * a)

    @property
    def angle(self) -> float:
        return math.degrees(cmath.phase(self.turn))

    def then(self, other: "Pose") -> "Pose":
        return Pose(other.turn * self.turn, other.turn * self.shift + other.shift)

    def point(self, point: Point) -> Point:
        place = self.turn * complex(*point) + self.shift
        return place.real, place.imag

    def region(self, region: G) -> G:
        cos, sin = self.turn.real, self.turn.imag
        return shapely.transform(
            region, lambda points: points @ ((cos, sin), (-sin, cos)) + self.point((0, 0))
        )


@dataclass(frozen=True, eq=False)
class Net:
    """One piece of card."""

    body: Body
    poses: dict[Face, Pose]
    edges: Sequence[Edge]
    hinges: frozenset[Edge] = frozenset()
    """Both edges of each fold between its faces."""

    @cached_property
    def card(self) -> shapely.GeometryCollection:
        """Its faces and its tabs, each a part."""
        tabs = [(edge.face, edge.tab) for edge in self.edges if edge.tab and edge not in self.hinges]
        parts = [*((face, face.region) for face in self.poses), *tabs]
        return shapely.GeometryCollection([self.poses[face].region(region) for face, region in parts])

    @cached_property
    def box(self) -> Box:
        west, south, east, north = self.card.bounds
        return west - BORDER, south - BORDER, east + BORDER, north + BORDER

    @property
    def size(self) -> Size:
        return self.box[2] - self.box[0], self.box[3] - self.box[1]

    def ends(self, edge: Edge) -> tuple[Point, Point]:
        return self.poses[edge.face].point(edge.start), self.poses[edge.face].point(edge.end)

    def posed(self, pose: Pose) -> "Net":
        return Net(
            self.body, {face: own.then(pose) for face, own in self.poses.items()}, self.edges, self.hinges
        )

    def fits(self, room: Size) -> bool:
        return all(mine <= its + 1e-9 for mine, its in zip(sorted(self.size), sorted(room), strict=True))


def nets_of(body: Body, bodies: Sequence[Body], room: Size) -> list[Net]:
    """`bodies` are all those of its piece."""
    spare = 2 * (BORDER + TAB)
    faces = faces_of(body, (room[0] - spare, room[1] - spare))
    edges = edges_of(faces)
    own: dict[Face, list[Edge]] = {face: [] for face in faces}
    for edge in edges:
        own[edge.face].append(edge)
    order = {edge: index for index, edge in enumerate(edges)}
    seams = [(edge, edge.mate) for edge in edges if edge.mate and order[edge] < order[edge.mate]]
    for edge, mate in seams:
        is_mitre = body.top > body.bottom and not (edge.face.side or mate.face.side)
        if edge.length >= (_MITRE if is_mitre else _SHORTEST_TAB):
            _give_tab((edge, mate), own)
    for edge in _feet(body, bodies, edges):
        depth = min(TAB, 1.8 * roomiest(body.region)[1]) if edge.face.side else TAB
        edge.tab, edge.bend = _tab(edge, own[edge.face], depth), 90
    nets = {face: Net(body, {face: Pose.turning(-face.skew)}, own[face]) for face in faces}
    worths = {edge: _worth(edge, mate, is_wall=body.use == "wall") for edge, mate in seams}
    for edge, mate in sorted(seams, key=lambda seam: worths[seam[0]], reverse=True):
        one, other = nets[edge.face], nets[mate.face]
        if one is not other and worths[edge] and (both := _hinged(one, edge, other, mate, room)):
            nets |= dict.fromkeys(both.poses, both)
    return list(dict.fromkeys(nets.values()))


def _worth(edge: Edge, mate: Edge, *, is_wall: bool) -> float:
    """As a fold. A curved side is best left in one strip, and a wall is best folded over its top."""
    if abs(edge.bend) < 1e-6 or edge.length < _SHORTEST_TAB / 2:
        return 0
    is_ridge = is_wall and not (edge.face.side and mate.face.side) and edge.length > 1.5
    return round(edge.length, 6) + 1000 * (abs(edge.bend) <= GENTLE) + 100 * is_ridge


def _hinged(one: Net, edge: Edge, other: Net, mate: Edge, room: Size) -> Net | None:
    start, end = one.ends(edge)
    beside = other.posed(Pose.taking(other.ends(mate), (end, start)))
    both = Net(
        one.body,
        one.poses | beside.poses,
        [*one.edges, *other.edges],
        one.hinges | other.hinges | {edge, mate},
    )
    if skew := round(skew_of(both.card.convex_hull), 4) % 90:
        square = both.posed(Pose.turning(-skew))
        if not both.fits(room) or math.prod(square.size) < 0.8 * math.prod(both.size):
            both = square
    if not both.fits(room) or math.prod(both.size) > math.prod(one.size) + math.prod(other.size) + _WASTE:
        return None
    parts = shapely.get_parts(both.card)
    is_apart = shapely.area(parts).sum() - shapely.union_all(parts, grid_size=1e-7).area < 1e-4
    return both if is_apart else None


def _give_tab(seam: tuple[Edge, Edge], own: dict[Face, list[Edge]]) -> None:
    """To the narrower face, to go under the wider, unless it has much more room the other way."""
    choices = []
    for edge, mate in sorted((seam, seam[::-1]), key=lambda pair: pair[0].face.region.area):
        under = Pose.taking((mate.start, mate.end), (edge.end, edge.start)).region(mate.face.region)
        choices.append((edge, _tab(edge, own[edge.face], TAB, under)))
    areas = [tab.area if tab else 0 for _, tab in choices]
    edge, tab = choices[areas[1] > 1.2 * areas[0]]
    edge.tab = tab


def _tab(edge: Edge, others: Iterable[Edge], depth: float, under: Polygon | None = None) -> Polygon | None:
    """Its ends slope enough to clear the next tab round a square corner, both flat and folded."""
    angle, depth = bearing(edge.start, edge.end), min(depth, edge.length * 0.42)
    near, far = polar(edge.start, angle, depth * 1.1), polar(edge.end, angle, -depth * 1.1)
    tab: BaseGeometry = Polygon(
        [edge.start, polar(near, angle - 90, depth), polar(far, angle - 90, depth), edge.end]
    )
    if under and not under.buffer(_SLACK).covers(tab):
        tab = area_of(shapely.intersection(tab, under.buffer(_HAIR), grid_size=_HAIR / 10))
    core = tab.buffer(-10 * _HAIR, join_style="mitre")
    for taken in (edge.face.region, *(other.tab for other in others if other.tab)):
        if core.intersects(taken):
            tab = area_of(shapely.difference(tab, taken, grid_size=_HAIR / 10))
    middle = shapely.Point(between(edge.start, edge.end))
    return next(
        (part for part in polygons_of(tab) if part.distance(middle) < _SLACK and part.area > 1e-3), None
    )


def _feet(body: Body, bodies: Sequence[Body], edges: Sequence[Edge]) -> list[Edge]:
    """The edges by which it is glued to another body: a floor's along walls, and a box's round its bottom."""
    free = [edge for edge in edges if not edge.mate and edge.length >= _SHORTEST_FOOT]
    if body.use == "floor":
        walls = walls_at(body.top, bodies).buffer(TOUCHING)
        lines = (shapely.LineString([edge.start, edge.end]) for edge in free)
        return [
            edge
            for edge, line in zip(free, lines, strict=True)
            if (line & walls).length > max(line.length / 3, 2 * TOUCHING)
        ]
    return free if body.top > body.bottom and any(rests_on(body, other) for other in bodies) else []


def rests_on(body: Body, other: Body) -> bool:
    return body.top > body.bottom == other.top and (body.region & other.region).area > 1e-3
