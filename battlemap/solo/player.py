"""What a computer player is, and what it decides."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from battlemap.model.game.events import Noted
from battlemap.model.game.state import State
from battlemap.rules.engine.commands import Command
from battlemap.rules.engine.game import Game


@dataclass(frozen=True)
class Decision:
    """A command, with its reason for the log."""

    command: Command
    reason: str = ""
    """Everyone reads it, so it must give no secret away."""

    def carry_out(self, game: Game) -> None:
        question = game.state.question
        if self.reason and question:
            seen_by = (question.who,) if question.is_secret else None
            game.record(Noted(text=self.reason, side=question.who, seen_by=seen_by, is_reason=True))
        self.command.carry_out(game)


class Plan(NamedTuple):
    """Something that a player weighs."""

    worth: float
    decision: Decision | None
    """Its first step. None to stay and do nothing."""


def best_first(plans: Iterable[Plan]) -> Iterator[Decision]:
    """Those that are better than doing nothing."""
    for plan in sorted(plans, key=lambda plan: -plan.worth):
        if plan.decision is None:
            return
        yield plan.decision


class Player(Protocol):
    """It is given only its side's view. It may keep its reckonings, but must bear an undo."""

    def decisions(self, view: State) -> Iterator[Decision]:
        """What it would do about the view's question, the best first. The referee may refuse some."""
        ...
