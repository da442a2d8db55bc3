"""Draws one more wall or floor on the piece that is being shaped."""

from collections.abc import Sequence

from battlemap.app.board.board import BoardView
from battlemap.app.board.outline_tool import OutlineTool
from battlemap.app.studio.tools.piece_in_hand import PieceInHand
from battlemap.app.studio.tools.tool import StudioTool
from battlemap.app.ui.controls import Pointer, Run
from battlemap.app.ui.widgets import Column
from battlemap.geometry.plane import Point
from battlemap.rules.engine.referee import Refusal
from battlemap.terrain.editing.shaping import points_of, with_floor, with_wall


class PartTool(StudioTool, OutlineTool):
    name, key = "Add a wall or a floor", ""

    def __init__(self, hand: PieceInHand, done: Run) -> None:
        super().__init__(hand.selection.bench, hand.editing)
        self.hand, self.done = hand, done
        self.points = []

    @property
    def board(self) -> BoardView:
        return self.bench.board

    def begin(self, is_wall: bool) -> None:
        self.is_line = is_wall
        self.bench.use(self)

    def advice(self) -> tuple[str, str]:
        if self.points:
            return super().advice()
        if self.is_line:
            return "Draw the wall on the piece", "Drag a straight one, or click each bend."
        return "Draw the floor on the piece", "Drag a rectangle, or click each corner. It is cut to fit."

    def panel(self, column: Column) -> None:
        whole = {} if self.is_line else {"Cover the whole piece": self._cover}
        column.buttons({**whole, "Cancel": self.done})

    def _cover(self) -> None:
        if piece := self.hand.piece:
            self._add(points_of(piece))

    def _snapped(self, at: Point, pointer: Pointer) -> Point:
        if (piece := self.hand.piece) is None:
            return at
        earlier = list(map(piece.own, self.points))
        return piece.on_table(self.hand.snap(piece, pointer).new_point(piece.own(at), self.is_line, earlier))

    def _dragged(self, to: Point) -> list[Point]:
        """A rectangle is square to the piece, however that is turned."""
        if self.is_line or (piece := self.hand.piece) is None:
            return [self.points[0], to]
        (west, south), (east, north) = piece.own(self.points[0]), piece.own(to)
        return [piece.on_table(at) for at in ((west, south), (east, south), (east, north), (west, north))]

    def _finish(self, or_start_again: bool = False) -> None:
        if len(self.points) < (2 if self.is_line else 3):
            raise Refusal("Click another point")
        piece, points = self.hand.piece, self.points
        if or_start_again:
            self.cancel()
        self._add(list(map(piece.own, points)) if piece else ())

    def _add(self, points: Sequence[Point]) -> None:
        add, what = (with_wall, "wall") if self.is_line else (with_floor, "floor")
        self.hand.change(f"a {what} added", lambda piece: add(piece, points))
        if piece := self.hand.piece:
            self.hand.choose(len(piece.parts) - 1)
        self.done()
