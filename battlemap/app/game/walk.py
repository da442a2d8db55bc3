"""Dragging a model in a game, where its Move matters."""

from typing import TYPE_CHECKING

import shapely

from battlemap.app.controls import Pointer
from battlemap.app.tools.drags import Walk
from battlemap.geometry.plane import EPSILON, Point, offset, shifted
from battlemap.model.things import Model
from battlemap.rules.activation import inches_left, objection_to_activating, objection_to_moving
from battlemap.rules.table.moving import Move

if TYPE_CHECKING:
    from battlemap.app.game.screen import GameScreen

STICKY = 0.6
"""A drag this little past the model's limit stops exactly on it, which no hand could do."""


class GameWalk(Walk):
    modifiers = "Space: add a waypoint · Shift: no snapping, to bases or to the limit · Esc: cancel"

    def __init__(self, screen: "GameScreen", start: Point, model: Model) -> None:
        super().__init__(screen, start, model)
        self.may_rush = not objection_to_moving(screen.state, model, model, 0, is_rush=True)
        self.limits = inches_left(screen.state, model), inches_left(screen.state, model, self.may_rush)

    @property
    def is_rush(self) -> bool:
        return self.may_rush and self.route is not None and self.route.cost > self.limits[0] + EPSILON

    @property
    def objection(self) -> str:
        state, cost = self.screen.state, self.route.cost if self.route else 0
        return objection_to_activating(state, self.model) or objection_to_moving(
            state, self.model, self.end, cost, self.is_rush
        )

    def find_route(self, pointer: Pointer) -> None:
        super().find_route(pointer)
        cost = self.route.cost if self.route and not pointer.shift else 0
        limit = next((limit for limit in self.limits if EPSILON < cost - limit <= STICKY and limit), None)
        for _ in range(3):
            if limit is None or self.route is None or self.route.cost <= limit + EPSILON:
                return
            line, excess = shapely.LineString(self.route.points), self.route.cost - limit
            back = line.interpolate(max(0, line.length - excess))
            self.put(shifted(self.start, offset(self.model.at, (back.x, back.y))), Pointer(shift=True))
            super().find_route(pointer)

    @property
    def reading(self) -> str:
        if self.route is None:
            return super().reading
        spell = self.screen.spell
        return f"{spell(self.route.cost)} of {spell(self.limits[self.is_rush])}" + " · rush" * self.is_rush

    @property
    def is_too_far(self) -> bool:
        return bool(self.objection)

    def advice(self) -> tuple[str, str]:
        title, words = super().advice()
        return title, f"{self.objection}." if self.objection else words

    def drop(self, pointer: Pointer) -> None:
        if self.end != self.model or self.waypoints:
            via = [(*stop.at, stop.level) for stop in self.waypoints]
            self.screen.do(Move(self.model, self.end.at, via, self.end.level, self.is_rush))
