"""Keeps a game going between a person's decisions: the computer's sides, and the chores."""

from typing import TYPE_CHECKING

from battlemap.app.game.session.automatic_actions import chore_in, standing_fast
from battlemap.app.game.session.computer_request import ComputerRequest
from battlemap.model.frozen import Side
from battlemap.model.game.history import Step
from battlemap.model.game.state import State
from battlemap.rules.engine.answers import DoItForMe, SetUpEverything
from battlemap.rules.engine.commands import Command
from battlemap.rules.engine.referee import Refusal
from battlemap.solo.background_player import background_player
from battlemap.solo.questions import ground_on_offer

if TYPE_CHECKING:
    from battlemap.app.game.screen import GameScreen

GLANCE = 0.04
"""Seconds between looks at whether it may go on."""


def is_for_computer(state: State) -> bool:
    """A person with real dice rolls them for the computer too, unless the roll is its secret."""
    question, computers = state.question, state.clock.computers
    if question is None or question.who not in computers:
        return False
    return question.kind != "dice" or question.is_secret or len(computers) == len(state.scene.sides)


class ComputerTurns:
    def __init__(self, screen: "GameScreen") -> None:
        self.screen, self.match, self.window = screen, screen.match, screen.window
        self.is_paused = is_for_computer(self.match.view()) and self.match.can_redo
        self.is_setting_up = False
        """Whether the person has left the rest of their set-up to the computer."""
        self._set_up_from = 0
        self._reasons: dict[Side, str] = {}
        """Why the side that the computer played last did what it did."""
        self.intent: Command | None = None
        """What the person wants once any questions in between are answered, such as a charge’s fight."""
        self._standing_fast: set[tuple[Side, int]] = set()
        self._by_hand: dict[int, bool] = {}
        """For each step made on this screen, by its number, whether a person chose it."""
        self._request = ComputerRequest(self.match)
        self._is_news = self.match.view().clock.stage != "over"
        if self.match.view().clock.computers:
            background_player()  # It gets ready while the person has their go.
        self.wake()

    @property
    def is_computers_go(self) -> bool:
        return is_for_computer(self.match.view())

    @property
    def last_decision(self) -> int:
        """How many steps came before the person's latest, or before this screen's first."""
        steps = range(self.match.length, 0, -1)
        return next(number - 1 for number in steps if self._by_hand.get(number, True))

    def advice(self) -> tuple[str, str]:
        question = self.match.question
        if self.is_paused:
            return "The computer is paused", "Enter lets it go on."
        if self.is_setting_up or question is None:
            return "Setting up", "The computer is making each side’s choices, from what that side knows."
        return f"{question.who.capitalize()} is playing", self._reasons.get(
            question.who, "The computer is thinking…"
        )

    def note_step(self, is_by_hand: bool) -> None:
        self._by_hand[self.match.length], self._is_news = is_by_hand, True
        self.is_setting_up &= self.match.view().clock.stage == "set-up"
        if is_by_hand:
            self._reasons = {}
            self.is_paused &= self._was_for_computer(self.match.length)
        self.wake()

    # What the person may ask of it

    def flip_pause(self) -> None:
        self.is_paused, self.is_setting_up = not self.is_paused, False
        self.wake()

    def set_up_everything(self) -> None:
        if not self.match.view().clock.computers:
            self.screen.do(SetUpEverything())
            return
        self.is_setting_up, self.is_paused, self._set_up_from = True, False, self.match.length
        self.wake()

    def stand_fast(self) -> None:
        state = self.screen.state
        if state.question:
            self.screen.do(standing_fast(state))
            self._standing_fast.add((state.question.who, state.clock.turn))

    def undo(self) -> Step:
        """Back to before the person's last decision. With none to go back to, one step."""
        first = next((n for n in range(self.match.length, 1, -1) if self._is_decision(n)), self.match.length)
        step = self.match.undo()
        while self.match.length >= first:
            step = self.match.undo()
        self._halt(self.is_computers_go)
        return step

    def redo(self) -> Step:
        """That decision, and all that followed from it."""
        step = self.match.redo()
        has_people = len(self.match.view().clock.computers) < len(self.match.view().scene.sides)
        while has_people and self.match.can_redo and not self._is_decision(self.match.length + 1):
            self.match.redo()
        self._halt(self.is_computers_go and (self.match.can_redo or not has_people))
        self.wake()
        return step

    def _was_for_computer(self, number: int) -> bool:
        return is_for_computer(self.match.view(None, number - 1))

    def _is_decision(self, number: int) -> bool:
        """A save does not say who chose a step, so there it goes by who was asked and what they could do."""
        if number in self._by_hand:
            return self._by_hand[number]
        before = self.match.view(self.screen.viewer, number - 1)
        return not (
            is_for_computer(before) or chore_in(before, lambda model: not _has_spent_all(before, model.id))
        )

    def _halt(self, is_paused: bool) -> None:
        self.is_paused, self.is_setting_up, self.intent, self._reasons = is_paused, False, None, {}
        self._standing_fast.clear()
        self.window.forget(self)

    # Going on

    def wake(self, seconds: float = 0) -> None:
        self.window.after(seconds, self, self._go_on)

    def _go_on(self) -> None:
        if self.window.screens[-1] is not self.screen:
            return  # The screen wakes it on coming back to the top.
        try:
            if self.is_computers_go or self.is_setting_up:
                self._let_computer_play()
            elif self._must_wait:
                self.wake(GLANCE)
            elif command := self._chore():
                self._do(command)
            elif self._is_news:
                self._is_news = False
                self.screen.await_person()
        except Exception:
            self._halt(self.is_computers_go)  # Or it would meet the same fault for ever.
            raise

    @property
    def _must_wait(self) -> bool:
        return self.screen.animation.is_playing or self.screen.tool.is_busy

    def _let_computer_play(self) -> None:
        """It thinks about its next move while its last is being shown."""
        state = self.match.view()
        if self.is_paused or state.question is None:
            return
        if not self.is_computers_go and ground_on_offer(state, state.question):
            self._do(DoItForMe())  # It keeps what the person had on show in the preview.
            return
        thought = self._request.thought(
            state.question.who, state.clock.computers.get(state.question.who, "normal")
        )
        if thought is None or self._must_wait:
            self.wake(GLANCE if thought else self._request.patience)
            return
        if thought.decision.reason and not state.question.is_secret:
            self._reasons = {state.question.who: thought.decision.reason}
        self._do(thought.decision, thought.step)

    def _do(self, command: Command, step: Step | None = None) -> None:
        """`step` is what comes of the command, if that has been worked out already."""
        before = self.screen.state
        if step:
            self.match.accept(step)
        elif not self.match.do(command):
            raise Refusal("The computer has found nothing to do. Take its side over from the Game menu")
        self.screen.work.touch()
        self.screen.animation.show(before, command, is_by_hand=False)
        self.note_step(is_by_hand=self.match.length == self._set_up_from + 1 and self.is_setting_up)

    def _chore(self) -> Command | None:
        state = self.screen.state
        question = state.question
        if question is None or question.kind != "activate" or self.screen.players.is_handing_over:
            return None
        intent, self.intent = self.intent, None
        if intent and self.match.check(intent):
            return intent
        is_standing = (question.who, state.clock.turn) in self._standing_fast
        chore = standing_fast(state) if is_standing else chore_in(state, self.screen.handling.can_move)
        return chore if chore and self.match.check(chore) else None


def _has_spent_all(state: State, model: str) -> bool:
    done = state.clock.activation(model)
    return done.has_acted and (bool(done.moved) or done.order == "lock-fire")
