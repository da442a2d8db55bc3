"""The tool that writes notes on the table, and draws arrows and lines."""

import math
from collections.abc import Iterable
from functools import partial
from typing import Literal

import shapely

from battlemap.app.dialogs.note import NoteDialog
from battlemap.app.tools.option_widgets import setter
from battlemap.app.tools.picking import jotting_at, spot_on_table
from battlemap.app.tools.table_tool import TableTool
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui.controls import Pointer
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.shapes import Shape
from battlemap.draw.table.jottings import INKS, sketch_shapes
from battlemap.geometry.plane import Point, length_of, offset
from battlemap.model.game.things import Ink, Note, Sketch
from battlemap.model.lengths import MOST_VERTICES
from battlemap.rules.sandbox.add_and_remove import Put, Remove, Reword

Stroke = Literal["arrow", "line", "rubber"]
STROKES: dict[Stroke, str] = {"arrow": "Arrow", "line": "Freehand", "rubber": "Rub out"}


def write_note(view: TableView, at: Point) -> None:
    def put(text: str) -> None:
        view.do(Put(Note(id="note", at=at, text=text), "A note is written", text[:200]))

    view.window.show(NoteDialog(view.window, put))


def change_note(view: TableView, note: Note) -> None:
    view.window.show(NoteDialog(view.window, lambda text: view.do(Reword(note, text)), note.text))


class PenTool(TableTool):
    name, key = "Notes and arrows", "p"
    modifiers = "Shift+drag: the other kind of line · Esc: put the tool down"

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self.stroke: Stroke = "arrow"
        self.ink: Ink = "red"
        self._path: list[Point] = []
        self._is_arrow = True

    @property
    def is_busy(self) -> bool:
        return bool(self._path)

    def advice(self) -> tuple[str, str]:
        if self.stroke == "rubber":
            return "Click a note or a line", "It is rubbed out."
        return "Drag to draw, click to write", "Afterwards the Move tool can drag it or remove it."

    def panel(self, column: Column) -> None:
        column.chips(STROKES, self.stroke.__eq__, setter(self, "stroke"))
        column.choice("Ink", {ink: ink.capitalize() for ink in INKS}, self.ink, setter(self, "ink"))
        if sketches := [thing for thing in self.state.things.values() if isinstance(thing, Sketch)]:
            column.buttons({"Rub out every line": partial(self.view.do, Remove(sketches))})

    def press(self, at: Point, pointer: Pointer) -> None:
        if self.stroke == "rubber":
            if found := jotting_at(self.view, at):
                self.view.do(Remove([found]))
        elif spot_on_table(self.view):
            self._path, self._is_arrow = [at], (self.stroke == "arrow") != pointer.shift

    def move(self, at: Point, pointer: Pointer) -> None:
        at = self.state.scene.table.nearest(at)
        if self._path and self._is_arrow:
            self._path[1:] = [at]
        elif 0 < len(self._path) <= MOST_VERTICES and math.dist(self._path[-1], at) > self.size * 0.15:
            self._path.append(at)

    @property
    def _sketch(self) -> Sketch | None:
        """None for what is only a click."""
        if length_of(self._path) < self.size * 0.5:
            return None
        start = self._path[0]
        line = shapely.LineString([offset(start, at) for at in self._path]).simplify(self.size * 0.04)
        points = tuple((round(x, 3), round(y, 3)) for x, y in line.coords[1:])
        return Sketch(id="sketch", at=start, points=points, ink=self.ink, is_arrow=self._is_arrow)

    def release(self, at: Point, pointer: Pointer) -> None:
        self.move(at, pointer)
        path, sketch = self._path, self._sketch
        self.cancel()
        if sketch:
            self.view.do(Put(sketch, "An arrow is drawn" if sketch.is_arrow else "A line is drawn"))
        elif path and isinstance(note := jotting_at(self.view, path[0]), Note):
            change_note(self.view, note)
        elif path:
            write_note(self.view, path[0])

    def cancel(self) -> None:
        self._path = []

    def shapes(self) -> Iterable[Shape]:
        return sketch_shapes(sketch, self.size) if (sketch := self._sketch) else ()
