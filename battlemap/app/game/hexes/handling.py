"""Counters on view: lit hexes to click, a path to the pointer, and what each can fire on."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from battlemap.app.board.board import counter_sprite
from battlemap.app.game.game_view import GameView
from battlemap.app.game.handling.default import Handling
from battlemap.app.game.hexes.card_strip import CardStrip
from battlemap.app.game.hexes.counter_move import CounterMove, HexDrag, can_fire_after
from battlemap.app.tools.drags import Drag
from battlemap.app.tools.option_widgets import flipper
from battlemap.app.tools.picking import hovered_model
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Pointer
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import SIDE_COLOURS
from battlemap.draw.core.shapes import Shape
from battlemap.draw.models.hex_counters import as_counter, changes_to, counter_of, counter_shapes
from battlemap.draw.table.hex_highlights import danger_shapes, field_of_fire, reach_shapes
from battlemap.geometry.hexes import Hex, from_offset, to_offset
from battlemap.geometry.plane import Point
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.hexmap import hex_name
from battlemap.rules.play.moving import Move
from battlemap.rules.rulesets.hexes.arrivals import arrivals_in, reachable
from battlemap.rules.rulesets.hexes.board import board_of
from battlemap.rules.rulesets.hexes.counters import marines_in, standing_of
from battlemap.rules.rulesets.hexes.fire import spell_dice
from battlemap.rules.rulesets.hexes.movement import points_left, spell_points


class HexHandling(Handling):
    is_solitaire, ends_turn_in_own_row, conditions = True, True, ()
    key_hints = "Click a lit hex: move · Click an alien: fire · Tab: next to act · I: hint · F1: all keys"

    def __init__(self, view: GameView) -> None:
        super().__init__(view)
        self.shows_sight, self.shows_danger = True, False
        self.strip = CardStrip(view)
        self._pointed: Memo[CounterMove | None] = Memo()

    @property
    def newcomer(self) -> Model | None:
        """The unit that a click would bring on: one picked from the list, or else the first that is due."""
        view, question = self.view, self.view.state.question
        if not (view.tool is view.mover and question and question.kind == "activate") or view.actor:
            return None
        due = arrivals_in(view.state) if question.who not in view.state.clock.computers else {}
        waiting = [key for key in view.selection if key in due] or ([] if view.selection.things else [*due])
        return due[waiting[0]].model if waiting else None

    def _move_to(self, at: Point | None) -> CounterMove | None:
        """If the unit in hand may make it. A point off the map stands for the hex that would be there."""
        state, model = self.view.state, self.view.actor or self.newcomer
        if model is None or at is None:
            return None
        grid = board_of(state).map.grid
        spot = grid.centre(grid.hex_at(at))
        planned = self._pointed.get(
            (id(state), state, model, spot), partial(CounterMove.to, state, model, spot)
        )
        return planned if planned and planned.cost and not planned.objection else None

    @property
    def _in_view(self) -> CounterMove | None:
        return None if self.view.mover.drag else self._move_to(self.view.pointing_at)

    @property
    def _hinted(self) -> CounterMove | None:
        """The hint marks a move itself, unless that starts off the map."""
        state, thought = self.view.state, self.view.suggestion
        if not (thought and isinstance(move := thought.decision.command, Move)):
            return None
        model = state.aside.get(move.model if isinstance(move.model, str) else move.model.id)
        return CounterMove.to(state, model, (move.to[0], move.to[1])) if isinstance(model, Model) else None

    @staticmethod
    def changes(before: State, after: State, was: Model | Marker, now: Model | Marker) -> list[str]:
        if isinstance(was, Model) and isinstance(now, Model):
            return changes_to(standing_of(before, was), standing_of(after, now))
        return Handling.changes(before, after, was, now)

    # Moving

    def drag(self, start: Point, model: Model) -> Drag:
        return HexDrag(self.view, start, model)

    def nudge(self, model: Model, by: Point) -> None:
        """North and south keep to the column, which zigzags."""
        board = board_of(self.view.state)
        column, row = to_offset(board.hex_of(model))
        east, north = ((way > 0) - (way < 0) for way in by)
        self.view.do(Move(model, board.map.centre(from_offset(column + east, row + north))))

    def turn(self, model: Model, degrees: float) -> bool:
        """A counter has no facing."""
        return True

    def click(self, at: Point, pointer: Pointer) -> bool:
        if planned := self._move_to(at):
            self.view.selection.set(planned.model)
            planned.make(self.view)
        return planned is not None

    def can_move(self, model: Model) -> bool:
        return bool(reachable(self.view.state, model))

    # On the table

    def reach(self, model: Model) -> Iterable[Shape]:
        state = self.view.state
        ways = reachable(state, model)
        costs = {of: spell_points(way.cost).removesuffix(" MP") for of, way in ways.items()}
        near = {of for of, way in ways.items() if can_fire_after(state, model, way.cost)}
        return reach_shapes(board_of(state).map, costs, near, SIDE_COLOURS[model.side], self.view.board.size)

    def _lookout(self, state: State) -> tuple[Hex, int] | None:
        """Where the field of fire is shown from, and how far: under the pointer, or for the unit in hand."""
        view, board = self.view, board_of(state)
        if planned := self._in_view:
            return planned.stops[-1], int(planned.model.reach)
        model = hovered_model(view) or next(iter(view.selection.things_in(state)), None)
        return (board.hex_of(model), int(model.reach)) if isinstance(model, Model) else None

    def under(self, state: State) -> Iterable[Shape]:
        """All of it is kept in layers, since it changes only from hex to hex."""
        canvas, board, settled = self.view.board, board_of(state), self.view.state
        if self.shows_danger:
            aliens = [model for model in settled.models if model.side != marines_in(settled)]
            firers = Counter(of for m in aliens for of in board.in_sight(board.hex_of(m), int(m.reach)))
            canvas.paint_layer("danger", firers, partial(danger_shapes, board.map, firers))
        if newcomer := self.newcomer:
            canvas.paint_layer("newcomer", (settled, newcomer), partial(self.reach, newcomer))
        if self.shows_sight and (lookout := self._lookout(state)):
            seen = board.in_sight(*lookout) | {lookout[0]}
            canvas.paint_layer("fire", seen, partial(field_of_fire, board.map, seen, canvas.size))
        return ()

    def over(self, state: State) -> Iterator[Shape]:
        if planned := self._in_view or self._hinted:
            yield from planned.shapes(self.view)
            side = as_counter(state, planned.model).base.width * 0.8
            yield from counter_shapes(counter_of(state, planned.model), planned.end, side, in_full=False)

    # Round the table

    def beside_board(self, canvas: Canvas, room: FRect) -> FRect:
        return self.strip.draw(canvas, room)

    def overlay_switches(self) -> list[tuple[Action, bool]]:
        sight, danger, _ = self.actions()
        return [
            (replace(sight, label="Field of fire"), self.shows_sight),
            (replace(danger, label="Alien fire"), self.shows_danger),
        ]

    def roster(self, side: Side) -> list[Model]:
        """Those in play come first. The aliens' pool and their dead are only counted."""
        state = self.view.state
        due = arrivals_in(state)
        listed = state.force(side) if side == marines_in(state) else state.troops(side)
        return sorted(listed, key=lambda m: (m.state != "table", m.id not in due, m.state != "reserve"))

    def icon(self, model: Model, scale: float) -> pygame.Surface:
        return counter_sprite(counter_of(self.view.state, model), 23 * scale)

    def profile(self, column: Column, model: Model) -> None:
        board = board_of(self.view.state)
        here = board.hex_of(model)
        arms = [f"{spell_dice(arm.shots)}, range {arm.range:g}" for arm in model.arms]
        where = hex_name(here) + (", in cover" if here in board.cover else "")
        column.note(" · ".join([spell_points(model.move), *arms, where]))

    def orders(self, column: Column, model: Model) -> None:
        state = self.view.state
        if model.side == marines_in(state) and (ways := reachable(state, model)):
            can_fire = any(can_fire_after(state, model, way.cost) for way in ways.values())
            firing = " It can still fire from those with a dark figure." if can_fire else ""
            column.note(f"{spell_points(points_left(state, model))} left: click a lit hex.{firing}")

    def panel(self, column: Column) -> None:
        if newcomer := self.newcomer:
            column.heading("Coming on")
            column.text(newcomer.title, bold=True)
            column.note("Click a lit hex to march it there. Another that is due can be picked from the list.")

    def actions(self) -> list[Action]:
        return [
            Action("Hexes in sight and range", "l", flipper(self, "shows_sight")),
            Action("Hexes under alien fire", "h", flipper(self, "shows_danger")),
            Action("The aliens’ cards", "o", self.strip.show_cards),
        ]
