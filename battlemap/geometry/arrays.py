"""Many points, or the edges of many outlines, as arrays.

Points are complex numbers here: multiplying turns them, and one array holds both coordinates.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self, TypeVar, cast

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

Points = NDArray[np.complex128]
Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Shapes = NDArray[np.object_]
Shape = TypeVar("Shape", bound=BaseGeometry)


class Edges(NamedTuple):
    """Edges with the inside on their left, in the order of the shapes that own them."""

    start: Points
    end: Points
    owner: Ints

    @classmethod
    def of(cls, shapes: Sequence[BaseGeometry] | Shapes) -> Self:
        oriented = shapely.orient_polygons(np.array(shapes, dtype=object))
        polygons, shape = shapely.get_parts(oriented, return_index=True)
        rings, polygon = shapely.get_rings(polygons, return_index=True)
        coordinates, ring = shapely.get_coordinates(rings, return_index=True)
        points = as_points(coordinates)
        first = np.flatnonzero(ring[1:] == ring[:-1])
        return cls(points[first], points[first + 1], shape[polygon[ring[first]]])

    def only(self, chosen: Flags | Ints | slice) -> "Edges":
        return Edges(self.start[chosen], self.end[chosen], self.owner[chosen])

    def joined(self, other: "Edges", shift: int = 0) -> "Edges":
        """These edges and then the others, whose owners are renumbered by `shift`."""
        return Edges(
            np.concatenate([self.start, other.start]),
            np.concatenate([self.end, other.end]),
            np.concatenate([self.owner, other.owner + shift]),
        )

    def owned_by(self, owners: Ints) -> "Edges":
        """The edges of each of `owners` in turn, now owned by its place in that list."""
        place, index = spread(self.owner.searchsorted(owners), self.owner.searchsorted(owners, "right"))
        return Edges(self.start[index], self.end[index], place)


def as_points(coordinates: Floats) -> Points:
    return np.ascontiguousarray(coordinates, dtype=np.float64).reshape(-1).view(np.complex128)


def as_coordinates(points: Points) -> Floats:
    return np.ascontiguousarray(points).view(np.float64).reshape(-1, 2)


def with_corners(shape: Shape, corners: Floats | Sequence[tuple[float, float]]) -> Shape:
    """A shape of the same build. Several times as quick as Shapely's `transform` or `translate`."""
    return cast(Shape, shapely.set_coordinates(np.array([shape], dtype=object), corners)[0])


def cross(first: Points, second: Points) -> Floats:
    """Positive where `second` points to the left of `first`."""
    return first.real * second.imag - first.imag * second.real


def nearest_on(points: Points, starts: Points, ends: Points) -> Points:
    """The point of each edge that is nearest to each of `points`."""
    along = ends - starts
    share = ((points - starts) * along.conj()).real / np.maximum(np.abs(along) ** 2, 1e-30)
    return np.asarray(starts + along * share.clip(0, 1))


def segments(starts: Points, ends: Points) -> Shapes:
    return np.asarray(shapely.linestrings(as_coordinates(np.column_stack([starts, ends])).reshape(-1, 2, 2)))


def spread(starts: Ints, stops: Ints) -> tuple[Ints, Ints]:
    """All the ranges from `starts` to `stops` end to end: which range each number is from, and the number."""
    counts = stops - starts
    which = np.arange(len(counts)).repeat(counts)
    return which, np.arange(len(which)) + (stops - counts.cumsum())[which]


def best_apart(values: Floats, at: Points, apart: float, count: int) -> Iterator[int]:
    """Up to `count` places, the best first, no two nearer than `apart`. None has an infinite value."""
    values = values.copy()
    for _ in range(count):
        if np.isinf(values[best := int(values.argmax())]):
            return
        yield best
        values[abs(at - at[best]) < apart] = -np.inf
