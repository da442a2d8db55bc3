"""Dragging a squadron, along the course that the turning rule allows."""

import math
from collections.abc import Iterator

from battlemap.app.game.game_view import GameView
from battlemap.app.game.handling.move_drag import MoveDrag
from battlemap.app.tools.drags import label_above
from battlemap.app.ui.controls import Pointer
from battlemap.draw.core.colours import INK, SIDE_COLOURS, WHITE, faded, mixed
from battlemap.draw.core.shapes import Disc, Line, Pen, Shape, base_shape
from battlemap.geometry.plane import EPSILON, Point, offset, shifted
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.play.activation import objection_to_activating
from battlemap.rules.rulesets.fleet.courses import Course, is_coming_about, length, poses
from battlemap.rules.rulesets.fleet.obstacles import pose_of
from battlemap.rules.rulesets.fleet.sailing import Sail, end_of, way_left, way_out
from battlemap.rules.rulesets.fleet.squadrons import name_of
from battlemap.rules.rulesets.fleet.steering import courses_for


class SquadronDrag(MoveDrag):
    modifiers = "Space: add a waypoint · Ctrl: this model alone · Esc: cancel"

    def __init__(self, view: GameView, start: Point, model: Model, is_alone: bool) -> None:
        super().__init__(view, start)
        self.model, self.is_alone, self.aim = model, is_alone, model.at
        self.waypoints: list[Point] = []
        self.courses: dict[str, Course] = {}
        self.sailing: list[Model] = []
        self.end = model

    def move(self, at: Point, pointer: Pointer) -> None:
        state = self.view.state
        self.at, self.aim = at, shifted(self.model.at, offset(self.start, at))
        is_alone = self.is_alone or pointer.ctrl
        self.courses = courses_for(state, self.model, [*self.waypoints, self.aim], is_alone=is_alone)
        self.sailing = [model for model in state.models if self.courses.get(model.id)]
        self.things = [end_of(state, model, self.courses[model.id]) for model in self.sailing]
        self.end = end_of(state, self.model, self.course)

    def add_waypoint(self) -> None:
        if math.dist(self.end.at, (self.waypoints or [self.model.at])[-1]) > EPSILON:
            self.waypoints.append(self.end.at)

    def outcome(self) -> State | None:
        costs = {key: length(each) for key, each in self.courses.items()}
        return None if self.is_leaving else self._after(costs)

    @property
    def course(self) -> Course:
        return self.courses.get(self.model.id, ())

    @property
    def is_leaving(self) -> bool:
        """Only a drag right off the table takes it off."""
        state = self.view.state
        return state.scene.table.nearest(self.aim) != self.aim and way_out(state, self.end) is not None

    @property
    def reading(self) -> str:
        spell, left = self.view.spell, way_left(self.view.state, self.model)
        if is_coming_about(self.course):
            return "Boxed in: it comes about"
        if not (self.course or self.is_leaving):
            return "No room that way" if left > EPSILON else "No move left"
        return f"{spell(length(self.course))} of {spell(left)}" + (
            " · leaves the table" if self.is_leaving else ""
        )

    def advice(self) -> tuple[str, str]:
        spell = self.view.spell
        legs = (
            spell(inches)
            + (f", {abs(turn):.0f}° to {'port' if turn > 0 else 'starboard'}" if abs(turn) >= 0.5 else "")
            for inches, turn in self.course
            if inches > 0
        )
        words = objection_to_activating(self.view.state, self.model) or "; ".join(legs) or self.reading
        return f"Steering {name_of(self.sailing or [self.model])}", f"{words}."

    def shapes(self, size: float) -> Iterator[Shape]:
        colour = mixed(SIDE_COLOURS[self.model.side], INK, 0.2)
        dashes = size * 0.35, size * 0.25
        if math.dist(self.end.at, self.aim) > size:
            yield Line((self.end.at, self.aim), Pen(faded(INK, 0.45), size * 0.08, dashes))
        for model in self.sailing:
            track = tuple(pose.at for pose in poses(pose_of(model), self.courses[model.id]))
            is_held = model.id == self.model.id
            yield base_shape(model.figure, None, Pen(colour, size * 0.08, dashes))
            yield Line(track, Pen(colour, size * (0.2 if is_held else 0.08)))
            yield from (
                Disc(at, size * 0.22, WHITE, Pen(colour, size * 0.1)) for at in track[1:-1] if is_held
            )
        yield from (Disc(at, size * 0.3, colour) for at in self.waypoints)
        yield from label_above(self.view, self.end, self.reading, colour)

    def drop(self, pointer: Pointer) -> None:
        is_put_back = math.dist(self.at, self.start) < self.view.board.size * 0.5 and not self.waypoints
        if not is_put_back:
            self.view.do(Sail(self.courses, self.is_leaving))
