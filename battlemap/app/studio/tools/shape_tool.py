"""The Shape tool: drags the corners of a piece, and of its walls and floors."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

import shapely

from battlemap.app.board.corner_handles import CornerHandle, corner_handles, handle_mark
from battlemap.app.studio.tools.part_tool import PartTool
from battlemap.app.studio.tools.piece_in_hand import PieceInHand
from battlemap.app.studio.tools.selection import Selection
from battlemap.app.studio.tools.shape_panel import ShapePanel, part_names
from battlemap.app.studio.tools.tool import StudioTool, outlined
from battlemap.app.table.menus import arrow_keys
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Pointer
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import INK, WHITE, faded
from battlemap.draw.core.shapes import Pen, Shape, area_of
from battlemap.geometry.plane import Point, bearing, between, offset, polar, shifted
from battlemap.model.terrain import Piece
from battlemap.terrain.editing import shaping
from battlemap.terrain.editing.arranging import footprint
from battlemap.terrain.editing.shaping import Part, gap_to, points_of, section_of, sides_of
from battlemap.terrain.editing.symmetry import Edit
from battlemap.terrain.transform import grown

ROOM_ROUND = 4.0
"""The inches of table that are in sight on each side of the piece."""


class ShapeTool(StudioTool):
    name, key = "Shape a piece", "s"

    def __init__(self, selection: Selection) -> None:
        super().__init__(selection.bench, selection.editing)
        self.selection, self.hand = selection, PieceInHand(selection)
        self.adder = PartTool(self.hand, partial(self.bench.use, self))
        self.controls = ShapePanel(self.hand, self.adder)
        self._start: Point | None = None
        self._handle: CornerHandle | None = None
        self._dragged: Piece | None = None
        self._side: int | None = None
        self._followed: int | None = None
        self._own_zoom = 0.0

    def follow_the_hand(self) -> None:
        """Moves in on the piece, whose handles would be crowded, and out again unless the user has zoomed."""
        camera, piece = self.bench.board.camera, self.hand.piece
        index = self.hand.index if self.bench.tool in (self, self.adder) else None
        if index == self._followed:
            return
        self._followed = index
        if camera.is_fitted or camera.zoom == self._own_zoom:
            if piece and index is not None:
                camera.close_in_on(grown(footprint(piece).bounds, ROOM_ROUND))
            else:
                camera.fit()
            self._own_zoom = camera.zoom

    @property
    def pending(self) -> Edit | None:
        return self.hand.edit_to(self._dragged) if self._dragged else None

    @property
    def is_busy(self) -> bool:
        return self._start is not None

    @property
    def modifiers(self) -> str:
        return "Shift: no snapping · Arrows: nudge · Delete: remove the corner or part · Esc: done"

    def advice(self) -> tuple[str, str]:
        piece, part = self.hand.piece, self.hand.part
        if piece is None and self.selection.indexes:
            return "Locked in place", "L unlocks it, so that it can be shaped."
        if piece is None:
            return "Click the piece to shape", "Then drag its corners, and add walls and floors."
        if section_of(piece, part).line:
            return "Drag an end to shorten it", "Drag a small dot to add a bend, or type its height below."
        more = " Click a wall or a floor to change that." if piece.parts and part is None else ""
        return "Drag a corner or a side", f"Drag a small dot to add a corner.{more}"

    def panel(self, column: Column) -> None:
        self.controls.draw(column, self._dragged or self.hand.piece)

    def actions(self) -> list[Action]:
        if self.hand.piece is None or self.is_busy:
            return []
        remove = Action("Remove the corner or part", "delete backspace", self.controls.remove)
        has_choice = (self.hand.part, self.hand.corner) != (None, None)
        return [remove, *(arrow_keys(self._nudge, self.editing.grid or 0.1, 0.1) if has_choice else ())]

    def _nudge(self, way: Point, inches: float) -> None:
        def nudged(piece: Piece) -> Piece:
            by = piece.own(shifted(piece.at, (way[0] * inches, way[1] * inches)))
            corner = self.hand.corner
            return self._pulled(
                piece, None if corner is None else CornerHandle(by, corner), by, Pointer(shift=True)
            )

        self.hand.change("nudged", nudged)

    # What is under the pointer

    def _handles(self, piece: Piece) -> list[CornerHandle]:
        section = section_of(piece, self.hand.part)
        return list(corner_handles(points_of(section), self.size, not section.line))

    def _handle_at(self, piece: Piece, own: Point) -> CornerHandle | None:
        handle = min(self._handles(piece), key=lambda each: math.dist(each.at, own))
        return handle if math.dist(handle.at, own) < self.size * 0.7 else None

    def _part_at(self, piece: Piece, own: Point) -> Part:
        """A wall before a floor, and the chosen floor before one above it."""
        spot = shapely.Point(own)
        near = [
            (not part.line, gap, index != self.hand.part, -part.nature.height, index)
            for index, part in enumerate(piece.parts)
            if (gap := part.shape.distance(spot)) <= self.size * 0.3
        ]
        return min(near)[-1] if near else None

    def _side_at(self, piece: Piece, own: Point) -> int | None:
        """Of an outline. A line is moved whole."""
        section = section_of(piece, self.hand.part)
        gap, side = min((gap_to(own, each), n) for n, each in enumerate(sides_of(section)))
        return side if section.outline and gap < self.size * 0.4 else None

    def _choose_at(self, piece: Piece, own: Point) -> CornerHandle | None:
        """The handles that are on show come first, and then whatever part is there."""
        hand, handle = self.hand, self._handle_at(piece, own)
        if handle is None:
            hand.choose(self._part_at(piece, own))
            handle = self._handle_at(piece, own)
            handle = handle if handle and not handle.is_new else None
        hand.choose(hand.part, handle.corner if handle and not handle.is_new else None)
        return handle

    def menu_at(self, at: Point) -> list[Action]:
        if (piece := self.hand.piece) is None:
            return []
        self._choose_at(piece, piece.own(at))
        return [Action(label, "", run) for label, run in self.controls.commands(piece).items() if run]

    # Dragging

    def press(self, at: Point, pointer: Pointer) -> None:
        if piece := self.hand.piece:
            own = piece.own(at)
            self._handle = self._choose_at(piece, own)
            self._side = None if self._handle else self._side_at(piece, own)
            if self._handle or self._side is not None or self.hand.part is not None:
                self._start = own

    def _pulled(self, piece: Piece, handle: CornerHandle | None, by: Point, pointer: Pointer) -> Piece:
        """By a handle, or by the side that is held, or else the whole of the chosen part."""
        part, snap = self.hand.part, self.hand.snap(piece, pointer)
        if self._side is not None:
            return shaping.with_corners(piece, part, snap.side(part, self._side, by))
        if handle is None:
            return piece if part is None else shaping.with_corners(piece, part, snap.slid(part, by))
        if handle.is_new:
            piece = shaping.with_corner_added(piece, part, handle.corner)
        was = points_of(section_of(piece, part))[handle.corner]
        to = self.hand.snap(piece, pointer).corner(part, handle.corner, shifted(was, by))
        return piece if to == was else shaping.with_corner_moved(piece, part, handle.corner, to)

    def _gesture(self, at: Point, pointer: Pointer) -> Callable[[Piece], Piece] | None:
        """None until the pointer has gone far enough to be a drag."""
        if self._start is None or (piece := self.hand.piece) is None:
            return None
        by = offset(self._start, piece.own(self.editing.layout.table.nearest(at)))
        if not self._dragged and math.dist(self._start, piece.own(at)) < self.size * 0.25:
            return None
        return partial(self._pulled, handle=self._handle, by=by, pointer=pointer)

    def move(self, at: Point, pointer: Pointer) -> None:
        if (gesture := self._gesture(at, pointer)) and (piece := self.hand.piece):
            with suppress(ValueError):  # The last shape that would do stays.
                self._dragged = gesture(piece)

    def release(self, at: Point, pointer: Pointer) -> None:
        self.move(at, pointer)
        gesture, handle, dragged = self._gesture(at, pointer), self._handle, self._dragged
        try:
            if gesture:
                self.hand.change("reshaped", (lambda _: dragged) if dragged else gesture)
                self.hand.choose(self.hand.part, handle.corner if handle else None)
            elif not self.is_busy:
                self._take(at, pointer)
        finally:
            self.cancel()

    def _take(self, at: Point, pointer: Pointer) -> None:
        """A click that only just misses the piece in hand does not put it down."""
        index, piece = self.selection.index_at(at), self.hand.piece
        if index is None and not (piece and footprint(piece).dwithin(shapely.Point(at), 3 * self.size)):
            self.selection.set()
        elif index is not None and index not in self.hand.copies:
            self.selection.set([*(self.selection.indexes if pointer.shift else ()), index])

    def cancel(self) -> None:
        self._start = self._handle = self._side = self._dragged = None

    # Drawing

    def shapes(self) -> Iterator[Shape]:
        hand, size = self.hand, self.size
        piece, at = self._dragged or hand.piece, None if self.is_busy else self.bench.pointing_at
        if piece and at and not self._handle_at(piece, piece.own(at)):
            yield from self._pointed_at(piece, at)
        elif at and not piece and (index := self.selection.index_at(at)) is not None:
            yield area_of(footprint(self.editing.layout.terrain[index]), faded(WHITE, 0.22))
        if piece is None:
            return
        for copy in filter(None, hand.edit_to(piece).changed.values()):
            yield from outlined(copy, (), size * 0.6)
        section = section_of(piece, hand.part)
        if hand.part is not None:
            yield area_of(piece.placed(section.shape), faded(theme.ACCENT, 0.45), Pen(theme.ACCENT, size / 8))
        chosen = self._handle.corner if self._handle and self._dragged else hand.corner
        yield from self._lengths(piece, chosen)
        for own, corner, is_new in self._handles(piece):
            yield handle_mark(
                piece.on_table(own), size, is_chosen=corner == chosen and not is_new, is_faint=is_new
            )

    def _pointed_at(self, piece: Piece, at: Point) -> Iterator[Shape]:
        if (part := self._part_at(piece, piece.own(at))) not in (None, self.hand.part):
            yield area_of(piece.placed(section_of(piece, part).shape), faded(WHITE, 0.4))
            yield from self.bench.board.label(shifted(at, (0, 1.8 * self.size)), part_names(piece)[part], INK)

    def _lengths(self, piece: Piece, corner: int | None) -> Iterator[Shape]:
        """Of the sides that meet at the corner, or that a held side stretches. Each is outside its side."""
        section = section_of(piece, self.hand.part)
        sides = [(piece.on_table(start), piece.on_table(end)) for start, end in sides_of(section)]
        count = len(points_of(section))
        shown = [] if corner is None else [(corner - 1) % count, corner]
        if self._side is not None:
            shown = [(self._side - 1) % count, (self._side + 1) % count]
        region = piece.placed(section.shape) if section.outline else footprint(piece)
        for side in (each for n, each in enumerate(sides) if n in shown):
            places = (polar(between(*side), bearing(*side) + turn, 2.4 * self.size) for turn in (90, -90))
            outside = max(places, key=lambda place: region.distance(shapely.Point(place)))
            yield from self.bench.board.label(outside, self.bench.spell(math.dist(*side), 2), INK)
