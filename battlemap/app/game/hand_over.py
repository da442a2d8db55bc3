"""Who is looking at the screen, which decides whose view of the game it shows."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from battlemap.app.shell.screen import Screen
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.widgets import button
from battlemap.draw.core.colours import SIDE_COLOURS
from battlemap.model.frozen import Side
from battlemap.rules.match import Match
from battlemap.rules.play.status import has_secrets

if TYPE_CHECKING:
    from battlemap.app.shell.window import Window


class Players:
    """One person sees the secrets of whichever side is asked. People who share must each take the screen.

    Nobody ever sees those of a side that the computer plays.
    """

    def __init__(self, window: "Window", match: Match, are_sharing: bool) -> None:
        self.window, self.match = window, match
        self._are_secrets_kept = has_secrets(match.view())
        self.are_sharing = are_sharing
        self.holder: Side | None = None
        """Who has taken the screen."""

    @property
    def people(self) -> list[Side]:
        state = self.match.view()
        return [side for side in state.scene.sides if side not in state.clock.computers]

    @property
    def has_secrets(self) -> bool:
        """That people keep from each other."""
        return self._are_secrets_kept and len(self.people) > 1

    @property
    def viewer(self) -> Side | None:
        people, question = self.people, self.match.question
        if len(people) == 1:
            return people[0]
        side = self.holder if self.are_sharing else question.who if question else None
        return side if self.has_secrets and side in people else None

    @property
    def is_handing_over(self) -> bool:
        """Whether the screen must change hands before the game can go on."""
        question = self.match.question
        if not (self.has_secrets and self.are_sharing and question and question.who in self.people):
            return False
        return self.holder != question.who and (question.is_secret or self.holder is not None)

    def advice(self) -> tuple[str, str]:
        if self.holder:
            return (
                f"{self.holder.capitalize()}’s secrets are showing",
                "Read what you need, and hide them before you hand over.",
            )
        question = self.match.question
        return question.what if question else "", "Everyone else must look away."

    def button(self) -> tuple[str, Run]:
        question = self.match.question
        if self.holder or not question:
            return "Hide them", self.hide
        return f"Hand over to {question.who}", partial(self.hand_to, question.who)

    def hide(self) -> None:
        self.holder = None

    def hand_to(self, side: Side) -> None:
        self.hide()
        self.window.show(HandOver(self.window, side, partial(setattr, self, "holder", side)))

    def flip_sharing(self) -> None:
        self.are_sharing, self.holder = not self.are_sharing, None


class HandOver(Screen):
    """Hides the whole table until the right person has the screen."""

    def __init__(self, window: "Window", side: Side, ready: Run) -> None:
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
        button(
            canvas,
            FRect(x - 170, y + 24, 230, 38),
            f"I am {self.side}: show me",
            self._take,
            "primary",
            "Space",
        )
        button(canvas, FRect(x + 70, y + 24, 100, 38), "Back", self.close, tip="Esc")
