"""All of the books, as the free table's screen uses them."""

from collections.abc import Iterable

from battlemap.app.dialogs.key_help import Help
from battlemap.app.table.books.list_tool import ListTool
from battlemap.app.table.books.records import Records
from battlemap.app.table.books.rounds import Rounds
from battlemap.app.tools.pen import PenTool
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui.memo import Memo
from battlemap.draw.core.shapes import Shape
from battlemap.draw.table.book_marks import book_marks
from battlemap.model.game.state import State


class BookKeeper:
    def __init__(self, view: TableView) -> None:
        self.view, self.records, self.rounds = view, Records(view), Rounds(view)
        self.tools = PenTool(view), ListTool(view)
        self._marks: Memo[list[Shape]] = Memo()

    def keys(self) -> Help:
        return {"The books": [*self.records.actions(), *self.rounds.keys()]}

    def marks(self, state: State) -> Iterable[Shape]:
        size = self.view.board.size
        return self._marks.get((state, size), lambda: list(book_marks(state, size)))
