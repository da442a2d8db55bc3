"""Closing the hairline gaps between parts, so that nobody sees through a seam."""

import numpy as np
import shapely

from battlemap.geometry.edges import Edges, Ints, Points, Shapes, as_coordinates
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
    edges = Edges.of([*outlines, table])
    new, old = shapely.STRtree([*outlines, table.exterior]).query(outlines[done:], "dwithin", _WIDEST)
    new += done
    wanted = (old < new) | (old == rim)
    slivers, joins = [], []
    for first, second in zip(new[wanted], old[wanted], strict=True):
        bridges = _bridges(edges.owned_by(np.array([first])), edges.owned_by(np.array([second])))
        pair = [first, first if second == rim else second]
        # Where one part overlaps the other with a flush face, as a roof does its wall, there is no gap.
        for outline in shapely.buffer(outlines[pair], GRAZE / 10, join_style="mitre"):
            bridges = bridges[~shapely.covers(outline, bridges)]
        if len(bridges):
            grown = shapely.buffer(bridges, GRAZE / 10, cap_style="square", join_style="mitre")
            for sliver in shapely.get_parts(shapely.union_all(grown).simplify(GRAZE / 100)):
                slivers.append(sliver)
                joins.append(pair)
    return np.array(slivers, dtype=object), np.array(joins, dtype=np.int64).reshape(-1, 2).T


def _bridges(first: Edges, second: Edges) -> Shapes:
    """For each two edges that nearly meet, the hull of the short steps from an end of one to the other."""
    a, b, c, d = np.broadcast_arrays(first.start[:, None], first.end[:, None], second.start, second.end)
    ends = np.stack([a, b, c, d], axis=-1).reshape(-1, 4)
    feet = _nearest(ends, ends[:, [2, 2, 0, 0]], ends[:, [3, 3, 1, 1]])
    short = np.abs(ends - feet) <= _WIDEST
    if not short.any():
        return np.array([], dtype=object)
    bridge = np.unique(short.nonzero()[0], return_inverse=True)[1]
    steps = as_coordinates(np.column_stack([ends[short], feet[short]]).ravel())
    return np.asarray(shapely.convex_hull(shapely.multipoints(steps, indices=bridge.repeat(2))))


def _nearest(points: Points, starts: Points, ends: Points) -> Points:
    along = ends - starts
    share = ((points - starts) * along.conj()).real / np.maximum(np.abs(along) ** 2, 1e-30)
    return np.asarray(starts + along * share.clip(0, 1))
