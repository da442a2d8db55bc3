"""The tools that make terrain of one's own: shapes, walls, and doors in them."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

import shapely

from battlemap.app.board.board import BoardView
from battlemap.app.board.outline_tool import OutlineTool
from battlemap.app.dialogs.dialog import cause_of
from battlemap.app.dialogs.drop_down import drop_row, worded
from battlemap.app.studio.tools.inspector import Inspector
from battlemap.app.studio.tools.tool import StudioTool, outlined
from battlemap.app.ui.controls import Pointer
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import GOLD, INK
from battlemap.draw.core.shapes import Disc, Pen, Shape
from battlemap.geometry.plane import Point, shifted
from battlemap.model.terrain import Piece
from battlemap.model.terrain_kinds import NATURES, Kind
from battlemap.rules.engine.referee import Refusal
from battlemap.terrain.editing.arranging import footprint, tidy
from battlemap.terrain.editing.custom_pieces import (
    door_at,
    drawn,
    nearest_on_wall,
    takes_doors,
    with_door_worked,
)
from battlemap.terrain.editing.symmetry import Edit

LINES: dict[Kind, float] = {"wall": 0.5, "barricade": 0.5, "walkway": 2, "road": 4, "water": 4}
"""What can be drawn as a line, and how wide it is."""


class DrawTool(StudioTool, OutlineTool):
    name, key = "Draw a piece", "p"
    kinds: ClassVar[tuple[Kind, ...]] = tuple(NATURES)

    def __init__(self, inspector: Inspector) -> None:
        super().__init__(inspector.bench, inspector.editing)
        self.inspector, self.kind = inspector, self.kinds[0]
        self.points = []

    @property
    def board(self) -> BoardView:
        return self.bench.board

    def panel(self, column: Column) -> None:
        pick = partial(setattr, self, "kind")
        drop_row(self.bench.window, column, "Kind", worded(*self.kinds), self.kind, pick)
        self.inspector.draw(column, None)

    def advice(self) -> tuple[str, str]:
        title, how = super().advice()
        if self.is_line and not self.points:
            title, how = "Draw its line", "Drag a straight one, or click each bend."
        if self.editing.selected and not self.points:
            return "Draw another, or press Esc", how
        if self.editing.layout.tracing and not (self.points or self.is_line):
            return "Draw round the foot of a piece", how
        return title, how

    def shapes(self) -> Iterator[Shape]:
        for piece in self.inspector.selection.pieces:
            yield from outlined(piece, self.editing.standing(self.editing.selected), self.size)
        yield from super().shapes()

    def _snapped(self, at: Point, pointer: Pointer) -> Point:
        return (
            tidy(self.editing.layout.table.nearest(at))
            if pointer.shift
            else self.editing.snap(self.size).point(at)
        )

    def _finish(self, or_start_again: bool = False) -> None:
        try:
            thickness = LINES[self.kind] if self.is_line else 0.25
            piece = drawn(self.kind, self.points, as_line=self.is_line, thickness=thickness)
        except ValueError as error:
            if or_start_again:
                self.cancel()
            raise Refusal("Click another point" if len(self.points) == 1 else cause_of(error)) from None
        self.cancel()
        self.editing.apply(Edit(added=[piece]), f"{piece.title} drawn")


class WallTool(DrawTool):
    name, key = "Draw a wall or road", "w"
    kinds = tuple(LINES)
    is_line = True


class DoorTool(StudioTool):
    name, key = "Doors", "d"
    width = 2.0

    def advice(self) -> tuple[str, str]:
        return (
            "Click a wall to cut a door",
            "In a room, a wall or a fortification. Click a door to shut it, and again to wall it up.",
        )

    def panel(self, column: Column) -> None:
        widths = {inches: self.bench.spell(inches) for inches in (1.0, 1.5, 2.0, 3.0, 4.0)}
        column.choice("Width", widths, self.width, partial(setattr, self, "width"))

    def _wall_at(self, at: Point) -> tuple[int, Piece] | None:
        gaps = {
            index: footprint(piece).exterior.distance(shapely.Point(at))
            for index, piece in self.editing.editable.items()
            if takes_doors(piece)
        }
        index = min(gaps, key=gaps.__getitem__, default=None)
        return (
            None if index is None or gaps[index] > self.size else (index, self.editing.layout.terrain[index])
        )

    def release(self, at: Point, pointer: Pointer) -> None:
        if (found := self._wall_at(at)) is None:
            raise Refusal("A door goes in the wall of a room, a fortification, a wall or a barricade")
        index, piece = found
        try:
            worked = with_door_worked(piece, at, self.width)
        except ValueError as error:
            raise Refusal(cause_of(error)) from None
        self.editing.apply(Edit({index: worked}), f"A door of {piece.title} changed")

    def shapes(self) -> Iterator[Shape]:
        if (at := self.bench.pointing_at) and (found := self._wall_at(at)):
            piece, door = found[1], door_at(found[1], at)
            place = piece.on_table(door.at if door else nearest_on_wall(piece, at))
            words = "Cut a door" if door is None else "Shut it" if door.open else "Wall it up"
            yield Disc(place, self.size * 0.35, GOLD, Pen(INK, self.size * 0.1))
            yield from self.bench.board.label(shifted(place, (0, self.size * 1.6)), words, INK)
