"""What the map's tools share."""

import math
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from functools import partial

import shapely

from battlemap.app.board.tool import Tool
from battlemap.app.designer.map.editing import Made, MapEditing
from battlemap.app.designer.map.painting import symbol_reach
from battlemap.app.designer.map.shown_map import Thing
from battlemap.app.designer.map.snapping import Snap
from battlemap.app.ui.controls import Pointer, Run
from battlemap.draw.core.colours import INK, WHITE
from battlemap.draw.core.shapes import Disc, Pen, Shape
from battlemap.geometry.plane import Point
from battlemap.model.lengths import spell_length

SLOP = 4
"""A press that moves less, in points of the screen, is a click."""


def after(choices: Iterable[str], chosen: str) -> str:
    ring = list(choices)
    return ring[(ring.index(chosen) + 1) % len(ring)] if chosen in ring else ring[0]


class MapTool(Tool):
    def __init__(self, editing: MapEditing, put_down: Run) -> None:
        self.editing, self.put_down = editing, put_down

    @property
    def modifiers(self) -> str:
        return "Shift: no snapping" + " · Ctrl: no twin" * (self.editing.fold != "none")

    def step(self) -> None:
        """On to the next side or kind that it could make."""

    def thing_at(self, at: Point, *headings: str) -> Thing | None:
        """The nearest symbol or edge, or else the smallest thing that covers it. The selection wins a tie."""
        editing, point = self.editing, shapely.Point(at)
        things = [thing for thing in editing.shown.on_show() if thing.key.heading in headings or not headings]
        ranks = {
            thing.key: (round(thing.ground.area, 3), gap, thing.key != editing.selected)
            for thing in things
            if (gap := thing.ground.distance(point)) <= (0 if thing.ground.area else symbol_reach(editing))
        }
        return editing.shown[min(ranks, key=ranks.__getitem__)] if ranks else None

    def pointer_shapes(self) -> Iterator[Shape]:
        """Where a press would land, and how far that is from the nearest edges."""
        editing, board = self.editing, self.editing.board
        if at := board.pointing_at:
            table, (x, y) = editing.shown.table, editing.snap(board.canvas.pointer).point(at)
            yield Disc((x, y), board.size * 0.25, WHITE, Pen(INK, board.size * 0.1))
            gaps = min(x, table.width - x), min(y, table.depth - y)
            words = ", ".join(spell_length(gap, editing.units, 2) for gap in gaps)
            yield from board.label((x, y + board.size * 1.8), words, INK)


class DragTool(MapTool):
    """It makes something of one press and release, and shows it meanwhile."""

    start: Point | None = None
    has_moved = False

    @abstractmethod
    def made(self, start: Point, end: Point, snap: Snap) -> Made: ...

    def finished(self) -> None:
        self.put_down()

    @property
    def is_busy(self) -> bool:
        return self.start is not None

    def cancel(self) -> None:
        self.start = self.editing.preview = None

    def press(self, at: Point, pointer: Pointer) -> None:
        self.start, self.has_moved = at, False

    def move(self, at: Point, pointer: Pointer) -> None:
        if self.start:
            self.has_moved |= math.dist(self.start, at) * self.editing.board.camera.zoom > SLOP
            if self.has_moved:
                self.editing.try_out(partial(self.made, self.start, at, self.editing.snap(pointer)))

    def release(self, at: Point, pointer: Pointer) -> None:
        self.move(at, pointer)
        start, shown = self.start, self.editing.preview
        self.cancel()
        if start:
            self.editing.make(lambda: shown or self.made(start, at, self.editing.snap(pointer)))
            self.finished()

    def shapes(self) -> Iterator[Shape]:
        return iter(()) if self.editing.preview else self.pointer_shapes()
