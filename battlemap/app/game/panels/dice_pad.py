"""Where a person gives the total of real dice."""

from battlemap.app.game.game_view import GameView
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.model.dice import D66, DIRECTION, Dice, compass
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

    def draw(self, column: Column, dice: Dice, count: int = 0) -> None:
        """With a `count`, the answer is how many of so many passed."""
        possible = range(count + 1) if count else dice.totals
        totals = {total: str(total) for total in possible} if len(possible) <= MOST_KEYS else {}
        if dice == DIRECTION:
            totals = {angle: compass(angle).capitalize() for angle in (90, 45, 0, 315, 270, 225, 180, 135)}
        elif dice.is_pass_or_fail:
            totals = {total: "Passed" if total else "Failed" for total in reversed(dice.totals)}
        self.total.label = f"Or type {'how many' if count else _wanted(dice)}, then Enter"
        column.chips(totals, lambda _: False, lambda total: self.view.do(Answer(total=total)))
        column.fields(self.total)

    def _typed(self, text: str) -> None:
        self.total.set("")
        self.view.window.canvas.focus = None
        if not text.strip().removeprefix("-").isdecimal() or len(text) > 6:
            raise Refusal("Type what you rolled as one number")
        question = self.view.session.question
        is_d10 = question is not None and question.dice == "d10" and not question.count
        self.view.do(Answer(total=int(text) or (10 if is_d10 else 0)))  # A real d10 has a 0 for its 10.


def _wanted(dice: Dice) -> str:
    if dice == DIRECTION:
        return "the degrees from east"
    if dice.target:
        return "how many passed" if dice.is_count else "1 for a pass or 0"
    if dice == Dice((D66,)):
        return "it as tens and units"
    return "the sum of all the dice" if dice.explodes else "the sum of those kept" if dice.keep else "it"
