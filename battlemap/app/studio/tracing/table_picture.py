"""The editor's picture: choosing one, laying it under the terrain, and its part of the Table tab."""

from functools import partial
from pathlib import Path

from battlemap.app.board.tool import Tool
from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.studio.editing import Bench, Editing
from battlemap.app.studio.tracing.corner_screen import CornerScreen, open_photo
from battlemap.app.studio.tracing.marked_photo import MarkedPhoto
from battlemap.app.ui.widgets import Column
from battlemap.files.storage.reading import PICTURE_SUFFIXES
from battlemap.model.layout import Layout
from battlemap.model.mat import Mat
from battlemap.model.table import Table


class TablePicture:
    def __init__(self, bench: Bench, editing: Editing, pen: Tool) -> None:
        """`pen` is the tool to draw over it with."""
        self.pen = pen
        self.bench, self.editing, self.window = bench, editing, bench.window
        self._latest: tuple[MarkedPhoto, Mat] | None = None
        """Files do not hold the photo, so only the latest can have its corners marked again."""

    def choose(self) -> None:
        self.window.show(FileDialog(self.window, "Choose a photo or a scan", PICTURE_SUFFIXES, self.trace))

    def trace(self, path: Path) -> None:
        self.bench.put_tool_down()
        open_photo(self.window, path, self.editing.layout.table, self.take)

    def mark(self, photo: MarkedPhoto) -> None:
        self.window.show(CornerScreen(self.window, photo, self.editing.layout.table, self.take))

    def take(self, photo: MarkedPhoto, table: Table, mat: Mat, is_mat: bool) -> None:
        self.editing.lay_on(table, self._layout_with(mat, is_mat), f"{photo.name} laid on the table")
        self._latest = photo, mat
        if not is_mat:
            self.bench.use(self.pen)

    def _keep(self, mat: Mat | None, is_mat: bool) -> None:
        self.editing.lay(self._layout_with(mat, is_mat), f"The picture is {'changed' if mat else 'removed'}")

    def _layout_with(self, mat: Mat | None, is_mat: bool) -> Layout:
        return self.editing.layout.but(picture=mat if is_mat else None, tracing=None if is_mat else mat)

    def draw(self, column: Column) -> None:
        editing, layout = self.editing, self.editing.layout
        if (mat := layout.picture or layout.tracing) is None:
            return
        is_mat = layout.tracing is None
        column.heading("Picture")
        column.switch("Keep it as the mat", is_mat, partial(self._keep, mat, not is_mat))
        flip = partial(setattr, editing, "is_see_through", not editing.is_see_through)
        column.switch("See it through the pieces", editing.is_see_through, flip)
        again = {}
        if self._latest and self._latest[1] == mat:
            again["Corners…"] = partial(self.mark, self._latest[0])
        column.buttons({**again, "Remove the picture": partial(self._keep, None, False)})
        column.space(6)
