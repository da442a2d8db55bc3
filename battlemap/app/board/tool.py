"""What every tool answers to. Places are in inches; `pointer` holds the modifier keys."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from battlemap.app.ui.controls import Action, Pointer
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.shapes import Shape
from battlemap.geometry.plane import Point
from battlemap.model.game.state import State


class Tool(ABC):
    name: ClassVar[str]
    key: ClassVar[str]

    @property
    def modifiers(self) -> str:
        """The keys that change what it does, for the status line."""
        return "Esc: put the tool down"

    @abstractmethod
    def advice(self) -> tuple[str, str]:
        """What to do next: a title, and a sentence or two."""

    def panel(self, column: Column) -> None:
        """Its own controls, under the advice."""

    def actions(self) -> list[Action]:
        """Keys that work only while it is in hand."""
        return []

    def press(self, at: Point, pointer: Pointer) -> None: ...

    def move(self, at: Point, pointer: Pointer) -> None:
        """With or without the button down."""

    def release(self, at: Point, pointer: Pointer) -> None: ...

    @property
    def is_busy(self) -> bool:
        """Whether a gesture is under way."""
        return False

    def cancel(self) -> None:
        """Abandons the gesture, leaving no trace."""

    def preview(self, state: State) -> State:
        """The table as it would be if the gesture ended now."""
        return state

    def paint_under(self) -> None:
        """Whatever it shows on the ground, beneath the models."""

    def shapes(self) -> Iterable[Shape]:
        """Whatever it shows over everything else."""
        return ()
