"""Submitting commands and taking them back, for people and the computer who share a match."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from battlemap.app.game.session.automatic_actions import chore_in, standing_fast
from battlemap.app.game.session.seats import Seats
from battlemap.app.game.session.view_cache import ViewCache
from battlemap.app.ui.memo import Memo
from battlemap.model.frozen import Side
from battlemap.model.game.history import Step
from battlemap.model.game.questions import Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.commands import Command
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.match import Match
from battlemap.rules.play.activation import objection_to_activating


def is_for_computer(state: State) -> bool:
    """A person with real dice rolls them for the computer too, unless the roll is its secret."""
    question, computers = state.question, state.clock.computers
    if question is None or question.who not in computers:
        return False
    return question.kind != "dice" or question.is_secret or len(computers) == len(state.scene.sides)


def _has_spent_all(state: State, model: str) -> bool:
    done = state.clock.activation(model)
    return done.has_acted and (bool(done.moved) or done.order == "lock-fire")


class Session:
    def __init__(self, match: Match, are_sharing: bool = False) -> None:
        self.match, self.seats = match, Seats(match, are_sharing)
        self.is_paused = self.is_computers_go and match.can_redo
        self.is_setting_up = False
        """Whether the person has left the rest of their set-up to the computer."""
        self.intent: Command | None = None
        """What the person wants once any questions in between are answered, such as a charge’s fight."""
        self.reasons: dict[Side, str] = {}
        """Why the side that the computer played last did what it did."""
        self._set_up_from = 0
        self._standing_fast: set[tuple[Side, int]] = set()
        self._by_hand: dict[int, bool] = {}
        """For each step made in this session, by its number, whether a person chose it."""
        self.steps_shown: int | None = None
        """All of them, unless the latest is being kept back."""
        self._cache: Memo[ViewCache] = Memo()
        self._earlier_cache: Memo[ViewCache] = Memo()

    @property
    def state(self) -> State:
        return self.match.view(self.seats.viewer, self.steps_shown)

    @contextmanager
    def one_step_back(self, is_wanted: bool) -> Iterator[None]:
        """For drawing what must not tell the result of dice that are still rolling."""
        self.steps_shown = self.match.length - 1 if is_wanted else None
        try:
            yield
        finally:
            self.steps_shown = None

    @property
    def cache(self) -> ViewCache:
        state, memo = self.state, self._cache if self.steps_shown is None else self._earlier_cache
        return memo.get((id(state), state), lambda: ViewCache(state))

    @property
    def is_waiting(self) -> bool:
        """For the computer, or for the rest of set-up."""
        return self.is_computers_go or (self.is_setting_up and self.match.question is not None)

    @property
    def question(self) -> Question | None:
        """If it is for a person, and the screen need not change hands first."""
        return None if self.is_waiting or self.seats.is_handing_over else self.state.question

    def may_activate(self, model: Model) -> bool:
        is_a_persons = model.side not in self.state.clock.computers
        return bool(is_a_persons and self.question) and not objection_to_activating(self.state, model)

    @property
    def is_computers_go(self) -> bool:
        return is_for_computer(self.match.view())

    @property
    def last_decision(self) -> int:
        """How many steps came before the person's latest, or before this session's first."""
        steps = range(self.match.length, 0, -1)
        return next(number - 1 for number in steps if self._by_hand.get(number, True))

    def advice(self) -> tuple[str, str]:
        question = self.match.question
        if self.is_paused:
            return "The computer is paused", "Enter lets it go on."
        if self.is_setting_up or question is None:
            return "Setting up", "The computer is making each side’s choices, from what that side knows."
        return f"{question.who.capitalize()} is playing", self.reasons.get(
            question.who, "The computer is thinking…"
        )

    # Submitting

    def submit(self, command: Command, overrule: bool = False) -> Step:
        """What a person has chosen."""
        if step := self.match.do(command, overrule=overrule):
            self._note_step(is_by_hand=True)
        return step

    def submit_unasked(self, command: Command, step: Step | None = None) -> None:
        """The computer's decision, or a chore. `step` is what comes of it, if that has been worked out."""
        if step:
            self.match.accept(step)
        elif not self.match.do(command):
            raise Refusal("The computer has found nothing to do. Take its side over from the Game menu")
        self._note_step(is_by_hand=self.match.length == self._set_up_from + 1 and self.is_setting_up)

    def _note_step(self, is_by_hand: bool) -> None:
        self._by_hand[self.match.length] = is_by_hand
        self.is_setting_up &= self.match.view().clock.stage == "set-up"
        if is_by_hand:
            self.reasons = {}
            self.is_paused &= is_for_computer(self.match.view(None, self.match.length - 1))

    def leave_set_up_to_computer(self) -> None:
        self.is_setting_up, self.is_paused, self._set_up_from = True, False, self.match.length

    def stand_fast(self, side: Side, turn: int) -> None:
        """It does no more in that turn."""
        self._standing_fast.add((side, turn))

    def next_chore(self, can_move: Callable[[Model], bool]) -> Command | None:
        """What need not wait for the person: their intent, or else what they have no choice about."""
        state = self.state
        if state.question is None or state.question.kind != "activate" or self.seats.is_handing_over:
            return None
        intent, self.intent = self.intent, None
        if intent and self.match.check(intent):
            return intent
        is_standing = (state.question.who, state.clock.turn) in self._standing_fast
        chore = standing_fast(state) if is_standing else chore_in(state, can_move)
        return chore if chore and self.match.check(chore) else None

    # Undo

    def halt(self, is_paused: bool) -> None:
        self.is_paused, self.is_setting_up, self.intent, self.reasons = is_paused, False, None, {}
        self._standing_fast.clear()

    def undo(self) -> Step:
        """Back to before the person's last decision. With none to go back to, one step."""
        first = next((n for n in range(self.match.length, 1, -1) if self._is_decision(n)), self.match.length)
        step = self.match.undo()
        while self.match.length >= first:
            step = self.match.undo()
        self.halt(self.is_computers_go)
        return step

    def redo(self) -> Step:
        """That decision, and all that followed from it."""
        step = self.match.redo()
        has_people = bool(self.seats.people)
        while has_people and self.match.can_redo and not self._is_decision(self.match.length + 1):
            self.match.redo()
        self.halt(self.is_computers_go and (self.match.can_redo or not has_people))
        return step

    def _is_decision(self, number: int) -> bool:
        """A save does not say who chose a step, so there it goes by who was asked and what they could do."""
        if number in self._by_hand:
            return self._by_hand[number]
        before = self.match.view(self.seats.viewer, number - 1)
        return not (
            is_for_computer(before) or chore_in(before, lambda model: not _has_spent_all(before, model.id))
        )
