"""Where a unit could go, and the command that takes it there. Only here do models and units differ."""

import math
from collections.abc import Iterator

import numpy as np

from battlemap.geometry.arrays import Flags
from battlemap.geometry.plane import STEP, Point
from battlemap.model.game.things import Model
from battlemap.rules.combat.parties import is_in_units
from battlemap.rules.play.moving import Move
from battlemap.rules.table.routes import in_the_way_of
from battlemap.rules.units.marching import March
from battlemap.solo.troops.narrow_gaps import ways_out
from battlemap.solo.troops.nav_grid import Distances, nav_grid_for
from battlemap.solo.troops.units import Unit

NEAR = 8.0
"""A model that is further than this beyond its reach can neither be in its way nor engage it."""


class Places:
    """The nodes on which the model that leads could stop, and what each would cost it."""

    def __init__(self, unit: Unit, model: Model, inches: float, way: Distances | None = None) -> None:
        """A unit leaves itself room, and climbs only if the `way` that it is on ends aloft."""
        self.view, self.unit, self.model = unit.state, unit, model
        self.grid = grid = nav_grid_for(self.view.scene.field, model.figure)
        self.here = grid.nearest(model.figure)
        self._reach = reach = grid.reach(model.figure, inches, in_the_way_of(self.view, model))
        members, size = {each.id for each in unit.models}, len(unit.models)
        near = (m for m in self.view.models if math.dist(m.at, model.at) < inches + m.base.reach + NEAR)
        self._others = [other for other in near if other.id not in members]
        elbow_room = 0.2 + 0.8 * (size > 2) if is_in_units(self.view) else 0.03
        is_free = ~grid.under(reach.nodes, model.figure, [other.figure for other in self._others], elbow_room)
        if is_in_units(self.view):
            climbs = way is not None and bool((grid.level[way.inches == 0] > STEP).all())
            is_free &= (grid.level[reach.nodes] <= max(STEP, model.level)) | climbs
        self.nodes, self.spent = reach.nodes[is_free], reach.spent[is_free]

    def are_engaged(self) -> Flags:
        enemies = [m.figure for m in self._others if m.side != self.model.side and not m.from_scenario]
        inches = self.view.scene.book.engaged_within
        return self.grid.under(self.nodes, self.model.figure, enemies if inches else [], inches + 0.1)

    def pass_over(self, is_marked: Flags) -> Flags:
        """For each of its nodes, whether the way there crosses any of those of the grid."""
        crosses, behind = np.zeros(len(self.nodes), dtype=bool), self.nodes
        while (is_on_the_way := behind >= 0).any():
            crosses |= is_on_the_way & is_marked[behind.clip(0)]
            behind = np.where(is_on_the_way, self._reach.before[behind.clip(0)], -1)
        return crosses

    def _going(self, to: Point, level: float, is_rush: bool, course: list[Point] | None) -> Move | March:
        if not is_in_units(self.view):
            return Move(self.model.id, to, level=level, rush=is_rush, course=course)
        if abs(level - self.model.level) > STEP:
            return March(self.model.id, to, rush=is_rush, level=level)
        return March(self.model.id, to, rush=is_rush, course=course)

    def go(self, node: int, is_rush: bool, to: Point | None = None) -> Move | March:
        """To a node, or by way of it `to` somewhere near."""
        end = self.grid.figure_at(node, self.model.figure)
        course = self.grid.course(self._reach, node, self.model.figure, to or end.at)
        return self._going(to or end.at, end.level, is_rush, course)

    def ways_out(self) -> Iterator[Move | March]:
        """Of a gap that is too narrow for the grid."""
        gaits = self.unit.gaits
        for end, cost in ways_out(self.view, self.grid, self.model, gaits[-1].inches):
            yield self._going(end.at, end.level, gaits[cost > gaits[0].inches and -1].is_rush, None)
