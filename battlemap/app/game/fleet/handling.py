"""How a squadron is handled on screen."""

import re
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from battlemap.app.game.fleet.arcs import arc_shapes, sea_room
from battlemap.app.game.fleet.squadron_drag import SquadronDrag
from battlemap.app.game.handling.default import SHUFFLE, Handling
from battlemap.app.tools.drags import Drag
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import GOLD, INK, SIDE_COLOURS, WHITE, faded, mixed
from battlemap.draw.core.shapes import Line, Pen, Shape, area_of
from battlemap.draw.models.ships import FLAME, bar_box, number_shapes, prize_shapes
from battlemap.geometry.plane import Point, bearing, polar
from battlemap.model.force import BANDS
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_number
from battlemap.model.ships import BAND, guns_of, ship_of
from battlemap.rules.rulesets.fleet.boarding import marines_of
from battlemap.rules.rulesets.fleet.courses import HELM, RUN, Leg
from battlemap.rules.rulesets.fleet.gunnery import hull_left
from battlemap.rules.rulesets.fleet.sailing import Sail, way_left, way_owed
from battlemap.rules.rulesets.fleet.squadrons import squadron_of, used_by
from battlemap.rules.rulesets.fleet.steering import courses_for

if TYPE_CHECKING:
    from battlemap.app.game.screen import GameScreen

_LOSSES = re.compile(r"\d+ of \d+ [HA]P")


class FleetHandling(Handling):
    def __init__(self, screen: "GameScreen") -> None:
        super().__init__(screen)
        self.shows_arcs, self.is_alone = True, False

    def drag(self, start: Point, model: Model) -> Drag:
        return SquadronDrag(self.screen, start, model, self.is_alone)

    def _ahead(self, model: Model, inches: float, facing: float | None = None) -> None:
        to = polar(model.at, model.facing, inches)
        courses = courses_for(self.screen.state, model, [to], facing, is_alone=self.is_alone)
        self.screen.do(Sail(courses))

    def nudge(self, model: Model, by: Point) -> None:
        """2″ ahead, and then a turn towards the arrow."""
        self._ahead(model, RUN, bearing((0, 0), by))

    def turn(self, model: Model, degrees: float) -> None:
        state = self.screen.state
        if state.clock.stage != "play":
            super().turn(model, degrees)
            return
        turning = [model] if self.is_alone else squadron_of(state, model)
        whole, own = (Sail({m.id: (Leg(0, degrees),) for m in models}) for models in (turning, [model]))
        self.screen.do(whole if self.screen.match.check(whole) else own)

    def can_move(self, model: Model) -> bool:
        state = self.screen.state
        return way_left(state, model) > SHUFFLE * bool(state.clock.activation(model.id).moved)

    def reach(self, model: Model) -> Iterable[Shape] | None:
        if not way_left(self.screen.state, model):
            return ()
        pen = Pen(mixed(SIDE_COLOURS[model.side], INK, 0.3), self.screen.board.size * 0.08)
        return [area_of(sea_room(self.screen.state, model), faded(WHITE, 0.4), pen)]

    def under(self, state: State) -> Iterable[Shape]:
        screen, board = self.screen, self.screen.board
        shown = [state.things.get(key) for key in screen.selection]
        match shown:
            case [Model() as model] if self.shows_arcs and state.clock.stage != "over":
                if model == screen.state.things.get(model.id):
                    places = tuple(other.at for other in screen.state.models)
                    arcs = partial(arc_shapes, screen.state, model, board.size)
                    board.paint_layer("arcs", (model, used_by(state, model), places), arcs)
                else:
                    yield from arc_shapes(state, model, board.size)
        yield from prize_shapes(state)

    def over(self, state: State) -> Iterable[Shape]:
        """Numbers that can be read, and a bar under each damaged model for its hull points."""
        size = self.screen.board.size
        yield from number_shapes(state, size)
        for model in (model for model in state.models if model.damage):
            share, half = hull_left(model) / model.wounds, size * 0.75
            west, south, east, north = bar_box(model, size)
            x, y = (west + east) / 2, (south + north) / 2
            yield Line(((west, y), (east, y)), Pen(INK, north - south))
            left = (x - half, y), (x - half + 2 * half * share, y)
            yield Line(left, Pen(GOLD if share > 0.5 else FLAME, size * 0.22))

    def tags(self, conditions: dict[str, list[str]]) -> dict[str, list[str]]:
        """Words for every hurt model would hide the fleet. The bars and the roster tell that."""
        return {
            key: [word for word in words if not _LOSSES.fullmatch(word)] for key, words in conditions.items()
        }

    def profile(self, column: Column, model: Model) -> None:
        state, ship, spell = self.screen.state, ship_of(model), self.screen.spell
        column.note(
            f"HP {hull_left(model)} of {model.wounds} · DR {ship.dr} · CR {ship.cr} · "
            f"AP {marines_of(state, model)} · AA {ship.aa} · Move {spell(model.move)}"
            + (f" · {spell_number(model.cost)} points" if model.cost else "")
        )
        rows = [("Dice within", [spell(BAND * band, 0) for band in range(1, BANDS + 1)], theme.QUIET)]
        for gun in guns_of(model):
            dice = [str(gun.dice_in(band, model.damage) or "–") for band in range(1, BANDS + 1)]
            colour = theme.FAINT if gun.name in used_by(state, model) else theme.TEXT
            arc = gun.arc.replace("-270", " 270°").replace("-", " ")
            rows.append((gun.name + (f", {arc}" if arc != gun.name.lower() else ""), dice, colour))
        for name, cells, colour in rows if rows[1:] else ():
            rect, width = column.take(16), 27 if self.screen.units == "in" else 38
            column.canvas.text(name, rect.midleft, 11, colour, room=rect.width - width * BANDS)
            for index, cell in enumerate(cells[::-1]):
                column.canvas.text(cell, (rect.right - width * index, rect.centery), 11, colour, anchor="end")

    def orders(self, column: Column, model: Model) -> None:
        state, spell = self.screen.state, self.screen.spell
        left, owed = way_left(state, model), way_owed(state, model)
        if not (left or model.move):
            return
        column.note(f"{spell(left)} of its move left" + (f", and it must go {spell(owed)}" if owed else ""))
        column.space(3)
        column.buttons(
            {
                "Port": partial(self._wheel, model, HELM),
                "Ahead": partial(self._ahead, model, RUN) if left else None,
                "Starboard": partial(self._wheel, model, -HELM),
            }
        )
        if len(squadron_of(state, model)) > 1:
            column.switch("Move as a squadron", not self.is_alone, self._flip_company, "J")

    def _wheel(self, model: Model, degrees: float) -> None:
        """At once if it has earned a turn, and else after 2″."""
        if self.screen.match.check(Sail({model.id: (Leg(0, degrees),)})):
            self.turn(model, degrees)
        else:
            self._ahead(model, RUN, model.facing + degrees)

    def _flip_company(self) -> None:
        self.is_alone = not self.is_alone

    def _flip_arcs(self) -> None:
        self.shows_arcs = not self.shows_arcs

    def actions(self) -> list[Action]:
        return [
            Action("Move as a squadron, or singly", "j", self._flip_company),
            Action("Arcs and range bands, on or off", "shift+j", self._flip_arcs),
        ]
