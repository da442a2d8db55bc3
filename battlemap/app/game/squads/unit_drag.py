"""Dragging a unit by one of its models."""

import math
import time
from collections.abc import Iterator
from dataclasses import replace

from battlemap.app.game.game_view import GameView
from battlemap.app.game.handling.move_drag import MoveDrag
from battlemap.app.tools.drags import ROUTE_DUE, drag_label, next_floor
from battlemap.app.tools.picking import token_at
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Pointer
from battlemap.draw.core.colours import INK, SIDE_COLOURS, faded, mixed
from battlemap.draw.core.shapes import Line, Pen, Shape, base_shape
from battlemap.draw.table.game_marks import tracer
from battlemap.geometry.plane import Point, between, offset, shifted
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.play.activation import inches_left, objection_to_activating, objection_to_moving
from battlemap.rules.play.attacks import Attack
from battlemap.rules.units.formations import Formation
from battlemap.rules.units.marching import March, farthest
from battlemap.rules.units.routes import ModelMove
from battlemap.rules.units.squad import name_of, squad_of

STICKY = 1.5
"""A drag this little past the unit's Move stops there, and is not taken for a rush."""
GRAIN = 0.1
"""The pointer must move this far before the unit's places are worked out again."""
SLOW_ROUTE, PAUSE = 0.004, 0.06
"""Seconds. Where that is so slow, the unit slides with the pointer until it has been still so long."""


class SquadDrag(MoveDrag):
    modifiers = "Past its Move: rush · On to an enemy: charge · PgUp, PgDn: floor · Esc: cancel"

    def __init__(self, view: GameView, start: Point, model: Model, formation: Formation | None) -> None:
        super().__init__(view, start)
        state = view.state
        self.model, self.squad = model, squad_of(state, model)
        self.march, self.advances = March(model.id, model.at, formation), list[ModelMove]()
        self.may_rush = self._can_rush(model)
        self.charge: Strike | None = None
        self._is_planned = self._is_slow = False

    def move(self, at: Point, pointer: Pointer) -> None:
        self.at, state = at, self.view.state
        to = state.scene.table.nearest(shifted(self.model.at, offset(self.start, at)))
        if math.dist(to, self.march.to) < GRAIN:
            return
        is_far = math.dist(to, self.model.at) > inches_left(state, self.model) + STICKY
        self.march = replace(self.march, to=to, rush=self.may_rush and is_far)
        if self._is_slow:
            self._slide()
            self.view.window.after(PAUSE, ROUTE_DUE, self._plan)
        else:
            self._plan()

    def _slide(self) -> None:
        """A sketch of the move, which heeds nothing but its length."""
        start, to = self.model.at, self.march.to
        limit = inches_left(self.view.state, self.model, self.march.rush)
        aim = between(start, to, limit / math.dist(start, to)) if math.dist(start, to) > limit else to
        ends, starts = [each.end for each in self.advances] or self.squad, {m.id: m.at for m in self.squad}
        shift = offset(ends[0].at, aim)
        moved = [end.model_copy(update={"at": shifted(end.at, shift)}) for end in ends]
        self.advances = [ModelMove(m, (starts[m.id], m.at), math.dist(start, aim)) for m in moved]
        self.things, self._is_planned = list(moved), False

    def _plan(self) -> None:
        state, model, under = self.view.state, self.model, token_at(self.view, self.at)
        self._is_planned, began = self.view.ways.are_ready(state, model), time.monotonic()
        self.advances = self.march.plan(state, model) if self._is_planned else []
        if self.march.rush and self.advances and farthest(self.advances) <= inches_left(state, model):
            walk = replace(self.march, rush=False)  # It is held up, and a rush would be wasted.
            if advances := walk.plan(state, model):
                self.march, self.advances = walk, advances
        self._is_slow = time.monotonic() - began > SLOW_ROUTE
        self.things = [advance.end for advance in self.advances]
        charges = self._charges(model, under) if isinstance(under, Model) and under.side != model.side else []
        self.charge = next((strike for strike in charges if not strike.objection), None)

    def climb(self, way: int) -> None:
        now = self.model.level if self.march.level is None else self.march.level
        floor = next_floor(self.view.state, self.model.figure.moved_to(self.march.to), now, way)
        self.march = replace(self.march, level=now if floor is None else floor)
        self._plan()

    def catch_up(self) -> None:
        if not self._is_planned:
            self.view.ways.are_ready(self.view.state, self.model, hurry=True)
            self._plan()
        self._is_slow = False  # The last move, too, is planned in full.

    def outcome(self) -> State | None:
        """A charge is the unit's attack."""
        if self.charge or self.objection:
            return None
        return self._after({advance.end.id: advance.cost for advance in self.advances}, self.march.rush)

    @property
    def objection(self) -> str:
        state, end = self.view.state, self.advances[0].end if self.advances else self.model
        return objection_to_activating(state, self.model) or objection_to_moving(
            state, self.model, end, 0, self.march.rush
        )

    @property
    def reading(self) -> str:
        spell, is_rush = self.view.spell, self.march.rush
        if self.charge:
            return "Charge"
        if not self.advances:
            return "No way there together" if self._is_planned else "Finding the way"
        limit = inches_left(self.view.state, self.model, is_rush)
        return f"{spell(farthest(self.advances))} of {spell(limit)}" + (
            f" · {self._rush_word(self.model)}" if is_rush else ""
        )

    def advice(self) -> tuple[str, str]:
        usual = f"{self.reading}. It goes as far as all of it can, in coherency."
        usual = f"{self.objection}." if self.objection else usual
        words = self._spell_charge(self.charge) if self.charge else usual
        return f"{name_of(self.squad)} is moving", words

    def shapes(self, size: float) -> Iterator[Shape]:
        colour = mixed(SIDE_COLOURS[self.model.side], INK, 0.2) if self.advances or self.charge else theme.BAD
        for model in self.squad:
            yield base_shape(model.figure, None, Pen(colour, size * 0.1, (size * 0.35, size * 0.25)))
        for advance in (advance for advance in self.advances if advance.cost):
            yield Line(advance.points, Pen(faded(colour, 0.6), size * 0.1))
        if self.charge and isinstance(enemy := self.view.state.things.get(self.charge.target), Model):
            yield from tracer(self.model, enemy, size, colour=colour, along=self.charge.run)
        ends = [advance.end for advance in self.advances] or [self.model]
        above = ends[0].at[0], max(end.at[1] + end.base.reach for end in ends) + size * 1.5
        yield from drag_label(self.view, above, self.reading, colour)

    def drop(self, pointer: Pointer) -> None:
        if self.charge:
            self.view.do(Attack(self.model.id, self.charge.target, self.charge.how))
        elif self.advances:
            self.view.do(self.march)
        elif self.march.to != self.model.at:
            raise Refusal(self.objection or f"{name_of(self.squad)} cannot move that way together")
