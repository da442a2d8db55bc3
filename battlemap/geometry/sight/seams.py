"""Closing the hairline gaps between parts, so that nobody sees through a seam."""

from collections import defaultdict

import numpy as np
import shapely

from battlemap.geometry.arrays import Edges, Ints, Shapes, as_coordinates, nearest_on, segments
from battlemap.geometry.plane import CONTACT

GRAZE = 1e-5
"""Outlines are shrunk by this, so that a line which only grazes one misses it whatever the rounding."""
_WIDEST = CONTACT + 3 * GRAZE


def seams(outlines: Shapes, table: shapely.Polygon, done: int = 0) -> tuple[Shapes, Ints]:
    """Slivers that fill the seams between shrunk outlines, and a column for each with the two that it joins.

    Seams among the first `done` outlines are left out. The table's edge counts as a neighbour, so that
    nobody sees along it past the end of a wall.
    """
    rim = len(outlines)
    new, old = shapely.STRtree([*outlines, table.exterior]).query(outlines[done:], "dwithin", _WIDEST)
    apart = new + done != old
    involved = np.union1d(new[apart] + done, old[apart])
    shapes = np.array([*outlines, table], dtype=object)[involved]
    bridges, owners = _bridges(Edges.of(shapes))
    # Where one part overlaps another with a flush face, as a roof does its wall, there is no gap.
    grown = shapely.buffer(np.where(involved == rim, np.array(None), shapes), GRAZE / 10, join_style="mitre")
    shapely.prepare(grown)
    joins = involved[owners]
    joins[1] = np.where(joins[1] == rim, joins[0], joins[1])
    needed = (joins[1] >= done) & ~shapely.covers(grown[owners], bridges).any(axis=0)
    bridges = shapely.buffer(bridges[needed], GRAZE / 10, cap_style="square", join_style="mitre")

    by_pair = defaultdict(list)
    for pair, bridge in zip(joins.T[needed].tolist(), bridges, strict=True):
        by_pair[tuple(pair)].append(bridge)
    joined = np.array([shapely.union_all(group) for group in by_pair.values()], dtype=object)
    slivers, which = shapely.get_parts(shapely.simplify(joined, GRAZE / 100), return_index=True)
    return slivers, np.array(list(by_pair), dtype=np.int64).reshape(-1, 2)[which].T


def _bridges(edges: Edges) -> tuple[Shapes, Ints]:
    """For each two edges that nearly meet, the hull of the short steps from an end of one to the other.

    Also a column for each with the two owners, the lower first.
    """
    lines = segments(edges.start, edges.end)
    west, south, east, north = shapely.bounds(lines).T
    around = shapely.box(west - _WIDEST, south - _WIDEST, east + _WIDEST, north + _WIDEST)
    couples = shapely.STRtree(lines).query(around)
    first, second = couples = couples[:, edges.owner[couples[0]] < edges.owner[couples[1]]]
    ends = np.column_stack([edges.start[first], edges.end[first], edges.start[second], edges.end[second]])
    feet = nearest_on(ends, ends[:, [2, 2, 0, 0]], ends[:, [3, 3, 1, 1]])
    short = np.abs(ends - feet) <= _WIDEST
    meeting, bridge = np.unique(short.nonzero()[0], return_inverse=True)
    # Points that differ only by rounding would make a hull that cannot be buffered.
    steps = as_coordinates(np.column_stack([ends[short], feet[short]])).round(10)
    zigzags = shapely.linestrings(steps, indices=bridge.repeat(2)) if len(steps) else lines[:0]
    return np.asarray(shapely.convex_hull(zigzags)), edges.owner[couples[:, meeting]]
