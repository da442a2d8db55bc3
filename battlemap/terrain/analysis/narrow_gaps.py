"""Gaps that look like a way through, but are too narrow for a base."""

import math
from dataclasses import dataclass

import numpy as np
import shapely

from battlemap.geometry.arrays import Edges, segments
from battlemap.geometry.levels import stops
from battlemap.geometry.plane import EPSILON, Point, between
from battlemap.terrain.analysis.cell_maps import CellMaps

CRACK = 0.25
"""Nobody takes anything narrower for a way through."""
MOST_GAPS = 100
TABLE_EDGE = "the table edge"


@dataclass(frozen=True)
class NarrowGap:
    """From one side of a gap to the other, where it is narrowest."""

    start: Point
    end: Point
    between: tuple[str, ...]
    """Two names, or one for a gap within a piece."""

    @property
    def width(self) -> float:
        return math.dist(self.start, self.end)

    @property
    def at(self) -> Point:
        return between(self.start, self.end)


def narrow_gaps(maps: CellMaps) -> tuple[NarrowGap, ...]:
    """On the ground, widest first: those that a base only just fails to pass cause the arguments."""
    free = maps.field.table.region.difference(maps.solid()).simplify(0.005)
    edges = Edges.of([free])
    lines = segments(edges.start, edges.end)
    tree = shapely.STRtree(lines)
    first, second = tree.query(lines, "dwithin", 2 * maps.radius - EPSILON)
    necks = shapely.shortest_line(lines[first[first < second]], lines[second[first < second]])
    necks = necks[shapely.length(necks) > EPSILON]
    widths, middles = shapely.length(necks), shapely.centroid(necks)
    # A true gap has room for a disc of its own width; a line across a corner has not.
    clearance = tree.query_nearest(middles, return_distance=True, all_matches=False)[1]
    shapely.prepare(free)
    is_gap = (clearance > widths / 2 * 0.999) & shapely.contains(free, middles)

    found: dict[tuple[int, ...], list[NarrowGap]] = {}
    for neck in necks[is_gap][np.argsort(widths[is_gap], kind="stable")]:
        start, end = ((x, y) for x, y in shapely.get_coordinates(neck).tolist())
        pieces = tuple(sorted({_piece_at(maps, start), _piece_at(maps, end)}, reverse=True))
        names = tuple(maps.field.pieces[piece].title if piece >= 0 else TABLE_EDGE for piece in pieces)
        gap, known = NarrowGap(start, end, names), found.setdefault(pieces, [])
        # Two pieces have one gap between them, but a room may have several doors.
        if not known or (len(pieces) == 1 and all(math.dist(gap.at, k.at) > 2 for k in known)):
            known.append(gap)
    wide = [gap for known in found.values() for gap in known if gap.width >= CRACK]
    return tuple(sorted(wide, key=lambda gap: -round(gap.width, 3))[:MOST_GAPS])


def _piece_at(maps: CellMaps, point: Point) -> int:
    """Its index, or -1 for the table's edge."""
    spot = shapely.Point(point).buffer(0.01, quad_segs=1)
    near = (part for part in maps.field.levels.touching(spot) if stops(part, 0.0, maps.model.height))
    return next((part.piece for part in near if part.outline.intersects(spot)), -1)
