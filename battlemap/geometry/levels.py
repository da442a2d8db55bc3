"""Where a base can stand, and what is in its way there."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import EPSILON, STEP, square_round
from battlemap.geometry.ranges import overlaps
from battlemap.geometry.terrain_parts import Part


def stops(part: Part, level: float, height: float) -> bool:
    """Whether a model of that height, standing at that level, is kept out of the part's outline."""
    if part.form == "area":
        return part.movement == "impassable" and lies_at(part, level)
    return _is_hard(part) and part.top > level + STEP + EPSILON and part.bottom < level + height - EPSILON


def _is_hard(part: Part) -> bool:
    """A solid that can be stood on cannot be walked through, whatever the going on top of it."""
    return part.form == "solid" and (part.movement == "impassable" or part.standable)


def lies_at(part: Part, level: float) -> bool:
    """Whether a base at that level is in or on the part, once inside its outline."""
    if part.form == "area":
        # However low a bridge is, a base on it is out of the river.
        return part.bottom - STEP - EPSILON <= level <= part.bottom + EPSILON
    return part.bottom - EPSILON <= level <= part.top + EPSILON


def buries(part: Part, level: float) -> bool:
    """Whether the part leaves no floor at that level inside its outline.

    A low wall that nobody stands on does not: a base straddles it, as it would on a real table.
    """
    if not _is_hard(part) or not part.bottom - EPSILON <= level < part.top - EPSILON:
        return False
    return part.standable or part.top > level + STEP + EPSILON


def levels_at(parts: Sequence[Part], figure: Figure) -> tuple[float, ...]:
    """The levels where the base can stand at its place, lowest first. Only its centre counts."""
    under = [part for part in parts if shapely.intersects_xy(part.outline, *figure.at)]
    floors = {0.0} | {part.top for part in under if part.standable}
    return tuple(level for level in sorted(floors) if not any(buries(part, level) for part in under))


def obstruction(parts: Sequence[Part], figure: Figure) -> Part | None:
    """An impassable part that the base overlaps at its level. Touching one is allowed."""
    for part in parts:
        if stops(part, figure.level, figure.height) and overlaps(figure, part.outline):
            return part
    return None


class Levels:
    """The same two questions, indexed for a layout that is asked them every frame."""

    def __init__(self, parts: Sequence[Part]) -> None:
        self.parts = tuple(parts)
        self._tree = shapely.STRtree([part.outline for part in self.parts])
        self._last_near: tuple[object, list[Part]] = None, []

    def at(self, figure: Figure) -> tuple[float, ...]:
        return levels_at(self._near(figure), figure)

    def obstruction(self, figure: Figure) -> Part | None:
        return obstruction(self._near(figure), figure)

    def touching(self, region: BaseGeometry) -> list[Part]:
        """The parts whose bounds meet the region's."""
        return [self.parts[index] for index in sorted(self._tree.query(region).tolist())]

    def _near(self, figure: Figure) -> list[Part]:
        """Several questions in a row are mostly about one place."""
        square, last = (figure.at, figure.base.reach), self._last_near
        if last[0] != square:
            last = self._last_near = square, self.touching(square_round(*square))
        return last[1]
