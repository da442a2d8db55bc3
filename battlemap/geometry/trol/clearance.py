"""How far a rectangular hull can drive and pivot, worked out exactly for many places at once."""

import math
from functools import cached_property

import numpy as np

from battlemap.geometry.arrays import Flags, Floats, Ints
from battlemap.geometry.bases import Base
from battlemap.geometry.plane import EPSILON

SLACK = EPSILON / 4
"""The hull is pared by this much, so that it may touch a wall and slide along it."""
LONGEST_WALL = 2.0
"""Walls come in lengths of at most this, so that the ones near a place can be found by their middles."""


class Clearance:
    """The walls round each of some places, as far out as a hull driving `limit` inches could touch them."""

    def __init__(self, places: Floats, walls: Floats, hull: Base, limit: float) -> None:
        self.count, self.limit = len(places), limit
        self.half_length, self.half_width = hull.length / 2 - SLACK, hull.width / 2 - SLACK
        reach = math.hypot(hull.length / 2 + limit, hull.width / 2) + LONGEST_WALL / 2
        from scipy.spatial import KDTree  # Slow to load, and few games have such a vehicle.

        pairs = KDTree(places).sparse_distance_matrix(
            KDTree(walls.mean(axis=1)), reach, output_type="ndarray"
        )
        self._place = np.ascontiguousarray(pairs["i"])
        # Complex numbers, so that turning a wall into the hull's frame is one product.
        ends, centres = walls[..., 0] + 1j * walls[..., 1], places[:, 0] + 1j * places[:, 1]
        self._start = ends[pairs["j"], 0] - centres[self._place]
        self._end = ends[pairs["j"], 1] - centres[self._place]

    def runs(self, facing: float | Floats) -> tuple[Floats, Floats]:
        """How far the hull can drive from each place with this facing, and with the opposite one.

        Both are negative where it overlaps a wall already.
        """
        turn = np.exp(-1j * np.radians(facing))
        turn = turn[self._place] if np.ndim(facing) else turn
        start, end = self._start * turn, self._end * turn
        side = self.half_width
        in_lane = (np.minimum(start.imag, end.imag) < side) & (np.maximum(start.imag, end.imag) > -side)
        place, start, end = self._place[in_lane], start[in_lane], end[in_lane]
        along = end - start
        slope = along.real / np.where(along.imag == 0, 1, along.imag)
        first, second = (
            tip.real + (np.clip(tip.imag, -side, side) - tip.imag) * slope for tip in (start, end)
        )
        near, far = np.minimum(first, second), np.maximum(first, second)
        nose = self.half_length
        return (
            self._least(place, np.where(far > -nose, near - nose - SLACK, np.inf), self.limit),
            self._least(place, np.where(near < nose, -far - nose - SLACK, np.inf), self.limit),
        )

    def swings(self, facing: float) -> tuple[Floats, Floats]:
        """How many degrees the corners can swing to the left and to the right at each place.

        A pivot sweeps the hull before it, the hull after it and a sector at each corner. This checks the
        sectors, and `runs` the rest.
        """
        place, first, span = self._shadows
        corner = math.degrees(math.atan2(self.half_width, self.half_length))
        left, right = np.full(len(place), 180.0), np.full(len(place), 180.0)
        for angle in (facing + corner, facing - corner):
            past = angle - first
            past -= 180 * np.floor(past / 180)  # Opposite corners swing together.
            left = np.minimum(left, np.where(past < span, 0, 180 - past))
            right = np.minimum(right, np.maximum(past - span, 0))
        return self._least(place, left, 180), self._least(place, right, 180)

    @cached_property
    def _shadows(self) -> tuple[Ints, Floats, Floats]:
        """For each stretch of wall inside the corners' circle: its place, first bearing and angular width."""
        along = self._end - self._start
        length = np.abs(along)
        way = along / length
        start = self._start / way  # The wall now runs east from here.
        half_chord = np.sqrt(np.maximum(self.half_length**2 + self.half_width**2 - start.imag**2, 0))
        enters, leaves = np.maximum(start.real, -half_chord), np.minimum(start.real + length, half_chord)
        inside = enters < leaves
        one, other = ((x[inside] + 1j * start.imag[inside]) * way[inside] for x in (enters, leaves))
        span = np.angle(other * one.conjugate(), deg=True)
        return self._place[inside], np.angle(np.where(span > 0, one, other), deg=True), np.abs(span)

    def _least(self, place: Ints, values: Floats, most: float) -> Floats:
        least = np.full(self.count, float(most))
        np.minimum.at(least, place, values)
        return least


def can_pivot(pivot: float | Floats, left: Floats, right: Floats) -> Flags:
    return (pivot <= left) & (-pivot <= right)


def pivot_between(facing: float, wanted: float) -> float:
    """The shorter turn from one facing to another, to the left if positive."""
    return round((wanted - facing + 180) % 360 - 180, 9)
