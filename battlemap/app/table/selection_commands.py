"""Nudging and turning by key. A run of presses is one line in the log, and one step to undo."""

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from battlemap.geometry.plane import Point, shifted
from battlemap.model.game.state import State
from battlemap.model.game.things import Movable
from battlemap.model.lengths import spell_length
from battlemap.rules.sandbox.arranging import Arrange
from battlemap.rules.table.free_space import settled, slid, wheeled

if TYPE_CHECKING:
    from battlemap.app.table.screen import TableScreen


class _Run(NamedTuple):
    key: tuple[str, list[str]]
    """What is being done, and to which things."""
    start: Sequence[Movable]
    degrees: float
    left: State
    """The table as the latest press left it."""


class Nudges:
    def __init__(self, screen: "TableScreen") -> None:
        self.screen = screen
        self._run: _Run | None = None

    def nudge(self, by: Point) -> None:
        state, things = self.screen.state, self.screen.movable
        if state.scene.hexes:
            moved = settled(state, [thing.but(at=shifted(thing.at, by)) for thing in things])
        else:
            moved = slid(state, things, by)
        self._do(
            "nudge", moved, lambda run: f"nudged {spell_length(math.dist(run.start[0].at, moved[0].at))}"
        )

    def turn(self, degrees: float) -> None:
        def wording(run: _Run) -> str:
            by = (run.degrees + 180) % 360 - 180
            return f"turned {abs(by):g}° {'left' if by > 0 else 'right'}"

        self._do("turn", wheeled(self.screen.state, self.screen.movable, degrees), wording, degrees)

    def _do(
        self, kind: str, moved: list[Movable], wording: Callable[[_Run], str], degrees: float = 0
    ) -> None:
        screen, match = self.screen, self.screen.match
        run = _Run((kind, [thing.id for thing in moved]), screen.movable, degrees, match.state)
        if moved == run.start:
            return
        last = self._run
        if last and last.key == run.key and last.left is match.state and match.check(Arrange(moved)):
            match.undo()
            run = last._replace(degrees=last.degrees + degrees)
        is_done = screen.do(Arrange(moved, wording(run)))
        self._run = run._replace(left=match.state) if is_done else None
