"""The tape: from base edge to base edge, or to any point or piece of terrain."""

import math
from collections.abc import Callable, Iterator

from battlemap.app.tools.picking import token_at
from battlemap.app.tools.table_tool import TableTool
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui.controls import Action, Pointer
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.shapes import Shape
from battlemap.draw.table.things import tape_shapes
from battlemap.geometry.plane import Point
from battlemap.geometry.ranges import nearest_points
from battlemap.model.game.state import State
from battlemap.model.game.things import Model, Tape
from battlemap.model.lengths import Units
from battlemap.rules.sandbox.add_and_remove import Put


class TapeTool(TableTool):
    name, key = "Tape", "m"
    modifiers = "Shift: to the edge of terrain · Ctrl: ignore bases · Enter: leave it on the table"

    def __init__(self, view: TableView, explain_sight: Callable[[State, Model, Model], str]) -> None:
        super().__init__(view)
        self._explain_sight = explain_sight
        self._tape: Tape | None = None
        self._start: Point | None = None

    @property
    def is_busy(self) -> bool:
        return self._start is not None

    @property
    def tape(self) -> Tape | None:
        """The latest measurement, while both of its ends are still on the table."""
        ends = (self._tape.start, self._tape.end) if self._tape else ()
        return self._tape if all(end in self.state.things for end in ends if isinstance(end, str)) else None

    def _reading(self, tape: Tape, units: Units) -> str:
        return self.state.scene.board.spell_gap(
            self.state.anchor(tape.start), self.state.anchor(tape.end), units
        )

    def _between(self, tape: Tape) -> str:
        start, end = (
            self.state.things[end].title if isinstance(end, str) else "a point"
            for end in (tape.start, tape.end)
        )
        return f"From {start} to {end}"

    def advice(self) -> tuple[str, str]:
        if not self.tape:
            return "Drag to measure", "An end on a base measures from its nearest edge."
        words = f"{self._between(self.tape)}."
        viewer, target = (
            self.state.things.get(e) if isinstance(e, str) else None for e in (self.tape.start, self.tape.end)
        )
        if isinstance(viewer, Model) and isinstance(target, Model) and self.state.scene.board.is_measured:
            words += f" {self._explain_sight(self.state, viewer, target)}"
        return self._reading(self.tape, self.view.units).capitalize(), words

    def panel(self, column: Column) -> None:
        column.buttons({"Leave it on the table": self.keep if self.tape else None})

    def actions(self) -> list[Action]:
        return [] if self.is_busy else [Action("Leave the tape on the table", "return", self.keep)]

    def keep(self) -> None:
        if tape := self.tape:
            inches = self._reading(tape, "in")
            self.view.do(Put(tape, f"Measured: {inches}", self._between(tape)))
            self._tape = None

    def _end(self, at: Point, pointer: Pointer) -> str | Point:
        token = None if pointer.ctrl else token_at(self.view, at)
        return token.id if token else self.state.scene.table.nearest(at)

    def press(self, at: Point, pointer: Pointer) -> None:
        self._start, self._tape = at, None

    def move(self, at: Point, pointer: Pointer) -> None:
        if self._start is None or math.dist(self._start, at) < self.size * 0.25:
            return
        start, end = self._end(self._start, pointer), self._end(at, pointer)
        if end == start:
            end = self.state.scene.table.nearest(at)
        if pointer.shift:
            field = self.state.scene.field
            first, last = (None if isinstance(e, str) else field.piece_at(e) for e in (start, end))
            if first != last:
                ends = [
                    self.state.anchor(e) if i is None else field.regions[i]
                    for e, i in ((start, first), (end, last))
                ]
                near, far = nearest_points(*ends)
                start, end = start if first is None else near, end if last is None else far
        self._tape = Tape(id="tape", start=start, end=end)

    def release(self, at: Point, pointer: Pointer) -> None:
        self.move(at, pointer)
        self._start = None

    def cancel(self) -> None:
        self._start = self._tape = None

    def shapes(self) -> Iterator[Shape]:
        if tape := self.tape:
            ends = nearest_points(self.state.anchor(tape.start), self.state.anchor(tape.end))
            yield from tape_shapes(*ends, self._reading(tape, self.view.units), self.size)
