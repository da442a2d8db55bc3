"""How much of the window the table has, and whether it is shown at its true size."""

from collections.abc import Callable, Mapping

from pygame import FRect

from battlemap.app.board.camera import Camera
from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.menu import Menu
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column, button, button_width
from battlemap.files.formats.settings import COARSEST, FINEST
from battlemap.model.lengths import parse_length, spell_length

BAR = 600.0
"""The length of the bar that is measured, in points."""


class RulerDialog(Dialog):
    """Learns how large the screen's pixels are."""

    width = BAR + 40

    def __init__(self, window: Window, then: Run) -> None:
        super().__init__(window, "Measure the bar")
        example = "14.5 cm" if window.settings.units == "cm" else "5.75 in, or 14.5 cm"
        self.field = self.first_field = TextField(f"Its length, such as {example}", "")
        self.then = then

    def body(self, column: Column) -> None:
        column.text("Hold a ruler to this bar, on the screen or where the projector throws it.")
        column.space(8)
        room = column.take(28, 8)
        bar = FRect(room.x, room.y, BAR, room.height)
        column.canvas.fill(bar.inflate(0, -18), theme.TEXT)
        for x in (bar.x, bar.right - 2):
            column.canvas.fill(FRect(x, bar.y, 2, bar.height), theme.TEXT)
        column.fields(self.field)
        column.note("Measure again if you move the projector, or change the screen or its resolution.")

    def buttons(self) -> Mapping[str, Run]:
        return {"Use true scale": self._finish}

    def _finish(self) -> None:
        units, pixels = self.window.settings.units, BAR * self.window.canvas.scale
        inches, least, most = parse_length(self.field.text, units), pixels / FINEST, pixels / COARSEST
        if not least <= inches <= most:
            raise ValueError(
                f"It should be from {spell_length(least, units)} to {spell_length(most, units)}."
            )
        self.window.prefer(pixels_per_inch=min(max(pixels / inches, COARSEST), FINEST))
        self.close()
        self.then()


class Framing:
    def __init__(self, window: Window, camera: Camera, wants_panel: Callable[[], bool]) -> None:
        self.window, self.camera, self._wants_panel = window, camera, wants_panel
        self.is_table_only = False

    @property
    def is_folded(self) -> bool:
        return self.is_table_only or self.window.settings.folds_panels

    @property
    def shows_right(self) -> bool:
        """That panel comes back for as long as there is something to answer in it."""
        return not self.is_folded or self._wants_panel()

    def fold(self) -> None:
        self.window.prefer(folds_panels=not self.is_folded)
        self.is_table_only = False

    def flip_table_only(self) -> None:
        self.is_table_only = not self.is_table_only

    def flip_true_scale(self) -> None:
        if self.camera.is_true:
            self.camera.fit()
        elif self.window.settings.pixels_per_inch:
            self._to_true_scale()
        else:
            self.measure()

    def measure(self) -> None:
        self.window.show(RulerDialog(self.window, self._to_true_scale))

    def _to_true_scale(self) -> None:
        self.camera.is_true, self.camera.is_fitted = True, False
        self.window.notify("True scale. You can pan, but the zoom is locked until you fit the table (F).")

    def set_camera(self, canvas: Canvas) -> None:
        """Before each frame, since the size of a point changes with that of the window."""
        self.camera.has_rulers = not self.is_folded
        if self.camera.is_true and (pixels := self.window.settings.pixels_per_inch):
            self.camera.zoom = pixels / canvas.scale

    def actions(self) -> list[Action]:
        return [
            Action("True scale, on or off", "f8", self.flip_true_scale),
            Action("Fold or show the panels", "f9", self.fold),
            Action("Table only, on or off", "f10", self.flip_table_only),
        ]

    def menu(self) -> None:
        scale, *rest = self.actions()
        whole = Action("Full screen, on or off", "f11", self.window.flip_full_screen)
        self.window.show(
            Menu(self.window, [*rest, whole, scale, Action("Measure a ruler…", "", self.measure)])
        )

    def buttons(self, canvas: Canvas, strip: FRect) -> float:
        """At the right of the strip. Returns the width that they take."""
        entries: list[tuple[str, Run, str]] = [("View", self.menu, "Panels, full screen and true scale")]
        if self.is_table_only:
            entries = [("Show controls", self.flip_table_only, "F10 or Esc")]
        elif self.is_folded:
            entries.append(("Show panels", self.fold, "F9"))
        right = strip.right
        for label, run, tip in entries:
            width = button_width(canvas, label)
            right -= width + 4
            button(canvas, FRect(right, strip.y + 2, width, strip.height - 4), label, run, tip=tip)
        return strip.right - right
