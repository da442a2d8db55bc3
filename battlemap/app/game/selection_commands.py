"""What the keys do to the selection in a game, where they are moves and reports."""

from battlemap.app.game.game_view import GameView
from battlemap.app.game.handling.default import Handling
from battlemap.app.game.session.automatic_actions import busy_groups
from battlemap.app.table.selection_commands import SelectionCommands
from battlemap.geometry.plane import Point
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.play.activation import acting, is_ready
from battlemap.rules.play.harm import Report
from battlemap.rules.play.moving import Move


class GameCommands(SelectionCommands):
    view: GameView

    def __init__(self, view: GameView, handling: Handling) -> None:
        super().__init__(view)
        self.handling = handling

    @property
    def is_solo(self) -> bool:
        return bool(self.view.state.clock.computers) or self.handling.is_solitaire

    def select_next(self) -> None:
        state, question = self.view.state, self.view.session.question
        force = state.force(question.who) if question else []
        waiting = [model for model in force if model.id in state.things and is_ready(state, model)]
        if question and state.scene.rulebook:
            busy = [group[0] for group in busy_groups(state, question.who, self.handling.can_move)]
            waiting = busy or waiting
        unit = acting(state) if self.is_solo and question else []
        is_in_hand = any(model.id in self.selection for model in unit)
        self.selection.next_among(unit if unit and (state.clock.computers or not is_in_hand) else waiting)

    def _own_model(self) -> Model | None:
        if (model := self.selection.model) and model.side in self.view.state.clock.computers:
            raise Refusal(f"The computer plays {model.side}")
        return model

    def nudge(self, way: Point, inches: float) -> None:
        if model := self._own_model():
            self.handling.nudge(model, (way[0] * inches, way[1] * inches))
        else:
            super().nudge(way, inches)

    def turn(self, degrees: float) -> None:
        if not ((model := self._own_model()) and self.handling.turn(model, degrees)):
            super().turn(degrees)

    def stand_on(self, level: float) -> None:
        for model in self.selection.models:
            self.view.do(Move(model, model.at, level=level))

    def remove(self) -> None:
        match self.selection.things:
            case [Model() | Marker() as token] if token.wounds and self.view.state.clock.stage == "play":
                self.view.do(Report(token, "killed"))
            case _:
                super().remove()
