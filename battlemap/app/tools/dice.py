"""The dice tray."""

from collections.abc import Iterator
from itertools import islice
from textwrap import shorten

from pygame import FRect

from battlemap.app.tools.picking import spot_on_table
from battlemap.app.tools.table_tool import TableTool
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Pointer
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.arrows import broad_arrow
from battlemap.draw.core.colours import INK
from battlemap.draw.core.shapes import Shape
from battlemap.geometry.plane import Point, polar
from battlemap.model.dice import Dice
from battlemap.model.game.events import Rolled
from battlemap.rules.sandbox.add_and_remove import Roll

USUAL = ("d6", "2d6", "2d6-2", "d10", "2d10", "3d10", "d20", "d66", "direction")
NOTATION = "10d6 5+ counts passes. 4d6kh3 keeps the highest three. 6d6r1 rolls ones again. 3d6! explodes."
LONGEST_WORKING = 120
"""More would push the controls out of sight. The log has it all."""


class DiceTool(TableTool):
    name, key = "Dice", "d"
    modifiers = "Enter: roll the same again · Click the table: roll the direction die there"

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self.field = TextField(
            "Any other roll, then Enter", hint="Such as 4d6+1 or 10d6>=5", submit=self.roll
        )
        self.dice = "2d6"
        self.spot: Point | None = None
        """Where the direction die lies."""

    @property
    def _latest(self) -> Rolled | None:
        return next((event for event in islice(self.view.match.log(), 50) if isinstance(event, Rolled)), None)

    def advice(self) -> tuple[str, str]:
        latest = self._latest
        return (
            (
                latest.text,
                shorten(latest.detail, LONGEST_WORKING, placeholder=" …") or "Enter rolls it again.",
            )
            if latest
            else ("Pick some dice", "Every roll goes in the log.")
        )

    def actions(self) -> list[Action]:
        return [Action("Roll again", "return", lambda: self.roll(self.dice))]

    def roll(self, dice: str) -> None:
        self.view.do(Roll(dice))
        self.dice = dice

    def press(self, at: Point, pointer: Pointer) -> None:
        if spot_on_table(self.view):
            self.spot = at
            self.roll("direction")

    def panel(self, column: Column) -> None:
        column.chips({dice: dice for dice in USUAL}, lambda _: False, self.roll)
        column.fields(self.field)
        column.note(NOTATION)
        if (latest := self._latest) and latest.dice != "direction":
            _show_faces(column, latest)

    def shapes(self) -> Iterator[Shape]:
        if (latest := self._latest) and latest.dice == "direction":
            length, start = self.size * 6, self.spot or self.state.scene.table.centre
            yield broad_arrow(polar(start, latest.total, length / 2), latest.total, length, INK)


def _show_faces(column: Column, roll: Rolled) -> None:
    """Those that failed or were dropped are dimmed."""
    try:
        dice = Dice.parse(roll.dice)
    except ValueError:  # A ruleset may log more dice than a player can type.
        dice = Dice(())
    counted, across = dice.counted(roll.faces), int(column.width // 36)
    column.space(8)
    for index, face in enumerate(roll.faces):
        if not index % across:
            line = column.take(32, 4)
        die = FRect(line.x + index % across * 36, line.y, 32, 32)
        fill, ink = (theme.TEXT, theme.PANEL) if counted[index] else (theme.CONTROL, theme.QUIET)
        column.canvas.box(die, fill)
        size = 16 if abs(face) < 100 else 11
        column.canvas.text(str(face), die.center, size, ink, bold=counted[index], anchor="middle")
    if dice.caution:
        column.text(dice.caution, theme.SMALL, theme.WARNING)
