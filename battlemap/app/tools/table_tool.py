"""The base of the tools of a table with models on it."""

from battlemap.app.board.tool import Tool
from battlemap.app.tools.table_view import TableView
from battlemap.model.game.state import State


class TableTool(Tool):
    def __init__(self, view: TableView) -> None:
        self.view = view

    @property
    def state(self) -> State:
        return self.view.state

    @property
    def size(self) -> float:
        """Of lettering, in inches: also how near the pointer must be to count as on something."""
        return self.view.board.size
