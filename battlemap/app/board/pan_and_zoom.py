"""The mouse on the board: it pans and zooms, and leaves the rest to the tool in hand."""

import math
from collections.abc import Callable, Container
from functools import partial

from pygame import FRect

from battlemap.app.board.camera import Camera
from battlemap.app.board.tool import Tool
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Hotspot, Pointer
from battlemap.app.ui.widgets import button
from battlemap.geometry.plane import Point, offset


class PanAndZoom:
    def __init__(
        self,
        camera: Camera,
        held: Container[str],
        tool: Callable[[], Tool],
        context_menu: Callable[[Point], None],
    ) -> None:
        self.camera, self.held, self.tool, self.context_menu = camera, held, tool, context_menu
        self._pan: tuple[Point, Point] | None = None
        """Where a pan began, and where it has got to."""

    @property
    def is_panning(self) -> bool:
        return self._pan is not None

    def let_go(self) -> None:
        self._pan = None

    def help(self) -> list[Action | tuple[str, str]]:
        camera = self.camera
        return [
            ("Zoom at the pointer", "Scroll"),
            ("Pan", "Space+drag"),
            ("Pan, with a mouse", "Right-drag"),
            ("Pan, with two fingers", "Shift+scroll"),
            Action("Zoom in", "plus =", partial(camera.zoom_by, 1.3)),
            Action("Zoom out", "-", partial(camera.zoom_by, 1 / 1.3)),
            Action("Fit the table", "f home", camera.fit),
        ]

    def draw(self, canvas: Canvas) -> None:
        if rect := self.camera.fit_button:
            button(canvas, rect, "Fit", self.camera.fit, tip="F")

    def hotspot(self, board: FRect) -> Hotspot:
        return Hotspot(board, "board", "", None, self._press, self._move, self._release, self._wheel)

    def _press(self, pointer: Pointer) -> None:
        if pointer.button > 1 or "space" in self.held:
            self._pan = pointer.at, pointer.at
        else:
            self.tool().press(self.camera.inches(pointer.at), pointer)

    def _move(self, pointer: Pointer) -> None:
        if self._pan and pointer.at != self._pan[1]:
            self.camera.pan(offset(self._pan[1], pointer.at))
            self._pan = self._pan[0], pointer.at
        elif not self._pan:
            self.tool().move(self.camera.inches(pointer.at), pointer)

    def _release(self, pointer: Pointer) -> None:
        pan, self._pan = self._pan, None
        if not pan:
            self.tool().release(self.camera.inches(pointer.at), pointer)
        elif pointer.button == 3 and math.dist(pan[0], pointer.at) < 4:
            self.context_menu(self.camera.inches(pointer.at))

    def _wheel(self, pointer: Pointer) -> None:
        across, up = pointer.wheel
        if pointer.shift or abs(across) > abs(up):
            self.camera.pan((-across * 40, up * 40))
        else:
            self.camera.zoom_by(1.15 ** max(-10, min(up, 10)), pointer.at)
        self._move(pointer)  # Another inch may now be under the pointer.
