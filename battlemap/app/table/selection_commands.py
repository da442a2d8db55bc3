"""What the keys and buttons do to the selection: nudge it, turn it, change its floor, remove it."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from battlemap.app.tools.drags import next_floor
from battlemap.app.tools.table_view import TableView
from battlemap.geometry.plane import Point, shifted
from battlemap.model.game.state import State
from battlemap.model.game.things import Movable, Ring, Tape, Template
from battlemap.model.lengths import in_units, spell_length
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.sandbox.add_and_remove import Remove
from battlemap.rules.sandbox.arranging import Arrange
from battlemap.rules.sandbox.pivoting import front_of
from battlemap.rules.table.free_space import settled, slid, wheeled


class _Run(NamedTuple):
    key: tuple[str, list[str]]
    """What is being done, and to which things."""
    start: Sequence[Movable]
    degrees: float
    left: State
    """The table as the latest press left it."""


class SelectionCommands:
    """A run of nudges or of turns is one line in the log, and one step to undo."""

    def __init__(self, view: TableView) -> None:
        self.view, self.selection = view, view.selection
        self._run: _Run | None = None

    def select_next(self) -> None:
        self.selection.next_among(self.view.state.models)

    def remove(self) -> None:
        if things := self.selection.things:
            self.view.do(Remove(things))
            self.selection.clear()

    def clear_aids(self) -> None:
        things = self.view.state.things.values()
        if aids := [thing for thing in things if isinstance(thing, Template | Ring | Tape)]:
            self.view.do(Remove(aids))

    def stand_on(self, level: float) -> None:
        models = settled(self.view.state, [model.but(level=level) for model in self.selection.models])
        self.view.do(Arrange(models, f"put {spell_length(level)} up" if level else "put on the ground"))

    def climb(self, way: int) -> None:
        if model := self.selection.model:
            if (level := next_floor(self.view.state, model.figure, model.level, way)) is None:
                raise Refusal(f"There is no floor {'above' if way > 0 else 'below'} {model.title}")
            self.stand_on(level)

    def nudge(self, way: Point, inches: float) -> None:
        """With nothing to move, the view pans."""
        state, things = self.view.state, self.selection.movable
        if not things:
            self.view.board.camera.pan((-way[0] * 60, way[1] * 60))
            return
        inches = state.scene.board.step(inches)
        by = way[0] * inches, way[1] * inches
        if state.scene.board.is_measured:
            moved = slid(state, things, by)
        else:
            moved = settled(state, [thing.but(at=shifted(thing.at, by)) for thing in things])
        self._do(
            "nudge", moved, lambda run: f"nudged {spell_length(math.dist(run.start[0].at, moved[0].at))}"
        )

    def turn(self, degrees: float) -> None:
        def wording(run: _Run) -> str:
            by = (run.degrees + 180) % 360 - 180
            return f"turned {abs(by):g}° {'left' if by > 0 else 'right'}"

        if things := self.selection.movable:
            self._do("turn", wheeled(self.view.state, things, degrees), wording, degrees)

    def pivot(self, degrees: float) -> None:
        """Forwards, about the front corner on the side that they turn to."""
        if not (models := self.selection.models):
            raise Refusal("Select the models to pivot first")
        front = front_of(models)
        moved = wheeled(self.view.state, models, degrees, front.left if degrees > 0 else front.right)
        self._do(f"pivot {degrees}", moved, lambda run: front.wording(run.degrees), degrees)
        if self._run:
            self.view.window.notify(in_units(front.wording(self._run.degrees).capitalize(), self.view.units))

    def _do(
        self, kind: str, moved: list[Movable], wording: Callable[[_Run], str], degrees: float = 0
    ) -> None:
        view, match = self.view, self.view.match
        run = _Run((kind, [thing.id for thing in moved]), view.selection.movable, degrees, match.state)
        if moved == run.start:
            return
        last = self._run
        if last and last.key == run.key and last.left is match.state and match.check(Arrange(moved)):
            match.undo()
            run = last._replace(degrees=last.degrees + degrees)
        is_done = view.do(Arrange(moved, wording(run)))
        self._run = run._replace(left=match.state) if is_done else None
