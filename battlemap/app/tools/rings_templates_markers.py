"""The tools that put something down with a click: range rings, templates and markers."""

import math
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Literal

from battlemap.app.tools.option_widgets import length_choice, setter
from battlemap.app.tools.picking import spot_on_table, token_at
from battlemap.app.tools.table_tool import TableTool
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui.controls import Pointer
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.shapes import Pen, Shape, base_shape
from battlemap.draw.table.things import FIRE, thing_shapes
from battlemap.geometry.plane import Point, bearing, polar
from battlemap.geometry.ranges import nearest_points
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model, Ring, Template
from battlemap.model.lengths import spell_length
from battlemap.rules.sandbox.add_and_remove import Put, Remove
from battlemap.rules.table.templates import under, within

MOST_LISTED = 40


def list_under(column: Column, state: State, template: Template) -> None:
    found = under(state, template)
    column.heading("Under the template", str(len(found) or "nobody"))
    for model, is_covered in found[:MOST_LISTED]:
        column.pair(model.title, "wholly" if is_covered else "partly")


def list_within(column: Column, view: TableView, state: State, ring: Ring) -> None:
    found = within(state, ring)
    column.heading(f"Within {view.spell(ring.radius)}", str(len(found) or "nobody"))
    for model, inches in found[:MOST_LISTED]:
        column.pair(model.title, view.spell(inches, 2))


def caught(state: State, template: Template, size: float) -> Iterator[Shape]:
    """A ring round each model under the template."""
    for model, _ in under(state, template):
        yield base_shape(model.figure, None, Pen(FIRE, size * 0.2), grow=size * 0.22)


class RingTool(TableTool):
    name, key = "Range rings", "r"
    radius = 12.0

    def advice(self) -> tuple[str, str]:
        return (
            "Click a model or a point",
            "A ring is measured from the base’s edge, and follows it. Click again to take it off.",
        )

    @property
    def _ring(self) -> Ring | None:
        at = spot_on_table(self.view)
        token = token_at(self.view, at)
        return Ring(id="ring", around=token.id if token else at, radius=self.radius) if at else None

    def panel(self, column: Column) -> None:
        length_choice(
            column, self.view, "Range", (2, 4, 6, 8, 12, 18, 24), self.radius, setter(self, "radius")
        )
        if ring := self._ring:
            list_within(column, self.view, self.state, ring)

    def press(self, at: Point, pointer: Pointer) -> None:
        if ring := self._ring:
            same = [thing for thing in self.state.things.values() if thing == ring.but(id=thing.id)]
            self.view.do(
                Remove(same) if same else Put(ring, f"A {spell_length(ring.radius)} ring is put down")
            )

    def shapes(self) -> Iterable[Shape]:
        ring = self._ring
        return thing_shapes(self.state, ring, self.size, self.view.units) if ring else ()


class TemplateTool(TableTool):
    name, key = "Template", "t"

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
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
        at = spot_on_table(self.view)
        if self._aimed or not at:
            return self._aimed
        return Template(
            id="template", shape=self.shape, size=self.sizes[self.shape], at=at, facing=self.facing
        )

    def panel(self, column: Column) -> None:
        column.choice("Shape", {"blast": "Blast", "flame": "Flame"}, self.shape, setter(self, "shape"))
        label, usual = ("Across", (2, 3, 5, 7)) if self.shape == "blast" else ("Length", (5, 8, 10))
        resize = partial(self.sizes.__setitem__, self.shape)
        length_choice(column, self.view, label, usual, self.sizes[self.shape], resize, most=48)
        if template := self._template:
            list_under(column, self.state, template)

    def press(self, at: Point, pointer: Pointer) -> None:
        self._start = spot_on_table(self.view)
        self._aimed = self._template

    def move(self, at: Point, pointer: Pointer) -> None:
        if not (self._start and self._aimed):
            return
        if self.shape == "blast":
            self._aimed = self._aimed.but(at=self.state.scene.table.nearest(at))
        elif math.dist(self._start, at) > self.size:
            firer, tip = token_at(self.view, self._start), self._start
            self.facing = bearing(firer.at if firer else tip, at)
            if isinstance(firer, Model):
                # Just clear of the base, so that the firer is not under its own flame.
                edge, _ = nearest_points(firer.figure, self.state.anchor(polar(firer.at, self.facing, 100)))
                tip = polar(edge, self.facing, 0.01)
            self._aimed = self._aimed.but(at=tip, facing=self.facing)

    def release(self, at: Point, pointer: Pointer) -> None:
        template = self._aimed
        self.cancel()
        if template:
            names = [model.title for model, _ in under(self.state, template)]
            covered = ", ".join(names) if len(names) <= 12 else f"{len(names)} models"
            self.view.do(Put(template, detail=f"over {covered or 'nobody'}"))

    def cancel(self) -> None:
        self._start = self._aimed = None

    def shapes(self) -> Iterable[Shape]:
        if template := self._template:
            yield from thing_shapes(self.state, template, self.size, self.view.units)
            yield from caught(self.state, template, self.size)


class MarkerTool(TableTool):
    name, key = "Marker", "k"

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self.kind = "objective"
        self.label = TextField("Letters on it", hint="Numbered if left empty")

    def advice(self) -> tuple[str, str]:
        return "Click to put a marker down", "Afterwards the Move tool can drag it or remove it."

    def panel(self, column: Column) -> None:
        kinds = {kind: kind.capitalize() for kind in ("objective", "loot", "flag", "counter", "civilian")}
        column.choice("Kind", kinds, self.kind, setter(self, "kind"))
        column.fields(self.label)

    def _marker(self, at: Point) -> Marker:
        count = sum(
            isinstance(thing, Marker) and thing.kind == self.kind for thing in self.state.things.values()
        )
        return Marker(
            id="marker", kind=self.kind, label=self.label.text.strip()[:12] or str(count + 1), at=at
        )

    def press(self, at: Point, pointer: Pointer) -> None:
        if spot_on_table(self.view):
            self.view.do(Put(self._marker(at)))

    def shapes(self) -> Iterable[Shape]:
        at = spot_on_table(self.view)
        return thing_shapes(self.state, self._marker(at), self.size, self.view.units) if at else ()
