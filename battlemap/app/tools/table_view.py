"""What a tool, a drag or a panel may use of the screen that it is on."""

from collections.abc import Sequence
from typing import Protocol

from battlemap.app.board.board import BoardView
from battlemap.app.board.tool import Tool
from battlemap.app.shell.background_worker import Ways
from battlemap.app.shell.window import Window
from battlemap.app.tools.selection import Selection
from battlemap.app.ui.controls import Action
from battlemap.draw.core.shapes import Box
from battlemap.geometry.plane import Point
from battlemap.model.game.history import Step
from battlemap.model.game.state import State
from battlemap.model.lengths import Units
from battlemap.rules.engine.commands import Command
from battlemap.rules.match import Match


class TableView(Protocol):
    window: Window
    board: BoardView
    match: Match
    selection: Selection
    ways: Ways
    tool: Tool
    is_deploying: bool

    @property
    def state(self) -> State: ...

    @property
    def units(self) -> Units: ...

    @property
    def pointing_at(self) -> Point | None: ...

    @property
    def is_dragging(self) -> bool: ...

    def label_boxes(self) -> list[Box]: ...

    def spell(self, inches: float, places: int = 1) -> str: ...

    def do(self, command: Command, overrule: bool = False) -> Step: ...

    def menu(self, entries: Sequence[Action | str]) -> None: ...
