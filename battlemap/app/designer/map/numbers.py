"""What fixes a thing's place and shape, under the keys that a file uses, and how that turns or mirrors."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from battlemap.geometry.plane import TOWARDS, Point, edge_ahead
from battlemap.model.scenarios.options import CORNERS
from battlemap.model.scenarios.regions import Frame
from battlemap.model.table import Edge, Table
from battlemap.terrain.transform import Transform

Numbers = Mapping[str, Any]
"""In inches and degrees. A key that would be nought is left out."""


def axis_of(edge: Edge) -> int:
    """The one that runs along it."""
    return int(edge in ("west", "east"))


def are_alike(one: Any, other: Any) -> bool:
    if isinstance(one, tuple | list) and isinstance(other, tuple | list):
        return len(one) == len(other) and all(map(are_alike, one, other))
    if isinstance(one, int | float) and isinstance(other, int | float):
        return abs(one - other) < 1e-6
    return bool(one == other)


@dataclass(frozen=True)
class Carry:
    """Takes numbers from the file to the screen, or back, or from a thing to its twin."""

    point: Callable[[Point], Point]
    turn: Transform
    """What it does to directions."""

    @classmethod
    def by(cls, transform: Transform) -> Self:
        return cls(transform.point, Transform(transform.angle, transform.mirror))

    @classmethod
    def through(cls, frame: Frame) -> Self:
        return cls(frame.place, Transform(frame.angle))

    @classmethod
    def back_through(cls, frame: Frame) -> Self:
        unturned = Table(width=frame.size[0], depth=frame.size[1])
        unturn, unfit = Frame(unturned, unturned, -frame.quarter_turns), Frame(unturned, frame.written)
        return cls(lambda point: unfit.fit(unturn.turn(point)), Transform(-frame.angle))

    def _heading(self, angle: float) -> float:
        return (self.turn.angle + (180 - angle if self.turn.mirror else angle)) % 360

    def __call__(self, numbers: Numbers) -> Numbers:
        carried = dict(numbers)
        for key, value in numbers.items():
            match key:
                case "at":
                    carried[key] = self.point(value)
                case "outline":
                    carried[key] = tuple(map(self.point, value))
                case "edge" | "towards":
                    carried[key] = edge_ahead(self._heading(TOWARDS[value]))
                case "corner":
                    carried[key] = CORNERS[round((self._heading(225 + 90 * CORNERS.index(value)) - 225) / 90)]
                case "size" if self.turn.angle % 180:
                    carried[key] = value[::-1]
                case "facing":
                    carried[key] = self._heading(value)
                case "angle":
                    carried[key] = self.turn.facing(value) % 360
                case "mirror":
                    carried[key] = value != self.turn.mirror
        if "span" in numbers:
            axis = axis_of(carried["edge"])
            carried["span"] = tuple(sorted(self.point((end, end))[axis] for end in numbers["span"]))
        return carried
