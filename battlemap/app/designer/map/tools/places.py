"""The tools that put down markers, ways on and off the table, and scatter points."""

from functools import partial
from typing import ClassVar

from battlemap.app.designer.map.editing import Made
from battlemap.app.designer.map.edits import added, free_id, marker_added
from battlemap.app.designer.map.handles import nearest_edge
from battlemap.app.designer.map.numbers import axis_of
from battlemap.app.designer.map.rectangles import stretch
from battlemap.app.designer.map.snapping import Snap
from battlemap.app.designer.map.tools.tool import DragTool, after
from battlemap.app.dialogs.drop_down import worded
from battlemap.app.ui.widgets import Column
from battlemap.geometry.plane import Point, between

USUAL_MARKERS = ("objective", "loot", "flag", "console", "civilian")
MOVING = ("loot", "civilian")


class MarkerTool(DragTool):
    name, key = "Marker", "m"
    picked = ""

    def advice(self) -> tuple[str, str]:
        return "Click each place", "Esc puts the tool down."

    @property
    def kind(self) -> str:
        thing, markers = self.editing.thing, self.editing.shown.on_show("markers")
        if thing and thing.key.heading == "markers":
            return thing.kind
        return self.picked or (markers[0].kind if markers else USUAL_MARKERS[0])

    def _pick(self, kind: str) -> None:
        self.editing.select(None)
        self.picked = kind

    @property
    def _kinds(self) -> dict[str, str]:
        return worded(*USUAL_MARKERS, *(marker.kind for marker in self.editing.shown.scenario.markers))

    def step(self) -> None:
        self._pick(after(self._kinds, self.kind))

    def panel(self, column: Column) -> None:
        column.chips(self._kinds, self.kind.__eq__, self._pick)

    def made(self, start: Point, end: Point, snap: Snap) -> Made:
        shown, kind, numbers = self.editing.shown, self.kind, {"at": snap.point(end)}
        alike = [thing for thing in shown.on_show("markers") if thing.kind == kind]
        if any(thing.numbers == numbers for thing in alike):
            raise ValueError("there is one there already")
        if alike:
            like = next((thing for thing in alike if thing.key == self.editing.selected), alike[0])
            return self.editing.twinned(marker_added(shown, like.key, numbers))
        words = {"kind": kind, "token": kind in MOVING or None}
        return self.editing.twinned(added(shown, "markers", words, numbers))

    def finished(self) -> None:
        """It stays in hand for the next."""


class _SidedTool(DragTool):
    side = ""
    word: ClassVar[str]

    def step(self) -> None:
        self.side = after(("", *self.editing.shown.sides), self.side)

    def panel(self, column: Column) -> None:
        sides = {"": "Any side"} | {str(side): side.title() for side in self.editing.shown.sides}
        column.choice("It is for", sides, self.side, partial(setattr, self, "side"))

    @property
    def words(self) -> dict[str, object]:
        side = self.side if self.side in self.editing.shown.sides else None
        return {"id": free_id(self.editing.shown, f"{side}-{self.word}" if side else self.word), "side": side}


class ExitTool(_SidedTool):
    name, key, word = "Exit", "x", "exit"

    def advice(self) -> tuple[str, str]:
        return "Drag along an edge", "Or click near one, for all of it."

    def made(self, start: Point, end: Point, snap: Snap) -> Made:
        table = snap.table
        edge = nearest_edge(table.nearest(between(start, end)), table)
        low, high = sorted(snap.point(at)[axis_of(edge)] for at in (start, end))
        numbers = stretch(edge, low, high, table, {}) if self.has_moved and low < high else {"edge": edge}
        made = added(self.editing.shown, "edges", self.words | {"kind": self.word}, numbers)
        return self.editing.twinned(made)


class EntryTool(ExitTool):
    name, key, word = "Entry", "n", "entry"


class ScatterTool(_SidedTool):
    name, key, word = "Scatter point", "s", "scatter"

    def advice(self) -> tuple[str, str]:
        return "Click its place", "Take its dice away, and it is a point of entry."

    def made(self, start: Point, end: Point, snap: Snap) -> Made:
        made = added(self.editing.shown, "spots", self.words | {"scatter": "2d6"}, {"at": snap.point(end)})
        return self.editing.twinned(made)
