"""Footprints as one-sided walls, which are several times quicker to shade than screens.

A convex footprint hides just what its far side would. A published one has small notches, and a line that
leaves it into a notch on the near side comes onto it again. So the edges of a notch count only from behind
the notch's mouth, and the shading can be wrong no further from the outline than the notch is deep.
"""

from typing import NamedTuple, Self

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Edges, Flags, Points, Shapes, as_points, cross
from battlemap.geometry.sight.sweep import Rings

DEEPEST_NOTCH = 1.0
"""Any footprint with a deeper one is a screen."""


def is_nearly_convex(footprint: BaseGeometry) -> bool:
    if not isinstance(footprint, shapely.Polygon) or footprint.is_empty or footprint.interiors:
        return False
    corners = shapely.points(shapely.get_coordinates(footprint))
    return bool(shapely.distance(corners, footprint.convex_hull.boundary).max() <= DEEPEST_NOTCH)


class FarSides(NamedTuple):
    rings: Rings
    """The walls' outlines, and then the footprints'."""
    mouths: Edges
    """For each edge of a footprint, the edge of its hull that spans it."""
    crossings: Points
    """Where a footprint's outline crosses a wall's or another's."""

    @classmethod
    def of(cls, ground: BaseGeometry, footprints: Shapes) -> Self:
        """`ground` is what the walls leave open."""
        edges = Edges.of([ground, *footprints])
        starts, ends = [np.zeros(0, complex)], [np.zeros(0, complex)]
        for number, footprint in enumerate(footprints, 1):
            corners = edges.start[edges.owner == number]
            juts = np.isin(corners, as_points(shapely.get_coordinates(footprint.convex_hull)))
            mouth, hull = juts.cumsum(), corners[juts]
            starts.append(hull[mouth - 1])
            ends.append(hull[mouth % len(hull)])
        mouths = Edges(np.concatenate(starts), np.concatenate(ends), edges.owner[edges.owner > 0] - 1)
        outlines = shapely.boundary(np.array([ground, *footprints], dtype=object))
        first, second = shapely.STRtree(outlines).query(outlines)
        met = shapely.intersection(outlines[first[first < second]], outlines[second[first < second]])
        return cls(Rings.of(edges.start, edges.end), mouths, as_points(shapely.get_coordinates(met)))

    def ignored(self, eyes: Points, sees_through: Flags) -> Flags:
        """For each eye, the footprints' edges that stop nothing. `sees_through` has a column a footprint."""
        start, end, owner = self.mouths
        return np.asarray(sees_through[:, owner] | (cross(end - start, eyes[:, None] - start) < 0))
