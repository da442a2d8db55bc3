"""The places where a base fits, as regions for its centre, and the nearest of them."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Floats
from battlemap.geometry.bases import RIM_ERROR, Base, Figure
from battlemap.geometry.levels import Levels, buries, levels_at, obstruction, stops
from battlemap.geometry.plane import EPSILON, Point, area_of, polygons_of, rings_of, square_round
from battlemap.geometry.ranges import on_one_level, overlaps
from battlemap.geometry.terrain_parts import Part

MARGINS = (RIM_ERROR, 0.005, 0.05)
"""Room left round a base. Buffers cut corners a little, so a place that fails the exact check is sought
again with more."""
GRID = 1e-7
"""Regions are cut on a grid this fine. Floors, walls and shadows share edges, and cutting those in floating
point now and then gives an invalid polygon."""


def edges_of(region: BaseGeometry) -> Floats:
    """Every edge of a region's outlines and holes, as edge × end × (x, y)."""
    rings = [np.array(ring) for polygon in polygons_of(region) for ring in rings_of(polygon)]
    edges = [np.stack([ring, np.roll(ring, -1, axis=0)], axis=1) for ring in rings]
    return np.concatenate([np.empty((0, 2, 2)), *edges])


def _common(region: BaseGeometry, other: BaseGeometry) -> BaseGeometry:
    return area_of(shapely.intersection(region, other, grid_size=GRID))


def _without(region: BaseGeometry, others: Sequence[BaseGeometry]) -> BaseGeometry:
    if region.is_empty or not others:
        return region
    return shapely.difference(region, shapely.union_all(others), grid_size=GRID)


def centres_touching(region: BaseGeometry, figure: Figure, margin: float = RIM_ERROR) -> BaseGeometry:
    """The centres at which the figure's base, keeping its facing, would overlap the region."""
    base = figure.base
    if base.shape == "rect":
        padded = Base("rect", base.length + 2 * margin, base.width + 2 * margin)
        corners = Figure(padded, (0.0, 0.0), figure.facing).rim
        smeared = shapely.multipoints((edges_of(region)[:, :, None] + corners).reshape(-1, 8, 2))
        return shapely.union_all([region, *shapely.get_parts(shapely.convex_hull(smeared))])
    radius = base.length / 2 + margin
    if base.is_round:
        return _buffered(region, radius)
    # Stretching the table makes an oval a circle.
    cos, sin = math.cos(math.radians(figure.facing)), math.sin(math.radians(figure.facing))
    stretch = np.array([[cos, -sin], [sin, cos]]) * [1, radius / (base.width / 2 + margin)]
    shrink = np.linalg.inv(stretch)
    stretched = shapely.transform(region, lambda points: points @ stretch)
    return shapely.transform(_buffered(stretched, radius), lambda points: points @ shrink)


def _buffered(region: BaseGeometry, radius: float) -> BaseGeometry:
    return region.buffer(radius, quad_segs=math.ceil(math.pi / 4 / math.acos(1 - 0.0004 / (radius + 0.0004))))


def _crowded(other: Figure, figure: Figure, margin: float) -> BaseGeometry:
    """The centres at which the figure's base would overlap the other's."""
    if other.base.is_round:
        return _buffered(figure.moved_to(other.at).core, other.radius + figure.radius + margin)
    return centres_touching(other.outline, figure, margin)


class OpenGround(Levels):
    """A table and its terrain, asked where bases fit."""

    def __init__(self, parts: Sequence[Part], width: float, depth: float) -> None:
        super().__init__(parts)
        self.width, self.depth, self.table = width, depth, shapely.box(0, 0, width, depth)

    def holds(self, point: Point) -> bool:
        return -EPSILON <= point[0] <= self.width + EPSILON and -EPSILON <= point[1] <= self.depth + EPSILON

    def walls(self, figure: Figure, reach: float) -> BaseGeometry:
        """The terrain within `reach` of the figure's centre that stops it at its level."""
        parts = self.touching(square_round(figure.at, reach))
        return shapely.union_all([part.outline for part in parts if stops(part, figure.level, figure.height)])

    def on_top(self, figure: Figure) -> Figure:
        """The figure on the highest level at its place, or on the ground where nothing can stand."""
        levels = levels_at(self.touching(shapely.Point(figure.at)), figure)
        return replace(figure, level=max(levels, default=0.0))

    def is_on_table(self, figure: Figure) -> bool:
        (x, y), reach = figure.at, figure.reach
        if self.holds((x - reach, y - reach)) and self.holds((x + reach, y + reach)):
            return True  # Without the outline, which is slow to make.
        return self.holds(figure.outline.bounds[:2]) and self.holds(figure.outline.bounds[2:])

    def fits(self, figure: Figure, others: Sequence[Figure] = ()) -> bool:
        """Whether the base is wholly on the table, on a floor, and clear of terrain and the other bases."""
        parts = self._near(figure)
        return (
            self.is_on_table(figure)
            and any(abs(level - figure.level) <= EPSILON for level in levels_at(parts, figure))
            and obstruction(parts, figure) is None
            and not any(overlaps(figure, other) for other in others)
        )

    def in_straight_line(self, figure: Figure, reach: float) -> BaseGeometry:
        """The points up to `reach` away that the figure's centre gets to without crossing a wall."""
        centre = np.array(figure.at)
        ends = edges_of(self.walls(figure, reach)) - centre
        ways = ends / np.maximum(np.linalg.norm(ends, axis=2, keepdims=True), 1e-12)
        # A third far point keeps the shadow of a wall that fills half the view from being a sliver.
        middle = ways.sum(axis=1, keepdims=True)
        middle /= np.maximum(np.linalg.norm(middle, axis=2, keepdims=True), 1e-12)
        far = np.concatenate([ways, middle], axis=1) * (2 * reach + self.width + self.depth)
        shadows = shapely.convex_hull(shapely.multipoints(np.concatenate([ends, far], axis=1) + centre))
        return _without(shapely.Point(figure.at).buffer(reach), list(shadows[shapely.area(shadows) > 0]))

    def floors(self, window: BaseGeometry, *, highest: bool) -> dict[float, BaseGeometry]:
        """Each level's floor within the window; with `highest`, only what has no floor above it."""
        parts = self.touching(window)
        floors: dict[float, BaseGeometry] = {}
        above: list[BaseGeometry] = []
        for level in sorted({0.0} | {part.top for part in parts if part.standable}, reverse=True):
            tops = [part.outline for part in parts if part.standable and part.top == level]
            floor = _common(window, shapely.union_all(tops)) if level else window
            floor = _without(floor, [part.outline for part in parts if buries(part, level)])
            floors[level] = _without(floor, above) if highest else floor
            above.append(floor)
        return floors

    def room_on(
        self, floor: BaseGeometry, figure: Figure, others: Sequence[Figure] = (), margin: float = RIM_ERROR
    ) -> BaseGeometry:
        """The part of a floor at the figure's level where its centre can go."""
        (x, y), (_, _, east, north) = figure.at, figure.outline.bounds
        across, along = east - x, north - y
        if floor.is_empty or 2 * across > self.width or 2 * along > self.depth:
            return shapely.Polygon()
        around = floor.envelope.buffer(figure.base.reach + margin, join_style="mitre")
        walls = [part.outline for part in self.touching(around) if stops(part, figure.level, figure.height)]
        taken = [centres_touching(shapely.union_all(walls), figure, margin)] if walls else []
        taken += [
            _crowded(other, figure, margin)
            for other in others
            if on_one_level(figure, other) and around.distance(other.core) <= other.radius
        ]
        # A centre exactly on the edge of a floor would belong to the floor beside it too.
        inside = floor.buffer(-margin, join_style="mitre")
        table = shapely.box(across, along, self.width - across, self.depth - along)
        return _without(_common(inside, table), taken)

    def nearest(
        self,
        figure: Figure,
        others: Sequence[Figure] = (),
        *,
        highest: bool = False,
        climbing: bool = True,
        within: BaseGeometry | None = None,
        outside: BaseGeometry | None = None,
    ) -> Figure | None:
        """The figure at the nearest place where it fits, or None if there is none.

        With `highest` it stands only on the top level of a place. With `climbing` a change of level counts as
        distance. Its centre stays `within` one region, and its whole base `outside` another.
        """

        def will_do(placed: Figure) -> bool:
            return (
                self.fits(placed, others)
                and (not highest or abs(self.on_top(placed).level - placed.level) <= EPSILON)
                and (outside is None or not overlaps(placed, outside))
            )

        centre = shapely.Point(figure.at)
        if will_do(figure) and (within is None or within.intersects(centre)):
            return figure
        allowed = self.table if within is None else within
        for margin in MARGINS:
            area = (
                allowed if outside is None else _without(allowed, [centres_touching(outside, figure, margin)])
            )
            placed = self._search(figure, others, area, margin, highest=highest, climbing=climbing)
            if placed is None or will_do(placed):
                return placed
        return None

    def _search(
        self,
        figure: Figure,
        others: Sequence[Figure],
        area: BaseGeometry,
        margin: float,
        *,
        highest: bool,
        climbing: bool,
    ) -> Figure | None:
        """Looks in ever wider squares, since the answer is nearly always close by."""
        centre, reach = shapely.Point(figure.at), 1.0 + figure.base.reach
        while not area.is_empty:
            square = square_round(figure.at, reach)
            best, least = None, math.inf
            floors = self.floors(_common(square, area), highest=highest)
            climbs = {level: abs(level - figure.level) if climbing else 0.0 for level in floors}
            for level in sorted(floors, key=climbs.__getitem__):
                standing = replace(figure, level=level)
                if climbs[level] >= least:
                    break
                room = self.room_on(floors[level], standing, others, margin)
                if room.is_empty:
                    continue
                cost = room.distance(centre) + climbs[level]
                if cost < least:
                    x, y = shapely.shortest_line(room, centre).coords[0]
                    best, least = standing.moved_to((x, y)), cost
            if least <= reach or square.covers(area):
                return best
            reach = min(3 * reach, least + EPSILON)
        return None
