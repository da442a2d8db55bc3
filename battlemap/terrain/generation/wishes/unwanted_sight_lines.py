"""The lines of sight that a scenario does not want, as segments for a screen to be put across."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Edges, Flags, Ints, Points, as_points, cross, segments
from battlemap.geometry.plane import EPSILON, polygons_of
from battlemap.geometry.terrain_parts import BY_FOOTPRINT
from battlemap.model.table import Table
from battlemap.terrain.generation.drafting.posed_pieces import PlacedPiece, PosedPiece

Lines = Points
"""A row for each line: its start and its end."""

MOST_LINES = 45_000
"""Enough that none is dropped on a table 4' square."""
DIRECTIONS = 60
LONG_LANE = 0.68
"""Of the table's longer side."""
LANE_SLACK = 0.2
"""A line that passes this close to a wall is a glimpse, and no lane."""


def screen_of(pieces: Iterable[PlacedPiece]) -> BaseGeometry:
    """All that hides one trooper from another. It is shaved, because a line that only grazes is clear."""
    screen = shapely.union_all([placed.screen for placed in pieces]).buffer(-2 * EPSILON, join_style="mitre")
    shapely.prepare(screen)
    return screen


def leaks_between(one: BaseGeometry, other: BaseGeometry, pieces: Iterable[PlacedPiece]) -> Lines:
    """The clear lines between two regions. A footprint that reaches either may be seen through."""
    ends = other | (one.boundary if one.contains(other) else one)

    def as_met(placed: PlacedPiece) -> PlacedPiece:
        is_open = placed.pose.piece.sight in BY_FOOTPRINT and placed.region.intersects(ends)
        return PlacedPiece.of(placed.piece.but(sight=None)) if is_open else placed

    return tightest_between(one, other, screen_of(map(as_met, pieces)))


def still_clear(lines: Lines, screen: BaseGeometry) -> Lines:
    return lines[~shapely.intersects(screen, segments(*lines.T))] if len(lines) else lines


def crossed_by(lines: Lines, edges: Edges, places: Points) -> Flags:
    """For each place that the edges might be moved to, which lines they would cross."""
    start, along = lines[:, 0] - places[:, None], lines[:, 1] - lines[:, 0]
    # Few lines pass near enough to matter, and only those are tried against each edge.
    place, line = np.nonzero(
        np.abs(cross(along, start)) <= np.abs(edges.start).max(initial=0) * np.abs(along)
    )
    crossed = np.zeros(start.shape, dtype=bool)
    start, along = start[place, line], along[line]
    first, last = edges.start[:, None] - start, edges.end[:, None] - start
    side = (edges.end - edges.start)[:, None]
    straddled = cross(along, first) * cross(along, last) < -1e-9
    from_start = cross(first, side)
    crossed[place, line] = (straddled & (from_start * (from_start + cross(side, along)) < 0)).any(axis=0)
    return crossed


def spread_between(one: BaseGeometry, other: BaseGeometry, spacing: float) -> Lines:
    """Lines from all round one region to all round another, without the stretches inside either."""
    ends = [as_points(shapely.get_coordinates(each.segmentize(spacing))) for each in (one, other)]
    starts, towards = (each.ravel() for each in np.meshgrid(*ends))
    step = len(starts) // int(3000 / spacing) + 1
    return _stretches(starts[::step], (towards - starts)[::step], one, other)


def tightest_between(one: BaseGeometry, other: BaseGeometry, screen: BaseGeometry) -> Lines:
    """Clear lines between the outlines of two regions; none only if there are none at all.

    Any clear line can be swung until it touches two corners, so only those need to be tried.
    """
    # A wall that crosses a region's outline makes a corner there too.
    between = shapely.convex_hull(one | other) - (other if one.contains(other) else one | other)
    walls = screen.buffer(EPSILON, join_style="mitre") & between
    corners = []
    for region, is_screen in ((walls, True), (one, False), (other, False)):
        for polygon in polygons_of(region):
            for ring in shapely.get_rings(polygon):
                at = as_points(shapely.get_coordinates(ring))[:-1]
                rows = np.column_stack(
                    [at, (np.roll(at, 1) - at) * is_screen, (np.roll(at, -1) - at) * is_screen]
                )
                corners.append(rows)
    at, before, after = np.concatenate(corners).T
    towards = at[None, :] - at[:, None]
    skims = cross(towards, before[:, None]) * cross(towards, after[:, None]) >= -1e-9
    first, second = np.nonzero(np.triu(skims & skims.T, 1))
    lines = _stretches(at[first], towards[first, second], one, other)
    return still_clear(lines, screen)


class Lanes:
    """Lines of one length that lie every way all over a table, and which of them each piece breaks."""

    def __init__(self, table: Table) -> None:
        width, depth = table.size
        self.length = length = LONG_LANE * max(table.size)
        turns = np.exp(1j * np.pi * np.arange(DIRECTIONS) / DIRECTIONS)
        spacing, reach = max(1.0, width * depth / 2500), np.hypot(width, depth) // 2
        along, across = np.arange(-reach, reach, 2 * spacing), np.arange(0.25 - reach, reach, spacing / 2)
        ends = (along + 1j * across[:, None]).ravel()[:, None, None] + np.array([-length, length]) / 2
        lines = (ends * turns[:, None] + complex(*table.centre)).reshape(-1, 2)
        lines = lines[
            ((lines.real > 0) & (lines.real < width) & (lines.imag > 0) & (lines.imag < depth)).all(1)
        ]
        self.lines: Lines = lines[:: len(lines) // MOST_LINES + 1]
        ways = np.diff(self.lines)[:, 0] / length
        self._normals = np.array([-ways.imag, ways.real, cross(self.lines[:, 0], ways)], dtype=np.float32)
        """Each line as the a, b and c for which ax + by + c is a point's distance from it."""
        self._broken: dict[PlacedPiece, Ints] = {}
        to_edge = np.minimum.reduce([lines.real, lines.imag, width - lines.real, depth - lines.imag])
        self.along_edges: Lines = lines[to_edge.max(axis=1) < 1]

    def open_past(self, pieces: Iterable[PlacedPiece]) -> Lines:
        is_open = np.ones(len(self.lines), dtype=bool)
        for placed in pieces:
            if placed.pose.is_screen:
                is_open[self._broken_by(placed)] = False
        return self.lines[is_open]

    def _broken_by(self, placed: PlacedPiece) -> Ints:
        if placed not in self._broken:
            edges, at = outline_of(placed.pose, LANE_SLACK), complex(*placed.at)
            (a, b, c), reach = self._normals, float(np.abs(edges.start).max()) + 0.01
            near = np.flatnonzero(np.abs(a * at.real + b * at.imag + c) <= reach)
            self._broken[placed] = near[crossed_by(self.lines[near], edges, np.array([at]))[0]]
        return self._broken[placed]


@lru_cache(maxsize=2048)
def outline_of(pose: PosedPiece, margin: float = 0.0) -> Edges:
    """The edges of what hides a trooper, roughly."""
    return Edges.of(
        polygons_of(pose.screen.simplify(0.15).buffer(margin, join_style="mitre", mitre_limit=1.5))
    )


def _stretches(starts: Points, directions: Points, one: BaseGeometry, other: BaseGeometry) -> Lines:
    """The parts of endless lines that run straight from one outline to the other."""
    ours, theirs = Edges.of(polygons_of(one)), Edges.of(polygons_of(other))
    corner, side = (np.concatenate(pair) for pair in ((ours.start, theirs.start), (ours.end, theirs.end)))
    side = side - corner
    with np.errstate(divide="ignore", invalid="ignore"):
        slant = cross(directions[:, None], side)
        share = cross(corner - starts[:, None], directions[:, None]) / slant
        far = np.where(
            np.abs(share - 0.5) <= 0.5 + 1e-9, cross(corner - starts[:, None], side) / slant, np.inf
        )
    order = np.argsort(far, axis=1, kind="stable")
    far, is_ours = np.take_along_axis(far, order, axis=1), order < len(ours.start)
    line, at = np.nonzero((is_ours[:, :-1] != is_ours[:, 1:]) & np.isfinite(far[:, 1:]))
    reach = np.column_stack([far[line, at], far[line, at + 1]])
    return np.asarray(starts[line][:, None] + directions[line][:, None] * reach)
