"""The map on a placement sheet: every piece with its number and its two dots, and nothing hiding another."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.draw.art.textures import roomiest
from battlemap.draw.core.colours import GREY, INK, WHITE, faded
from battlemap.draw.core.label_placement import COLLISION, LabelPlacer, Penalty, lattice
from battlemap.draw.core.shapes import Disc, Group, Line, Pen, Shape, Text, area_of, rectangle
from battlemap.draw.core.text_layout import text_width
from battlemap.draw.maps.annotations import Annotations
from battlemap.draw.maps.distance_choice import distances_of, holds_models
from battlemap.draw.maps.overlay import extent_of, overlay
from battlemap.draw.pages.page import POINT
from battlemap.draw.pages.pagination import SMALLEST_TEXT
from battlemap.draw.sheets.measuring_arrows import MeasuringArrows, Target
from battlemap.draw.sheets.plan_view import plan_shapes
from battlemap.draw.sheets.reference_points import Pair
from battlemap.draw.sheets.table_set_up import TableSetUp
from battlemap.draw.table.holding_ranges import mapped_range
from battlemap.draw.table.markers import marker_shapes
from battlemap.draw.table.rulers import grid, rulers
from battlemap.draw.table.zones import colour_of, ink_of
from battlemap.geometry.arrays import Shapes
from battlemap.geometry.plane import Point
from battlemap.model.scenarios.deployment import Deployment, MapMarker, Zone

RULER_SIZE = 7 * POINT
DOT_RADIUS = 1.9 * POINT

_LETTERING, _SMALL_LETTERING = 8.5 * POINT, 7 * POINT
_MANY_ARROWS, _MANY_PIECES = 10, 20
_MARKER = 14 * POINT
_TERRAIN = Penalty(3.0, 1.5)
_LEADER = Penalty(30.0, 5.0)
_SEARCHES, _SEARCHES_IN_A_CROWD = ((2.5, 10), (9, 10)), ((1.5, 3),)
"""How far from its piece a number looks for room, in its own widths, and in how many steps."""
_CROWD, _MOST_MEASURED = 250, 80


def dot(at: Point, radius: float, *, filled: bool) -> list[Shape]:
    """With a white rim, to show against a black wall."""
    return [
        Disc(at, radius * 1.4, WHITE),
        Disc(at, radius, INK if filled else WHITE, Pen(INK, radius * 0.32)),
    ]


def gives_distances(setting: TableSetUp) -> bool:
    """Whether zones have their arrows. Many of them would bury a full table's terrain, which comes first."""
    return len(setting.pieces) <= _MANY_PIECES or len(distances_of(_zones_of(setting)).arrows) <= _MANY_ARROWS


def _zones_of(setting: TableSetUp) -> Deployment:
    """The list gives the places of markers and terrain, which spares the map their arrows."""
    return replace(setting.shown, markers=(), terrain=())


def _each_name_once(shown: Deployment) -> Deployment:
    zones = {(zone.side, zone.name): zone for zone in shown.zones}
    edges = {(edge.side, edge.name): edge for edge in shown.edges}
    return replace(shown, zones=tuple(zones.values()), edges=tuple(edges.values()))


def numbered_map(setting: TableSetUp, pairs: Sequence[Pair], scale: float) -> tuple[list[Shape], int]:
    """The map, and how many pieces had no room on it for their numbers.

    It is in table inches, lettered to suit `scale`: the inches of paper to one of table.
    """
    table, shown, point = setting.layout.table, setting.shown, POINT / scale
    has_arrows, whole = gives_distances(setting), (0.0, 0.0, *table.size)
    size = (_LETTERING if has_arrows else _SMALL_LETTERING) / scale
    zones = _zones_of(setting) if has_arrows else _each_name_once(_zones_of(setting))
    annotations = Annotations(zones, size, setting.units, ())
    numbers = _Numbers(annotations.placer, len(setting.pieces), scale)
    regions = setting.regions
    places = [table.nearest(at) for pair in pairs for at in pair]
    for at in places:
        annotations.placer.claim(shapely.Point(at).buffer(DOT_RADIUS * 1.2 / scale, quad_segs=3))
    for marker in shown.markers:
        annotations.placer.claim(shapely.Point(marker.at).buffer(_MARKER * 0.55 / scale, quad_segs=3))
    for piece, region in zip(setting.pieces, regions, strict=True):
        if piece.nature.height and len(regions) <= _CROWD:
            annotations.placer.claim(region, _TERRAIN)
    arrows, targets = (
        MeasuringArrows(annotations.placer, table, setting.units, scale),
        _targets(setting, pairs, scale),
    )
    with annotations.placer.in_pencil():
        for target, axis in product(targets, (0, 1)):
            annotations.placer.claim(
                shapely.LineString([arrows.start(target.points[0], axis), target.points[0]])
            )
        for region in regions:
            annotations.placer.claim(numbers.plate(roomiest(region)[0]))
    captions = [_legible(shape, scale) for shape in annotations.shapes(dimensions=has_arrows, labels=True)]
    annotations.placer.rub_out()
    dots = [
        shape
        for pair in pairs
        for at in pair
        if table.region.dwithin(shapely.Point(at), 0.05)
        for shape in dot(at, DOT_RADIUS / scale, filled=at is pair[0])
    ]
    plates = numbers.shapes([(number, piece.region) for number, piece in setting.numbered])
    shafts, figures = arrows.shapes(targets)
    shapes = [
        *grid(table, units=setting.units, width=0.5 * point),
        *map(_tint, shown.zones),
        *overlay(Deployment(table, edges=shown.edges), labels=False, dimensions=False, size=size),
        Group(tuple(plan_shapes(setting.pieces, scale)), clip=whole),
        *_over_terrain(shown, size, point),
        rectangle(whole, None, Pen(INK, 1.2 * point)),
        *rulers(table, GREY, units=setting.units, size=RULER_SIZE / scale),
        *shafts,
        *captions,
        *figures,
        *(
            _legible(shape, scale)
            for marker in lettered_markers(setting)
            for shape in marker_shapes(marker.kind, marker.at, marker.label, _MARKER / scale, marker.side)
        ),
        *dots,
        *plates,
    ]
    return shapes, len(regions) - sum(isinstance(shape, Text) for shape in plates)


def lettered_markers(setting: TableSetUp) -> list[MapMarker]:
    return [replace(marker, label=letter) for letter, marker in setting.lettered]


def _targets(setting: TableSetUp, pairs: Sequence[Pair], scale: float) -> list[Target]:
    """What is to have arrows. On a crowded map they would hide more than they told."""
    markers = [marker for marker in setting.shown.markers if not (marker.example or marker.piece)]
    if len(pairs) + len(markers) > _MOST_MEASURED:
        return []
    askew = (abs(math.remainder(piece.angle, 90)) > 0.1 for piece in setting.pieces)
    return [
        *(
            Target(pair, DOT_RADIUS * 1.2 / scale, is_askew)
            for pair, is_askew in zip(pairs, askew, strict=True)
        ),
        *(Target([marker.at], _MARKER * 0.55 / scale) for marker in markers),
    ]


def _tint(zone: Zone) -> Shape:
    """With no pattern, which would be taken for terrain. Every zone has its name on it instead."""
    return area_of(zone.region, faded(colour_of(zone.side, zone.kind), 0.14 if holds_models(zone) else 0.05))


def _over_terrain(shown: Deployment, size: float, point: float) -> list[Shape]:
    """A zone's tint lies under the terrain, but its edge must be seen all the way round."""
    edges = [
        area_of(zone.region, None, Pen(ink_of(zone.side, zone.kind), 0.9 * point, (5 * point, 2.5 * point)))
        for zone in shown.zones
    ]
    extents = [
        extent_of(marker, size)
        for marker in shown.markers
        if marker.diameter > _MARKER / POINT * point and not marker.piece
    ]
    rest = overlay(replace(shown, zones=(), markers=(), edges=()), labels=False, dimensions=False, size=size)
    ranges = [mapped_range(marker, shown.table, size) for marker in shown.markers if marker.shows_ground]
    return [*edges, *ranges, *extents, *rest]


def _legible(shape: Shape, scale: float) -> Shape:
    return replace(shape, size=max(shape.size, SMALLEST_TEXT / scale)) if isinstance(shape, Text) else shape


class _Numbers:
    """A number goes on its piece if it leaves the piece in view, and else beside it on a leader."""

    def __init__(self, placer: LabelPlacer, count: int, scale: float) -> None:
        self.placer, self.point = placer, POINT / scale
        self.searches = _SEARCHES if count <= _CROWD else _SEARCHES_IN_A_CROWD
        self.size = (7.5 if count <= 30 else 6.5 if count < 100 else 6) * self.point
        self.radius = text_width("0" * max(2, len(str(count))), self.size, bold=True) / 2 + 1.5 * self.point

    def plate(self, at: Point) -> BaseGeometry:
        return shapely.Point(at).buffer(self.radius + 0.4 * self.point, quad_segs=4)

    def shapes(self, regions: Sequence[tuple[int, BaseGeometry]]) -> list[Shape]:
        """The smallest pieces have least choice, so they choose first."""
        table = shapely.box(*self.placer.bounds)
        leaders: list[Shape] = []
        plates: list[Shape] = []
        for number, region in sorted(regions, key=lambda each: each[1].area):
            seen = region.intersection(table)
            seen = seen if seen.area else region
            if (at := self._place(seen)) is None:
                continue
            self.placer.claim(self.plate(at))
            if not seen.contains(shapely.Point(at)):
                leader = self._leaders(seen, np.array([shapely.Point(at)]))[0]
                self.placer.claim(leader, _LEADER)
                ends = tuple((x, y) for x, y in leader.coords)
                leaders += [Line(ends, Pen(WHITE, 1.3 * self.point)), Line(ends, Pen(INK, 0.6 * self.point))]
            plates += [
                Disc(at, self.radius, WHITE, Pen(INK, 0.5 * self.point)),
                Text(at, str(number), self.size, INK, bold=True),
            ]
        return leaders + plates

    def _place(self, region: BaseGeometry) -> Point | None:
        """Nowhere, on a map so crowded that the number would hide another."""
        heart, room = roomiest(region)
        if region.contains(region.centroid) and region.boundary.distance(region.centroid) > 0.8 * room:
            heart = region.centroid.x, region.centroid.y
        would_hide = (
            region.difference(self.plate(heart)).area < 0.6 * region.area and room < 0.9 * self.radius
        )
        for reach, steps in self.searches:
            span = 2 * self.radius * reach
            spots = lattice((-span, -span, span, span), span / steps) + heart
            points = np.asarray(shapely.points(spots))
            gaps = shapely.distance(region, points) / self.radius
            depths = np.minimum(shapely.distance(region.boundary, points), self.radius) / self.radius
            on_piece = 16 * would_hide + 6 * (min(room / self.radius, 1) - depths)
            beside = 7 + 2 * np.abs(gaps - 1.5) + 20 * (gaps < 1.2)
            costs = np.where(gaps == 0, on_piece, beside) + 0.5 * np.hypot(*(spots - heart).T) / self.radius
            plates = shapely.buffer(points, self.radius + 0.4 * self.point, quad_segs=4)
            costs += self.placer.label_costs(plates)
            if costs.min() < COLLISION:
                led = (gaps > 0) & (costs < COLLISION)
                if gaps[costs.argmin()]:
                    costs[led] += np.minimum(self.placer.line_costs(self._leaders(region, points[led])), 25)
                x, y = spots[costs.round(6).argmin()].tolist()
                return x, y
        return None

    def _leaders(self, region: BaseGeometry, points: Shapes) -> Shapes:
        """Each ends a little inside the piece, clear of its corners."""
        core = region.buffer(-0.9 * min(roomiest(region)[1], 2.5 * self.point))
        return np.asarray(shapely.shortest_line(core, points))
