"""The Move tool: selecting, dragging and turning, and opening doors."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import shapely

from battlemap.app.tools.add_models import ModelAdder
from battlemap.app.tools.drags import ROUTE_DUE, BoxDrag, Drag, GroupDrag, RouteDrag, TurnDrag
from battlemap.app.tools.pen import change_note
from battlemap.app.tools.picking import thing_at, token_at
from battlemap.app.tools.pivot import PivotDrag, grip_shapes, pivot_grips
from battlemap.app.tools.table_tool import TableTool
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui.controls import Action, Pointer
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import INK, WHITE
from battlemap.draw.core.shapes import Box, Disc, Pen, Shape, box_at
from battlemap.draw.core.text_layout import pill
from battlemap.draw.table.game_marks import name_tag, token_boxes
from battlemap.geometry.plane import Point, polar, shifted
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model, Movable, Note, Template, Thing
from battlemap.model.terrain import Door
from battlemap.rules.sandbox.terrain_changes import SwingDoor
from battlemap.rules.sandbox.trol import trols_in


def floor_keys(climb: Callable[[int], object]) -> list[Action]:
    return [
        Action("Up a floor", "pageup ]", partial(climb, 1)),
        Action("Down a floor", "pagedown [", partial(climb, -1)),
    ]


def turn_keys(turn: Callable[[float], object], degrees: float) -> list[Action]:
    return [
        Action("Turn left", "q", partial(turn, degrees)),
        Action("Turn right", "e", partial(turn, -degrees)),
    ]


class MoveTool(TableTool):
    name, key = "Move", "v"

    def __init__(self, view: TableView, adder: ModelAdder) -> None:
        super().__init__(view)
        self.adder = adder
        self.drag: Drag | None = None
        self._pressed: tuple[Point, Thing | None] | None = None
        self._preview: Memo[State] = Memo()

    @property
    def modifiers(self) -> str:
        if self.drag:
            return self.drag.modifiers
        if self.view.selection.things:
            return "Arrows: nudge · Q, E: turn · Shift-click: add · Delete: remove"
        return "Scroll: zoom · Space+drag: pan · F: fit · F1: all keys"

    @property
    def is_busy(self) -> bool:
        return self._pressed is not None

    def advice(self) -> tuple[str, str]:
        if self.drag:
            return self.drag.advice()
        if not self.state.models:
            return "Bring on some models", "Paste an army list with Ctrl+V, or add a force or a model."
        if self.view.selection.things and not self.view.selection.movable:
            return "Delete removes it", "A ring or a tape stays with whatever it is tied to."
        if len(self.view.selection.models) > 1 and pivot_grips(self.view):
            return "Drag to move", "Drag a white handle to pivot about the other front corner."
        if self.view.selection.things:
            return "Drag to move", "Turn by the white handle, or with Q and E. The arrow keys nudge."
        return "Drag a model", "Or drag a box round several, to move them as a group."

    def panel(self, column: Column) -> None:
        if not self.state.models:
            column.buttons(
                {
                    "Add a force…": self.adder.force_menu,
                    "Add a model…": self.adder.ask_for_model,
                }
            )

    def actions(self) -> list[Action]:
        if not self.drag:
            return []
        return [Action("Add a waypoint", "space", self.drag.add_waypoint), *floor_keys(self.drag.climb)]

    def _handle(self) -> tuple[Model | Template, Point] | None:
        """The one selected thing that can turn, and the grip to turn it by."""
        match self.view.selection.things:
            case [Model() as model] if self.state.scene.board.is_measured:
                return model, polar(model.at, model.facing, model.base.length / 2 + self.size * 1.1)
            case [Template(shape="flame") as flame]:
                return flame, polar(flame.at, flame.facing, flame.size + self.size)
        return None

    def grips(self) -> list[Box]:
        """The room that labels must leave for the handle."""
        handle = None if self.drag or self.view.tool is not self else self._handle()
        return [box_at(handle[1], self.size * 0.9, self.size * 0.9)] if handle else []

    def _door_at(self, at: Point) -> tuple[Door, Point] | None:
        near = (
            (door, place)
            for _, door, place in self.state.scene.doors()
            if math.dist(place, at) < min(door.width / 2, 0.8)
        )
        return next(near, None)

    def press(self, at: Point, pointer: Pointer) -> None:
        thing, handle = thing_at(self.view, at), self._handle()
        self._pressed = at, thing
        grips = [way for way, grip in pivot_grips(self.view).items() if math.dist(grip, at) < self.size * 0.6]
        if handle and math.dist(handle[1], at) < self.size * 0.6:
            self.drag = TurnDrag(self.view, at, handle[0])
        elif grips and not (isinstance(thing, Model) and thing.figure.outline.covers(shapely.Point(at))):
            self.drag = PivotDrag(self.view, at, grips[0])
        elif thing and pointer.shift:
            self.view.selection.toggle(thing)
        elif thing and thing not in self.view.selection.things:
            self.view.selection.set(thing)

    def move(self, at: Point, pointer: Pointer) -> None:
        if self._pressed and not self.drag and math.dist(self._pressed[0], at) > self.size * 0.25:
            self.drag = self.begin_drag(*self._pressed)
        if self.drag:
            self.drag.move(at, pointer)

    def begin_drag(self, start: Point, held: Thing | None) -> Drag:
        if not isinstance(held, Movable):
            return BoxDrag(self.view, start)
        self.view.selection.set(held, add=True)
        match self.view.selection.movable:
            case [Model() as model] if model not in trols_in(self.state):
                return RouteDrag(self.view, start, model)
            case things:
                return GroupDrag(self.view, start, things, held)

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
            self.view.do(SwingDoor(door[1]))
        elif isinstance(thing, Model) and pointer.clicks == 2:
            self.adder.edit(thing)
        elif isinstance(thing, Note) and pointer.clicks == 2:
            change_note(self.view, thing)
        else:
            self.view.selection.set(*filter(None, [thing]))

    def cancel(self) -> None:
        self.view.window.forget(ROUTE_DUE)
        self.view.window.chores.unhurried.pop(ROUTE_DUE, None)
        if self.drag:
            self.drag.let_go()
        self.drag = self._pressed = None

    def preview(self, state: State) -> State:
        if not (self.drag and self.drag.things):
            return state
        moved = {thing.id: thing for thing in self.drag.things}
        return self._preview.get((moved, state), lambda: replace(state, things={**state.things, **moved}))

    def shapes(self) -> Iterator[Shape]:
        size, at = self.size, self.view.pointing_at
        if self.drag:
            yield from self.drag.shapes(size)
            return
        yield from grip_shapes(self.view)
        if handle := self._handle():
            yield Disc(handle[1], size * 0.36, WHITE, Pen(INK, size * 0.1))
        token = token_at(self.view, at)
        if isinstance(token, Model | Marker) and token not in self.view.selection.things:
            words = token.name if isinstance(token, Model) else token.title
            taken = [*token_boxes(self.state, size), *self.view.label_boxes(), *self.grips()]
            yield from name_tag(token, words, size, self.view.board.camera.view, taken)
        elif at and not token and (door := self._door_at(at)):
            words = f"Click to {'shut' if door[0].open else 'open'} the door"
            yield from pill(shifted(door[1], (0, size * 1.8)), words, size * 0.9, INK, WHITE)
