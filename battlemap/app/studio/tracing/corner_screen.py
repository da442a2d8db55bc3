"""The screen on which the table's corners are marked in a picture, and its size is given."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from battlemap.app.board.workbench import RIGHT
from battlemap.app.dialogs.dialog import cause_of
from battlemap.app.dialogs.progress import Progress
from battlemap.app.dialogs.tables.terrain_chooser import TableFields
from battlemap.app.shell.screen import Screen
from battlemap.app.shell.window import Window
from battlemap.app.studio.tracing.corner_view import CornerView, surface_of
from battlemap.app.studio.tracing.marked_photo import MarkedPhoto
from battlemap.app.table.menus import arrow_keys
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.top_bar import top_bar
from battlemap.app.ui.widgets import Column, Scroller
from battlemap.model.english import counted
from battlemap.model.mat import Mat
from battlemap.model.table import Table
from battlemap.rules.engine.referee import Refusal

PREVIEW = 170
Accept = Callable[[MarkedPhoto, Table, Mat, bool], object]
"""Takes the photo, the table, the straightened picture, and whether that is to be the mat."""


class PhotoProgress(Progress[MarkedPhoto]):
    """While a picture is read. Of several that are dropped together, the last is taken."""


def open_photo(window: Window, path: Path, table: Table, accept: Accept) -> None:
    """It takes the place of any that is being marked."""

    def show(photo: MarkedPhoto) -> None:
        if isinstance(window.screens[-1], CornerScreen):
            window.screens[-1].close()
        window.show(CornerScreen(window, photo, table, accept))

    window.show(PhotoProgress(window, f"Opening {path.name}", lambda _: MarkedPhoto(path), show))


class CornerScreen(Screen):
    def __init__(self, window: Window, photo: MarkedPhoto, table: Table, accept: Accept) -> None:
        super().__init__(window)
        self.photo, self.first_table, self.accept = photo, table, accept
        self.view, self.size, self.scroller = CornerView(photo), TableFields(window, table), Scroller()
        self._preview: Memo[pygame.Surface] = Memo()

    def actions(self) -> list[Action]:
        return [
            Action("Cancel", "escape", self.close),
            Action("Draw over it", "return", partial(self._finish, False)),
            Action("Take a corner back", "backspace delete ctrl+z", self.view.take_back),
            Action("Turn it", "r", self._turn),
            *arrow_keys(self.view.nudge, 0.25, 2),
        ]

    def interrupt(self) -> None:
        self.view.let_go()

    def _turn(self) -> None:
        self.photo.turns += 1

    def _table(self) -> Table | str:
        """Or else what is wrong with the size."""
        try:
            return self.size.table
        except ValueError as error:
            return cause_of(error)

    def _finish(self, is_mat: bool) -> None:
        photo, table = self.photo, self._table()
        if not photo.is_marked:
            raise Refusal("Mark the table’s four corners first")
        if isinstance(table, str):
            raise Refusal(table)

        def done(mat: Mat) -> None:
            self.close()
            self.accept(photo, table, mat, is_mat)

        self.window.show(Progress(self.window, "Straightening the picture", lambda _: photo.mat(table), done))

    def _advice(self) -> tuple[str, str]:
        left = 4 - len(self.photo.corners)
        if left == 4:
            return "Click the table’s four corners", "In any order. The magnifier shows the very spot."
        if left:
            return f"Click {counted(left, 'more corner')}", "Drag one to move it. Backspace takes it back."
        if not self.photo.is_marked:
            return "No table has these corners", "Drag each dot to a different corner of the table."
        return "Check the corners and the size", "Drag a corner, or nudge it with the arrows."

    def draw(self, canvas: Canvas) -> None:
        whole, table = canvas.rect, self._table()
        room = FRect(0, theme.TOP_BAR, whole.width - RIGHT, whole.height - theme.TOP_BAR)
        ring = self.photo.ring(table) if self.photo.is_marked and isinstance(table, Table) else None
        self.view.draw(canvas, room, (ring[2], ring[3]) if ring else None)
        panel = FRect(room.right, room.y, RIGHT, room.height)
        canvas.fill(panel, theme.PANEL)
        with self.scroller.column(canvas, panel) as column:
            self._panel(column, table)
        top_bar(canvas, "Trace a picture", self.photo.name, [], ("‹ Cancel", self.close, "Esc"))

    def _panel(self, column: Column, table: Table | str) -> None:
        photo = self.photo
        column.heading("Next")
        column.card(*self._advice())
        if photo.corners:
            column.buttons(
                {"Start again": self.view.start_again, "Turn it": self._turn if photo.is_marked else None}
            )
        else:
            column.buttons({"The table fills the whole picture": photo.mark_the_whole})
        column.heading("The real table’s size")
        self.size.draw(column, with_surface=False)
        is_ready = photo.is_marked and isinstance(table, Table)
        uses = {"Draw over it": False, "Keep it as the mat": True}
        column.space(4)
        column.buttons(
            {label: partial(self._finish, is_mat) if is_ready else None for label, is_mat in uses.items()},
            "Draw over it",
        )
        if isinstance(table, str):
            column.text(table, colour=theme.BAD_TEXT)
        elif is_ready and photo.is_out_of_proportion(table):
            column.text("The table in the picture looks another shape. Is that its size?", 12, theme.WARNING)
        else:
            column.note("A mat is also played on and printed. A picture to draw over stays in the editor.")
        if is_ready and isinstance(table, Table):
            column.space(6)
            rect, scale = column.take(PREVIEW), column.canvas.scale
            longest = max(FRect((0, 0), table.size).fit(rect).size) * scale
            preview = self._preview.get(
                (photo.ring(table), table, longest),
                lambda: surface_of(photo.straightened(table, 2 * longest).reduce(2)),
            )
            column.canvas.image(preview, rect.center)
