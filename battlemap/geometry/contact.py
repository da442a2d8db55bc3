"""Sliding a base the last fraction of an inch, into contact with another or with a door."""

from collections.abc import Sequence

import shapely
from shapely import Polygon

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import offset, shifted
from battlemap.geometry.ranges import bases_near, distance, nearest_points, on_one_level


def snapped(figure: Figure, others: Sequence[Figure], within: float) -> Figure:
    """The figure touching the nearest other on its level, if that is no more than `within` away."""
    near = (
        other for other in bases_near(figure.at, figure.reach + within, others) if on_one_level(figure, other)
    )
    nearest = min(near, key=lambda other: distance(figure, other), default=None)
    if nearest is None or distance(figure, nearest) > within:
        return figure
    return figure.moved_to(shifted(figure.at, offset(*nearest_points(figure, nearest))))


def brought_up_to(figure: Figure, leaves: Sequence[Polygon], within: float) -> Figure:
    """A round base that is near a shut door, or lies across it, touching whichever face of it is nearer."""
    leaf = min(leaves, key=lambda leaf: distance(figure, leaf), default=None)
    if leaf is None or not figure.base.is_round or distance(figure, leaf) > within:
        return figure
    rim = leaf.buffer(figure.base.reach).exterior
    x, y = shapely.shortest_line(rim, shapely.Point(figure.at)).coords[0]
    return figure.moved_to((x, y))
