"""Placing a unit: all of it follows the pointer, in the formation that is picked."""

from collections.abc import Iterator
from functools import partial

from battlemap.app.game.game_view import GameView
from battlemap.app.game.handling.placing import ModelPlacer
from battlemap.app.tools.drags import drag_label
from battlemap.app.tools.option_widgets import setter
from battlemap.app.tools.picking import spot_on_table
from battlemap.app.ui import theme
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import INK
from battlemap.draw.core.shapes import Shape
from battlemap.geometry.plane import Point, shifted
from battlemap.model.game.questions import Question
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import in_units
from battlemap.rules.engine.commands import Command
from battlemap.rules.rulesets.squads.deploying import Deploy, drawn_up, forward
from battlemap.rules.table.units import unit_among
from battlemap.rules.units.formations import FORMATIONS, Formation


def _is_of_a_force(token: Model | Marker | None) -> bool:
    return isinstance(token, Model) and not token.from_scenario


class SquadPlacer(ModelPlacer):
    def __init__(self, view: GameView) -> None:
        super().__init__(view)
        self.formation: Formation = "block"
        self._drawn_up: Memo[tuple[list[Model], str]] = Memo()

    def next_formation(self) -> None:
        self.formation = FORMATIONS[(FORMATIONS.index(self.formation) + 1) % len(FORMATIONS)]

    def ghost(self, question: Question, at: Point) -> Model | Marker | None:
        ghost, ahead = super().ghost(question, at), forward(self.view.state, question.who)
        is_unturned = _is_of_a_force(ghost) and self.facing is None and ahead is not None
        return ghost.model_copy(update={"facing": ahead}) if ghost and is_unturned else ghost

    def _command(self, ghost: Model | Marker) -> Command:
        if isinstance(ghost, Model) and not ghost.from_scenario:
            return Deploy(ghost.id, ghost.at, self.formation, ghost.facing, ghost.level)
        return super()._command(ghost)

    def panel(self, column: Column, question: Question) -> None:
        super().panel(column, question)
        if _is_of_a_force(self.token(question)):
            names = {each: each.capitalize() for each in FORMATIONS}
            column.choice("Formation (J)", names, self.formation, setter(self, "formation"))

    def _name(self, token: Model | Marker) -> str:
        if not isinstance(token, Model):
            return super()._name(token)
        count = len(unit_among(token, self.view.state.force(token.side)))
        return (f"{count} × " if count > 1 else "") + (token.unit or token.name)

    def shapes(self, question: Question) -> Iterator[Shape]:
        view, at, state = self.view, spot_on_table(self.view), self.view.state
        first = self.ghost(question, at) if at else None
        if not (isinstance(first, Model) and _is_of_a_force(first)):
            yield from super().shapes(question)
            return
        key = id(state), first, self.formation
        squad, fault = self._drawn_up.get(key, partial(drawn_up, state, question, first, self.formation))
        for model in squad:
            view.board.paint_each([model], state, view.units)
        top = max(model.at[1] + model.base.reach for model in squad)
        above = shifted((first.at[0], top), (0, view.board.size * 1.5))
        words = in_units(fault, view.units) or self._name(first)
        yield from drag_label(view, above, words, theme.BAD if fault else INK)
