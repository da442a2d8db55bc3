"""One question at a time put to the computer, about a match as it now stands."""

import time
from concurrent.futures import Future

from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.model.game.state import State
from battlemap.rules.match import Match
from battlemap.solo.background_player import Thought, background_player

SOONEST, LATEST = 0.015, 0.2


class ComputerRequest:
    def __init__(self, match: Match) -> None:
        self.match = match
        self._asked: tuple[State, Future[Thought]] | None = None
        self._began = 0.0

    @property
    def patience(self) -> float:
        """The seconds until it is worth looking again. Each look draws a frame, and so slows the thinking."""
        return min(LATEST, SOONEST + (time.monotonic() - self._began) / 4)

    def thought(self, side: Side, level: Level) -> Thought | None:
        """None until it has come. If the match has moved on meanwhile, the question is put again."""
        if self._asked is None or self._asked[0] is not self.match.state:
            self._asked = self.match.state, background_player().ask(self.match, side, level)
            self._began = time.monotonic()
        try:
            return background_player().answer(self._asked[1])
        except Exception:
            self._asked = None
            raise
