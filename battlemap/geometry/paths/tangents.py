"""The things that a shortest path turns on, and the straight lines that join them.

A taut path is straight except where it wraps round a corner or passes from one patch of ground to another.
Each such place is a *pivot*: an arc about a corner, or a bare point.
"""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from battlemap.geometry.arrays import Floats, Ints, Points
from battlemap.geometry.paths.barriers import SLACK, directions

Pivots = NDArray[Any]
PIVOT = np.dtype(
    [
        ("at", complex),
        ("radius", float),
        ("facing", complex),  # From the centre to the middle of the arc.
        ("half", float),  # Half the arc, in radians; pi for a point that a path may turn on as it likes.
        ("patch", np.intp),
        ("border", np.intp),  # For a point on a border between patches, which one; otherwise -1.
        ("along", float),  # How far along that border.
        ("range", float),  # The longest tangent worth drawing to it.
    ]
)
KEY_SPAN = 8
"""A place on a pivot is one number, its *key*: this times the pivot's index, plus the angle from its facing.
Sorting keys puts the places on each arc in order."""
_PAIRS_AT_ONCE = 40_000


def points(at: Points, patch: int, border: int = -1, along: Floats | float = 0.0) -> Pivots:
    pivots = np.zeros(len(at), PIVOT)
    pivots["at"], pivots["facing"], pivots["half"], pivots["range"] = at, 1, math.pi, math.inf
    pivots["patch"], pivots["border"], pivots["along"] = patch, border, along
    return pivots


def corners(at: Points, arriving: Points, leaving: Points, radius: Floats | float) -> Pivots:
    """The corners that stick out, of rings that have the obstacle on their left."""
    turn = np.angle(leaving * arriving.conj())
    pivots = points(at, 0)
    pivots["radius"], pivots["half"] = radius, turn / 2
    pivots["facing"] = -1j * directions(arriving)[0] * np.exp(0.5j * turn)
    return pivots[turn > 1e-9]


def keys_of(pivots: Pivots, index: Ints, normals: Points) -> Floats:
    """The keys of the places in those directions from the pivots' centres. A point has only one."""
    angles = np.angle(normals * pivots["facing"][index].conj())
    keys: Floats = angles * (pivots["radius"][index] > 0) + index * KEY_SPAN
    return keys


def owners(keys: Floats) -> Ints:
    return np.rint(keys / KEY_SPAN).astype(np.intp)


def places_of(pivots: Pivots, keys: Floats) -> Points:
    index = owners(keys)
    turn = np.exp(1j * (keys - index * KEY_SPAN))
    found: Points = pivots["at"][index] + pivots["radius"][index] * pivots["facing"][index] * turn
    return found


def touching(pivots: Pivots, among: Ints, point: complex) -> tuple[Ints, Points, Floats]:
    """The tangents from a point: the pivot that each touches, its normal there, and its length."""
    radius, half = pivots["radius"][among], pivots["half"][among]
    towards, distance = directions(point - pivots["at"][among])
    length = np.sqrt(np.maximum(distance**2 - radius**2, 0))
    swing = directions(radius + 1j * length)[0]
    normals = towards * np.array([swing, swing.conj()])
    on_arc = (normals * pivots["facing"][among].conj()).real >= _least_cosine(half)
    on_arc[1] &= half < math.pi
    on_arc[0] |= distance < SLACK
    side, which = np.nonzero(on_arc)
    return among[which], normals[side, which], length[which]


def bitangents(pivots: Pivots, fresh: Ints, among: Ints) -> Iterator[tuple[Ints, Points]]:
    """The tangents from each fresh pivot to every earlier one of `among`, whatever lies between.

    They come in batches, as two rows of pivots and two of normals: one row for each end.
    """
    if len(fresh) == 1 and pivots["half"][fresh[0]] == math.pi:
        index, normal, _ = touching(pivots, among[among < fresh[0]], pivots["at"][fresh[0]])
        yield np.array([np.full(len(index), fresh[0]), index]), np.array([normal, normal])
        return
    at, radius, facing = pivots["at"], pivots["radius"], pivots["facing"]
    least, is_point = _least_cosine(pivots["half"]), pivots["half"] == math.pi
    batch = max(1, _PAIRS_AT_ONCE // max(1, len(among)))
    for offset in range(0, len(fresh), batch):
        rows = fresh[offset : offset + batch]
        first, second = _likely_pairs(pivots, rows, among[among < rows[-1]])
        towards, distance = directions(at[second] - at[first])
        ends, normals = [], []
        for same_side in (1, -1):
            if same_side == -1:  # A point has no other side.
                arcs = ~(is_point[first] | is_point[second])
                first, second, towards, distance = first[arcs], second[arcs], towards[arcs], distance[arcs]
            step = radius[first] - same_side * radius[second]
            cosine = np.clip(step / np.maximum(distance, 1e-12), -1, 1)
            swing = cosine + 1j * np.sqrt(1 - cosine**2)
            normal = towards * np.array([swing, swing.conj()])
            fits = (normal * facing[first].conj()).real >= least[first]
            fits &= same_side * (normal * facing[second].conj()).real >= least[second]
            fits &= np.abs(step) <= distance + 3 * SLACK
            fits[1] &= ~(is_point[first] & is_point[second])
            side, which = np.nonzero(fits)
            ends.append(np.array([first[which], second[which]]))
            normals.append(normal[side, which] * np.array([[1], [same_side]]))
        yield np.concatenate(ends, axis=1), np.concatenate(normals, axis=1)


def _least_cosine(half: Floats) -> Floats:
    """The margin keeps the tangent that runs along a wall, at the very end of both its corners' arcs."""
    return np.where(half < math.pi, np.cos(half + 1e-6), -2.0)


def _likely_pairs(pivots: Pivots, rows: Ints, columns: Ints) -> tuple[Ints, Ints]:
    """A quick sieve: a tangent to an arc runs across the way that the arc faces, give or take its width."""

    def single(values: Floats) -> NDArray[np.float32]:
        return values.astype(np.float32)

    first, second = pivots[rows][:, None], pivots[columns]
    east = single(second["at"].real) - single(first["at"].real)
    north = single(second["at"].imag) - single(first["at"].imag)
    distance = np.sqrt(east**2 + north**2)
    radii = single(first["radius"] + 1e-3) + single(second["radius"])
    likely = columns < rows[:, None]
    for end in (first, second):
        likely &= distance <= single(end["range"])
        ahead = np.abs(east * single(end["facing"].real) + north * single(end["facing"].imag))
        likely &= ahead <= radii + distance * single(np.sin(np.minimum(end["half"], math.pi / 2)))
    row, column = np.divmod(np.flatnonzero(likely), len(columns) or 1)
    return rows[row], columns[column]
