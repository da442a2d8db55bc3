"""What the window asks of anything in its stack: a screen, or a dialog or a menu over one."""

from abc import ABC, abstractmethod

from pygame import FRect

from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Run, perform


class WindowLayer(ABC):
    covers_window = True
    """False for a dialog or a menu, through which the screen beneath shows."""
    has_notices_at_top = False
    """They go wherever they hide least."""
    paints_over_itself = False
    """Whether it can draw on a canvas that still holds its last frame."""
    place = "Back"
    """For the button that leads back to it."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @property
    def is_dragging(self) -> bool:
        """While it is, whatever does not follow the drag may be left as it was drawn."""
        return False

    def kept_clear(self) -> list[FRect]:
        """What a notice must not hide."""
        return []

    def actions(self) -> list[Action]:
        return []

    @property
    def escape_leaves(self) -> bool:
        """Then the first Esc after a refusal only puts that away."""
        return self.covers_window and any(a.keys == "escape" and a.run == self.close for a in self.actions())

    def key(self, key: str) -> bool:
        return perform(self.actions(), key)

    def typed(self, text: str) -> None:
        """Text typed while no field has the keyboard."""

    def resume(self) -> None:
        """The screen above it has closed."""

    def interrupt(self) -> None:
        """The mouse button is down, but its release will not come here."""

    def calm_down(self) -> None:
        """After a fault, or before its table is replaced: puts away the tool and the selection."""

    def keep_work(self) -> bool | None:
        """Autosaves, if there is anything to save. False means that it failed."""

    def leave(self, then: Run) -> None:
        """Runs `then` once it is safe to close this screen, which may take a question."""
        self.keep_work()
        then()

    @abstractmethod
    def close(self) -> None: ...
