"""Where a person gives the total of real dice."""

from battlemap.app.game.game_view import GameView
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.model.dice import DIRECTION, Dice, compass
from battlemap.rules.engine.answer_commands import Answer
from battlemap.rules.engine.referee import Refusal

MOST_KEYS = 30
"""A roll with more totals than this is typed, not picked."""


class DicePad:
    def __init__(self, view: GameView) -> None:
        self.view = view
        self.total = TextField("Or type it, then Enter", submit=self._typed)

    def type(self, text: str) -> None:
        self.view.window.canvas.focus = self.total
        self.total.type(text)

    def draw(self, column: Column, dice: Dice) -> None:
        totals = {total: str(total) for total in dice.totals} if len(dice.totals) <= MOST_KEYS else {}
        if dice == DIRECTION:
            totals = {angle: compass(angle).capitalize() for angle in (90, 45, 0, 315, 270, 225, 180, 135)}
        self.total.label = (
            "Or type the degrees from east, then Enter" if dice == DIRECTION else "Or type it, then Enter"
        )
        column.chips(totals, lambda _: False, lambda total: self.view.do(Answer(total=total)))
        column.fields(self.total)

    def _typed(self, text: str) -> None:
        self.total.set("")
        self.view.window.canvas.focus = None
        if not text.strip().removeprefix("-").isdecimal() or len(text) > 6:
            raise Refusal("Type the total that you rolled")
        question = self.view.session.question
        is_d10 = question is not None and question.dice == "d10"
        self.view.do(Answer(total=int(text) or (10 if is_d10 else 0)))  # A real d10 has a 0 for its 10.
