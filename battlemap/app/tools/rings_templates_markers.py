"""The tools that put something down with a click: range rings, templates and markers."""

import math
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Literal

from battlemap.app.table.inspector import caught, list_under, list_within
from battlemap.app.tools.option_widgets import length_choice
from battlemap.app.tools.table_tool import TableTool
from battlemap.app.ui.controls import Pointer
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.shapes import Shape
from battlemap.draw.table.things import thing_shapes
from battlemap.geometry.plane import Point, bearing, polar
from battlemap.geometry.ranges import nearest_points
from battlemap.model.game.things import Marker, Model, Ring, Template
from battlemap.model.lengths import spell_length
from battlemap.rules.sandbox.add_and_remove import Put, Remove
from battlemap.rules.table.templates import under

if TYPE_CHECKING:
    from battlemap.app.table.screen import TableScreen


class RingTool(TableTool):
    name, key = "Range rings", "r"
    radius = 12.0

    def advice(self) -> tuple[str, str]:
        return (
            "Click a model or a point",
            "A ring is measured from the base’s edge, and follows it. Click again to take it off.",
        )

    def _ring(self, at: Point | None) -> Ring | None:
        token = self.token_at(at) if at else None
        return Ring(id="ring", around=token.id if token else at, radius=self.radius) if at else None

    def panel(self, column: Column) -> None:
        length_choice(
            column,
            self.screen,
            "Range",
            (2, 4, 6, 8, 12, 18, 24),
            self.radius,
            partial(setattr, self, "radius"),
        )
        if ring := self._ring(self.pointing_at):
            list_within(column, self.screen, self.state, ring)

    def press(self, at: Point, pointer: Pointer) -> None:
        if ring := self._ring(self.pointing_at):
            same = [thing for thing in self.state.things.values() if thing == ring.but(id=thing.id)]
            self.screen.do(
                Remove(same) if same else Put(ring, f"A {spell_length(ring.radius)} ring is put down")
            )

    def shapes(self) -> Iterable[Shape]:
        ring = self._ring(self.pointing_at)
        return thing_shapes(self.state, ring, self.size, self.screen.units) if ring else ()


class TemplateTool(TableTool):
    name, key = "Template", "t"

    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        self.shape: Literal["blast", "flame"] = "blast"
        self.sizes = {"blast": 3.0, "flame": 8.0}
        self.facing = 90.0
        self._start: Point | None = None
        self._aimed: Template | None = None

    @property
    def is_busy(self) -> bool:
        return self._start is not None

    def advice(self) -> tuple[str, str]:
        if self.shape == "blast":
            return "Click to put the blast down", "Whoever it touches is listed below."
        return (
            "Drag to aim the flame",
            "Start on the model that fires it, and its point stays on that base’s edge.",
        )

    @property
    def _template(self) -> Template | None:
        at = self.pointing_at
        if self._aimed or not at:
            return self._aimed
        return Template(
            id="template", shape=self.shape, size=self.sizes[self.shape], at=at, facing=self.facing
        )

    def panel(self, column: Column) -> None:
        column.choice(
            "Shape", {"blast": "Blast", "flame": "Flame"}, self.shape, partial(setattr, self, "shape")
        )
        label, usual = ("Across", (2, 3, 5, 7)) if self.shape == "blast" else ("Length", (5, 8, 10))
        length_choice(
            column,
            self.screen,
            label,
            usual,
            self.sizes[self.shape],
            partial(self.sizes.__setitem__, self.shape),
            most=48,
        )
        if template := self._template:
            list_under(column, self.state, template)

    def press(self, at: Point, pointer: Pointer) -> None:
        self._start = self.pointing_at
        self._aimed = self._template

    def move(self, at: Point, pointer: Pointer) -> None:
        if not (self._start and self._aimed):
            return
        if self.shape == "blast":
            self._aimed = self._aimed.but(at=self.state.scene.table.nearest(at))
        elif math.dist(self._start, at) > self.size:
            firer, tip = self.token_at(self._start), self._start
            self.facing = bearing(firer.at if firer else tip, at)
            if isinstance(
                firer, Model
            ):  # Just clear of the base, so that the firer is not under its own flame.
                edge, _ = nearest_points(firer.figure, self.state.anchor(polar(firer.at, self.facing, 100)))
                tip = polar(edge, self.facing, 0.01)
            self._aimed = self._aimed.but(at=tip, facing=self.facing)

    def release(self, at: Point, pointer: Pointer) -> None:
        template = self._aimed
        self.cancel()
        if template:
            names = [model.title for model, _ in under(self.state, template)]
            covered = ", ".join(names) if len(names) <= 12 else f"{len(names)} models"
            self.screen.do(Put(template, detail=f"over {covered or 'nobody'}"))

    def cancel(self) -> None:
        self._start = self._aimed = None

    def shapes(self) -> Iterable[Shape]:
        template = self._template
        if not template:
            return ()
        return [
            *thing_shapes(self.state, template, self.size, self.screen.units),
            *caught(self.state, template, self.size),
        ]


class MarkerTool(TableTool):
    name, key = "Marker", "k"

    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        self.kind = "objective"
        self.label = TextField("Letters on it", hint="Numbered if left empty")

    def advice(self) -> tuple[str, str]:
        return "Click to put a marker down", "Afterwards the Move tool can drag it or remove it."

    def panel(self, column: Column) -> None:
        kinds = {kind: kind.capitalize() for kind in ("objective", "loot", "flag", "counter", "civilian")}
        column.choice("Kind", kinds, self.kind, partial(setattr, self, "kind"))
        column.fields(self.label)

    def _marker(self, at: Point) -> Marker:
        count = sum(
            isinstance(thing, Marker) and thing.kind == self.kind for thing in self.state.things.values()
        )
        return Marker(
            id="marker", kind=self.kind, label=self.label.text.strip()[:12] or str(count + 1), at=at
        )

    def press(self, at: Point, pointer: Pointer) -> None:
        if self.pointing_at:
            self.screen.do(Put(self._marker(at)))

    def shapes(self) -> Iterable[Shape]:
        at = self.pointing_at
        return thing_shapes(self.state, self._marker(at), self.size, self.screen.units) if at else ()
