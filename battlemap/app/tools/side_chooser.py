"""Asks which side a force joins."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from battlemap.app.dialogs.message import Message
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.widgets import Column
from battlemap.model.frozen import Side


class SideChooser(Message):
    """The sides read from the left, where a dialog's own buttons run from the right."""

    has_blue_button = False

    def __init__(
        self,
        window: Window,
        title: str,
        text: str,
        sides: Iterable[Side],
        join: Callable[[Side], object],
        likely: Side,
    ) -> None:
        super().__init__(window, title, text, {side.capitalize(): partial(join, side) for side in sides})
        self.likely = likely.capitalize()

    def body(self, column: Column) -> None:
        super().body(column)
        column.space(10)
        column.buttons(super().buttons(), self.likely)

    def buttons(self) -> Mapping[str, Run]:
        return {}

    def actions(self) -> list[Action]:
        return [Action("", "return", super().buttons()[self.likely]), *super().actions()]
