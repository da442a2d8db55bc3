"""Sight between thousands of bare points on the ground, for judging a layout."""

import numpy as np
import shapely

from battlemap.geometry.plane import EPSILON
from battlemap.geometry.sight.blockers import WOODS_DEPTH, Blockers
from battlemap.geometry.sight.edges import Flags, Ints, Points, segments


class GroundSight:
    """The terrain cut level at one height."""

    def __init__(self, blockers: Blockers, height: float) -> None:
        self._blockers, self._height = blockers, height
        reaches = blockers.bottom - EPSILON <= height
        pierces = reaches & (blockers.top - EPSILON > height)
        self._solid = shapely.union_all(blockers.shapes[pierces & ~blockers.obscures])
        shapely.prepare(self._solid)
        is_wall = np.array([part.encloses is not None for part in blockers.parts], dtype=bool)
        low_wall = reaches & ~pierces & is_wall[blockers.joins].any(axis=0)
        # Whether these block depends on where the ends of a line are.
        self._others = np.flatnonzero((pierces & blockers.obscures) | low_wall)
        self._tree = shapely.STRtree(blockers.shapes[self._others])

    def sees(self, starts: Points, ends: Points) -> Flags:
        lines = segments(starts, ends)
        clear: Flags = ~shapely.intersects(self._solid, lines)
        left = np.flatnonzero(clear)
        which, prism = self._tree.query(lines[left], "intersects")
        line, prism = left[which], self._others[prism]
        clear[line[self._stopped(starts[line], ends[line], prism)]] = False
        return clear

    def _stopped(self, starts: Points, ends: Points, prisms: Ints) -> Flags:
        """Whether each line is stopped by the wood or the low room wall that it crosses."""
        blockers = self._blockers
        parts = blockers.joins[:, prisms]
        woods = np.array([p.outline if p.sight == "obscures" else None for p in blockers.parts], dtype=object)
        rooms = np.array([part.encloses for part in blockers.parts], dtype=object)
        in_woods, in_room = (
            [shapely.intersects_xy(shapes[parts], at.real, at.imag) for at in (starts, ends)]
            for shapes in (woods, rooms)
        )
        high = (in_room[0] != in_room[1]) | (blockers.part_top[parts] - EPSILON > self._height)
        length = np.maximum(np.abs(ends - starts), 1e-12)
        since = in_woods[0].any(axis=0) * WOODS_DEPTH / length
        until = 1 - in_woods[1].any(axis=0) * WOODS_DEPTH / length
        rest = segments(starts + (ends - starts) * since, starts + (ends - starts) * until)
        return np.asarray(
            high.all(axis=0) & (since < until) & shapely.intersects(blockers.shapes[prisms], rest)
        )
