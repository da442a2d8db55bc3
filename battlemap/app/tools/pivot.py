"""Pivoting the selected models about a front corner, by the grip at the other."""

import math
from collections.abc import Iterator

from battlemap.app.tools.drags import Drag, drag_label
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Pointer
from battlemap.draw.core.colours import INK, WHITE, faded
from battlemap.draw.core.shapes import Disc, Line, Pen, Shape, base_shape
from battlemap.geometry.plane import EPSILON, Point, bearing, polar, turned
from battlemap.model.game.things import Model
from battlemap.rules.sandbox.add_and_remove import name_all
from battlemap.rules.sandbox.arranging import Arrange
from battlemap.rules.sandbox.pivoting import front_of
from battlemap.rules.table.free_space import swung, wheeled


def pivot_grips(view: TableView) -> dict[bool, Point]:
    """By whether the pivot is then on the left. A group has them, and so has one rectangular base."""
    models, state = view.selection.models, view.state
    is_block = len(models) > 1 or any(model.base.shape == "rect" for model in models)
    if not (is_block and state.clock.stage == "sandbox" and state.scene.board.is_measured):
        return {}
    front, out = front_of(models), view.board.size * 0.9
    return {
        True: polar(front.right, front.facing - 45, out),
        False: polar(front.left, front.facing + 45, out),
    }


def grip_shapes(view: TableView) -> Iterator[Shape]:
    size = view.board.size
    if grips := pivot_grips(view):
        front = front_of(view.selection.models)
        path = grips[False], front.left, front.right, grips[True]
        yield Line(path, Pen(faded(INK, 0.6), size * 0.08, (size * 0.4, size * 0.3)))
    for at in grips.values():
        yield Disc(at, size * 0.36, WHITE, Pen(INK, size * 0.1))
        if view.pointing_at and math.dist(view.pointing_at, at) < size * 0.6:
            yield from view.board.label(polar(at, 90, size * 1.8), "Drag to pivot", INK)


class PivotDrag(Drag):
    modifiers = "Shift: in steps of 15° · Esc: cancel"

    def __init__(self, view: TableView, start: Point, is_on_left: bool) -> None:
        super().__init__(view, start)
        self.models: list[Model] = view.selection.models
        self.front, self.degrees = front_of(self.models), 0
        self.corner, self.outer = self.front[:2] if is_on_left else self.front[1::-1]

    def move(self, at: Point, pointer: Pointer) -> None:
        step = 15 if pointer.shift else 1
        by = (bearing(self.corner, at) - bearing(self.corner, self.start) + 180) % 360 - 180
        self.degrees = round(by / step) * step
        self.things = swung(self.models, self.degrees, self.corner)

    @property
    def _move(self) -> float:
        return min(model.move for model in self.models)

    @property
    def _reading(self) -> str:
        return f"{self.view.spell(self.front.travel(self.degrees))} of {self.view.spell(self._move)}"

    def advice(self) -> tuple[str, str]:
        return (
            f"Pivoting {name_all(self.models)}",
            f"The outer model goes {self._reading}, by its front corner.",
        )

    def shapes(self, size: float) -> Iterator[Shape]:
        colour = theme.BAD if self.front.travel(self.degrees) > self._move + EPSILON else INK
        arc = tuple(turned(self.outer, self.degrees * n / 24, self.corner) for n in range(25))
        yield from (
            base_shape(model.figure, None, Pen(faded(INK, 0.35), size * 0.08)) for model in self.models
        )
        yield Line((arc[0], self.corner, arc[-1]), Pen(colour, size * 0.08, (size * 0.4, size * 0.3)))
        yield Line(arc, Pen(colour, size * 0.2))
        yield Disc(self.corner, size * 0.25, colour)
        ahead = polar(arc[-1], self.front.facing + self.degrees, size * 5)
        yield from drag_label(self.view, ahead, f"{abs(self.degrees)}° · {self._reading}", colour)

    def drop(self, pointer: Pointer) -> None:
        if self.degrees:
            moved = wheeled(self.view.state, self.models, self.degrees, self.corner)
            self.view.do(Arrange(moved, self.front.wording(self.degrees)))
