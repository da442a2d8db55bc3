"""Sliding a base the last fraction of an inch, into contact with another."""

from collections.abc import Sequence
from math import dist

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import offset, shifted
from battlemap.geometry.ranges import distance, nearest_points, on_one_level


def snapped(figure: Figure, others: Sequence[Figure], within: float) -> Figure:
    """The figure touching the nearest other on its level, if that is no more than `within` away."""
    near = (
        other
        for other in others
        if dist(figure.at, other.at) <= figure.base.reach + other.base.reach + within
        and on_one_level(figure, other)
    )
    nearest = min(near, key=lambda other: distance(figure, other), default=None)
    if nearest is None or distance(figure, nearest) > within:
        return figure
    return figure.moved_to(shifted(figure.at, offset(*nearest_points(figure, nearest))))
