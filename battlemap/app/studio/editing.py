"""The table in hand, as the editor's tools and tabs read and change it."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Protocol

from battlemap.app.board.board import BoardView
from battlemap.app.board.tool import Tool
from battlemap.app.dialogs.message import Message
from battlemap.app.shell.window import Window
from battlemap.app.studio.draft import is_scenarios_own
from battlemap.app.studio.open_table import OpenTable
from battlemap.app.ui.controls import Action
from battlemap.app.ui.memo import Memo
from battlemap.geometry.plane import MM, Point
from battlemap.model.english import counted
from battlemap.model.game.scene import Scene
from battlemap.model.layout import MOST_PIECES, Fold, Layout
from battlemap.model.lengths import Units
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.rules.engine.referee import Refusal
from battlemap.terrain.editing.arranging import is_on
from battlemap.terrain.editing.snapping import Snap
from battlemap.terrain.editing.symmetry import Edit, folds_for, turn_for
from battlemap.terrain.transform import Transform


class Bench(Protocol):
    """What tools and panels ask of the screen that they are on."""

    window: Window
    board: BoardView

    @property
    def tool(self) -> Tool: ...

    @property
    def units(self) -> Units: ...

    @property
    def pointing_at(self) -> Point | None: ...

    def spell(self, inches: float, places: int = 1) -> str: ...

    def use(self, tool: Tool) -> None: ...

    def put_tool_down(self) -> None: ...

    def menu(self, entries: Sequence[Action | str]) -> None: ...


class Editing:
    def __init__(self, opened: OpenTable, lay: Callable[[Layout, str], object]) -> None:
        """`lay` puts a layout on the table that is shown, as one step to undo."""
        self.opened, self.lay = opened, lay
        self._grid: float | None = None
        self.is_see_through = False
        """Whether pieces are only outlined, where there is a picture under them."""
        self.clings = True
        """Whether pieces snap to their neighbours."""
        self.selected: list[int] = []
        """Indexes into the layout's terrain."""
        self._editable: Memo[dict[int, Piece]] = Memo()
        self._ousted: Memo[dict[int, Piece]] = Memo()

    @property
    def scene(self) -> Scene:
        return self.opened.shown.scene

    @property
    def layout(self) -> Layout:
        return self.scene.layout

    @property
    def grid(self) -> float:
        """Until one is chosen, a picture is traced to a finer one than a table is laid out to."""
        usual, fine = (0.5, 0.1) if self.opened.window.settings.units == "in" else (10 * MM, 2 * MM)
        return self._grid if self._grid is not None else fine if self.has_picture else usual

    @grid.setter
    def grid(self, step: float) -> None:
        self._grid = step

    @property
    def has_picture(self) -> bool:
        return bool(self.layout.tracing or self.layout.picture)

    @property
    def turn(self) -> Transform | None:
        return turn_for(self.layout.symmetry, self.layout.table)

    def keep_to(self, fold: Fold) -> None:
        self.lay(self.layout.but(symmetry=fold), "The symmetry is changed")

    @property
    def editable(self) -> dict[int, Piece]:
        """The layout's pieces by index, but for those that the scenario puts there whatever is done."""
        free = ((n, p) for n, p in enumerate(self.layout.terrain) if not is_scenarios_own(self.scene, p))
        return self._editable.get((self.scene,), lambda: dict(free))

    @property
    def ousted(self) -> dict[int, Piece]:
        """The pieces that stand where the scenario's own terrain goes, and so are left out of its games."""
        scene = self.scene
        return self._ousted.get(
            (scene,), lambda: {n: p for n, p in self.editable.items() if p not in scene.pieces}
        )

    def lifted_by(self, edit: Edit | None) -> frozenset[int]:
        """The pieces that an edit takes off the table, twins and all."""
        if edit is None:
            return frozenset()
        return frozenset({*edit.changed, *edit.twinned(self.layout.terrain, self.turn).changed})

    def standing(self, without: Collection[int] = ()) -> list[Piece]:
        own = self.scene.deployment.terrain if self.scene.deployment else ()
        return [*(piece for index, piece in self.editable.items() if index not in without), *own]

    def snap(self, reach: float, without: Collection[int] = ()) -> Snap:
        neighbours = self.standing(without) if self.clings else ()
        return Snap(self.layout.table, self.grid, neighbours, min(0.35, reach * 0.5) * self.clings)

    def apply(self, edit: Edit, wording: str, *, with_twins: bool = True) -> None:
        """Asks first if it would take more of a piece than the collection has."""
        terrain, touched = edit.on(self.layout.terrain, self.turn if with_twins else None)
        if len(terrain) > MOST_PIECES:
            raise Refusal(f"A table holds {MOST_PIECES:,} pieces at most")
        if stray := next((piece for piece in terrain if not is_on(self.layout.table, piece)), None):
            raise Refusal(f"{stray.title} would be off the table")
        layout = self.layout.but(terrain=terrain)

        def lay() -> None:
            self.lay(layout, wording)
            self.select(touched)

        if edit.added and (short := self.opened.further_short(layout)):
            text = " ".join(
                f"You would be {count} short of: {piece.title}." for piece, count in short.items()
            )
            window = self.opened.window
            window.show(Message(window, "The collection has run out", text, {"Place it anyway": lay}))
        else:
            lay()

    def lay_on(self, table: Table, layout: Layout, wording: str) -> None:
        """On a table that may be of another size."""
        kept = tuple(piece for piece in layout.terrain if is_on(table, piece))
        symmetry = layout.symmetry if layout.symmetry in folds_for(table) else "none"
        self.lay(layout.but(table=table, terrain=kept, symmetry=symmetry), wording)
        self.select()
        if lost := len(layout.terrain) - len(kept):
            news = f"{counted(lost, 'piece')} fell off the smaller table. Ctrl+Z takes that back"
            self.opened.window.notify(news)

    def start_over(self, layout: Layout, wording: str) -> None:
        """A whole new table is a new piece of work, which must not be saved over the old one's file."""
        self.select()
        if self.lay(layout, wording):
            self.opened.shown.path = None

    def select(self, indexes: Iterable[int] = ()) -> None:
        self.selected = list(dict.fromkeys(indexes))
