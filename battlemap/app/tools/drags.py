"""The gestures of the Move tool: walking one model, carrying several things, turning, and boxing a group."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from battlemap.app.board.board import changed_things
from battlemap.app.tools.picking import tokens_near
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Pointer
from battlemap.draw.core.base_labels import OVER_FIRST, LabelSpacer
from battlemap.draw.core.colours import INK, SIDE_COLOURS, WHITE, faded, mixed
from battlemap.draw.core.shapes import Colour, Disc, Line, Pen, Shape, base_shape, rectangle
from battlemap.draw.core.text_layout import pill, pill_size
from battlemap.geometry.bases import Figure
from battlemap.geometry.contact import snapped
from battlemap.geometry.easing import eased_clear
from battlemap.geometry.plane import CONTACT, EPSILON, Point, bearing, length_of, offset, shifted
from battlemap.geometry.ranges import bases_near, in_contact
from battlemap.geometry.steps import Steps
from battlemap.model.dice import compass
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model, Movable, Template
from battlemap.model.lengths import spell_length
from battlemap.rules.play.moving import Move
from battlemap.rules.sandbox.add_and_remove import name_all
from battlemap.rules.sandbox.arranging import Arrange
from battlemap.rules.table.free_space import HUGE, is_in_zone, settled, wheeled
from battlemap.rules.table.routes import extras_of, moves_of, routing_through

if TYPE_CHECKING:
    from battlemap.geometry.paths.dragged import DraggedMoves
    from battlemap.geometry.paths.moves import Route

SNAP = 0.25
"""A base dropped this near another slides into contact, unless the view is close enough to mean it."""
ROUTE_DUE = "route"


class Drag(ABC):
    modifiers = "Esc: cancel"

    def __init__(self, view: TableView, start: Point) -> None:
        self.view, self.start, self.at = view, start, start
        self.things: list[Movable] = []
        """Where the dragged things would be if they were let go now."""

    def move(self, at: Point, pointer: Pointer) -> None:
        self.at = at

    @abstractmethod
    def advice(self) -> tuple[str, str]: ...

    @abstractmethod
    def shapes(self, size: float) -> Iterator[Shape]: ...

    @abstractmethod
    def drop(self, pointer: Pointer) -> None: ...

    def add_waypoint(self) -> None: ...

    def climb(self, way: int) -> None: ...

    def catch_up(self) -> None:
        """Waits for whatever is still being worked out, because the drag is ending."""

    def let_go(self) -> None:
        """Stops any work that was begun ahead of need."""


def next_floor(state: State, figure: Figure, level: float, way: int) -> float | None:
    """The first level at the figure's place that is above that one, or with a `way` of -1 below it."""
    return next(
        (each for each in state.scene.field.levels.at(figure)[::way] if (each - level) * way > 0), None
    )


def drag_label(view: TableView, at: Point, words: str, colour: Colour) -> list[Shape]:
    """As near to `at` as hides no model and no other label."""
    plate = pill_size(words, view.board.size)
    things = {token.id: token for token in tokens_near(view.state, at, plate[0] + 3 * plate[1])}
    moved = changed_things(view.tool.preview(view.state), view.state)
    near = (
        each.figure for each in (things | moved).values() if each.type == "model" or each.type == "marker"
    )
    crowd = LabelSpacer(near, ((0, 0), *OVER_FIRST), view.label_boxes())
    return view.board.label(crowd.place(at, 0, plate)[0], words, colour)


def label_above(view: TableView, token: Model | Marker, words: str, colour: Colour) -> list[Shape]:
    above = shifted(token.at, (0, token.figure.base.reach + view.board.size * 1.5))
    return drag_label(view, above, words, colour)


def _trail(path: list[Point], stops: list[Point], colour: Colour, size: float) -> Iterator[Shape]:
    yield Line(tuple(path), Pen(colour, size * 0.2))
    yield from (Disc(stop, size * 0.3, WHITE, Pen(colour, size * 0.14)) for stop in stops)


class RouteDrag(Drag):
    """One model, along its shortest route."""

    modifiers = "Space: add a waypoint · Shift: no snapping · Ctrl: lift over everything · Esc: cancel"

    def __init__(self, view: TableView, start: Point, model: Model) -> None:
        super().__init__(view, start)
        self.model = self.end = model
        self.waypoints: list[Figure] = []
        self.route: Route | None = None
        self._moves: DraggedMoves | None = None
        self.is_lifted = self.is_waiting = self._is_ending = self._is_routed = False
        self.level, self._pointer = model.level, Pointer()
        """It keeps to whichever floor is nearest to this level."""
        self.others = [other.figure for other in view.state.models if other.id != model.id]

    def move(self, at: Point, pointer: Pointer) -> None:
        self.at, self._pointer, self._is_routed = at, pointer, False
        self.put(at, pointer)
        self._keep_up()

    def _keep_up(self) -> None:
        """The base never waits for its route, which is exact at rest and at the drop."""
        window = self.view.window
        window.forget(ROUTE_DUE)
        if self._is_ending or self.is_lifted or not self.route:
            window.chores.do_now(ROUTE_DUE, partial(self.find_route, self._pointer))
            return
        is_done = window.chores.do(ROUTE_DUE, partial(self.find_route, self._pointer), needs_two=True)
        if not (is_done and self._is_routed):
            window.after(0, ROUTE_DUE, self._keep_up)

    def put(self, at: Point, pointer: Pointer) -> None:
        state = self.view.state
        place = state.scene.table.nearest(shifted(self.model.at, offset(self.start, at)))
        wanted = state.scene.field.standing(replace(self.model.figure, at=place, level=self.level))
        if not pointer.shift:
            wanted = self.snap(wanted, min(SNAP, self.view.board.size * 0.5))
        has_room = False
        if state.scene.board.is_measured and wanted.base.reach < HUGE:
            ground, near = (
                state.scene.field.open_ground,
                bases_near(wanted.at, 3 * wanted.reach + 2, self.others),
            )
            if not (has_room := ground.fits(wanted, near)):
                eased = eased_clear(ground, wanted, near)
                wanted, has_room = eased, eased is not wanted
        moved = self.model.model_copy(update={"at": wanted.at, "level": wanted.level})
        self.things = [moved] if has_room else settled(state, [moved])
        (end,) = self.things
        self.end = end if isinstance(end, Model) else self.model
        self.is_lifted = pointer.ctrl or not state.scene.board.is_measured

    def snap(self, figure: Figure, within: float) -> Figure:
        return snapped(figure, self.others, within)

    def find_route(self, pointer: Pointer) -> Steps[None]:
        """To where the base is when this begins."""
        state, stops, self._is_routed = self.view.state, [*self.waypoints, self.end.figure], True
        self.is_waiting = not (self.is_lifted or self.view.ways.are_ready(state, self.model))
        if self.is_lifted or self.is_waiting:
            self.route = None
            return
        self.route = yield from routing_through(state, self.model, stops, in_passing=not self._is_ending)
        if not self._is_ending:
            inches = self.route.cost if self.route else length_of(self._stops)
            moves = self._moves = moves_of(state, self.model, *self.waypoints[-1:])
            self.view.window.chores.unhurried[ROUTE_DUE] = moves.looking_ahead(inches)

    def add_waypoint(self) -> None:
        if math.dist(self.end.at, (self.waypoints or [self.model.figure])[-1].at) > EPSILON:
            self.waypoints.append(self.end.figure)
            self.level = self.end.level

    def climb(self, way: int) -> None:
        floor = next_floor(self.view.state, self.end.figure, self.end.level, way)
        self.level = self.level if floor is None else floor
        self.move(self.at, self._pointer)

    def let_go(self) -> None:
        if self._moves:
            self._moves.let_go()

    def catch_up(self) -> None:
        self._is_ending = True
        if self.is_waiting:
            self.view.ways.are_ready(self.view.state, self.model, hurry=True)

    @property
    def _stops(self) -> list[Point]:
        return [self.model.at, *(stop.at for stop in self.waypoints), self.end.at]

    @property
    def reading(self) -> str:
        spell, board = self.view.spell, self.view.state.scene.board
        if not board.is_measured:
            return board.spell_path(self._stops)
        if self.route:
            return f"{spell(self.route.cost)} of {spell(self.model.move)}"
        how = "lifted" if self.is_lifted else "· finding the way" if self.is_waiting else "· no way there"
        return f"{spell(length_of(self._stops))} {how}"

    @property
    def is_too_far(self) -> bool:
        return self.route is not None and self.route.cost > self.model.move + EPSILON

    def advice(self) -> tuple[str, str]:
        extras = extras_of(self.route) if self.route else ""
        notes = [f"{self.reading}, with {extras}." if extras else f"{self.reading}."]
        if touching := [
            other.name
            for other in bases_near(self.end.at, self.end.base.reach + CONTACT, self.others)
            if in_contact(self.end.figure, other)
        ]:
            notes.append(f"In contact with {', '.join(touching)}.")
        if len(self.view.state.scene.field.levels.at(self.end.figure)) > 1:
            notes.append("PgUp and PgDn choose the floor.")
        if self.view.is_deploying and (is_inside := is_in_zone(self.view.state.scene, self.end)) is not None:
            notes.append("Wholly in its zone." if is_inside else "Not wholly in its zone.")
        return f"{self.model.name} is moving", " ".join(notes)

    def shapes(self, size: float) -> Iterator[Shape]:
        colour = mixed(SIDE_COLOURS[self.model.side], INK, 0.2)
        if not (self.route or self.is_lifted or self.is_waiting):
            colour = theme.BAD
        elif self.is_too_far:
            colour = INK
        yield base_shape(self.model.figure, None, Pen(colour, size * 0.12, (size * 0.35, size * 0.25)))
        shown = next((thing for thing in self.things if isinstance(thing, Model)), self.end)
        yield from _trail(
            [*self.route.points, shown.at] if self.route else self._stops, self._stops[1:-1], colour, size
        )
        yield from label_above(self.view, shown, self.reading, colour)

    def drop(self, pointer: Pointer) -> None:
        if self.end == self.model and not self.waypoints:
            return
        if self.route:
            via = [(*stop.at, stop.level) for stop in self.waypoints]
            self.view.do(Move(self.model, self.end.at, via, self.end.level))
        else:
            far = self.view.state.scene.board.spell_path(self._stops)
            self.view.do(Arrange([self.end], f"lifted {far}", self._stops[1:-1]))


class GroupDrag(Drag):
    """A group, a marker or a template: in straight lines, keeping its formation."""

    modifiers = "Space: add a waypoint · Esc: cancel"

    def __init__(self, view: TableView, start: Point, things: list[Movable], held: Movable) -> None:
        super().__init__(view, start)
        self.originals, self.path = things, [held.at, held.at]

    def move(self, at: Point, pointer: Pointer) -> None:
        by, table = offset(self.start, at), self.view.state.scene.table
        for thing in self.originals:  # The whole formation stops when one of it meets an edge.
            by = offset(thing.at, table.nearest(shifted(thing.at, by)))
        self.things = [thing.model_copy(update={"at": shifted(thing.at, by)}) for thing in self.originals]
        self.path[-1] = shifted(self.path[0], by)

    def add_waypoint(self) -> None:
        if self.path[-1] != self.path[-2]:
            self.path.append(self.path[-1])

    def advice(self) -> tuple[str, str]:
        has_models = any(isinstance(thing, Model) for thing in self.originals)
        return (
            f"Moving {name_all(self.originals)}",
            "Any base without room takes the nearest place that has." if has_models else "",
        )

    def shapes(self, size: float) -> Iterator[Shape]:
        yield from _trail(self.path, self.path[:-1], INK, size)
        above = shifted(self.path[-1], (0, size * 2.6))
        yield from drag_label(self.view, above, self.view.spell(length_of(self.path)), INK)

    def drop(self, pointer: Pointer) -> None:
        self.view.do(
            Arrange(settled(self.view.state, self.things), f"moved {spell_length(length_of(self.path))}")
        )


class TurnDrag(Drag):
    modifiers = "Shift: any angle · Esc: cancel"

    def __init__(self, view: TableView, start: Point, thing: Model | Template) -> None:
        super().__init__(view, start)
        self.thing, self.facing = thing, thing.facing

    def move(self, at: Point, pointer: Pointer) -> None:
        step = 1 if pointer.shift else 15
        self.facing = round(bearing(self.thing.at, at) / step) * step % 360
        self.things = [self.thing.model_copy(update={"facing": float(self.facing)})]

    def advice(self) -> tuple[str, str]:
        return f"Turning {self.thing.title}", f"It faces {compass(self.facing)}."

    def shapes(self, size: float) -> Iterator[Shape]:
        by = (self.facing - self.thing.facing + 180) % 360 - 180
        words = f"{abs(by):.0f}° {'left' if by > 0 else 'right'}"
        yield from pill(shifted(self.thing.at, (0, -size * 2.6)), words, size, INK, WHITE)

    def drop(self, pointer: Pointer) -> None:
        turned = wheeled(self.view.state, [self.thing], self.facing - self.thing.facing)
        self.view.do(Arrange(turned, f"turned to face {compass(self.facing)}"))


class BoxDrag(Drag):
    modifiers = "Shift: add to the selection · Esc: cancel"

    @property
    def _bounds(self) -> tuple[float, float, float, float]:
        (west, east), (south, north) = map(sorted, zip(self.start, self.at, strict=True))
        return west, south, east, north

    def advice(self) -> tuple[str, str]:
        return "Selecting", "Let go to pick everything with its centre in the box."

    def shapes(self, size: float) -> Iterator[Shape]:
        yield rectangle(
            self._bounds, faded(theme.ACCENT, 0.15), Pen(theme.ACCENT, size * 0.1, (size * 0.5, size * 0.3))
        )

    def drop(self, pointer: Pointer) -> None:
        west, south, east, north = self._bounds
        things = (thing for thing in self.view.state.things.values() if isinstance(thing, Movable))
        inside = [thing for thing in things if west <= thing.at[0] <= east and south <= thing.at[1] <= north]
        models = [thing for thing in inside if isinstance(thing, Model)]
        self.view.selection.set(*(models or inside), add=pointer.shift)
