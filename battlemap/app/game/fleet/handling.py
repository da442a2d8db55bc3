"""How a squadron is handled on view."""

from collections.abc import Iterable
from functools import partial

from battlemap.app.game.fleet.arcs import arc_shapes, sea_room
from battlemap.app.game.fleet.squadron_drag import SquadronDrag
from battlemap.app.game.game_view import GameView
from battlemap.app.game.handling.default import SHUFFLE, Handling, new_marks
from battlemap.app.tools.drags import Drag
from battlemap.app.tools.option_widgets import flipper
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import GOLD, INK, SIDE_COLOURS, WHITE, faded, mixed
from battlemap.draw.core.shapes import Line, Pen, Shape, area_of
from battlemap.draw.models.ships import FLAME, bar_box, number_shapes, prize_shapes
from battlemap.draw.table.game_marks import NO_EFFECT
from battlemap.geometry.plane import Point, bearing, polar
from battlemap.model.forces.force import BANDS
from battlemap.model.forces.ships import BAND, guns_of, ship_of
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import spell_number
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.play.status_labels import spell_wounds
from battlemap.rules.rulesets.fleet.boarding import PRIZE, marines_of
from battlemap.rules.rulesets.fleet.courses import HELM, RUN, Leg
from battlemap.rules.rulesets.fleet.gunnery import hull_left
from battlemap.rules.rulesets.fleet.sailing import Sail, way_left, way_owed
from battlemap.rules.rulesets.fleet.squadrons import squadron_of, used_by
from battlemap.rules.rulesets.fleet.steering import courses_for


class FleetHandling(Handling):
    no_effect = NO_EFFECT

    def __init__(self, view: GameView) -> None:
        super().__init__(view)
        self.shows_arcs, self.is_alone = True, False

    @staticmethod
    def changes(before: State, after: State, was: Model | Marker, now: Model | Marker) -> list[str]:
        if now.state in ("killed", PRIZE):
            return ["Taken as a prize" if now.state == PRIZE else "Destroyed", *new_marks(was, now)]
        marines = marines_of(before, now) - marines_of(after, now) if isinstance(now, Model) else 0
        losses = {"HP": now.damage - was.damage, "AP": marines}
        return [*(f"−{lost} {name}" for name, lost in losses.items() if lost > 0), *new_marks(was, now)]

    def drag(self, start: Point, model: Model) -> Drag:
        return SquadronDrag(self.view, start, model, self.is_alone)

    def _ahead(self, model: Model, inches: float, facing: float | None = None) -> None:
        to = polar(model.at, model.facing, inches)
        courses = courses_for(self.view.state, model, [to], facing, is_alone=self.is_alone)
        self.view.do(Sail(courses))

    def nudge(self, model: Model, by: Point) -> None:
        """2″ ahead, and then a turn towards the arrow."""
        self._ahead(model, RUN, bearing((0, 0), by))

    def turn(self, model: Model, degrees: float) -> bool:
        state = self.view.state
        if state.clock.stage != "play":
            return False
        turning = [model] if self.is_alone else squadron_of(state, model)
        whole, own = (Sail({m.id: (Leg(0, degrees),) for m in models}) for models in (turning, [model]))
        self.view.do(whole if self.view.match.check(whole) else own)
        return True

    def can_move(self, model: Model) -> bool:
        state = self.view.state
        return way_left(state, model) > (SHUFFLE if state.clock.activation(model.id).moved else 0)

    def reach(self, model: Model) -> Iterable[Shape] | None:
        if not way_left(self.view.state, model):
            return ()
        pen = Pen(mixed(SIDE_COLOURS[model.side], INK, 0.3), self.view.board.size * 0.08)
        return [area_of(sea_room(self.view.state, model), faded(WHITE, 0.4), pen)]

    def under(self, state: State) -> Iterable[Shape]:
        view, board = self.view, self.view.board
        match view.selection.things_in(state):
            case [Model() as model] if self.shows_arcs and state.clock.stage != "over":
                if model == view.state.things.get(model.id):
                    places = tuple(other.at for other in view.state.models)
                    arcs = partial(arc_shapes, view.state, model, board.size)
                    board.paint_layer("arcs", (model, used_by(state, model), places), arcs)
                else:
                    yield from arc_shapes(state, model, board.size)
        yield from prize_shapes(state)

    def over(self, state: State) -> Iterable[Shape]:
        """Numbers that can be read, and a bar under each damaged model for its hull points."""
        size = self.view.board.size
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
        state, ruleset = self.view.state, ruleset_in(self.view.state)
        afloat = (token for token in state.tokens if token.state == "table")
        losses = {token.id: (spell_wounds(state, token), ruleset.badge(state, token)) for token in afloat}
        return {key: [w for w in words if w not in losses.get(key, ())] for key, words in conditions.items()}

    def profile(self, column: Column, model: Model) -> None:
        state, ship, spell = self.view.state, ship_of(model), self.view.spell
        column.note(
            f"{hull_left(model)} HP left of {model.wounds} · DR {ship.dr} · CR {ship.cr} · "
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
            rect, width = column.take(16), 27 if self.view.units == "in" else 38
            column.canvas.text(name, rect.midleft, 11, colour, room=rect.width - width * BANDS)
            for index, cell in enumerate(cells[::-1]):
                column.canvas.text(cell, (rect.right - width * index, rect.centery), 11, colour, anchor="end")

    def orders(self, column: Column, model: Model) -> None:
        state, spell = self.view.state, self.view.spell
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
            column.switch("Move as a squadron", not self.is_alone, flipper(self, "is_alone"), "J")

    def _wheel(self, model: Model, degrees: float) -> None:
        """At once if it has earned a turn, and else after 2″."""
        if self.view.match.check(Sail({model.id: (Leg(0, degrees),)})):
            self.turn(model, degrees)
        else:
            self._ahead(model, RUN, model.facing + degrees)

    def actions(self) -> list[Action]:
        return [
            Action("Move as a squadron, or singly", "j", flipper(self, "is_alone")),
            Action("Arcs and range bands, on or off", "shift+j", flipper(self, "shows_arcs")),
        ]
