"""All of the books, as the free table's screen uses them."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from battlemap.app.board.board import changed_things
from battlemap.app.dialogs.key_help import Help
from battlemap.app.table.books.list_tool import ListTool
from battlemap.app.table.books.records import Records
from battlemap.app.table.books.rounds import Rounds
from battlemap.app.tools.pen import PenTool
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui.memo import Memo
from battlemap.draw.core.shapes import Box, Shape
from battlemap.draw.core.text_layout import pill_boxes
from battlemap.draw.table.book_marks import book_marks
from battlemap.model.game.state import State
from battlemap.model.game.things import ACTIVATED


class BookKeeper:
    def __init__(self, view: TableView, grips: Callable[[], list[Box]]) -> None:
        self._grips, self._boxes = grips, list[Box]()
        self.view, self.records, self.rounds = view, Records(view), Rounds(view)
        self._has_marks: Memo[bool] = Memo()
        self.tools = PenTool(view), ListTool(view)

    def keys(self) -> Help:
        return {"The books": [*self.records.actions(), *self.rounds.keys()]}

    def label_boxes(self) -> list[Box]:
        return self._boxes

    def paint(self, shown: State) -> None:
        """The marks of models that stand still are kept as a picture, so a drag redraws only its own."""
        state, board = self.view.state, self.view.board
        if not self._has_marks.get(
            (state,), lambda: any(m.tallies or ACTIVATED in m.marks for m in state.models)
        ):
            self._boxes = []
            return
        grips = self._grips() if any(model.tallies for model in state.models) else []
        moving = changed_things(shown, state)

        def still() -> Iterable[Shape]:
            things = {model.id: model for model in state.models if model.id not in moving}
            shapes = list(book_marks(replace(state, things=things), board.size, grips))
            self._boxes = pill_boxes(shapes)
            return shapes

        board.paint_layer("books", (state.things, [*moving], grips), still)
        if moving:
            board.paint(book_marks(replace(state, things=moving), board.size))
