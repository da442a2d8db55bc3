"""The computer's thinking, done in another process so that a window stays smooth meanwhile.

A thread would fight the window for the interpreter, and must not share its shapes. The process keeps a copy
of the match, and is sent only the steps that it lacks.
"""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import cache
from itertools import takewhile

from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.model.game.events import Noted, Revealed, Rolled
from battlemap.model.game.history import History, Step
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.match import Match
from battlemap.solo.player import Decision, Player
from battlemap.solo.playing import decide
from battlemap.solo.process_pool import ProcessLost, ProcessPool
from battlemap.solo.registry import player_for


@dataclass(frozen=True)
class Thought:
    decision: Decision
    step: Step
    """All that would come of it, dice and secrets too, so that the referee need not work it out twice."""

    def opening(self, side: Side | None) -> Step:
        """What that side would see of it before any die is rolled or any secret shown, less the reason."""
        certain = takewhile(lambda event: not isinstance(event, Rolled | Revealed), self.step)
        return tuple(
            event
            for event in certain
            if event.is_seen_by(side) and not (isinstance(event, Noted) and event.is_reason)
        )


class MatchCopy(Match):
    """A match that follows another."""

    def __init__(self, history: History) -> None:
        super().__init__(history)
        self._players: dict[tuple[Side, Level], Player] = {}

    def follow(self, kept: int, steps: Sequence[Step]) -> None:
        while self.length > kept:
            self.undo()
        for step in steps:
            self.accept(step)

    def think(self, side: Side, level: Level) -> Thought:
        if (side, level) not in self._players:
            self._players[side, level] = player_for(self.view(side), side, level, self._seed)
        decision = decide(self, self._players[side, level])
        return Thought(decision, tuple(self._try(decision).events))


_copies: list[MatchCopy] = []
"""In the other process, the one match that it follows."""


def _think(news: History | tuple[int, Sequence[Step]], side: Side, level: Level) -> Thought:
    if isinstance(news, History):
        _copies[:] = [MatchCopy(news)]
    else:
        _copies[0].follow(*news)
    return _copies[0].think(side, level)


def _wake() -> None:
    """Sending this has the process load the referee and the route finder."""
    import battlemap.geometry.paths.ground  # noqa: F401


class BackgroundPlayer:
    def __init__(self) -> None:
        self._start()

    def _start(self) -> None:
        self._pool = ProcessPool(1)
        self._pool.ask(_wake)
        self._sent: Sequence[Step] = ()

    def ask(self, match: Match, side: Side, level: Level) -> Future[Thought]:
        """What a player of that level would do about the match's question, which must be for that side."""
        history = match.history
        kept = sum(
            1
            for _ in takewhile(lambda pair: pair[0] is pair[1], zip(self._sent, history.steps, strict=False))
        )
        self._sent = history.steps
        # A copy of the scene leaves behind the geometry that has been worked out for it.
        whole = history.model_copy(update={"opening": history.opening.but(), "undone": ()})
        return self._pool.ask(_think, (kept, history.steps[kept:]) if kept else whole, side, level)

    def answer(self, asked: Future[Thought]) -> Thought | None:
        """None until it has come. Raises whatever went wrong in the thinking."""
        try:
            return asked.result() if asked.done() else None
        except ProcessLost:
            self._pool.stop()
            self._start()
            raise Refusal(
                "The process that thinks for the computer was stopped, and has been started again"
            ) from None


@cache
def background_player() -> BackgroundPlayer:
    """There is one, and it takes a second or two to start: call this as soon as it may be wanted."""
    return BackgroundPlayer()
