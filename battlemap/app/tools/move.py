"""The Move tool: selecting, dragging and turning, and opening doors."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from battlemap.app.tools.drags import ROUTE_DUE, BoxDrag, Drag, GroupDrag, RouteDrag, TurnDrag
from battlemap.app.tools.table_tool import TableTool
from battlemap.app.ui.controls import Action, Pointer
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import INK, WHITE
from battlemap.draw.core.shapes import Disc, Pen, Shape
from battlemap.draw.core.text_layout import pill
from battlemap.geometry.plane import Point, polar, shifted
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model, Movable, Template, Thing
from battlemap.model.terrain import Door
from battlemap.rules.sandbox.terrain_changes import SwingDoor
from battlemap.rules.sandbox.trol import trols_in

if TYPE_CHECKING:
    from battlemap.app.table.screen import TableScreen


class MoveTool(TableTool):
    name, key = "Move", "v"

    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        self.drag: Drag | None = None
        self._pressed: tuple[Point, Thing | None] | None = None

    @property
    def modifiers(self) -> str:
        if self.drag:
            return self.drag.modifiers
        if self.screen.selected:
            return "Arrows: nudge · Q, E: turn · Shift-click: add · Delete: remove"
        return "Scroll: zoom · Space+drag: pan · F: fit · F1: all keys"

    @property
    def is_busy(self) -> bool:
        return self._pressed is not None

    def advice(self) -> tuple[str, str]:
        if self.drag:
            return self.drag.advice()
        if not self.state.models:
            return "Bring on some models", "Add a sample force, or any model of your own."
        if self.screen.selected and not self.screen.movable:
            return "Delete removes it", "A ring or a tape stays with whatever it is tied to."
        if self.screen.selected:
            return "Drag to move", "Turn by the white handle, or with Q and E. The arrow keys nudge."
        return "Drag a model", "Or drag a box round several, to move them as a group."

    def panel(self, column: Column) -> None:
        if not self.state.models:
            column.buttons(
                {
                    "Add a force…": self.screen.adder.force_menu,
                    "Add a model…": self.screen.adder.ask_for_model,
                }
            )

    def actions(self) -> list[Action]:
        if not self.drag:
            return []
        return [
            Action("Add a waypoint", "space", self.drag.add_waypoint),
            Action("Up a floor", "pageup ]", partial(self.drag.climb, 1)),
            Action("Down a floor", "pagedown [", partial(self.drag.climb, -1)),
        ]

    def _handle(self) -> tuple[Model | Template, Point] | None:
        """The one selected thing that can turn, and the grip to turn it by."""
        match self.screen.selected:
            case [Model() as model] if not self.state.scene.hexes:
                return model, polar(model.at, model.facing, model.base.length / 2 + self.size * 1.1)
            case [Template(shape="flame") as flame]:
                return flame, polar(flame.at, flame.facing, flame.size + self.size)
        return None

    def _door_at(self, at: Point) -> tuple[Door, Point] | None:
        near = (
            (door, place)
            for _, door, place in self.state.scene.doors()
            if math.dist(place, at) < min(door.width / 2, 0.8)
        )
        return next(near, None)

    def press(self, at: Point, pointer: Pointer) -> None:
        thing, handle = self.thing_at(at), self._handle()
        self._pressed = at, thing
        if handle and math.dist(handle[1], at) < self.size * 0.6:
            self.drag = TurnDrag(self.screen, at, handle[0])
        elif thing and pointer.shift:
            self.screen.toggle(thing)
        elif thing and thing not in self.screen.selected:
            self.screen.select(thing)

    def move(self, at: Point, pointer: Pointer) -> None:
        if self._pressed and not self.drag and math.dist(self._pressed[0], at) > self.size * 0.25:
            self.drag = self.begin_drag(*self._pressed)
        if self.drag:
            self.drag.move(at, pointer)

    def begin_drag(self, start: Point, held: Thing | None) -> Drag:
        if not isinstance(held, Movable):
            return BoxDrag(self.screen, start)
        self.screen.select(held, add=True)
        match self.screen.movable:
            case [Model() as model] if model not in trols_in(self.state):
                return RouteDrag(self.screen, start, model)
            case things:
                return GroupDrag(self.screen, start, things, held)

    def release(self, at: Point, pointer: Pointer) -> None:
        drag, pressed = self.drag, self._pressed
        self.cancel()
        if drag:
            drag.catch_up()
            drag.move(at, pointer)
            drag.drop(pointer)
        elif pressed and not pointer.shift:
            self._click(at, pressed[1], pointer)

    def _click(self, at: Point, thing: Thing | None, pointer: Pointer) -> None:
        if thing is None and (door := self._door_at(at)):
            self.screen.do(SwingDoor(door[1]))
        elif isinstance(thing, Model) and pointer.clicks == 2:
            self.screen.adder.edit(thing)
        else:
            self.screen.select(*filter(None, [thing]))

    def cancel(self) -> None:
        self.screen.window.forget(ROUTE_DUE)
        self.drag = self._pressed = None

    def preview(self, state: State) -> State:
        if not (self.drag and self.drag.things):
            return state
        return replace(state, things={**state.things, **{thing.id: thing for thing in self.drag.things}})

    def shapes(self) -> Iterator[Shape]:
        size, at = self.size, self.screen.pointing_at
        if self.drag:
            yield from self.drag.shapes(size)
            return
        if handle := self._handle():
            yield Disc(handle[1], size * 0.36, WHITE, Pen(INK, size * 0.1))
        token = self.token_at(at) if at else None
        if isinstance(token, Model | Marker) and token not in self.screen.selected:
            words = token.name if isinstance(token, Model) else token.title
            yield from pill(
                shifted(token.at, (0, token.figure.base.reach + size * 1.2)), words, size * 0.9, INK, WHITE
            )
        elif at and not token and (door := self._door_at(at)):
            words = f"Click to {'shut' if door[0].open else 'open'} the door"
            yield from pill(shifted(door[1], (0, size * 1.8)), words, size * 0.9, INK, WHITE)
