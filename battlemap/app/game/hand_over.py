"""Passing the screen between people who keep secrets from each other."""

from functools import partial

from pygame import FRect

from battlemap.app.game.session.seats import Seats
from battlemap.app.shell.screen import Screen
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.widgets import button
from battlemap.draw.core.colours import SIDE_COLOURS
from battlemap.model.frozen import Side


def hand_over_advice(seats: Seats) -> tuple[str, str]:
    if seats.holder:
        return (
            f"{seats.holder.capitalize()}’s secrets are showing",
            "Read what you need, and hide them before you hand over.",
        )
    question = seats.match.question
    return question.what if question else "", "Everyone else must look away."


def hand_over_button(window: Window, seats: Seats) -> tuple[str, Run]:
    question = seats.match.question
    if seats.holder or not question:
        return "Hide them", seats.hide
    return f"Hand over to {question.who}", partial(hand_over, window, seats, question.who)


def hand_over(window: Window, seats: Seats, side: Side) -> None:
    seats.hide()
    window.show(HandOver(window, side, partial(seats.hand_to, side)))


class HandOver(Screen):
    """Hides the whole table until the right person has the screen."""

    def __init__(self, window: Window, side: Side, ready: Run) -> None:
        super().__init__(window)
        self.side, self.ready = side, ready

    def _take(self) -> None:
        self.close()
        self.ready()

    def actions(self) -> list[Action]:
        # Not Enter, which brought this screen up and may still be held down.
        return [Action("Show my secrets", "space", self._take), Action("Back", "escape", self.close)]

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.rect.center
        canvas.box(FRect(x - 28, y - 150, 56, 56), SIDE_COLOURS[self.side], 28)
        canvas.text(f"For {self.side}’s eyes only", (x, y - 56), 30, bold=True, anchor="middle")
        words = f"Hand the screen to {self.side}. Everyone else, look away."
        canvas.text(words, (x, y - 14), theme.LARGE, theme.QUIET, anchor="middle")
        show = f"I am {self.side}: show me"
        button(canvas, FRect(x - 170, y + 24, 230, 38), show, self._take, "primary", "Space")
        button(canvas, FRect(x + 70, y + 24, 100, 38), "Back", self.close, tip="Esc")
