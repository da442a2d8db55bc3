"""Answering a question with a click on the table: the legal area is lit, and a ghost follows the pointer."""

from collections.abc import Iterator
from functools import partial

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.app.game.game_view import GameView
from battlemap.app.tools.drags import label_above
from battlemap.app.tools.option_widgets import setter
from battlemap.app.tools.picking import spot_on_table
from battlemap.app.ui import theme
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import INK, SIDE_COLOURS, WHITE, faded
from battlemap.draw.core.shapes import Disc, Pen, Shape, area_of
from battlemap.geometry.plane import EPSILON, Point
from battlemap.geometry.ranges import nearest_points
from battlemap.model.game.questions import Question
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import in_units, spell_number
from battlemap.rules.engine.answer_commands import Answer
from battlemap.rules.engine.commands import Command
from battlemap.rules.placement.placing import impossibility, legal_area, objection_to_place, standing_at

PULL = 1.0
"""A base this near to being legal is drawn the rest of the way."""


class ModelPlacer:
    def __init__(self, view: GameView) -> None:
        self.view = view
        self.chosen = ""
        self.facing: float | None = None
        self.floor = 0
        """Counted from the lowest, where there are several."""
        self._area: Memo[BaseGeometry] = Memo()
        self._centres: Memo[BaseGeometry] = Memo()

    def area(self, question: Question) -> BaseGeometry:
        state = self.view.state
        return self._area.get((state.scene, question), partial(legal_area, state, question))

    def waiting(self, question: Question) -> list[Model | Marker]:
        known = {token.id: token for token in self.view.state.tokens}
        return [known[key] for key in question.about if key in known]

    def token(self, question: Question) -> Model | Marker | None:
        waiting = self.waiting(question) if question.kind == "place" else []
        return next((token for token in waiting if token.id == self.chosen), waiting[0] if waiting else None)

    def ghost(self, question: Question, at: Point) -> Model | Marker | None:
        token, state = self.token(question), self.view.state
        if token is None:
            return None
        radius = min(token.figure.base.length, token.figure.base.width) / 2
        area = self.area(question)
        centres = self._centres.get((id(area), area, radius), lambda: area.buffer(-radius - EPSILON))
        if not (centres.is_empty or self.view.window.canvas.pointer.shift):
            spot = shapely.Point(at)
            at = nearest_points(centres, spot)[0] if 0 < centres.distance(spot) <= PULL else at
        levels = state.scene.field.levels.at(token.figure.moved_to(at)) or (0.0,)
        level = levels[min(self.floor, len(levels) - 1)]
        if isinstance(token, Model):
            return standing_at(state, token, at, self.facing, level)
        return standing_at(state, token, at, None, level)

    def turn(self, question: Question, degrees: float) -> None:
        ghost = self.ghost(question, self.view.pointing_at or self.view.state.scene.table.centre)
        if isinstance(ghost, Model):
            self.facing = (ghost.facing + degrees) % 360

    def climb(self, floors: int) -> None:
        self.floor = max(0, min(5, self.floor + floors))

    def click(self, question: Question, at: Point) -> None:
        if at != self.view.state.scene.table.nearest(at):
            return
        if ghost := self.ghost(question, at):
            self.view.do(self._command(ghost))
            self.facing = None
        else:
            self.view.do(Answer(at=at))

    def _command(self, ghost: Model | Marker) -> Command:
        return Answer(ghost.id, ghost.at, getattr(ghost, "facing", None), ghost.level)

    def panel(self, column: Column, question: Question) -> None:
        waiting, token = self.waiting(question), self.token(question)
        if token and len(waiting) > 1:
            names = {each.id: self._name(each) for each in waiting}
            column.choice("Which one", names, token.id, setter(self, "chosen"))

    def _name(self, token: Model | Marker) -> str:
        badges = self.view.session.cache.conditions[token.id][1:]
        if isinstance(token, Marker):
            return " · ".join([token.title, *badges])
        return " · ".join(
            [f"{token.number} {token.name}", *badges, *([spell_number(token.cost)] if token.cost else [])]
        )

    def paint_under(self, question: Question) -> None:
        table, size = self.view.state.scene.table, self.view.board.size

        def lit() -> list[Shape]:
            area = self.area(question)
            rim = Pen(SIDE_COLOURS[question.who], size * 0.22)
            return [
                area_of(table.region.difference(area), faded(INK, 0.38)),
                area_of(area, faded(WHITE, 0.14), rim),
            ]

        self.view.board.paint_layer("legal", (self.view.state.scene, question), lit)

    def shapes(self, question: Question) -> Iterator[Shape]:
        view, size = self.view, self.view.board.size
        if (at := spot_on_table(view)) is None:
            return
        ghost = self.ghost(question, at)
        if ghost is None:
            yield Disc(at, size * 0.5, WHITE, Pen(INK, size * 0.14))
            return
        view.board.paint_each([ghost], view.state, view.units)
        fault = impossibility(view.state, ghost) or objection_to_place(view.state, question, ghost)
        words = in_units(fault, view.units) or ghost.name + (
            f", {view.spell(ghost.level)} up" if ghost.level else ""
        )
        yield from label_above(view, ghost, words or ghost.title, theme.BAD if fault else INK)
