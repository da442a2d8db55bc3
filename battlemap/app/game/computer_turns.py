"""Keeps a game going between a person's decisions: the computer's sides, and the chores."""

from collections.abc import Callable

from battlemap.app.game.animation import Animation
from battlemap.app.game.game_view import GameView
from battlemap.app.game.session.automatic_actions import standing_fast
from battlemap.app.game.session.computer_request import ComputerRequest
from battlemap.app.ui.controls import Run
from battlemap.model.game.history import Step
from battlemap.model.game.things import Model
from battlemap.rules.engine.answer_commands import DoItForMe, SetUpEverything
from battlemap.rules.engine.commands import Command
from battlemap.solo.background_player import background_player
from battlemap.solo.questions import ground_on_offer

GLANCE = 0.04
"""Seconds between looks at whether it may go on."""


class ComputerTurns:
    def __init__(
        self,
        view: GameView,
        animation: Animation,
        can_move: Callable[[Model], bool],
        on_step: Run,
        on_rest: Run,
    ) -> None:
        """`on_step` is run after each step that it makes, and `on_rest` when the game waits for a person."""
        self.view, self.session, self.window, self.animation = view, view.session, view.window, animation
        self._can_move, self._on_step, self._on_rest = can_move, on_step, on_rest
        self._request = ComputerRequest(view.match)
        self._is_news = view.state.clock.stage != "over"
        if view.state.clock.computers:
            background_player()  # It gets ready while the person has their go.
        self.wake()

    def flip_pause(self) -> None:
        self.session.is_paused, self.session.is_setting_up = not self.session.is_paused, False
        self.wake()

    def set_up_everything(self) -> None:
        if self.view.state.clock.computers:
            self.session.leave_set_up_to_computer()
            self.wake()
        else:
            self.view.do(SetUpEverything())

    def stand_fast(self) -> None:
        state = self.view.state
        if state.question:
            self.view.do(standing_fast(state))
            self.session.stand_fast(state.question.who, state.clock.turn)

    def note_step(self) -> None:
        self._is_news = True
        self.wake()

    def wake(self, seconds: float = 0) -> None:
        self.window.after(seconds, self, self._go_on)

    def _go_on(self) -> None:
        if not self.view.is_on_top:
            return  # The screen wakes it on coming back to the top.
        try:
            if self.session.is_waiting:
                self._let_computer_play()
            elif self._must_wait:
                self.wake(GLANCE)
            elif command := self.session.next_chore(self._can_move):
                self._do(command)
            elif self._is_news:
                self._is_news = False
                self._on_rest()
        except Exception:
            self.session.halt(self.session.is_computers_go)  # Or it would meet the same fault for ever.
            self.window.forget(self)
            raise

    @property
    def _must_wait(self) -> bool:
        return self.animation.is_playing or self.view.tool.is_busy

    def _let_computer_play(self) -> None:
        """It thinks about its next move while its last is being shown."""
        state = self.session.match.view()
        if self.session.is_paused or state.question is None:
            return
        if not self.session.is_computers_go and ground_on_offer(state, state.question):
            self._do(DoItForMe())  # It keeps what the person had on show in the preview.
            return
        thought = self._request.thought(
            state.question.who, state.clock.computers.get(state.question.who, "normal")
        )
        if thought is None or self._must_wait:
            self.wake(GLANCE if thought else self._request.patience)
            return
        if thought.decision.reason and not state.question.is_secret:
            self.session.reasons = {state.question.who: thought.decision.reason}
        self._do(thought.decision, thought.step)

    def _do(self, command: Command, step: Step | None = None) -> None:
        before = self.view.state
        self.session.submit_unasked(command, step)
        self._on_step()
        self.animation.show(before, command, is_by_hand=False)
        self.note_step()
