"""Picks a thing, and drags it or one of its handles."""

import math
from collections.abc import Iterator

from battlemap.app.designer.map.editing import Made
from battlemap.app.designer.map.handles import Handle, dragged, handles_of
from battlemap.app.designer.map.painting import outlined
from battlemap.app.designer.map.shown_map import Thing
from battlemap.app.designer.map.snapping import Snap
from battlemap.app.designer.map.tools.tool import DragTool
from battlemap.app.ui.controls import Pointer
from battlemap.draw.core.shapes import Shape
from battlemap.geometry.plane import Point, offset, shifted
from battlemap.model.scenarios.warnings import has_no_winner


class SelectTool(DragTool):
    name, key = "Select and move", "v"
    held: Thing
    handle: Handle | None = None

    def advice(self) -> tuple[str, str]:
        if not self.editing.shown.things:
            return "Draw where the sides deploy", "Press R, and drag along an edge. Then M puts down markers."
        if has_no_winner(self.editing.shown.scenario):
            return "Next, say how it is won", "Draw any markers and zones, and then go to the Scoring tab."
        return "Click a thing, or take a tool", "Drag it or its handles, or type its distances."

    def _handle_at(self, at: Point) -> Handle | None:
        editing, size = self.editing, self.editing.board.size
        handles = handles_of(editing.thing, editing.shown.table, size) if editing.thing else ()
        near = (handle for handle in handles if math.dist(handle.at, at) < size * 0.7)
        return min(near, key=lambda handle: math.dist(handle.at, at), default=None)

    def press(self, at: Point, pointer: Pointer) -> None:
        editing, self.handle = self.editing, self._handle_at(at)
        thing = editing.thing if self.handle else self.thing_at(at)
        editing.select(thing.key if thing else None)
        editing.corner = self.handle.corner if self.handle else None
        if thing:
            self.held = thing
            super().press(at, pointer)

    def made(self, start: Point, end: Point, snap: Snap) -> Made:
        if self.held.key not in self.editing.shown.things:
            raise ValueError("it has gone from the file")
        if self.handle:
            numbers = self.handle.dragged(shifted(self.handle.at, offset(start, end)), snap)
        else:
            numbers = dragged(self.held, start, end, snap)
        return self.editing.reshaped(self.held.key, numbers)

    def release(self, at: Point, pointer: Pointer) -> None:
        self.move(at, pointer)
        if self.has_moved:
            super().release(at, pointer)
        self.cancel()

    def finished(self) -> None:
        """It stays in hand."""

    def shapes(self) -> Iterator[Shape]:
        at = self.editing.board.pointing_at
        thing = self.thing_at(at) if at and not self.is_busy and not self._handle_at(at) else None
        if thing and thing.key != self.editing.selected:
            yield from outlined(self.editing, thing, is_hovered=True)
