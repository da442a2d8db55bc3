"""Viewsheds: the ground on which a target of some height would be seen."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Edges, Flags, Floats, Ints, Points, Shapes, as_coordinates
from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.plane import EPSILON, polygons_of
from battlemap.geometry.sight.blockers import Blockers, Whereabouts
from battlemap.geometry.sight.far_sides import FarSides, is_nearly_convex
from battlemap.geometry.sight.seams import GRAZE
from battlemap.geometry.sight.shadows import Lookout, Screens, lit_areas
from battlemap.geometry.sight.sweep import TURN, Eyes, Rings, outlines, sweep

EYES_ON_A_RIM = 12
EYE_SPACING = 0.5
"""Between the eyes along a region's border, unless that would make more than MOST_EYES."""
MOST_EYES = 240
MODEL_ERROR = 0.02
"""How far inside its rim a blocking model's outline may be drawn, to keep the sweep short."""
_LOOKING_BACK = 4
"""One in so many of a border's eyes looks all round, for a target taller than itself."""
_BATCH = 48
_EDGES_AT_ONCE = 12_000
"""Summed over the eyes of a batch. Memory grows with it, so a huge table takes fewer eyes at a time."""
_FOR_EVER = 1e6


@dataclass(frozen=True, eq=False)
class Viewshed:
    polygons: list[Floats]
    """Overlapping outlines without holes, each of shape (n, 2). Fill them all to shade what is seen."""

    @cached_property
    def region(self) -> BaseGeometry:
        """What is seen, as one shape. Far slower to make than `polygons`."""
        shapes = [shapely.Polygon(polygon) for polygon in self.polygons if len(polygon) > 2]
        valid = shapely.make_valid(np.array(shapes, dtype=object), method="structure", keep_collapsed=False)
        # Neighbouring polygons meet along a ray, where rounding would leave a crack.
        return shapely.union_all(shapely.buffer(valid, GRAZE / 2, join_style="bevel"))


class Occluders:
    """The terrain between eyes at one height and targets at another, sorted into walls and screens."""

    def __init__(self, blockers: Blockers, where: Whereabouts, eye: float, target: float) -> None:
        """`where` has one row: the viewer's."""
        self.blockers, self.looks_up = blockers, eye < target
        joins = blockers.joins
        top = np.where(where.in_room[0], np.inf, blockers.part_top)[joins].min(axis=0) - EPSILON
        bottom = blockers.bottom - EPSILON
        low, high = sorted((eye, target))
        pierces = (top > low) & (bottom <= high) & (bottom <= top) & ~where.exempt[0][joins].any(axis=0)
        is_wall = pierces & (top > high) & (bottom <= low) & ~blockers.obscures & ~blockers.is_footprint

        shapes = _with_plainer_models(blockers)
        solid = shapely.union_all(shapes[is_wall])
        self.open: BaseGeometry = blockers.table.difference(solid).simplify(GRAZE / 2)
        shapely.prepare(self.open)
        is_plain = blockers.is_footprint & pierces
        is_plain[is_plain] = [is_nearly_convex(shape) for shape in shapes[is_plain]]
        self.footprints = np.flatnonzero(is_plain)
        self.walls = FarSides.of(self.open, shapes[is_plain])

        self.prisms = np.flatnonzero(pierces & ~is_wall & ~is_plain)
        shares = (np.array([top, bottom])[:, self.prisms] - eye) / (target - eye or 1e-12)
        nearest, farthest = 1 / np.sort(shares.clip(1 / _FOR_EVER, 1), axis=0)[::-1]
        hidden = _hidden_floor(blockers, where, high, target)
        once = np.ones(len(hidden))
        edges = Edges.of([*shapes[self.prisms], *hidden])
        self.screens = Screens(
            Rings.of(edges.start, edges.end),
            edges.owner,
            np.append(nearest, once),
            np.append(farthest, once),
            np.append(blockers.obscures[self.prisms], once == 0),
            np.append(blockers.is_footprint[self.prisms], once == 0),
        )

    def seen_from(self, eyes: Eyes, centres: Points, is_in: Flags, max_range: float | None) -> list[Floats]:
        """For each eye, `centres` has its base's, and `is_in` the woods and footprints it sees out of."""
        standing = shapely.contains_xy(self.open, eyes.at.real, eyes.at.imag).nonzero()[0]
        found: list[Points] = []
        rings, _, crossings = self.walls
        size = max(1, min(_BATCH, _EDGES_AT_ONCE // (1 + len(rings.corner) + len(self.screens.owner))))
        is_in = np.asarray(is_in[:, self.blockers.joins].any(axis=1))
        for first in range(0, len(standing), size):
            batch = standing[first : first + size]
            some = eyes.only(batch)
            walls = sweep(
                some, rings, self.walls.ignored(some.at, is_in[batch][:, self.footprints]), crossings
            )
            if max_range is None and not len(self.screens.owner):
                found += outlines(some, walls)
            elif len(walls.first):
                inside = np.zeros((len(batch), len(self.screens.nearest)), dtype=bool)
                inside[:, : len(self.prisms)] = is_in[batch][:, self.prisms]
                lookout = Lookout(some.at - centres[batch], inside, self.looks_up, max_range)
                found += lit_areas(some, walls, self.screens, lookout)
        return [as_coordinates(points) for points in found]

    def open_part_of(self, region: BaseGeometry) -> list[Floats]:
        """Outlines without holes that cover as much of the region as is not inside a wall."""
        pieces = []
        for polygon in polygons_of(region if self.open.contains(region) else region.intersection(self.open)):
            whole = not polygon.interiors
            pieces += [polygon] if whole else polygons_of(shapely.constrained_delaunay_triangles(polygon))
        return [shapely.get_coordinates(piece)[:-1] for piece in pieces]


def _with_plainer_models(blockers: Blockers) -> Shapes:
    """The prisms' shapes with few corners on the models, which stay inside their own eyes."""
    shapes = blockers.shapes.copy()
    first, count = len(blockers.parts) - len(blockers.models), len(blockers.parts)
    shapes[first:count] = shapely.buffer(shapely.simplify(shapes[first:count], MODEL_ERROR), -EPSILON)
    seams = count + np.flatnonzero(blockers.joins[1, count:] >= first)
    shapes[seams] = shapely.buffer(
        shapely.oriented_envelope(shapes[seams]), MODEL_ERROR + 2 * EPSILON, join_style="mitre"
    )
    return shapes


def _hidden_floor(blockers: Blockers, where: Whereabouts, high: float, target: float) -> list[BaseGeometry]:
    """The ground under the viewer's floor, and in rooms whose walls it could otherwise see over."""
    parts = blockers.parts
    hidden: list[BaseGeometry] = [parts[index].outline for index in np.flatnonzero(where.on_floor[0])]
    roofs = [part.outline for part in parts if part.form == "slab" and part.bottom > target]
    rooms = {
        part.encloses: None
        for part, inside in zip(parts, where.in_room[0], strict=True)
        if part.encloses is not None and not inside and part.top - EPSILON <= high
    }
    # A roof casts its own shadow, and leaves the view in at the door.
    return hidden + [room for room in rooms if not shapely.contains(roofs, room.point_on_surface()).any()]


def eyes_on_rim(viewer: Figure, front_arc: float | None, is_rough: bool = False) -> Eyes:
    """Points round the base, looking outwards: any line from the base leaves it by the rim."""
    rim, first, span = _rim_eyes(viewer.base, front_arc, EYES_ON_A_RIM // (1 + is_rough))
    facing = math.radians(viewer.facing)
    at = complex(*viewer.at) + rim * complex(math.cos(facing), math.sin(facing))
    return Eyes(at, first + facing, span)


@lru_cache(maxsize=64)
def _rim_eyes(base: Base, front_arc: float | None, count: int) -> Eyes:
    half_arc = math.pi if front_arc is None else math.radians(front_arc) / 2
    if base.shape == "rect":
        unit = np.array([-1, -1 - 1j, -1j, 1 - 1j, 1, 1 + 1j, 1j, -1 + 1j])
    else:
        unit = np.exp(1j * np.linspace(-math.pi, math.pi, count, endpoint=False))
    rim = (unit.real * base.length + 1j * unit.imag * base.width) / 2
    first, span = _outward(np.roll(rim, 1), rim, np.roll(rim, -1))
    if front_arc is not None:
        ahead = np.abs(np.angle(rim)) < half_arc - 1e-6
        ends = np.exp(1j * np.array([-half_arc, half_arc]))
        x, y = 2 * np.abs(ends.real) / base.length, 2 * np.abs(ends.imag) / base.width
        ends /= np.maximum(x, y) if base.shape == "rect" else np.hypot(x, y)
        bearing = np.angle(rim[ahead])
        first = np.append(bearing - (bearing - first[ahead]) % math.tau, [-half_arc, half_arc - 2])
        last = np.minimum(first + np.append(span[ahead], [2, 2]), half_arc)
        rim, first = np.append(rim[ahead], ends), np.maximum(first, -half_arc)
        span = last - first
    # A hair inside the rim, so that a base against the table's edge keeps its eyes on the table.
    return Eyes(rim * (1 - GRAZE), first, _in_ticks(span))


def eyes_on_border(region: BaseGeometry, scene: Occluders) -> tuple[Eyes, Points]:
    """Points along the border of a region, looking outwards, wherever that is not straight into a wall.

    Also the way out of the region at each.
    """
    inside = region.intersection(scene.open).simplify(0.02).buffer(-EPSILON, join_style="mitre")
    border = region.boundary.intersection(scene.open).length
    edges = Edges.of([inside.segmentize(max(EYE_SPACING, border / MOST_EYES))])
    at, following = Rings.of(edges.start, edges.end)
    previous = np.empty_like(at)
    previous[following] = at
    first, span = _outward(previous, at, edges.end)
    way_out = np.exp(1j * (first + span / 2))
    beyond = at + 0.03 * way_out
    looks_out = shapely.contains_xy(scene.open, beyond.real, beyond.imag)
    # The last eye before a wall has the widest view past it.
    wanted = looks_out | looks_out[following]
    wanted[following] |= looks_out
    ticks = _in_ticks(span)
    if scene.looks_up:  # A tall target shows over a wall best from far back, across the region.
        wanted[::_LOOKING_BACK], ticks[::_LOOKING_BACK] = True, TURN
    return Eyes(at, first, ticks).only(wanted.nonzero()[0]), way_out[wanted]


def _outward(previous: Points, at: Points, following: Points) -> tuple[Floats, Floats]:
    """The angle outside each corner of an anticlockwise outline: where it starts, and its width."""
    first = np.angle(previous - at)
    return first, (np.angle(following - at) - first) % math.tau


def _in_ticks(angles: Floats) -> Ints:
    return (angles * (TURN / math.tau)).astype(np.int64).clip(1, TURN)
