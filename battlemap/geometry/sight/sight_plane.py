"""The sight plane: cutting the terrain between pairs of models down to a flat picture of what blocks.

Each pair has a frame of its own, with the viewer's centre at 0 and the target's on the positive real axis.
"""

import cmath
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Edges, Flags, Floats, Ints, Points, as_coordinates
from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import EPSILON
from battlemap.geometry.sight.blockers import WOODS_DEPTH, Blockers, Whereabouts
from battlemap.geometry.sight.seams import GRAZE

BLIND_SIDE = -1
"""Stands for the viewer's blind side where a prism's number is expected."""


class Bases(NamedTuple):
    """Many figures, as arrays."""

    centre: Points
    facing: Points
    half_length: Floats
    half_width: Floats
    is_rect: Flags
    level: Floats
    top: Floats

    @classmethod
    def of(cls, figures: Sequence[Figure]) -> Self:
        rows = [
            (*f.at, f.facing, f.base.length, f.base.width, f.base.shape == "rect", f.level, f.top)
            for f in figures
        ]
        x, y, facing, length, width, is_rect, level, top = np.array(rows, dtype=float).reshape(-1, 8).T
        return cls(
            x + 1j * y, np.exp(1j * np.radians(facing)), length / 2, width / 2, is_rect > 0, level, top
        )

    def only(self, chosen: Ints | int) -> "Bases":
        return Bases._make(field[chosen] for field in self)

    def extent(self, direction: complex | Points) -> Floats:
        """How far each base reaches from its centre, measured along `direction`."""
        own = direction * self.facing.conj()
        along, across = np.abs(own.real) * self.half_length, np.abs(own.imag) * self.half_width
        return np.where(self.is_rect, along + across, np.hypot(along, across))

    def chord(self, point: Points, step: Points) -> tuple[Floats, Floats]:
        """After how many steps the line from `point` enters and leaves the base. NaN if it misses."""
        back = self.facing.conj()
        point, step = (point - self.centre) * back, step * back
        x, y = point.real / self.half_length, point.imag / self.half_width
        dx, dy = step.real / self.half_length, step.imag / self.half_width
        with np.errstate(divide="ignore", invalid="ignore"):
            speed = dx * dx + dy * dy
            middle = -(x * dx + y * dy) / speed
            half = np.sqrt(speed - (x * dy - y * dx) ** 2) / speed
            if not self.is_rect.any():
                return middle - half, middle + half
            sign_x, sign_y = np.copysign(1, dx), np.copysign(1, dy)
            enter = np.maximum((-sign_x - x) / dx, (-sign_y - y) / dy)
            leave = np.minimum((sign_x - x) / dx, (sign_y - y) / dy)
        missed = np.where(enter <= leave, 0, np.nan)
        return (
            np.where(self.is_rect, enter + missed, middle - half),
            np.where(self.is_rect, leave + missed, middle + half),
        )


class Corridors:
    """What pierces the sight plane near the line between each viewer and its target."""

    def __init__(
        self,
        blockers: Blockers,
        figures: Sequence[Figure],
        bases: Bases,
        where: Whereabouts,
        pairs: tuple[Ints, Ints],
        front_arc: float | None = None,
    ) -> None:
        """`pairs` holds the viewers' places in `figures`, and the targets'."""
        self._blockers, self._figures, self._where, self._pairs = blockers, figures, where, pairs
        viewer, target = bases.only(pairs[0]), bases.only(pairs[1])
        self.origin = viewer.centre
        self.length = np.abs(target.centre - viewer.centre)
        self.heading = (target.centre - viewer.centre) / self.length
        back = self.heading.conj()
        self.viewer = viewer._replace(centre=0 * self.origin, facing=viewer.facing * back)
        self.target = target._replace(centre=self.length + 0j, facing=target.facing * back)
        self._widths = self.viewer.extent(1j), self.target.extent(1j)
        self._half_width = np.maximum(*self._widths)
        self._rims = self.viewer.extent(1), self.target.extent(1)

        pair, prism, near, far = self._piercing()
        pool, shape = self._with_clearings(pair, prism)
        if front_arc is not None:
            viewers, blind = np.unique(pairs[0], return_inverse=True)
            shift = max(len(blockers.shapes), int(shape.max(initial=0)) + 1)
            pool = pool.joined(Edges.of([blind_side(figures[v], front_arc) for v in viewers]), shift)
            everywhere = np.full(len(blind), np.inf)
            shape, pair = np.append(shape, blind + shift), np.append(pair, np.arange(len(blind)))
            prism = np.append(prism, np.full(len(blind), BLIND_SIDE))
            near, far = np.append(near, -everywhere), np.append(far, everywhere)

        start, end, row = pool.owned_by(shape)
        origin, turn = self.origin[pair[row]], back[pair[row]]
        edges = Edges((start - origin) * turn, (end - origin) * turn, row)
        edges = _cut(_cut(edges, near, -1), far, 1)
        limit = self._half_width[pair[edges.owner]]
        left, right = edges.start.imag, edges.end.imag
        edges = edges.only((np.minimum(left, right) <= limit) & (np.maximum(left, right) >= -limit))
        self.edges = Edges(edges.start, edges.end, prism[edges.owner])
        """In their pairs' frames, owned by their prisms."""
        self.pair: Ints = pair[edges.owner]
        """The pair that each edge belongs to."""
        convex = np.append(blockers.is_convex, False)[prism]
        spans = _spans(edges.only(convex[edges.owner]), len(prism))
        self.spans = Edges(spans.start, spans.end, pair[spans.owner])
        """One stroke across each convex obstacle, owned by its pair: a quick way to rule lines out."""

    def is_beside(self, points: Points, pair: Ints) -> Flags:
        """Whether each point is certainly clear of the corridor, which narrows towards the smaller base."""
        first, last = self._widths
        shift = np.sign(first - last)
        begins = shift * self._rims[0]
        slope = (last - first) / np.maximum(self.length + shift * self._rims[1] - begins, EPSILON)
        return np.asarray(np.abs(points.imag) > first[pair] + slope[pair] * (points.real - begins[pair]))

    def _piercing(self) -> tuple[Ints, Ints, Floats, Floats]:
        """Each pair and prism that may matter, and the stretch of the axis where it pierces the plane."""
        blockers, where = self._blockers, self._where
        centre = (blockers.centre - self.origin[:, None]) * self.heading.conj()[:, None]
        pair, prism = (np.abs(centre.imag) <= blockers.reach + self._half_width[:, None]).nonzero()
        along, reach = centre.real[pair, prism], blockers.reach[prism]
        near = (along + reach > -self._rims[0][pair]) & (along - reach < (self.length + self._rims[1])[pair])
        pair, prism = pair[near], prism[near]

        viewer, target, parts = self._pairs[0][pair], self._pairs[1][pair], blockers.joins[:, prism]
        walled = where.in_room[viewer, parts] != where.in_room[target, parts]
        top = np.where(walled, np.inf, blockers.part_top[parts]).min(axis=0) - EPSILON
        bottom = blockers.bottom[prism] - EPSILON
        first, last = self.viewer.top[pair], self.target.top[pair]
        pierces = (top > np.minimum(first, last)) & (bottom <= np.maximum(first, last)) & (bottom <= top)
        pierces &= ~(where.exempt[viewer, parts] | where.exempt[target, parts]).any(axis=0)

        # The slope runs from the higher model's near rim to the lower model's far rim.
        rise = np.where(first == last, 1e-12, last - first)
        begins = -np.sign(rise) * self._rims[0][pair]
        run = np.maximum(self.length[pair] - np.sign(rise) * self._rims[1][pair] - begins, GRAZE)
        shares = (top - first) / rise, (bottom - first) / rise
        low, high = np.minimum(*shares), np.maximum(*shares)
        since = np.where(low <= 0, -np.inf, begins + low * run)
        until = np.where(high >= 1, np.inf, begins + high * run + GRAZE)
        return pair[pierces], prism[pierces], since[pierces], until[pierces]

    def _with_clearings(self, pair: Ints, prism: Ints) -> tuple[Edges, Ints]:
        """The prisms' edges and those of woods cleared round a model in them, and the owner for each row."""
        blockers = self._blockers
        parts = blockers.joins[:, prism]
        viewer, target = (
            np.where(self._where.in_woods[end[pair], parts].any(axis=0), end[pair], -1) for end in self._pairs
        )
        rows = np.flatnonzero((viewer >= 0) | (target >= 0))
        if not len(rows):
            return blockers.edges, prism
        cleared: dict[tuple[int, int, int], int] = {}
        shape = prism.copy()
        for row in rows:
            key = (prism[row], viewer[row], target[row])
            shape[row] = len(blockers.shapes) + cleared.setdefault(key, len(cleared))
        woods = [
            _cleared(blockers.shapes[wood], *(self._figures[index] for index in inside if index >= 0))
            for wood, *inside in cleared
        ]
        return blockers.edges.joined(Edges.of(woods), len(blockers.shapes)), shape


def blind_side(viewer: Figure, front_arc: float) -> shapely.Polygon:
    """Everything outside the viewer's front arc, whose point is the centre of its base."""
    angles = np.radians(viewer.facing + np.linspace(front_arc / 2, 360 - front_arc / 2, 5))
    point = complex(*viewer.at) - GRAZE * cmath.rect(1, math.radians(viewer.facing))
    return shapely.Polygon(as_coordinates(np.append(point + 1e4 * np.exp(1j * angles), point)))


@lru_cache(maxsize=256)
def _cleared(wood: BaseGeometry, *inside: Figure) -> BaseGeometry:
    for figure in inside:
        wood = wood.difference(figure.core.buffer(figure.radius + WOODS_DEPTH, quad_segs=48))
    return wood


def _spans(edges: Edges, owners: int) -> Edges:
    """For each owner, the line from its rightmost corner to its leftmost."""
    points, owner = np.append(edges.start, edges.end), np.append(edges.owner, edges.owner)
    # Complex numbers compare by their real part first, so turn them a quarter.
    right, left = np.full(owners, np.inf + 0j), np.full(owners, -np.inf + 0j)
    np.minimum.at(right, owner, points * -1j)
    np.maximum.at(left, owner, points * -1j)
    found = np.isfinite(left).nonzero()[0]
    return Edges(right[found] * 1j, left[found] * 1j, found)


def _cut(edges: Edges, limits: Floats, side: int) -> Edges:
    """Each owner's outline without what lies beyond its limit on the axis: past it (1) or before it (-1)."""
    if np.isinf(limits).all():
        return edges
    start, end, owner = edges
    limit = limits[owner]
    start_out, end_out = (start.real - limit) * side > 0, (end.real - limit) * side > 0
    cut = np.flatnonzero(start_out != end_out)
    step = end[cut] - start[cut]
    meets = limit[cut] + 1j * (start[cut].imag + step.imag * (limit[cut] - start[cut].real) / step.real)
    start, end, leaves = start.copy(), end.copy(), end_out[cut]
    end[cut[leaves]], start[cut[~leaves]] = meets[leaves], meets[~leaves]
    # Along the cut, the outline's first way out joins its first way back in, and so on.
    order = np.lexsort((meets.imag, owner[cut]))
    out, back = order[leaves[order]], order[~leaves[order]]
    closing = Edges(meets[out], meets[back], owner[cut[out]])
    return Edges(start, end, owner).only(~(start_out & end_out)).joined(closing)
