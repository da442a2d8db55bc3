"""The tools that draw zones."""

import math
from collections.abc import Iterator
from functools import partial

from battlemap.app.board.board import BoardView
from battlemap.app.board.outline_tool import OutlineTool
from battlemap.app.designer.map.editing import Made, MapEditing
from battlemap.app.designer.map.edits import added, cutting_what_it_overlaps, free_id, reshaped
from battlemap.app.designer.map.handles import nearest_corner, quarter
from battlemap.app.designer.map.inspector import ZONE_KINDS
from battlemap.app.designer.map.numbers import Numbers
from battlemap.app.designer.map.rectangles import rect_between, rectangle, size_of
from battlemap.app.designer.map.shown_map import Thing
from battlemap.app.designer.map.snapping import Snap
from battlemap.app.designer.map.tools.tool import DragTool, MapTool, after
from battlemap.app.designer.map.twins import with_twin
from battlemap.app.ui.controls import Pointer, Run
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.shapes import Shape
from battlemap.geometry.plane import Point
from battlemap.model.frozen import SIDES
from battlemap.rules.engine.referee import Refusal

KINDS = ("scoring", "forbidden", "cut-out")


class Purpose:
    """What the next zone is for: each side's deployment in turn, and then scoring."""

    def __init__(self, editing: MapEditing, redraws_pattern: bool) -> None:
        self.editing, self.replaces, self.picked = editing, True, ""
        self._patterns = {z.called: z.numbers for z in editing.shown.on_show("zones") if redraws_pattern}
        """A pattern's zones only stand in until the user has drawn their own."""

    def _zone_of(self, side: str) -> Thing | None:
        zones = self.editing.shown.on_show("zones")
        return next((zone for zone in zones if (zone.plan.side, zone.kind) == (side, "deployment")), None)

    @property
    def chosen(self) -> str:
        sides = self.editing.shown.sides
        if self.picked in (*sides, *KINDS):
            return self.picked
        zones = {side: self._zone_of(side) for side in sides}
        waiting = (
            s for s, zone in zones.items() if not zone or self._patterns.get(zone.called) == zone.numbers
        )
        return next(waiting, KINDS[0])

    def panel(self, column: Column) -> None:
        names = {str(side): f"{side.title()} deploys" for side in self.editing.shown.sides} | {
            kind: ZONE_KINDS[kind] for kind in KINDS
        }
        column.choice("The zone is for", names, self.chosen, partial(setattr, self, "picked"))
        if self._zone_of(self.chosen):
            flip = partial(setattr, self, "replaces", not self.replaces)
            column.switch("In place of the zone it has", self.replaces, flip)

    def made(self, numbers: Numbers) -> Made:
        shown, chosen, turn = self.editing.shown, self.chosen, self.editing.turn
        if self.replaces and (zone := self._zone_of(chosen)):
            shown, key = reshaped(shown, zone.key, numbers), zone.key
        else:
            words = {"id": free_id(shown, chosen), "side" if chosen in SIDES else "kind": chosen}
            shown, key = added(shown, "zones", words, numbers)
        shown, twin = with_twin(shown, key, turn) if turn and "of" not in numbers else (shown, key)
        for cutter in dict.fromkeys([key, twin]) if chosen == "cut-out" else ():
            shown = cutting_what_it_overlaps(shown, cutter)
        return shown, key


class ZoneTool(MapTool):
    is_for_deploying = False
    """Whether its shape is most often a side's. No other takes the place of a zone unless it is told to."""

    def __init__(self, editing: MapEditing, put_down: Run) -> None:
        super().__init__(editing, put_down)
        self.purpose = Purpose(editing, editing.is_new and self.is_for_deploying)

    def panel(self, column: Column) -> None:
        self.purpose.panel(column)

    def step(self) -> None:
        self.purpose.picked = after((*self.editing.shown.sides, *KINDS), self.purpose.chosen)

    def finished(self) -> None:
        self.purpose.picked = ""
        self.put_down()


class RectangleTool(ZoneTool, DragTool):
    name, key, is_for_deploying = "Strip or rectangle", "r", True

    def advice(self) -> tuple[str, str]:
        return (
            "Drag from corner to corner",
            "Start off the table to reach its edge. Then type the exact size.",
        )

    def made(self, start: Point, end: Point, snap: Snap) -> Made:
        rect = rect_between(snap.point(start), snap.point(end))
        if min(size_of(rect)) < 1e-6:
            raise ValueError("drag from one corner to the opposite one")
        return self.purpose.made(rectangle(rect, snap.table, {}))


class CircleTool(ZoneTool, DragTool):
    name, key = "Circle or ring", "c"

    def advice(self) -> tuple[str, str]:
        return "Drag out from its centre", "Then type the exact radius, and that of a hole for a ring."

    def made(self, start: Point, end: Point, snap: Snap) -> Made:
        at = snap.point(start)
        radius = snap.length(math.dist(at, end) if self.has_moved else min(snap.table.size) / 8)
        return self.purpose.made({"shape": "circle", "at": at, "radius": max(radius, snap.step)})


class QuarterTool(ZoneTool, DragTool):
    name, key, is_for_deploying = "L in a quarter", "l", True

    def advice(self) -> tuple[str, str]:
        return (
            "Click the L’s inner corner",
            "The zone is the part of that table quarter which is near the edges.",
        )

    def made(self, start: Point, end: Point, snap: Snap) -> Made:
        return self.purpose.made(quarter(nearest_corner(end, snap.table), end, snap))


class AroundTool(ZoneTool, DragTool):
    name, key = "Around a thing", "a"

    def advice(self) -> tuple[str, str]:
        return "Click a marker, piece or vehicle", "The zone is all that is near it, or near any of its kind."

    def made(self, start: Point, end: Point, snap: Snap) -> Made:
        if not (thing := self.thing_at(start, "markers", "terrain", "vehicles")):
            raise ValueError("click a marker, a piece or a vehicle")
        within = snap.length(math.dist(start, end) if self.has_moved else 3)
        return self.purpose.made({"shape": "around", "of": thing.called, "within": max(within, snap.step)})


class PolygonTool(ZoneTool, OutlineTool):
    name, key = "Polygon", "p"

    def __init__(self, editing: MapEditing, put_down: Run) -> None:
        super().__init__(editing, put_down)
        self.points = []

    @property
    def board(self) -> BoardView:
        return self.editing.board

    @property
    def modifiers(self) -> str:
        return "Enter: finish · Backspace: take a corner back · Shift: no snapping"

    def _snapped(self, at: Point, pointer: Pointer) -> Point:
        return self.editing.snap(pointer).point(at)

    def _finish(self, or_start_again: bool = False) -> None:
        try:
            self.editing.make(partial(self.purpose.made, {"shape": "outline", "outline": tuple(self.points)}))
        except Refusal:
            if or_start_again:
                self.cancel()
            raise
        self.finished()

    def shapes(self) -> Iterator[Shape]:
        yield from OutlineTool.shapes(self)
        yield from self.pointer_shapes()
