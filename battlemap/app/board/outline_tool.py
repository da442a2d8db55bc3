"""A tool that takes an outline or a line: one drag, or a click at each corner."""

import math
from abc import abstractmethod
from collections.abc import Iterator
from itertools import pairwise

from battlemap.app.board.board import BoardView
from battlemap.app.board.tool import Tool
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Pointer
from battlemap.draw.core.colours import INK, WHITE, faded
from battlemap.draw.core.shapes import Area, Disc, Line, Pen, Shape
from battlemap.geometry.plane import Point, between
from battlemap.model.lengths import spell_length


class OutlineTool(Tool):
    is_line = False
    points: list[Point]

    @property
    @abstractmethod
    def board(self) -> BoardView: ...

    @abstractmethod
    def _snapped(self, at: Point, pointer: Pointer) -> Point: ...

    @abstractmethod
    def _finish(self, or_start_again: bool = False) -> None:
        """If the points will not do, it refuses, and keeps them unless they came from one drag."""

    @property
    def is_busy(self) -> bool:
        return bool(self.points)

    @property
    def modifiers(self) -> str:
        return "Enter: finish · Backspace: take a corner back · Shift: no snapping · Esc: cancel"

    def advice(self) -> tuple[str, str]:
        if self.points:
            return "Click the next corner", "To finish, double-click the last one or press Enter."
        return "Draw its outline", "Drag a rectangle, or click each corner in turn."

    def actions(self) -> list[Action]:
        if not self.points:
            return []
        return [Action("Finish", "return", self._finish), Action("Back", "backspace delete", self.points.pop)]

    def _is_near(self, one: Point, other: Point) -> bool:
        return math.dist(one, other) < self.board.size * 0.4

    def _dragged(self, to: Point) -> list[Point]:
        (west, south), (east, north) = self.points[0], to
        return [self.points[0], to] if self.is_line else [(west, south), (east, south), to, (west, north)]

    def press(self, at: Point, pointer: Pointer) -> None:
        at = self._snapped(at, pointer)
        if len(self.points) > 2 and self._is_near(at, self.points[0]):
            self.points += self.points[:1] if self.is_line else []
            self._finish()
        elif not self.points or not self._is_near(at, self.points[-1]):
            self.points.append(at)
        elif len(self.points) > 1:
            self._finish()

    def release(self, at: Point, pointer: Pointer) -> None:
        at = self._snapped(at, pointer)
        if len(self.points) == 1 and not self._is_near(at, self.points[0]):
            self.points = self._dragged(at)
            self._finish(or_start_again=True)

    def cancel(self) -> None:
        self.points = []

    def shapes(self) -> Iterator[Shape]:
        size, pointer = self.board.size, self.board.canvas.pointer
        points = list(self.points)
        if at := self.board.pointing_at:
            at = self._snapped(at, pointer)
            points = self._dragged(at) if len(points) == 1 and pointer.button == 1 else [*points, at]
        if len(points) > 2 and not self.is_line:
            yield Area((tuple(points),), faded(theme.ACCENT, 0.3))
        if len(points) > 1:
            yield Line(tuple(points), Pen(theme.ACCENT, size * 0.2))
        yield from (Disc(point, size * 0.28, WHITE, Pen(INK, size * 0.1)) for point in points)
        for start, end in list(pairwise(points))[-2:]:
            if math.dist(start, end) > size:
                yield from self.board.label(
                    between(start, end),
                    spell_length(math.dist(start, end), self.board.window.settings.units, 2),
                    INK,
                )
