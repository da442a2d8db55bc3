"""Steps through a game without changing it."""

from functools import partial
from itertools import islice

from pygame import FRect

from battlemap.app.board.board import BoardView
from battlemap.app.game.panels.score_sheet import running_score
from battlemap.app.shell.screen import Screen
from battlemap.app.shell.window import Window
from battlemap.app.table.roster import log_lines
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Hotspot, Pointer
from battlemap.app.ui.top_bar import top_bar
from battlemap.app.ui.widgets import Column, Scroller
from battlemap.draw.maps.whole_table import backdrop, roofs_over_models
from battlemap.draw.reports.battle_report import trails
from battlemap.model.frozen import Side
from battlemap.rules.match import Match
from battlemap.rules.play.status_labels import progress_of
from battlemap.rules.scoring.score import score

PANEL = 360
PACE = 0.7


class Replay(Screen):
    def __init__(self, window: Window, match: Match, viewer: Side | None) -> None:
        super().__init__(window)
        self.match, self.viewer = match, viewer
        self.board, self.scroller = BoardView(window), Scroller()
        self.steps = match.steps(viewer)
        self.stops = [
            count for count, step in enumerate(self.steps, 1) if count == 1 or any(e.text for e in step)
        ]
        """After how many steps there is something to see."""
        self.index, self.is_playing = 0, False

    def go(self, index: int) -> None:
        self.index = max(0, min(index, len(self.stops) - 1))

    def step(self, by: int) -> None:
        self.is_playing = False
        self.go(self.index + by)

    def skip_turn(self, way: int) -> None:
        turns = [self.match.view(self.viewer, count).clock.turn for count in self.stops]
        starts = [index for index, turn in enumerate(turns) if index == 0 or turn != turns[index - 1]]
        beyond = [index for index in starts[::way] if (index - self.index) * way > 0]
        self.step(beyond[0] - self.index if beyond else way * len(turns))

    def flip_playing(self) -> None:
        self.is_playing = not self.is_playing
        self.window.after(0, self, self._advance)

    def _advance(self) -> None:
        self.is_playing &= self in self.window.screens and self.index + 1 < len(self.stops)
        if self.is_playing:
            self.go(self.index + 1)
            self.window.after(PACE, self, self._advance)

    def actions(self) -> list[Action]:
        return [
            Action("‹ Turn", "up pageup", partial(self.skip_turn, -1)),
            Action("‹ Step", "left", partial(self.step, -1)),
            Action("Step ›", "right", partial(self.step, 1)),
            Action("Turn ›", "down pagedown", partial(self.skip_turn, 1)),
            Action("Pause" if self.is_playing else "Play", "space", self.flip_playing),
            Action("", "home", partial(self.step, -len(self.stops))),
            Action("", "end", partial(self.step, len(self.stops))),
            Action("", "escape", self.close),
        ]

    def draw(self, canvas: Canvas) -> None:
        count, units, whole = self.stops[self.index], self.window.settings.units, canvas.rect
        state = self.match.view(self.viewer, count)
        left = FRect(0, theme.TOP_BAR, whole.width - PANEL, whole.height - theme.TOP_BAR)
        self.board.camera.frame(left, state.scene.table)
        with canvas.clipped(left):
            roofs = roofs_over_models(state)
            shapes = partial(backdrop, state.scene, units, stage="play", see_through=roofs)
            self.board.paint_backdrop(
                (state.scene, roofs), units, shapes, is_ruled=state.scene.board.is_measured
            )
            self.board.paint(
                trails(self.steps[count - 1], self.match.view(self.viewer, count - 1), self.board.size)
            )
            self.board.paint_things(state, units)
        right = FRect(left.right, left.y, PANEL, left.height)
        canvas.fill(right, theme.PANEL)
        with self.scroller.column(canvas, right) as column:
            column.card(
                progress_of(state),
                f"Step {self.index + 1} of {len(self.stops)}. The arrow keys step, and Space plays.",
            )
            self._slider(column)
            column.buttons({action.label: action.run for action in self.actions()[:4]})
            column.buttons({action.label: action.run for action in self.actions()[4:5]})
            running_score(column, state, score(state))
            log_lines(column, islice(self.match.log(self.viewer, count), 40), units)
        top_bar(canvas, state.scene.title, "Replay", [], ("‹ Back to the game", self.close, "Esc"))

    def _slider(self, column: Column) -> None:
        track = FRect(column.x, column.y - 8, column.width, 24)
        column.progress(self.index / max(1, len(self.stops) - 1))

        def slide(pointer: Pointer) -> None:
            if pointer.button:
                self.go(round((pointer.at[0] - track.x) / track.width * (len(self.stops) - 1)))

        column.canvas.listen(Hotspot(track, "slider", press=slide, move=slide))
