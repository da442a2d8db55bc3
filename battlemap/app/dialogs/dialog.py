"""A box over the screen, with a title, a body that scrolls, and buttons."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import partial

from pydantic import ValidationError
from pygame import FRect

from battlemap.app.shell.screen import Screen
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column, Scroller, button, button_width
from battlemap.files.errors import BadInput
from battlemap.model.frozen import first_fault
from battlemap.rules.engine.referee import Refusal

HEAD, FOOT = 48, 56


def cause_of(error: Exception) -> str:
    """Why something typed was refused, without pydantic's wrapping."""
    if isinstance(error, ValidationError):
        cause, address = first_fault(error)
        return f"{str(address[0]).capitalize()}: {cause}" if address else cause
    return str(error)


class Dialog(Screen):
    covers_window = False
    width = 460.0
    way_out = "Cancel"
    enter_backs_out = False
    has_blue_button = True

    def __init__(self, window: Window, title: str) -> None:
        super().__init__(window)
        self.title = title
        self.error = ""
        self.first_field: TextField | None = None
        self.scroller = Scroller()

    @abstractmethod
    def body(self, column: Column) -> None: ...

    def buttons(self) -> Mapping[str, Run]:
        """Beside the way out. The first is the one that Enter presses."""
        return {}

    def closing(self, run: Run) -> Run:
        """For a button that closes the dialog, and then runs this."""

        def close_and_run() -> None:
            self.close()
            run()

        return close_and_run

    def _all_buttons(self) -> dict[str, Run]:
        way_out = {self.way_out: self.close}
        return {**way_out, **self.buttons()} if self.enter_backs_out else {**self.buttons(), **way_out}

    def actions(self) -> list[Action]:
        default = next(iter(self._all_buttons().values()))
        return [
            Action(self.way_out, "escape", self.close),
            Action("", "return", lambda: self.attempt(default)),
        ]

    def attempt(self, run: Run) -> None:
        """Runs it. If what was typed will not do, the dialog stays, and says why."""
        try:
            run()
        except (ValueError, BadInput, Refusal) as error:
            if self not in self.window.screens:
                raise
            self.error = cause_of(error)

    def draw(self, canvas: Canvas) -> None:
        if self.first_field and canvas.is_live:
            canvas.focus, self.first_field = self.first_field, None
        if not self.scroller.height:  # Measured out of sight, or its first frame would be an empty box.
            with (
                canvas.clipped(FRect()),
                self.scroller.column(canvas, FRect(0, 0, self.width, 1), 20) as column,
            ):
                self.body(column)
            canvas.is_stale = True
        canvas.dim()
        complaint = 19 * len(canvas.wrap(self.error, self.width - 40, 13)) + 8 if self.error else 0
        tall = self.scroller.height
        rect = FRect(0, 0, self.width, min(HEAD + tall + complaint + FOOT, canvas.rect.height - 40))
        rect.center = canvas.rect.center
        canvas.box(rect, theme.PANEL, 10, theme.RULE)
        canvas.text(self.title, (rect.x + 20, rect.y + 30), 18, bold=True, room=rect.width - 40)
        inside = FRect(rect.x, rect.y + HEAD, rect.width, rect.height - HEAD - FOOT - complaint)
        with self.scroller.column(canvas, inside, margin=20) as column:
            self.body(column)
        canvas.is_stale |= abs(tall - self.scroller.height) > 0.5
        Column(canvas, FRect(rect.x + 20, inside.bottom + 4, rect.width - 40, 0)).text(
            self.error, colour=theme.BAD_TEXT
        )
        right = rect.right - 20
        for index, (label, run) in enumerate(self._all_buttons().items()):
            width = max(84, button_width(canvas, label))
            at = FRect(right - width, rect.bottom - 46, width, theme.BUTTON)
            is_blue = self.has_blue_button and not index
            button(canvas, at, label, partial(self.attempt, run), "primary" if is_blue else "plain")
            right -= width + 8
