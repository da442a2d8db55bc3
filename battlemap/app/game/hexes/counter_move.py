"""Where a counter would go for a click or a drag, and whether it may."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from battlemap.app.game.game_view import GameView
from battlemap.app.game.handling.move_drag import MoveDrag
from battlemap.app.tools.drags import drag_label
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Pointer
from battlemap.draw.core.colours import INK, SIDE_COLOURS, mixed
from battlemap.draw.core.shapes import Shape
from battlemap.draw.table.hex_highlights import path_shapes
from battlemap.geometry.hexes import Hex
from battlemap.geometry.plane import Point, shifted
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.hexmap import hex_name
from battlemap.rules.play.activation import Act, objection_to_activating
from battlemap.rules.play.moving import Move
from battlemap.rules.rulesets.hexes.arrivals import path_to
from battlemap.rules.rulesets.hexes.board import HexPath, board_of
from battlemap.rules.rulesets.hexes.counters import standing_of
from battlemap.rules.rulesets.hexes.movement import exit_hexes, full_move, objection_to_spending, spell_points


def can_fire_after(state: State, model: Model, cost: float) -> bool:
    done = state.clock.activation(model.id)
    is_armed = bool(model.arms) and standing_of(state, model).has_ammo and not done.has_acted
    return is_armed and done.moved + cost <= full_move(state, model) / 2


@dataclass(frozen=True)
class CounterMove:
    state: State
    model: Model
    stops: tuple[Hex, ...]
    way: HexPath | None
    is_leaving: bool

    @classmethod
    def to(cls, state: State, model: Model, at: Point, via: Sequence[Hex] = ()) -> "CounterMove | None":
        """A point just beyond an exit means leaving by it. Any other point off the map means nothing."""
        hexmap = board_of(state).map
        end = on_map = hexmap.hex_at(at)
        if end is None:
            end = min(hexmap.hexes, key=lambda of: math.dist(hexmap.centre(of), at))
            is_near = math.dist(hexmap.centre(end), at) < 2 * hexmap.grid.across
            if not (is_near and end in exit_hexes(state, model.side)):
                return None
        return cls(state, model, (*via, end), path_to(state, model, end, via), on_map is None)

    @property
    def end(self) -> Point:
        return board_of(self.state).map.centre(self.stops[-1])

    @property
    def is_still(self) -> bool:
        return self.way is not None and not self.way.cost

    @property
    def cost(self) -> float:
        return (
            self.way.cost + self.is_leaving * board_of(self.state).costs.get(self.stops[-1], 0)
            if self.way
            else 0
        )

    @property
    def is_by_hand(self) -> bool:
        """A card has told the player to move counters, which costs nothing."""
        question = self.state.question
        return bool(question and question.kind == "choice" and self.model.id in question.about)

    @property
    def objection(self) -> str:
        state, model, board, end = self.state, self.model, board_of(self.state), self.stops[-1]
        if (other := board.occupants(state).get(end)) and other.id != model.id:
            return f"{other.title} is there"
        if self.is_by_hand:
            return ""
        if model.state == "table" and (reason := objection_to_activating(state, model)):
            return reason
        if self.way is None:
            return "No way there" if end in board.costs else f"No unit can enter {board.map.terrain(end)}"
        return objection_to_spending(state, model, self.cost)

    @property
    def reading(self) -> str:
        if self.is_leaving:
            return f"Leave the map · {spell_points(self.cost)}"
        words = [hex_name(self.stops[-1]), *([] if self.is_by_hand else [spell_points(self.cost)])]
        words += ["cover"] if self.stops[-1] in board_of(self.state).cover else []
        return " · ".join(
            words + (["can still fire"] if can_fire_after(self.state, self.model, self.cost) else [])
        )

    def shapes(self, view: GameView) -> Iterator[Shape]:
        hexmap, objection = board_of(self.state).map, self.objection
        colour = theme.BAD if objection else mixed(SIDE_COLOURS[self.model.side], INK, 0.45)
        yield from path_shapes(hexmap, self.way.hexes if self.way else (), colour, view.board.size)
        above = shifted(self.end, (0, hexmap.grid.across * 0.45 + view.board.size))
        yield from drag_label(view, above, objection or self.reading, colour)

    def make(self, view: GameView) -> None:
        via = [board_of(self.state).map.centre(of) for of in self.stops[:-1]]
        is_there = self.is_still or view.do(Move(self.model.id, self.end, via))
        if is_there and self.is_leaving:
            view.do(Act(self.model.id, "leave-map"))


class HexDrag(MoveDrag):
    modifiers = "Space: go by way of this hex · Esc: cancel"

    def __init__(self, view: GameView, start: Point, model: Model) -> None:
        super().__init__(view, start)
        self.model = model
        self.via: list[Hex] = []
        self.planned: CounterMove | None = None

    def move(self, at: Point, pointer: Pointer) -> None:
        self.at, self.planned = at, CounterMove.to(self.view.state, self.model, at, self.via)
        self.things = [self.model.model_copy(update={"at": self.planned.end})] if self.planned else []

    def outcome(self) -> State | None:
        if self.planned is None or self.planned.is_leaving or self.planned.objection:
            return None
        return self._after({self.model.id: self.planned.cost})

    def add_waypoint(self) -> None:
        if self.planned and self.planned.way and not self.planned.is_leaving:
            self.via = list(self.planned.stops)

    def advice(self) -> tuple[str, str]:
        if self.planned is None:
            return "Off the map", "Let go here, and it stays where it was."
        return self.planned.reading, f"{self.planned.objection or 'Let go to move'}."

    def shapes(self, size: float) -> Iterator[Shape]:
        return self.planned.shapes(self.view) if self.planned else iter(())

    def drop(self, pointer: Pointer) -> None:
        if self.planned:
            self.planned.make(self.view)
