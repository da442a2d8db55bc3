"""Gaps that look like a way through, but are too narrow for a base."""

import math
from dataclasses import dataclass

import numpy as np
import shapely

from battlemap.geometry.arrays import Edges, segments
from battlemap.geometry.levels import stops
from battlemap.geometry.plane import EPSILON, Point, between
from battlemap.terrain.analysis.cell_maps import Survey

CRACK = 0.25
"""Nobody takes anything narrower for a way through."""
MOST_SQUEEZES = 100
TABLE_EDGE = "the table edge"


@dataclass(frozen=True)
class Squeeze:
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


def squeezes(survey: Survey) -> tuple[Squeeze, ...]:
    """On the ground, widest first: those that a base only just fails to pass cause the arguments."""
    free = survey.field.table.region.difference(survey.solid()).simplify(0.005)
    edges = Edges.of([free])
    lines = segments(edges.start, edges.end)
    tree = shapely.STRtree(lines)
    first, second = tree.query(lines, "dwithin", 2 * survey.radius - EPSILON)
    necks = shapely.shortest_line(lines[first[first < second]], lines[second[first < second]])
    necks = necks[shapely.length(necks) > EPSILON]
    widths, middles = shapely.length(necks), shapely.centroid(necks)
    # A true gap has room for a disc of its own width; a line across a corner has not.
    clearance = tree.query_nearest(middles, return_distance=True, all_matches=False)[1]
    shapely.prepare(free)
    is_gap = (clearance > widths / 2 * 0.999) & shapely.contains(free, middles)

    found: dict[tuple[int, ...], list[Squeeze]] = {}
    for neck in necks[is_gap][np.argsort(widths[is_gap], kind="stable")]:
        start, end = ((x, y) for x, y in shapely.get_coordinates(neck).tolist())
        pieces = tuple(sorted({_piece_at(survey, start), _piece_at(survey, end)}, reverse=True))
        names = tuple(survey.field.pieces[piece].title if piece >= 0 else TABLE_EDGE for piece in pieces)
        squeeze, known = Squeeze(start, end, names), found.setdefault(pieces, [])
        # Two pieces have one gap between them, but a room may have several doors.
        if not known or (len(pieces) == 1 and all(math.dist(squeeze.at, k.at) > 2 for k in known)):
            known.append(squeeze)
    wide = [squeeze for known in found.values() for squeeze in known if squeeze.width >= CRACK]
    return tuple(sorted(wide, key=lambda squeeze: -round(squeeze.width, 3))[:MOST_SQUEEZES])


def _piece_at(survey: Survey, point: Point) -> int:
    """Its index, or -1 for the table's edge."""
    spot = shapely.Point(point).buffer(0.01, quad_segs=1)
    near = (part for part in survey.field.levels.touching(spot) if stops(part, 0.0, survey.model.height))
    return next((part.piece for part in near if part.outline.intersects(spot)), -1)
